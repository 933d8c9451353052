//! A race in progress: the player's own board, every rival's in the panel, and the countdown.

mod cards;
mod news_line;

use super::standings::{Occasion, StandingsScreen};
use crate::game::TICKS_PER_SECOND;
use crate::rules::Slide;
use crate::session::{ActiveItem, LiveRound, RaceClient};
use crate::ui::action::AnyAction;
use crate::ui::board::{BoardAction, BoardView, FINALE_TICKS, Urgency, Zoom, slide_demonstration};
use crate::ui::input::Input;
use crate::ui::paint::Look;
use crate::ui::screens::confirm::Question;
use crate::ui::screens::notices::{board_notice, zoom_notice};
use crate::ui::screens::panel::{GameLayout, help_button};
use crate::ui::screens::prelude::*;
use crate::versus::{Item, PlayerId};
use std::cell::RefCell;
use std::rc::Rc;

pub struct RaceScreen {
    pub client: Rc<RefCell<RaceClient>>,
    pub view: BoardView,
    occasion: Occasion,
    /// A race cannot wait, so a slide that is new is shown during the countdown.
    teaches_slide: bool,
    opened_at: u64,
    /// The slot of a trick that is waiting for its target.
    trick_in_hand: Option<usize>,
    finished_at: Option<u64>,
    has_shown_standings: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Board(BoardAction),
    Zoom(Zoom),
    /// Uses the item in this slot, or takes it in hand to be aimed.
    Item(usize),
    Target(PlayerId),
    ToLobby,
}

/// Whether the tiles answer to the player.
fn is_live(client: &RaceClient) -> bool {
    client.is_running()
        && !client.is_under(Item::Freeze)
        && client.race.as_ref().is_some_and(|race| !race.live.is_over())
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
            trick_in_hand: None,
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

    fn take_item(&mut self, slot: usize, context: &mut Context) {
        let (item, rivals): (_, Vec<PlayerId>) =
            (self.client.borrow().item_in(slot), self.client.borrow().rivals().collect());
        let (was_in_hand, can_play) = (self.trick_in_hand.take() == Some(slot), is_live(&self.client.borrow()));
        let action = match item {
            Some(item) if item.is_trick() && rivals.len() > 1 => {
                return self.trick_in_hand = (!was_in_hand).then_some(slot);
            }
            Some(item) if item.help().is_none() => {
                return self.client.borrow_mut().use_item(slot, rivals.first().copied());
            }
            // Help is not spent on tiles that cannot answer.
            Some(Item::Hint) if can_play => BoardAction::Hint,
            Some(Item::Shuffle) if can_play => BoardAction::Shuffle,
            Some(Item::Firecracker) if can_play => BoardAction::Firecracker,
            _ => return,
        };
        self.client.borrow_mut().use_item(slot, None);
        self.if_live(|view, live| view.act(action, live, context));
    }

    fn send_trick(&mut self, target: PlayerId) {
        if let Some(slot) = self.trick_in_hand.take() {
            self.client.borrow_mut().use_item(slot, Some(target));
        }
    }

    /// The most pressing thing that there is to say.
    fn notice(&self, page: &mut Page, line: Rect, client: &RaceClient, context: &Context) {
        let Some(race) = &client.race else { return };
        let tricks = tricks_on_me(client);
        if client.guest.is_rejoining() {
            toast(page, line, text!("rejoining"));
        } else if race.countdown > 0 {
            toast(page, line, text!("versus-explained"));
        } else if client.is_running() && race.live.is_over() && !race.live.board().is_cleared() {
            toast(page, line, text!("out-of-the-race"));
        } else if self.trick_in_hand.is_some() {
            toast(page, line, text!("choose-target"));
        } else if !tricks.is_empty() {
            news_line::tricks(page, line, client, &tricks);
        } else if !board_notice(page, line, &self.view, &race.live, context, Action::Board)
            && !news_line::news(page, line, client)
            && self.view.needs_zoom()
        {
            zoom_notice(page, line, Action::Zoom);
        }
    }
}

fn tricks_on_me(client: &RaceClient) -> Vec<&ActiveItem> {
    let active = client.race.iter().zip(client.guest.id()).flat_map(|(race, me)| race.rivalry.active_on(me));
    active.filter(|active| active.item.is_trick()).collect()
}

impl Screen for RaceScreen {
    type Action = Action;

    fn build(&self, page: &mut Page, context: &Context) {
        let client = self.client.borrow();
        let Some(race) = &client.race else { return };
        let (round, layout) = (race.live.round(), GameLayout::new(context.viewport, &race.dealt));
        let covers = [
            (race.countdown > 0, Look::FaceDown),
            (client.is_under(Item::Freeze), Look::Frozen),
            (client.is_under(Item::Fog), Look::Fogged),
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
        cards::build(page, &panel, &client, race, self.trick_in_hand.map(|_| Action::Target as fn(_) -> _));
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
        let mut line = layout.notice;
        if let Some(inventory) = client.guest.inventory.filter(|_| race.countdown == 0) {
            let firecracker = inventory.slot_of(Item::Firecracker).filter(|_| self.view.is_aiming);
            news_line::inventory(page, &mut line, inventory, self.trick_in_hand.or(firecracker), Action::Item);
            page.toast_area = line;
        }
        self.notice(page, line, &client, context);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Board(action) => drop(self.if_live(|view, live| view.act(action, live, context))),
            Action::Zoom(zoom) => self.view.zoom(zoom, context),
            Action::Item(slot) => self.take_item(slot, context),
            Action::Target(player) => self.send_trick(player),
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
        match (meaning, self.trick_in_hand) {
            (Meaning::Back, Some(_)) => return self.trick_in_hand.take().is_some(),
            (Meaning::Number(place), Some(_)) => {
                let client = self.client.borrow();
                let is_there = |&player: &PlayerId| {
                    client.race.iter().any(|race| race.rivalry.place_of(player) == usize::from(place))
                };
                let target = client.rivals().find(is_there);
                drop(client);
                target.into_iter().for_each(|target| self.send_trick(target));
                return true;
            }
            _ => {}
        }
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
        self.trick_in_hand.take_if(|&mut slot| client.item_in(slot).is_none() || !client.is_running());
        // Nothing may cover the name of a trick's sender.
        if !tricks_on_me(&client).is_empty() {
            context.clear_toast();
        }
        let is_mirrored = client.is_under(Item::Mirror);
        if let Some(race) = &mut client.race {
            self.view.place(GameLayout::new(context.viewport, &race.dealt).board, is_mirrored, context);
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
        Transition::push(StandingsScreen {
            client: self.client.clone(),
            occasion: self.occasion,
            to_lobby,
            since: context.now,
        })
    }

    fn next_change(&self, _: &Context, _: bool) -> Option<u64> {
        Some(1)
    }
}
