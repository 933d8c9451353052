//! How much the solver decides in a second, and how quick and tight the deals are. Prints the tables of docs/solver.md.

use lianliankan::game::{PRESETS, Preset};
use lianliankan::rules::{Board, Slide};
use lianliankan::solve::{Budget, Random, Rating, Verdict, deal, rate, solve};
use std::time::{Duration, Instant};

const BOARDS: usize = 300;

fn fair_shuffle(rows: i32, cols: i32, kinds: usize, slide: Slide, random: &mut Random) -> Board {
    let mut board = Board::empty(rows, cols);
    board.slide = slide;
    let mut pool: Vec<u8> = (0..board.area()).map(|index| (index / 2 % kinds + 1) as u8).collect();
    random.shuffle(&mut pool);
    board.cells().zip(pool).for_each(|(cell, kind)| board.put(cell, kind, 1));
    board
}

fn timed<T>(times: &mut Vec<Duration>, task: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = task();
    times.push(start.elapsed());
    result
}

/// The median and the worst, as two table cells.
fn spread(mut times: Vec<Duration>) -> String {
    times.sort();
    let millis = |time: Duration| time.as_secs_f64() * 1000.0;
    format!("{:.1} ms | {:.0} ms", millis(times[times.len() / 2]), millis(times[times.len() - 1]))
}

fn verdicts(random: &mut Random) {
    println!("| Board | Solvable | Unsolvable | Decided | Median | Worst |\n|---|---|---|---|---|---|");
    for (rows, cols, slide) in [(8, 18, Slide::None), (12, 12, Slide::None), (8, 18, Slide::Down), (9, 16, Slide::Down)]
    {
        let (mut solvable, mut unsolvable, mut times) = (0, 0, Vec::new());
        for _ in 0..BOARDS {
            let board = fair_shuffle(rows, cols, 36, slide, random);
            let start = Instant::now();
            match timed(&mut times, || solve(&board, &mut Budget::until(&|| start.elapsed().as_secs() >= 1))) {
                Verdict::Solvable(_) => solvable += 1,
                Verdict::Unsolvable => unsolvable += 1,
                Verdict::Unknown => {}
            }
        }
        let decided = 100.0 * f64::from(solvable + unsolvable) / BOARDS as f64;
        println!("| {rows}×{cols}, {} | {solvable} | {unsolvable} | {decided:.1}% | {} |", slide.name(), spread(times));
    }
}

fn deals(random: &mut Random) {
    println!(
        "\n| Deal | Median | Worst | Open pairs against a fair shuffle | Careless wins | Difficulty |\n|---|---|---|---|---|---|"
    );
    for preset @ Preset { name, rows, cols, kinds, slide, .. } in PRESETS {
        let shape = preset.recipe(true).shape;
        let (mut times, mut ratings, mut fair_pairs) = (Vec::new(), Vec::new(), 0);
        for seed in 0..BOARDS as u64 {
            let dealt = timed(&mut times, || deal(&shape, kinds, seed, &mut Budget::unlimited()));
            ratings.push(rate(&dealt.expect("a preset can be dealt").board));
            fair_pairs += fair_shuffle(rows, cols, kinds.into(), slide, random).open_pairs().count();
        }
        let ratio = f64::from(ratings.iter().map(|rating| rating.open_pairs).sum::<u32>()) / fair_pairs as f64;
        let typical = Rating::mean(&ratings);
        println!("| `{name}` | {} | {ratio:.2}× | {}% | {} |", spread(times), typical.careless_wins, typical.level());
    }
}

fn main() {
    let mut random = Random::new(1);
    verdicts(&mut random);
    deals(&mut random);
}
