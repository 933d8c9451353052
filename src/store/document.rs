//! Reads a TOML file that a person typed.
//!
//! A strict parser loses the whole file to one slip. So the text is cut into statements here, each value goes to
//! the `toml` crate on its own, and only what that refuses is read leniently or reported.

use super::text::{canonical, decode, narrow, narrowed};
use super::{Entry, File, MIB, Problem, nearest};
use crate::i18n::{Message, text};
use std::ops::Range;
use std::path::{Path, PathBuf};
use toml::Value;

pub const SIZE_LIMIT: u64 = MIB;
/// Past this many, the file is something else altogether.
const MOST_PROBLEMS: usize = 20;

pub struct Document {
    pub path: PathBuf,
    pub text: String,
    pub entries: Vec<Entry>,
    /// Each section's name, with the end of its header line.
    pub headers: Vec<(String, usize)>,
    pub problems: Vec<Problem>,
}

/// A value and where it ends.
struct Scanned {
    value: Value,
    literal: Option<String>,
    end: usize,
}

impl Document {
    pub fn load(file: &File) -> Result<Document, Problem> {
        Ok(Document::parse(file.path(), &file.read(SIZE_LIMIT)?))
    }

    pub fn parse(path: &Path, bytes: &[u8]) -> Document {
        let text = decode(bytes);
        let (entries, headers, problems) = Default::default();
        let mut document = Document { path: path.into(), text: String::new(), entries, headers, problems };
        let (mut start, mut line) = (0, 1);
        while start < text.len() && document.problems.len() < MOST_PROBLEMS {
            let end = document.read_statement(&text, start, line).unwrap_or_else(|message| {
                document.problems.push(Problem::error(path, message).at(line));
                start
            });
            let next = (line_end(&text, end) + 1).min(text.len());
            line += text[start..next].matches('\n').count();
            start = next;
        }
        Document { text, ..document }
    }

    /// Reads the statement on the line at `start`, and returns a place on its last line.
    fn read_statement(&mut self, text: &str, start: usize, line: usize) -> Result<usize, Message> {
        let content = &text[start..line_end(text, start)];
        if is_comment(content) {
            return Ok(start);
        }
        if let Some(header) = narrowed(content).trim_start().strip_prefix('[') {
            let name = header.split([']', '#']).next().unwrap_or_default().trim_start_matches('[');
            self.headers.push((canonical(name, "_"), start + content.len()));
            return match header.rsplit_once(']').filter(|_| !header.contains('#')) {
                Some((_, rest)) if !is_comment(rest) => Err(text!("section-needs-a-line")),
                _ => Ok(start),
            };
        }
        let Some((at, sign)) = content.char_indices().find(|&(_, character)| matches!(narrow(character), '=' | ':'))
        else {
            let shown: String = content.trim().chars().filter(|character| !character.is_control()).take(40).collect();
            return Err(text!("not-a-statement", shown));
        };
        let after_sign = &content[at + sign.len_utf8()..];
        let value_start = start + content.len() - after_sign.trim_start().len();
        let name = canonical(&content[..at], "_");
        let scanned = scan_value(text, value_start).map_err(|cause| text!("named-cause", name = &name, cause))?;
        let section = self.headers.last().map(|(name, _)| name.clone()).unwrap_or_default();
        self.add(&section, &name, scanned.value, scanned.literal, line, value_start..scanned.end);
        Ok(scanned.end)
    }

    /// Flattens dotted keys and inline tables.
    fn add(
        &mut self,
        section: &str,
        name: &str,
        value: Value,
        literal: Option<String>,
        line: usize,
        span: Range<usize>,
    ) {
        let (section, key) = name.rsplit_once('.').unwrap_or((section, name));
        let (section, key) = (canonical(section, "_"), canonical(key, "_"));
        match value {
            Value::Table(table) => {
                table.into_iter().for_each(|(name, value)| self.add(&key, &name, value, None, line, span.clone()))
            }
            value => self.entries.push(Entry { section, key, value, literal, line, span }),
        }
    }

    /// Passes each entry to `accept`, with the index of its key among `known`, given as (section, key).
    /// Whatever is unknown, misplaced, repeated or refused becomes a problem.
    pub fn read_keys(&mut self, known: &[(&str, &str)], mut accept: impl FnMut(usize, &Entry) -> Result<(), Message>) {
        let mut first_lines = vec![None; known.len()];
        for entry in &self.entries {
            let key = &entry.key;
            let mut warn = |message| self.problems.push(Problem::warning(&self.path, message).at(entry.line));
            let Some(index) = known.iter().position(|(_, name)| name.replace('_', "") == key.replace('_', "")) else {
                let guess = nearest(key, known.iter().map(|(_, name)| *name));
                warn(text!("unknown-key", key, guess));
                continue;
            };
            match known[index].0 {
                section if section == entry.section => {}
                "" => warn(text!("key-needs-no-section", key)),
                section => warn(text!("key-in-wrong-section", key, section)),
            }
            if let Some(first) = first_lines[index].replace(entry.line) {
                warn(text!("key-repeated", key, first));
            }
            if let Err(message) = accept(index, entry) {
                self.problems.push(Problem::error(&self.path, message).at(entry.line));
            }
        }
        self.problems.sort_by_key(|problem| (!problem.is_error(), problem.line));
        self.problems.truncate(MOST_PROBLEMS);
    }
}

