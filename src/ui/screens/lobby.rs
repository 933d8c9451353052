//! Before and after a race: choosing how to race, the lobby, and the standings.

use super::{clock, footer};
use crate::game::Skill;
use crate::gfx::Rect;
use crate::i18n::{Message, text};
use crate::rules::Slide;
use crate::ui::names::{skill_name, slide_name};
use crate::ui::page::{BUTTON_HEIGHT, GAP, Page, Style, Widget};
use crate::ui::paint::{Icon, Tone};
use crate::ui::racing::Versus;
use crate::ui::{Action, Place, VersusAction};
use crate::versus::{Lobby, MOST_PLAYERS, Standings};

const SKILLS: [Skill; 3] = [Skill::Novice, Skill::Regular, Skill::Expert];

pub fn menu(page: &mut Page) {
    let mut room = page.dialog(440, 290, text!("versus"));
    footer(page, &mut room);
    page.paragraph(&mut room.cut_top(40), text!("versus-explained"), Style::BODY.centre());
    let computers = SKILLS.map(|skill| (skill_name(skill), Action::Versus(VersusAction::RaceComputer(skill))));
    let friends = [
        (text!("host-race"), Action::Versus(VersusAction::Host)),
        (text!("join-race"), Action::Open(Place::AddressEntry)),
    ];
    let ghost = [(text!("choose-ghost"), Action::Open(Place::Records))];
    for (heading, choices) in [
        (text!("against-computer"), &computers[..]),
        (text!("against-friends"), &friends),
        (text!("against-ghost"), &ghost),
    ] {
        page.text(room.cut_top(22), heading, Style::ACCENT);
        for (area, (label, action)) in room.cut_top(28).grid(choices.len() as i32, 1, GAP).zip(choices) {
            page.button(area, label.clone(), *action);
        }
        room.cut_top(2 * GAP);
    }
}

fn leave_button(page: &mut Page, area: Rect) {
    page.button(area, text!("leave"), Action::Back).icon(Icon::Left);
}

/// The one button that says whether this player is ready.
fn ready_button(page: &mut Page, area: Rect, versus: &Versus, label: Message) {
    let is_ready = versus.guest.id().and_then(|me| versus.guest.player(me)).is_some_and(|me| me.ready);
    let action = Action::Versus(VersusAction::Ready(!is_ready));
    if is_ready {
        page.button(area, text!("waiting-for-others"), action).chosen_if(true)
    } else {
        page.button(area, label, action).primary()
    };
}

pub fn lobby(page: &mut Page, versus: &Versus) {
    let Some(lobby) = &versus.guest.lobby else {
        let mut room = page.dialog(330, 104, text!("connecting"));
        page.button(room.cut_bottom(BUTTON_HEIGHT).inset(100, 0), text!("cancel"), Action::Back);
        return page.text(room, versus.address.clone().unwrap_or_default(), Style::BODY.centre().or_shorter());
    };
    let mut room = page.dialog(600, 316, text!("lobby"));
    let mut row = room.cut_bottom(BUTTON_HEIGHT + 2);
    leave_button(page, row.cut_left(90));
    ready_button(page, row.cut_right(220), versus, text!("ready"));
    let notice = match (&versus.address, versus.listening.first()) {
        (Some(address), _) => text!("joined-to", address = address.as_str()),
        (None, Some(_)) => {
            text!(
                "give-out",
                addresses = Message::list(versus.listening.iter().take(2).map(|address| address.as_str().into()))
            )
        }
        (None, None) => text!("only-this-computer"),
    };
    page.text(room.cut_bottom(28), notice, Style::ACCENT.centre().or_shorter());
    let side = room.cut_right(250);
    room.cut_right(3 * GAP);
    players(page, room, lobby, versus);
    board(page, side, lobby, versus);
}

