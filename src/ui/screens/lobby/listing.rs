//! The lobby's page: who is in the room, and what they will race on.

use super::ready::ready_button;
use crate::game::Skill;
use crate::session::RaceClient;
use crate::ui::screens::prelude::*;
use crate::versus::{LobbyState, MOST_PLAYERS, PlayerId};

/// The computer players on offer.
pub const SKILLS: [Skill; 3] = [Skill::Novice, Skill::Regular, Skill::Expert];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Ready(bool),
    AddComputer(Skill),
    Remove(PlayerId),
    Items(bool),
    /// Goes to the next board, or the previous one.
    Board(i32),
}

pub fn build(page: &mut Page, client: &RaceClient, listening: &[String], can_choose_board: bool) {
    let Some(lobby) = &client.guest.lobby else {
        let mut body = page.dialog(330, 104, text!("connecting"));
        page.button(body.cut_bottom(BUTTON_HEIGHT).inset(100, 0), text!("cancel"), Back);
        return page.text(body, client.address.clone().unwrap_or_default(), Style::BODY.centre().or_shorter());
    };
    let mut body =
        page.place((Badge::Versus, hues::RED), 600, if page.is_narrow() { 496 } else { 316 }, text!("lobby"));
    let [leave, ready] = footer(&mut body, [90, 220]);
    page.button(leave, text!("leave"), Back).icon(Icon::Left);
    ready_button(page, ready, client, text!("ready"), Action::Ready);
    let notice = match &client.address {
        Some(address) => text!("joined-to", address),
        None if listening.is_empty() => text!("only-this-computer"),
        None => text!("give-out", addresses = Message::list(listening.iter().take(2).map(Message::from))),
    };
    page.text(body.cut_bottom(LINE), notice, Style::ACCENT.centre().or_shorter());
    body.cut_bottom(GAP);
    let board_area = if page.is_narrow() { body.cut_bottom(body.h - 204) } else { body.cut_right(body.w * 9 / 20) };
    if page.is_narrow() {
        body.cut_bottom(2 * GAP)
    } else {
        body.cut_right(2 * GAP)
    };
    players(page, body, lobby, client);
    board(page, board_area, lobby, client.is_host(), can_choose_board);
}

fn players(page: &mut Page, mut area: Rect, lobby: &LobbyState, client: &RaceClient) {
    if client.is_host() {
        for (place, skill) in area.cut_bottom(BUTTON_HEIGHT).grid(3, 1, 2).zip(SKILLS) {
            let button =
                page.button(place, text!("add-computer", skill = skill_name(skill)), Action::AddComputer(skill));
            button.quiet().enabled(lobby.players.len() < MOST_PLAYERS);
        }
        area.cut_bottom(GAP);
    }
    for (index, mut line) in area.grid(1, MOST_PLAYERS as i32, 2).enumerate() {
        let player = lobby.players.get(index);
        let is_me = player.is_some_and(|player| Some(player.id) == client.guest.id());
        page.add(if is_me { Widget::Plate(line) } else { Widget::Well(line) });
        let Some(player) = player else { continue };
        let corner = line.cut_right(30);
        if client.is_host() && !is_me {
            page.button(corner.centred(24, 22), "", Action::Remove(player.id)).icon(Icon::Close).quiet();
        }
        page.icon(line.cut_left(26), if player.computer { Icon::Gear } else { Icon::Heart }, Tone::Muted);
        let (state, tone) = match (player.connected, player.ready) {
            (false, _) => (text!("away"), Tone::Bad),
            (true, true) => (text!("is-ready"), Tone::Good),
            (true, false) => (text!("not-ready"), Tone::Muted),
        };
        page.text(line.cut_right(76), state, Style::BODY.tone(tone).right());
        page.text(line, player_name(&player.name), Style::BODY.or_shorter());
    }
}

fn board(page: &mut Page, mut area: Rect, lobby: &LobbyState, is_host: bool, can_choose: bool) {
    let (shape, items) =
        (&lobby.shape.0, text!("items-are", state = if lobby.items { text!("on") } else { text!("off") }));
    let switch = area.cut_bottom(BUTTON_HEIGHT);
    if is_host {
        page.button(switch, items, Action::Items(!lobby.items)).quiet();
    } else {
        page.text(switch, items, Style::BODY.centre());
    }
    area.cut_bottom(GAP);
    page.footnote(&mut area, text!("items-explained"), Style::MUTED.centre());
    page.footnote(
        &mut area,
        Message::list(twists(lobby.time_limit, shape.slide, shape.around_edge)),
        Style::BODY.centre(),
    );
    let size = [format!("{} × {}", shape.rows(), shape.cols()).into(), text!("kinds-count", count = lobby.kinds)];
    page.text(area.cut_bottom(24), Message::list(size), Style::BODY.centre());
    if can_choose {
        page.button(area.cut_left(30).centred(28, 44), "", Action::Board(-1)).icon(Icon::Left);
        page.button(area.cut_right(30).centred(28, 44), "", Action::Board(1)).icon(Icon::Right);
    }
    page.add(Widget::Well(area.inset(2, 0)));
    page.add(Widget::Miniature { area: area.inset(8, 6), board: shape.clone(), is_lit: true });
}
