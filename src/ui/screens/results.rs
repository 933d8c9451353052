//! The end of a round: its score, and beside it the records for these rules.

use super::briefing::{bullet, goals};
use super::{clock, records};
use crate::game::{BEST, Ending, Prize, Recording, Rules};
use crate::gfx::Rect;
use crate::i18n::{Message, text};
use crate::store::Level;
use crate::ui::page::{GAP, Page, Style, Widget};
use crate::ui::paint::{Icon, Tone};
use crate::ui::progress::Progress;
use crate::ui::{Action, Place, Start};

fn headline(recording: &Recording, progress: &Progress) -> (Message, Message) {
    let round = &recording.round;
    match (round.ending(), &recording.setup.prize) {
        (Some(Ending::Won), _) if recording.has_next_stage() => (text!("stage-cleared"), text!("stage-reward")),
        (Some(Ending::Won), _) if recording.help_used().demonstrated => {
            (text!("cleared"), text!("demonstrated-no-record"))
        }
        (Some(Ending::Won), Prize::Day(date)) => {
            (text!("cleared"), text!("streak", days = progress.records.streak(*date)))
        }
        (Some(Ending::Won), _) => (text!("cleared"), text!("cleared-in", time = clock(recording.seconds()))),
        (Some(Ending::NoShuffle), _) => (text!("no-way-on"), text!("no-shuffle-explained")),
        (Some(Ending::NoLives), _) => (text!("no-lives"), text!("reached-stage", stage = recording.earlier.len() + 1)),
        _ if recording.setup.mode.stages() > 1 => {
            (text!("time-is-up"), text!("reached-stage", stage = recording.earlier.len() + 1))
        }
        _ => (text!("time-is-up"), text!("pairs-to-go", count = round.board().pairs_left())),
    }
}

pub fn build(page: &mut Page, recording: &Recording, progress: &Progress) {
    let rules = Rules::of(recording);
    let table = progress.records.table.iter().find(|table| table.rules == rules && recording.is_finished());
    let stars = recording.setup.goals_met(&recording.round).filter(|met| met[0]);
    let (title, summary) = headline(recording, progress);
    let mut room = page.dialog(if table.is_some() { 580 } else { 470 }, if stars.is_some() { 300 } else { 236 }, title);
    buttons(page, room.cut_bottom(28), recording, progress);
    room.cut_bottom(2 * GAP);
    match (stars, &recording.setup.prize) {
        (Some(met), &Prize::Stars { goal_time, .. }) => {
            let mut top = room.cut_top(88).centred(400, 66);
            page.pips(top.cut_left(170), Icon::Star, met.iter().filter(|&&met| met).count() as u32, 3, 4);
            top.cut_left(16);
            goals(goal_time)
                .into_iter()
                .zip(met)
                .for_each(|(goal, met)| bullet(page, top.cut_top(22), Icon::Star, met, goal));
        }
        _ => page.text(room.cut_top(24).moved(0, -2), summary, Style::BODY.centre()),
    }
    if let Some(table) = table {
        let mut side = room.cut_right(290);
        room.cut_right(2 * GAP);
        let (latest, mut heading) = (progress.latest.as_deref(), side.cut_top(24));
        let is_ranked = table.best.iter().any(|record| Some(record.replay.as_str()) == latest);
        if is_ranked {
            page.button(Rect { h: 22, ..heading.cut_right(120) }, text!("change-name"), Action::Open(Place::NameEntry))
                .quiet();
        }
        page.text(heading, if is_ranked { text!("new-record") } else { text!("records") }, Style::ACCENT);
        for (place, area) in side.grid(1, BEST as i32, 1).enumerate() {
            records::line(page, area, place, table.best.get(place), latest, area.w - 8);
        }
    }
    breakdown(page, room, recording);
}

fn breakdown(page: &mut Page, area: Rect, recording: &Recording) {
    let score = recording.round.score();
    let mut parts = vec![
        (text!("pairs-times", count = score.pairs), score.pair_points()),
        (text!("combo-bonus", best = score.best_combo), score.combo_bonus),
    ];
    parts.extend(recording.round.ticks_left().map(|_| (text!("time-bonus"), score.time_bonus)));
    parts.extend(recording.earlier.first().map(|_| (text!("earlier-stages"), recording.score() - score.total())));
    page.add(Widget::Well(area));
    let mut lines = area.inset(12, 6);
    page.figure(lines.cut_bottom(34), text!("score"), recording.score(), Style::LARGE.tone(Tone::Accent));
    page.add(Widget::Fill(lines.cut_bottom(7).inset(0, 3), Tone::Faint));
    for (line, (label, points)) in lines.grid(1, parts.len() as i32, 0).zip(parts) {
        page.figure(line, label, points, Style::BOLD);
    }
}

fn buttons(page: &mut Page, row: Rect, recording: &Recording, progress: &Progress) {
    let areas: Vec<Rect> = row.grid(4, 1, GAP).collect();
    page.button(areas[0], text!("main-menu"), Action::MainMenu);
    if recording.has_next_stage() {
        page.button(areas[2].union(areas[3]), text!("next-stage"), Action::Start(Start::NextStage))
            .letter('N')
            .primary();
        return;
    }
    page.button(areas[1], text!("watch"), Action::Watch(None)).letter('W');
    page.button(areas[2], text!("retry"), Action::Start(Start::Restart)).letter('R');
    let (label, action) = match &recording.setup.prize {
        Prize::Stars { level, .. } if recording.is_won() => {
            let next = progress.levels.iter().position(|known| known.id == *level).map(|index| index + 1);
            match next.filter(|&next| progress.records.is_unlocked(&Level::statuses(&progress.levels), next)) {
                Some(next) => (text!("next-level"), Action::Open(Place::Level(next))),
                None => (text!("campaign"), Action::Open(Place::Campaign)),
            }
        }
        Prize::Day(_) => (text!("records"), Action::Open(Place::Records)),
        _ => (text!("new-game"), Action::Start(Start::Another(None))),
    };
    page.button(areas[3], label, action).letter('N').primary();
}
