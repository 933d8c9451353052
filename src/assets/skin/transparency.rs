//! Which pixels of a sheet are clear: by mask, alpha, colour key, or the colour around the pictures.

use crate::gfx::Colour;
use image::{Rgba, RgbaImage};

pub const MAGENTA: Colour = Colour(0xff00ff);
/// How far each channel may stray from a key, as it does after a trip through JPEG.
const TOLERANCE: u8 = 28;
/// A mask's values this near black or white are noise.
const MASK_NOISE: i32 = 40;

pub fn is_near(pixel: &Rgba<u8>, colour: Colour) -> bool {
    pixel.0.iter().zip(colour.rgb()).all(|(ours, theirs)| ours.abs_diff(theirs) <= TOLERANCE)
}

fn border(picture: &RgbaImage) -> impl Iterator<Item = (u32, u32)> + use<> {
    let (width, height) = picture.dimensions();
    (0..width)
        .flat_map(move |x| [(x, 0), (x, height - 1)])
        .chain((0..height).flat_map(move |y| [(0, y), (width - 1, y)]))
}

fn mean_colour<'a>(pixels: impl Iterator<Item = &'a Rgba<u8>>) -> Option<Colour> {
    let (mut sum, mut count) = ([0u64; 3], 0);
    for pixel in pixels {
        sum.iter_mut().zip(pixel.0).for_each(|(total, channel)| *total += u64::from(channel));
        count += 1;
    }
    (count > 0).then(|| Colour(sum.iter().fold(0, |colour, total| colour << 8 | (total / count) as u32)))
}

/// Magenta, or a corner's colour, if it surrounds the pictures.
pub fn find_key(sheet: &RgbaImage) -> Option<Colour> {
    let (right, bottom) = (sheet.width() - 1, sheet.height() - 1);
    let edge: Vec<&Rgba<u8>> = border(sheet).map(|(x, y)| sheet.get_pixel(x, y)).collect();
    let share = |key: Colour| edge.iter().filter(|pixel| is_near(pixel, key)).count() * 100 / edge.len();
    let magenta = sheet.pixels().filter(|pixel| is_near(pixel, MAGENTA)).count() * 100 / sheet.pixels().len();
    if is_near(sheet.get_pixel(0, 0), MAGENTA) || magenta >= 15 {
        return Some(MAGENTA);
    }
    if let Some(key) = chequered(sheet) {
        return Some(key);
    }
    let corners = [(right, bottom), (0, bottom), (right, 0), (0, 0)]
        .map(|(x, y)| mean_colour([sheet.get_pixel(x, y)].into_iter()));
    let corner = corners.into_iter().flatten().max_by_key(|&key| share(key)).filter(|&key| share(key) >= 50)?;
    mean_colour(edge.iter().copied().filter(|pixel| is_near(pixel, corner)))
}

/// The grey midway between the squares that an editor shows for clear pixels. Both of their shades are near it.
fn chequered(sheet: &RgbaImage) -> Option<Colour> {
    let first = sheet.get_pixel(0, 0);
    let is_like = |a: &Rgba<u8>, b: &Rgba<u8>| (0..3).all(|i| a[i].abs_diff(b[i]) <= 7);
    let side = (1..sheet.width()).find(|&x| !is_like(&sheet[(x, 0)], first)).filter(|&side| side >= 4)?;
    let shades = [first, sheet.get_pixel_checked(side + side / 2, 0)?];
    let key = mean_colour(shades.into_iter()).filter(|_| !is_like(shades[0], shades[1]))?;
    let is_in_step = |&(x, y): &(u32, u32)| is_like(&sheet[(x, y)], shades[((x / side + y / side) % 2) as usize]);
    let is_grey = |shade: &&Rgba<u8>| is_like(shade, &Rgba([shade[1]; 4])) && is_near(shade, key);
    let is_chequered = border(sheet).filter(is_in_step).count() * 4 >= border(sheet).count() * 3;
    (is_chequered && sheet.width().min(sheet.height()) >= 4 * side && shades.iter().all(is_grey)).then_some(key)
}

/// Nobody draws with a fully saturated key, so it is clear even inside a picture. White, black and the rest are not.
fn is_never_drawn_with(key: Colour) -> bool {
    let rgb = key.rgb();
    rgb.iter().all(|&channel| channel <= 8 || channel >= 247)
        && rgb.iter().any(|&c| c <= 8)
        && rgb.iter().any(|&c| c >= 247)
}

