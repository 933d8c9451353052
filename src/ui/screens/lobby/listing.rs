//! The lobby's page: who is in the room, and what they will race on.

use super::racer;
use super::ready::ready_button;
use crate::assets::Feeling;
use crate::game::Skill;
use crate::rules::Slide;
use crate::session::RaceClient;
use crate::ui::screens::board_picker::Picked;
use crate::ui::screens::prelude::*;
use crate::versus::{BEST_OF, LobbyState, MOST_PLAYERS, Player, PlayerId, wins_needed};

/// The computer players on offer.
pub const SKILLS: [Skill; 3] = [Skill::Novice, Skill::Regular, Skill::Expert];

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Ready(bool),
    AddComputer(Skill),
    Remove(PlayerId),
    Items(bool),
    BestOf(u8),
    ChooseMap,
    UseMap(Picked),
    ChooseFace,
    UseFace(u8),
    CopyAddress,
    /// Shows the host's next address.
    OtherAddress,
}

/// `addresses` are those that the host gives out, the one on show first.
pub fn build(page: &mut Page, client: &RaceClient, addresses: &[String], can_choose_map: bool) {
    let Some(lobby) = &client.guest.lobby else {
        let mut body = page.dialog(330, 104, text!("connecting"));
        page.button(body.cut_bottom(BUTTON_HEIGHT).inset(100, 0), text!("cancel"), Back);
        return page.text(body, client.address.clone().unwrap_or_default(), Style::BODY.centre().or_shorter());
    };
    let mut body =
        page.place((Badge::Versus, hues::RED), 600, if page.is_narrow() { 496 } else { 324 }, text!("lobby"));
    let [leave, ready] = footer(&mut body, [90, 220]);
    page.button(leave, text!("leave"), Back).icon(Icon::Left);
    ready_button(page, ready, client, text!("ready"), Action::Ready);
    page.toast_area = Rect { y: body.bottom() - 20, h: 26, ..body };
    address(page, body.cut_bottom(BUTTON_HEIGHT - 2).moved(0, GAP), client, addresses);
    let limits = match lobby.older_player() {
        Some(player) => Some(text!("older-guest", name = player_name(&player.name))),
        None => lobby.details.is_none().then(|| text!("older-host")),
    };
    if let Some(limits) = limits {
        page.footnote(&mut body, limits, Style::BODY.tone(Tone::Hint).centre());
    }
    let map_area = if page.is_narrow() { body.cut_bottom(body.h - 180) } else { body.cut_right(body.w * 2 / 5) };
    let _gap = if page.is_narrow() { body.cut_bottom(2 * GAP) } else { body.cut_right(2 * GAP) };
    players(page, body, lobby, client);
    rules(page, map_area, lobby, client.is_host(), can_choose_map);
}

fn address(page: &mut Page, mut line: Rect, client: &RaceClient, addresses: &[String]) {
    let words = match (&client.address, addresses.first()) {
        (Some(address), _) => text!("joined-to", address),
        (None, None) => text!("only-this-computer"),
        (None, Some(address)) => {
            page.add(Widget::Well(line));
            if addresses.len() > 1 {
                page.button(line.cut_right(26), "", Action::OtherAddress).icon(Icon::Down).quiet();
            }
            page.button(line.cut_right(64), text!("copy"), Action::CopyAddress).shortcut(Meaning::Share).quiet();
            text!("give-out", address)
        }
    };
    page.text(line, words, Style::ACCENT.centre().or_shorter());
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
    for (index, card) in area.grid(2, MOST_PLAYERS as i32 / 2, 2).enumerate() {
        match lobby.players.get(index) {
            Some(player) => seat(page, card, player, lobby, client),
            None => page.add(Widget::Well(card)),
        }
    }
}

