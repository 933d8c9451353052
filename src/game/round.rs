//! One board from its deal to its end. `Round::apply` is the only way to change it, whoever is playing.
//!
//! Commands carry the outcome of any search, so the same commands at the same ticks always give the same game.

use super::happening::happenings;
use super::history::{History, Step};
use super::{Command, Ending, Event, Help, HelpUsed, Limits, Refusal, Score, TICKS_PER_SECOND};
use crate::rules::{Board, CLOCK_SECONDS, Mismatch, Pair, Special};

pub const WARNING_SECONDS: u32 = 10;
/// A combo earns a firecracker each time it grows by this many.
pub const COMBO_PER_FIRECRACKER: u32 = 8;
pub const MOST_FIRECRACKERS: u32 = 3;

/// One board being played: its position, clock, score and history.
#[derive(Clone, Debug)]
pub struct Round {
    dealt: Board,
    limits: Limits,
    history: History,
    tick: u32,
    /// Ticks that matches have put back on the clock.
    refilled: u32,
    /// The most clocks ever gone at once. Undoing one keeps its time, and matching it again adds no more.
    clocks: u32,
    lives_lost: u32,
    score: Score,
    help: HelpUsed,
    /// By the kind of help.
    granted: [u32; 3],
    ending: Option<Ending>,
    log: Vec<(u32, Command)>,
}

impl Round {
    pub fn new(dealt: Board, limits: Limits) -> Round {
        let history = History::new(dealt.clone());
        let (score, help) = Default::default();
        Round {
            dealt,
            limits,
            history,
            tick: 0,
            refilled: 0,
            lives_lost: 0,
            score,
            help,
            granted: [0; 3],
            clocks: 0,
            ending: None,
            log: Vec::new(),
        }
    }

    pub fn dealt(&self) -> &Board {
        &self.dealt
    }

    /// The limits that the round started with.
    pub fn limits(&self) -> Limits {
        self.limits
    }

    pub fn board(&self) -> &Board {
        self.history.board()
    }

    /// How many matches and shuffles lie behind the present board.
    pub fn depth(&self) -> usize {
        self.history.depth()
    }

    pub fn board_at(&self, depth: usize) -> Board {
        self.history.board_at(depth)
    }

    pub fn ticks(&self) -> u32 {
        self.tick
    }

    pub fn score(&self) -> &Score {
        &self.score
    }

