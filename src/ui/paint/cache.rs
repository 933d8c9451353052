//! Sprites that were costly to make and may be wanted again: art, lettering, and tiles that are lit or dimmed.

use super::damage::hash_of;
use crate::gfx::{Image, Sprite};
use std::collections::HashMap;
use std::hash::Hash;

#[derive(Default)]
pub struct SpriteCache {
    /// Each sprite, with the frame in which it was last drawn.
    sprites: HashMap<u64, (Sprite, u64)>,
    frame: u64,
}

impl SpriteCache {
    /// `key` must say everything that `make` depends on.
    pub fn get(&mut self, key: impl Hash, make: impl FnOnce() -> Image) -> &Sprite {
        let (sprite, last_drawn) = self.sprites.entry(hash_of(key)).or_insert_with(|| (Sprite::new(&make()), 0));
        *last_drawn = self.frame;
        sprite
    }

    /// Forgets the sprites that have gone longest without being drawn, until the rest have `most` pixels.
    pub fn end_frame(&mut self, most: i32) {
        let pixels = |(sprite, _): &(Sprite, u64)| sprite.bounds().w * sprite.bounds().h;
        while self.sprites.values().map(pixels).sum::<i32>() > most
            && let Some(oldest) =
                self.sprites.values().map(|&(_, drawn)| drawn).min().filter(|&drawn| drawn < self.frame)
        {
            self.sprites.retain(|_, (_, drawn)| *drawn > oldest);
        }
        self.frame += 1;
    }
}
