//! The shapes drawn on and around a board: paths, brackets and arrows.

use super::layout::{Layout, spot};
use crate::gfx::font::Typeface;
use crate::gfx::{Point, Rect};
use crate::rules::{Board, Cell, Pair, Path, Square};
use crate::ui::paint::{CREAM, DrawCommand, INK, Icon, Look, Piece, Tone, Widget};

#[derive(Clone, Copy, PartialEq)]
pub enum Stroke {
    Link,
    Hint,
    /// A match that was legal, and a mistake.
    Wrong,
    /// With its turns numbered.
    Refused,
}

/// `areas` in `tone`, with one dark outline round them all.
fn outlined(commands: &mut Vec<DrawCommand>, areas: &[Rect], unit: i32, tone: Tone) {
    commands.extend(areas.iter().map(|area| DrawCommand::Fill(area.inset(-unit, -unit), Tone::Ink)));
    commands.extend(areas.iter().map(|&area| DrawCommand::Fill(area, tone)));
}

pub fn path(commands: &mut Vec<DrawCommand>, path: &Path, stroke: Stroke, layout: &Layout) {
    let (unit, (width, height)) = (layout.shape.unit, layout.shape.pitch);
    let corners: Vec<Point> = path.points().iter().map(|&cell| layout.centre(cell)).collect();
    let mut dots: Vec<Point> = Vec::new();
    for leg in corners.windows(2) {
        let (dx, dy) = (leg[1].0 - leg[0].0, leg[1].1 - leg[0].1);
        let steps = (dx.abs() + dy.abs()) / unit;
        dots.extend(
            (0..steps).map(|step| (leg[0].0 + dx.signum() * step * unit, leg[0].1 + dy.signum() * step * unit)),
        );
    }
    // The line stops short of the pictures that it joins.
    let margin = ((width.min(height) * 3 / 8 / unit) as usize).min(dots.len().saturating_sub(1) / 2);
    let dots = &dots[margin..dots.len() - margin];
    let is_drawn = |index: usize| match stroke {
        Stroke::Link | Stroke::Wrong => true,
        Stroke::Hint | Stroke::Refused => index % 7 < 2,
    };
    let half = if width / unit >= 18 { unit } else { 0 };
    let mut runs: Vec<Rect> = Vec::new();
    for (index, &(x, y)) in dots.iter().enumerate().filter(|(index, _)| is_drawn(*index)) {
        let dot = Rect::new(x - half, y - half, 2 * half + unit, 2 * half + unit);
        match runs.last_mut().filter(|run| {
            is_drawn(index.max(1) - 1) && ((run.x, run.w) == (dot.x, dot.w) || (run.y, run.h) == (dot.y, dot.h))
        }) {
            Some(run) => *run = run.union(dot),
            None => runs.push(dot),
        }
    }
    match stroke {
        Stroke::Link => {
            outlined(commands, &runs, unit, Tone::Accent);
            commands.extend(runs.iter().map(|run| DrawCommand::Fill(run.inset(half, half), Tone::White)));
        }
        Stroke::Wrong => outlined(commands, &runs, unit, Tone::Bad),
        Stroke::Hint => outlined(commands, &runs, unit, Tone::Hint),
        Stroke::Refused => {
            outlined(commands, &runs, unit, Tone::Bad);
            for (turn, &centre) in (1..=path.turns()).zip(&corners[1..]) {
                commands.push(DrawCommand::Text {
                    centre,
                    text: turn.to_string(),
                    tone: if turn > 2 { Tone::Bad } else { Tone::White },
                    typeface: Typeface::Text,
                    alpha: 255,
                });
            }
        }
    }
}

/// Four corners round a cell, so that a highlight reads without colour.
pub fn brackets(commands: &mut Vec<DrawCommand>, area: Rect, unit: i32, tone: Tone) {
    let (arm, thick) = ((area.w / unit / 4).max(2) * unit, if area.w / unit >= 18 { 2 * unit } else { unit });
    let mut parts = Vec::new();
    for (width, height) in [(arm, thick), (thick, arm)] {
        for x in [area.x, area.right() - width] {
            parts.extend([area.y, area.bottom() - height].map(|y| Rect::new(x, y, width, height)));
        }
    }
    outlined(commands, &parts, unit, tone);
}

