//! The result of a race.

mod podium;

use super::racer;
use super::ready::ready_button;
use crate::session::RaceClient;
use crate::ui::action::AnyAction;
use crate::ui::board::confetti;
use crate::ui::screens::prelude::*;
use crate::ui::screens::review::ReviewScreen;
use crate::ui::screens::share::{share, shared_round};
use crate::versus::{LobbyState, Standings, wins_needed};
use std::cell::RefCell;
use std::rc::Rc;

const CHEER_TICKS: u64 = 110;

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
    pub since: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Rematch(bool),
    ToLobby,
    Review,
    Share,
}

impl StandingsScreen {
    fn buttons(&self, page: &mut Page, body: &mut Rect, client: &RaceClient, is_decided: bool) {
        let [leave, lobby, review, share, rematch] = footer(body, [72, 66, 70, 66, 184]);
        if self.occasion != Occasion::Campaign {
            page.button(leave, text!("leave"), Back).icon(Icon::Left);
        }
        page.button(review, text!("review"), Action::Review).shortcut(Meaning::Review);
        share_button(page, share, Action::Share);
        if client.is_closed {
            page.text(rematch, text!("room-closed"), Style::MUTED.right());
        } else if self.occasion == Occasion::Campaign && client.has_won() {
            page.button(rematch, text!("go-on"), Action::ToLobby).primary();
        } else {
            let (place, label) =
                if self.occasion == Occasion::Campaign { (leave, text!("map")) } else { (lobby, text!("lobby")) };
            page.button(place, label, Action::ToLobby);
            ready_button(
                page,
                rematch,
                client,
                if is_decided { text!("rematch") } else { text!("next-race") },
                Action::Rematch,
            );
        }
    }
}

impl Screen for StandingsScreen {
    type Action = Action;

    fn build(&self, page: &mut Page, context: &Context) {
        let client = self.client.borrow();
        let Some((Standings { places, seed }, winner)) =
            client.standings.as_ref().and_then(|all| Some((all, all.places.first()?)))
        else {
            return;
        };
        let best_of = client.guest.lobby.as_ref().map_or(1, LobbyState::best_of);
        let is_decided = best_of == 1
            || client.guest.player(winner.player).is_some_and(|player| player.wins() >= wins_needed(best_of));
        let name = podium::name(&client, winner);
        let title = match (client.has_won(), best_of, is_decided) {
            (true, 1, _) => text!("you-win"),
            (false, 1, _) => text!("wins", name),
            (true, _, true) => text!("you-win-the-match"),
            (false, _, true) => text!("wins-the-match", name),
            (true, _, false) => text!("you-win-this-race"),
            (false, _, false) => text!("wins-this-race", name),
        };
        let height = 278 + 44 * i32::from(places.len() > podium::STEPS) + 30 * i32::from(page.is_narrow());
        let mut body = page.dialog(520, height, title);
        self.buttons(page, &mut body, &client, is_decided);
        let remarks =
            places.iter().find_map(|place| Some((place, racer::remark(&client, place.player, place == winner)?)));
        let facts = [
            remarks.map(|(place, remark)| text!("says", name = podium::name(&client, place), remark)),
            (best_of > 1).then(|| text!("best-of", count = best_of)),
            (self.occasion == Occasion::Room { shows_seed: true }).then(|| text!("seed-is", seed = *seed)),
        ];
        let [remark, others @ ..] = facts;
        page.text(
            body.cut_bottom(LINE - 2).moved(0, 3),
            Message::list(others.into_iter().flatten()),
            Style::MUTED.centre(),
        );
        page.text(body.cut_bottom(LINE).moved(0, 3), remark.unwrap_or_default(), Style::ACCENT.centre().or_shorter());
        let age = if context.config.reduced_motion { CHEER_TICKS } else { context.now - self.since };
        podium::build(page, body, &client, places, age);
        if client.has_won() && is_decided && age < CHEER_TICKS {
            let (clip, scale) = (page.bounds().scaled(page.viewport.scale), page.viewport.scale);
            page.add(Widget::Board {
                clip,
                commands: confetti(clip, scale, *seed, age as f32 / CHEER_TICKS as f32).collect(),
            });
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        let round = self.client.borrow().race.as_ref().map(|race| race.live.round().clone());
        match (action, round) {
            (Action::Rematch(ready), _) => self.client.borrow_mut().guest.set_ready(ready),
            (Action::ToLobby, _) => return Transition::Return(self.to_lobby.clone()),
            (Action::Review, Some(round)) => return Transition::push(ReviewScreen::new(vec![round], 0, context)),
            (Action::Share, Some(round)) => return share(shared_round(&round)),
            (Action::Review | Action::Share, None) => {}
        }
        Transition::Stay
    }

    /// In the campaign the story goes on from the map, and must not be missed.
    fn back(&mut self, _: &mut Context) -> Transition {
        if self.occasion == Occasion::Campaign {
            Transition::Return(self.to_lobby.clone())
        } else {
            Transition::Home(None)
        }
    }
}
