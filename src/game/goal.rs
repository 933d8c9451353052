//! What earns a level's third star.

use super::Round;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Goal {
    /// No hint and no shuffle that was asked for.
    #[default]
    NoHelp,
    /// A combo of at least this many.
    Combo(u32),
    /// No refused pair.
    NoMiss,
    NoUndo,
}

/// How a goal stands while its level is being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GoalState {
    /// It is met if the board is cleared now.
    Holding,
    NotYet,
    Missed,
}

impl Goal {
    pub const LONGEST_COMBO: u32 = 99;

    /// As a file writes it.
    pub fn name(self) -> String {
        match self {
            Goal::NoHelp => "no-help".into(),
            Goal::Combo(length) => format!("combo-{length}"),
            Goal::NoMiss => "no-miss".into(),
            Goal::NoUndo => "no-undo".into(),
        }
    }

    pub fn from_name(name: &str) -> Option<Goal> {
        let combos = (2..=Goal::LONGEST_COMBO).map(Goal::Combo);
        [Goal::NoHelp, Goal::NoMiss, Goal::NoUndo].into_iter().chain(combos).find(|goal| goal.name() == name)
    }

    /// How often the player has done what the goal forbids, or for a combo how many matches it still lacks.
    pub fn shortfall(self, round: &Round) -> u32 {
        let help = round.help_used();
        match self {
            Goal::NoHelp => help.hints + help.shuffles,
            Goal::Combo(length) => length.saturating_sub(round.score().best_combo),
            Goal::NoMiss => help.misses,
            Goal::NoUndo => help.undos,
        }
    }

    pub fn state(self, round: &Round) -> GoalState {
        match self {
            _ if self.shortfall(round) == 0 => GoalState::Holding,
            Goal::Combo(_) => GoalState::NotYet,
            _ => GoalState::Missed,
        }
    }
}
