//! How large the interface is drawn in a window of some size.

use crate::gfx::{Point, Rect};

/// Every screen fits this many of the interface's pixels. It is low because a maximised window loses height to its
/// title bar and the taskbar.
const SMALLEST_WIDE: Point = (512, 330);
/// Every screen has a second arrangement, which fits this.
const SMALLEST_NARROW: Point = (360, 500);
/// The desktop is asked not to make the window smaller than this.
pub const MINIMUM_WINDOW: Point = (SMALLEST_WIDE.0, 360);

/// The window, and the grid of the interface's own pixels inside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    /// In window pixels.
    pub size: Point,
    /// How many window pixels one of the interface's takes.
    pub scale: i32,
}

impl Viewport {
    /// Takes the largest whole scale at which one of the two arrangements fits.
    pub fn new(size: Point) -> Viewport {
        let scale_for = |(width, height): Point| (size.0 / width).min(size.1 / height);
        Viewport { size, scale: scale_for(SMALLEST_WIDE).max(scale_for(SMALLEST_NARROW)).max(1) }
    }

    /// The window in the interface's pixels. A tiling desktop can force one below the minimum, which shows a corner.
    pub fn bounds(self) -> Rect {
        Rect::new(
            0,
            0,
            (self.size.0 / self.scale).max(SMALLEST_NARROW.0),
            (self.size.1 / self.scale).max(SMALLEST_WIDE.1),
        )
    }

    /// Whether screens should put one thing under another, rather than beside it.
    pub fn is_narrow(self) -> bool {
        self.bounds().w < SMALLEST_WIDE.0
    }

    /// From window pixels to the interface's.
    pub fn to_grid(self, (x, y): Point) -> Point {
        (x.div_euclid(self.scale), y.div_euclid(self.scale))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn common_windows_get_the_largest_scale_that_fits() {
        let scales = [(640, 480), (1024, 768), (720, 1280), (1280, 720), (1920, 1010), (3840, 2160)];
        assert_eq!(scales.map(|size| Viewport::new(size).scale), [1, 2, 2, 2, 3, 6]);
    }
}
