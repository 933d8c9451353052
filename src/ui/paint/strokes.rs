//! Lines and rings, stepped on a grid of whole pixels as a sprite would be.

use crate::gfx::{Canvas, Colour, Point, Rect};

/// The ends are in window pixels, and `width` is in steps of `unit`.
pub fn line(canvas: &mut Canvas, from: Point, to: Point, width: i32, unit: i32, colour: Colour) {
    let (x, y, dx, dy) = (from.0 / unit, from.1 / unit, (to.0 - from.0) / unit, (to.1 - from.1) / unit);
    let dot = |x: i32, y: i32| Rect::new(x - width / 2, y - width / 2, width, width).scaled(unit);
    if dx == 0 || dy == 0 {
        return canvas.fill(dot(x, y).union(dot(x + dx, y + dy)), colour);
    }
    let steps = dx.abs().max(dy.abs());
    (0..=steps).for_each(|step| canvas.fill(dot(x + dx * step / steps, y + dy * step / steps), colour));
}

/// `radius` and `width` are in steps of `unit`. A ring as wide as its radius is a disc.
pub fn ring(canvas: &mut Canvas, (x, y): Point, radius: i32, width: i32, unit: i32, colour: Colour) {
    let reach = |radius: i32, row: i32| (radius * radius + radius - row * row).max(0).isqrt();
    for row in -radius..=radius {
        let (outer, hole) = (reach(radius, row), radius - width);
        let inner = if hole > 0 && row.abs() <= hole { reach(hole, row) + 1 } else { 0 };
        for left in [-outer, inner] {
            canvas.fill(Rect::new(left, row, outer - inner + 1, 1).scaled(unit).moved(x, y), colour);
        }
    }
}
