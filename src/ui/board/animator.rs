//! Turns a round's events into motions and effects, and draws the board with them.

use super::chain::{self, Stage};
use super::effects::{BANNER_HEIGHT, CLEARED_TICKS, Passing, call_width};
use super::layout::{Layout, Spot, spot};
use super::scene::Scene;
use super::shapes::{self, Stroke};
use super::surround::{self, Urgency};
use super::tile_motion::{SHUFFLE_TICKS, SLIDE_TICKS, TileMotions};
use super::{finale, room, specials};
use crate::assets::{Art, Badge};
use crate::game::{Ending, Event, Happening, Round, TICKS_PER_SECOND};
use crate::rules::{Board, Cell, Pair, Path, Square, Tile};
use crate::solve::Random;
use crate::ui::context::Context;
use crate::ui::paint::{DrawCommand, Look, Piece, Tone};

const SHAKE_TICKS: u64 = 15;
const POINTING_TICKS: u64 = 70;
const FENCE_TICKS: u64 = 40;
/// Clicks can come faster than effects fade.
const MOST_EFFECTS: usize = 24;

/// What stands out on the board, apart from the tiles themselves.
#[derive(Default)]
pub struct Highlights<'a> {
    pub selected: Option<Cell>,
    pub hovered: Option<Cell>,
    pub cursor: Option<Cell>,
    pub hint: Option<&'a Path>,
    /// Every other kind is dimmed.
    pub lit_kind: Option<u8>,
    /// One look for every tile: face down, or under a trick.
    pub cover: Option<Look>,
    /// The tile under the mouse or the cursor is about to get a firecracker.
    pub is_aiming: bool,
}

pub struct Animator {
    pub motions: TileMotions,
    /// Each effect, with the tick at which it started and its own seed.
    effects: Vec<(u64, u64, Passing)>,
    shaken: Option<(u64, Pair)>,
    fence_struck_until: u64,
    /// Cells that are marked until a tick.
    pointed_out: (u64, Vec<Cell>),
    /// When the chain's meter shows, and the gap that it stands in, or else the tile that it lies under.
    meter: Option<(u64, Result<Spot, Cell>)>,
    last_match: Option<(Pair, [Tile; 2])>,
    ending: Option<(u64, Ending)>,
    busy_until: u64,
    random: Random,
}

fn shake(now: u64) -> i32 {
    [0, 2, 2, 0, -2, -2][now as usize % 6]
}

impl Animator {
    pub fn new(board: &Board, context: &Context) -> Animator {
        let (effects, shaken, fence_struck_until, pointed_out, meter, last_match, ending, busy_until) =
            Default::default();
        let (motions, random) =
            (TileMotions::deal(board, context.now, context.config.reduced_motion), Random::new(context.now));
        Animator {
            motions,
            effects,
            shaken,
            fence_struck_until,
            pointed_out,
            meter,
            last_match,
            ending,
            busy_until,
            random,
        }
    }

    pub fn is_busy(&self, now: u64) -> bool {
        now <= self.busy_until.max(self.motions.settled_at).max(self.fence_struck_until)
    }

    fn add(&mut self, effect: Passing, now: u64) {
        self.effects.retain(|(start, _, effect)| now < start + effect.ticks());
        if self.effects.len() >= MOST_EFFECTS {
            self.effects.remove(0);
        }
        self.busy_until = self.busy_until.max(now + effect.ticks());
        self.effects.push((now, self.random.bits(), effect));
    }

    fn forget_refusal(&mut self) {
        self.effects.retain(|(.., effect)| !matches!(effect, Passing::Detour(_)));
        (self.shaken, self.pointed_out) = Default::default();
    }

    fn follow(&mut self, board: &Board, ticks: u64, context: &Context) {
        self.forget_refusal();
        self.motions.follow(board, ticks, context.now, context.config.reduced_motion);
    }

