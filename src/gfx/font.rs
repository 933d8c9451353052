//! Bitmap text, from the cut of GNU Unifont that build.rs makes.
//!
//! Unifont's Latin is monospaced and thin. Here it is trimmed to its ink, and can be made bold.

use super::{Point, Rect};

pub const LINE_HEIGHT: i32 = 16;

static GLYPHS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/font.bin"));
const RECORD: usize = 34;
static ACCENTED: &[((char, char), char)] = include!(concat!(env!("OUT_DIR"), "/accents.rs"));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    Regular,
    Bold,
}

struct Glyph {
    /// The top bit is the leftmost pixel.
    rows: [u16; 16],
    advance: i32,
}

fn stored_rows(character: char) -> Option<[u16; 16]> {
    let records = GLYPHS.as_chunks::<RECORD>().0;
    let word = |record: &[u8; RECORD], index: usize| u16::from_le_bytes([record[2 * index], record[2 * index + 1]]);
    let found = records.binary_search_by_key(&u32::from(character), |record| word(record, 0).into()).ok()?;
    Some(std::array::from_fn(|row| word(&records[found], row + 1)))
}

/// A mark that combines with the letter before it, as Vietnamese keyboards and macOS type them.
pub fn is_accent(character: char) -> bool {
    ('\u{300}'..='\u{36f}').contains(&character)
}

/// The characters to draw: each accent is joined to its letter, or left out if the font has no such pair.
fn composed(text: &str) -> impl Iterator<Item = char> {
    let mut characters = text.chars().peekable();
    std::iter::from_fn(move || {
        let mut letter = characters.next()?;
        while let Some(accent) = characters.next_if(|&next| is_accent(next)) {
            if let Ok(index) = ACCENTED.binary_search_by_key(&(letter, accent), |&(parts, _)| parts) {
                letter = ACCENTED[index].1;
            }
        }
        Some(letter)
    })
}

fn is_wide(character: char) -> bool {
    ('\u{2e80}'..'\u{fff0}').contains(&character)
}

/// Unifont's zero has a slash, which in bold fills it in.
const ZERO: [u8; 16] = [0, 0, 0, 0, 0x3c, 0x42, 0x42, 0x42, 0x42, 0x42, 0x42, 0x42, 0x42, 0x3c, 0, 0];

fn glyph(character: char, weight: Weight) -> Glyph {
    let mut rows = match character {
        _ if is_accent(character) => return Glyph { rows: [0; 16], advance: 0 },
        '0' => ZERO.map(|row| u16::from(row) << 8),
        _ => stored_rows(character).or_else(|| stored_rows('\u{fffd}')).unwrap_or_default(),
    };
    if is_wide(character) {
        return Glyph { rows, advance: 16 };
    }
    let ink = rows.iter().fold(0, |ink, row| ink | row);
    if ink == 0 {
        return Glyph { rows, advance: 4 };
    }
    // Digits share one width, so that a running clock stands still.
    let (left, width) = match character {
        '0'..='9' => (1, 6),
        _ => (ink.leading_zeros(), 16 - ink.leading_zeros() - ink.trailing_zeros()),
    };
    let bold = weight == Weight::Bold && character < '\u{2000}';
    for row in &mut rows {
        *row <<= left;
        *row |= if bold { *row >> 1 } else { 0 };
    }
    Glyph { rows, advance: width as i32 + 1 + i32::from(bold) }
}

pub fn has_glyph(character: char) -> bool {
    stored_rows(character).is_some()
}

pub fn width(text: &str, weight: Weight) -> i32 {
    composed(text).map(|character| glyph(character, weight).advance).sum()
}

/// Calls `ink` with each horizontal run of pixels, for text whose top left is at `(x, y)`.
pub fn trace(text: &str, weight: Weight, (mut x, y): Point, mut ink: impl FnMut(Rect)) {
    for glyph in composed(text).map(|character| glyph(character, weight)) {
        for (down, &row) in glyph.rows.iter().enumerate() {
            let (mut bits, mut left) = (u32::from(row) << 16, x);
            while bits != 0 {
                let gap = bits.leading_zeros();
                let run = (bits << gap).leading_ones();
                ink(Rect::new(left + gap as i32, y + down as i32, run as i32, 1));
                left += (gap + run) as i32;
                bits <<= gap + run;
            }
        }
        x += glyph.advance;
    }
}

