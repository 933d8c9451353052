//! Bitmap text in our own three typefaces. What they lack comes from the cut of GNU Unifont that build.rs makes.

use super::{Point, Rect};

pub const LINE_HEIGHT: i32 = 16;

/// Each character in order, with its advance and its rows.
type Glyphs<const HEIGHT: usize> = &'static [(char, u8, [u32; HEIGHT])];

static TEXT: Glyphs<16> = include!(concat!(env!("OUT_DIR"), "/text.rs"));
static HEADING: Glyphs<22> = include!(concat!(env!("OUT_DIR"), "/heading.rs"));
static BANNER: Glyphs<32> = include!(concat!(env!("OUT_DIR"), "/banner.rs"));
static GLYPHS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/font.bin"));
/// Each run of characters in `GLYPHS`: its first and last code, and the place of its first glyph.
static RUNS: &[[u16; 3]] = include!(concat!(env!("OUT_DIR"), "/font_runs.rs"));
static ACCENTED: &[((char, char), char)] = include!(concat!(env!("OUT_DIR"), "/accents.rs"));

/// From the smallest to the largest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Typeface {
    Text,
    Heading,
    Banner,
}

struct Glyph {
    /// The top bit is the leftmost pixel.
    rows: [u32; 32],
    advance: i32,
}

impl Typeface {
    pub fn height(self) -> i32 {
        [LINE_HEIGHT, 22, 32][self as usize]
    }

    fn own_glyph(self, character: char) -> Option<Glyph> {
        fn find<const HEIGHT: usize>(glyphs: Glyphs<HEIGHT>, wanted: char) -> Option<Glyph> {
            let (_, advance, rows) = &glyphs[glyphs.binary_search_by_key(&wanted, |glyph| glyph.0).ok()?];
            Some(Glyph { rows: std::array::from_fn(|row| *rows.get(row).unwrap_or(&0)), advance: (*advance).into() })
        }
        match self {
            Typeface::Text => find(TEXT, character),
            Typeface::Heading => find(HEADING, character),
            Typeface::Banner => find(BANNER, character),
        }
    }

    /// This typeface, or else the largest below it that has every character of `text` and keeps it within `most`.
    pub fn or_smaller(self, text: &str, most: i32) -> Typeface {
        let will_do = |typeface: &Typeface| {
            composed(text).all(|character| typeface.own_glyph(character).is_some()) && width(text, *typeface) <= most
        };
        let display_faces = [Typeface::Banner, Typeface::Heading].into_iter().skip(2 - self as usize);
        display_faces.into_iter().find(will_do).unwrap_or(Typeface::Text)
    }
}

fn stored_rows(character: char) -> Option<[u16; 16]> {
    let code = u16::try_from(character).ok()?;
    let &[first, _, place] = RUNS.get(RUNS.partition_point(|&[_, last, _]| last < code))?;
    let glyph = &GLYPHS.as_chunks::<32>().0[usize::from(place + code.checked_sub(first)?)];
    Some(std::array::from_fn(|row| u16::from_le_bytes([glyph[2 * row], glyph[2 * row + 1]])))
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

fn glyph(character: char, typeface: Typeface) -> Glyph {
    typeface.own_glyph(character).unwrap_or_else(|| borrowed_glyph(character))
}

/// Unifont is monospaced and hairline. Here it is trimmed to its ink, and thickened to match our own text.
fn borrowed_glyph(character: char) -> Glyph {
    if is_accent(character) {
        return Glyph { rows: [0; 32], advance: 0 };
    }
    let stored = stored_rows(character).or_else(|| stored_rows('\u{fffd}')).unwrap_or_default();
    let ink = stored.iter().fold(0, |ink, row| ink | row);
    let (left, advance) = match ink {
        _ if is_wide(character) => (0, 16),
        0 => (0, 4),
        _ => (ink.leading_zeros(), 18 - ink.leading_zeros() - ink.trailing_zeros()),
    };
    // A stroke grows only where a gap is left beside it, or crowded characters would fill in.
    let thickened = |row: u32| row | (row >> 1 & !(row << 1));
    let rows = std::array::from_fn(|row| stored.get(row).map_or(0, |&bits| thickened(u32::from(bits) << (16 + left))));
    Glyph { rows, advance: advance as i32 }
}

pub fn has_glyph(character: char) -> bool {
    stored_rows(character).is_some()
}

pub fn width(text: &str, typeface: Typeface) -> i32 {
    composed(text).map(|character| glyph(character, typeface).advance).sum()
}

/// Calls `ink` with each horizontal run of pixels, for text whose top left is at `(x, y)`.
pub fn trace(text: &str, typeface: Typeface, (mut x, y): Point, mut ink: impl FnMut(Rect)) {
    for glyph in composed(text).map(|character| glyph(character, typeface)) {
        for (down, &row) in glyph.rows.iter().enumerate() {
            let (mut bits, mut left) = (row, x);
            while bits != 0 {
                let gap = bits.leading_zeros();
                let run = (bits << gap).leading_ones();
                ink(Rect::new(left + gap as i32, y + down as i32, run as i32, 1));
                left += (gap + run) as i32;
                bits = bits.unbounded_shl(gap + run);
            }
        }
        x += glyph.advance;
    }
}

/// Breaks at spaces and between Chinese characters, and inside a word only if it fits no line.
pub fn wrap(text: &str, most: i32) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let (mut start, mut last_break, mut used, mut previous) = (0, 0, 0, ' ');
        for (at, character) in paragraph.char_indices() {
            let may_break = previous == ' ' || is_wide(previous) || is_wide(character);
            if may_break && !"，。、；：！？）」”".contains(character) && !"（「“".contains(previous) {
                last_break = at;
            }
            used += glyph(character, Typeface::Text).advance;
            if used > most && character != ' ' && at > start {
                let end = if last_break > start { last_break } else { at };
                lines.push(paragraph[start..end].trim_end().to_string());
                (start, used) = (end, width(&paragraph[end..at + character.len_utf8()], Typeface::Text));
            }
            previous = character;
        }
        lines.push(paragraph[start..].to_string());
    }
    lines
}

