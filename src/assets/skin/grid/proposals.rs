//! Several methods each propose cuts, and the one with the fewest faults is taken.

use super::faults::Verdict;
use super::marks::Marks;
use super::profile::Profile;
use super::{Cells, Cut, Grid, area, gutters, loose, plain, repetition, seams, shapes};
use image::{Rgba, RgbaImage};

/// A plain cut that costs less than this is taken without looking further.
const FLAWLESS: f32 = 6.0;
/// A cut that costs more than this is doubted.
const POOR: f32 = 14.0;
/// A cut that costs more than this is no better than a guess.
const HOPELESS: f32 = 22.0;
/// A different cut that costs less than this much more is a cause for doubt.
const CLOSE: f32 = 1.0;
/// A method that is free to put its lines anywhere can make a wrong cut look good, so its cuts cost more.
const SEAMS_HANDICAP: f32 = 1.8;
const LOOSE_HANDICAP: f32 = 4.5;

/// The cuts so far, from the simplest to the freest.
struct Proposals<'a> {
    marks: &'a Marks,
    all: Vec<(Cells, Verdict)>,
}

impl Proposals<'_> {
    fn add(&mut self, cells: Cells, handicap: f32) {
        if self.all.iter().all(|(other, _)| *other != cells) {
            let mut verdict = Verdict::on(self.marks, &cells.areas());
            verdict.cost += handicap;
            self.all.push((cells, verdict));
        }
    }

    fn add_grids(&mut self, grids: &[Option<Grid>]) {
        grids.iter().flatten().for_each(|&grid| self.add(Cells::Grid(grid), 0.0));
    }

    /// The best cut, if it costs less than `limit`.
    fn choose(&self, limit: f32) -> Option<Cut> {
        let verdicts = || self.all.iter().map(|(_, verdict)| verdict);
        let best = verdicts().min_by(|a, b| a.cost.total_cmp(&b.cost)).filter(|best| best.cost < limit)?;
        let is_close = |other: &Verdict, margin: f32| other.cost < best.cost + margin;
        let has_the_same = |other: &Verdict, share: f32| best.is_matched_by(other, self.marks, share);
        // Of cuts that give the same pictures, the simplest is likeliest to be the one that the artist drew.
        let will_do = |other: &Verdict| has_the_same(other, if is_close(other, 2.0 * CLOSE) { 0.9 } else { 0.95 });
        let (cells, _) = self.all.iter().find(|(_, other)| will_do(other))?;
        let has_a_rival = verdicts().any(|other| is_close(other, CLOSE) && !has_the_same(other, 0.75));
        let mut cells = cells.clone();
        // A band is as tall as its tallest picture, and the paper round the others would make them small on a tile.
        if let Cells::Areas { areas, across: None } = &mut cells {
            areas.iter_mut().for_each(|area| *area = self.marks.trimmed(*area, |line| line.ink).unwrap_or(*area));
        }
        Some(Cut { cells, is_sure: best.cost < POOR && !has_a_rival })
    }
}

/// `is_ink` tells a picture's pixels from the paper.
pub fn detect(sheet: &RgbaImage, is_jpeg: bool, is_ink: impl Fn(&Rgba<u8>) -> bool + Copy) -> Cut {
    let marks = &Marks::of(sheet, is_ink);
    let profiles = [0, 1].map(|axis| Profile::of(marks, axis));
    let mut proposals = Proposals { marks, all: Vec::new() };
    let plain = plain::grid(&profiles);
    let clean = Some(plain).filter(|&plain| plain::is_clean(plain, &profiles));
    // A clean grid may still run along the pictures' rims, and then the gutters know better.
    let exact = clean.filter(|&plain| plain::runs_in_gutters(plain, &profiles));
    proposals.add_grids(&[exact, gutters::grid(&profiles), clean]);
    if let Some(cut) = proposals.choose(FLAWLESS) {
        return cut;
    }
    proposals.add_grids(&[repetition::grid(sheet, is_jpeg, is_ink, &profiles), Some(plain)]);
    proposals.add(loose::in_bands(marks, &profiles[1].gutters), LOOSE_HANDICAP);

    // A grid may cover all the ink, or one block of it beside a title, or what is drawn on a shaded ground.
    let (content, shapes) = (area(profiles[0].content(), profiles[1].content()), shapes::find(marks));
    let block = shapes.iter().find(|shape| shape.ink * 2 > marks.ink_in(content)).map(|shape| shape.area);
    let drawn =
        marks.trimmed(content.inset(1, 1), |line| line.outlines / 2).filter(|&area| area != content.inset(1, 1));
    for region in [Some(content), block.filter(|&area| area != content), drawn].into_iter().flatten() {
        seams::grids(marks, region).into_iter().for_each(|cells| proposals.add(cells, SEAMS_HANDICAP));
    }
    loose::cuts(marks, &shapes).into_iter().for_each(|cells| proposals.add(cells, LOOSE_HANDICAP));
    proposals.choose(HOPELESS).unwrap_or(Cut { cells: Cells::Grid(plain), is_sure: false })
}
