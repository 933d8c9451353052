//! Eases each tile towards the cell that the rules have already put it in.

use super::animations::{Animation, ease_out};
use super::layout::{Layout, Spot, spot};
use super::pictures::Pictures;
use super::shapes::{self, Stroke};
use crate::game::{Ending, Event};
use crate::rules::{Board, Cell, Pair, Path, Square, Tile};
use crate::solve::Random;
use crate::ui::context::Context;
use crate::ui::paint::{DrawCommand, Look, Piece, Tone};

/// The quickest of the motions, because the next click already aims at the settled board.
const SLIDE_TICKS: u64 = 7;
const SHUFFLE_TICKS: u64 = 16;
const ARRIVAL_TICKS: u64 = 9;
const SHAKE_TICKS: u64 = 15;
/// Clicks can come faster than animations fade.
const MOST_ANIMATIONS: usize = 120;

#[derive(Clone, Copy)]
struct Motion {
    from: Spot,
    to: Cell,
    start: u64,
    ticks: u64,
    fades_in: bool,
}

impl Motion {
    fn progress(&self, now: u64) -> f32 {
        if now >= self.start + self.ticks { 1.0 } else { now.saturating_sub(self.start) as f32 / self.ticks as f32 }
    }

    fn spot(&self, now: u64) -> Spot {
        let (to, eased) = (spot(self.to), ease_out(self.progress(now)));
        (self.from.0 + (to.0 - self.from.0) * eased, self.from.1 + (to.1 - self.from.1) * eased)
    }
}

/// What stands out on the board, apart from the tiles themselves.
#[derive(Default)]
pub struct Highlights<'a> {
    pub selected: Option<Cell>,
    pub hovered: Option<Cell>,
    pub cursor: Option<Cell>,
    pub hint: Option<&'a Path>,
    /// The kind under the held right button.
    pub lit_kind: Option<u8>,
    /// One look for every tile: face down, or under a trick.
    pub cover: Option<Look>,
}

/// The motion of each tile, and the animations that are playing.
pub struct Animator {
    /// The motion of each tile, by its id.
    motions: Vec<Option<Motion>>,
    /// Each animation, with the tick at which it starts.
    animations: Vec<(u64, Animation)>,
    shaken: Option<(u64, Pair)>,
    busy_until: u64,
    random: Random,
}

impl Animator {
    pub fn new(board: &Board, context: &Context) -> Animator {
        let mut animator = Animator {
            motions: Vec::new(),
            animations: Vec::new(),
            shaken: None,
            busy_until: 0,
            random: Random::new(context.now),
        };
        animator.track(board, 0, context);
        // The deal sweeps across the board from one corner.
        for motion in animator.motions.iter_mut().flatten().filter(|motion| motion.ticks > 0) {
            motion.start += (10 * (motion.to.row() + motion.to.col()) / (board.rows() + board.cols())) as u64;
        }
        animator.busy_until += 10;
        animator
    }

    pub fn is_busy(&self, now: u64) -> bool {
        now <= self.busy_until
    }

    /// Sets every tile moving from wherever it is drawn to wherever it now is.
    fn track(&mut self, board: &Board, ticks: u64, context: &Context) {
        let (now, pace) = (context.now, u64::from(!context.config.reduced_motion));
        let mut motions = vec![None; board.tiles().map(|(_, tile)| usize::from(tile.id) + 1).max().unwrap_or(0)];
        for (cell, tile) in board.tiles() {
            let arrival = Motion {
                from: (spot(cell).0, spot(cell).1 - 0.4),
                to: cell,
                start: now,
                ticks: ARRIVAL_TICKS * pace,
                fades_in: true,
            };
            motions[usize::from(tile.id)] = Some(match self.motion(tile) {
                Some(motion) if motion.to == cell => motion,
                Some(motion) => Motion { from: motion.spot(now), ticks: ticks * pace, fades_in: false, ..arrival },
                None => arrival,
            });
        }
        self.motions = motions;
        self.busy_until = self.busy_until.max(now + ticks.max(ARRIVAL_TICKS));
    }

    fn motion(&self, tile: Tile) -> Option<Motion> {
        *self.motions.get(usize::from(tile.id))?
    }

    fn add(&mut self, animation: Animation, delay: u64, context: &Context) {
        if context.config.reduced_motion && matches!(animation, Animation::Burst { .. }) {
            return;
        }
        self.animations.retain(|(start, animation)| context.now < start + animation.ticks());
        if self.animations.len() >= MOST_ANIMATIONS {
            self.animations.remove(0);
        }
        self.busy_until = self.busy_until.max(context.now + delay + animation.ticks());
        self.animations.push((context.now + delay, animation));
    }

    fn forget_refusal(&mut self) {
        self.animations.retain(|(_, animation)| !matches!(animation, Animation::Detour(_)));
        self.shaken = None;
    }

