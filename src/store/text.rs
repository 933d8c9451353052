//! Text as people's editors and keyboards really produce it.

use encoding_rs::{Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE};

/// UTF-8, UTF-16 or GBK, with or without a byte-order mark, as text with `\n` line ends.
pub fn decode(bytes: &[u8]) -> String {
    let text = encoding_of(bytes).decode(bytes).0;

    text.replace("\r\n", "\n").replace('\r', "\n").replace(['\u{feff}', '\u{200b}', '\u{1a}'], "")
}

fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    let zeros_from = |start: usize| bytes.iter().skip(start).step_by(2).filter(|&&byte| byte == 0).count();
    match (zeros_from(0), zeros_from(1)) {
        (even, odd) if odd > even && odd * 8 > bytes.len() => UTF_16LE,
        (even, odd) if even > odd && even * 8 > bytes.len() => UTF_16BE,
        _ if is_mostly_utf8(bytes) => UTF_8,
        _ => GB18030,
    }
}

/// One stray byte, or one pasted line, must not turn all the rest into GBK.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let lines = || bytes.split(|&byte| byte == b'\n').filter(|line| !line.is_ascii());
    let invalid = lines().filter(|line| str::from_utf8(line).is_err()).count();
    let has_chinese =
        |line: &&[u8]| str::from_utf8(line).is_ok_and(|line| line.chars().any(|character| character >= '\u{2e80}'));
    invalid <= lines().filter(has_chinese).count()
}

/// The ASCII that a full-width or typographic character stands for.
pub fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from_u32(u32::from(character) - 0xfee0).unwrap_or(character),
        '\u{3000}' | '\u{a0}' => ' ',
        '“' | '”' | '「' | '」' => '"',
        '‘' | '’' => '\'',
        '【' => '[',
        '】' => ']',
        '。' => '.',
        '–' | '—' | '−' => '-',
        '×' => '*',
        _ => character,
    }
}

pub fn narrowed(text: &str) -> String {
    text.chars().map(narrow).collect()
}

/// A key or a choice in its one true spelling: lower case, with `joiner` between its words.
pub fn canonical(name: &str, joiner: &str) -> String {
    let name = narrowed(name).to_lowercase();
    let words: Vec<&str> = name.split([' ', '\t', '-', '_', '"', '\'']).filter(|word| !word.is_empty()).collect();
    words.join(joiner)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_decodes_to_the_same_text() {
        let text = "name = \"小明\"\n";
        let utf16: Vec<u8> = text.replace('\n', "\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.into(), format!("\u{feff}{text}").into_bytes(), utf16, GB18030.encode(text).0.into()] {
            assert_eq!(decode(&bytes), text);
        }
    }

    #[test]
    fn a_key_has_one_spelling_however_it_is_typed() {
        assert_eq!(
            ["Time-Limit", "ｔｉｍｅ　ｌｉｍｉｔ", "'time_limit'"].map(|key| canonical(key, "_")),
            ["time_limit"; 3]
        );
    }
}
