//! Tile sets, maps and stray files in the forms in which people find them, all generated here.

use crate::skins::*;
use crate::support::*;
use image::{Rgba, RgbaImage, imageops};
use lianliankan::assets::{self, DARK_FACE, GREY_FACE, Sounds};
use lianliankan::store::Level;
use proptest::prelude::*;

/// A whole tile: a picture on a face with a dark rim.
pub fn framed(number: u32, (width, height): (u32, u32)) -> RgbaImage {
    let mut tile = RgbaImage::from_pixel(width, height, Rgba([90, 60, 30, 255]));
    imageops::replace(&mut tile, &over([235, 225, 200], &blob(number, (width - 2, height - 2))), 1, 1);
    tile
}

pub fn dimmed(picture: &RgbaImage) -> RgbaImage {
    let mut dimmed = picture.clone();
    dimmed.pixels_mut().for_each(|pixel| pixel.0[..3].iter_mut().for_each(|channel| *channel -= *channel / 4));
    dimmed
}

pub fn spaced(pictures: &[RgbaImage], across: u32, gap: u32, margin: u32) -> RgbaImage {
    let ((width, height), down) = (pictures[0].dimensions(), (pictures.len() as u32).div_ceil(across));
    let length = |count: u32, cell: u32| count * (cell + gap) - gap + 2 * margin;
    let mut sheet = RgbaImage::new(length(across, width), length(down, height));
    for (index, picture) in (0..).zip(pictures) {
        let (x, y) = (margin + index % across * (width + gap), margin + index / across * (height + gap));
        imageops::replace(&mut sheet, picture, x.into(), y.into());
    }
    sheet
}

pub fn set(count: u32, draw: fn(u32, (u32, u32)) -> RgbaImage) -> Vec<RgbaImage> {
    (0..count).map(|number| draw(number, (40, 40))).collect()
}

pub fn save_singles(scratch: &Scratch, pattern: &str, pictures: &[RgbaImage]) {
    (1..)
        .zip(pictures)
        .for_each(|(number, picture)| save(scratch, &pattern.replace('#', &format!("{number}")), picture));
}

/// Returns the warnings.
fn assert_gives(scratch: &Scratch, name: &str, wanted: &[RgbaImage]) -> Vec<String> {
    let (skin, problems) = load(scratch, name).unwrap();
    assert_eq!(skin.tiles.len(), wanted.len(), "{name}: {problems:?}");
    assert_eq!(share_wrong(&skin.strip(), &spaced(wanted, 1, 0, 0)), 0.0, "{name}");
    problems
}

fn assert_loads_as(scratch: &Scratch, name: &str, wanted: &[RgbaImage]) {
    assert_eq!(assert_gives(scratch, name, wanted), [""; 0], "{name}");
}

fn ink(pixels: impl Iterator<Item = u8>) -> usize {
    pixels.filter(|&alpha| alpha > 0).count()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_grid_gives_each_picture_whole(
        (width, stretch) in (16..70u32, 75..140u32),
        (across, down) in (3..10u32, 2..7u32),
        (gap, margin) in (0..7u32, 0..13u32),
        (is_framed, is_keyed, first) in (any::<bool>(), any::<bool>(), 0..1000u32),
    ) {
        let (scratch, size) = (Scratch::new(), (width, width * stretch / 100));
        let pictures: Vec<_> = (first..first + across * down).map(|n| if is_framed { framed(n, size) } else { blob(n, size) }).collect();
        let sheet = spaced(&pictures, across, gap, margin);
        save(&scratch, "x.png", &if is_keyed { over(MAGENTA, &sheet) } else { sheet });
        let tiles = load(&scratch, "x.png").unwrap().0.tiles;
        prop_assert_eq!(tiles.len(), pictures.len());
        for (tile, picture) in tiles.iter().zip(&pictures) {
            let (got, wanted) = (ink(tile.pixels().iter().map(|pixel| pixel.alpha())), ink(picture.pixels().map(|pixel| pixel[3])));
            // Where whole tiles reach the edge of the sheet, their rim is taken for the paper.
            let rim = if is_framed && margin == 0 { 2 * (size.0 + size.1) as usize } else { 0 };
            prop_assert!(got.abs_diff(wanted) <= rim + wanted / 50, "{got} pixels, not {wanted}");
        }
    }
}

