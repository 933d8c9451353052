//! A board background or a title picture.

use super::super::picture;
use super::{DEFAULT_SKIN, filter_for};
use crate::gfx::{Filter, Image, Point, Rect};
use crate::store::{File, Problem};
use std::path::Path;

/// A larger photograph is shrunk on loading, since it stays in memory.
const LONGEST_SIDE: i32 = 2560;

#[derive(Debug)]
pub enum Backdrop {
    /// Decoded whenever the window needs it, which is quick, and saves keeping it.
    BuiltIn(File),
    Loaded(Image, Filter),
}

impl Backdrop {
    fn load(file: &File) -> Result<Backdrop, Problem> {
        let shipped = |bytes| File::built_in().find(|shipped| shipped.built_in_bytes() == Some(bytes));
        if let Some(shipped) = file.shipped_bytes().and_then(shipped) {
            return Ok(Backdrop::BuiltIn(shipped));
        }
        let image = picture::to_image(&picture::load(file)?);
        let (filter, excess) =
            (filter_for([&image]), (image.width().max(image.height()) + LONGEST_SIDE - 1) / LONGEST_SIDE);
        let image =
            if excess > 1 { image.resized(image.width() / excess, image.height() / excess, filter) } else { image };
        Ok(Backdrop::Loaded(image, filter))
    }

    /// The default skin's picture of that name stands in for one that is missing or damaged.
    pub(super) fn load_or_default(file: Option<&File>, default: &str, problems: &mut Vec<Problem>) -> Backdrop {
        file.and_then(|file| Backdrop::load(file).map_err(|problem| problems.push(problem)).ok()).unwrap_or_else(|| {
            let path = Path::new("sprites").join(DEFAULT_SKIN).join(default);
            let built_in = File::built_in().find(|file| file.path() == path);
            Backdrop::BuiltIn(built_in.expect("the default skin has both backdrops"))
        })
    }

    /// The name of the built-in skin whose picture this is.
    pub fn scenery(&self) -> Option<&str> {
        match self {
            Backdrop::BuiltIn(file) => file.path().parent()?.file_name()?.to_str(),
            Backdrop::Loaded(..) => None,
        }
    }

    pub fn size(&self) -> Point {
        match self {
            Backdrop::BuiltIn(file) => picture::built_in_size(file.built_in_bytes().unwrap_or_default()),
            Backdrop::Loaded(image, _) => (image.width(), image.height()),
        }
    }

    pub fn filter(&self) -> Filter {
        if let Backdrop::Loaded(_, filter) = self { *filter } else { Filter::Crisp }
    }

    /// `part` must lie inside the picture.
    pub fn part(&self, part: Rect) -> Image {
        match self {
            Backdrop::BuiltIn(file) => picture::built_in_part(file.built_in_bytes().unwrap_or_default(), part),
            Backdrop::Loaded(image, _) => image.crop(part),
        }
    }
}
