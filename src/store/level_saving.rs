//! Saving a drawing in levels/, under a safe name and over no file that the player would miss.

use super::document::SIZE_LIMIT;
use super::{Drawing, File, Home, Problem, write_atomically};
use std::path::Path;

const FOLDER: &str = "levels";
/// In characters. Four bytes each would still fit every file system.
const LONGEST_STEM: usize = 48;

/// What to do if another file has the name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IfTaken {
    Ask,
    Replace,
    KeepBoth,
}

/// Each has the file's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveOutcome {
    Saved(String),
    Taken(String),
    TakenByShipped(String),
}

/// Only letters, digits, hyphens and underscores are left, so no name can lead out of the folder.
fn safe_stem(name: &str) -> String {
    let words = name.split(|sign: char| !sign.is_alphanumeric() && sign != '_').filter(|word| !word.is_empty());
    let stem: String = words.collect::<Vec<_>>().join("-").chars().take(LONGEST_STEM).collect();
    // Windows takes these for devices, whatever their extension.
    let letters = stem.trim_end_matches(char::is_numeric).to_lowercase();
    let is_a_device = ["con", "prn", "aux", "nul", "com", "lpt"].contains(&letters.as_str());
    if stem.is_empty() || is_a_device { format!("level-{stem}").trim_end_matches('-').into() } else { stem }
}

pub fn save_level(home: &Home, drawing: &Drawing, if_taken: IfTaken) -> Result<SaveOutcome, Problem> {
    let files = home.files(Path::new(FOLDER));
    let named = |name: &str| files.iter().find(|file| file.name().to_lowercase() == name.to_lowercase());
    // A level that has been renamed is another level, and leaves the first where it is.
    let origin = drawing.file_name.as_deref().filter(|_| drawing.file.name == drawing.saved.name).and_then(named);
    let stem = match origin.filter(|file| file.has_extension(&["toml"])) {
        Some(file) => file.stem(),
        None => safe_stem(drawing.file.name.as_ref().map_or("", |name| &name.en)),
    };
    let is_shipped =
        |file: &File| File::built_in().any(|ours| ours.path() == Path::new(FOLDER).join(file.name().to_lowercase()));
    let is_our_last_save = |file: &File| {
        origin.is_some_and(|origin| origin.path() == file.path())
            && file.read(SIZE_LIMIT).is_ok_and(|bytes| *bytes == *drawing.saved.to_toml().as_bytes())
    };
    let name = match (named(&format!("{stem}.toml")), if_taken) {
        (None, _) => format!("{stem}.toml"),
        (Some(file), IfTaken::Replace) => file.name(),
        (Some(_), IfTaken::KeepBoth) => {
            (2..).map(|number| format!("{stem}-{number}.toml")).find(|name| named(name).is_none()).unwrap_or_default()
        }
        (Some(file), IfTaken::Ask) if is_shipped(file) => return Ok(SaveOutcome::TakenByShipped(file.name())),
        (Some(file), IfTaken::Ask) if is_our_last_save(file) => file.name(),
        (Some(file), IfTaken::Ask) => return Ok(SaveOutcome::Taken(file.name())),
    };
    write_atomically(&home.root().join(FOLDER).join(&name), drawing.file.to_toml().as_bytes())?;
    Ok(SaveOutcome::Saved(name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_becomes_one_plain_part_of_a_path() {
        let names = ["../../config", "C:\\x\\y", "小猫 钓鱼!", "NUL", "com1", "...", ".hidden"];
        assert_eq!(
            names.map(safe_stem),
            ["config", "C-x-y", "小猫-钓鱼", "level-NUL", "level-com1", "level", "hidden"]
        );
    }
}