#[test]
fn a_folder_of_single_pictures_gives_its_tiles_in_order_and_nothing_else() {
    let (scratch, tiles) = (Scratch::new(), set(14, blob));
    for extension in ["png", "gif", "webp", "ico"] {
        save_singles(&scratch, &format!("{extension}/pack/art/pet#.{extension}"), &tiles);
        assert_loads_as(&scratch, extension, &tiles);
    }
    save_singles(&scratch, "game/#.png", &tiles);
    save_singles(&scratch, "game/#_on.png", &tiles.iter().map(dimmed).collect::<Vec<_>>());
    save_singles(&scratch, "game/boom#.png", &set(20, framed));
    for (name, size) in [("bg", (800, 600)), ("timebar", (400, 20)), ("start", (120, 40))] {
        save(&scratch, &format!("game/{name}.png"), &framed(0, size));
    }
    assert_loads_as(&scratch, "game", &tiles);
    assert_eq!(load(&scratch, "game").unwrap().0.background.size().0, 800);
}

#[test]
fn photographs_are_turned_upright_and_cropped_to_one_size() {
    let scratch = Scratch::new();
    for number in 0..5u8 {
        // The left half is dark, and the tag says to turn it clockwise.
        let shade = |x| if x < 300 + u32::from(number) { 0 } else { 255 };
        let photo = RgbaImage::from_fn(600 + 8 * u32::from(number), 400, |x, y| {
            Rgba([shade(x), (y / 2) as u8, 50 * number, 255])
        });
        let name = format!("holiday/{}.jpg", ["a", "b", "c", "d", "e"][usize::from(number)]);
        save(&scratch, &name, &photo);
        let jpeg = std::fs::read(scratch.path(&format!("sprites/{name}"))).unwrap();
        let tag = b"\xff\xe1\0\x22Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
        scratch.write(&format!("sprites/{name}"), [&jpeg[..2], tag, &jpeg[2..]].concat());
    }
    let skin = load(&scratch, "holiday").unwrap().0;
    assert!(skin.tiles.len() == 5 && skin.face.filled_by.is_some());
    for tile in &skin.tiles {
        let red_at = |y| tile.get(tile.width() - 9, y).to_rgba()[0];
        assert!(tile.height() <= 256 && red_at(9) < 30 && red_at(tile.height() - 9) > 220);
    }
}

#[test]
fn highlighted_copies_are_dropped_but_recoloured_gems_are_not() {
    let (scratch, tiles) = (Scratch::new(), set(12, blob));
    let copies: Vec<_> = tiles.iter().map(dimmed).collect();
    save(&scratch, "below.png", &spaced(&[&tiles[..], &copies].concat(), 12, 0, 0));
    save(
        &scratch,
        "beside.png",
        &spaced(&tiles.iter().zip(&copies).flat_map(|(a, b)| [a.clone(), b.clone()]).collect::<Vec<_>>(), 2, 0, 0),
    );
    ["below", "beside"].iter().for_each(|name| assert_loads_as(&scratch, name, &tiles));
    let painted = |channel: usize| {
        let mut gems = tiles.clone();
        gems.iter_mut()
            .flat_map(|gem| gem.pixels_mut())
            .for_each(|pixel| (0..3).for_each(|at| pixel[at] = if at == channel { 220 } else { pixel[at] / 4 }));
        gems
    };
    save(&scratch, "gems.png", &spaced(&[painted(0), painted(2)].concat(), 12, 0, 0));
    assert_eq!(load(&scratch, "gems").unwrap().0.tiles.len(), 24);
}

#[test]
fn an_atlas_is_cut_as_described_and_a_bad_description_is_named() {
    let (scratch, tiles) = (Scratch::new(), set(12, blob));
    let (mut atlas, mut text) = (RgbaImage::new(300, 300), "<TextureAtlas>".to_string());
    for (n, tile) in (0..).zip(&tiles) {
        let (x, y) = (n % 4 * 61 + n, n / 4 * 70 + n % 3 * 9);
        imageops::replace(&mut atlas, tile, x, y);
        text += &format!("<SubTexture name='gem{n}.png' x='{x}' y='{y}' width='40' height='40'/>");
    }
    save(&scratch, "gems/gems.png", &atlas);
    scratch.write("sprites/gems/gems.xml", text + "</TextureAtlas>");
    ["gems", "gems/gems.png", "gems/gems.xml"].iter().for_each(|name| assert_loads_as(&scratch, name, &tiles));
    scratch.write("sprites/gems/gems.xml", "<Texture");
    assert!(load(&scratch, "gems").unwrap().1[0].contains("gems.xml"));
}

