//! The result of a race.

use super::ready::ready_button;
use crate::session::RaceClient;
use crate::ui::action::AnyAction;
use crate::ui::screens::prelude::*;
use crate::versus::Standings;
use std::cell::RefCell;
use std::rc::Rc;

/// What a race is a part of.
#[derive(Clone, Copy, PartialEq)]
pub enum Occasion {
    /// A board that came dealt has no seed to show.
    Room {
        shows_seed: bool,
    },
    Campaign,
}

pub struct StandingsScreen {
    pub client: Rc<RefCell<RaceClient>>,
    pub occasion: Occasion,
    /// The action that closes the race beneath.
    pub to_lobby: AnyAction,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Rematch(bool),
    ToLobby,
}

impl Screen for StandingsScreen {
    type Action = Action;

    fn build(&self, page: &mut Page, _: &Context) {
        let client = self.client.borrow();
        let (Some(Standings { places, seed }), Some(race)) = (&client.standings, &client.race) else { return };
        let me = client.guest.id();
        let title = match places.first() {
            Some(winner) if Some(winner.player) != me => text!("wins", name = player_name(&winner.name)),
            _ => text!("you-win"),
        };
        let mut body = page.dialog(460, if page.is_narrow() { 132 } else { 104 } + 30 * places.len() as i32, title);
        let [leave, lobby, rematch] = footer(&mut body, [90, 110, 220]);
        page.button(leave, text!("leave"), Back).icon(Icon::Left);
        if client.is_closed {
            page.text(rematch, text!("room-closed"), Style::MUTED.right());
        } else if self.occasion == Occasion::Campaign && client.has_won() {
            page.button(rematch, text!("go-on"), Action::ToLobby).primary();
        } else {
            page.button(
                lobby,
                if self.occasion == Occasion::Campaign { text!("map") } else { text!("lobby") },
                Action::ToLobby,
            );
            ready_button(page, rematch, &client, text!("rematch"), Action::Rematch);
        }
        let footnote = body.cut_bottom(26);
        if self.occasion == (Occasion::Room { shows_seed: true }) {
            page.text(footnote, text!("seed-is", seed = *seed), Style::MUTED.centre());
        }
        for ((number, place), mut line) in (1u32..).zip(places).zip(body.grid(1, places.len().max(1) as i32, 2)) {
            page.add(if Some(place.player) == me { Widget::Plate(line) } else { Widget::Well(line) });
            if number == 1 {
                page.icon(line.cut_left(30), Icon::Trophy, Tone::Accent);
            } else {
                page.text(line.cut_left(30), number, Style::MUTED.centre());
            }
            let wants_more = client.guest.player(place.player).is_some_and(|player| player.ready);
            page.icon(line.cut_right(26), Icon::Tick, if wants_more { Tone::Good } else { Tone::Faint });
            page.text(line.cut_right(76), text!("pairs-count", count = place.pairs), Style::BODY.right().or_shorter());
            let bar = line.cut_right(line.w * 2 / 5);
            page.bar(
                bar.centred(bar.w, 9),
                place.pairs,
                race.dealt.pairs_left(),
                if number == 1 { Tone::Accent } else { Tone::Hint },
            );
            page.text(line, player_name(&place.name), Style::BODY.or_shorter());
        }
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Transition {
        let Action::Rematch(ready) = action else { return Transition::Return(self.to_lobby.clone()) };
        self.client.borrow_mut().guest.set_ready(ready);
        Transition::Stay
    }

    fn back(&mut self, _: &mut Context) -> Transition {
        Transition::Home(None)
    }
}
