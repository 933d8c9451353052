//! The end of a round: its score, and beside it the records for these rules.

use crate::game::{BEST, Ending, Prize, RecordTable, Recording, Rules};
use crate::store::Level;
use crate::ui::screens::briefing::open_level;
use crate::ui::screens::levels::Levels;
use crate::ui::screens::new_game::PlayedGame;
use crate::ui::screens::prelude::*;
use crate::ui::screens::records::{RecordsScreen, row_background, row_summary};
use crate::ui::screens::replay::ReplayScreen;
use crate::ui::screens::text_entry::TextEntry;

pub struct Results(pub PlayedGame);

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Watch,
    Retry,
    NewGame,
    NextStage,
    Level(usize),
    Levels,
    Records,
    TypeName,
    UseName(String),
}

impl Screen for Results {
    type Action = Action;

    fn build(&self, page: &mut Page, context: &Context) {
        let (recording, is_narrow) = (&self.0.recording, page.is_narrow());
        let rules = Rules::of(recording);
        let table = context.player.records.table.iter().find(|table| table.rules == rules && recording.is_finished());
        let goals_met = recording
            .setup
            .goals_met(&recording.round)
            .filter(|met| met[0] && !context.player.records.is_spoiled(recording));
        let (title, summary) = headline(recording, context);
        let narrow_extra = if is_narrow { 48 + 134 * i32::from(table.is_some()) } else { 0 };
        let height = narrow_extra + if goals_met.is_some() { 300 } else { 236 };
        let mut body = page.dialog(if table.is_some() { 580 } else { 470 }, height, title);
        buttons(page, body.cut_bottom(if is_narrow { 60 } else { 28 }), &self.0, context);
        body.cut_bottom(2 * GAP);
        match (goals_met, &recording.setup.prize) {
            (Some(met), &Prize::Stars { goal_time, .. }) => stars(page, body.cut_top(88), met, goal_time),
            _ => page.paragraph(&mut body.cut_top(if is_narrow { 40 } else { 24 }), summary, Style::BODY.centre()),
        }
        if let Some(table) = table {
            let area = if is_narrow { body.cut_bottom(130) } else { body.cut_right(body.w / 2 + 10) };
            if is_narrow {
                body.cut_bottom(GAP)
            } else {
                body.cut_right(2 * GAP)
            };
            best_games(page, area, table, context);
        }
        breakdown(page, body, recording);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        let (game, mode) = (&self.0, self.0.recording.setup.mode);
        match action {
            Action::Watch => Transition::push(ReplayScreen::new(game.recording.clone(), context)),
            Action::Retry => game.retry(context),
            Action::NewGame => game.another(None, context),
            Action::NextStage => game.next_stage(context),
            Action::Level(index) => open_level(mode, index, context),
            Action::Levels => Transition::push(Levels::new(mode)),
            Action::Records => Transition::push(RecordsScreen::default()),
            Action::TypeName => Transition::push(TextEntry::name(context, Action::UseName)),
            Action::UseName(name) => {
                if let Some(replay) = context.player.latest_replay.clone().filter(|_| !name.is_empty()) {
                    context.ask(Request::Saves(SaveRequest::Rename { replay, name: name.clone() }));
                    context.change_settings(|config| config.name = name);
                }
                Transition::Stay
            }
        }
    }

    fn back(&mut self, _: &mut Context) -> Transition {
        Transition::Home(None)
    }
}

/// The dialog's title, and the line under it.
fn headline(recording: &Recording, context: &Context) -> (Message, Message) {
    let (round, prize) = (&recording.round, &recording.setup.prize);
    let reached = text!("reached-stage", stage = recording.earlier.len() + 1);
    let cleared = if matches!(prize, Prize::Stars { .. }) { text!("won-level") } else { text!("cleared") };
    match (round.ending(), prize) {
        (Some(Ending::Won), _) if recording.has_next_stage() => (text!("stage-cleared"), text!("stage-reward")),
        (Some(Ending::Won), _) if recording.help_used().demonstrated => (cleared, text!("demonstrated-no-record")),
        (Some(Ending::Won), _) if context.player.records.is_spoiled(recording) => (cleared, text!("board-was-shown")),
        (Some(Ending::Won), Prize::Day(date)) => {
            (cleared, text!("streak", days = context.player.records.streak(*date)))
        }
        (Some(Ending::Won), _) => (cleared, text!("cleared-in", time = clock(recording.seconds()))),
        (Some(Ending::NoShuffle), _) => (text!("no-way-on"), text!("no-shuffle-explained")),
        (Some(Ending::NoLives), _) => (text!("no-lives"), reached),
        _ if recording.setup.mode.stages() > 1 => (text!("time-is-up"), reached),
        _ => (text!("time-is-up"), text!("pairs-to-go", count = round.board().pairs_left())),
    }
}

