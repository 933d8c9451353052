//! A round with a player at it: the selection, the help that is on its way, and the view.

mod help;
mod picking;

use super::board::{Highlights, Layout, Pictures, View};
use super::paint::{DrawCommand, Look};
use super::{Context, Request};
use crate::assets::Effect;
use crate::game::{
    Command, Ending, Event, Help, Recording, Refusal, Round, Save, Setup, SolutionCache, TICKS_PER_SECOND,
};
use crate::rules::{Board, Cell, Path};
use crate::session::JobHandle;

/// The match sound climbs this pentatonic scale with the combo, in semitones.
const COMBO_PITCHES: [u8; 6] = [0, 2, 4, 7, 9, 12];

pub struct Table {
    recording: Recording,
    /// A replay brings its own shuffles and hints.
    is_watched: bool,
    race: Option<Racing>,
    solutions: SolutionCache,
    view: View,
    pictures: Pictures,
    selected: Option<Cell>,
    cursor: Option<Cell>,
    lit_kind: Option<u8>,
    hint: Option<Path>,
    wants_hint: bool,
    /// The depth that the solver is looking at.
    examining: Option<(usize, JobHandle)>,
    /// With the tick before which it is not shown.
    shuffling: Option<(u64, JobHandle)>,
    /// While the computer plays, the tick of its next click.
    demonstration: Option<u64>,
    dead_end_dismissed: bool,
    ended_at: Option<u64>,
}

struct Racing {
    salt: u32,
    /// Commands that the host has not been told of, each with the board that it left.
    moves: Vec<(Command, Board)>,
}

impl Table {
    pub fn for_racing(save: Save, salt: u32, context: &mut Context) -> Table {
        let race = Some(Racing { salt, moves: Vec::new() });
        let mut table = Table { is_watched: false, race, ..Table::for_watching(save, context) };
        table.change_skin(context);
        table.think_ahead(context);
        table
    }

    pub fn take_moves(&mut self) -> Vec<(Command, Board)> {
        self.race.as_mut().map(|race| std::mem::take(&mut race.moves)).unwrap_or_default()
    }

    pub fn grant(&mut self, help: Help) {
        let _ = self.recording.round.apply(Command::Grant(help));
    }

    pub fn new(save: Save, context: &mut Context) -> Table {
        let mut table = Table { is_watched: false, ..Table::for_watching(save, context) };
        table.think_ahead(context);
        table
    }

    pub fn for_watching(Save { recording, solution }: Save, context: &Context) -> Table {
        let round = &recording.round;
        Table {
            is_watched: true,
            race: None,
            solutions: SolutionCache::new(round, solution),
            view: View::new(round.board(), context),
            pictures: Pictures::choose(round.dealt(), &context.skin),
            ended_at: round.ending().map(|_| context.now),
            recording,
            selected: None,
            cursor: None,
            lit_kind: None,
            hint: None,
            wants_hint: false,
            examining: None,
            shuffling: None,
            demonstration: None,
            dead_end_dismissed: false,
        }
    }

    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    pub fn setup(&self) -> &Setup {
        &self.recording.setup
    }

    pub fn to_save(&self) -> Save {
        Save { recording: self.recording.clone(), solution: self.solutions.solution_at(self.round().depth()) }
    }

    pub fn round(&self) -> &Round {
        &self.recording.round
    }

    pub fn board(&self) -> &Board {
        self.recording.round.board()
    }

    pub fn solutions(&self) -> &SolutionCache {
        &self.solutions
    }

    pub fn selected(&self) -> Option<Cell> {
        self.selected
    }

    pub fn ended_at(&self) -> Option<u64> {
        self.ended_at
    }

    pub fn is_over(&self) -> bool {
        self.recording.round.ending().is_some()
    }

    pub fn change_skin(&mut self, context: &Context) {
        // After a rejoin, a race's round starts from the middle of the deal.
        let dealt = if self.race.is_some() { &self.setup().recipe.shape } else { self.round().dealt() };
        self.pictures = Pictures::choose(dealt, &context.skin);
    }

    /// One tick of unpaused play. The clock rests while the computer plays, so that it can take its time.
    pub fn tick(&mut self, context: &mut Context) {
        if self.demonstration.is_none()
            && let Some(event) = self.recording.round.tick()
        {
            self.announce(&event, context);
        }
    }

    /// Ticks until something changes by itself, unless nothing will.
    pub fn next_change(&self, now: u64) -> Option<u64> {
        let in_combo = self.recording.round.score().combo(self.recording.round.ticks()) > 1;
        if self.view.is_busy(now)
            || self.demonstration.is_some()
            || self.shuffling.is_some()
            || (in_combo && !self.is_over())
        {
            return Some(1);
        }
        (!self.is_over()).then(|| (TICKS_PER_SECOND - self.recording.round.ticks() % TICKS_PER_SECOND).into())
    }

    pub fn is_animating(&self, now: u64) -> bool {
        self.view.is_busy(now)
    }

    /// Every change to the round passes through here.
    pub fn command(&mut self, command: Command, context: &mut Context) -> Result<(), Refusal> {
        let events = self.recording.round.apply(command.clone())?;
        if let Some(race) = &mut self.race {
            race.moves.push((command, self.recording.round.board().clone()));
        }
        for event in events {
            self.announce(&event, context);
        }
        Ok(())
    }

    fn announce(&mut self, event: &Event, context: &mut Context) {
        self.solutions.follow(event, &self.recording.round);
        self.view.show(event, self.recording.round.board(), context);
        match event {
            Event::Matched { pair, path, combo, .. } => {
                let pitch = COMBO_PITCHES[(combo.saturating_sub(1) as usize).min(COMBO_PITCHES.len() - 1)];
                context.requests.push(Request::Sound(Effect::Match, pitch));
                context.log(format!("match {pair} {}", path.turns()));
                self.board_changed(context);
            }
            Event::Hinted { pair, path } => {
                context.sound(Effect::Hint);
                context.log(format!("hint {pair}"));
                self.hint = Some(path.clone());
            }
            Event::Shuffled { .. } => {
                context.sound(Effect::Shuffle);
                context.log("shuffle".into());
                self.shuffling = None;
                self.board_changed(context);
            }
            Event::UndoneOrRedone => {
                self.shuffling = None;
                self.board_changed(context);
            }
            Event::TimeWarning => context.sound(Effect::Warning),
            Event::Ended(ending) => {
                let (word, effect) = if *ending == Ending::Won { ("won", Effect::Win) } else { ("lost", Effect::Lose) };
                context.sound(effect);
                context.log(format!("{word} {}", self.recording.round.score().total()));
                self.ended_at = Some(context.now);
                (self.selected, self.hint, self.lit_kind, self.wants_hint) = (None, None, None, false);
                (self.demonstration, self.shuffling, self.examining) = (None, None, None);
            }
        }
    }

    fn board_changed(&mut self, context: &mut Context) {
        (self.selected, self.hint, self.examining) = (None, None, None);
        context.clear_toast();
        self.think_ahead(context);
    }

    pub fn marks(
        &self,
        layout: &Layout,
        hovered: Option<Cell>,
        cover: Option<Look>,
        context: &Context,
    ) -> Vec<DrawCommand> {
        let highlights = Highlights {
            selected: self.selected,
            hovered: hovered.filter(|_| !self.is_over()),
            cursor: self.cursor.filter(|_| !self.is_over()),
            hint: self.hint.as_ref(),
            lit_kind: self.lit_kind,
            cover,
        };
        self.view.marks(self.board(), layout, &self.pictures, &highlights, context)
    }
}
