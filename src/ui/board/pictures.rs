//! Which of the skin's pictures stands for each tile. It varies with the board, and never changes the deal.

use crate::assets::Skin;
use crate::rules::{Board, MAX_KIND, Tile};
use crate::solve::Random;

/// A board with this few kinds keeps to the most distinct pictures.
const FEW_KINDS: usize = 8;

pub struct Pictures {
    /// The faces of each kind.
    faces: Vec<Vec<u16>>,
    /// By a tile's id, how many of its kind were dealt before it. The tiles of a kind take its faces in turn.
    turns: Vec<usize>,
}

impl Pictures {
    pub fn choose(dealt: &Board, skin: &Skin) -> Pictures {
        let totals = dealt.layers_by_kind();
        let kinds: Vec<usize> = (0..totals.len()).filter(|&kind| totals[kind] > 0).collect();
        let varied = if kinds.len() <= FEW_KINDS { kinds.len() * 3 / 2 } else { usize::MAX };
        let mut pool: Vec<&Vec<u16>> =
            skin.kinds.iter().take(varied.min(skin.distinct_kinds).max(kinds.len())).collect();
        // Seeded by the board, so that a restart, a save and a replay look the same.
        let seed = dealt.tiles().fold(0u64, |seed, (_, tile)| seed.wrapping_mul(101).wrapping_add(tile.kind.into()));
        Random::new(seed).shuffle(&mut pool);
        let mut faces = vec![Vec::new(); usize::from(MAX_KIND) + 1];
        kinds.into_iter().zip(pool).for_each(|(kind, pictures)| faces[kind].clone_from(pictures));
        let mut turns = vec![0; dealt.tiles().map(|(_, tile)| usize::from(tile.id) + 1).max().unwrap_or(0)];
        let mut seen = vec![0; faces.len()];
        for (_, tile) in dealt.tiles() {
            turns[usize::from(tile.id)] = seen[usize::from(tile.kind)];
            seen[usize::from(tile.kind)] += 1;
        }
        Pictures { faces, turns }
    }

    /// A number beyond the skin's last picture, if the skin has too few.
    pub fn of(&self, tile: Tile) -> u16 {
        let (faces, turn) = (&self.faces[usize::from(tile.kind)], self.turns.get(usize::from(tile.id)).unwrap_or(&0));
        faces.get(turn % faces.len().max(1)).copied().unwrap_or(u16::MAX)
    }
}
