//! What a sheet, an atlas or a folder is cut into, before it is decided which of its pictures are used.

use super::grid::Grid;
use super::manifest::Manifest;
use super::{face, likeness, misfits, picture};
use crate::gfx::{Filter, Image, Rect};
use crate::i18n::{Message, text};
use crate::store::Problem;
use image::{RgbaImage, imageops};
use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::sync::Arc;

/// One cell, frame or file.
#[derive(Clone, Debug)]
pub struct Candidate {
    /// `None` if it is blank, or was not worth reading.
    pub picture: Option<Arc<Image>>,
    /// Its place on the sheet.
    pub area: Option<Rect>,
    pub is_used: bool,
}

impl Candidate {
    pub fn new(picture: &RgbaImage, area: Option<Rect>, is_used: bool) -> Candidate {
        let picture = picture::to_image(picture);
        // A few specks of noise do not make a picture.
        let is_blank =
            picture.pixels().iter().filter(|pixel| pixel.alpha() >= 64).count() * 200 <= picture.pixels().len();
        let is_blank = is_blank || face::is_a_sliver(&picture);
        Candidate { picture: (!is_blank).then(|| Arc::new(picture)), area, is_used: is_used && !is_blank }
    }

    pub fn used_picture(&self) -> Option<&Image> {
        self.picture.as_deref().filter(|_| self.is_used)
    }
}

/// Every picture that was found, in the order in which skin.toml counts them.
pub struct Found {
    /// The sheet or the folder, for messages to name.
    pub path: PathBuf,
    pub candidates: Vec<Candidate>,
    /// The sheet as it is in its file. Only the workshop needs it.
    pub sheet: Option<Arc<Image>>,
    pub grid: Option<Grid>,
    /// What was detected, before and after the line that counts the tiles.
    pub notes: [Vec<Message>; 2],
    /// The tiles that a preview has not read.
    pub unread: usize,
    /// Why the result may be wrong.
    pub doubt: Option<Message>,
}

impl Found {
    /// Settles which pictures are used: those that skin.toml lists, or else all but the copies.
    pub fn choose(&mut self, manifest: &Manifest, may_hold_copies: bool, problems: &mut Vec<Problem>) {
        let total = self.candidates.len();
        let mut listed = manifest.pictures.iter().chain(&manifest.groups).flatten();
        if let Some(&number) = listed.find(|&&number| number > total) {
            problems.push(Problem::warning(&self.path, text!("no-such-picture", number, total)));
        }
        if let Some(numbers) = &manifest.pictures {
            for (number, candidate) in (1..).zip(&mut self.candidates) {
                candidate.is_used = candidate.picture.is_some() && numbers.contains(&number);
            }
        }
        let is_detecting = manifest.pictures.is_none() && may_hold_copies;
        if is_detecting && self.grid.is_none() {
            self.drop_odd_shapes();
        }
        // Blank cells keep their places, so that the rows of a sheet stay in step.
        let in_step = |index: &usize| self.grid.is_some() || self.candidates[*index].is_used;
        let places: Vec<usize> = (0..total).filter(|index| is_detecting && in_step(index)).collect();
        let pictures: Vec<Option<&Image>> = places.iter().map(|&index| self.candidates[index].used_picture()).collect();
        let mut copies = likeness::highlighted_copies(&pictures);
        if let Some(originals) = self.length_of_a_repeated_row(&pictures).filter(|_| copies.is_empty()) {
            copies = likeness::repeated_rows(&pictures, originals);
        }
        let count = copies.iter().filter(|&&copy| std::mem::take(&mut self.candidates[places[copy]].is_used)).count();
        self.notes[1].extend((count > 0).then(|| text!("note-copies", count)));
        self.drop_repeats(problems);
        if is_detecting {
            self.look_for_misfits(count > 0);
        }
    }

    /// How many pictures would be originals, if the rest were their copies in the same order. Four rows, or fifty
    /// files, may be the suits of a pack of cards.
    fn length_of_a_repeated_row(&self, pictures: &[Option<&Image>]) -> Option<usize> {
        match self.grid {
            Some(Grid([across, down])) => {
                ((2..=3).contains(&down.count) && (6..=100).contains(&across.count)).then_some(across.count as usize)
            }
            None => {
                let are_whole_tiles = || pictures.iter().flatten().all(|picture| face::is_whole_tile(picture));
                ((12..50).contains(&pictures.len()) && pictures.len().is_multiple_of(2) && are_whole_tiles())
                    .then_some(pictures.len() / 2)
            }
        }
    }

    /// The places in `candidates` of the used pictures that `pick` chooses.
    fn picked(&self, pick: fn(&[&Image]) -> Vec<usize>) -> Vec<usize> {
        let used =
            self.candidates.iter().enumerate().filter_map(|(at, candidate)| Some((at, candidate.used_picture()?)));
        let (places, pictures): (Vec<usize>, Vec<&Image>) = used.unzip();
        pick(&pictures).into_iter().map(|index| places[index]).collect()
    }