    pub fn help_used(&self) -> HelpUsed {
        self.help
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// Every accepted command, with its tick.
    pub fn log(&self) -> &[(u32, Command)] {
        &self.log
    }

    /// The limit with what clock tiles have added, in seconds. It is 0 if there is none.
    pub fn time_allowed(&self) -> u32 {
        if self.limits.time_limit == 0 { 0 } else { self.limits.time_limit + self.clocks * CLOCK_SECONDS }
    }

    pub fn ticks_left(&self) -> Option<u32> {
        let allowed = self.time_allowed() * TICKS_PER_SECOND;
        (self.limits.time_limit > 0).then(|| (allowed + self.refilled).saturating_sub(self.tick))
    }

    /// Rounded up, so that the clock reads 0 only at the end.
    pub fn seconds_left(&self) -> Option<u32> {
        self.ticks_left().map(|ticks| ticks.div_ceil(TICKS_PER_SECOND))
    }

    pub fn hints_left(&self) -> Option<u32> {
        self.limits
            .hints
            .map(|allowed| allowed.saturating_add(self.granted[Help::Hint as usize]).saturating_sub(self.help.hints))
    }

    pub fn shuffles_left(&self) -> Option<u32> {
        self.limits.shuffles.map(|allowed| {
            allowed.saturating_add(self.granted[Help::Shuffle as usize]).saturating_sub(self.help.shuffles)
        })
    }

    pub fn firecrackers_left(&self) -> u32 {
        let spent = self.history.done().filter(|step| matches!(step, Step::Match { by_firecracker: true, .. }));
        (self.limits.firecrackers.unwrap_or(0) + self.granted[Help::Firecracker as usize])
            .saturating_sub(spent.count() as u32)
    }

    pub fn lives_left(&self) -> Option<u32> {
        self.limits.lives.map(|lives| lives.saturating_sub(self.lives_lost))
    }

    pub fn can_undo(&self) -> bool {
        self.ending.is_none_or(|ending| ending == Ending::Exploded)
            && self.limits.allows_undo
            && self.history.done().any(|step| step != Step::Shuffle { forced: true })
    }

    pub fn can_redo(&self) -> bool {
        self.ending.is_none() && self.history.next().is_some()
    }

    /// Advances the clock by one tick.
    pub fn tick(&mut self) -> Option<Event> {
        if self.ending.is_some() {
            return None;
        }
        self.tick = self.tick.saturating_add(1);
        match self.ticks_left()? {
            0 => Some(self.end(Ending::OutOfTime)),
            left if left % TICKS_PER_SECOND == 0 && left / TICKS_PER_SECOND <= WARNING_SECONDS => {
                Some(Event::TimeWarning)
            }
            _ => None,
        }
    }

    /// Skips ahead, as far as the round lasts, without the warnings.
    pub fn run_clock_to(&mut self, tick: u32) {
        let ticks = tick.saturating_sub(self.tick).min(self.ticks_left().unwrap_or(u32::MAX));
        if ticks > 0 && self.ending.is_none() {
            self.tick += ticks - 1;
            self.tick();
        }
    }

    pub fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let events = match &command {
            Command::Undo => vec![self.undo()?],
            _ if self.ending.is_some() => return Err(Refusal::Unavailable),
            Command::Match(pair) => self.play(*pair, false)?,
            Command::Blast(pair) => self.play(*pair, true)?,
            Command::Miss => {
                self.help.misses += 1;
                Vec::new()
            }
            Command::Hint(pair) => vec![self.hint(*pair)?],
            Command::Clue => {
                self.help.hints += 1;
                Vec::new()
            }
            Command::Shuffle(board) => vec![self.shuffle(board.clone())?],
            Command::Concede => vec![self.end(Ending::NoShuffle)],
            Command::Redo => vec![self.redo()?],
            Command::Grant(help) => {
                self.granted[*help as usize] += 1;
                Vec::new()
            }
            Command::Demonstrate => {
                self.help.demonstrated = true;
                Vec::new()
            }
        };
        self.log.push((self.tick, command));
        Ok(events)
    }

    fn end(&mut self, ending: Ending) -> Event {
        self.ending = Some(ending);
        Event::Ended(ending)
    }

    fn play(&mut self, pair: Pair, by_firecracker: bool) -> Result<Vec<Event>, Refusal> {
        let mut board = self.board().clone();
        let [Some(first), Some(second)] = pair.cells().map(|cell| board.tile(cell)) else {
            return Err(Refusal::Mismatch(Mismatch::NotTwoTiles));
        };
        let path = match by_firecracker {
            false => Some(board.judge(pair).map_err(Refusal::Mismatch)?),
            true if self.firecrackers_left() == 0 => return Err(Refusal::Unavailable),
            true if first.kind != second.kind || pair.0 == pair.1 => {
                return Err(Refusal::Mismatch(Mismatch::Different));
            }
            true => None,
        };
        board.take(pair);
        let (tiles, disturbed) = ([first, second], happenings(self.board(), pair, &board));
        self.refilled = (self.refilled + self.limits.refill_seconds * TICKS_PER_SECOND).min(self.tick);
        let before = self.score.total();
        let bonus = self.score.add_match(self.tick);
        let clocks = tiles.iter().filter(|tile| tile.special == Some(Special::Clock)).count() as u32;
        self.history.push(Step::Match { bonus, clocks, by_firecracker }, board);
        if clocks > 0 {
            self.clocks = self.clocks.max(self.history.done().map(Step::clocks).sum());
        }
        let (points, combo) = (self.score.total() - before, self.score.combo(self.tick));
        let mut events = vec![match path {
            Some(path) => Event::Matched { pair, path, tiles, points, combo },
            None => Event::Blasted { pair, tiles },
        }];
        events.extend((!disturbed.is_empty()).then_some(Event::Disturbed(disturbed)));
        if self.earns_a_firecracker(combo) {
            self.granted[Help::Firecracker as usize] += 1;
            events.push(Event::FirecrackerEarned);
        }
        if self.board().is_cleared() {
            self.score.add_time_left(self.seconds_left().unwrap_or(0));
            events.push(self.end(Ending::Won));
        } else if self.board().has_exploded() {
            events.push(self.end(Ending::Exploded));
        }
        Ok(events)
    }

