//! Cuts a sheet into tile pictures with their transparency.

use super::super::picture;
use super::manifest::{Manifest, Transparent};
use super::tile_size;
use super::transparency::{self, Clear, is_near};
use crate::gfx::{Colour, Image};
use crate::store::{File, Message, Problem, message};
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
                message!(
                    "is {width} × {height}, which does not cut into 1 to {MOST_TILES} tiles of {tile_width} × {tile_height}",
                    "图片有 {width} × {height}，切不出 1 到 {MOST_TILES} 张 {tile_width} × {tile_height} 的牌"
                ),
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
            return Err(Problem::error(
                file.path(),
                message!("holds no pictures: every cell is blank", "里面没有图案：每一格都是空白"),
            ));
        }
        if !repeats.is_empty() {
            let (count, cells) = (repeats.len(), repeats[..repeats.len().min(8)].join(", "));
            let message = message!(
                "identical pictures were dropped: {count} (cells {cells})",
                "去掉了 {count} 张重复的图案（第 {cells} 格）"
            );
            problems.push(Problem::warning(file.path(), message));
        }
        let count = tiles.len();
        let notes = vec![
            message!("sheet: {name}, {width} × {height}", "牌面图：{name}，{width} × {height}"),
            message!(
                "tiles: {count} of {tile_width} × {tile_height}, {across} across and {down} down, {blanks} blank",
                "图案：{count} 张，每张 {tile_width} × {tile_height}，横 {across} 竖 {down}，空白 {blanks} 格"
            ),
            message!("transparency: ", "透明方式：").and(transparency),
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
            return Ok((None, message!("alpha channel", "Alpha 通道")));
        }
        (Transparent::Auto, None) => transparency::find_key(sheet),
    };
    let described =
        key.map_or(message!("none", "无"), |Colour(key)| message!("colour key #{key:06x}", "透明色 #{key:06x}"));
    Ok((key, described))
}

fn apply_mask_file(sheet: &mut RgbaImage, file: &File) -> Result<Message, Problem> {
    let mask = picture::load(file)?;
    let ((width, height), (mask_width, mask_height)) = (sheet.dimensions(), mask.dimensions());
    if width.abs_diff(mask_width).max(height.abs_diff(mask_height)) > 4 {
        return Err(Problem::error(
            file.path(),
            message!(
                "is {mask_width} × {mask_height}, but a mask must be the size of its sheet, {width} × {height}",
                "掩码图有 {mask_width} × {mask_height}，但它必须和牌面图一样大：{width} × {height}"
            ),
        ));
    }
    let name = file.name();
    Ok(match transparency::apply_mask(sheet, &mask) {
        Clear::Black => message!("mask {name}, black is clear", "掩码图 {name}，黑色透明"),
        Clear::White => message!("mask {name}, white is clear", "掩码图 {name}，白色透明"),
        Clear::Nothing => message!("mask {name}, nothing is clear", "掩码图 {name}，全部不透明"),
    })
}
