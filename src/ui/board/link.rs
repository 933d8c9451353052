//! The link of a match, travelling along its path. Each stage of a chain has its own.

use super::chain::Stage;
use super::scene::Scene;
use crate::assets::{Art, Star, Token};
use crate::gfx::{Colour, Point};
use crate::rules::Path;
use crate::solve::Random;
use crate::ui::motion::progress;
use crate::ui::paint::{DrawCommand, INK};

/// The head takes this long to arrive, which is when the tiles burst.
pub const TRAVEL_TICKS: u64 = 5;
pub const TICKS: u64 = 22;
const TAIL_STARTS: u64 = 13;

/// The corners of a path, in window pixels.
struct Route(Vec<Point>);

fn span(leg: &[Point]) -> i32 {
    (leg[1].0 - leg[0].0).abs() + (leg[1].1 - leg[0].1).abs()
}

impl Route {
    fn length(&self) -> i32 {
        self.0.windows(2).map(span).sum()
    }

    fn point(&self, mut distance: i32) -> Point {
        for leg in self.0.windows(2) {
            if distance <= span(leg) {
                let (dx, dy) = ((leg[1].0 - leg[0].0).signum(), (leg[1].1 - leg[0].1).signum());
                return (leg[0].0 + dx * distance, leg[0].1 + dy * distance);
            }
            distance -= span(leg);
        }
        self.0.last().copied().unwrap_or_default()
    }

    /// The stretch between two distances along it.
    fn stretch(&self, from: i32, to: i32) -> Vec<Point> {
        let corners = self.0.windows(2).scan(0, |distance, leg| {
            *distance += span(leg);
            Some(*distance)
        });
        let inside = corners.filter(|corner| (from + 1..to).contains(corner));
        [from].into_iter().chain(inside).chain([to]).map(|distance| self.point(distance)).collect()
    }
}

/// Draws a line through `points` once for each coat, the widest first.
fn stroke(commands: &mut Vec<DrawCommand>, points: &[Point], coats: &[(i32, Colour)]) {
    for &(width, colour) in coats {
        commands.extend(points.windows(2).map(|leg| DrawCommand::Line { ends: [leg[0], leg[1]], width, colour }));
    }
}

/// The same line, broken into steps that stray by up to `stray` of the interface's pixels.
fn jagged(points: &[Point], stray: f32, random: &mut Random, scene: &Scene) -> Vec<Point> {
    let mut jagged = points[..1].to_vec();
    for leg in points.windows(2) {
        let steps = (span(leg) / (13 * scene.scale)).max(1);
        for step in 1..=steps {
            let along = |from: i32, to: i32| from + (to - from) * step / steps;
            let (dx, dy) = (random.between(-stray, stray), random.between(-stray, stray));
            jagged.push(scene.offset((along(leg[0].0, leg[1].0), along(leg[0].1, leg[1].1)), dx, dy));
        }
    }
    jagged
}

pub fn draw(scene: &mut Scene, path: &Path, stage: Stage, seed: u64, age: u64) {
    let route = Route(path.points().iter().map(|&cell| scene.layout.centre(cell)).collect());
    let (length, [bright, colour, deep]) = (route.length(), stage.colours());
    // The line stops short of the middle of its tiles, since a stack stays where it is.
    let margin = (scene.layout.shape.pitch.0 / 4).min(length / 4);
    let distance = |share: f32| margin + ((length - 2 * margin) as f32 * share) as i32;
    let (tail, head) = match scene.is_still {
        true => (0.0, 1.0),
        false => (progress(age, TAIL_STARTS, TICKS - TAIL_STARTS), progress(age + 1, 0, TRAVEL_TICKS + 1)),
    };
    let (mut points, thick) = (route.stretch(distance(tail), distance(head)), i32::from(scene.cell() >= 18.0));
    if scene.is_still {
        return stroke(&mut scene.over, &points, &[(3 + 2 * thick, INK), (1 + 2 * thick, colour)]);
    }
    // The bolt keeps each shape for a few ticks and never goes dark, so it crackles without flashing.
    let mut random = Random::new(seed.wrapping_add(age / 4));
    if stage == Stage::Lightning {
        let fork = jagged(&points, scene.cell() / 3.0, &mut random, scene);
        stroke(&mut scene.under, &fork, &[(3, deep), (1, colour)]);
        points = jagged(&points, scene.cell() / 6.0, &mut random, scene);
    }
    let (glow, rim) = if stage == Stage::Plain { (0, INK) } else { ((5 + 2 * stage as i32) * thick, deep) };
    stroke(&mut scene.under, &points, &[(glow, deep)]);
    stroke(&mut scene.over, &points, &[(3 + 2 * thick, rim), (1 + 2 * thick, colour), (1, bright)]);
    if head < 1.0 {
        let radius = (scene.cell() / 6.0) as i32;
        scene.over.push(DrawCommand::Ring {
            centre: route.point(distance(head)),
            radius,
            width: radius,
            colour: bright,
        });
    }
    trail(scene, &route, stage, seed, age);
    if stage == Stage::Lightning && age < TAIL_STARTS {
        [0, length].into_iter().for_each(|end| strike(scene, route.point(end), &mut random));
    }
}

/// What the head leaves behind it: stars that twinkle, or fire that rises.
fn trail(scene: &mut Scene, route: &Route, stage: Stage, seed: u64, age: u64) {
    let (mut random, length) = (Random::new(seed), route.length().max(1));
    let count = (length / (7 * scene.scale)).clamp(4, 48);
    for index in (0..count).filter(|_| stage != Stage::Plain) {
        let (start, sideways, rise) =
            (index as u64 * TRAVEL_TICKS / count as u64, random.between(-6.0, 6.0), random.between(0.5, 1.0));
        let (life, from) = (progress(age, start, TICKS - TRAVEL_TICKS), route.point(length * index / count));
        if age < start || life == 1.0 {
            continue;
        }
        let lift = if stage == Stage::Flame { -0.7 * scene.cell() * rise * life } else { 2.0 * sideways * life };
        let at = scene.offset(from, sideways, lift);
        scene.speck(at, 4.0 * rise * (1.0 - life * life), stage.colours()[(life * 3.0) as usize]);
        let twinkle = [Star::TwinkleRising, Star::TwinkleFull, Star::TwinkleFading][(life * 3.0) as usize];
        match stage {
            Stage::Sparkle if index % 4 == 1 => scene.under.push(DrawCommand::Art(at, Art::Star(twinkle))),
            Stage::Flame if index % 2 == 1 && life < 0.8 => {
                scene.under.push(DrawCommand::Art(at, Art::Token(Token::Flame)))
            }
            _ => {}
        }
    }
}

/// A bolt from the top of the window. Only its thin core passes over the tiles.
fn strike(scene: &mut Scene, target: Point, random: &mut Random) {
    let ([bright, colour, deep], sky) =
        (Stage::Lightning.colours(), scene.offset((target.0, 0), random.between(-40.0, 40.0), 0.0));
    let points = jagged(&[target, sky], 8.0, random, scene);
    stroke(&mut scene.under, &points, &[(7, deep), (5, colour)]);
    stroke(
        &mut scene.over,
        &points,
        &[(if scene.scale * 18 <= scene.layout.shape.pitch.0 { 3 } else { 0 }, deep), (1, bright)],
    );
}