#[test]
fn white_icons_get_a_dark_face_and_whole_tiles_fill_theirs() {
    let (scratch, mut icons) = (Scratch::new(), set(8, blob));
    icons.iter_mut().flat_map(|icon| icon.pixels_mut()).for_each(|pixel| pixel.0 = [255, 255, 255, pixel[3]]);
    save_singles(&scratch, "white/#.png", &icons);
    save(&scratch, "whole.png", &spaced(&set(8, framed), 4, 2, 0));
    let [white, whole] = ["white", "whole"].map(|name| load(&scratch, name).unwrap().0.face);
    assert!(white.colour == DARK_FACE && white.filled_by.is_none() && whole.filled_by.is_some());
}

#[test]
fn white_and_dark_pieces_together_get_a_face_between_them() {
    let (scratch, mut pieces) = (Scratch::new(), set(12, blob));
    for (piece, shade) in pieces.iter_mut().zip([250, 50].into_iter().cycle()) {
        for (x, _, pixel) in piece.enumerate_pixels_mut() {
            // A shadow down one side does not save a white piece on cream.
            let shade = if x < 10 { shade / 3 * 2 } else { shade };
            pixel.0 = [shade, shade, shade, pixel[3]];
        }
    }
    save_singles(&scratch, "chess/#.png", &pieces);
    assert_eq!(load(&scratch, "chess").unwrap().0.face.colour, GREY_FACE);
}

#[test]
fn a_board_that_needs_few_pictures_avoids_the_look_alikes() {
    let scratch = Scratch::new();
    let mut pictures = set(4, blob);
    for speck in 0..20 {
        pictures.push(blob(0, (40, 40)));
        pictures[4 + speck as usize][(10 + speck, 20)] = Rgba([0, 0, 0, 255]);
    }
    save(&scratch, "x.png", &spaced(&pictures, 6, 0, 0));
    let skin = load(&scratch, "x").unwrap().0;
    assert!(skin.kinds.len() == 24 && skin.distinct_kinds <= 4);
    assert_eq!(skin.kinds[..4].iter().filter(|faces| faces[0] < 4).count(), 4);
}

#[test]
fn a_players_folder_is_not_hidden_by_a_built_in_name_but_a_new_background_keeps_the_skin() {
    let (scratch, tiles) = (Scratch::new(), set(9, blob));
    scratch.home().init().unwrap();
    save_singles(&scratch, "Icons/#.png", &tiles);
    save_singles(&scratch, "animals/#.png", &tiles);
    save(&scratch, "fruit/board.png", &framed(0, (500, 400)));
    ["icons", "animals"].iter().for_each(|name| assert_loads_as(&scratch, name, &tiles));
    let fruit = load(&scratch, "fruit").unwrap().0;
    assert_eq!((fruit.tiles.len(), fruit.background.size().0), (36, 500));
}

#[test]
fn a_skin_toml_with_no_sheet_is_for_a_lone_sheet_only() {
    let scratch = Scratch::new();
    save(&scratch, "a.png", &spaced(&set(8, blob), 4, 0, 0));
    scratch.write("sprites/skin.toml", "tile_width = 80");
    assert_eq!(load(&scratch, "a").unwrap().0.tiles.len(), 2);
    save(&scratch, "b.png", &spaced(&set(8, blob), 4, 0, 0));
    let (skin, problems) = load(&scratch, "b").unwrap();
    assert!(skin.tiles.len() == 8 && problems[0].contains("sheet = "));
}

#[test]
fn skin_toml_states_gaps_pictures_and_groups() {
    let (scratch, tiles) = (Scratch::new(), set(8, blob));
    save(&scratch, "x/tiles.png", &spaced(&tiles, 4, 3, 5));
    scratch.write(
        "sprites/x/skin.toml",
        "tile_width = 40\nspacing = 3\nmargin = 5\npictures = [2, 5, 8]\ngroups = [[5, 8]]",
    );
    assert_loads_as(&scratch, "x", &[1, 4, 7].map(|index| tiles[index].clone()));
    assert_eq!(load(&scratch, "x").unwrap().0.kinds, [vec![0], vec![1, 2]]);
    scratch.write("sprites/x/skin.toml", "pictures = [1, 2, 99]\ngroups = [1]");
    let problems = load(&scratch, "x").unwrap().1.join("\n");
    assert!(problems.contains("no picture 99") && problems.contains("`groups` must be"), "{problems}");
}