fn seat(page: &mut Page, mut area: Rect, player: &Player, lobby: &LobbyState, client: &RaceClient) {
    let is_me = Some(player.id) == client.guest.id();
    page.add(if is_me { Widget::Plate(area) } else { Widget::Well(area) });
    let face = area.cut_left(42).centred(38, 40.min(area.h - 2));
    if is_me && lobby.details.is_some() {
        page.button(face, "", Action::ChooseFace).quiet();
    }
    let feeling = if player.ready && !player.computer { Feeling::Delighted } else { Feeling::Calm };
    page.art(face.moved(0, -1), racer::face(client, player.id, feeling));
    if is_me && lobby.details.is_some() {
        page.icon(Rect::new(face.right() - 9, face.bottom() - 11, 11, 11), Icon::Pencil, Tone::Accent);
    }
    let mut lines = area.centred(area.w - GAP, 2 * LINE + 2);
    let mut first = lines.cut_top(LINE + 2);
    if client.is_host() && !is_me {
        page.button(first.cut_right(19), "", Action::Remove(player.id)).icon(Icon::Close).quiet();
    }
    page.text(first, racer::name(client, player.id), Style::BODY.or_shorter());
    if player.wins() > 0 && lobby.best_of() > 1 {
        let wins = player.wins().min(wins_needed(lobby.best_of()));
        page.stars(lines.cut_right(12 * i32::from(wins)), wins.into(), wins.into());
    }
    let named = player.details.as_ref().and_then(|details| details.skill.as_deref());
    let (state, tone) =
        match (SKILLS.into_iter().find(|skill| Some(skill.name()) == named), player.connected, player.ready) {
            (Some(skill), ..) => (skill_name(skill), Tone::Hint),
            (None, false, _) => (text!("away"), Tone::Bad),
            (None, true, true) => (text!("is-ready"), Tone::Good),
            (None, true, false) => (text!("not-ready"), Tone::Muted),
        };
    page.text(lines, state, Style::BODY.tone(tone).or_shorter());
}

fn rules(page: &mut Page, mut area: Rect, lobby: &LobbyState, is_host: bool, can_choose_map: bool) {
    let (shape, best_of) = (&lobby.shape.0, lobby.best_of());
    let switches = [
        (text!("items-are", state = if lobby.items { text!("on") } else { text!("off") }), Action::Items(!lobby.items)),
        (text!("best-of", count = best_of), Action::BestOf(cycle(&BEST_OF, best_of, 1))),
    ];
    for (place, (label, action)) in area.cut_bottom(BUTTON_HEIGHT).grid(2, 1, 2).zip(switches) {
        if is_host {
            page.button(place, label, action).quiet();
        } else {
            page.text(place, label, Style::BODY.centre());
        }
    }
    area.cut_bottom(2);
    let size = [text!("pairs-count", count = shape.pairs_left()), text!("kinds-count", count = lobby.kinds)];
    let time = twists(lobby.time_limit, Slide::None, true);
    for facts in [twists(0, shape.slide, shape.around_edge).collect(), Vec::from_iter(size.into_iter().chain(time))] {
        if !facts.is_empty() {
            page.footnote(&mut area, Message::list(facts), Style::MUTED.centre());
        }
    }
    area.cut_bottom(2);
    let size: Message = format!("{} × {}", shape.rows(), shape.cols()).into();
    let name = lobby.details.as_ref().and_then(|details| details.map.clone()).map_or(size, Message::from);
    let is_random = lobby.details.as_ref().is_some_and(|details| details.is_random);
    let mut inside = area.inset(6, GAP);
    let mut heading = inside.cut_top(LINE);
    if can_choose_map {
        page.button(area, "", Action::ChooseMap).quiet();
        page.text(inside.cut_bottom(LINE), text!("change-map"), Style::BODY.tone(Tone::Hint).centre());
    } else {
        page.add(Widget::Well(area));
    }
    if is_random {
        page.icon(heading.cut_left(14), Icon::Shuffle, Tone::Accent);
    }
    page.text(heading, if is_random { text!("drawn-map", name) } else { name }, Style::ACCENT.centre().or_shorter());
    page.add(Widget::Miniature { area: inside.inset(0, 2), board: shape.clone(), is_lit: true });
}
