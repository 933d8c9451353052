//! Everything that speaks for or against each picture being a tile, as one row of numbers.
//!
//! The trees know each number by its place. Whoever changes a row, or anything that goes into one, must fit them again.

use super::animations::Animations;
use super::copies::{self, Partner};
use super::layout::Layout;
use super::look::TRAITS;
use super::name::{self, Name, WORD_SIGNS};
use super::pairs::{self, Pairs, WAYS, Way};
use super::repeats::Repeats;
use super::{Entry, Form, amount, flag, weighted_mean};

type Rows = [Vec<f32>];

pub struct Evidence {
    /// A byte holds a number from about -2.5 to 2.5.
    pub rows: Vec<Vec<u8>>,
    pub(super) pairs: Pairs,
}

impl Evidence {
    pub fn of(entries: &[Entry], form: Form) -> Evidence {
        let names: Vec<Name> = entries.iter().map(|entry| Name::of(&entry.name)).collect();
        let (mut rows, originals): (Vec<Vec<f32>>, Vec<_>) = name::signs(&names).into_iter().unzip();
        let (layout, animations) = (Layout::likeliest(entries), Animations::likeliest(entries, form));
        let (repeats, is_marked) = (Repeats::of(entries), Vec::from_iter(originals.iter().map(Option::is_some)));
        let divisions = [
            (Way::Marked, &is_marked[..]),
            (Way::State, &layout.is_copy),
            (Way::Repeat, &repeats.is_repeat),
            (Way::Frame, &animations.is_later_frame),
        ];
        let pairs = pairs::compare(entries, &names, &divisions, form);
        let measures: Vec<Vec<f32>> = entries.iter().map(measures).collect();
        add_the_set(&mut rows, entries, form, &pairs);
        add_partners(&mut rows, &copies::partners(entries, &pairs, &originals), &pairs);
        for (at, row) in rows.iter_mut().enumerate() {
            let placing = entries[at].look.as_ref().map_or([0.0; 2], |look| look.placing).map(|value| 2.0 * value);
            row.extend(layout.signs(at).iter().chain(&animations.signs(at)).chain(&repeats.signs[at]).chain(&placing));
        }
        add_the_family(&mut rows, &measures, &pairs);
        let mut guesses = add_company(&mut rows, &pairs);
        guesses.iter_mut().zip(&names).filter(|(_, name)| name.is_of_no_tile()).for_each(|(guess, _)| *guess *= 0.2);
        add_likeness_to_tiles(&mut rows, &guesses, &pairs);
        add_oddness(&mut rows, &guesses, &measures);
        let bytes = |row: Vec<f32>| row.into_iter().map(|value| (128.5 + 50.0 * value) as u8).collect();
        Evidence { rows: rows.into_iter().map(bytes).collect(), pairs }
    }
}

/// Size, shape and style, in which a tile differs little from the other tiles.
fn measures(entry: &Entry) -> Vec<f32> {
    let [width, height] = entry.size.map(|side| (side.max(1) as f32).ln());
    let traits = entry.look.as_ref().map_or([0.0; TRAITS], |look| look.traits);
    [(width + height) / 4.0 - 2.0, (width - height).clamp(-2.0, 2.0)].into_iter().chain(traits).collect()
}

fn mean(count: usize, value: &dyn Fn(usize) -> f32) -> f32 {
    (0..count).map(value).sum::<f32>() / count as f32
}

/// The mean of a value over a picture and those that are like it in one way.
fn among(pairs: &Pairs, at: usize, way: Way, value: &dyn Fn(usize) -> f32) -> f32 {
    weighted_mean(&mut pairs[at].iter().map(|pair| (value(pair.other), pair[way])).chain([(value(at), 1.0)]))
}

/// What kind of set it is, and where the picture stands in it. A word that many names have means little.
fn add_the_set(rows: &mut Rows, entries: &[Entry], form: Form, pairs: &Pairs) {
    let (count, across) = (entries.len(), if let Form::Grid { across } = form { across } else { 0 });
    let down = entries.last().and_then(|last| last.place.checked_div(across)).map_or(0, |row| row + 1);
    let mut of_the_set = [across, down, count].map(|count| amount(count as f32)).to_vec();
    of_the_set.push(flag(matches!(form, Form::Folder | Form::Atlas)));
    of_the_set.extend((0..WORD_SIGNS).map(|sign| mean(count, &|at| rows[at][sign]).sqrt()));
    for at in 0..count {
        let of_its_size: Vec<f32> =
            (0..WORD_SIGNS).map(|sign| among(pairs, at, Way::SameSize, &|other| rows[other][sign])).collect();
        rows[at].extend(of_the_set.iter().chain(&of_its_size));
        rows[at].extend([at as f32 / count as f32, flag(entries[at].look.is_some())]);
    }
}