#[test]
fn the_flowers_of_mahjong_show_four_faces_and_match_each_other() {
    let mut game = Game::configured("[look]\nskin = 'mahjong'");
    start_preset(&mut game, 4);
    assert_eq!((game.board().kinds(), faces(&mut game).len()), (36, 42));
}

#[test]
fn a_doubtful_cut_says_so_and_names_the_remedy() {
    let scratch = Scratch::new();
    save(&scratch, "one.png", &blob(1, (64, 64)));
    let (skin, problems) = load(&scratch, "one").unwrap();
    assert!(skin.is_doubtful && problems[0].contains("only one picture") && problems[0].contains("Adjust"));
}

#[test]
fn every_file_that_is_ignored_is_named_and_no_other() {
    let scratch = Scratch::new();
    let home = scratch.home();
    home.init().unwrap();
    save_singles(&scratch, "pets/#.png", &set(12, blob));
    save(&scratch, "pets/btn_start.png", &framed(0, (90, 40)));
    let strays = [
        "sprites/pets/notes.doc",
        "sprites/a.svg",
        "sprites/b.zip",
        "sounds/music.mid",
        "sounds/pair.wav",
        "levels/notes.txt",
    ];
    strays.iter().for_each(|name| drop(scratch.write(name, "Some words.")));
    let shipped = std::fs::read_dir(scratch.path("sounds"))
        .unwrap()
        .flatten()
        .find(|file| file.file_name().to_string_lossy().starts_with("hint"))
        .unwrap();
    std::fs::copy(shipped.path(), scratch.path("sounds/match.mp3")).unwrap();
    let (replaced, sounds) = Sounds::survey(&home);
    let ignored = [assets::ignored_files(&home), sounds, Level::ignored_files(&home)].concat();
    let mut named: Vec<_> = ignored.into_iter().map(|problem| problem.file).collect();
    let mut wanted: Vec<_> =
        strays.iter().chain(&["sprites/pets/btn_start.png"]).map(|name| scratch.path(name)).collect();
    named.sort();
    wanted.sort();
    assert_eq!((named, replaced), (wanted, vec!["match.mp3".to_string()]));
}

#[test]
fn maps_are_levels_and_a_fault_in_one_has_its_line() {
    let scratch = Scratch::new();
    let files = [
        ("a.csv", "sep=;\r\nX;;X\r\n"),
        ("b.txt", "101\n"),
        ("c.toml.txt", "grid = '?.?'"),
        ("d.txt", "? . ?\n\n? ?\n"),
    ];
    files.iter().for_each(|(name, text)| drop(scratch.write(&format!("levels/{name}"), text)));
    let levels: Vec<Level> =
        Level::load_all(&scratch.home()).into_iter().filter(|level| level.stop().is_none()).collect();
    for (level, name) in levels.iter().zip(["a", "b", "c"]) {
        assert_eq!((level.name().en, level.file.as_ref().unwrap().board.to_grid()), (name.into(), "? . ?\n".into()));
    }
    assert_eq!(levels[3].file.as_ref().unwrap_err().line, Some(3));
}

#[test]
fn a_players_own_mahjong_from_the_first_release_is_still_theirs() {
    for name in ["mahjong.png", "mahjong/tiles.bmp", "Mahjong/set.png"] {
        let scratch = Scratch::new();
        save(&scratch, name, &spaced(&set(42, blob), 7, 0, 0));
        scratch.home().init().unwrap();
        assert_loads_as(&scratch, "mahjong", &set(42, blob));
        assert_eq!(load(&scratch, "mahjong").unwrap().0.kinds.len(), 42);
    }
}

#[test]
fn the_blocks_of_a_jpeg_are_not_taken_for_cells() {
    let scratch = Scratch::new();
    let photo =
        image::RgbImage::from_fn(320, 320, |x, y| image::Rgb([x * 3 / 4, y * 3 / 4, (x + y) / 3].map(|c| c as u8)));
    let mut jpeg = Vec::new();
    image::codecs::jpeg::JpegEncoder::new_with_quality(&mut jpeg, 8).encode_image(&photo).unwrap();
    scratch.write("sprites/sky.jpg", jpeg);
    assert!(load(&scratch, "sky").unwrap().0.is_doubtful);
}

