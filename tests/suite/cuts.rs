//! Sheets that are no plain grid from the corner.

use crate::skins::*;
use crate::support::*;
use crate::tile_sets::{framed, set, spaced};
use image::{Rgba, RgbaImage, imageops};
use lianliankan::assets::{Loader, Manifest, Purpose, Skin, SkinSource, Thumbnails};
use lianliankan::gfx::Rect;
use proptest::prelude::*;

fn load_sheet(sheet: &RgbaImage) -> Skin {
    let scratch = Scratch::new();
    save(&scratch, "x.png", sheet);
    load(&scratch, "x.png").unwrap().0
}

fn areas_of(sheet: &RgbaImage) -> Vec<Rect> {
    let scratch = Scratch::new();
    save(&scratch, "x.png", sheet);
    let source = SkinSource::find(&scratch.home(), "x.png").unwrap();
    let mut loader =
        Loader { purpose: Purpose::Workshop, thumbnails: &mut Thumbnails::new(), progress: &mut |_, _| {} };
    let candidates = loader.draft(&source, Manifest::default()).unwrap().1.candidates;
    candidates.iter().filter(|candidate| candidate.is_used).filter_map(|candidate| candidate.area).collect()
}

/// How many solid pixels each tile has, in order.
fn inks(skin: &Skin) -> Vec<usize> {
    skin.tiles.iter().map(|tile| tile.pixels().iter().filter(|pixel| pixel.alpha() > 127).count()).collect()
}

fn inks_of(pictures: &[RgbaImage]) -> Vec<usize> {
    pictures.iter().map(|picture| picture.pixels().filter(|pixel| pixel[3] > 127).count()).collect()
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn pictures_that_lie_anyhow_are_cut_out_whole(shifts in prop::collection::vec((0..24i64, 0..24i64), 20), first in 0..1000u32) {
        let pictures: Vec<_> = (first..first + 20).map(|number| blob(number, (40, 40))).collect();
        let mut sheet = RgbaImage::new(400, 280);
        for (at, (picture, (dx, dy))) in (0..).zip(pictures.iter().zip(shifts)) {
            // Each row starts further in, so that no line runs clear from top to bottom.
            imageops::overlay(&mut sheet, picture, at % 5 * 66 + at / 5 * 21 + dx, at / 5 * 66 + dy);
        }
        let cut_out = |Rect { x, y, w, h }| imageops::crop_imm(&sheet, x as u32, y as u32, w as u32, h as u32).to_image();
        let pieces: Vec<RgbaImage> = areas_of(&sheet).into_iter().map(cut_out).collect();
        let [mut got, mut wanted] = [&pieces, &pictures].map(|pictures| inks_of(pictures));
        got.sort_unstable();
        wanted.sort_unstable();
        prop_assert_eq!(got.len(), wanted.len());
        prop_assert!(got.iter().zip(&wanted).all(|(got, wanted)| got.abs_diff(*wanted) <= 4), "{got:?}, {wanted:?}");
    }
}

#[test]
fn a_resized_sheet_of_touching_tiles_is_cut_at_a_pitch_with_a_fraction() {
    let sheet = spaced(&set(39, framed), 13, 0, 0);
    let skin = load_sheet(&imageops::resize(&sheet, 618, 143, imageops::FilterType::Triangle));
    assert_eq!(skin.tiles.len(), 39);
    assert!((45..=48).contains(&skin.tiles[0].width()), "{:?}", skin.notes);
}

#[test]
fn an_editors_chequers_are_clear_and_a_speck_on_white_is_no_chequer() {
    let art = spaced(&set(12, blob), 4, 0, 0);
    let mut chequered = RgbaImage::from_fn(160, 120, |x, y| {
        Rgba(if (x / 8 + y / 8) % 2 == 0 { [255; 4] } else { [232, 232, 232, 255] })
    });
    imageops::overlay(&mut chequered, &art, 0, 0);
    assert_eq!(inks(&load_sheet(&chequered)), inks_of(&set(12, blob)));
    let mut white = over([250; 3], &art);
    (white[(0, 0)], white[(8, 0)]) = (Rgba([255; 4]), Rgba([0, 0, 0, 255]));
    let notes: Vec<String> = load_sheet(&white).notes.iter().map(|note| note.to_english()).collect();
    assert!(notes.iter().any(|note| note.contains("#fafafa")), "{notes:?}");
}
