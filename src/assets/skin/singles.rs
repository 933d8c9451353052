//! A folder with one file for each picture, among whatever else came with them.

use super::family::{self, Member, natural_order};
use super::found::{Candidate, Found, brought_to, common_size};
use super::manifest::{Manifest, Transparent};
use super::{Loader, Purpose, SkinSource, atlas, longest_side_for, picture, roles, sheet, transparency};
use crate::i18n::text;
use crate::store::{File, Problem};
use image::RgbaImage;
use std::collections::HashMap;

const MOST_FILES: usize = 1000;
/// In the files as they are. Each is shrunk as it is read, so this limits time and not memory.
const MOST_PIXELS: u64 = 2_000_000_000;
const PREVIEW_FILES: usize = 10;
/// Anything like a sheet wins over a family smaller than this.
const SMALL_FAMILY: usize = 5;
/// Only a sheet with a mask or a description wins over a family of this size.
const LARGE_FAMILY: usize = 12;

/// Every picture in a folder, in order of name, and which of them are the tiles.
pub struct Family {
    pub files: Vec<File>,
    sizes: Vec<[u32; 2]>,
    pub tiles: Vec<usize>,
    is_a_guess: bool,
}

fn pixels([width, height]: [u32; 2]) -> u64 {
    u64::from(width) * u64::from(height)
}

/// `None` if the folder is better taken as a sheet with its companions.
pub fn family_in(files: &[File]) -> Option<Family> {
    let mut pictures: Vec<File> =
        files.iter().filter(|file| file.has_extension(&picture::EXTENSIONS)).cloned().collect();
    pictures.sort_by_cached_key(|file| natural_order(&file.stem()));
    let member = |file: &File| {
        let size: [u32; 2] = picture::dimensions(file).unwrap_or_default().into();
        let is_photo = size[0].min(size[1]) >= 400 && file.has_extension(&["jpg", "jpeg", "jfif", "webp"]);
        Member { name: file.stem(), size, is_photo }
    };
    let members: Vec<Member> = pictures.iter().map(member).collect();
    let tiles = family::find(&members);
    let first = *tiles.first().filter(|_| tiles.len() >= 2)?;

    let mask_of = roles::masks_among(files);
    let outranks_them = |sheet: &File| {
        let size: [u32; 2] = picture::dimensions(sheet).unwrap_or_default().into();
        let is_one_of_them = tiles.iter().any(|&index| pictures[index].name() == sheet.name());
        if tiles.len() < SMALL_FAMILY || is_one_of_them {
            return tiles.len() < SMALL_FAMILY;
        }
        let has_a_companion = {
            let frames = || atlas::load(atlas::description_of(sheet, files)?, &sheet.name());
            mask_of(sheet).is_some() || frames().is_some_and(|frames| frames.len() >= tiles.len())
        };
        if !has_a_companion && atlas::description_of(sheet, files).is_some() {
            return false;
        }
        let (short, long) = (size[0].min(size[1]), size[0].max(size[1]));
        let is_a_time_bar = long >= 4 * short && (short < 24 || !long.is_multiple_of(short));
        (has_a_companion && pixels(size) >= 8 * pixels(members[first].size))
            || (tiles.len() < LARGE_FAMILY && !is_a_time_bar)
    };
    let could_be_a_grid = (96 * 96..=4_000_000).contains(&pixels(members[first].size));
    let is_sheets = roles::likely_sheets_among(files).iter().any(outranks_them)
        || (could_be_a_grid && tiles.iter().take(3).all(|&index| sheet::is_a_grid(&pictures[index])));
    drop(mask_of);
    let (sizes, is_a_guess) =
        (members.iter().map(|member| member.size).collect(), family::is_a_guess(&members, &tiles));
    (!is_sheets).then_some(Family { files: pictures, sizes, tiles, is_a_guess })
}

