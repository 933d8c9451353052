//! Crates, and the marks of special tiles, which lie over any skin's pictures.

use super::theme::INK;
use super::tiles::{Look, TileShape};
use crate::assets::{Art, Overlay};
use crate::gfx::{Colour, Filter, Image, Rect, font};
use crate::rules::Special;

/// A fuse this short is shown and sounded as a danger.
pub const SHORT_FUSE: u8 = 3;
pub const FROST: Colour = Colour(0x8cd4ff);
pub const WOOD: Colour = Colour(0xc08040);

fn stretched(overlay: Overlay, area: Rect) -> Image {
    Art::Overlay(overlay).image().resized(area.w, area.h, Filter::Crisp)
}

pub fn crate_image(shape: TileShape) -> Image {
    let (mut image, face) = shape.block(WOOD, Colour(0x5c3018), 1);
    image.draw(&stretched(Overlay::Crate, face), (face.x, face.y));
    image
}

pub fn draw(image: &mut Image, face: Rect, special: Special, look: Look) {
    let overlay = match special {
        Special::Ice => Overlay::Ice,
        Special::Key => Overlay::Key,
        Special::Chain => Overlay::Chain,
        Special::Bomb(..=SHORT_FUSE) => Overlay::HotBomb,
        Special::Bomb(_) => Overlay::Bomb,
        Special::Clock => Overlay::Clock,
    };
    match special {
        Special::Ice => image.fill(face, FROST.with_alpha(96)),
        Special::Chain => image.fill(face, Colour(0x50506c).with_alpha(56)),
        _ => {}
    }
    image.draw(&stretched(overlay, face), (face.x, face.y));
    if let Special::Bomb(fuse) = special {
        let (width, height) = font::tiny_number_size(fuse.into());
        let dot = (face.w * 13 / 32 / width).min(face.h * 11 / 32 / height).max(1);
        let place =
            Rect::new(face.x + face.w * 47 / 64, face.y + face.h * 24 / 32, 0, 0).centred(width * dot, height * dot);
        font::trace_tiny_number(fuse.into(), |ink| {
            image.fill(ink.scaled(dot).moved(place.x, place.y), Colour::WHITE.solid())
        });
    }
    if look == Look::Dimmed {
        image.fill(face, INK.with_alpha(60));
    }
}
