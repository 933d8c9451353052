//! Passing effects. Each is a pure function of its age, so it needs no updating and survives a resize.

use super::chain::Stage;
use super::layout::{Spot, spot};
use super::scene::{Scene, fading};
use super::shapes::{self, Stroke};
use super::{bursts, link, specials};
use crate::assets::{Art, Star};
use crate::game::Happening;
use crate::gfx::font::Typeface;
use crate::gfx::{Point, Rect};
use crate::i18n::Message;
use crate::rules::{Cell, Path, Tile};
use crate::ui::motion::{bounce, ease_out, progress};
use crate::ui::paint::{DrawCommand, INK, Look, Tone, lettering_size};

pub const BANNER_HEIGHT: i32 = 34;
/// Numbers wait this long for the burst to clear from their place.
pub const CLEARED_TICKS: u64 = 14;
const BURST_TICKS: u64 = 26;

pub enum Passing {
    Link(Path, Stage),
    /// The route that a refused pair would need.
    Detour(Path),
    /// A matched tile, lighting up and bursting.
    Burst(Cell, Tile, Stage),
    Points(Spot, u32),
    Call(Spot, Message, Stage),
    /// One of the last seconds.
    Countdown(Spot, u32),
    /// Twinkles on one of the last two tiles.
    Spotlight(Cell),
    /// All that one match did to crates and special tiles.
    Disturbance(Vec<(Cell, Happening)>),
    /// With its force.
    Explosion(Cell, f32),
}

impl Passing {
    pub fn ticks(&self) -> u64 {
        match self {
            Passing::Link(..) => link::TICKS,
            Passing::Detour(_) => 100,
            Passing::Burst(..) => link::TRAVEL_TICKS + BURST_TICKS,
            Passing::Points(..) | Passing::Spotlight(_) => 48,
            Passing::Disturbance(_) | Passing::Explosion(..) => specials::TICKS,
            Passing::Call(..) => 70,
            Passing::Countdown(..) => 50,
        }
    }

    /// The part of the window that a call's words take.
    pub fn area(&self, scene: &Scene) -> Option<Rect> {
        let Passing::Call(at, words, _) = self else { return None };
        let ((x, y), width) = (scene.layout.middle(*at), call_width(&words.to_text(scene.language)));
        Some(Rect::new(x, y, 0, 0).centred(width * scene.scale, (BANNER_HEIGHT - 6) * scene.scale))
    }

    pub fn draw(&self, scene: &mut Scene, seed: u64, age: u64) {
        let (share, layout) = (progress(age, 0, self.ticks()), scene.layout);
        let moving = if scene.is_still { 1.0 } else { share };
        match *self {
            Passing::Link(ref path, stage) => link::draw(scene, path, stage, seed, age),
            Passing::Detour(ref path) => shapes::path(&mut scene.over, path, Stroke::Refused, layout),
            Passing::Burst(cell, tile, _) if scene.is_still || age < link::TRAVEL_TICKS => {
                let piece =
                    scene.piece(Tile { layers: 1, ..tile }, if scene.is_still { Look::Plain } else { Look::Flash });
                let alpha = if scene.is_still { fading(2.0 * share, 0.0) } else { 255 };
                scene.under.push(DrawCommand::Piece {
                    at: layout.point(spot(cell)),
                    shape: layout.shape,
                    piece,
                    alpha,
                });
            }
            Passing::Burst(cell, tile, stage) => {
                bursts::tile(scene, tile, spot(cell), stage, seed, progress(age, link::TRAVEL_TICKS, BURST_TICKS))
            }
            Passing::Points(at, points) if age >= CLEARED_TICKS => {
                let centre = scene.offset(layout.middle(at), 0.0, 5.0 - 10.0 * ease_out(moving));
                scene.text(centre, format!("+{points}"), Typeface::Text, Tone::White, fading(share, 0.75));
            }
            Passing::Call(at, ref words, stage) => {
                let words = words.to_text(scene.language);
                banner(
                    scene,
                    layout.middle(at),
                    &words,
                    stage.tone(),
                    call_width(&words) * scene.scale,
                    age,
                    self.ticks(),
                );
            }
            Passing::Countdown(at, seconds) => {
                bursts::ring(scene, layout.middle(at), 1.8, Stage::Flame.colours()[2], 2.0 * moving);
                for (radius, colour) in
                    [(19, INK), (17, Stage::Flame.colours()[2])].into_iter().filter(|_| share < 0.85)
                {
                    scene.under.push(DrawCommand::Ring { centre: layout.middle(at), radius, width: radius, colour });
                }
                scene.text(layout.middle(at), seconds.to_string(), Typeface::Banner, Tone::White, fading(share, 0.8));
            }
            Passing::Spotlight(cell) if !scene.is_still => {
                let twinkles = [Star::TwinkleRising, Star::TwinkleFull, Star::TwinkleFading];
                let (corner, twinkle) = (layout.cell_area(cell), twinkles[(share * 6.0) as usize % 3]);
                let at = if share < 0.5 { (corner.x, corner.y) } else { (corner.right(), corner.bottom()) };
                scene.under.push(DrawCommand::Art(at, Art::Star(twinkle)));
            }
            Passing::Disturbance(ref happenings) => {
                for (seed, &(cell, happening)) in (seed >> 1..).zip(happenings) {
                    specials::draw(scene, cell, happening, seed, age);
                }
            }
            Passing::Explosion(cell, force) => specials::explosion(scene, cell, force, seed, share),
            Passing::Points(..) | Passing::Spotlight(_) => {}
        }
    }
}