    /// A sheet keeps every cell, since its maker put each one there. What looks out of place is only pointed out.
    fn look_for_misfits(&mut self, had_copies: bool) {
        if self.grid.is_none() {
            // More than a few of one sort are part of the set.
            let sorts = [misfits::empty_faces, misfits::other_grounds, misfits::twins].map(|pick| self.picked(pick));
            let strays: HashSet<usize> = sorts.into_iter().filter(|sort| sort.len() <= 3).flatten().collect();
            strays.iter().for_each(|&place| self.candidates[place].is_used = false);
            self.notes[1].extend((!strays.is_empty()).then(|| text!("note-strays", count = strays.len())));
        }
        let odd = [misfits::other_grounds, misfits::other_shapes].map(|pick| self.picked(pick)).concat();
        let twins = self.picked(misfits::twins).len();
        let numbers = odd.iter().take(8).map(|place| (place + 1).to_string()).collect::<Vec<_>>().join(", ");
        let is_two_long_rows = self.grid.is_some_and(|Grid([across, down])| down.count == 2 && across.count >= 30);
        let doubts = [
            self.doubt.take(),
            (!odd.is_empty()).then(|| text!("doubt-misfits", numbers)),
            (is_two_long_rows && !had_copies).then(|| text!("doubt-second-row")),
            (twins > 0).then(|| text!("doubt-twins", count = twins)),
        ];
        self.doubt = doubts.into_iter().flatten().next();
    }

    /// Among whole tiles, a cut-out is an explosion or a cursor. Among cut-outs, a solid oblong is a backdrop.
    fn drop_odd_shapes(&mut self) {
        let is_solid = |candidate: &Candidate| candidate.used_picture().map(face::is_whole_tile);
        let shapes: Vec<Option<bool>> = self.candidates.iter().map(is_solid).collect();
        let [cut_outs, solid] =
            [false, true].map(|wanted| shapes.iter().filter(|&&shape| shape == Some(wanted)).count());
        let runs = shapes.iter().flatten().collect::<Vec<_>>().chunk_by(|a, b| a == b).count();
        let odd = match (solid, cut_outs) {
            // Effects are numbered one after another, whereas a mixed set has its cut-outs here and there.
            (10.., 5..) if solid > cut_outs && runs <= 3 => false,
            (1, 10..) => true,
            _ => return,
        };
        let odd_ones = self.candidates.iter_mut().zip(shapes).filter(|(_, shape)| *shape == Some(odd));
        let count = odd_ones.map(|(candidate, _)| candidate.is_used = false).count();
        self.notes[1].push(text!("note-odd-shapes", count));
    }

    fn drop_repeats(&mut self, problems: &mut Vec<Problem>) {
        let (mut first_of, mut repeats) = (HashMap::new(), Vec::new());
        for (number, candidate) in (1usize..).zip(&mut self.candidates).filter(|(_, candidate)| candidate.is_used) {
            let first = *first_of.entry(candidate.picture.clone()).or_insert(number);
            if first != number {
                repeats.push(format!("{number} = {first}"));
                candidate.is_used = false;
            }
        }
        if !repeats.is_empty() {
            let (count, cells) = (repeats.len(), repeats[..repeats.len().min(8)].join(", "));
            problems.push(Problem::warning(&self.path, text!("identical-pictures", count, cells)));
        }
    }
}

/// The size that pictures of several sizes are brought to. It is their own, if nearly all have the same.
pub fn common_size(sizes: impl Iterator<Item = (u32, u32)>) -> (u32, u32) {
    let sizes: Vec<(u32, u32)> = sizes.collect();
    let is_nearly_all = |size: &&(u32, u32)| sizes.iter().filter(|other| other == size).count() * 10 > sizes.len() * 9;
    if let Some(&size) = sizes.iter().take(8).find(is_nearly_all) {
        return size;
    }
    let (mut widths, mut heights): (Vec<u32>, Vec<u32>) = sizes.into_iter().unzip();
    let (width, height) = [&mut widths, &mut heights]
        .map(|lengths| {
            lengths.sort_unstable();
            (lengths.get(lengths.len() / 2).copied().unwrap_or(1), lengths.last().copied().unwrap_or(1))
        })
        .into();
    match (width, height) {
        _ if width.1 * 8 <= width.0 * 9 && height.1 * 8 <= height.0 * 9 => (width.1, height.1),
        _ => (width.0.max(height.0), width.0.max(height.0)),
    }
}

/// A picture that is solid to its edges is cropped to cover `size`. A cut-out is made to fit, in the middle.
pub fn brought_to(picture: &RgbaImage, (width, height): (u32, u32)) -> RgbaImage {
    if picture.dimensions() == (width, height) {
        return picture.clone();
    }
    let (across, down) = (width as f32 / picture.width() as f32, height as f32 / picture.height() as f32);
    let is_solid = picture.pixels().all(|pixel| pixel[3] == 255);
    let scale = match across.min(down) {
        _ if is_solid && across.max(down) <= 3.0 * across.min(down) => across.max(down),
        1.0..1.15 => 1.0,
        fits => fits,
    };
    let scaled = |length: u32| ((length as f32 * scale).round() as i32).max(1);
    let image = picture::to_image(picture).resized(scaled(picture.width()), scaled(picture.height()), Filter::Smooth);
    let resized = RgbaImage::from_fn(image.width() as u32, image.height() as u32, |x, y| {
        image.get(x as i32, y as i32).to_rgba().into()
    });
    let mut whole = RgbaImage::new(width, height);
    let centred = |room: u32, length: u32| (i64::from(room) - i64::from(length)) / 2;
    imageops::replace(&mut whole, &resized, centred(width, resized.width()), centred(height, resized.height()));
    whole
}
