//! The first three on their steps, and the others in a row beneath.

use crate::assets::Feeling;
use crate::gfx::Colour;
use crate::session::RaceClient;
use crate::ui::motion::{bounce, progress};
use crate::ui::screens::lobby::racer;
use crate::ui::screens::prelude::*;
use crate::versus::{LobbyState, Place, Player, wins_needed};

pub const STEPS: usize = 3;
const STEP_COLOURS: [Colour; STEPS] = [Colour(0xa87410), Colour(0x646c88), Colour(0x8c4c28)];
const DROP_TICKS: u64 = 24;

/// A player who has left is still named.
pub fn name(client: &RaceClient, place: &Place) -> Message {
    if client.guest.player(place.player).is_some() {
        racer::name(client, place.player)
    } else {
        player_name(&place.name)
    }
}

/// `age` is in ticks. The faces drop onto their steps, the winner's last.
pub fn build(page: &mut Page, mut area: Rect, client: &RaceClient, places: &[Place], age: u64) {
    if let Some(others) = places.get(STEPS..).filter(|others| !others.is_empty()) {
        let row = area.cut_bottom(44).inset(0, 2).moved(0, 2);
        let cells = row.centred(row.w * others.len() as i32 / 3, row.h).grid(others.len() as i32, 1, 2);
        (STEPS + 1..)
            .zip(others)
            .zip(cells)
            .for_each(|((number, place), cell)| one_of_the_rest(page, cell, client, number, place));
    }
    let width = (area.w / 3).min(124);
    let stage = area.centred(width * places.len().min(STEPS) as i32, area.h);
    let columns = if places.len() == 1 { [0; STEPS] } else { [1, 0, 2] };
    let steps = [
        (78, Token::Gold, Feeling::Delighted),
        (60, Token::Silver, Feeling::Upset),
        (46, Token::Bronze, Feeling::Calm),
    ];
    for (index, (place, (height, medal, feeling))) in places.iter().zip(steps).enumerate() {
        let mut column = Rect { x: stage.x + columns[index] * width, w: width, ..stage };
        let (step, tone) = (column.cut_bottom(height), if index == 0 { Tone::Accent } else { Tone::Text });
        page.add(Widget::Block(step, STEP_COLOURS[index]));
        let mut front = step.centred(step.w - 2 * GAP, 2 * LINE + 2).moved(0, -1);
        page.text(front.cut_left(22), index + 1, Style::BANNER.centre());
        let has_more = has_a_state(client, place);
        let first = if has_more { front.cut_top(LINE + 1) } else { front };
        page.text(first, text!("pairs-count", count = place.pairs), Style::BODY.centre().or_shorter());
        if has_more {
            state(page, front, client, place);
        }
        let fall = bounce(progress(age, 10 * (STEPS - 1 - index) as u64, DROP_TICKS));
        column = column.moved(0, -(14.0 * fall) as i32);
        let face = column.cut_bottom(62);
        page.add(Widget::LargeArt(face.centre(), racer::face(client, place.player, feeling)));
        page.art(face.centred(16, 16).moved(34, 20), Art::Token(medal));
        page.text(
            column.cut_bottom(LINE).moved(0, -GAP),
            name(client, place),
            Style::BODY.tone(tone).centre().or_shorter(),
        );
    }
}

fn one_of_the_rest(page: &mut Page, mut area: Rect, client: &RaceClient, number: usize, place: &Place) {
    page.add(if Some(place.player) == client.guest.id() { Widget::Plate(area) } else { Widget::Well(area) });
    if area.w >= 130 {
        page.art(area.cut_left(36), racer::face(client, place.player, Feeling::Upset));
    }
    let mut lines = area.centred(area.w - 6, 2 * LINE);
    let mut first = lines.cut_top(LINE);
    page.text(first.cut_right(22), place.pairs.min(999), Style::MUTED.right());
    page.text(first, text!("place-and-name", number, name = name(client, place)), Style::BODY.or_shorter());
    state(page, lines, client, place);
}

fn best_of(client: &RaceClient) -> u8 {
    client.guest.lobby.as_ref().map_or(1, LobbyState::best_of)
}

/// Whether a person has gone, or is ready for another race.
fn readiness(client: &RaceClient, place: &Place) -> Option<(Message, Tone)> {
    match client.guest.player(place.player) {
        None => Some((text!("has-left"), Tone::Text)),
        Some(Player { ready: true, computer: false, .. }) => Some((text!("is-ready"), Tone::Good)),
        Some(_) => None,
    }
}

fn has_a_state(client: &RaceClient, place: &Place) -> bool {
    best_of(client) > 1 || readiness(client, place).is_some()
}

/// A star for each win of a match, and the player's readiness.
fn state(page: &mut Page, mut line: Rect, client: &RaceClient, place: &Place) {
    let words = readiness(client, place);
    if best_of(client) > 1 {
        let (needed, wins) = (wins_needed(best_of(client)), client.guest.player(place.player).map_or(0, Player::wins));
        let stars = if words.is_some() {
            line.cut_left(14 * i32::from(needed))
        } else {
            line.centred(17 * i32::from(needed), line.h)
        };
        page.stars(stars, wins.into(), needed.into());
    }
    if let Some((words, tone)) = words {
        page.text(line, words, Style::BODY.tone(tone).centre().or_shorter());
    }
}
