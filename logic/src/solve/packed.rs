//! A cell's content in two bytes: the kind in the low one, and in the high one the layers or else the trait.
//!
//! The order of the codes lets one comparison say whether a tile can be picked. A clock is a plain tile here.

use crate::rules::{Special, Square, Tile};

pub type Packed = u16;

pub const EMPTY: Packed = 0;
pub const LAYER: Packed = 0x100;
pub const KEY: Packed = 4 * LAYER;
/// A bomb has this and one `LAYER` for each match of its fuse.
pub const BOMB: Packed = 8 * LAYER;
pub const CHAIN: Packed = 120 * LAYER;
/// From here up, nothing slides.
pub const ICE: Packed = 121 * LAYER;
pub const CRATE: Packed = 122 * LAYER;

/// Walls are left to the terrain.
pub fn pack(square: Square) -> Packed {
    let Square::Tile(Tile { kind, layers, special, .. }) = square else {
        return if square == Square::Crate { CRATE } else { EMPTY };
    };
    Packed::from(kind)
        + match special {
            None | Some(Special::Clock) => LAYER * Packed::from(layers),
            Some(Special::Key) => KEY,
            Some(Special::Bomb(fuse)) => BOMB + LAYER * Packed::from(fuse),
            Some(Special::Chain) => CHAIN,
            Some(Special::Ice) => ICE,
        }
}

pub fn unpack(square: Packed) -> Square {
    let special = match square & !0xff {
        EMPTY => return Square::Empty,
        CRATE => return Square::Crate,
        KEY => Some(Special::Key),
        CHAIN => Some(Special::Chain),
        ICE => Some(Special::Ice),
        _ => fuse(square).map(Special::Bomb),
    };
    Square::Tile(Tile { id: 0, kind: kind(square), layers: layers(square), special })
}

#[inline]
pub fn kind(square: Packed) -> u8 {
    square as u8 & 127
}

pub fn layers(square: Packed) -> u8 {
    if square < KEY { (square / LAYER) as u8 } else { u8::from(square != CRATE) }
}

#[inline]
pub fn fuse(square: Packed) -> Option<u8> {
    (BOMB..CHAIN).contains(&square).then(|| ((square - BOMB) / LAYER) as u8)
}