/// Clears the key in one tile: `everywhere`, or only as far as it reaches from the tile's edge.
pub fn apply_key(tile: &mut RgbaImage, key: Colour, everywhere: bool) {
    if everywhere || is_never_drawn_with(key) {
        tile.pixels_mut().filter(|pixel| is_near(pixel, key)).for_each(|pixel| pixel[3] = 0);
    } else {
        let mut frontier: Vec<(u32, u32)> = border(tile).collect();
        while let Some((x, y)) = frontier.pop() {
            if let Some(pixel) = tile.get_pixel_mut_checked(x, y).filter(|pixel| pixel[3] > 0 && is_near(pixel, key)) {
                pixel[3] = 0;
                frontier.extend([(x + 1, y), (x, y + 1), (x.wrapping_sub(1), y), (x, y.wrapping_sub(1))]);
            }
        }
    }
    remove_fringe(tile, key);
}

/// An edge pixel that is a blend of the key and a neighbour becomes that neighbour, partly clear.
fn remove_fringe(tile: &mut RgbaImage, key: Colour) {
    let original = tile.clone();
    let from_key =
        |pixel: &Rgba<u8>| -> [f32; 3] { std::array::from_fn(|i| f32::from(pixel[i]) - f32::from(key.rgb()[i])) };
    let dot = |a: [f32; 3], b: [f32; 3]| a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
    for (x, y, pixel) in tile.enumerate_pixels_mut().filter(|(.., pixel)| pixel[3] > 0) {
        let around =
            (0..9).filter_map(|n| original.get_pixel_checked((x + n % 3).wrapping_sub(1), (y + n / 3).wrapping_sub(1)));
        if around.clone().all(|neighbour| neighbour[3] > 0) {
            continue;
        }
        let ours = from_key(pixel);
        let as_blend_with = |neighbour: &Rgba<u8>| {
            let theirs = from_key(neighbour);
            let share = dot(ours, theirs) / dot(theirs, theirs);
            let unexplained = dot(ours, ours) - share * dot(ours, theirs);
            ((0.0..0.8).contains(&share) && unexplained < 400.0).then_some((share, *neighbour))
        };
        let blends = around.filter(|neighbour| neighbour[3] > 0).filter_map(as_blend_with);
        if let Some((share, Rgba([r, g, b, _]))) = blends.min_by(|a, b| a.0.total_cmp(&b.0)) {
            *pixel = Rgba([r, g, b, (share * 255.0) as u8]);
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Clear {
    Black,
    White,
    /// The mask is all one shade: the art fills its cells.
    Nothing,
}

/// The clear side of a mask is the one under which the sheet is one flat colour.
pub fn apply_mask(sheet: &mut RgbaImage, mask: &RgbaImage) -> Clear {
    let shade = |x: u32, y: u32| {
        let [r, g, b, _] = mask.get_pixel(x.min(mask.width() - 1), y.min(mask.height() - 1)).0.map(i32::from);
        (r + 2 * g + b) / 4
    };
    let under = |white: bool| {
        sheet.enumerate_pixels().filter(move |&(x, y, _)| (shade(x, y) >= 128) == white).map(|(.., pixel)| pixel)
    };
    let flatness = |white: bool| {
        let colour = mean_colour(under(white))?;
        let distance =
            |pixel: &Rgba<u8>| pixel.0.iter().zip(colour.rgb()).map(|(a, b)| usize::from(a.abs_diff(b))).sum::<usize>();
        Some((colour, under(white).map(distance).sum::<usize>() / under(white).count()))
    };
    let (Some((dark_colour, dark_spread)), Some((light_colour, light_spread))) = (flatness(false), flatness(true))
    else {
        return Clear::Nothing;
    };
    // Where both sides are as flat, the clear one is the one at the sheet's edge.
    let white_is_clear = if dark_spread.abs_diff(light_spread) > 12 {
        light_spread < dark_spread
    } else {
        border(sheet).filter(|&(x, y)| shade(x, y) >= 128).count() * 2 > border(sheet).count()
    };
    let paper = if white_is_clear { light_colour } else { dark_colour };
    for (x, y, pixel) in sheet.enumerate_pixels_mut() {
        let coverage = if white_is_clear { 255 - shade(x, y) } else { shade(x, y) };
        pixel[3] = match coverage {
            ..MASK_NOISE => 0,
            _ if coverage > 255 - MASK_NOISE => 255,
            _ => coverage as u8,
        };
        // A soft edge was painted onto the paper. Take the paper back out, or it shows as a halo.
        if (1..255).contains(&pixel[3]) {
            for (channel, paper) in pixel.0.iter_mut().zip(paper.rgb().map(i32::from)) {
                *channel = (paper + (i32::from(*channel) - paper) * 255 / coverage).clamp(0, 255) as u8;
            }
        }
    }
    if white_is_clear { Clear::White } else { Clear::Black }
}
