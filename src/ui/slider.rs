//! Dragging along a strip, such as a timeline.

use super::context::Context;
use super::input::{Input, MouseButton};
use crate::gfx::Rect;

#[derive(Default)]
pub struct Slider {
    is_held: bool,
}

impl Slider {
    /// Which of `places` the input chooses, if it is a press on `area` or a drag that began there.
    pub fn on_input(&mut self, input: Input, area: Rect, places: usize, context: &Context) -> Option<usize> {
        match input {
            Input::Press { button: MouseButton::Left, at, .. } => {
                self.is_held = area.contains(context.viewport.to_grid(at))
            }
            Input::Release { button: MouseButton::Left, .. } => self.is_held = false,
            _ => {}
        }
        let (Input::Press { at: (x, _), .. } | Input::Move((x, _))) = input else { return None };
        let strip = area.scaled(context.viewport.scale);
        let along = (x - strip.x).min(strip.w - 1).max(0) as usize;
        self.is_held.then(|| along * places / strip.w.max(1) as usize)
    }

    /// For when the release may never be seen.
    pub fn let_go(&mut self) {
        self.is_held = false;
    }
}
