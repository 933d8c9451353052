//! A card for each player in the panel: face, place, pairs left, and a rival's board in small.

use crate::session::{RaceClient, RaceRound};
use crate::ui::action::ActionValue;
use crate::ui::screens::lobby::racer;
use crate::ui::screens::panel::{Panel, Placement};
use crate::ui::screens::prelude::*;
use crate::versus::{PlayerId, Progress};

const TALLEST_RIVAL: i32 = 124;
const FACE: i32 = 33;

/// The player's own comes first, and no card ever moves. With `aim`, the rivals' cards are buttons.
pub fn build<A: ActionValue>(
    page: &mut Page,
    panel: &Panel,
    client: &RaceClient,
    race: &RaceRound,
    aim: Option<fn(PlayerId) -> A>,
) {
    let (round, me) = (race.live.round(), client.guest.id().unwrap_or_default());
    let rivals: Vec<&Progress> = client.guest.progress.iter().filter(|rival| rival.player != me).collect();
    let (mut area, count) = (panel.figures, rivals.len() as i32 + 1);
    let places: Vec<Rect> = match panel.placement {
        Placement::Side => {
            let (own, rivals) = (area.cut_top(38).inset(0, 1), (count - 1).max(1));
            [own].into_iter().chain(area.cut_top(area.h.min(TALLEST_RIVAL * rivals)).grid(1, rivals, 1)).collect()
        }
        Placement::Top => area.grid(count, 1, 2).collect(),
        Placement::NarrowTop => {
            area.grid((count + 1) / 2, 1, 2).chain(panel.spare.inset(2, 0).grid((count / 2).max(1), 1, 2)).collect()
        }
    };
    page.add(Widget::Plate(places[0]));
    card(page, places[0], client, race, me, round.board().pairs_left());
    for (mut area, rival) in places[1..].iter().copied().zip(rivals) {
        match aim.filter(|_| client.rivals().any(|player| player == rival.player)) {
            Some(aim) => drop(page.button(area, "", aim(rival.player)).coloured(hues::RED)),
            None => page.add(Widget::Well(area)),
        }
        let picture = if area.h >= 64 {
            area.cut_bottom(area.h - 36)
        } else {
            area.cut_right(if area.w >= 160 { 52 } else { 0 })
        };
        if !picture.is_empty() {
            let is_lit = client.guest.player(rival.player).is_some_and(|player| player.connected);
            page.add(Widget::Miniature { area: picture.inset(3, 3), board: rival.board.0.clone(), is_lit });
        }
        card(page, area, client, race, rival.player, race.dealt.pairs_left().saturating_sub(rival.pairs));
    }
}

fn card(page: &mut Page, area: Rect, client: &RaceClient, race: &RaceRound, player: PlayerId, pairs_left: u32) {
    let (mut lines, total) = (area.centred(area.w - 2, area.h.min(42)), race.dealt.pairs_left());
    let (is_me, place) = (Some(player) == client.guest.id(), race.rivalry.place_of(player));
    let is_here = client.guest.player(player).is_some_and(|player| player.connected);
    let (has_words, face) = (area.w >= 84, lines.cut_left(FACE));
    let bar = Rect { y: lines.bottom() - 6, h: 5, ..if has_words { face } else { area }.inset(2, 0) };
    page.art(face.moved(0, -1), racer::face(client, player, racer::feeling(client, player)));
    let is_leading = place == 1 && pairs_left < total;
    let number = if has_words { lines.cut_right(15) } else { Rect::new(area.right() - 15, area.y + 1, 14, LINE) };
    let medal = Rect { h: 14, ..number }.moved(0, 2);
    page.add(Widget::Fill(medal.inset(1, 0), if is_leading { Tone::Accent } else { Tone::Ink }));
    page.text(medal.moved(1, -1), place, Style::BODY.centre().tone(if is_leading { Tone::Ink } else { Tone::Text }));
    if has_words {
        let name = if is_me { text!("you") } else { racer::name(client, player) };
        lines = lines.centred(lines.w, 32);
        page.text(lines.cut_top(16), name, Style::BODY.tone(if is_here { Tone::Text } else { Tone::Bad }).or_shorter());
        page.text(
            Rect { w: lines.w + 15, ..lines },
            text!("left-count", count = pairs_left),
            Style::MUTED.or_shorter(),
        );
    } else {
        let corner = Rect::new(area.right() - 27, bar.y - 15, 25, 15);
        page.text(corner, pairs_left.min(999), Style::BODY.right());
    }
    // While an item is in force on the player, it covers a corner of the face and the bar counts it down.
    match race.rivalry.active_on(player).last() {
        Some(active) => {
            page.icon(
                Rect::new(face.x, face.bottom() - 18, 12, 12),
                if active.item.is_trick() { Icon::Warning } else { Icon::Shield },
                Tone::White,
            );
            page.bar(
                bar,
                active.ticks_left,
                active.item.ticks(),
                if active.item.is_trick() { Tone::Bad } else { Tone::Good },
            );
        }
        None => page.bar(bar, total.saturating_sub(pairs_left), total, if is_me { Tone::Accent } else { Tone::Hint }),
    }
}