    /// `board` is the board after the event.
    pub fn show(&mut self, event: &Event, board: &Board, context: &Context) {
        match event {
            &Event::Matched { pair, ref path, tiles, points, combo } => {
                self.forget_refusal();
                self.track(board, SLIDE_TICKS, context);
                self.add(Animation::Link(path.clone()), 0, context);
                for (cell, tile) in pair.cells().into_iter().zip(tiles) {
                    let (from, seed) = (spot(cell), self.random.bits());
                    self.add(Animation::Pop(cell, tile), 0, context);
                    self.add(
                        Animation::Burst { from, sparks: 8 + combo.min(8) as usize, reach: 1.0, seed },
                        3,
                        context,
                    );
                }
                self.add(Animation::Points { from: pair.1, points, combo }, 4, context);
            }
            Event::Shuffled { .. } | Event::UndoneOrRedone => {
                self.forget_refusal();
                self.track(board, if *event == Event::UndoneOrRedone { SLIDE_TICKS } else { SHUFFLE_TICKS }, context);
            }
            Event::Ended(Ending::Won) => {
                for firework in 0..16 {
                    let from = (
                        self.random.between(0.0, board.cols() as f32),
                        self.random.between(0.0, board.rows() as f32 * 0.8),
                    );
                    let (reach, seed) =
                        (self.random.between(2.1, 3.4).max(board.cols() as f32 / 7.0), self.random.bits());
                    self.add(Animation::Burst { from, sparks: 40, reach, seed }, firework * 7, context);
                }
            }
            Event::Hinted { .. } | Event::TimeWarning | Event::Ended(_) => {}
        }
    }

    pub fn refuse(&mut self, pair: Pair, context: &Context) {
        self.forget_refusal();
        self.shaken = Some((context.now, pair));
        self.busy_until = self.busy_until.max(context.now + SHAKE_TICKS);
    }

    pub fn show_route(&mut self, path: Path, context: &Context) {
        self.add(if path.turns() > 2 { Animation::Detour(path) } else { Animation::Link(path) }, 0, context);
    }

    fn look(&self, cell: Cell, tile: Tile, highlights: &Highlights, now: u64) -> Look {
        let is_hinted =
            highlights.hint.is_some_and(|path| [path.points().first(), path.points().last()].contains(&Some(&cell)));
        if let Some(cover) =
            highlights.cover.filter(|&cover| cover == Look::FaceDown || highlights.selected != Some(cell))
        {
            return cover;
        }
        match highlights.lit_kind {
            Some(kind) if kind == tile.kind => Look::Hovered,
            Some(_) => Look::Dimmed,
            None if self
                .shaken
                .is_some_and(|(start, pair)| now < start + SHAKE_TICKS && pair.cells().contains(&cell)) =>
            {
                Look::Refused
            }
            None if highlights.selected == Some(cell) => Look::Selected,
            None if is_hinted => Look::Hinted,
            None if highlights.hovered == Some(cell) => Look::Hovered,
            None => Look::Plain,
        }
    }

    pub fn commands(
        &self,
        board: &Board,
        layout: &Layout,
        pictures: &Pictures,
        highlights: &Highlights,
        context: &Context,
    ) -> Vec<DrawCommand> {
        let (now, shape, still) = (context.now, layout.shape, context.config.reduced_motion);
        let (mut commands, mut above) = (Vec::with_capacity(board.area() + 16), Vec::new());
        shapes::ground(&mut commands, board, layout);
        let in_view = layout.visible.inset(-shape.pitch.0, -shape.pitch.1);
        for cell in board.cells().filter(|&cell| !layout.cell_area(cell).intersect(in_view).is_empty()) {
            let tile = match board.square(cell) {
                Square::Empty => continue,
                Square::Wall => {
                    commands.push(DrawCommand::Piece {
                        at: layout.point(spot(cell)),
                        shape,
                        piece: Piece::Wall,
                        alpha: 255,
                    });
                    continue;
                }
                Square::Tile(tile) => tile,
            };
            let motion = self.motion(tile);
            let (x, y) = layout.point(motion.map_or(spot(cell), |motion| motion.spot(now)));
            let look = self.look(cell, tile, highlights, now);
            let (dx, dy) = match look {
                Look::Refused if !still => ([0, 2, 2, 0, -2, -2][now as usize % 6] * shape.unit, 0),
                Look::Selected => (0, -shape.rise()),
                Look::Hovered => (0, -shape.unit),
                _ => (0, 0),
            };
            let piece = match look {
                Look::FaceDown => Piece::Tile { picture: 0, kind: 0, layers: 1, look },
                _ => Piece::Tile { picture: pictures.of(tile), kind: tile.kind, layers: tile.layers, look },
            };
            let alpha =
                motion.filter(|motion| motion.fades_in).map_or(255, |motion| (motion.progress(now) * 510.0) as u8);
            if alpha > 0 {
                commands.push(DrawCommand::Piece { at: (x + dx, y + dy), shape, piece, alpha });
            }
            let area = layout.cell_area(cell).moved(0, dy - i32::from(tile.layers - 1) * shape.rise());
            match look {
                Look::Selected => shapes::frame(&mut above, area, shape.unit, Tone::Accent),
                Look::Hinted => shapes::brackets(&mut above, area, shape.unit, Tone::Hint),
                _ => {}
            }
        }
        if highlights.cover == Some(Look::FaceDown) {
            return commands;
        }
        commands.append(&mut above);
        if let Some(path) = highlights.hint {
            shapes::path(&mut commands, path, Stroke::Hint, layout);
        }
        if let Some(cell) = highlights.cursor {
            shapes::brackets(
                &mut commands,
                layout.cell_area(cell).inset(-2 * shape.unit, -2 * shape.unit),
                shape.unit,
                Tone::Bad,
            );
        }
        let mut live: Vec<_> = self
            .animations
            .iter()
            .filter(|(start, animation)| (*start..start + animation.ticks()).contains(&now))
            .collect();
        live.sort_by_key(|(_, animation)| animation.height());
        live.into_iter()
            .for_each(|(start, animation)| animation.draw(&mut commands, now - start, layout, pictures, still));
        commands
    }
}
