//! A race in progress: the player's own board, every rival's in the panel, and the countdown.

use super::standings::{Occasion, StandingsScreen};
use crate::game::TICKS_PER_SECOND;
use crate::rules::{Board, Slide};
use crate::session::{LiveRound, RaceClient, RaceRound};
use crate::ui::action::AnyAction;
use crate::ui::board::{BoardAction, BoardView, FINALE_TICKS, Urgency, Zoom, slide_demonstration};
use crate::ui::input::Input;
use crate::ui::paint::Look;
use crate::ui::screens::confirm::Question;
use crate::ui::screens::notices::{board_notice, zoom_notice};
use crate::ui::screens::panel::{GameLayout, Panel, Placement, help_button};
use crate::ui::screens::prelude::*;
use crate::versus::Item;
use std::cell::RefCell;
use std::rc::Rc;

const TALLEST_RIVAL: i32 = 124;

pub struct RaceScreen {
    pub client: Rc<RefCell<RaceClient>>,
    pub view: BoardView,
    occasion: Occasion,
    /// A race cannot wait, so a slide that is new is shown during the countdown.
    teaches_slide: bool,
    opened_at: u64,
    finished_at: Option<u64>,
    has_shown_standings: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Board(BoardAction),
    Zoom(Zoom),
    ToLobby,
}

/// One player's line in the panel.
struct Progress<'a> {
    name: Message,
    pairs: u32,
    combo: u32,
    /// The player's own board is not repeated in small.
    board: Option<&'a Board>,
    tone: Tone,
}

/// Whether the tiles answer to the player.
fn is_live(client: &RaceClient) -> bool {
    client.is_running() && client.race.as_ref().is_some_and(|race| !race.is_under(Item::Freeze) && !race.live.is_over())
}

impl RaceScreen {
    /// `None` if nothing has been dealt.
    pub fn new(client: Rc<RefCell<RaceClient>>, occasion: Occasion, context: &Context) -> Option<RaceScreen> {
        let view = client.borrow().race.as_ref().map(|race| BoardView::new(&race.dealt, race.live.round(), context))?;
        let slide = client.borrow().race.as_ref()?.dealt.slide;
        let (teaches_slide, opened_at) = (slide != Slide::None && !context.has_learned(slide.name()), context.now);
        Some(RaceScreen {
            client,
            view,
            occasion,
            teaches_slide,
            opened_at,
            finished_at: None,
            has_shown_standings: false,
        })
    }

    /// Lets `play` act on the board, if the tiles answer just now.
    fn if_live<T>(&mut self, play: impl FnOnce(&mut BoardView, &mut LiveRound) -> T) -> Option<T> {
        let mut client = self.client.borrow_mut();
        let is_live = is_live(&client);
        client.race.as_mut().filter(|_| is_live).map(|race| play(&mut self.view, &mut race.live))
    }
}

impl Screen for RaceScreen {
    type Action = Action;

    fn build(&self, page: &mut Page, context: &Context) {
        let client = self.client.borrow();
        let Some(race) = &client.race else { return };
        let (round, layout) = (race.live.round(), GameLayout::new(context.viewport, &race.dealt));
        let covers = [
            (race.countdown > 0, Look::FaceDown),
            (race.is_under(Item::Freeze), Look::Frozen),
            (race.is_under(Item::Fog), Look::Fogged),
        ];
        self.view.build(
            page,
            round,
            covers.into_iter().find_map(|(applies, look)| applies.then_some(look)),
            context,
            Action::Zoom,
        );
        let panel = layout.panel(page, round, (120, 40), context);
        let slots = panel.slots(3);
        help_button(page, slots[0], BoardAction::Hint, round, is_live(&client), Action::Board);
        help_button(page, slots[1], BoardAction::Shuffle, round, is_live(&client), Action::Board);
        page.button(slots[2], text!("leave"), Back).badge(Badge::Quit).coloured(hues::SLATE);
        everyone(page, &panel, &client, race);
        if race.countdown > 0 {
            let mut plate = layout
                .board
                .centred(if self.teaches_slide { 280 } else { 60 }, if self.teaches_slide { 190 } else { 60 });
            page.add(Widget::Panel(plate));
            if self.teaches_slide {
                let (area, age) = (plate.cut_bottom(150).inset(GAP, GAP), context.now - self.opened_at);
                page.add(slide_demonstration(
                    race.dealt.slide,
                    area,
                    page.viewport.scale,
                    age,
                    context.config.reduced_motion,
                ));
            }
            page.text(plate, race.countdown.div_ceil(TICKS_PER_SECOND), Style::BANNER.tone(Tone::Accent).centre());
        }
        if client.guest.is_rejoining() {
            toast(page, layout.notice, text!("rejoining"));
        } else if race.countdown > 0 {
            toast(page, layout.notice, text!("versus-explained"));
        } else {
            let is_taken = board_notice(page, layout.notice, &self.view, &race.live, context, Action::Board);
            if !is_taken && self.view.needs_zoom() {
                zoom_notice(page, layout.notice, Action::Zoom);
            }
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Board(action) => drop(self.if_live(|view, live| view.act(action, live, context))),
            Action::Zoom(zoom) => self.view.zoom(zoom, context),
            Action::ToLobby => return Transition::Pop,
        }
        Transition::Stay
    }

