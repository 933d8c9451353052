//! The ways in which two pictures of a set can be alike, each from 0 to 1.

use super::look::{self, dot};
use super::name::Name;
use super::{Entry, Form, flag};
use std::ops::Index;

/// In a large set, each picture is compared only with its neighbours, so that the work stays about this.
const MOST_PAIRS: usize = 50_000;

#[derive(Clone, Copy)]
pub enum Way {
    /// In one row of a sheet, or with one pattern of name and about one size.
    Family,
    /// In one column of a sheet, or with one name but for the last word.
    Stem,
    Edges,
    Colours,
    Palette,
    Outline,
    Rim,
    Style,
    SameSize,
    NearSize,
    RoughSize,
    Pattern,
    FirstWord,
    LastWord,
    NameShape,
    NameLength,
    Extension,
    /// Both are named as some other picture's copy, or neither is.
    Marked,
    /// Both have a word such as `button`, or neither has.
    Purpose,
    Neighbour,
    /// In one stretch of neighbours with one pattern of name and one size.
    Run,
    /// Both are copies in the likeliest layout, or neither is.
    State,
    /// Both repeat an earlier picture, or neither does.
    Repeat,
    /// Both are later frames of the likeliest animations, or neither is.
    Frame,
}

pub const WAYS: usize = Way::Frame as usize + 1;

#[derive(Clone)]
pub struct Pair {
    pub other: usize,
    pub likeness: [f32; WAYS],
}

impl Index<Way> for Pair {
    type Output = f32;

    fn index(&self, way: Way) -> &f32 {
        &self.likeness[way as usize]
    }
}

/// For each entry, the others that it was compared with, in order.
pub type Pairs = Vec<Vec<Pair>>;

fn closeness(distance: f32, reach: f32) -> f32 {
    (-(distance / reach).powi(2)).exp()
}

/// What every picture has, such as a tile's frame, says nothing about which two are alike.
fn own_edges(entries: &[Entry]) -> Vec<Vec<f32>> {
    let mut all: Vec<Vec<f32>> =
        entries.iter().map(|entry| entry.look.as_ref().map_or(Vec::new(), |look| look.edges())).collect();
    let count = all.iter().filter(|edges| !edges.is_empty()).count() as f32;
    for at in 0..all.iter().map(Vec::len).max().unwrap_or(0) {
        let mean = all.iter().filter_map(|edges| edges.get(at)).sum::<f32>() / count;
        all.iter_mut().filter_map(|edges| edges.get_mut(at)).for_each(|edge| *edge -= mean);
    }
    all.into_iter().map(look::normalised).collect()
}

/// For each entry, the first of its run.
fn runs(entries: &[Entry], names: &[Name]) -> Vec<usize> {
    let mut starts = vec![0; entries.len()];
    for at in 1..entries.len() {
        let goes_on = entries[at].size == entries[at - 1].size && names[at].pattern == names[at - 1].pattern;
        starts[at] = if goes_on { starts[at - 1] } else { at };
    }
    starts
}

/// How many places apart two pictures of a set of this size may be, and still be compared.
pub fn reach(count: usize) -> usize {
    MOST_PAIRS / count.max(1)
}

/// Each of `divisions` parts the set in two, and two pictures are alike in its way if they are on the same side.
pub fn compare(entries: &[Entry], names: &[Name], divisions: &[(Way, &[bool])], form: Form) -> Pairs {
    let (edges, runs) = (own_edges(entries), runs(entries, names));
    let between = |a: usize, b: usize| {
        let ((one, other), (name, other_name)) = ((&entries[a], &entries[b]), (&names[a], &names[b]));
        let [wider, taller] = [0, 1].map(|axis| (one.size[axis].max(1) as f32 / other.size[axis].max(1) as f32).ln());
        let larger = (wider * wider + taller * taller).sqrt();
        let has_pattern = flag(name.pattern == other_name.pattern);
        let mut likeness = [0.0; WAYS];
        let mut set = |way: Way, value: f32| likeness[way as usize] = value;
        if let Form::Grid { across } = form {
            set(Way::Family, flag(one.place / across == other.place / across));
            set(Way::Stem, flag(one.place % across == other.place % across));
        } else {
            set(Way::Family, has_pattern * closeness(larger, 0.5));
            set(Way::Stem, flag(!name.stem().is_empty() && name.stem() == other_name.stem()));
        }
        if let Some((ours, theirs)) = one.look.as_ref().zip(other.look.as_ref()) {
            let [outline, rim, middle] = ours.distances_to(theirs);
            let style: f32 = ours.traits.iter().zip(theirs.traits).map(|(a, b)| (a - b).powi(2)).sum();
            let palette: f32 = ours.palette.iter().zip(theirs.palette).map(|(a, b)| a.min(b)).sum();
            set(Way::Edges, dot(&edges[a], &edges[b]).max(0.0).powi(3));
            set(Way::Colours, closeness(middle, 0.2));
            set(Way::Palette, palette * palette);
            set(Way::Outline, closeness(outline, 0.1));
            set(Way::Rim, closeness(rim, 0.1));
            set(Way::Style, closeness(style.sqrt(), 0.5));
        }
        set(Way::SameSize, flag(one.size == other.size));
        set(Way::NearSize, closeness(larger, 0.2));
        set(Way::RoughSize, closeness(larger, 0.7));
        set(Way::Pattern, has_pattern);
        set(Way::FirstWord, flag(name.words.first() == other_name.words.first()));
        set(Way::LastWord, flag(name.words.last() == other_name.words.last()));
        set(Way::NameShape, flag(name.shape == other_name.shape));
        set(Way::NameLength, flag(one.name.len() == other.name.len()));
        set(Way::Extension, flag(name.extension == other_name.extension));
        set(Way::Purpose, flag(name.is_of_no_tile() == other_name.is_of_no_tile()));
        set(Way::Neighbour, closeness(one.place.abs_diff(other.place) as f32, 2.0));
        set(Way::Run, flag(runs[a] == runs[b]));
        divisions.iter().for_each(|(way, sides)| set(*way, flag(sides[a] == sides[b])));
        likeness
    };
    let (mut pairs, reach) = (vec![Vec::new(); entries.len()], reach(entries.len()));
    for later in 0..entries.len() {
        for earlier in later.saturating_sub(reach)..later {
            let likeness = between(earlier, later);
            pairs[earlier].push(Pair { other: later, likeness });
            pairs[later].push(Pair { other: earlier, likeness });
        }
    }
    pairs
}
