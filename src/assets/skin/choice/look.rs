//! One picture, reduced to the few things by which it is compared with others.

use super::super::face::ink_bounds;
use super::{amount, flag};
use crate::gfx::{Colour, Filter, Image, Pixel};

const SIDE: i32 = 28;
const COARSE_SIDE: i32 = 7;
const SUBJECT_SIDE: i32 = 10;
/// How many numbers describe a picture's style.
pub const TRAITS: usize = 14;

#[derive(Clone)]
pub struct Look {
    /// Everything else is worked out from this.
    pub small: Image,
    /// Alpha, red, green and blue from 0 to 1, at a very small size.
    coarse: Vec<[f32; 4]>,
    /// Red, green and blue within the rim, at about that size and in one list.
    pub(super) colours: Vec<f32>,
    /// The share of the picture that each of 64 colours has.
    pub(super) palette: [f32; 64],
    /// The roots of such shares, where each pixel counts towards all the colours near it. Its length is 1.
    pub(super) tones: [f32; 64],
    /// The channels of the part that has ink, at one size wherever it lies and however large it is.
    subject: Vec<f32>,
    /// That part's share of the picture, and how far it is from the middle.
    pub(super) placing: [f32; 2],
    /// The mean colour's lean away from grey.
    pub(super) hue: [f32; 3],
    pub(super) brightness: f32,
    pub(super) traits: [f32; TRAITS],
}

fn channels(pixel: Pixel) -> [f32; 4] {
    pixel.0.to_be_bytes().map(|channel| f32::from(channel) / 255.0)
}

pub fn difference(a: [f32; 4], b: [f32; 4]) -> f32 {
    (0..4).map(|at| (a[at] - b[at]).abs()).fold(0.0, f32::max)
}

/// The places that lie at least so far in from the edge.
fn places(depth: i32) -> impl Iterator<Item = (i32, i32)> + Clone {
    (depth..SIDE - 1 - depth).flat_map(move |y| (depth..SIDE - 1 - depth).map(move |x| (x, y)))
}

fn tones_of(small: &Image) -> [f32; 64] {
    let mut tones = [1e-9; 64];
    for pixel in small.pixels() {
        let [r, g, b, alpha] = pixel.to_rgba().map(|channel| f32::from(channel) / 85.0);
        let nearest = |value: f32| [(value as usize, 1.0 - value.fract()), (value.ceil() as usize, value.fract())];
        for corner in 0..8 {
            let [r, g, b] = [nearest(r)[corner / 4], nearest(g)[corner / 2 % 2], nearest(b)[corner % 2]];
            tones[r.0 * 16 + g.0 * 4 + b.0] += alpha * r.1 * g.1 * b.1;
        }
    }
    let total: f32 = tones.iter().sum();
    tones.map(|tone| (tone / total).sqrt())
}

impl Look {
    pub fn of(picture: &Image) -> Look {
        let small = picture.resized(SIDE, SIDE, Filter::Crisp);
        let coarse =
            small.resized(COARSE_SIDE, COARSE_SIDE, Filter::Crisp).pixels().iter().map(|&p| channels(p)).collect();
        let at = |x, y| channels(small.get(x, y));
        let mean = |depth, value: &dyn Fn(i32, i32) -> f32| {
            places(depth).map(|(x, y)| value(x, y)).sum::<f32>() / places(depth).count() as f32
        };
        let cover = mean(0, &|x, y| at(x, y)[0]).max(0.001);
        let mut palette = [0.0; 64];
        for (x, y) in places(0) {
            let [r, g, b, _] = small.get(x, y).to_rgba().map(|channel| usize::from(channel / 64));
            palette[r * 16 + g * 4 + b] += at(x, y)[0] / cover / places(0).count() as f32;
        }
        let colour = [1, 2, 3].map(|channel| mean(0, &|x, y| at(x, y)[channel]) / cover);
        let brightness = colour.iter().sum::<f32>() / 3.0;
        let step = |x, y| difference(at(x, y), at(x + 1, y)).max(difference(at(x, y), at(x, y + 1)));
        let vividness = |x, y| difference(at(x, y), [0, 2, 3, 1].map(|channel| at(x, y)[channel]));
        let on_grey = |x, y| channels(Colour(small.get(x, y).over(0x808080)).solid());
        let middle = [0, 1, 2, 3].map(|channel| mean(6, &|x, y| on_grey(x, y)[channel]));
        let corners = [(1, 1), (SIDE - 2, 1), (1, SIDE - 2), (SIDE - 2, SIDE - 2)];
        let traits = [
            cover,
            brightness,
            mean(0, &vividness) / cover,
            mean(0, &|x, y| flag((0.05..0.85).contains(&at(x, y)[0]))) / (cover + 0.2),
            mean(8, &|x, y| at(x, y)[0]),
            corners.map(|(x, y)| at(x, y)[0]).iter().sum::<f32>() / 4.0,
            (mean(0, &step) / cover).sqrt().min(1.0) * 1.5,
            mean(6, &step).sqrt() * 1.5,
            mean(6, &|x, y| difference(on_grey(x, y), middle)).sqrt() * 1.5,
            mean(5, &|x, y| flag(step(x, y) > 0.12)).sqrt(),
            amount(palette.iter().filter(|&&share| share > 0.01).count() as f32),
            palette.into_iter().fold(0.0, f32::max),
            (mean(0, &|x, y| difference(at(x, y), at(SIDE - 1 - x, y))) / cover).sqrt().min(1.0),
            (mean(0, &|x, y| difference(at(x, y), at(x, SIDE - 1 - y))) / cover).sqrt().min(1.0),
        ];
        let inner = small.crop(small.bounds().inset(2, 2)).resized(8, 8, Filter::Crisp);
        let colours = inner.pixels().iter().flat_map(|&pixel| channels(pixel).into_iter().skip(1)).collect();
        let (inked, tones) = (ink_bounds(&small, 96).unwrap_or(small.bounds()), tones_of(&small));
        let subject = small.crop(inked).resized(SUBJECT_SIDE, SUBJECT_SIDE, Filter::Crisp);
        let subject = subject.pixels().iter().flat_map(|&pixel| channels(pixel)).collect();
        let off_centre = (inked.x + inked.right() - SIDE).abs() + (inked.y + inked.bottom() - SIDE).abs();
        let placing = [(inked.w * inked.h) as f32 / (SIDE * SIDE) as f32, off_centre as f32 / SIDE as f32];
        let hue = colour.map(|channel| channel - brightness);
        Look { small, coarse, colours, palette, tones, subject, placing, hue, brightness, traits }
    }

