//! Saves and replays as files: the dealt board and the commands, each with its tick and the outcome of any search.
//!
//! Reading one plays it again through the rules, so a better dealer or solver breaks no stored game.

use super::versioned::{self, Unreadable};
use super::{MAX_HELP, MAX_TIME_LIMIT, MIB};
use crate::game::{
    Boards, Command, Ending, Goal, Help, Limits, Mode, Prize, Recipe, Recording, Round, Save, Setup, TICKS_PER_SECOND,
};
use crate::i18n::{FileText, text};
use crate::rules::{Board, MAX_KIND, Pair, digest};
use crate::solve::{Grade, check_pairing};
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

pub const RECORDING_LIMIT: u64 = 16 * MIB;
/// A year of play on one board.
const MOST_TICKS: u32 = 365 * 86_400 * TICKS_PER_SECOND;

#[derive(Serialize, Deserialize)]
struct Stored {
    /// The first release wrote neither of these.
    id: Option<u32>,
    abandoned: Option<bool>,
    mode: String,
    level: Option<String>,
    goal_time: Option<u32>,
    /// Format 1 has only the goal of using no help.
    goal: Option<String>,
    date: Option<NaiveDate>,
    /// Whether the date had passed when the game was begun.
    late: Option<bool>,
    grade: Option<String>,
    score_to_beat: Option<u32>,
    name: Option<FileText>,
    /// As text, because TOML's integers stop at 63 bits.
    seed: String,
    follows_config: bool,
    kinds: u8,
    time_limit: u32,
    solution: Option<String>,
    shape: StoredBoard,
    round: Vec<StoredRound>,
}

#[derive(Serialize, Deserialize)]
struct StoredBoard {
    slide: String,
    around_edge: bool,
    grid: String,
}

#[derive(Serialize, Deserialize)]
struct StoredRound {
    time_limit: u32,
    hints: Option<u32>,
    shuffles: Option<u32>,
    lives: Option<u32>,
    firecrackers: Option<u32>,
    ticks: u32,
    commands: String,
    board: StoredBoard,
}

impl StoredBoard {
    fn of(board: &Board) -> StoredBoard {
        StoredBoard { slide: board.slide.name().into(), around_edge: board.around_edge, grid: board.to_grid() }
    }

    fn read(&self) -> Result<Board, Unreadable> {
        Ok(Board::from_parts(&self.grid, &self.slide, self.around_edge).ok_or(text!("damage-board"))?)
    }
}

fn write_command(command: &Command) -> String {
    match command {
        Command::Match(pair) => format!("match {pair}"),
        Command::Blast(pair) => format!("blast {pair}"),
        Command::Miss => "miss".into(),
        Command::Clue => "clue".into(),
        Command::Grant(Help::Firecracker) => "grant firecracker".into(),
        Command::Hint(pair) => format!("hint {pair}"),
        Command::Shuffle(board) => format!("shuffle {}", board.to_grid().trim_end().replace('\n', " / ")),
        Command::Concede => "concede".into(),
        Command::Undo => "undo".into(),
        Command::Redo => "redo".into(),
        Command::Demonstrate => "demonstrate".into(),
        Command::Grant(Help::Hint) => "grant hint".into(),
        Command::Grant(Help::Shuffle) => "grant shuffle".into(),
    }
}

fn read_pair(text: &str) -> Option<Pair> {
    let numbers: Vec<i32> = text.split_whitespace().map(|number| number.parse().ok()).collect::<Option<_>>()?;
    numbers.try_into().ok().map(Pair::from_numbers)
}

fn read_command(text: &str, present: &Board) -> Option<Command> {
    Some(match text.split_once(' ').unwrap_or((text, "")) {
        ("match", pair) => Command::Match(read_pair(pair)?),
        ("blast", pair) => Command::Blast(read_pair(pair)?),
        ("miss", "") => Command::Miss,
        ("clue", "") => Command::Clue,
        ("grant", "firecracker") => Command::Grant(Help::Firecracker),
        ("hint", pair) => Command::Hint(read_pair(pair)?),
        ("shuffle", grid) => {
            Command::Shuffle(Board::from_parts(&grid.replace('/', "\n"), present.slide.name(), present.around_edge)?)
        }
        ("concede", "") => Command::Concede,
        ("undo", "") => Command::Undo,
        ("redo", "") => Command::Redo,
        ("demonstrate", "") => Command::Demonstrate,
        ("grant", "hint") => Command::Grant(Help::Hint),
        ("grant", "shuffle") => Command::Grant(Help::Shuffle),
        _ => return None,
    })
}

impl StoredRound {
    fn of(round: &Round) -> StoredRound {
        let Limits { time_limit, hints, shuffles, lives, firecrackers, .. } = round.limits();
        let commands =
            round.log().iter().map(|(tick, command)| format!("{tick} {}\n", write_command(command))).collect();
        StoredRound {
            time_limit,
            hints,
            shuffles,
            lives,
            firecrackers,
            ticks: round.ticks(),
            commands,
            board: StoredBoard::of(round.dealt()),
        }
    }