fn stars(page: &mut Page, area: Rect, met: [bool; 3], goal_time: u32) {
    let (mut area, size) = (area.centred(area.w.min(400), 66), if page.is_narrow() { 3 } else { 4 });
    page.stars(area.cut_left(42 * size), met.iter().filter(|&&met| met).count() as u32, 3);
    area.cut_left(12);
    for (goal, met) in goals(goal_time).into_iter().zip(met) {
        bullet(page, area.cut_top(22), Icon::Star, met, goal);
    }
}

fn best_games(page: &mut Page, mut area: Rect, table: &RecordTable, context: &Context) {
    let mut heading = area.cut_top(24);
    let is_ranked = table.best.iter().any(|record| Some(&record.replay) == context.player.latest_replay.as_ref());
    if is_ranked {
        page.button(Rect { h: 22, ..heading.cut_right(120) }, text!("change-name"), Action::TypeName).quiet();
    }
    match (is_ranked, context.player.has_unsaved_records) {
        (true, true) => page.text(heading, text!("record-not-saved"), Style::BODY.tone(Tone::Bad)),
        (true, false) => page.text(heading, text!("new-record"), Style::ACCENT),
        (false, _) => page.text(heading, text!("records"), Style::ACCENT),
    }
    for (place, row) in area.grid(1, BEST as i32, 1).enumerate() {
        let is_latest = row_background(page, row, table.best.get(place), context);
        row_summary(page, Rect { w: row.w - 8, ..row }, place, table.best.get(place), is_latest);
    }
}

fn breakdown(page: &mut Page, area: Rect, recording: &Recording) {
    let score = recording.round.score();
    let mut parts = vec![
        (text!("pairs-times", count = score.pairs), score.pair_points()),
        (text!("combo-bonus", best = score.best_combo), score.combo_bonus),
    ];
    if recording.round.ticks_left().is_some() {
        parts.push((text!("time-bonus"), score.time_bonus));
    }
    if !recording.earlier.is_empty() {
        parts.push((text!("earlier-stages"), recording.score() - score.total()));
    }
    page.add(Widget::Well(area));
    let mut lines = area.inset(8, 6);
    page.figure(lines.cut_bottom(34), text!("score"), recording.score(), Style::BANNER.tone(Tone::Accent));
    page.add(Widget::Fill(lines.cut_bottom(7).inset(0, 3), Tone::Faint));
    for (line, (label, points)) in lines.grid(1, parts.len() as i32, 0).zip(parts) {
        page.figure(line, label, points, Style::BODY);
    }
}

fn buttons(page: &mut Page, area: Rect, game: &PlayedGame, context: &Context) {
    let recording = &game.recording;
    let areas: Vec<Rect> = if page.is_narrow() { area.grid(2, 2, GAP) } else { area.grid(4, 1, GAP) }.collect();
    page.button(areas[0], text!("main-menu"), Back);
    if recording.has_next_stage() {
        page.button(areas[2].union(areas[3]), text!("next-stage"), Action::NextStage)
            .shortcut(Meaning::NewGame)
            .primary();
        return;
    }
    page.button(areas[1], text!("watch"), Action::Watch).shortcut(Meaning::Watch);
    page.button(areas[2], game.retry_label(), Action::Retry).shortcut(Meaning::Retry);
    let (label, action) = match &recording.setup.prize {
        Prize::Stars { level, .. } if recording.is_won() => {
            let levels = Level::statuses(&context.player.levels);
            let next = levels.iter().position(|known| known.id == level).map(|index| index + 1);
            match next.filter(|&next| context.player.records.is_unlocked(&levels, next)) {
                Some(next) => (text!("next-level"), Action::Level(next)),
                None => ((recording.setup.mode.title)(), Action::Levels),
            }
        }
        _ if !game.has_another() => (text!("records"), Action::Records),
        _ => (text!("new-game"), Action::NewGame),
    };
    let button = page.button(areas[3], label, action.clone()).primary();
    if action != Action::Records {
        button.shortcut(Meaning::NewGame);
    }
}
