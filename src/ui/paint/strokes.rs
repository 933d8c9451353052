//! Lines, rings and rays, stepped on a grid of whole pixels as a sprite would be.

use crate::gfx::{Canvas, Colour, Pixel, Point, Rect};
use std::f32::consts::TAU;

const RAYS: i32 = 10;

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

/// `radius` is in steps of `unit`.
pub fn rays(canvas: &mut Canvas, (x, y): Point, radius: i32, turn: u8, unit: i32, pixel: Pixel) {
    for ray in 0..RAYS {
        let corner = |side: f32| {
            let angle = (ray as f32 + f32::from(turn) / 256.0 + side) * TAU / RAYS as f32;
            (radius as f32 * angle.cos(), radius as f32 * angle.sin())
        };
        let corners = [(0.0, 0.0), corner(0.0), corner(0.4)];
        let [top, bottom] =
            [f32::min, f32::max].map(|extreme| extreme(0.0, extreme(corners[1].1, corners[2].1)) as i32);
        for row in top..=bottom {
            let level = row as f32 + 0.5;
            let crossing = |side: usize| {
                let (a, b) = (corners[side], corners[(side + 1) % 3]);
                ((a.1 < level) != (b.1 < level))
                    .then(|| (a.0 + (b.0 - a.0) * (level - a.1) / (b.1 - a.1)).round() as i32)
            };
            let mut crossings = (0..3).filter_map(crossing);
            if let Some((a, b)) = crossings.next().zip(crossings.next()) {
                canvas.blend(Rect::new(a.min(b), row, (a - b).abs(), 1).scaled(unit).moved(x, y), pixel);
            }
        }
    }
}
