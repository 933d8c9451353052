//! Cuts a sheet into tile pictures with their transparency.

use super::super::picture;
use super::manifest::{Manifest, Transparent};
use super::tile_size;
use super::transparency::{self, Clear, is_near};
use crate::gfx::{Colour, Image};
use crate::i18n::{Message, text};
use crate::store::{File, Problem};
use image::{Rgba, RgbaImage, imageops};
use std::collections::HashMap;

const MOST_TILES: u32 = 4096;

pub struct Sheet {
    pub tiles: Vec<Image>,
    pub notes: Vec<Message>,
}

impl Sheet {
    pub fn load(
        file: &File,
        mask: Option<&File>,
        manifest: &Manifest,
        problems: &mut Vec<Problem>,
    ) -> Result<Sheet, Problem> {
        let mut sheet = picture::load(file)?;
        let (key, transparency) = resolve_transparency(&mut sheet, mask, manifest.transparent)?;
        let is_ink = |pixel: &Rgba<u8>| pixel[3] >= 128 && !key.is_some_and(|key| is_near(pixel, key));
        let (tile_width, tile_height) = match (manifest.tile_width, manifest.tile_height) {
            (Some(width), Some(height)) => (width, height),
            (Some(side), None) | (None, Some(side)) => (side, side),
            (None, None) => tile_size::detect(&sheet, is_ink),
        };
        let (name, (width, height)) = (file.name(), sheet.dimensions());
        let (across, down) = (width / tile_width, height / tile_height);
        if !(1..=MOST_TILES).contains(&(across * down)) {
            return Err(Problem::error(
                file.path(),
                text!("sheet-does-not-cut", width, height, limit = MOST_TILES, tile_width, tile_height),
            ));
        }

        let (mut tiles, mut first_cell_of, mut repeats, mut blanks) = (Vec::new(), HashMap::new(), Vec::new(), 0);
        for cell in 0..across * down {
            let mut tile = imageops::crop_imm(
                &sheet,
                cell % across * tile_width,
                cell / across * tile_height,
                tile_width,
                tile_height,
            )
            .to_image();
            if let Some(key) = key {
                transparency::apply_key(&mut tile, key, manifest.transparent != Transparent::Auto);
            }
            let tile = picture::to_image(&tile);
            // A few specks of noise do not make a picture.
            if tile.pixels().iter().filter(|pixel| pixel.alpha() >= 64).count() * 200 <= tile.pixels().len() {
                blanks += 1;
            } else if let Some(first) = first_cell_of.get(&tile) {
                repeats.push(format!("{} = {first}", cell + 1));
            } else {
                first_cell_of.insert(tile.clone(), cell + 1);
                tiles.push(tile);
            }
        }
        if tiles.is_empty() {
            return Err(Problem::error(file.path(), text!("sheet-blank")));
        }
        if !repeats.is_empty() {
            let (count, cells) = (repeats.len(), repeats[..repeats.len().min(8)].join(", "));
            let message = text!("identical-pictures", count, cells);
            problems.push(Problem::warning(file.path(), message));
        }
        let count = tiles.len();
        let notes = vec![
            text!("note-sheet", name, width, height),
            text!("note-tiles", count, tile_width, tile_height, across, down, blanks),
            text!("note-transparency", transparency),
        ];
        Ok(Sheet { tiles, notes })
    }
}

/// Sets the sheet's alpha, or returns a key to clear tile by tile. The message says which.
fn resolve_transparency(
    sheet: &mut RgbaImage,
    mask: Option<&File>,
    wanted: Transparent,
) -> Result<(Option<Colour>, Message), Problem> {
    let key = match (wanted, mask) {
        (Transparent::None, _) => {
            sheet.pixels_mut().for_each(|pixel| pixel[3] = 255);
            None
        }
        (Transparent::Key(key), _) => Some(key),
        (Transparent::Auto, Some(mask)) => return Ok((None, apply_mask_file(sheet, mask)?)),
        (Transparent::Auto, None) if sheet.pixels().any(|pixel| pixel[3] < 128) => {
            return Ok((None, text!("transparency-alpha")));
        }
        (Transparent::Auto, None) => transparency::find_key(sheet),
    };
    let described =
        key.map_or(text!("transparency-none"), |Colour(key)| text!("transparency-key", colour = format!("#{key:06x}")));
    Ok((key, described))
}

fn apply_mask_file(sheet: &mut RgbaImage, file: &File) -> Result<Message, Problem> {
    let mask = picture::load(file)?;
    let ((width, height), (mask_width, mask_height)) = (sheet.dimensions(), mask.dimensions());
    if width.abs_diff(mask_width).max(height.abs_diff(mask_height)) > 4 {
        return Err(Problem::error(file.path(), text!("mask-wrong-size", mask_width, mask_height, width, height)));
    }
    let name = file.name();
    Ok(match transparency::apply_mask(sheet, &mask) {
        Clear::Black => text!("transparency-black-mask", name),
        Clear::White => text!("transparency-white-mask", name),
        Clear::Nothing => text!("transparency-empty-mask", name),
    })
}
