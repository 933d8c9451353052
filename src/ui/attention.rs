//! Whether anyone is there. Menus move gently while someone is, and use no processor otherwise.

use super::input::Input;
use crate::game::TICKS_PER_SECOND;

const PATIENCE_TICKS: u64 = 55 * TICKS_PER_SECOND as u64;
/// Clouds and the mascot move in steps this far apart, so that a menu is drawn only a few times a second.
const BEAT_TICKS: u64 = 10;

#[derive(Default)]
pub struct Attention {
    is_unfocused: bool,
    ticks_alone: u64,
    /// The ticks for which someone has been there.
    ticks_watched: u64,
}

impl Attention {
    pub fn input(&mut self, input: Input) {
        match input {
            Input::FocusLost => self.is_unfocused = true,
            Input::FocusGained | Input::Press { .. } | Input::Key { .. } => self.is_unfocused = false,
            _ => {}
        }
        self.ticks_alone = 0;
    }

    pub fn tick(&mut self) {
        self.ticks_watched += u64::from(self.is_watched());
        self.ticks_alone += 1;
    }

    pub fn is_watched(&self) -> bool {
        !self.is_unfocused && self.ticks_alone < PATIENCE_TICKS
    }

    /// How many steps the gentle motions have taken.
    pub fn beat(&self) -> u64 {
        self.ticks_watched / BEAT_TICKS
    }

    pub fn ticks_to_next_beat(&self) -> Option<u64> {
        self.is_watched().then(|| BEAT_TICKS - self.ticks_watched % BEAT_TICKS)
    }
}