    fn earns_a_firecracker(&self, combo: u32) -> bool {
        self.limits.firecrackers.is_some()
            && combo > 0
            && combo.is_multiple_of(COMBO_PER_FIRECRACKER)
            && self.firecrackers_left() < MOST_FIRECRACKERS
    }

    fn hint(&mut self, pair: Pair) -> Result<Event, Refusal> {
        if self.hints_left() == Some(0) {
            return Err(Refusal::Unavailable);
        }
        let path = self.board().judge(pair).map_err(Refusal::Mismatch)?;
        self.help.hints += 1;
        Ok(Event::Hinted { pair, path })
    }

    fn shuffle(&mut self, mut shuffled: Board) -> Result<Event, Refusal> {
        let board = self.history.board();
        let forced = board.is_stuck();
        if !forced && self.shuffles_left() == Some(0) {
            return Err(Refusal::Unavailable);
        }
        if !shuffled.is_shuffle_of(board) {
            return Err(Refusal::NotAShuffle);
        }
        shuffled.inherit_ids(board);
        self.lives_lost += u32::from(forced);
        if self.lives_left() == Some(0) {
            return Ok(self.end(Ending::NoLives));
        }
        self.help.shuffles += u32::from(!forced);
        self.history.push(Step::Shuffle { forced }, shuffled);
        Ok(Event::Shuffled { forced })
    }

    /// A forced shuffle goes together with the step before it: stopping between them would only force another.
    fn undo(&mut self) -> Result<Event, Refusal> {
        if !self.can_undo() {
            return Err(Refusal::Unavailable);
        }
        let mut step = self.history.back();
        while step == Some(Step::Shuffle { forced: true }) {
            step = self.history.back();
        }
        if let Some(Step::Match { bonus, .. }) = step {
            self.score.take_back_match(bonus);
        }
        if self.ending.take().is_some() {
            self.history.forget_undone();
        }
        self.help.undos += 1;
        Ok(Event::UndoneOrRedone)
    }

    fn redo(&mut self) -> Result<Event, Refusal> {
        if let Step::Match { bonus, .. } = self.history.forward().ok_or(Refusal::Unavailable)? {
            self.score.restore_match(bonus);
        }
        while self.history.next() == Some(Step::Shuffle { forced: true }) {
            self.history.forward();
        }
        Ok(Event::UndoneOrRedone)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn round(limits: Limits) -> Round {
        Round::new(Board::from_grid("1 1 2 2 3 3").unwrap(), limits)
    }

    fn nth_pair(number: i32) -> Pair {
        Pair::from_numbers([1, 2 * number - 1, 1, 2 * number])
    }

    #[test]
    fn granted_help_is_in_the_log_and_so_replays() {
        let mut played = round(Limits { hints: Some(0), ..Limits::NONE });
        assert_eq!(played.apply(Command::Hint(nth_pair(1))), Err(Refusal::Unavailable));
        played.apply(Command::Grant(Help::Hint)).unwrap();
        played.apply(Command::Hint(nth_pair(1))).unwrap();
        let mut replayed = round(played.limits());
        assert!(played.log().iter().all(|(_, command)| replayed.apply(command.clone()).is_ok()));
        assert_eq!((replayed.hints_left(), replayed.help_used().hints), (Some(0), 1));
    }

    #[test]
    fn matches_refill_the_clock_but_never_past_its_limit() {
        let mut round = round(Limits { time_limit: 60, refill_seconds: 3, ..Limits::NONE });
        for (tick, number, seconds) in [(60, 1, 60), (660, 2, 53)] {
            round.run_clock_to(tick);
            round.apply(Command::Match(nth_pair(number))).unwrap();
            assert_eq!(round.seconds_left(), Some(seconds));
        }
    }

    #[test]
    fn undo_follows_its_own_field_and_not_the_lives() {
        for (allows_undo, lives) in [(true, Some(4)), (false, None)] {
            let mut round = round(Limits { allows_undo, lives, ..Limits::NONE });
            round.apply(Command::Match(nth_pair(1))).unwrap();
            assert_eq!(round.apply(Command::Undo).is_ok(), allows_undo);
        }
    }
}
