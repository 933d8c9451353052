//! How pictures sit on a tile: the colour behind them, or none if they are whole tiles already.

use crate::gfx::{Colour, Image, Pixel, Rect};

pub const CREAM: Colour = Colour(0xf6eed8);
pub const SLATE: Colour = Colour(0x3c3858);
/// For a set with both white and black pictures, as chess has.
pub const STEEL: Colour = Colour(0x8c9cb4);

/// The colour of the tile's face, and the part of each picture that fills it, if the pictures are whole tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Face {
    pub colour: Colour,
    pub filled_by: Option<Rect>,
}

/// The smallest area that holds every pixel with at least this alpha.
pub fn ink_bounds(picture: &Image, least_alpha: u8) -> Option<Rect> {
    let row_bounds = |y: i32| {
        let is_ink = |pixel: &Pixel| pixel.alpha() >= least_alpha;
        let (first, last) = (picture.row(y).iter().position(is_ink)?, picture.row(y).iter().rposition(is_ink)?);
        Some(Rect::new(first as i32, y, (last - first) as i32 + 1, 1))
    };
    (0..picture.height()).filter_map(row_bounds).reduce(Rect::union)
}

fn is_solid_in(picture: &Image, area: Rect) -> bool {
    picture.crop(area).pixels().iter().filter(|pixel| pixel.alpha() >= 128).count() as i32 * 10 >= area.w * area.h * 9
}

/// Whether all that a cell holds is the edge of its neighbour.
pub fn is_a_sliver(picture: &Image) -> bool {
    let (width, height) = (picture.width(), picture.height());
    ink_bounds(picture, 128).is_some_and(|area| {
        (area.w * 25 <= width && (area.x == 0 || area.right() == width))
            || (area.h * 25 <= height && (area.y == 0 || area.bottom() == height))
    })
}

/// Whole tiles are solid oblongs, give or take their corners, and all lie in the same place.
fn whole_tile_area(pictures: &[&Image]) -> Option<Rect> {
    let mut areas: Vec<Rect> = pictures.iter().filter_map(|picture| ink_bounds(picture, 128)).collect();
    areas.sort_by_key(|area| area.w * area.h);
    let area = *areas.get(areas.len() * 3 / 4)?;
    (pictures.iter().filter(|picture| is_solid_in(picture, area)).count() * 10 >= pictures.len() * 9).then_some(area)
}

/// Whether hardly any of the picture would stand out from this colour.
fn vanishes_on(picture: &Image, face: Colour) -> bool {
    let stands_out =
        |pixel: &&Pixel| Colour(pixel.over(face.0)).rgb().iter().zip(face.rgb()).any(|(a, b)| a.abs_diff(b) > 56);
    let ink = picture.pixels().iter().filter(|pixel| pixel.alpha() >= 64).count();
    picture.pixels().iter().filter(stands_out).count() * 6 < ink
}

impl Face {
    pub fn for_pictures(pictures: &[&Image], wanted: Option<Colour>) -> Face {
        let lost_on = |face| pictures.iter().filter(|picture| vanishes_on(picture, face)).count();
        let filled_by = whole_tile_area(pictures);
        let better = |best, other| if lost_on(best) > lost_on(other) + pictures.len() / 10 { other } else { best };
        let detected = || if filled_by.is_some() { CREAM } else { [SLATE, STEEL].into_iter().fold(CREAM, better) };
        Face { colour: wanted.unwrap_or_else(detected), filled_by }
    }

    pub fn is_dark(self) -> bool {
        let [r, g, b] = self.colour.rgb().map(u32::from);
        3 * r + 6 * g + b < 1200
    }
}
