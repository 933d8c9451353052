//! The end of a round: its score, its stars, and beside them the records for these rules.

mod build_up;
mod parts;

use crate::game::{Ending, Prize, RecordTable, Recording, Rules, Stop, TRIES_TO_PASS};
use crate::ui::action::AnyAction;
use crate::ui::board::{confetti, verdict};
use crate::ui::input::Input;
use crate::ui::screens::journey::WorldMap;
use crate::ui::screens::levels::Levels;
use crate::ui::screens::new_game::PlayedGame;
use crate::ui::screens::prelude::*;
use crate::ui::screens::records::RecordsScreen;
use crate::ui::screens::replay::ReplayScreen;
use crate::ui::screens::review::ReviewScreen;
use crate::ui::screens::share::share_game;
use crate::ui::screens::text_entry::TextEntry;
use build_up::BuildUp;

pub struct Results {
    game: PlayedGame,
    /// The action of the game beneath that takes back a bomb.
    rewind: AnyAction,
    /// The ticks of the build-up so far.
    age: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Watch,
    Review,
    Share,
    Retry,
    NewGame,
    NextStage,
    Rewind,
    /// Goes to the map, and on from this level.
    Onward(Stop),
    Map(Stop),
    Levels,
    Records,
    TypeName,
    UseName(String),
}

impl Results {
    /// With reduced motion, everything is there from the start.
    pub fn new(game: PlayedGame, rewind: AnyAction, context: &Context) -> Results {
        Results { game, rewind, age: if context.config.reduced_motion { u32::MAX.into() } else { 0 } }
    }

    fn goals_met(&self, context: &Context) -> Option<[bool; 3]> {
        let recording = &self.game.recording;
        recording
            .setup
            .goals_met(&recording.round)
            .filter(|met| met[0] && !context.player.records.is_spoiled(recording))
    }

    /// The table for these rules, and this game's place in it.
    fn table<'a>(&self, context: &'a Context) -> Option<(&'a RecordTable, Option<usize>)> {
        let (rules, player) = (Rules::of(&self.game.recording), &context.player);
        let table =
            player.records.table.iter().find(|table| table.rules == rules && self.game.recording.is_finished())?;
        Some((table, table.best.iter().position(|record| Some(&record.replay) == player.latest_replay.as_ref())))
    }

    fn build_up(&self, context: &Context) -> BuildUp {
        BuildUp {
            lines: parts::score_lines(&self.game.recording).len() as u64,
            stars: self.goals_met(context).into_iter().flatten().filter(|&met| met).count() as u64,
            has_record: self.table(context).is_some_and(|(_, place)| place.is_some()),
            age: self.age,
        }
    }

    /// Returns whether there was anything left to skip.
    fn skip(&mut self, context: &Context) -> bool {
        let build_up = self.build_up(context);
        self.age = self.age.max(build_up.end());
        !build_up.is_told()
    }

    fn acting(&self, build_up: BuildUp, context: &Context) -> Acting {
        let mood = match self.game.recording.round.ending() {
            Some(Ending::Won) if build_up.is_told() && (build_up.has_record || build_up.stars == 3) => Mood::Cheering,
            Some(Ending::Won) => Mood::Happy,
            _ => Mood::Consoling,
        };
        if build_up.is_moving() {
            Acting::new(mood, context.now - self.age.min(context.now), u32::MAX.into())
        } else {
            Acting::still(mood)
        }
    }

    fn best_games(
        &self,
        page: &mut Page,
        mut area: Rect,
        (table, place): (&RecordTable, Option<usize>),
        context: &Context,
    ) {
        let (build_up, mut heading, recording) = (self.build_up(context), area.cut_top(24), &self.game.recording);
        let is_ranked = place.is_some() && build_up.record() > 0.0;
        if is_ranked {
            page.button(Rect { h: 22, ..heading.cut_right(100) }, text!("change-name"), Action::TypeName).quiet();
        }
        match (is_ranked, context.player.has_unsaved_records) {
            (true, true) => page.text(heading, text!("record-not-saved"), Style::BODY.tone(Tone::Bad)),
            (true, false) => page.text(heading, text!("new-record"), Style::HEADING.tone(Tone::Accent)),
            (false, _) => page.text(heading, text!("records"), Style::ACCENT),
        }
        let could_rank =
            (recording.is_won() || recording.setup.mode.ranks_losses) && !context.player.records.is_spoiled(recording);
        if let Some(miss) = parts::missed_place(recording.score(), table, place).filter(|_| could_rank) {
            let line = area.cut_bottom(LINE);
            if build_up.is_told() {
                page.text(line, miss, Style::BODY.tone(Tone::Hint).centre());
            }
        }
        parts::table(page, area, table, place, build_up, context);
    }
}

