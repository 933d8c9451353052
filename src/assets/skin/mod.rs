//! A skin: tile pictures, two backdrops and the colours of the interface. docs/skins.md is the artist's guide.

mod backdrop;
mod manifest;
mod roles;
mod sheet;
mod source;
mod tile_size;
mod transparency;

pub use backdrop::Backdrop;
pub use manifest::SkinColours;
pub use source::SkinSource;

use crate::gfx::{Filter, Image};
use crate::i18n::{Message, text};
use crate::store::{File, Home, Problem};
use manifest::Manifest;
use sheet::Sheet;
use std::collections::HashSet;

pub const DEFAULT_SKIN: &str = "fruit";

#[derive(Debug)]
pub struct Skin {
    pub name: String,
    pub tiles: Vec<Image>,
    pub filter: Filter,
    /// The most distinct pictures come first.
    pub is_ranked: bool,
    pub background: Backdrop,
    pub title: Backdrop,
    pub colours: SkinColours,
    /// What was detected, for the artist.
    pub notes: Vec<Message>,
}

/// Pixel art has few colours.
fn filter_for<'a>(images: impl IntoIterator<Item = &'a Image>) -> Filter {
    let mut colours = HashSet::new();
    let runs = images.into_iter().flat_map(|image| image.pixels().chunk_by(|a, b| a == b));
    let is_photographic = runs.map(|run| run[0]).any(|colour| colours.insert(colour) && colours.len() > 256);
    if is_photographic { Filter::Smooth } else { Filter::Crisp }
}

impl Skin {
    pub fn built_in() -> Skin {
        Skin::read(&SkinSource::built_in(), &mut Vec::new()).expect("the built-in skin is valid")
    }

    /// `name` is a name under sprites/ or a path. Lesser faults are added to `problems`.
    pub fn load(home: &Home, name: &str, problems: &mut Vec<Problem>) -> Result<Skin, Problem> {
        Skin::read(&SkinSource::find(home, name)?, problems)
    }

    pub fn load_or_built_in(home: &Home, name: &str, problems: &mut Vec<Problem>) -> Skin {
        Skin::load(home, name, problems).unwrap_or_else(|problem| {
            problems.push(problem);
            Skin::built_in()
        })
    }

    fn read(source: &SkinSource, problems: &mut Vec<Problem>) -> Result<Skin, Problem> {
        let manifest = Manifest::read(source, problems);
        let roles = roles::assign(source, &manifest)?;
        let Sheet { tiles, mut notes } = Sheet::load(&roles.sheet, roles.mask.as_ref(), &manifest, problems)?;
        if let Some(name) = roles.background.as_ref().map(File::name) {
            notes.push(text!("note-background", name));
        }
        if let Some(name) = roles.title.as_ref().map(File::name) {
            notes.push(text!("note-title", name));
        }
        if !roles.other_sheets.is_empty() {
            let names = roles.other_sheets.iter().map(File::name).collect::<Vec<_>>().join(", ");
            notes.push(text!("note-other-sheets", names));
        }
        Ok(Skin {
            name: source.name.clone(),
            filter: filter_for(&tiles),
            is_ranked: SkinSource::is_built_in_name(&source.name),
            tiles,
            background: Backdrop::load_or_default(roles.background.as_ref(), "board.png", problems),
            title: Backdrop::load_or_default(roles.title.as_ref(), "title.png", problems),
            colours: manifest.colours,
            notes,
        })
    }

    /// Every tile in one vertical strip.
    pub fn strip(&self) -> Image {
        let (width, height) = self.tiles.first().map_or((1, 1), |tile| (tile.width(), tile.height()));
        Image::from_fn(width, height * self.tiles.len() as i32, |x, y| {
            self.tiles[(y / height) as usize].get(x, y % height)
        })
    }
}
