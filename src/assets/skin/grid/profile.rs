//! A sheet summed along one axis. Grid lines show in these sums far more plainly than in the pixels.

use image::{Rgba, RgbaImage};
use std::ops::Range;

/// One value for each column, or for each row.
#[derive(Clone, Default)]
pub struct Profile {
    /// How many pixels of picture a line just before it would cut through.
    pub cuts: Vec<u32>,
    /// How many of its pixels are not paper.
    pub ink: Vec<u32>,
    /// How much it differs from the one before.
    pub step: Vec<u32>,
    /// How much it varies along itself.
    pub detail: Vec<u32>,
    pub brightness: Vec<u32>,
}

impl Profile {
    /// The columns, and the rows. `is_ink` tells a picture's pixels from the paper.
    pub fn pair(sheet: &RgbaImage, is_ink: impl Fn(&Rgba<u8>) -> bool) -> [Profile; 2] {
        let mut profiles = [sheet.width(), sheet.height()].map(|length| {
            let zeros = || vec![0; length as usize];
            Profile { cuts: zeros(), ink: zeros(), step: zeros(), detail: zeros(), brightness: zeros() }
        });
        let inked = |x, y| sheet.get_pixel_checked(x, y).filter(|pixel| is_ink(pixel));
        for (x, y, _) in sheet.enumerate_pixels() {
            let (place, here) = ([x as usize, y as usize], inked(x, y));
            for (axis, before) in [inked(x.wrapping_sub(1), y), inked(x, y.wrapping_sub(1))].into_iter().enumerate() {
                let change = match (here, before) {
                    (Some(a), Some(b)) => (0..3).map(|i| u32::from(a[i].abs_diff(b[i]))).max().unwrap_or(0),
                    (None, None) => continue,
                    _ => 128,
                };
                profiles[1 - axis].detail[place[1 - axis]] += change.min(128);
                let (profile, at) = (&mut profiles[axis], place[axis]);
                profile.step[at] += change.min(128);
                profile.cuts[at] += u32::from(change < 24);
                profile.ink[at] += u32::from(here.is_some());
                profile.brightness[at] += here.map_or(0, |pixel| (0..3).map(|i| u32::from(pixel[i])).sum::<u32>() / 4);
            }
        }
        profiles
    }

    pub fn length(&self) -> u32 {
        self.ink.len() as u32
    }

    /// For each place, whether it is all paper. A few specks, as JPEG leaves, do not count.
    pub fn gutters(&self) -> Vec<bool> {
        let speck = self.ink.iter().max().unwrap_or(&0) / 150;
        self.ink.iter().map(|&ink| ink <= speck).collect()
    }

    /// From the first ink to the last.
    pub fn content(&self) -> Range<u32> {
        let gutters = self.gutters();
        let (first, last) = (gutters.iter().position(|gutter| !gutter), gutters.iter().rposition(|gutter| !gutter));
        first.unwrap_or(0) as u32..last.map_or(self.length(), |last| last as u32 + 1)
    }
}
