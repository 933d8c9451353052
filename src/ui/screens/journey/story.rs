//! The few lines that open and close each world, told over its map.

use crate::assets::Feeling;
use crate::game::WORLDS;
use crate::ui::action::AnyAction;
use crate::ui::screens::prelude::*;

/// Each has its world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Chapter {
    Opening(usize),
    /// Before the race.
    Challenge(usize),
    /// After a race that has been lost often enough to be passed.
    Mercy(usize),
    Closing(usize),
}

#[derive(Clone, Copy, PartialEq)]
enum Speaker {
    Mascot,
    Rival,
}

impl Chapter {
    /// What the player's list of things learned calls it.
    pub fn topic(self) -> String {
        format!("world-{}", self.world() + 1)
    }

    fn world(self) -> usize {
        let (Chapter::Opening(world) | Chapter::Challenge(world) | Chapter::Mercy(world) | Chapter::Closing(world)) =
            self;
        world
    }

    fn lines(self) -> Vec<(Speaker, Message)> {
        use Speaker::{Mascot, Rival};
        match self {
            Chapter::Opening(0) => vec![
                (Mascot, text!("orchard-opening-1")),
                (Mascot, text!("orchard-opening-2")),
                (Rival, text!("orchard-opening-3")),
            ],
            Chapter::Challenge(0) => vec![(Rival, text!("orchard-challenge-1"))],
            Chapter::Closing(0) => vec![(Rival, text!("orchard-closing-1")), (Mascot, text!("orchard-closing-2"))],
            Chapter::Opening(1) => vec![(Mascot, text!("forest-opening-1")), (Rival, text!("forest-opening-2"))],
            Chapter::Challenge(1) => vec![(Rival, text!("forest-challenge-1"))],
            Chapter::Closing(1) => vec![(Rival, text!("forest-closing-1")), (Mascot, text!("forest-closing-2"))],
            Chapter::Opening(2) => vec![(Mascot, text!("rooftops-opening-1")), (Rival, text!("rooftops-opening-2"))],
            Chapter::Challenge(2) => vec![(Rival, text!("rooftops-challenge-1"))],
            Chapter::Closing(2) => vec![(Rival, text!("rooftops-closing-1")), (Mascot, text!("rooftops-closing-2"))],
            Chapter::Opening(_) => vec![(Mascot, text!("teahouse-opening-1")), (Rival, text!("teahouse-opening-2"))],
            Chapter::Challenge(_) => vec![(Rival, text!("teahouse-challenge-1"))],
            Chapter::Closing(_) => vec![
                (Rival, text!("teahouse-closing-1")),
                (Mascot, text!("teahouse-closing-2")),
                (Rival, text!("teahouse-closing-3")),
                (Mascot, text!("teahouse-closing-4")),
            ],
            Chapter::Mercy(_) => vec![(Rival, text!("rival-has-mercy"))],
        }
    }
}

pub struct Story {
    chapter: Chapter,
    line: usize,
    since: u64,
    /// The action of the map that follows the last line.
    sequel: Option<AnyAction>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Next;

impl Story {
    pub fn new(chapter: Chapter, sequel: Option<AnyAction>, context: &mut Context) -> Story {
        context.learn(&chapter.topic());
        Story { chapter, line: 0, since: context.now, sequel }
    }

    fn acting(&self) -> Acting {
        let mood = if matches!(self.chapter, Chapter::Opening(_)) { Mood::Teaching } else { Mood::Cheering };
        Acting::once(mood, self.since)
    }
}

impl Screen for Story {
    type Action = Next;

    fn build(&self, page: &mut Page, context: &Context) {
        let (lines, rival) = (self.chapter.lines(), WORLDS[self.chapter.world()].rival);
        let ((speaker, words), is_last) = (lines[self.line].clone(), self.line + 1 == lines.len());
        let height = if page.is_narrow() { 166 } else { 124 };
        let panel = page.bounds().inset(GAP, GAP).cut_bottom(height);
        let panel = panel.centred(panel.w.min(520), height);
        page.add(Widget::Shade(110));
        page.add(Widget::Panel(panel));
        let mut body = panel.inset(10, 8);
        let mut row = body.cut_bottom(BUTTON_HEIGHT);
        let (leave, go_on) = match self.sequel {
            Some(_) => (text!("back"), if is_last { text!("start-race") } else { text!("go-on") }),
            None => (text!("skip"), text!("go-on")),
        };
        page.button(row.cut_left(BACK_WIDTH), leave, Back).quiet();
        page.button(row.cut_right(130), go_on, Next).icon(Icon::Play).primary();
        body.cut_bottom(GAP);
        let mut portrait = if speaker == Speaker::Mascot { body.cut_right(76) } else { body.cut_left(76) };
        let name = if speaker == Speaker::Mascot { text!("lianlian") } else { rival.name() };
        portrait = portrait.centred(76, 80);
        page.text(portrait.cut_bottom(LINE), name, Style::ACCENT.centre());
        match (speaker, self.chapter) {
            (Speaker::Mascot, _) => self.acting().draw(page, portrait, context),
            (_, Chapter::Challenge(_)) => {
                page.add(Widget::LargeArt(portrait.centre(), Art::Face(rival.face(), Feeling::Delighted)))
            }
            _ => page.add(Widget::LargeArt(portrait.centre(), Art::Face(rival.face(), Feeling::Calm))),
        }
        let bubble = body.inset(2 * GAP, 0);
        mascot::bubble(page, bubble, (portrait.centre().0, bubble.centre().1), words);
    }

    fn act(&mut self, _: Next, context: &mut Context) -> Transition {
        if self.line + 1 == self.chapter.lines().len() {
            return self.sequel.clone().map_or(Transition::Pop, Transition::Return);
        }
        (self.line, self.since) = (self.line + 1, context.now);
        Transition::Stay
    }

    fn next_change(&self, context: &Context, _: bool) -> Option<u64> {
        self.acting().is_moving(context.now).then_some(1)
    }
}
