//! The fitted decision trees. Each asks a few questions of a picture's evidence, and their answers are summed.

/// The trees one after another, as tools/sets/fit.py writes them. A tree is its length and then its first node.
/// A question is a place in the evidence, a limit, and the length of the branch for values up to that limit. Both
/// branches follow it. An answer is `ANSWER`, and a signed number of `STEP`s.
const TREES: &[u8] = include_bytes!("trees.bin");
const ANSWER: u8 = 255;
const STEP: f32 = 1.0 / 128.0;

/// The logarithm of the odds that a picture is a tile: above 0 it more likely is.
pub fn odds(evidence: &[u8]) -> f32 {
    let (mut rest, mut sum) = (TREES, 0.0);
    while let [length, later @ ..] = rest {
        sum += answer(later, evidence);
        rest = &later[usize::from(*length)..];
    }
    sum
}

fn answer(mut node: &[u8], evidence: &[u8]) -> f32 {
    while node[0] != ANSWER {
        let is_above = evidence[usize::from(node[0])] > node[1];
        node = &node[3 + if is_above { usize::from(node[2]) } else { 0 }..];
    }
    f32::from(node[1].cast_signed()) * STEP
}