    fn back(&mut self, _: &mut Context) -> Transition {
        let question = Question {
            title: text!("leave-race"),
            warning: text!("race-goes-on"),
            yes: text!("leave"),
            no: text!("stay"),
        };
        question.ask(Transition::Home(None))
    }

    fn shows_board(&self) -> bool {
        true
    }

    fn is_hurried(&self) -> bool {
        self.client.borrow().race.as_ref().is_some_and(|race| Urgency::of(race.live.round()) > Urgency::Calm)
    }

    fn on_input(&mut self, input: Input, context: &mut Context) -> bool {
        let is_used_up = self
            .client
            .borrow()
            .race
            .as_ref()
            .is_some_and(|race| self.view.look_with_mouse(input, race.live.board(), context));
        is_used_up || self.if_live(|view, live| view.on_input(input, live, context)).unwrap_or(false)
    }

    fn on_key(&mut self, meaning: Meaning, context: &mut Context) -> bool {
        // Keys that are meant for frozen tiles must not wander off to the Leave button.
        let is_for_tiles = matches!(meaning, Meaning::Move(_) | Meaning::Confirm);
        self.view.look_with_key(meaning, context)
            || self.if_live(|view, live| view.on_key(meaning, live, context)).unwrap_or(is_for_tiles)
    }

    fn on_player_away(&mut self, _: &mut Context) -> Transition {
        self.view.let_go();
        Transition::Stay
    }

    fn update(&mut self, context: &mut Context, is_on_top: bool) -> Transition {
        let mut client = self.client.borrow_mut();
        if !is_on_top {
            self.view.let_go();
        } else if !is_live(&client) {
            self.view.let_go_of_tiles();
        }
        if let Some(race) = &mut client.race {
            self.view.place(GameLayout::new(context.viewport, &race.dealt).board, race.is_under(Item::Mirror), context);
            if race.countdown == 0 {
                self.view.log_layout(context);
            }
            self.view.follow(&mut race.live, context);
        }
        if client.standings.is_none() || self.has_shown_standings {
            return Transition::Stay;
        }
        let finished_at = *self.finished_at.get_or_insert(context.now);
        if context.now < finished_at + FINALE_TICKS {
            return Transition::Stay;
        }
        self.has_shown_standings = true;
        let to_lobby = AnyAction::new(Action::ToLobby);
        Transition::push(StandingsScreen { client: self.client.clone(), occasion: self.occasion, to_lobby })
    }

    fn next_change(&self, _: &Context, _: bool) -> Option<u64> {
        Some(1)
    }
}

/// Shows how far each player has got, this one first.
fn everyone(page: &mut Page, panel: &Panel, client: &RaceClient, race: &RaceRound) {
    let (round, total, guest) = (race.live.round(), race.dealt.pairs_left(), &client.guest);
    let (pairs, combo) = (total.saturating_sub(round.board().pairs_left()), round.score().combo(round.ticks()));
    let mut players = vec![Progress { name: text!("you"), pairs, combo, board: None, tone: Tone::Accent }];
    for rival in guest.progress.iter().filter(|rival| Some(rival.player) != guest.id()) {
        let player = guest.player(rival.player);
        let name = player.map_or(text!("has-left"), |player| player_name(&player.name));
        let tone = if player.is_some_and(|player| player.connected) { Tone::Hint } else { Tone::Bad };
        players.push(Progress { name, pairs: rival.pairs, combo: rival.combo, board: Some(&rival.board.0), tone });
    }
    let (mut area, count) = (panel.figures, players.len() as i32);
    let places: Vec<Rect> = match panel.placement {
        Placement::Side => {
            let (own, rivals) = (area.cut_top(30).inset(0, 1), (count - 1).max(1));
            [own].into_iter().chain(area.cut_top(area.h.min(TALLEST_RIVAL * rivals)).grid(1, rivals, 1)).collect()
        }
        Placement::Top => area.grid(count, 1, 2).collect(),
        Placement::NarrowTop => {
            area.grid((count + 1) / 2, 1, 2).chain(panel.spare.inset(2, 0).grid((count / 2).max(1), 1, 2)).collect()
        }
    };
    for (area, player) in places.into_iter().zip(players) {
        one_player(page, area, player, total);
    }
}

fn one_player(page: &mut Page, area: Rect, player: Progress, total: u32) {
    page.add(Widget::Well(area));
    let mut inside = area.inset(3, 1);
    if let Some(board) = player.board.filter(|_| area.h >= 56 || area.w >= 110) {
        let picture = if area.h >= 56 { inside.cut_bottom(inside.h - 25) } else { inside.cut_left(42).moved(-2, 0) };
        page.add(Widget::Miniature {
            area: picture.inset(0, 1),
            board: board.clone(),
            is_lit: player.tone != Tone::Bad,
        });
    }
    let mut lines = inside.centred(inside.w, 24);
    let mut line = lines.cut_top(LINE);
    if player.combo > 1 && line.w > 60 {
        page.text(line.cut_right(26), format!("×{}", player.combo.min(99)), Style::ACCENT.right());
    }
    page.text(line, player.name, Style::BODY.or_shorter());
    page.bar(lines.cut_top(6), player.pairs, total, player.tone);
}
