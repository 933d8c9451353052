//! How alike pictures look: pairs that would be confused, and the order that is easiest to read.

use crate::gfx::{Colour, Filter, Image};

const GLANCE_SIDE: i32 = 12;
/// Two glances nearer than this, in shades of a channel, are easy to confuse.
const TOO_ALIKE: f32 = 11.0;
const THE_SAME: f32 = 2.0;
/// More than any board has kinds. Past this many, order does not matter.
const MOST_RANKED: usize = 150;

/// A picture as the eye takes it in at speed: blurred, and on its tile's face.
pub struct Glance(Vec<f32>);

impl Glance {
    pub fn of(picture: &Image, face: Colour) -> Glance {
        let small = picture.resized(GLANCE_SIDE, GLANCE_SIDE, Filter::Crisp);
        Glance(small.pixels().iter().flat_map(|pixel| Colour(pixel.over(face.0)).rgb().map(f32::from)).collect())
    }

    pub fn distance(&self, other: &Glance) -> f32 {
        (self.0.iter().zip(&other.0).map(|(a, b)| (a - b) * (a - b)).sum::<f32>() / self.0.len() as f32).sqrt()
    }
}

/// An order in which each picture is the least like any before it, and how many lead it that cannot be confused.
/// A stray card back is the least like anything, so a picture that is unlikely to be a tile counts as a look-alike.
pub fn most_distinct_first(glances: &[Glance], is_unlikely: impl Fn(usize) -> bool) -> (Vec<usize>, usize) {
    let at_most = |index| if is_unlikely(index) { TOO_ALIKE } else { f32::MAX };
    let mut waiting: Vec<(usize, f32)> = (0..glances.len()).rev().map(|index| (index, at_most(index))).collect();
    let (mut order, mut distinct) = (Vec::new(), 0);
    while order.len() < MOST_RANKED
        && let Some(place) = (0..waiting.len()).max_by(|&a, &b| waiting[a].1.total_cmp(&waiting[b].1))
    {
        let (next, distance) = waiting.remove(place);
        distinct += usize::from(distance >= 2.0 * TOO_ALIKE);
        waiting
            .iter_mut()
            .for_each(|(index, nearest)| *nearest = nearest.min(glances[*index].distance(&glances[next])));
        order.push(next);
    }
    order.extend(waiting.iter().rev().map(|(index, _)| index));
    (order, distinct)
}

/// Each picture that is too like an earlier one, with that one. The worst come first.
pub fn confusable_pairs(glances: &[Glance]) -> Vec<(usize, usize)> {
    let nearest_before = |later: usize| {
        let distances =
            (later.saturating_sub(MOST_RANKED)..later).map(|at| (glances[at].distance(&glances[later]), at, later));
        distances.min_by(|a, b| a.0.total_cmp(&b.0)).filter(|pair| pair.0 < TOO_ALIKE)
    };
    let mut pairs: Vec<_> = (0..glances.len()).filter_map(nearest_before).collect();
    pairs.sort_by(|a, b| a.0.total_cmp(&b.0));
    pairs.into_iter().map(|(_, earlier, later)| (earlier, later)).collect()
}

/// The places of the pictures that look the same as an earlier one on this face.
pub fn twins(pictures: &[&Image], face: Colour) -> Vec<usize> {
    let glances: Vec<Glance> = pictures.iter().map(|picture| Glance::of(picture, face)).collect();
    let is_twin = |&(earlier, later): &(usize, usize)| glances[earlier].distance(&glances[later]) < THE_SAME;
    confusable_pairs(&glances).into_iter().filter(is_twin).map(|(_, later)| later).collect()
}
