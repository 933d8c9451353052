//! Signs that a picture shows the same thing as an earlier one, wherever in the set that is.
//!
//! No fixed limit on likeness can tell, since the cards of one deck are more alike than the frames of a walk. But where
//! things repeat, the distances to the nearest earlier picture fall into two groups, and in a deck they do not.

use super::{Entry, amount, flag, pairs};

/// For each of `Look::distances_in_subject`, how much is only noise.
const NOISE: [f32; 3] = [0.004, 0.02, 0.02];
/// Besides the first picture, a set shows at least this many things.
const FEWEST_OTHERS: usize = 4;
const SIGNS: usize = 7;

pub struct Repeats {
    pub is_repeat: Vec<bool>,
    pub signs: Vec<Vec<f32>>,
}

/// The best division of sorted values into low and high ones.
#[derive(Default)]
struct Split {
    limit: f32,
    high: usize,
    /// The part of the values' variance that lies between the two groups.
    between: f32,
}

impl Split {
    fn of(sorted: &[f32]) -> Split {
        let (count, total) = (sorted.len() as f32, sorted.iter().sum::<f32>());
        let (mut best, mut sum) = (Split::default(), 0.0);
        for low in 1..=sorted.len() - FEWEST_OTHERS {
            sum += sorted[low - 1];
            let (high, share) = (sorted.len() - low, low as f32 / count);
            let between = ((total - sum) / high as f32 - sum / low as f32).powi(2) * share * (1.0 - share);
            if between >= best.between {
                best = Split { limit: sorted[low - 1].midpoint(sorted[low]), high, between };
            }
        }
        best
    }
}

impl Repeats {
    pub fn of(entries: &[Entry]) -> Repeats {
        let nearest: Vec<Option<[f32; 3]>> = (0..entries.len()).map(|at| nearest_earlier(entries, at)).collect();
        let (mut signs, mut votes) = (vec![Vec::new(); entries.len()], vec![0.0; entries.len()]);
        for measure in 0..NOISE.len() {
            let mut sorted: Vec<f32> = nearest.iter().flatten().map(|distances| distances[measure]).collect();
            if sorted.len() <= FEWEST_OTHERS {
                signs.iter_mut().for_each(|signs| signs.extend([0.0; SIGNS]));
                continue;
            }
            sorted.sort_by(f32::total_cmp);
            let (split, count) = (Split::of(&sorted), sorted.len() as f32);
            let mean = sorted.iter().sum::<f32>() / count;
            let variance = sorted.iter().map(|distance| (distance - mean).powi(2)).sum::<f32>() / count;
            for (at, signs) in signs.iter_mut().enumerate() {
                let ours = nearest[at].map_or(0.0, |distances| distances[measure]);
                let strength = split.between.sqrt();
                votes[at] += strength * (split.limit - ours);
                signs.extend::<[f32; SIGNS]>([
                    ours / 2.0 + 1.0,
                    ours - sorted[sorted.len() - FEWEST_OTHERS],
                    ours - split.limit,
                    2.0 * strength,
                    2.0 * strength * (2.0 * flag(ours < split.limit) - 1.0),
                    2.0 * split.between / (variance + 0.01),
                    1.5 * amount(split.high as f32),
                ]);
            }
        }
        Repeats { is_repeat: votes.into_iter().map(|vote| vote > 0.0).collect(), signs }
    }
}

/// The logarithm of the least distance by each measure, which makes a fine set and a coarse one comparable.
fn nearest_earlier(entries: &[Entry], at: usize) -> Option<[f32; 3]> {
    let ours = entries[at].look.as_ref()?;
    let earlier = entries[at.saturating_sub(pairs::reach(entries.len()))..at].iter();
    let distances = earlier.filter_map(|entry| Some(ours.distances_in_subject(entry.look.as_ref()?)));
    let least = distances.reduce(|a, b| [0, 1, 2].map(|measure| a[measure].min(b[measure])))?;
    Some([0, 1, 2].map(|measure| (least[measure] + NOISE[measure]).ln()))
}
