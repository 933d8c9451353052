//! Choosing where the window opens.

use crate::gfx::{Point, Rect};
use crate::store::WindowPlace;
use crate::ui::MINIMUM_WINDOW;

/// Window borders may hang this far over a monitor's edge, as those of a snapped window do.
const OVERHANG: i32 = 24;

/// Keeps as much of `wanted` as still fits a monitor. The primary monitor comes first.
pub fn fit(wanted: WindowPlace, monitors: &[Rect]) -> WindowPlace {
    let holds = |monitor: &Rect, window: Rect| monitor.inset(-OVERHANG, -OVERHANG).intersect(window) == window;
    let is_sane = |&(x, y): &Point| x.unsigned_abs().max(y.unsigned_abs()) < 1 << 16;
    let size = wanted.size.filter(is_sane).map(at_least_the_minimum);
    let position = wanted.position.filter(is_sane).filter(|&(x, y)| {
        size.is_some_and(|(width, height)| {
            monitors.iter().any(|monitor| holds(monitor, Rect::new(x, y, width, height)))
        })
    });
    let primary = monitors.first().copied().unwrap_or(Rect::new(0, 0, 1280, 720));
    let size = size.filter(|&(width, height)| position.is_some() || (width <= primary.w && height <= primary.h));
    let size = size.unwrap_or_else(|| at_least_the_minimum(sensible_size((primary.w, primary.h))));
    // Left alone, a window is centred across all the monitors together, and so lies on two of them.
    let centred = (monitors.len() > 1).then(|| primary.centred(size.0, size.1)).map(|area| (area.x, area.y));
    WindowPlace { size: Some(size), position: position.or(centred), ..wanted }
}

pub fn at_least_the_minimum((width, height): Point) -> Point {
    (width.max(MINIMUM_WINDOW.0), height.max(MINIMUM_WINDOW.1))
}

/// The largest 16:9 window on the interface's grid that leaves some of the desktop showing.
fn sensible_size((width, height): Point) -> Point {
    match ((width - 32) / 640).min((height - 64) / 360) {
        ..=1 => ((width - 40).clamp(1, 1280), (height * 13 / 15).min(width * 9 / 16).clamp(1, 720)),
        scale => {
            let scale = (scale * 3 / 4).max(2);
            (640 * scale, 360 * scale)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LAPTOP: Rect = Rect::new(0, 0, 1920, 1080);
    const ON_THE_LEFT: Rect = Rect::new(-2560, 0, 2560, 1440);

    #[test]
    fn the_first_window_suits_the_screen() {
        let screens = [(1920, 1080), (3840, 2160), (1366, 768), (800, 600)];
        assert_eq!(screens.map(sensible_size), [(1280, 720), (1920, 1080), (1280, 665), (760, 450)]);
    }

    #[test]
    fn a_place_is_kept_only_while_its_monitor_is_there() {
        let left =
            WindowPlace { size: Some((2000, 1200)), position: Some((-2300, 50)), maximised: true, full_screen: false };
        assert_eq!(fit(left, &[LAPTOP, ON_THE_LEFT]), left);
        assert_eq!(fit(left, &[LAPTOP]), WindowPlace { size: Some((1280, 720)), position: None, ..left });
        let small = WindowPlace { size: Some((900, 100)), ..left };
        assert_eq!(fit(small, &[LAPTOP]), WindowPlace { size: Some((900, 360)), position: None, ..left });
        let absurd = WindowPlace { size: Some((i32::MAX, 1)), position: Some((i32::MIN, i32::MAX)), ..left };
        assert_eq!(fit(absurd, &[LAPTOP]).size, Some((1280, 720)));
    }
}