    /// `round` is as the event left it.
    pub fn show(&mut self, event: &Event, round: &Round, layout: &Layout, context: &Context) {
        let (board, now, scale) = (round.board(), context.now, context.viewport.scale);
        match *event {
            Event::Matched { pair, ref path, tiles, points, combo } => {
                let stage = Stage::of(combo);
                self.follow(board, SLIDE_TICKS, context);
                self.add(Passing::Link(path.clone(), stage), now);
                (self.last_match, self.meter) = (Some((pair, tiles)), None);
                if board.is_cleared() {
                    return;
                }
                pair.cells()
                    .into_iter()
                    .zip(tiles)
                    .for_each(|(cell, tile)| self.add(Passing::Burst(cell, tile, stage), now));
                let gap_near = |cell, taken: &[Spot]| room::near(cell, 3, (1, 1), taken, board, layout);
                let meter = gap_near(pair.1, &[]);
                self.meter = Some((now + CLEARED_TICKS, meter.ok_or(pair.1)));
                if let Some(place) = gap_near(pair.0, meter.as_slice()) {
                    self.add(Passing::Points(place, points), now);
                }
                if let Some(words) = chain::call(combo) {
                    let size = (call_width(&words.to_text(context.language())) * scale, (BANNER_HEIGHT - 4) * scale);
                    self.effects.retain(|(.., effect)| !matches!(effect, Passing::Call(..)));
                    self.add(
                        Passing::Call(room::anywhere(pair.1, size, meter.as_slice(), board, layout), words, stage),
                        now,
                    );
                }
                if board.pairs_left() == 1 {
                    board.tiles().for_each(|(cell, _)| self.add(Passing::Spotlight(cell), now));
                }
            }
            Event::Blasted { pair, tiles } => {
                self.follow(board, SLIDE_TICKS, context);
                (self.last_match, self.meter) = (Some((pair, tiles)), None);
                for (cell, tile) in pair.cells().into_iter().zip(tiles) {
                    self.add(Passing::Explosion(cell, 1.0), now);
                    self.add(Passing::Burst(cell, tile, Stage::Flame), now);
                }
            }
            Event::Disturbed(ref happenings) => {
                let is_shown = |(_, happening): &&(Cell, Happening)| {
                    *happening != Happening::ClockTaken || round.ticks_left().is_some()
                };
                self.add(Passing::Disturbance(happenings.iter().filter(is_shown).copied().collect()), now);
            }
            Event::Shuffled { .. } => self.follow(board, SHUFFLE_TICKS, context),
            Event::UndoneOrRedone => {
                self.ending = None;
                self.follow(board, SLIDE_TICKS, context);
            }
            Event::TimeWarning => {
                let middle = layout.cell_at(layout.visible.centre()).unwrap_or(Cell::new(0, 0));
                let place = room::anywhere(middle, (32 * scale, 30 * scale), &[], board, layout);
                self.add(Passing::Countdown(place, round.seconds_left().unwrap_or(0)), now);
            }
            Event::Ended(ending) => {
                for (cell, _) in board.tiles().filter(|(_, tile)| tile.fuse() == Some(0)) {
                    self.add(Passing::Explosion(cell, 4.0), now);
                }
                (self.ending, self.busy_until) = (Some((now, ending)), now + finale::ticks(ending));
            }
            Event::Hinted { .. } | Event::FirecrackerEarned => {}
        }
    }

    pub fn refuse(&mut self, pair: Pair, context: &Context) {
        self.forget_refusal();
        self.shaken = Some((context.now, pair));
        self.busy_until = self.busy_until.max(context.now + SHAKE_TICKS);
    }

    /// Marks the tiles that would end a refusal.
    pub fn point_out(&mut self, cells: impl Iterator<Item = Cell>, context: &Context) {
        self.pointed_out = (context.now + POINTING_TICKS, cells.collect());
        self.busy_until = self.busy_until.max(context.now + POINTING_TICKS);
    }