    fn rerun(&self, mode: &Mode) -> Result<Round, Unreadable> {
        let StoredRound { time_limit, hints, shuffles, lives, firecrackers, ticks, .. } = *self;
        let board = self.board.read()?;
        if time_limit > MAX_TIME_LIMIT
            || ticks > MOST_TICKS
            || hints.max(shuffles).max(lives).max(firecrackers) > Some(MAX_HELP)
            || lives == Some(0)
        {
            return Err(text!("damage-limits").into());
        }
        if !board.is_dealt() || check_pairing(&board).is_err() {
            return Err(text!("damage-not-a-deal").into());
        }
        let mut round =
            Round::new(board, Limits { time_limit, hints, shuffles, lives, firecrackers, ..mode.limits(Limits::NONE) });
        for (number, line) in (1u32..).zip(self.commands.lines()) {
            let refusal = || text!("damage-command", number);
            let (tick, command) = line.split_once(' ').ok_or_else(refusal)?;
            let tick = tick.parse().ok().filter(|tick| (round.ticks()..=ticks).contains(tick)).ok_or_else(refusal)?;
            round.run_clock_to(tick);
            round.apply(read_command(command, round.board()).ok_or_else(refusal)?).map_err(|_| refusal())?;
        }
        round.run_clock_to(ticks);
        Ok(round)
    }
}

impl Save {
    pub fn to_toml(&self) -> String {
        let Setup { mode, prize, name, recipe, seed, follows_config } = self.recording.setup.clone();
        let (level, goal_time, goal) = match &prize {
            Prize::Stars { level, goal_time, goal } => (Some(level.clone()), Some(*goal_time), *goal),
            _ => (None, None, Goal::NoHelp),
        };
        let is_new = |round: &Round| round.limits().firecrackers.is_some() || round.dealt().has_specials();
        let late = matches!(prize, Prize::PastDay(_)).then_some(true);
        let grade = if let Prize::Puzzle(grade) = prize { Some(grade.name().into()) } else { None };
        let needs_format_2 =
            goal != Goal::NoHelp || late.is_some() || grade.is_some() || self.recording.rounds().any(is_new);
        versioned::write_as(
            if needs_format_2 { 2 } else { 1 },
            &Stored {
                goal: (goal != Goal::NoHelp).then(|| goal.name()),
                id: Some(self.recording.id),
                abandoned: self.recording.is_abandoned.then_some(true),
                mode: mode.name.into(),
                level,
                goal_time,
                date: self.recording.setup.date(),
                late,
                grade,
                score_to_beat: if let Prize::ScoreToBeat(score) = prize { Some(score) } else { None },
                name,
                seed: seed.to_string(),
                follows_config,
                kinds: recipe.kinds,
                time_limit: recipe.time_limit,
                solution: self
                    .solution
                    .as_ref()
                    .map(|pairs| pairs.iter().map(Pair::to_string).collect::<Vec<_>>().join(", ")),
                shape: StoredBoard::of(&recipe.shape),
                round: self.recording.rounds().map(StoredRound::of).collect(),
            },
        )
    }

    pub fn from_toml(bytes: &[u8]) -> Result<Save, Unreadable> {
        let stored: Stored = versioned::read(bytes)?;
        let mode = Mode::named(&stored.mode).ok_or(text!("damage-mode"))?;
        let goal = stored.goal.map_or(Some(Goal::NoHelp), |name| Goal::from_name(&name)).ok_or(text!("damage-mode"))?;
        let prize = match (mode.boards, stored.level.zip(stored.goal_time), stored.date) {
            (Boards::Presets | Boards::Stages { .. }, ..) => {
                stored.score_to_beat.map_or(Prize::None, Prize::ScoreToBeat)
            }
            (Boards::Levels, Some((level, goal_time)), _) => Prize::Stars { level, goal_time, goal },
            (Boards::Daily, _, Some(date)) if stored.late == Some(true) => Prize::PastDay(date),
            (Boards::Daily, _, Some(date)) => Prize::Day(date),
            (Boards::Puzzles, ..) => {
                Prize::Puzzle(stored.grade.as_deref().and_then(Grade::named).ok_or(text!("damage-mode"))?)
            }
            _ => return Err(text!("damage-mode").into()),
        };
        if stored.round.len() > mode.stages() {
            return Err(text!("damage-too-many-rounds").into());
        }
        let mut earlier: Vec<Round> = stored.round.iter().map(|round| round.rerun(mode)).collect::<Result<_, _>>()?;
        let round = earlier.pop().ok_or(text!("damage-no-round"))?;
        if earlier.iter().any(|stage| stage.ending() != Some(Ending::Won)) {
            return Err(text!("damage-stage").into());
        }
        let (kinds, time_limit) = (stored.kinds.clamp(1, MAX_KIND), stored.time_limit.min(MAX_TIME_LIMIT));
        let recipe = Recipe { shape: stored.shape.read()?, kinds, time_limit };
        let seed = stored.seed.parse().map_err(|_| text!("damage-seed"))?;
        let solution: Option<Vec<Pair>> = stored.solution.and_then(|text| text.split(',').map(read_pair).collect());
        let solution = solution.filter(|solution| round.board().is_cleared_by(solution));
        let setup = Setup { mode, prize, name: stored.name, recipe, seed, follows_config: stored.follows_config };
        // Any two readers of a file with no id must still agree on one.
        let (id, is_abandoned) =
            (stored.id.unwrap_or_else(|| digest(bytes.iter().copied())), stored.abandoned == Some(true));
        Ok(Save { recording: Recording { id, setup, earlier, round, is_abandoned }, solution })
    }
}
