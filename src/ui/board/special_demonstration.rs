//! A small board that plays itself, to show a crate or a special tile. The real rules and effects do the showing.

use super::animator::{Animator, Highlights};
use super::layout::Layout;
use super::pictures::Pictures;
use super::scene::Scene;
use super::specials;
use crate::game::{COMBO_TICKS, Command, Event, Limits, Round};
use crate::gfx::Rect;
use crate::i18n::{Message, text};
use crate::rules::{Board, Pair, Special};
use crate::ui::context::Context;
use crate::ui::paint::Widget;

const MATCH_TICKS: u64 = 85;
/// The first tile of each match is selected this long before it.
const POINT_TICKS: u64 = 30;

/// A crate or a kind of special tile, as something to be taught.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Twist {
    Crate,
    Clock,
    Ice,
    Chain,
    Bomb,
}

impl Twist {
    pub const ALL: [Twist; 5] = [Twist::Crate, Twist::Clock, Twist::Ice, Twist::Chain, Twist::Bomb];

    /// What the player's list of things learned calls it.
    pub fn topic(self) -> &'static str {
        ["crates", "clocks", "ice", "chains", "bombs"][self as usize]
    }

    pub fn is_on(self, board: &Board) -> bool {
        let has = |wanted: fn(Special) -> bool| board.specials().any(|(_, special)| wanted(special));
        match self {
            Twist::Crate => board.crates().next().is_some(),
            Twist::Clock => has(|special| special == Special::Clock),
            Twist::Ice => has(|special| special == Special::Ice),
            Twist::Chain => has(|special| special == Special::Chain),
            Twist::Bomb => has(|special| matches!(special, Special::Bomb(_))),
        }
    }

    pub fn explanation(self) -> Message {
        match self {
            Twist::Crate => text!("help-crates"),
            Twist::Clock => text!("help-clocks"),
            Twist::Ice => text!("help-ice"),
            Twist::Chain => text!("help-chains"),
            Twist::Bomb => text!("help-bombs"),
        }
    }

    /// The kinds from 1 to 3 are played in turn, and others are left so that the board is never cleared.
    pub fn example(self) -> Board {
        let grid = match self {
            Twist::Crate => "4 5 1 1 6\n2 . % . 2\n3 3 % 5 4",
            Twist::Clock => "4 1t . 1 5\n2 . . . 2t\n3 3 6 5 4",
            Twist::Ice => "4 1 1 5 6\n2 . 2i 3i 3\n6 5 4i 7 7",
            Twist::Chain => "1k . 1 4 5\n3c . . . 3c\n4c 5 2k . 2",
            Twist::Bomb => "4 1 1 5 6\n2 2 3b3 . 3\n6 5 4 7 7",
        };
        Board::from_grid(grid).expect("the grids above are valid")
    }
}

pub struct SpecialDemonstration {
    twist: Twist,
    round: Round,
    animator: Animator,
    age: u64,
}

impl SpecialDemonstration {
    pub fn new(twist: Twist, context: &Context) -> SpecialDemonstration {
        let round = Round::new(twist.example(), Limits { time_limit: 600, ..Limits::NONE });
        SpecialDemonstration { twist, animator: Animator::new(round.board(), context), round, age: 0 }
    }

    fn layout(&self, area: Rect, context: &Context) -> Layout {
        let (board, scale) = (self.round.board(), context.viewport.scale);
        Layout::fit((board.cols(), board.rows()), area.inset(4, 4).scaled(scale), scale)
    }

    fn next_pair(&self) -> Option<Pair> {
        let (board, kind) = (self.round.board(), self.round.depth() as u8 + 1);
        board.open_pairs().find(|pair| kind <= 3 && board.tile(pair.0).is_some_and(|tile| tile.kind == kind))
    }

    /// `area` is in the interface's pixels. It starts again when it has been through its matches.
    pub fn tick(&mut self, area: Rect, context: &mut Context) {
        self.age += 1;
        if !self.age.is_multiple_of(MATCH_TICKS) {
            return;
        }
        let Some(pair) = self.next_pair() else { return *self = SpecialDemonstration::new(self.twist, context) };
        // A combo would only distract.
        self.round.run_clock_to(self.round.ticks() + COMBO_TICKS);
        for event in self.round.apply(Command::Match(pair)).unwrap_or_default() {
            self.animator.show(&event, &self.round, &self.layout(area, context), context);
            if let Event::Disturbed(happenings) = event {
                specials::sound(&happenings, context);
            }
        }
    }

    pub fn widget(&self, area: Rect, context: &Context) -> Widget {
        let (layout, pictures) = (self.layout(area, context), Pictures::choose(self.round.dealt(), &context.skin));
        let mut scene = Scene::new(self.round.board(), &layout, &pictures, context);
        let is_pointing = self.age % MATCH_TICKS >= MATCH_TICKS - POINT_TICKS;
        let selected = self.next_pair().filter(|_| is_pointing).map(|pair| pair.0);
        self.animator.draw(&mut scene, &self.round, &Highlights { selected, ..Highlights::default() }, context.now);
        Widget::Board { clip: area.scaled(context.viewport.scale), commands: scene.into_commands() }
    }
}
