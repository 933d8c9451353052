//! How alike pictures look: highlighted copies, pairs that would be confused, and the order that is easiest to read.

use crate::gfx::{Colour, Filter, Image, Pixel};

const GLANCE_SIDE: i32 = 12;
/// Two glances nearer than this, in shades of a channel, are easy to confuse.
const TOO_ALIKE: f32 = 11.0;
const OUTLINE_SIDE: i32 = 28;
const SAME_OUTLINE: f32 = 0.8;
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
pub fn most_distinct_first(glances: &[Glance]) -> (Vec<usize>, usize) {
    let mut waiting: Vec<(usize, f32)> = (0..glances.len()).rev().map(|index| (index, f32::MAX)).collect();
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

/// Where a picture has edges. A tint changes this little, and a frame round the picture is left out of it.
struct Outline {
    edges: Vec<f32>,
    pixels: Vec<Pixel>,
    /// The mean colour's lean away from grey, if the picture is a cut-out shape.
    hue: Option<[f32; 3]>,
}

fn dot(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn cosine(a: &[f32], b: &[f32]) -> f32 {
    dot(a, b) / (dot(a, a) * dot(b, b)).sqrt().max(f32::MIN_POSITIVE)
}

impl Outline {
    fn of(picture: &Image) -> Outline {
        let small = picture.resized(OUTLINE_SIDE, OUTLINE_SIDE, Filter::Crisp);
        let step = |x, y, dx, dy| -> f32 {
            let (here, there) = (small.get(x, y).0.to_be_bytes(), small.get(x + dx, y + dy).0.to_be_bytes());
            here.iter().zip(there).map(|(a, b)| f32::from(a.abs_diff(b))).sum()
        };
        let inside = || 3..OUTLINE_SIDE - 4;
        let places = inside().flat_map(|y| inside().map(move |x| (x, y)));
        let edges: Vec<f32> = places.clone().flat_map(|(x, y)| [step(x, y, 1, 0), step(x, y, 0, 1)]).collect();
        let length = dot(&edges, &edges).sqrt().max(f32::MIN_POSITIVE);
        let [r, g, b, alpha] = small.resized(1, 1, Filter::Crisp).get(0, 0).to_rgba().map(f32::from);
        let lean = [r, g, b].map(|channel| channel - (r + g + b) / 3.0);
        let hue = (alpha < 220.0 && dot(&lean, &lean) > 30.0 * 30.0).then_some(lean);
        Outline {
            edges: edges.iter().map(|edge| edge / length).collect(),
            pixels: places.map(|(x, y)| small.get(x, y)).collect(),
            hue,
        }
    }

    /// A gem in another colour is another gem.
    fn is_recoloured_in(&self, other: &Outline) -> bool {
        self.hue.zip(other.hue).is_some_and(|(ours, theirs)| cosine(&ours, &theirs) < 0.75)
    }

    fn is_copied_by(&self, other: &Outline) -> bool {
        cosine(&self.edges, &other.edges) >= SAME_OUTLINE && self.is_tinted_or_kept_by(other)
    }

    /// A highlight changes most of a picture, or only what is round it. Another suit changes just the pips.
    fn is_tinted_or_kept_by(&self, other: &Outline) -> bool {
        let solid = || self.pixels.iter().zip(&other.pixels).filter(|(ours, _)| ours.alpha() == 255);
        let differs = |(a, b): &(&Pixel, &Pixel)| a.to_rgba().iter().zip(b.to_rgba()).any(|(a, b)| a.abs_diff(b) > 5);
        let changed = solid().filter(differs).count() * 100 / solid().count().max(1);
        !(2..50).contains(&changed)
    }
}

/// The places of the pictures that are highlighted copies of others. `None` stands for a blank place.
///
/// Two pictures that merely look alike prove nothing. Copies are believed only if nearly every picture has a partner
/// at one and the same distance, and there are at most three of each.
pub fn highlighted_copies(pictures: &[Option<&Image>]) -> Vec<usize> {
    let mut outlines: Vec<Option<Outline>> = pictures.iter().map(|picture| picture.map(Outline::of)).collect();
    let count = outlines.iter().flatten().count();
    // What every tile has, such as its frame, says nothing about which are partners.
    for at in 0..outlines.iter().flatten().next().map_or(0, |first| first.edges.len()) {
        let mean = outlines.iter().flatten().map(|outline| outline.edges[at]).sum::<f32>() / count as f32;
        outlines.iter_mut().flatten().for_each(|outline| outline.edges[at] -= mean);
    }
    for distance in 1..=(pictures.len() * 2 / 3).min(MOST_RANKED) {
        let is_copy = |&place: &usize| match (&outlines[place - distance], &outlines[place]) {
            (Some(original), Some(copy)) => original.is_copied_by(copy),
            _ => false,
        };
        let copies: Vec<usize> = (distance..pictures.len()).filter(is_copy).collect();
        let originals = copies.iter().filter(|&&place| copies.binary_search(&(place - distance)).is_err()).count();
        if (originals + copies.len()) * 4 >= count * 3 {
            let pairs =
                copies.iter().filter_map(|&place| outlines[place - distance].as_ref().zip(outlines[place].as_ref()));
            let recoloured = pairs.filter(|(original, copy)| original.is_recoloured_in(copy)).count();
            if recoloured * 4 > copies.len() || originals < 5 || copies.len() > 2 * originals + originals / 4 {
                break;
            }
            return whole_blocks(&copies, distance, pictures.len());
        }
    }
    Vec::new()
}

/// The places of the later rows of a sheet, if nearly every picture in them is most like the one at the top of its
/// column. This finds the copies among pictures that differ by colour alone, and so all have one outline.
pub fn repeated_rows(pictures: &[Option<&Image>], across: usize) -> Vec<usize> {
    let glances: Vec<_> =
        pictures.iter().map(|picture| picture.map(|picture| Glance::of(picture, Colour(0x808080)))).collect();
    let repeats = |place: usize| {
        let (glance, top) = (glances[place].as_ref()?, glances[place % across].as_ref()?);
        let others = || (0..across).filter(|&col| col != place % across).filter_map(|col| glances[col].as_ref());
        // The same shape in another colour is further from its top than the tops are from each other.
        let usual = others().map(|other| top.distance(other)).sum::<f32>() / others().count().max(1) as f32;
        Some(glance.distance(top) < usual && others().all(|other| glance.distance(other) > glance.distance(top)))
    };
    let verdicts: Vec<bool> = (across..pictures.len()).filter_map(repeats).collect();
    let is_repeated =
        verdicts.len() >= 6 && verdicts.iter().filter(|&&repeats| repeats).count() * 8 >= verdicts.len() * 7;
    (across..pictures.len()).filter(|_| is_repeated).collect()
}

/// If the copies come in long runs, the few in each run that were not recognised are copies too.
fn whole_blocks(copies: &[usize], distance: usize, places: usize) -> Vec<usize> {
    let is_in_a_block_of_copies = |place: &usize| {
        let found = copies.iter().filter(|copy| *copy / distance == place / distance).count();
        if distance >= 5 { found * 2 > distance } else { copies.binary_search(place).is_ok() }
    };
    let blocks: Vec<usize> = (0..places).filter(is_in_a_block_of_copies).collect();
    if blocks.len() * 10 >= copies.len() * 9 { blocks } else { copies.to_vec() }
}
