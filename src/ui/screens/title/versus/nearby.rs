//! The races on the local network, to join with one click.

use crate::assets::Feeling;
use crate::game::TICKS_PER_SECOND;
use crate::session::{NetEvent, NetRequest};
use crate::ui::screens::lobby::Lobby;
use crate::ui::screens::prelude::*;
use crate::ui::screens::text_entry::TextEntry;
use crate::versus::{MOST_PLAYERS, Nearby, NearbyRace};

const PER_PAGE: usize = 4;

pub struct NearbyRaces {
    nearby: Nearby,
    pager: Pager,
    /// Why nothing can be heard.
    failure: Option<Message>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Join(String),
    TypeAddress,
    UseTyped(String),
    Turn(Turn),
}

impl Default for NearbyRaces {
    fn default() -> NearbyRaces {
        NearbyRaces { nearby: Nearby::default(), pager: Pager::new(PER_PAGE), failure: None }
    }
}

fn row(page: &mut Page, area: Rect, race: &NearbyRace) {
    let (heard, mut inside) = (&race.announcement, area.centred(area.w - 2 * GAP, 2 * LINE).moved(0, -1));
    page.button(area, "", Action::Join(race.address())).coloured(hues::TEAL).enabled(heard.players < MOST_PLAYERS);
    page.art(inside.cut_left(40), Art::Face(heard.face, Feeling::Calm));
    page.text(
        inside.cut_right(64),
        text!("page-of", number = heard.players, total = MOST_PLAYERS),
        Style::BODY.centre(),
    );
    page.text(inside.cut_top(LINE), text!("race-of", name = player_name(&heard.name)), Style::BODY.or_shorter());
    page.text(inside, race.address(), Style::MUTED.or_shorter());
}

impl Screen for NearbyRaces {
    type Action = Action;

    fn build(&self, page: &mut Page, context: &Context) {
        let mut body =
            page.place((Badge::Join, hues::TEAL), 460, if page.is_narrow() { 300 } else { 268 }, text!("nearby-races"));
        let (races, [back, typed, arrows]) = (self.nearby.races(), footer(&mut body, [BACK_WIDTH, 150, PAGER_WIDTH]));
        if races.is_empty() {
            let words = self.failure.clone().unwrap_or(text!("looking-for-races"));
            page.add(Widget::Well(body));
            mascot::speak(page, body.inset(2 * GAP, 2 * GAP), Acting::still(Mood::Puzzled), words, context);
        }
        for ((_, race), area) in self.pager.shown(races).zip(body.grid(1, PER_PAGE as i32, 3)) {
            row(page, area, race);
        }
        back_button(page, back);
        let place = if races.len() > PER_PAGE || page.is_narrow() {
            typed
        } else {
            Rect { x: arrows.right() - typed.w, ..typed }
        };
        page.button(place, text!("type-address"), Action::TypeAddress).icon(Icon::Pencil);
        self.pager.arrows(page, arrows, races.len(), Action::Turn);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Join(address) => return Transition::home_then(Lobby::join(address, &context.config.name)),
            Action::TypeAddress => return Transition::push(TextEntry::address(context, Action::UseTyped)),
            Action::UseTyped(address) if address.is_empty() => {}
            Action::UseTyped(address) => {
                context.player.address.clone_from(&address);
                context.ask(Request::Saves(SaveRequest::RememberAddress(address.clone())));
                return self.act(Action::Join(address), context);
            }
            Action::Turn(pages) => self.pager.turn(pages, self.nearby.races().len()),
        }
        Transition::Stay
    }

    fn opened(&mut self, context: &mut Context) {
        context.ask(Request::Net(NetRequest::FindHosts));
    }

    fn closed(&mut self, context: &mut Context) {
        context.ask(Request::Net(NetRequest::Leave));
    }

    fn on_reply(&mut self, reply: &Reply, context: &mut Context) -> Transition {
        match reply {
            Reply::Net(NetEvent::Heard(sender, packet)) => self.nearby.hear(sender, packet, context.now),
            Reply::Net(NetEvent::Failed(cause)) => self.failure = Some(cause.clone()),
            _ => {}
        }
        Transition::Stay
    }

    fn update(&mut self, context: &mut Context, _: bool) -> Transition {
        self.nearby.forget_silent(context.now);
        Transition::Stay
    }

    fn next_change(&self, _: &Context, _: bool) -> Option<u64> {
        (!self.nearby.races().is_empty()).then_some(TICKS_PER_SECOND.into())
    }
}
