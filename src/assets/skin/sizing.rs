//! Brings pictures of several sizes to one.

use crate::gfx::{Filter, Image};

/// The size that pictures of several sizes are brought to. It is their own, if nearly all have the same.
pub fn common_size(sizes: impl Iterator<Item = (i32, i32)>) -> (i32, i32) {
    let sizes: Vec<(i32, i32)> = sizes.collect();
    let is_nearly_all = |size: &&(i32, i32)| sizes.iter().filter(|other| other == size).count() * 10 > sizes.len() * 9;
    if let Some(&size) = sizes.iter().take(8).find(is_nearly_all) {
        return size;
    }
    let (mut widths, mut heights): (Vec<i32>, Vec<i32>) = sizes.into_iter().unzip();
    let (width, height) = [&mut widths, &mut heights]
        .map(|lengths| {
            lengths.sort_unstable();
            (lengths.get(lengths.len() / 2).copied().unwrap_or(1), lengths.last().copied().unwrap_or(1))
        })
        .into();
    match (width, height) {
        _ if width.1 * 8 <= width.0 * 9 && height.1 * 8 <= height.0 * 9 => (width.1, height.1),
        _ => (width.0.max(height.0), width.0.max(height.0)),
    }
}

/// A picture that is solid to its edges is cropped to cover `size`. A cut-out is made to fit, in the middle.
pub fn brought_to(picture: Image, (width, height): (i32, i32)) -> Image {
    if (picture.width(), picture.height()) == (width, height) {
        return picture;
    }
    let (across, down) = (width as f32 / picture.width() as f32, height as f32 / picture.height() as f32);
    let is_solid = picture.pixels().iter().all(|pixel| pixel.alpha() == 255);
    let scale = match across.min(down) {
        _ if is_solid && across.max(down) <= 3.0 * across.min(down) => across.max(down),
        1.0..1.15 => 1.0,
        fits => fits,
    };
    let scaled = |length: i32| (length as f32 * scale).round() as i32;
    let resized = picture.resized(scaled(picture.width()), scaled(picture.height()), Filter::Smooth);
    let mut whole = Image::clear(width, height);
    whole.draw(&resized, ((width - resized.width()) / 2, (height - resized.height()) / 2));
    whole
}
