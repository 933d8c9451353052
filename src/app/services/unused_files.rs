//! The files in the home folder that the game does not use.

use crate::assets::{self, Sounds};
use crate::store::{Home, Level, Problem};

/// A warning for each file in sprites/, sounds/ and levels/ that is ignored, with the reason.
pub fn unused_files(home: &Home) -> Vec<Problem> {
    [assets::ignored_files(home), Sounds::survey(home).1, Level::ignored_files(home)].concat()
}