/// One of eight shapes, in one flat colour.
fn gem(shape: u32, colour: [u8; 3]) -> RgbaImage {
    RgbaImage::from_fn(40, 40, |x, y| {
        let (dx, dy) = (x.abs_diff(20), y.abs_diff(20));
        let is_inside = dx.max(dy) < 17 && dx * (1 + shape % 4) + dy * (1 + shape / 4 * 2) < 22 + 5 * (shape % 4);
        Rgba([colour[0], colour[1], colour[2], if is_inside { 255 } else { 0 }])
    })
}

#[test]
fn a_second_row_is_dropped_if_it_is_lit_and_kept_if_it_is_another_colour() {
    let scratch = Scratch::new();
    let hues =
        [[220, 40, 40], [40, 200, 40], [40, 60, 220], [230, 210, 40], [200, 40, 200], [40, 200, 210], [250, 250, 250]];
    let colours: Vec<RgbaImage> = hues.iter().map(|&hue| gem(0, hue)).collect();
    save(&scratch, "lit.png", &spaced(&[colours.clone(), colours.iter().map(dimmed).collect()].concat(), 7, 0, 0));
    assert_gives(&scratch, "lit.png", &colours);
    let shapes: Vec<RgbaImage> = (0..16).map(|index| gem(index % 8, hues[index as usize / 8 * 2])).collect();
    save(&scratch, "shapes.png", &spaced(&shapes, 8, 0, 0));
    assert_gives(&scratch, "shapes.png", &shapes);
}

#[test]
fn tiles_in_a_subfolder_beat_the_backgrounds_beside_it_and_an_empty_frame_is_left_out() {
    let (scratch, tiles) = (Scratch::new(), set(24, framed));
    save_singles(
        &scratch,
        "game/pieces/#.png",
        &[tiles.clone(), vec![RgbaImage::from_pixel(40, 40, Rgba([235, 225, 200, 255]))]].concat(),
    );
    for (name, size) in
        [("win", (300, 300)), ("lose", (300, 310)), ("logo", (160, 80)), ("about", (180, 70)), ("sky", (400, 300))]
    {
        save(&scratch, &format!("game/{name}.png"), &over([9, 9, 9], &blob(size.0, size)));
    }
    assert_eq!(load(&scratch, "game").map(|(skin, problems)| (skin.tiles.len(), problems)), Ok((24, vec![])));
}

#[test]
fn a_cell_of_credits_on_a_sheet_is_pointed_out_and_dealt_last() {
    let (scratch, mut tiles) = (Scratch::new(), set(24, framed));
    tiles[17] = over([20, 20, 20], &blob(99, (40, 40)));
    save(&scratch, "x.png", &spaced(&tiles, 6, 2, 4));
    let (skin, problems) = load(&scratch, "x.png").unwrap();
    assert!(skin.is_doubtful && problems[0].contains("are tiles: 18"), "{problems:?}");
    assert_eq!(skin.tiles.len(), 24);
    assert!(skin.kinds[..skin.distinct_kinds].iter().all(|faces| faces[0] != 17) && skin.distinct_kinds > 8);
}

#[test]
fn touching_tiles_in_a_margin_of_half_a_cell_are_not_cut_wrongly_in_silence() {
    let (scratch, tiles) = (Scratch::new(), (0..6).map(|number| framed(number, (18, 13))).collect::<Vec<_>>());
    save(&scratch, "x.png", &spaced(&tiles, 3, 0, 9));
    let skin = load(&scratch, "x.png").unwrap().0;
    assert!(skin.tiles.len() == 6 || skin.is_doubtful, "{:?}", skin.notes);
}

#[test]
fn a_png_without_its_closing_chunk_loads_and_half_of_one_does_not() {
    let (scratch, tiles) = (Scratch::new(), set(8, blob));
    save(&scratch, "x.png", &spaced(&tiles, 4, 0, 0));
    let png = std::fs::read(scratch.path("sprites/x.png")).unwrap();
    scratch.write("sprites/x.png", &png[..png.len() - 12]);
    assert_loads_as(&scratch, "x", &tiles);
    scratch.write("sprites/x.png", &png[..png.len() / 2]);
    assert!(load(&scratch, "x").unwrap_err().contains("damaged"));
}