/// A line all round a cell.
pub fn frame(commands: &mut Vec<DrawCommand>, area: Rect, unit: i32, tone: Tone) {
    outlined(commands, &area.inset(-unit, -unit).sides(2 * unit), unit, tone);
}

/// Pairs to look at: brackets on their tiles, and the first `most_paths` of their paths. The first is drawn on top.
pub fn marked_pairs(pairs: &[(Pair, Stroke)], most_paths: usize, board: &Board, layout: &Layout) -> Widget {
    let is_marked = |cell: Cell| pairs.iter().any(|(pair, _)| pair.cells().contains(&cell));
    // Among many bright tiles, a few marks stand out only if the others step back.
    let others = board.tiles().map(|(cell, _)| cell).filter(|&cell| pairs.len() > 1 && !is_marked(cell));
    let mut commands: Vec<_> =
        others.map(|cell| DrawCommand::Blend(layout.cell_area(cell), INK.with_alpha(96))).collect();
    for (index, &(pair, stroke)) in pairs.iter().enumerate().rev() {
        let tone = match stroke {
            Stroke::Link => Tone::Accent,
            Stroke::Hint => Tone::Hint,
            Stroke::Wrong | Stroke::Refused => Tone::Bad,
        };
        for cell in pair.cells() {
            let mark = if stroke == Stroke::Hint { brackets } else { frame };
            mark(&mut commands, layout.cell_area(cell), layout.shape.unit, tone);
        }
        if let Some(link) = board.link(pair).filter(|_| index < most_paths) {
            path(&mut commands, &link, stroke, layout);
        }
    }
    Widget::Board { clip: layout.visible, commands }
}

/// The empty board: a dot for each cell, and arrows round it that show the slide.
pub fn ground(commands: &mut Vec<DrawCommand>, board: &Board, layout: &Layout) {
    let unit = layout.shape.unit;
    for cell in board.cells().filter(|&cell| board.square(cell) == Square::Empty) {
        let (x, y) = layout.centre(cell);
        commands.push(DrawCommand::Blend(Rect::new(x - unit, y - unit, 2 * unit, 2 * unit), CREAM.with_alpha(46)));
    }
    let (rows, cols) = (board.rows(), board.cols());
    let quarters = |cells: i32| [cells / 4, cells - 1 - cells / 4];
    let beside = quarters(rows).into_iter().flat_map(|row| [Cell::new(row, -1), Cell::new(row, cols)]);
    let above = quarters(cols).into_iter().flat_map(|col| [Cell::new(-1, col), Cell::new(rows, col)]);
    for (cell, is_beside) in beside.map(|cell| (cell, true)).chain(above.map(|cell| (cell, false))) {
        // Each arrow stands at the end of a line that packs that way.
        let icon = match board.pulls(cell).find(|&(down, _)| (down == 0) == is_beside) {
            Some((-1, _)) => Icon::Up,
            Some((1, _)) => Icon::Down,
            Some((_, right)) if (right < 0) != layout.is_mirrored => Icon::Left,
            Some(_) => Icon::Right,
            None => continue,
        };
        commands.push(DrawCommand::Icon(layout.centre(cell), icon, Tone::Accent));
    }
}

/// A still picture of a board, for teaching.
pub fn diagram(board: &Board, shown: Option<&Path>, layout: &Layout) -> Vec<DrawCommand> {
    let mut commands = Vec::new();
    ground(&mut commands, board, layout);
    let is_refused = shown.is_some_and(|path| path.turns() > 2);
    let ends = shown.map(|path| [path.points().first(), path.points().last()]).unwrap_or_default();
    for cell in board.cells() {
        let look = match ends.contains(&Some(&cell)) {
            true if is_refused => Look::Refused,
            true => Look::Selected,
            false => Look::Plain,
        };
        let Some(piece) = Piece::in_order(board.square(cell), look) else { continue };
        commands.push(DrawCommand::Piece { at: layout.point(spot(cell)), shape: layout.shape, piece, alpha: 255 });
    }
    if let Some(shown) = shown {
        path(&mut commands, shown, if is_refused { Stroke::Refused } else { Stroke::Link }, layout);
    }
    commands
}
