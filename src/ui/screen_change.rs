//! The motion from one screen to the next. It is only drawn: the new screen takes input from its first tick.

use super::motion::ease_out;
use super::paint::{Changeover, Widget};
use super::stack::Stack;
use crate::gfx::Rect;

/// 150 ms.
const TICKS: u64 = 9;

/// What is known of the screen on top, as far as it decides the motion.
#[derive(Clone, Copy, Default, PartialEq)]
struct Scene {
    depth: usize,
    /// How many of the open screens show a board.
    boards: usize,
    is_a_board: bool,
}

#[derive(Default)]
pub struct ScreenChange {
    /// The stack's count of changes when it was last looked at.
    changes: u64,
    from: Scene,
    to: Scene,
    ends_at: u64,
    /// The top page as it was last drawn, and the one that is on its way out.
    drawn: Option<Vec<Widget>>,
    leaving: Vec<Widget>,
}

impl ScreenChange {
    /// Returns whether a motion has begun.
    pub fn notice(&mut self, stack: &Stack, now: u64) -> bool {
        if self.changes == stack.changes {
            return false;
        }
        let boards = stack.top_down().filter(|screen| screen.shows_board()).count();
        let scene = Scene { depth: stack.top_down().count(), boards, is_a_board: stack.top().shows_board() };
        self.changes = stack.changes;
        let from = std::mem::replace(&mut self.to, scene);
        // A screen that came and went between two frames was never seen, so the motion starts from the one before it.
        if let Some(drawn) = self.drawn.take() {
            (self.from, self.leaving, self.ends_at) = (from, drawn, now + TICKS);
        }
        // The clock runs as soon as a dialog closes, so nothing may linger over the tiles.
        if scene.is_a_board && scene.boards == self.from.boards {
            self.ends_at = now;
        }
        self.is_moving(now)
    }

    pub fn is_moving(&self, now: u64) -> bool {
        now < self.ends_at
    }

    /// Puts the motion into the top page's widgets, or else says how the whole picture changes over.
    pub fn apply(&mut self, page: &mut Vec<Widget>, screen: Rect, now: u64, is_reduced: bool) -> Option<Changeover> {
        self.drawn = Some(if self.to.is_a_board { Vec::new() } else { page.clone() });
        let progress = 1.0 - self.ends_at.checked_sub(now + 1)? as f32 / TICKS as f32;
        let share = (progress * 255.0) as u8;
        if is_reduced || self.from.boards != self.to.boards {
            return Some(if is_reduced { Changeover::Fade(share) } else { Changeover::Wipe(share) });
        }
        // A dialog drops on to a board. Menus move sideways, and go back the way that they came.
        let (dx, dy) = match self.to.depth >= self.from.depth {
            _ if self.from.is_a_board => (0, -screen.h / 2),
            true => (screen.w, 0),
            false => (-screen.w, 0),
        };
        let shift = |share: f32| Widget::Shift(((dx as f32 * share) as i32, (dy as f32 * share) as i32));
        let is_shade = |widget: &Widget| matches!(widget, Widget::Shade(_));
        let shade =
            u8::from(self.leaving.iter().any(is_shade)) * (255 - share) + u8::from(page.iter().any(is_shade)) * share;
        let (leaving, arriving) = (self.leaving.iter().cloned(), std::mem::take(page));
        page.extend([Widget::Shade(shade), shift(-ease_out(progress))]);
        page.extend(
            leaving.chain([shift(1.0 - ease_out(progress))]).chain(arriving).filter(|widget| !is_shade(widget)),
        );
        None
    }
}
