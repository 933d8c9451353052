//! Measures the campaign's levels, for docs/levels.md. With `--tune` it first rewrites each level's `kinds`, so that
//! the difficulty follows `POINTS`, and its times, from how long the computer players take. Names narrow the choice.

use lianliankan::game::{Bot, LEVELS_PER_WORLD, Recipe, Skill, Stop, WORLDS, seconds_to_clear, suggested_limit};
use lianliankan::rules::{Board, CLOCK_SECONDS, Special};
use lianliankan::solve::{Budget, rate};
use lianliankan::store::{BoardFile, Config, File};
use std::time::Instant;

const SEEDS: u64 = 40;
/// The difficulty of each world's first level and of its last.
const POINTS: [(f64, f64); 4] = [(4.0, 25.0), (14.0, 46.0), (30.0, 68.0), (48.0, 90.0)];
/// Only the first few levels, and the first two of a world, may have fewer kinds than this.
const USUAL_FEWEST_KINDS: u8 = 8;
const GENTLE_LEVELS: usize = 8;
const MOST_KINDS: u8 = 36;

fn path(stop: Stop) -> String {
    format!("{}/levels/{}.toml", env!("CARGO_MANIFEST_DIR"), stop.level())
}

fn recipe(stop: Stop) -> Recipe {
    BoardFile::load(&File::on_disk(path(stop))).expect("a sound level").0.recipe(&Config::default())
}

fn deal(recipe: &Recipe, seed: u64) -> Board {
    recipe.deal(seed, &mut Budget::unlimited()).expect("a level can be dealt").board
}

fn points(recipe: &Recipe) -> f64 {
    (0..SEEDS).map(|seed| f64::from(rate(&deal(recipe, seed)).points())).sum::<f64>() / SEEDS as f64
}

/// Of the games that were won, the quickest first.
fn times(recipe: &Recipe, bot: impl Fn(u64) -> Bot) -> Vec<f64> {
    let mut times: Vec<f64> = (0..SEEDS)
        .filter_map(|seed| seconds_to_clear(deal(recipe, seed), bot(seed), &mut Budget::unlimited()))
        .collect();
    times.sort_by(f64::total_cmp);
    times
}

fn percentile(sorted: &[f64], percent: usize) -> f64 {
    sorted[sorted.len() * percent / 100]
}

fn clock_seconds(recipe: &Recipe) -> f64 {
    f64::from(CLOCK_SECONDS) * recipe.shape.specials().filter(|&(_, special)| special == Special::Clock).count() as f64
}

fn wanted_points(stop: Stop) -> f64 {
    let (first, last) = POINTS[stop.world];
    // A race is for speed, so its board is an easy one.
    let share = if stop.is_race() { 0.0 } else { (stop.place as f64 / (LEVELS_PER_WORLD - 1) as f64).min(1.0) };
    (first + (last - first) * share).max(if stop.number().is_none() { 12.0 } else { 0.0 })
}

fn tune(stop: Stop) {
    let (mut recipe, wanted) = (recipe(stop), wanted_points(stop));
    let fewest = if stop.place < 2 || stop.number().is_some_and(|number| number <= GENTLE_LEVELS) {
        3
    } else {
        USUAL_FEWEST_KINDS
    };
    let allowed = fewest..=MOST_KINDS.min(recipe.shape.pairs_left() as u8);
    let excess = |kinds: u8| points(&Recipe { kinds, ..recipe.clone() }) - wanted;
    // More kinds make a board harder, so it steps from the present number until it has passed the mark.
    let (mut kinds, mut last) = (recipe.kinds.max(fewest), excess(recipe.kinds.max(fewest)));
    let step = if last < 0.0 { 1 } else { -1 };
    while last * f64::from(step) < 0.0 && allowed.contains(&kinds.saturating_add_signed(step)) {
        let next = excess(kinds.saturating_add_signed(step));
        if next * f64::from(step) > last.abs() {
            break;
        }
        (kinds, last) = (kinds.saturating_add_signed(step), next);
    }
    recipe.kinds = kinds;
    let [novice, regular] = [Skill::Novice, Skill::Regular].map(|skill| times(&recipe, |seed| Bot::new(skill, seed)));
    let rounded = |seconds: f64| (seconds / 10.0).ceil() as u32 * 10;
    let limit = suggested_limit(&recipe.shape, novice).expect("the novice wins some games");
    let values =
        [("kinds", kinds.into()), ("time_limit", limit), ("goal_time", rounded(1.1 * percentile(&regular, 50) + 5.0))];
    let rewritten = |line: &str| match values.iter().find(|(key, _)| line.starts_with(&format!("{key} ="))) {
        Some((key, value)) => format!("{key} = {value}\n"),
        None => format!("{line}\n"),
    };
    let text = std::fs::read_to_string(path(stop)).expect("the level was just read");
    std::fs::write(path(stop), text.lines().map(rewritten).collect::<String>()).expect("levels/ can be written");
}

fn report(stop: Stop) {
    let recipe = recipe(stop);
    let timed = |seed| {
        let start = Instant::now();
        deal(&recipe, seed);
        start.elapsed().as_secs_f64() * 1000.0
    };
    let mut deals: Vec<f64> = (0..SEEDS).map(timed).collect();
    deals.sort_by(f64::total_cmp);
    let allowed = f64::from(recipe.time_limit) + clock_seconds(&recipe);
    let novice = times(&recipe, |seed| Bot::new(Skill::Novice, seed));
    let wins = novice.iter().filter(|&&seconds| seconds < allowed).count() as u64 * 100 / SEEDS;
    let (level, kinds, points) = (stop.level(), recipe.kinds, points(&recipe));
    print!(
        "| {level} | {kinds} | {points:.0} | {:.0} | {:.1} | {} | {wins}% |",
        wanted_points(stop),
        percentile(&deals, 50),
        recipe.time_limit
    );
    if stop.is_race() {
        let world = &WORLDS[stop.world];
        let rival = times(&recipe, |seed| Bot::new(world.rival.skill(), seed).slowed(world.rival_slowness));
        print!(" The rival takes {:.1} s a pair.", percentile(&rival, 50) / f64::from(recipe.shape.pairs_left()));
    }
    println!();
}

fn main() {
    let (flags, names): (Vec<String>, Vec<String>) = std::env::args().skip(1).partition(|word| word.starts_with("--"));
    println!(
        "| Level | Kinds | Points | Wanted | Median deal, ms | Seconds | A novice wins |\n|---|---|---|---|---|---|---|"
    );
    for stop in Stop::all().filter(|stop| names.is_empty() || names.iter().any(|name| stop.level().contains(name))) {
        if flags.iter().any(|flag| flag == "--tune") {
            tune(stop);
        }
        report(stop);
    }
}