    pub fn show_route(&mut self, path: Path, context: &Context) {
        self.add(if path.turns() > 2 { Passing::Detour(path) } else { Passing::Link(path, Stage::Plain) }, context.now);
    }

    /// Shows the way round the edge that the fence has closed.
    pub fn strike_fence(&mut self, path: Path, context: &Context) {
        self.fence_struck_until = context.now + FENCE_TICKS;
        self.add(Passing::Detour(path), context.now);
    }

    fn look(&self, cell: Cell, tile: Tile, highlights: &Highlights, now: u64) -> Look {
        let is_hinted =
            highlights.hint.is_some_and(|path| [path.points().first(), path.points().last()].contains(&Some(&cell)));
        let is_refused =
            self.shaken.is_some_and(|(start, pair)| now < start + SHAKE_TICKS && pair.cells().contains(&cell));
        // A lost board goes dark from the top down.
        let is_lost = self.ending.is_some_and(|(start, _)| now >= start + 2 * cell.row().min(20) as u64);
        match highlights.cover {
            Some(cover) if cover == Look::FaceDown || highlights.selected != Some(cell) => cover,
            _ if is_lost || highlights.lit_kind.is_some_and(|kind| kind != tile.kind) => Look::Dimmed,
            _ if is_refused => Look::Refused,
            _ if highlights.selected == Some(cell) => Look::Selected,
            _ if is_hinted => Look::Hinted,
            _ if highlights.hovered == Some(cell) || highlights.lit_kind.is_some() => Look::Hovered,
            _ => Look::Plain,
        }
    }

    pub fn draw(&self, scene: &mut Scene, round: &Round, highlights: &Highlights, now: u64) {
        let (board, layout, urgency) = (round.board(), scene.layout, Urgency::of(round));
        let (combo, is_hidden) = (round.score().combo(round.ticks()), highlights.cover == Some(Look::FaceDown));
        let is_in_play = !is_hidden && round.ending().is_none();
        let into_second =
            round.ticks_left().map_or(0, |left| (TICKS_PER_SECOND - left % TICKS_PER_SECOND) % TICKS_PER_SECOND);
        if is_in_play {
            surround::storm(scene, Stage::of(combo));
        }
        shapes::ground(&mut scene.under, board, layout);
        match urgency {
            _ if !is_in_play => {}
            Urgency::Calm => surround::chain_glow(scene, Stage::of(combo), now),
            _ => surround::low_time(scene, urgency, into_second as f32 / TICKS_PER_SECOND as f32),
        }
        if !board.around_edge {
            surround::fence(&mut scene.under, layout, now < self.fence_struck_until);
        }
        if is_in_play && board.pairs_left() == 1 {
            board.tiles().for_each(|(cell, _)| surround::halo(scene, cell));
        }
        let trembles = is_in_play && urgency == Urgency::LastSeconds && into_second < 4 && !scene.is_still;
        self.draw_tiles(scene, board, highlights, trembles, now);
        if is_hidden {
            return;
        }
        if is_in_play {
            specials::warn(scene, round);
        }
        let aimed_at = highlights.cursor.or(highlights.hovered).filter(|&cell| board.tile(cell).is_some());
        if let Some(area) = aimed_at.filter(|_| highlights.is_aiming).map(|cell| layout.cell_area(cell)) {
            shapes::frame(&mut scene.over, area, layout.shape.unit, Tone::Fire);
            scene.over.push(DrawCommand::Art((area.right(), area.y), Art::Badge(Badge::Firecracker)));
        }
        if let Some(path) = highlights.hint {
            shapes::path(&mut scene.over, path, Stroke::Hint, layout);
        }
        for &cell in self.pointed_out.1.iter().filter(|_| now < self.pointed_out.0) {
            shapes::brackets(&mut scene.over, layout.cell_area(cell), layout.shape.unit, Tone::Accent);
        }
        if let Some(cell) = highlights.cursor {
            let unit = layout.shape.unit;
            shapes::brackets(&mut scene.over, layout.cell_area(cell).inset(-2 * unit, -2 * unit), unit, Tone::Bad);
        }
        let live = self.effects.iter().filter(|(start, _, effect)| now < start + effect.ticks());
        let (calls, others): (Vec<_>, Vec<_>) = live.partition(|(.., effect)| matches!(effect, Passing::Call(..)));
        others.into_iter().for_each(|(start, seed, effect)| effect.draw(scene, *seed, now - start));
        if let Some((_, at)) = self.meter.filter(|&(from, _)| is_in_play && combo > 1 && now >= from) {
            let ticks_left = round.score().combo_ticks_left(round.ticks());
            match at {
                Ok(gap) => surround::chain_meter(scene, gap, combo, ticks_left),
                Err(cell) => surround::chain_bar(scene, cell, combo, ticks_left),
            }
        }
        for (start, seed, call) in calls {
            let first = scene.under.len();
            call.draw(scene, *seed, now - start);
            // It stays under any tile that has slid into its place.
            if call.area(scene).is_some_and(|area| room::is_clear(area, board, layout)) {
                scene.front.extend(scene.under.drain(first..));
            }
        }
        if let Some((start, ending)) = self.ending.filter(|&(start, ending)| now < start + finale::ticks(ending)) {
            if let Some((pair, tiles)) = self.last_match.filter(|_| ending == Ending::Won) {
                finale::draw_last_pair(scene, pair, tiles, start, now - start);
            }
            finale::draw_verdict(scene, ending, now - start);
        }
    }