/// In the interface's pixels.
pub fn call_width(words: &str) -> i32 {
    lettering_size(words, Typeface::Banner.or_smaller(words, i32::MAX)).0 + 24
}

/// Large words on a band that opens from its middle. The letters spring up on to it one after another.
pub fn banner(scene: &mut Scene, centre: Point, words: &str, tone: Tone, width: i32, age: u64, ticks: u64) {
    let (scale, alpha) = (
        scene.scale,
        fading(progress(age, 0, ticks), 0.85).min(if scene.is_still { (age * 32).min(255) as u8 } else { 255 }),
    );
    let opened = if scene.is_still { 1.0 } else { ease_out(progress(age + 1, 0, 8)) * f32::from(alpha) / 255.0 };
    let band = Rect::new(centre.0 / scale, centre.1 / scale, 0, 0)
        .inset(-((width / scale / 2) as f32 * opened) as i32, -BANNER_HEIGHT / 2);
    // Each slice is set further along, which slants the band's ends.
    for (slant, slice) in (-4..).zip(band.inset(4, 0).grid(1, BANNER_HEIGHT / 2, 0)) {
        scene
            .under
            .push(DrawCommand::Blend(slice.moved(2 - slant / 2, 0).scaled(scale), INK.with_alpha(190).faded(alpha)));
    }
    for (slant, y) in [(4, band.y), (-4, band.bottom() - 2)].into_iter().filter(|_| alpha > 100) {
        scene.under.push(DrawCommand::Fill(Rect::new(band.x + 4 + slant, y, band.w - 8, 2).scaled(scale), tone));
    }
    let typeface = Typeface::Banner.or_smaller(words, width / scale);
    let (whole, count) = (lettering_size(words, typeface).0, words.chars().count().max(1) as u64);
    let mut left = -whole / 2;
    for (index, letter) in (0..).zip(words.chars().map(String::from)) {
        let (own, start) = (lettering_size(&letter, typeface).0, index * 8 / count);
        let height = if scene.is_still { 0.0 } else { 12.0 * bounce(progress(age, start, 12)) };
        let at = scene.offset(centre, (left + own / 2) as f32, height);
        left += own - lettering_size("", typeface).0;
        if age >= start || scene.is_still {
            scene.text(at, letter, typeface, tone, alpha);
        }
    }
    for (start, side) in [(10, -1.0), (20, 1.0)].into_iter().filter(|_| !scene.is_still && tone != Tone::Bad) {
        let twinkles = [Star::TwinkleRising, Star::TwinkleFull, Star::TwinkleFading];
        if let Some(&twinkle) = age.checked_sub(start).and_then(|age| twinkles.get(age as usize / 6)) {
            scene.under.push(DrawCommand::Art(
                scene.offset(centre, side * whole as f32 / 2.0, side * 9.0),
                Art::Star(twinkle),
            ));
        }
    }
}