/// Whether it looks like a copy, and whether the others that are as far from their partners do.
fn add_partners(rows: &mut Rows, partners: &[Vec<Partner>; 4], pairs: &Pairs) {
    let earlier = &partners[0];
    for (at, row) in rows.iter_mut().enumerate() {
        row.extend(partners[..3].iter().flat_map(|partners| partners[at].signs));
        row.extend(&partners[3][at].signs[..4]);
        let others = pairs[at].iter().map(|pair| &earlier[pair.other]).chain([&earlier[at]]);
        let in_step: Vec<&Partner> = others.filter(|other| other.distance == earlier[at].distance).collect();
        let count = in_step.len();
        row.extend([
            amount(count as f32),
            2.0 * count as f32 / pairs.len() as f32,
            amount(earlier[at].distance as f32),
        ]);
        row.extend((0..copies::SIGNS).map(|sign| mean(count, &|other| in_step[other].signs[sign])));
        row.extend((0..3).map(|sign| among(pairs, at, Way::Family, &|other| earlier[other].signs[sign])));
    }
}

/// Its style and its family's. The frames of an animation share their colours, and tiles do not.
fn add_the_family(rows: &mut Rows, measures: &[Vec<f32>], pairs: &Pairs) {
    use Way::*;
    for (at, row) in rows.iter_mut().enumerate() {
        row.extend(&measures[at]);
        row.push(measures[at][1].abs());
        row.extend([2, 3, 4, 5, 9, 10].map(|measure| among(pairs, at, Family, &|other| measures[other][measure])));
        let ways = [
            (Edges, Family),
            (Palette, Family),
            (Palette, Neighbour),
            (Palette, Run),
            (Palette, SameSize),
            (SameSize, Pattern),
        ];
        row.extend(ways.map(|(way, kin)| weighted_mean(&mut pairs[at].iter().map(|pair| (pair[way], pair[kin])))));
    }
}

/// How many others are like it in each way. Whatever has the most company is the first guess at the tiles.
fn add_company(rows: &mut Rows, pairs: &Pairs) -> Vec<f32> {
    let mut guesses = vec![0.0; rows.len()];
    for way in 0..WAYS {
        let company: Vec<f32> = pairs.iter().map(|others| others.iter().map(|pair| pair.likeness[way]).sum()).collect();
        let most = company.iter().copied().fold(0.1, f32::max);
        let counts = [Way::NearSize, Way::RoughSize, Way::Pattern, Way::Style].map(|way| way as usize).contains(&way);
        for (at, row) in rows.iter_mut().enumerate() {
            row.push(amount(company[at]));
            guesses[at] += flag(counts) * (company[at] + 1.0) / (most + 1.0) / 4.0;
        }
    }
    guesses.into_iter().map(|guess| guess * guess).collect()
}

/// How like the likely tiles it is in each way, and whether that is more or less than they are like each other.
fn add_likeness_to_tiles(rows: &mut Rows, guesses: &[f32], pairs: &Pairs) {
    for way in 0..WAYS {
        let to_tiles =
            |at: usize| weighted_mean(&mut pairs[at].iter().map(|pair| (pair.likeness[way], guesses[pair.other])));
        let likenesses: Vec<f32> = (0..rows.len()).map(to_tiles).collect();
        let usual = weighted_mean(&mut likenesses.iter().copied().zip(guesses.iter().copied()));
        for (row, ours) in rows.iter_mut().zip(likenesses) {
            row.extend([2.0 * ours, 2.0 * (ours - usual) / (usual + 0.1).max(ours)]);
        }
    }
}

/// How far each of its measures lies from the likely tiles', and all of them together.
fn add_oddness(rows: &mut Rows, guesses: &[f32], measures: &[Vec<f32>]) {
    let over_tiles =
        |value: &dyn Fn(usize) -> f32| weighted_mean(&mut (0..guesses.len()).map(|at| (value(at), guesses[at])));
    let mean_and_spread = |measure: usize| {
        let mean = over_tiles(&|at| measures[at][measure]);
        (mean, over_tiles(&|at| (measures[at][measure] - mean).abs()))
    };
    let usual: Vec<(f32, f32)> = (0..2 + TRAITS).map(mean_and_spread).collect();
    for (at, row) in rows.iter_mut().enumerate() {
        let oddness = measures[at]
            .iter()
            .zip(&usual)
            .map(|(ours, (mean, spread))| ((ours - mean) / (spread + 0.03) / 5.0).tanh());
        row.extend(oddness.clone());
        row.extend([oddness.map(|odd| odd * odd).sum::<f32>().sqrt(), guesses[at]]);
    }
}
