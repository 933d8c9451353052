//! A small board that plays itself, to show how a slide moves the tiles. The real rules move them.

use super::layout::{Layout, spot};
use super::shapes::{self, Stroke};
use super::tile_motion::TileMotions;
use crate::gfx::Rect;
use crate::rules::{Board, Pair, Slide};
use crate::ui::paint::{DrawCommand, Look, Piece, Widget};

/// Pairs in the middle and at the edges, so that every slide has a gap to close.
const GRID: &str = "3 4 5 6 2 2\n7 8 1 1 9 10\n11 12 13 13 14 15\n16 16 17 18 19 20";
const PLAYED_KINDS: [u8; 4] = [1, 2, 13, 16];
const POINT_TICKS: u64 = 26;
/// The gap is shown before it closes, and it closes more slowly than in a game.
const GAP_TICKS: u64 = 12;
const SLIDE_TICKS: u64 = 24;
const MATCH_TICKS: u64 = POINT_TICKS + GAP_TICKS + SLIDE_TICKS + 6;

/// `area` is in the interface's pixels. It starts again when it has been through its matches.
pub fn slide_demonstration(slide: Slide, area: Rect, scale: i32, age: u64, is_still: bool) -> Widget {
    let mut board = Board::from_grid(GRID).expect("the grid above is valid");
    board.slide = slide;
    let (now, mut motions, mut shown) =
        (age % (MATCH_TICKS * (PLAYED_KINDS.len() as u64 + 1)), TileMotions::default(), None);
    motions.follow(&board, 0, 0, is_still);
    for (start, kind) in (0..=now).step_by(MATCH_TICKS as usize).zip(PLAYED_KINDS) {
        let cells: Vec<_> = board.tiles().filter(|(_, tile)| tile.kind == kind).map(|(cell, _)| cell).collect();
        let Some(path) = board.link(Pair(cells[0], cells[1])) else { continue };
        if now < start + POINT_TICKS {
            shown = Some((kind, path));
        } else {
            board.take(Pair(cells[0], cells[1]));
            motions.follow(&board, SLIDE_TICKS, start + POINT_TICKS + GAP_TICKS, is_still);
        }
    }
    let (layout, mut commands) =
        (Layout::fit((board.cols(), board.rows()), area.inset(4, 4).scaled(scale), scale), Vec::new());
    shapes::ground(&mut commands, &board, &layout);
    for (cell, tile) in board.tiles() {
        let look =
            if shown.as_ref().is_some_and(|(kind, _)| *kind == tile.kind) { Look::Selected } else { Look::Plain };
        let piece = Piece::tile(tile, u16::from(tile.kind) - 1, look);
        let place = if now < POINT_TICKS { spot(cell) } else { motions.place(cell, tile, now).0 };
        commands.push(DrawCommand::Piece { at: layout.point(place), shape: layout.shape, piece, alpha: 255 });
    }
    if let Some((_, path)) = shown {
        shapes::path(&mut commands, &path, Stroke::Link, &layout);
    }
    Widget::Board { clip: area.scaled(scale), commands }
}
