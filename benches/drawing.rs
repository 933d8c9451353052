//! The cost of a frame and of a blit. With `--features sdl2-bench`, SDL2 blits the same sprites in the same run.

use lianliankan::app::{Headless, Services};
use lianliankan::assets::Skin;
use lianliankan::game::Mode;
use lianliankan::gfx::{Canvas, Filter, Image, Point, Sprite};
use lianliankan::solve::Budget;
use lianliankan::store::{Config, Home};
use lianliankan::ui::screens::new_game::NewGame;
use lianliankan::ui::{Context, Input, MouseButton, Ui};
use std::hint::black_box;
use std::time::Instant;

const FULL_HD: Point = (1920, 1080);

fn micros(task: impl FnOnce()) -> f64 {
    let start = Instant::now();
    task();
    start.elapsed().as_secs_f64() * 1e6
}

fn percentile(mut times: Vec<f64>, percent: usize) -> f64 {
    times.sort_by(f64::total_cmp);
    times[(times.len() - 1) * percent / 100]
}

/// The time of each frame while a match is made every 12 ticks, with the match's own work, and of a copy beside it.
fn frames(config: Config) -> (Vec<f64>, Vec<f64>) {
    let (folder, setup) = (tempfile::tempdir().expect("a scratch folder"), config.setup(Mode::TIMED, 1));
    let deal = setup.recipe.deal(1, &mut Budget::unlimited()).expect("a plain board can be dealt");
    let services = Services::new(Home::at(folder.path()), config.clone(), config.skin.clone());
    let mut game = Headless::new(Ui::new(Context::new(config, Skin::built_in(), FULL_HD, 1, false)), services, false);
    game.ui.go(|context| NewGame::new(setup).play(deal.board, Some(deal.solution.clone()), context));
    game.wait(30);
    let (mut canvas, mut copy) = (game.picture().clone(), game.picture().clone());
    let (source, layout, mut frames, mut copies) =
        (copy.clone(), game.layout().expect("a game"), Vec::new(), Vec::new());
    for tick in 0..480 {
        frames.push(micros(|| {
            for cell in
                deal.solution.get(tick / 12).filter(|_| tick % 12 == 0).into_iter().flat_map(|pair| pair.cells())
            {
                game.ui.input(Input::Press {
                    button: MouseButton::Left,
                    at: layout.cell_area(cell).centre(),
                    ctrl: false,
                });
            }
            game.ui.advance(1);
            black_box(game.ui.draw(&mut canvas));
        }));
        copies.push(micros(|| black_box(&mut copy).copy_from(&source)));
        game.run_requests();
    }
    (frames, copies)
}

type Blit<'a> = Box<dyn FnMut(usize, Point) + 'a>;

/// Nanoseconds for each of a screenful of blits. The ways take turns, so that a busy spell slows them alike.
fn blits(side: i32, mut ways: Vec<Blit>) -> Vec<f64> {
    let places: Vec<Point> =
        (0..720 / side).flat_map(|y| (0..1280 / side).map(move |x| (x * side, y * side))).collect();
    let mut times = vec![Vec::new(); ways.len()];
    for turn in 0..2000 {
        let way = turn / 20 % ways.len();
        times[way].push(micros(|| places.iter().enumerate().for_each(|(index, &at)| ways[way](index % 36, at))));
    }
    times.into_iter().map(|times| percentile(times, 50) * 1000.0 / places.len() as f64).collect()
}

#[cfg(feature = "sdl2-bench")]
fn sdl2_blit(side: i32, pictures: &[Image]) -> Option<Blit<'static>> {
    use sdl2::pixels::{Color, PixelFormatEnum};
    use sdl2::{rect::Rect, surface::Surface};
    let surface = |width, height| Surface::new(width, height, PixelFormatEnum::RGB888).expect("a surface");
    let keyed = |picture: &Image| {
        let bytes: Vec<u8> =
            picture.pixels().iter().flat_map(|pixel| (pixel.over(0xff00ff) & 0xff_ffff).to_ne_bytes()).collect();
        let mut sprite = surface(side as u32, side as u32);
        sprite.with_lock_mut(|pixels| pixels.copy_from_slice(&bytes));
        sprite.set_color_key(true, Color::MAGENTA).expect("a colour key");
        sprite.enable_RLE();
        sprite
    };
    let (sprites, mut screen): (Vec<Surface>, _) = (pictures.iter().map(keyed).collect(), surface(1280, 720));
    Some(Box::new(move |index, (x, y)| drop(sprites[index].blit(None, &mut screen, Rect::new(x, y, 1, 1)))))
}

#[cfg(not(feature = "sdl2-bench"))]
fn sdl2_blit(_: i32, _: &[Image]) -> Option<Blit<'static>> {
    None
}

fn main() {
    let (classic, copies) = frames(Config::default());
    let copy = percentile(copies, 50);
    let report = |name: &str, times: &[f64]| {
        let [median, slow] = [50, 95].map(|percent| percentile(times.to_vec(), percent));
        println!(
            "{name} at 1920×1080: median {median:.0} µs ({:.2}× a copy), 95th percentile {slow:.0} µs ({:.2}×)",
            median / copy,
            slow / copy
        );
    };
    println!("plain copy: {copy:.0} µs");
    report("lightning, five matches a second,", &classic[15 * 12..]);
    report(
        "the last pair and its fireworks",
        &frames(Config { rows: 6, cols: 10, ..Config::default() }).0[29 * 12..][..105],
    );
    let (huge, _) =
        frames(Config { rows: 60, cols: 60, kinds: 36, slide: lianliankan::rules::Slide::Down, ..Config::default() });
    println!(
        "60×60 sliding at 1920×1080: median {:.0} µs, 99th percentile {:.0} µs",
        percentile(huge.clone(), 50),
        percentile(huge, 99)
    );
    for side in [32, 64] {
        let pictures: Vec<Image> =
            Skin::built_in().tiles.iter().map(|tile| tile.resized(side, side, Filter::Crisp)).collect();
        let (sprites, mut canvas): (Vec<Sprite>, _) =
            (pictures.iter().map(Sprite::new).collect(), Canvas::new(1280, 720));
        let ours: Blit = Box::new(|index, at| black_box(&mut canvas).blit(&sprites[index], at));
        let times = blits(side, [ours].into_iter().chain(sdl2_blit(side, &pictures)).collect());
        let peer = times.get(1).map(|peer| format!("; SDL2 with RLE: {peer:.0} ns, {:.2}× as long", peer / times[0]));
        println!("colour-key blit of {side}×{side}: {:.0} ns{}", times[0], peer.unwrap_or_default());
    }
}