impl Screen for Results {
    type Action = Action;

    fn build(&self, page: &mut Page, context: &Context) {
        let (recording, is_narrow, build_up) = (&self.game.recording, page.is_narrow(), self.build_up(context));
        let (table, goals_met, (title, summary)) =
            (self.table(context), self.goals_met(context), headline(recording, context));
        let height = if is_narrow {
            300 + 144 * i32::from(table.is_some()) + 52 * i32::from(goals_met.is_some())
        } else {
            280 + 36 * i32::from(table.is_some())
        };
        let mut body = page.dialog(if table.is_some() || goals_met.is_some() { 600 } else { 540 }, height, title);
        buttons(page, body.cut_bottom(if is_narrow { 56 } else { 28 }), &self.game, context);
        body.cut_bottom(GAP + 2);
        let (mut top, acting) = (body.cut_top(mascot::SIDE + 2), self.acting(build_up, context));
        let stars = match (goals_met, &recording.setup.prize) {
            (Some(met), &Prize::Stars { goal_time, goal, .. }) => {
                acting.draw(page, top.cut_right(mascot::SIDE + GAP), context);
                let list =
                    if is_narrow { body.cut_top(54) } else { top.cut_right(top.w - 166).inset(0, GAP).moved(0, -GAP) };
                parts::goal_list(page, list, recording, met, (goal_time, goal), build_up);
                Some(top)
            }
            _ => {
                mascot::speak(page, top.centred(top.w.min(400), top.h), acting, summary, context);
                None
            }
        };
        let records =
            table.map(|table| (table, if is_narrow { body.cut_bottom(140) } else { body.cut_right(body.w / 2 + 10) }));
        parts::points(
            page,
            Rect { w: body.w - 2 * GAP * i32::from(records.is_some() && !is_narrow), ..body.inset(0, 2) },
            recording,
            build_up,
        );
        if let Some((table, area)) = records {
            self.best_games(page, area, table, context);
        }
        if let Some(area) = stars {
            parts::stars(page, area, build_up);
        }
        if build_up.has_record || build_up.stars == 3 {
            let (clip, scale) = (page.bounds().scaled(page.viewport.scale), page.viewport.scale);
            page.add(Widget::Board {
                clip,
                commands: confetti(clip, scale, recording.id.into(), build_up.closing()).collect(),
            });
        }
    }

    fn on_input(&mut self, input: Input, context: &mut Context) -> bool {
        matches!(input, Input::Press { .. }) && self.skip(context)
    }

    /// Enter only skips, so that nobody starts the next game without having seen this one's end.
    fn on_key(&mut self, meaning: Meaning, context: &mut Context) -> bool {
        self.skip(context) && meaning == Meaning::Confirm
    }

    fn tick(&mut self, context: &mut Context, is_on_top: bool) {
        self.age += 1;
        if let Some((effect, semitones)) = self.build_up(context).sound().filter(|_| is_on_top) {
            context.ask(Request::Sound(effect, semitones));
        }
    }

