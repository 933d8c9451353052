//! Which version of a picture to use, where a set has it in several states or formats.
//!
//! The trees see that one version is enough, and tend to take the first by name: `cat_hover` before `cat_normal`.

use super::Entry;
use super::name::Name;
use super::pairs::{Pair, Pairs, Way};

/// The formats that keep the most of a picture come first.
const FORMATS: [&str; 5] = ["png", "webp", "bmp", "gif", "ico"];
/// Two files may share a name by chance, as a tile `1.jpg` and a digit `1.png` do.
const LEAST_LIKENESS: f32 = 0.25;
/// Fewer worse versions than this may be pictures in their own right, as `arrow_down` is beside `arrow_up`.
const FEWEST_WORSE: usize = 4;
const ODDS_OF_A_WORSE_VERSION: f32 = -3.0;

/// Gives the best version of each picture the best odds that any version has, and so on down.
/// If the set has its pictures in versions as a rule, the worse ones are no tiles.
pub fn favour_the_best(entries: &[Entry], pairs: &Pairs, odds: &mut [f32]) {
    let names: Vec<Name> = entries.iter().map(|entry| Name::of(&entry.name)).collect();
    let subjects: Vec<Vec<&str>> = names.iter().map(Name::subject).collect();
    let flaws = |at: usize| {
        let format = FORMATS.iter().position(|format| *format == names[at].extension);
        (names[at].is_of_a_state(), format.unwrap_or(FORMATS.len()))
    };
    let mut is_worse = vec![false; entries.len()];
    for at in (0..entries.len()).filter(|&at| !subjects[at].is_empty()) {
        let is_a_version = |pair: &&Pair| {
            subjects[pair.other] == subjects[at] && pair[Way::RoughSize].min(pair[Way::Edges]) > LEAST_LIKENESS
        };
        for &Pair { other, .. } in pairs[at].iter().filter(is_a_version) {
            is_worse[at] |= flaws(other) < flaws(at);
            if flaws(other) < flaws(at) && odds[other] < odds[at] {
                odds.swap(at, other);
            }
        }
    }
    let worse: Vec<usize> = (0..entries.len()).filter(|&at| is_worse[at]).collect();
    if worse.len() >= FEWEST_WORSE.max(entries.len() / 5) {
        worse.into_iter().for_each(|at| odds[at] = odds[at].min(ODDS_OF_A_WORSE_VERSION));
    }
}