    /// How far what it shows is from what another shows: all over, where it differs most, and in colours alone.
    pub(super) fn distances_in_subject(&self, other: &Look) -> [f32; 3] {
        let changes = self.subject.iter().zip(&other.subject).map(|(ours, theirs)| (ours - theirs).abs());
        let (squares, most) = changes.fold((0.0, 0.0), |(sum, most), change| (sum + change * change, change.max(most)));
        [(squares / self.subject.len() as f32).sqrt(), most, (1.0 - dot(&self.tones, &other.tones)).max(0.0).sqrt()]
    }

    /// Where the picture has edges, with a length of 1. A tint changes this little, and a frame is left out of it.
    pub(super) fn edges(&self) -> Vec<f32> {
        let at = |x, y| channels(self.small.get(x, y));
        // Each value sums a patch, since a copy may be shifted a little.
        let patch = |(x, y): (i32, i32), (dx, dy): (i32, i32)| -> f32 {
            let step = |(x, y)| difference(at(x, y), at(x + dx, y + dy));
            (0..9).map(|index| step((x - 1 + index % 3, y - 1 + index / 3))).sum::<f32>() / 4.0
        };
        let centres = places(4).filter(|(x, y)| x % 2 == 0 && y % 2 == 0);
        normalised(centres.flat_map(|centre| [patch(centre, (1, 0)), patch(centre, (0, 1))]).collect())
    }

    /// The shares of the middle that the other picture changes at all, and changes much.
    pub(super) fn changes_in(&self, other: &Look) -> [f32; 2] {
        let inked =
            || places(3).filter(|&(x, y)| self.small.get(x, y).alpha().max(other.small.get(x, y).alpha()) > 128);
        let change = |&(x, y): &(i32, i32)| difference(channels(self.small.get(x, y)), channels(other.small.get(x, y)));
        [0.03, 0.3]
            .map(|least| inked().filter(|place| change(place) > least).count() as f32 / inked().count().max(1) as f32)
    }

    /// The mean differences from another picture in outline, round the rim, and in the middle.
    pub(super) fn distances_to(&self, other: &Look) -> [f32; 3] {
        let (mut sums, last) = ([0.0; 3], COARSE_SIDE - 1);
        for (at, (ours, theirs)) in (0..).zip(self.coarse.iter().zip(&other.coarse)) {
            let is_rim = [at % COARSE_SIDE, at / COARSE_SIDE].iter().any(|&place| place == 0 || place == last);
            sums[0] += (ours[0] - theirs[0]).abs();
            sums[if is_rim { 1 } else { 2 }] += difference(*ours, *theirs);
        }
        [sums[0] / self.coarse.len() as f32, sums[1] / (4 * last) as f32, sums[2] / (last - 1).pow(2) as f32]
    }
}

/// Eight sums are kept, so that the processor can work on them at once.
pub fn dot(a: &[f32], b: &[f32]) -> f32 {
    let length = a.len().min(b.len());
    let ((a, a_rest), (b, b_rest)) = (a[..length].as_chunks::<8>(), b[..length].as_chunks::<8>());
    let mut sums = [0.0; 8];
    for (a, b) in a.iter().zip(b) {
        (0..8).for_each(|at| sums[at] += a[at] * b[at]);
    }
    sums.iter().sum::<f32>() + a_rest.iter().zip(b_rest).map(|(a, b)| a * b).sum::<f32>()
}

pub fn normalised(mut values: Vec<f32>) -> Vec<f32> {
    let length = dot(&values, &values).sqrt().max(0.05);
    values.iter_mut().for_each(|value| *value /= length);
    values
}