/// Like `wrap`, but two lines part at the punctuation nearest their middle, so that no word is split or left alone.
pub fn wrap_evenly(text: &str, most: i32) -> Vec<String> {
    let lines = wrap(text, most);
    let breaks = ["。", "，", "；", ". ", ", "]
        .into_iter()
        .flat_map(|mark| text.match_indices(mark).map(move |(at, _)| at + mark.len()));
    let longer_half = |at: usize| width(text[..at].trim_end(), Typeface::Text).max(width(&text[at..], Typeface::Text));
    match breaks.filter(|_| lines.len() == 2).min_by_key(|&at| longer_half(at)).filter(|&at| longer_half(at) <= most) {
        Some(at) => vec![text[..at].trim_end().into(), text[at..].into()],
        None => lines,
    }
}

/// Cut short with an ellipsis if it is wider than `most`.
pub fn shorten(text: &str, most: i32) -> String {
    if width(text, Typeface::Text) <= most {
        return text.into();
    }
    let mut room = most - width("…", Typeface::Text);
    let fits = |character: &char| {
        room -= glyph(*character, Typeface::Text).advance;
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
        trace(text, Typeface::Text, (0, 0), |run| runs.push(run));
        runs
    }

    #[test]
    fn traditional_chinese_kana_and_vietnamese_have_their_own_glyphs() {
        assert!("陳張喆さくらサクラĐặngHường".chars().all(has_glyph));
        assert_ne!(ink("陳"), ink("張"));
        assert_ne!(ink("Hương"), ink("Hường"));
    }

    #[test]
    fn every_stored_glyph_belongs_to_one_character() {
        let characters = ('\0'..='\u{10fff}').filter(|&character| stored_rows(character).is_some());
        assert_eq!(characters.count() * 32, GLYPHS.len());
        let strokes = |character| stored_rows(character).unwrap().iter().filter(|row| row.count_ones() > 6).count();
        assert_eq!(['一', '二', '三'].map(strokes), [1, 2, 3]);
    }

    #[test]
    fn a_display_face_gives_way_when_it_lacks_a_character_or_the_room() {
        let heading = width("Great!", Typeface::Heading);
        let chosen = [999, heading, heading - 1].map(|most| Typeface::Banner.or_smaller("Great!", most));
        assert_eq!(chosen, [Typeface::Banner, Typeface::Heading, Typeface::Text]);
        assert_eq!(
            [Typeface::Heading, Typeface::Text].map(|face| face.or_smaller("1", 99)),
            [Typeface::Heading, Typeface::Text]
        );
        assert_eq!(Typeface::Banner.or_smaller("さくら", 999), Typeface::Text);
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
            let lines = wrap(text, most);
            assert!(lines.iter().all(|line| width(line, Typeface::Text) <= most), "{lines:?}");
            assert!(lines.iter().all(|line| !line.starts_with(['，', '。'])), "{lines:?}");
            assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
        }
    }
}
