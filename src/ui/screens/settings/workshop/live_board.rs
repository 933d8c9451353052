//! The workshop's board, which shows the skin as a game would.

use crate::rules::{Board, Cell, Tile};
use crate::ui::board::Pictures;
use crate::ui::paint::{DrawCommand, Look, Piece, TileShape};
use crate::ui::screens::prelude::*;

/// As many tiles as fit, in pairs, with the pictures that a game would choose.
pub fn build(page: &mut Page, area: Rect, context: &Context) {
    let scale = context.viewport.scale;
    let (rows, cols) = ((area.h / 36).clamp(1, 4), area.w / 36 / 2 * 2);
    let board = Board::blank(rows, cols);
    let (mut dealt, kinds) = (board.clone(), (rows * cols / 2).clamp(1, context.skin.kinds.len().max(1) as i32));
    (0..).zip(board.cells()).for_each(|(place, cell)| dealt.put(cell, (place % kinds) as u8 + 1, 1));
    let (pictures, pitch) = (Pictures::choose(&dealt, &context.skin), (35 * scale, (area.h / rows).min(38) * scale));
    let place = area.scaled(scale).centred(cols * pitch.0, rows * pitch.1);
    let command = |(cell, tile): (Cell, Tile)| DrawCommand::Piece {
        at: (place.x + cell.col() * pitch.0, place.y + cell.row() * pitch.1),
        shape: TileShape { pitch, unit: scale },
        piece: Piece::tile(tile, pictures.of(tile), Look::Plain),
        alpha: 255,
    };
    page.add(Widget::Board { clip: page.bounds().scaled(scale), commands: dealt.tiles().map(command).collect() });
}
