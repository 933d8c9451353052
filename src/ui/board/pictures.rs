//! Which of the skin's pictures stands for each kind. It varies with the board, and never changes the deal.

use crate::assets::Skin;
use crate::rules::{Board, MAX_KIND};
use crate::solve::Random;

/// A board with this few kinds keeps to the most distinct pictures of a ranked skin.
const FEW_KINDS: usize = 8;

pub struct Pictures([u16; MAX_KIND as usize + 1]);

impl Pictures {
    pub fn choose(dealt: &Board, skin: &Skin) -> Pictures {
        let totals = dealt.layers_by_kind();
        let kinds: Vec<usize> = (0..totals.len()).filter(|&kind| totals[kind] > 0).collect();
        let most = if skin.is_ranked && kinds.len() <= FEW_KINDS { kinds.len() * 3 / 2 } else { usize::MAX };
        let mut pool: Vec<u16> = (0..skin.tiles.len().min(most) as u16).collect();
        // Seeded by the board, so that a restart, a save and a replay look the same.
        let seed = dealt.tiles().fold(0u64, |seed, (_, tile)| seed.wrapping_mul(101).wrapping_add(tile.kind.into()));
        Random::new(seed).shuffle(&mut pool);
        let mut pictures = [u16::MAX; MAX_KIND as usize + 1];
        kinds.into_iter().zip(pool).for_each(|(kind, picture)| pictures[kind] = picture);
        Pictures(pictures)
    }

    pub fn of(&self, kind: u8) -> u16 {
        self.0[usize::from(kind)]
    }
}
