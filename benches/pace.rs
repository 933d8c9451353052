//! How fast the computer players are. Prints the figures of docs/versus.md.

use lianliankan::game::{Bot, Intent, Preset, Skill, TICKS_PER_SECOND};
use lianliankan::solve::{Budget, shuffle};

const SEEDS: u64 = 40;

fn seconds_per_pair(skill: Skill, preset: Preset, seed: u64) -> f64 {
    let mut board = preset.recipe(true).deal(seed, &mut Budget::unlimited()).expect("a preset can be dealt").board;
    let (pairs, mut bot, mut ticks) = (board.pairs_left(), Bot::new(skill, seed), 0);
    while !board.is_cleared() {
        ticks += 1;
        match bot.tick(&board) {
            Some(Intent::Match(pair)) => board.take(pair),
            Some(Intent::Shuffle) => {
                board = shuffle(&board, ticks, &mut Budget::unlimited()).expect("it has no walls").board
            }
            None => {}
        }
    }
    ticks as f64 / f64::from(TICKS_PER_SECOND * pairs)
}

fn main() {
    let presets = ["easy", "classic", "master"].map(|name| Preset::named(name).expect("a preset"));
    println!("| Seconds a pair | `easy` | `classic` | `master` |\n|---|---|---|---|");
    for skill in &Skill::ALL[..3] {
        let mean = |preset| (0..SEEDS).map(|seed| seconds_per_pair(*skill, preset, seed)).sum::<f64>() / SEEDS as f64;
        println!("| `{}` | {} |", skill.name(), presets.map(|preset| format!("{:.1}", mean(preset))).join(" | "));
    }
}
