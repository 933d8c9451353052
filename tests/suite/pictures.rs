//! The main screens and the blits, against the reference pictures in tests/pictures.
//! After a change that is meant, `RENEW=1 ./test pictures` writes them afresh. Look at them before committing.

use crate::screens::showing_in;
use crate::support::*;
use lianliankan::assets::{Skin, encode_png};
use lianliankan::cli::ScreenName;
use lianliankan::gfx::{Canvas, Colour, Filter, Image, Rect, Sprite};

/// Returns what is wrong, and leaves the picture that was drawn under target/ to compare by eye.
fn compare(name: &str, drawn: &Image) -> Option<String> {
    let (reference, png) = (project_path(&format!("tests/pictures/{name}.png")), encode_png(drawn));
    let pixels = |bytes: &[u8]| image::load_from_memory(bytes).unwrap().into_rgb8();
    if std::fs::read(&reference).is_ok_and(|bytes| pixels(&bytes) == pixels(&png)) {
        return None;
    }
    if std::env::var_os("RENEW").is_some() {
        use image::codecs::png::{CompressionType, FilterType, PngEncoder};
        let file = std::fs::File::create(reference).unwrap();
        pixels(&png)
            .write_with_encoder(PngEncoder::new_with_quality(file, CompressionType::Best, FilterType::NoFilter))
            .unwrap();
        return None;
    }
    let actual = format!("{}/{name}.png", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&actual, png).unwrap();
    Some(format!("{actual} differs from {reference:?}"))
}

#[test]
fn the_main_screens_look_as_they_did() {
    use ScreenName::*;
    let (wide, narrow) = ((512, 360), (360, 520));
    let cases = [
        (Title, "en", wide),
        (More, "zh", narrow),
        (Lesson, "en", wide),
        (Game, "en", (640, 360)),
        (Link, "zh", wide),
        (Hint, "zh-Hant", narrow),
        (Pause, "zh", wide),
        (LevelWon, "en", wide),
        (Boards, "en", narrow),
        (Campaign, "zh-Hant", wide),
        (Help, "en", wide),
        (SettingsLook, "zh", wide),
        (Lobby, "en", wide),
        (Race, "en", (640, 360)),
    ];
    let mut faults = Vec::new();
    for (screen, language, size) in cases {
        // Flat backdrops keep the files small.
        let (scratch, flat) = (Scratch::new(), encode_png(&Image::from_fn(1, 1, |_, _| Colour(0x406070).solid())));
        ["board", "title"]
            .into_iter()
            .for_each(|name| drop(scratch.write(&format!("sprites/fruit/{name}.png"), &flat)));
        let mut game = showing_in(scratch, screen, language);
        game.ui.resize(size);
        game.input(lianliankan::ui::Input::Move((-1, -1)));
        faults.extend(compare(&format!("{screen:?}").to_lowercase(), &game.picture().to_image()));
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn blits_look_as_they_did() {
    let (tile, mut canvas) = (Skin::built_in().tiles[0].clone(), Canvas::new(200, 64));
    for (index, area) in (0..).zip(canvas.bounds().grid(25, 8, 0)) {
        canvas.fill(area, if index % 2 == 0 { Colour(0x305090) } else { Colour(0xe0e0c0) });
    }
    let sprite = Sprite::new(&tile);
    [(-12, -10), (180, 44), (24, 0)].into_iter().for_each(|at| canvas.blit(&sprite, at));
    canvas.blit_faded(&sprite, (24, 32), 1, 128);
    canvas.blit(&Sprite::new(&tile.resized(50, 50, Filter::Crisp)), (58, 6));
    canvas.blit(&Sprite::new(&tile.resized(50, 50, Filter::Smooth)), (108, 6));
    canvas.clip_to(Rect::new(166, 6, 20, 20));
    canvas.blit(&sprite, (160, 0));
    canvas.blend(Rect::new(0, 16, 200, 64), Colour::WHITE.with_alpha(100));
    assert_eq!(compare("blits", &canvas.to_image()), None);
}