/// Breaks at spaces and between Chinese characters, and inside a word only if it fits no line.
pub fn wrap(text: &str, weight: Weight, most: i32) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let (mut start, mut last_break, mut used, mut previous) = (0, 0, 0, ' ');
        for (at, character) in paragraph.char_indices() {
            let may_break = previous == ' ' || is_wide(previous) || is_wide(character);
            if may_break && !"，。、；：！？）」”".contains(character) && !"（「“".contains(previous) {
                last_break = at;
            }
            used += glyph(character, weight).advance;
            if used > most && character != ' ' && at > start {
                let end = if last_break > start { last_break } else { at };
                lines.push(paragraph[start..end].trim_end().to_string());
                (start, used) = (end, width(&paragraph[end..at + character.len_utf8()], weight));
            }
            previous = character;
        }
        lines.push(paragraph[start..].to_string());
    }
    lines
}

/// Like `wrap`, but two lines part at the punctuation nearest their middle, so that no word is split or left alone.
pub fn wrap_evenly(text: &str, weight: Weight, most: i32) -> Vec<String> {
    let lines = wrap(text, weight, most);
    let breaks = ["。", "，", "；", ". ", ", "]
        .into_iter()
        .flat_map(|mark| text.match_indices(mark).map(move |(at, _)| at + mark.len()));
    let longer_half = |at: usize| width(text[..at].trim_end(), weight).max(width(&text[at..], weight));
    match breaks.filter(|_| lines.len() == 2).min_by_key(|&at| longer_half(at)).filter(|&at| longer_half(at) <= most) {
        Some(at) => vec![text[..at].trim_end().into(), text[at..].into()],
        None => lines,
    }
}

/// Cut short with an ellipsis if it is wider than `most`.
pub fn shorten(text: &str, weight: Weight, most: i32) -> String {
    if width(text, weight) <= most {
        return text.into();
    }
    let mut room = most - width("…", weight);
    let fits = |character: &char| {
        room -= glyph(*character, weight).advance;
        room >= 0
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

/// 3×5 digits, a row to each octal digit, for labels on small tiles.
const TINY_DIGITS: [u16; 10] =
    [0o75557, 0o26227, 0o71747, 0o71317, 0o55711, 0o74717, 0o74757, 0o71122, 0o75757, 0o75717];

pub fn tiny_number_size(number: u32) -> Point {
    (4 * number.to_string().len() as i32 - 1, 5)
}

/// Calls `ink` with each pixel of a tiny number.
pub fn trace_tiny_number(number: u32, mut ink: impl FnMut(Rect)) {
    for (place, digit) in number.to_string().bytes().enumerate() {
        for bit in (0..15).filter(|bit| TINY_DIGITS[usize::from(digit - b'0')] >> (14 - bit) & 1 == 1) {
            ink(Rect::new(4 * place as i32 + bit % 3, bit / 3, 1, 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ink(text: &str) -> Vec<Rect> {
        let mut runs = Vec::new();
        trace(text, Weight::Bold, (0, 0), |run| runs.push(run));
        runs
    }

    #[test]
    fn traditional_chinese_kana_and_vietnamese_have_their_own_glyphs() {
        assert!("陳張喆さくらサクラĐặngHường".chars().all(has_glyph));
        assert_ne!(ink("陳"), ink("張"));
        assert_ne!(ink("Hương"), ink("Hường"));
    }

    #[test]
    fn an_accent_typed_apart_joins_its_letter() {
        assert_eq!(ink("Hươ\u{300}ng"), ink("Hường"));
        assert_eq!(ink("Vie\u{302}\u{323}t"), ink("Việt"));
    }

    #[test]
    fn wrapped_lines_fit_and_keep_every_word() {
        let text = "Two tiles link 两张相同的牌，用线连起来。 C:\\a\\very\\long\\path\\with\\no\\spaces";
        for most in [40, 77, 150] {
            let lines = wrap(text, Weight::Regular, most);
            assert!(lines.iter().all(|line| width(line, Weight::Regular) <= most), "{lines:?}");
            assert!(lines.iter().all(|line| !line.starts_with(['，', '。'])), "{lines:?}");
            assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
        }
    }
}
