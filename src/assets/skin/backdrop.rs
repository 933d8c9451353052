//! A board background or a title picture.

use super::super::picture;
use super::{DEFAULT_SKIN, filter_for};
use crate::gfx::{Filter, Image};
use crate::store::{File, Problem};
use std::borrow::Cow;
use std::path::Path;

/// A larger photograph is shrunk on loading, since it stays in memory.
const LONGEST_SIDE: i32 = 2560;

#[derive(Debug)]
pub enum Backdrop {
    /// Decoded whenever the window needs it, which is quick, and saves keeping it.
    BuiltIn(&'static [u8]),
    Loaded(Image, Filter),
}

impl Backdrop {
    fn load(file: &File) -> Result<Backdrop, Problem> {
        if let Some(bytes) = file.shipped_bytes() {
            return Ok(Backdrop::BuiltIn(bytes));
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
            let built_in = File::built_in().find(|file| file.path() == path).and_then(|file| file.built_in_bytes());
            Backdrop::BuiltIn(built_in.expect("the default skin has both backdrops"))
        })
    }

    pub fn picture(&self) -> (Cow<'_, Image>, Filter) {
        match self {
            Backdrop::BuiltIn(bytes) => (Cow::Owned(picture::built_in(bytes)), Filter::Crisp),
            Backdrop::Loaded(image, filter) => (Cow::Borrowed(image), *filter),
        }
    }
}