    fn draw_tiles(&self, scene: &mut Scene, board: &Board, highlights: &Highlights, trembles: bool, now: u64) {
        let (layout, shape) = (scene.layout, scene.layout.shape);
        let in_view = layout.visible.inset(-shape.pitch.0, -shape.pitch.1);
        for cell in board.cells().filter(|&cell| !layout.cell_area(cell).intersect(in_view).is_empty()) {
            let tile = match board.square(cell) {
                Square::Empty => continue,
                fixed @ (Square::Wall | Square::Crate) => {
                    let (at, piece) =
                        (layout.point(spot(cell)), if fixed == Square::Wall { Piece::Wall } else { Piece::Crate });
                    let is_knocked =
                        self.shaken.is_some_and(|(start, pair)| now < start + SHAKE_TICKS && pair.0 == cell);
                    let shake = if is_knocked && !scene.is_still { shake(now) * shape.unit } else { 0 };
                    scene.tiles.push(DrawCommand::Piece { at: (at.0 + shake, at.1), shape, piece, alpha: 255 });
                    continue;
                }
                Square::Tile(tile) => tile,
            };
            let ((place, alpha), look) = (self.motions.place(cell, tile, now), self.look(cell, tile, highlights, now));
            let (dx, dy) = match look {
                Look::Refused if !scene.is_still => (shake(now) * shape.unit, 0),
                Look::Selected => (0, -shape.rise()),
                Look::Hovered => (0, -shape.unit),
                _ if trembles => ([-1, 1][cell.row() as usize % 2] * shape.unit, 0),
                _ => (0, 0),
            };
            let piece = if look == Look::FaceDown {
                Piece::Tile { picture: 0, kind: 0, layers: 1, special: None, look }
            } else {
                scene.piece(tile, look)
            };
            let (x, y) = layout.point(place);
            scene.tiles.extend((alpha > 0).then_some(DrawCommand::Piece { at: (x + dx, y + dy), shape, piece, alpha }));
            let area = layout.cell_area(cell).moved(0, dy - i32::from(tile.layers - 1) * shape.rise());
            match look {
                Look::Selected => shapes::frame(&mut scene.over, area, shape.unit, Tone::Accent),
                Look::Hinted => shapes::brackets(&mut scene.over, area, shape.unit, Tone::Hint),
                _ => {}
            }
        }
    }
}