pub(super) fn line_end(text: &str, from: usize) -> usize {
    text[from..].find('\n').map_or(text.len(), |length| from + length)
}

/// Blank, or a comment in any of the styles that people bring from other files.
fn is_comment(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with("//") || text.chars().next().is_none_or(|first| matches!(narrow(first), '#' | ';'))
}

fn scan_value(text: &str, start: usize) -> Result<Scanned, Message> {
    let rest = &text[start..];
    let line = &text[start..line_end(text, start)];
    let opening: String = line.chars().take(3).map(narrow).collect();
    let (value, literal, length) = match opening.chars().next() {
        _ if opening == "\"\"\"" || opening == "'''" => scan_long_string(rest, &opening)?,
        Some(quote @ ('"' | '\'')) => scan_string(line, quote)?,
        Some('[' | '{') => scan_brackets(rest)?,
        _ => scan_bare(line)?,
    };
    let end = start + length;
    let trailing = text[end..line_end(text, end)].trim().trim_start_matches([',', '，', '。']);
    if !is_comment(trailing) {
        let shown: String = trailing.chars().take(40).collect();
        return Err(text!("text-after-value", shown));
    }
    Ok(Scanned { value, literal, end })
}

/// A value, its text with backslashes taken literally, and its length in the file.
type Found = Result<(Value, Option<String>, usize), Message>;

fn scan_long_string(rest: &str, quotes: &str) -> Found {
    let is_quote = |character: char| quotes.starts_with(narrow(character));
    let body_start: usize = rest.chars().take(3).map(char::len_utf8).sum();
    let mut run = Vec::new();
    for (at, character) in rest[body_start..].char_indices() {
        if !is_quote(character) {
            run.clear();
            continue;
        }
        run.push(body_start + at);
        if let [body_end, _, last] = run[..] {
            let (body, end) = (&rest[body_start..body_end], last + character.len_utf8());
            let body = body.strip_prefix('\n').unwrap_or(body);
            return Ok((rest[..end].parse().unwrap_or_else(|_| body.into()), None, end));
        }
    }
    Err(text!("closing-quotes-missing", quotes))
}

fn scan_string(line: &str, quote: char) -> Found {
    let body_start = line.chars().next().map_or(0, char::len_utf8);
    let closings = line.char_indices().skip(1).filter(|&(_, character)| narrow(character) == quote);
    let closings: Vec<(usize, usize)> =
        closings.map(|(at, character)| (at, at + character.len_utf8())).take(64).collect();
    let literal = |body_end: usize| line[body_start..body_end].to_string();
    if let Some((value, body_end, end)) =
        closings.iter().find_map(|&(at, end)| Some((line[..end].parse().ok()?, at, end)))
    {
        return Ok((value, Some(literal(body_end)), end));
    }
    // Curly quotes, or a Windows path whose backslashes are not escapes.
    let &(body_end, end) = closings.first().ok_or_else(|| text!("closing-quote-missing", quote))?;
    Ok((literal(body_end).into(), Some(literal(body_end)), end))
}

fn scan_brackets(rest: &str) -> Found {
    let (mut depth, mut quote, mut in_comment) = (0, None, false);
    for (at, character) in rest.char_indices() {
        match narrow(character) {
            '\n' => (quote, in_comment) = (None, false),
            _ if in_comment => {}
            mark if quote == Some(mark) => quote = None,
            _ if quote.is_some() => {}
            mark @ ('"' | '\'') => quote = Some(mark),
            '#' => in_comment = true,
            '[' | '{' => depth += 1,
            ']' | '}' if depth > 1 => depth -= 1,
            ']' | '}' => {
                let source = &rest[..at + character.len_utf8()];
                let value =
                    source.parse().or_else(|_| narrowed(source).parse()).map_err(|error: toml::de::Error| {
                        let cause = error.message();
                        text!("bad-brackets", cause)
                    })?;
                return Ok((value, None, source.len()));
            }
            _ => {}
        }
    }
    Err(text!("closing-bracket-missing"))
}

/// A number, a switch, or a word that lacks its quotes.
fn scan_bare(line: &str) -> Found {
    let is_colour =
        line.strip_prefix('#').is_some_and(|hex| hex.bytes().take_while(u8::is_ascii_hexdigit).count() == 6);
    let comment =
        line.char_indices().skip(usize::from(is_colour)).find(|&(_, character)| matches!(narrow(character), '#' | ';'));
    let word = &line[..comment.map_or(line.len(), |(at, _)| at)];
    let word = word.split(" //").next().unwrap_or(word).trim_end().trim_end_matches([',', '，', '。']);
    if word.is_empty() {
        return Err(text!("value-missing"));
    }
    Ok((narrowed(word).parse().unwrap_or_else(|_| word.into()), Some(word.into()), word.len()))
}
