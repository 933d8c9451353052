//! Signs that a picture is another one's lit, greyed or framed copy.

use super::Entry;
use super::look::dot;
use super::pairs::{Pair, Pairs, Way};
use std::collections::HashMap;

pub const SIGNS: usize = 12;

/// How a picture differs from the one that it is most like.
#[derive(Default)]
pub struct Partner {
    /// How many places lie between them.
    pub distance: usize,
    pub signs: [f32; SIGNS],
}

/// Each entry's partners: before it by edges and by colours, after it by edges, and the one that its name points to.
pub fn partners(entries: &[Entry], pairs: &Pairs, originals: &[Option<usize>]) -> [Vec<Partner>; 4] {
    [
        partners_by(entries, pairs, Way::Edges, &|at, other| other < at),
        partners_by(entries, pairs, Way::Colours, &|at, other| other < at),
        partners_by(entries, pairs, Way::Edges, &|at, other| other > at),
        partners_by(entries, pairs, Way::Edges, &|at, other| originals[at] == Some(other)),
    ]
}

fn partners_by(entries: &[Entry], pairs: &Pairs, way: Way, may_pair: &dyn Fn(usize, usize) -> bool) -> Vec<Partner> {
    let distance = |at: usize, pair: &Pair| entries[at].place.abs_diff(entries[pair.other].place);
    let possible = |at: usize| pairs[at].iter().filter(move |pair| may_pair(at, pair.other));
    // Two pictures that look alike prove little. Copies come in numbers, each as far from its original as the next.
    let mut votes: HashMap<usize, [f32; 2]> = HashMap::new();
    for (at, others) in pairs.iter().enumerate() {
        let best = others.iter().map(|pair| pair[way]).fold(0.001, f32::max);
        for pair in possible(at) {
            let [for_alike, for_most_alike] = votes.entry(distance(at, pair)).or_default();
            *for_alike += pair[way] / entries.len() as f32;
            *for_most_alike += (pair[way] / best).powi(4) / entries.len() as f32;
        }
    }
    let partner = |at: usize| {
        let merit = |pair: &Pair| pair[way] * (0.3 + votes[&distance(at, pair)][1]);
        let pair = possible(at).max_by(|a, b| merit(a).total_cmp(&merit(b)))?;
        let (ours, theirs) = (entries[at].look.as_ref()?, entries[pair.other].look.as_ref()?);
        let rivals: f32 = pairs[at].iter().map(|rival| (rival[way] / pair[way].max(0.01)).min(1.0).powi(2)).sum();
        let ([changed, much_changed], [outline, rim, _]) = (ours.changes_in(theirs), ours.distances_to(theirs));
        let [for_alike, for_most_alike] = votes[&distance(at, pair)];
        let lengths = dot(&ours.hue, &ours.hue) * dot(&theirs.hue, &theirs.hue);
        let signs = [
            pair[Way::Edges],
            1.0 / rivals.max(1.0),
            2.0 * for_most_alike,
            2.0 * for_alike,
            pair[Way::Colours],
            pair[Way::Palette],
            changed,
            much_changed,
            dot(&ours.hue, &theirs.hue) / (lengths + 1e-5).sqrt(),
            2.0 * (ours.brightness - theirs.brightness),
            outline.sqrt(),
            rim.sqrt(),
        ];
        Some(Partner { distance: distance(at, pair), signs })
    };
    (0..entries.len()).map(|at| partner(at).unwrap_or_default()).collect()
}