fn players(page: &mut Page, mut room: Rect, lobby: &Lobby, versus: &Versus) {
    if versus.is_host() {
        for (area, skill) in room.cut_bottom(BUTTON_HEIGHT).grid(3, 1, GAP).zip(SKILLS) {
            let button = page.button(
                area,
                text!("add-computer", skill = skill_name(skill)),
                Action::Versus(VersusAction::AddComputer(skill)),
            );
            button.quiet().enabled(lobby.players.len() < MOST_PLAYERS);
        }
        room.cut_bottom(GAP);
    }
    for (index, mut line) in room.grid(1, MOST_PLAYERS as i32, 2).enumerate() {
        let player = lobby.players.get(index);
        let is_me = player.is_some_and(|player| Some(player.id) == versus.guest.id());
        page.add(if is_me { Widget::Plate(line) } else { Widget::Well(line) });
        let Some(player) = player else { continue };
        let corner = line.cut_right(30);
        if versus.is_host() && !is_me {
            page.button(corner.centred(24, 22), "", Action::Versus(VersusAction::Remove(player.id)))
                .icon(Icon::Close)
                .quiet();
        }
        page.icon(line.cut_left(26), if player.computer { Icon::Gear } else { Icon::Heart }, Tone::Muted);
        let (state, tone) = match (player.connected, player.ready) {
            (false, _) => (text!("away"), Tone::Bad),
            (true, true) => (text!("is-ready"), Tone::Good),
            (true, false) => (text!("not-ready"), Tone::Muted),
        };
        page.text(line.cut_right(76), state, Style::BODY.tone(tone).right());
        page.text(line, player.name.as_str(), Style::BOLD.or_shorter());
    }
}

fn board(page: &mut Page, mut room: Rect, lobby: &Lobby, versus: &Versus) {
    let (shape, items) =
        (&lobby.shape.0, text!("items-are", state = if lobby.items { text!("on") } else { text!("off") }));
    let switch = room.cut_bottom(BUTTON_HEIGHT);
    if versus.is_host() {
        page.button(switch, items, Action::Versus(VersusAction::Items(!lobby.items))).quiet();
    } else {
        page.text(switch, items, Style::BODY.centre());
    }
    page.text(room.cut_bottom(24), text!("items-explained"), Style::MUTED.centre());
    let rules = [
        (lobby.time_limit > 0).then(|| clock(lobby.time_limit).into()),
        (shape.slide != Slide::None).then(|| text!("slide-is", slide = slide_name(shape.slide))),
        (!shape.around_edge).then(|| text!("no-edge")),
    ];
    page.text(room.cut_bottom(20), Message::list(rules.into_iter().flatten()), Style::BODY.centre().or_shorter());
    let size = [format!("{} × {}", shape.rows(), shape.cols()).into(), text!("kinds-count", count = lobby.kinds)];
    page.text(room.cut_bottom(24), Message::list(size), Style::BOLD.centre());
    if versus.can_choose_board() {
        page.button(room.cut_left(30).centred(28, 44), "", Action::Versus(VersusAction::Board(-1))).icon(Icon::Left);
        page.button(room.cut_right(30).centred(28, 44), "", Action::Versus(VersusAction::Board(1))).icon(Icon::Right);
    }
    page.add(Widget::Well(room.inset(2, 0)));
    page.add(Widget::Miniature { area: room.inset(8, 6), board: shape.clone(), is_lit: true });
}

pub fn standings(page: &mut Page, versus: &Versus, Standings { places, seed }: &Standings) {
    let me = versus.guest.id();
    let title = match places.first() {
        Some(winner) if Some(winner.player) != me => text!("wins", name = winner.name.as_str()),
        _ => text!("you-win"),
    };
    let mut room = page.dialog(460, 104 + 30 * places.len() as i32, title);
    let mut row = room.cut_bottom(28);
    leave_button(page, row.cut_left(90));
    if versus.is_closed {
        page.text(row, text!("room-closed"), Style::MUTED.right());
    } else {
        ready_button(page, row.cut_right(220), versus, text!("rematch"));
        page.button(row.inset(GAP, 0), text!("lobby"), Action::Versus(VersusAction::ToLobby));
    }
    let footnote = room.cut_bottom(30);
    if versus.can_choose_board() || !versus.is_host() {
        page.text(footnote, text!("seed-is", seed = *seed), Style::MUTED.centre());
    }
    for ((number, place), mut line) in (1..).zip(places).zip(room.grid(1, places.len().max(1) as i32, 2)) {
        page.add(if Some(place.player) == me { Widget::Plate(line) } else { Widget::Well(line) });
        let badge = line.cut_left(30);
        if number == 1 {
            page.icon(badge, Icon::Trophy, Tone::Accent)
        } else {
            page.text(badge, number, Style::MUTED.centre())
        }
        let wants_more = versus.guest.player(place.player).is_some_and(|player| player.ready);
        page.icon(line.cut_right(26), Icon::Tick, if wants_more { Tone::Good } else { Tone::Faint });
        page.text(line.cut_right(76), text!("pairs-count", count = place.pairs), Style::BODY.right().or_shorter());
        page.bar(
            line.cut_right(130).centred(130, 9),
            place.pairs,
            versus.total_pairs,
            if number == 1 { Tone::Accent } else { Tone::Hint },
        );
        page.text(line, place.name.as_str(), Style::BOLD.or_shorter());
    }
}