    fn next_change(&self, context: &Context, _: bool) -> Option<u64> {
        self.build_up(context).is_moving().then_some(1)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        let game = &self.game;
        match action {
            Action::Watch => Transition::push(ReplayScreen::new(game.recording.clone(), context)),
            Action::Review => {
                let recording = &game.recording;
                Transition::push(ReviewScreen::new(
                    recording.rounds().cloned().collect(),
                    recording.earlier.len(),
                    context,
                ))
            }
            Action::Share => share_game(&game.recording, context),
            Action::Retry => game.retry(context),
            Action::NewGame => game.another(None, context),
            Action::NextStage => game.next_stage(context),
            Action::Rewind => Transition::Return(self.rewind.clone()),
            Action::Onward(stop) => Transition::home_then(WorldMap::onward_from(stop)),
            Action::Map(stop) => Transition::home_then(WorldMap::at(stop)),
            Action::Levels => Transition::home_then(Levels::default()),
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
    let lost = verdict(round.ending().unwrap_or(Ending::OutOfTime));
    match (round.ending(), prize) {
        (Some(Ending::Won), _) if recording.has_next_stage() => (text!("stage-cleared"), text!("stage-reward")),
        (Some(Ending::Won), _) if recording.help_used().demonstrated => (cleared, text!("demonstrated-no-record")),
        (Some(Ending::Won), _) if context.player.records.is_spoiled(recording) => (cleared, text!("board-was-shown")),
        (Some(Ending::Won), Prize::Day(_)) => {
            (cleared, text!("streak", days = context.player.records.streak(context.wall_clock.date())))
        }
        (Some(Ending::Won), Prize::PastDay(_)) => (cleared, text!("past-day-won")),
        (Some(Ending::Won), &Prize::ScoreToBeat(score)) => match score.checked_sub(recording.score()) {
            None => (cleared, text!("score-beaten", score, count = recording.score() - score)),
            Some(short) => (cleared, text!("score-not-beaten", score, count = short + 1)),
        },
        (Some(Ending::Won), _) => (cleared, text!("cleared-in", time = clock(recording.seconds()))),
        (Some(Ending::NoShuffle), _) => (lost, text!("no-shuffle-explained")),
        (Some(Ending::Exploded), _) if round.can_undo() => (lost, text!("exploded-explained")),
        _ if recording.setup.mode.stages() > 1 => (lost, reached),
        _ if may_pass(recording, context).is_some() => (lost, text!("may-pass", count = TRIES_TO_PASS)),
        _ => (lost, text!("pairs-to-go", count = round.board().pairs_left())),
    }
}

/// The level's stop, if it has not been cleared but has been tried often enough to be left for later.
fn may_pass(recording: &Recording, context: &Context) -> Option<Stop> {
    let journey = context.player.journey();
    recording.setup.stop().filter(|&stop| !stop.is_bonus() && !journey.is_cleared(stop) && journey.is_behind(stop))
}

/// The two ways on from here. Enter takes the second.
fn ways_on(game: &PlayedGame, context: &Context) -> [(Message, Action); 2] {
    let (recording, retry) = (&game.recording, (game.retry_label(), Action::Retry));
    let is_won = recording.is_won() && !context.player.records.is_spoiled(recording);
    let other = match (recording.setup.stop(), &recording.setup.prize) {
        _ if recording.round.can_undo() => (text!("rewind"), Action::Rewind),
        (Some(stop), _) if is_won && !stop.is_bonus() => (text!("next-level"), Action::Onward(stop)),
        (Some(stop), _) if is_won => (text!("map"), Action::Map(stop)),
        (Some(stop), _) if may_pass(recording, context).is_some() => {
            return [(text!("pass"), Action::Onward(stop)), retry];
        }
        (None, Prize::Stars { .. }) if is_won => (text!("own-levels"), Action::Levels),
        _ if game.has_another() => (text!("new-game"), Action::NewGame),
        _ if recording.is_won() => (text!("records"), Action::Records),
        _ => return [(text!("records"), Action::Records), retry],
    };
    [retry, other]
}

fn buttons(page: &mut Page, mut area: Rect, game: &PlayedGame, context: &Context) {
    let onward = if page.is_narrow() { area.cut_bottom(26) } else { area.cut_right(area.w * 3 / 8) };
    let _gap = if page.is_narrow() { area.cut_bottom(GAP) } else { area.cut_right(GAP) };
    let ways_on = ways_on(game, context);
    let map = game.recording.setup.stop().filter(|&stop| ways_on[1].1 != Action::Map(stop));
    let labels = [map.map_or(text!("main-menu"), |_| text!("map")), text!("watch"), text!("review"), text!("share")];
    let (areas, onward): (_, Vec<Rect>) = (row_for(page, area, labels.iter()), onward.grid(2, 1, GAP).collect());
    page.button(
        areas[0],
        labels[0].clone(),
        map.map_or(AnyAction::new(Back), |stop| AnyAction::new(Action::Map(stop))),
    );
    page.button(areas[1], text!("watch"), Action::Watch).shortcut(Meaning::Watch);
    page.button(areas[2], text!("review"), Action::Review).shortcut(Meaning::Review);
    share_button(page, areas[3], Action::Share);
    if game.recording.has_next_stage() {
        page.button(onward[0].union(onward[1]), text!("next-stage"), Action::NextStage)
            .shortcut(Meaning::NewGame)
            .primary();
        return;
    }
    for (index, (label, action)) in ways_on.into_iter().enumerate() {
        let button = page.button(onward[index], label, action.clone());
        match action {
            Action::Retry => drop(button.shortcut(Meaning::Retry)),
            Action::Rewind => drop(button.shortcut(Meaning::Undo)),
            Action::Records => {}
            _ => drop(button.shortcut(Meaning::NewGame)),
        }
        if index == 1 {
            button.primary();
        }
    }
}