impl Family {
    pub fn read(
        &self,
        source: &SkinSource,
        manifest: &Manifest,
        loader: &mut Loader,
        problems: &mut Vec<Problem>,
    ) -> Result<Found, Problem> {
        let listed = manifest.pictures.as_ref().map(|numbers| numbers.iter().map(|number| number - 1).collect());
        let mut used: Vec<usize> = listed.unwrap_or_else(|| self.tiles.clone());
        used.retain(|&index| index < self.files.len());
        let (count, total) = (used.len(), used.iter().map(|&index| pixels(self.sizes[index])).sum::<u64>());
        if count > MOST_FILES || total > MOST_PIXELS {
            let message = text!("folder-too-large", count, total, most_files = MOST_FILES, most_pixels = MOST_PIXELS);
            return Err(Problem::error(&source.folder, message));
        }
        let mut wanted = used.clone();
        match loader.purpose {
            Purpose::Preview if total > picture::PIXEL_LIMIT => {
                wanted.truncate(if total > 50_000_000 { 4 } else { PREVIEW_FILES })
            }
            Purpose::Workshop => {
                wanted.extend((0..self.files.len()).filter(|index| !used.contains(index)).take(MOST_FILES / 4))
            }
            _ => {}
        }
        let mut pictures = self.decode(&wanted, source, manifest, loader, problems);
        let is_used = |index: &usize| used.contains(index);
        let size =
            common_size(pictures.iter().filter(|(index, _)| is_used(index)).map(|(_, picture)| picture.dimensions()));
        let candidate = |index| match pictures.remove(&index) {
            Some(picture) => Candidate::new(&brought_to(&picture, size), None, is_used(&index)),
            None => Candidate { picture: None, area: None, is_used: false },
        };
        let (name, others) = (File::on_disk(&source.folder).name(), self.files.len() - count);
        let is_a_minority = count < LARGE_FAMILY && others > count;
        Ok(Found {
            path: source.folder.clone(),
            candidates: (0..self.files.len()).map(candidate).collect(),
            sheet: None,
            grid: None,
            notes: [vec![text!("note-folder", name, count, others)], Vec::new()],
            unread: count.saturating_sub(wanted.len()),
            doubt: (is_a_minority || (self.is_a_guess && others > 0)).then(|| text!("doubt-family", count, others)),
        })
    }

    /// The pictures with these places, small and with their transparency.
    fn decode(
        &self,
        wanted: &[usize],
        source: &SkinSource,
        manifest: &Manifest,
        loader: &mut Loader,
        problems: &mut Vec<Problem>,
    ) -> HashMap<usize, RgbaImage> {
        let (mask_of, longest) =
            (roles::masks_among(&source.files), longest_side_for(self.files.len().min(MOST_FILES)));
        let (mut pictures, mut keys) = (HashMap::new(), Vec::new());
        for (done, &index) in wanted.iter().enumerate() {
            (loader.progress)(done, wanted.len());
            let file = &self.files[index];
            let mut read = || -> Result<_, Problem> {
                let mut picture = loader.thumbnail(file, longest)?;
                let mask = mask_of(file).filter(|mask| picture::dimensions(mask) == Some(picture.dimensions()));
                let (key, _) = sheet::resolve_transparency(&mut picture, mask, manifest.transparent)?;
                Ok((picture, key))
            };
            match read() {
                Ok((picture, key)) => {
                    keys.extend(key.map(|key| (index, key)));
                    pictures.insert(index, picture);
                }
                Err(problem) => problems.push(Problem::warning(&problem.file, problem.message)),
            }
        }
        // One photograph's blue sky is no key. A colour that surrounds most of the pictures is.
        let is_stated = manifest.transparent != Transparent::Auto;
        for &(index, key) in &keys {
            let [r, g, b] = key.rgb();
            let sharers =
                keys.iter().filter(|(_, other)| transparency::is_near(&[r, g, b, 255].into(), *other)).count();
            if is_stated || key == transparency::MAGENTA || sharers * 2 > self.tiles.len().min(wanted.len()) {
                pictures.entry(index).and_modify(|picture| transparency::apply_key(picture, key, is_stated));
            }
        }
        pictures
    }
}
