//! skin.toml, which overrules whatever would be detected.

use super::SkinSource;
use crate::gfx::Colour;
use crate::i18n::{Message, text};
use crate::store::{Document, Entry, Problem};

const KEYS: [&str; 10] = [
    "sheet",
    "mask",
    "background",
    "title",
    "tile_width",
    "tile_height",
    "transparent",
    "panel_colour",
    "button_colour",
    "accent_colour",
];
const LARGEST_TILE: u32 = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SkinColours {
    pub panel: Colour,
    pub button: Colour,
    pub accent: Colour,
}

impl Default for SkinColours {
    fn default() -> SkinColours {
        SkinColours { panel: Colour(0x2a1c38), button: Colour(0xb8383c), accent: Colour(0xffc83c) }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Transparent {
    #[default]
    Auto,
    None,
    Key(Colour),
}

#[derive(Default)]
pub struct Manifest {
    pub sheet: Option<String>,
    pub mask: Option<String>,
    pub background: Option<String>,
    pub title: Option<String>,
    pub tile_width: Option<u32>,
    pub tile_height: Option<u32>,
    pub transparent: Transparent,
    pub colours: SkinColours,
}

impl Manifest {
    pub fn read(source: &SkinSource, problems: &mut Vec<Problem>) -> Manifest {
        let mut manifest = Manifest::default();
        let Some(file) = source.files.iter().find(|file| file.name().eq_ignore_ascii_case("skin.toml")) else {
            return manifest;
        };
        match Document::load(file) {
            Ok(mut document) => {
                document.read_keys(&KEYS.map(|key| ("", key)), |index, entry| manifest.set(KEYS[index], entry));
                problems.extend(document.problems);
            }
            Err(problem) => problems.push(problem),
        }
        match (&source.sheet, &manifest.sheet) {
            (Some(chosen), Some(described)) if !chosen.name().eq_ignore_ascii_case(described) => Manifest {
                background: manifest.background,
                title: manifest.title,
                colours: manifest.colours,
                ..Manifest::default()
            },
            _ => manifest,
        }
    }

    fn set(&mut self, key: &str, entry: &Entry) -> Result<(), Message> {
        match key {
            "sheet" => self.sheet = Some(entry.path()?),
            "mask" => self.mask = Some(entry.path()?),
            "background" => self.background = Some(entry.path()?),
            "title" => self.title = Some(entry.path()?),
            "tile_width" => self.tile_width = Some(entry.whole(1..=LARGEST_TILE)?),
            "tile_height" => self.tile_height = Some(entry.whole(1..=LARGEST_TILE)?),
            "panel_colour" => self.colours.panel = Colour(entry.colour()?),
            "button_colour" => self.colours.button = Colour(entry.colour()?),
            "accent_colour" => self.colours.accent = Colour(entry.colour()?),
            _ => {
                let wanted = text!("wanted-transparency");
                self.transparent = (entry.choice(&[("auto", Transparent::Auto), ("none", Transparent::None)]))
                    .or_else(|_| entry.colour().map(|key| Transparent::Key(Colour(key))))
                    .map_err(|_| entry.must_be(wanted))?;
            }
        }
        Ok(())
    }
}
