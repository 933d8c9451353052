//! Writes changed settings into config.toml, touching nothing but their values.
//!
//! It edits the text that `Document` read, so comments, order and spelling survive even where the file is not
//! strict TOML, which `toml_edit` would refuse.

use super::config::KEYS;
use super::document::line_end;
use super::{Config, ConfigKey, Document, File, Home, MIB, Problem, write_atomically};
use crate::i18n::text;
use toml::Value;

/// Writes the keys in which `after` differs from `before`. The file is read afresh, so other edits to it are kept.
pub fn save_config(home: &Home, before: &Config, after: &Config) -> Result<(), Problem> {
    let path = home.config_path();
    let template = File::built_in().find(|file| file.name() == "config.toml").filter(|_| !path.exists());
    let original = template.unwrap_or_else(|| File::on_disk(path)).read(MIB)?;
    let mut document = Document::parse(path, &original);
    let mut wanted = Config::read(&mut document);
    // Bytes that could not be decoded could not be written back.
    let garbled = document.text.lines().position(|line| line.contains('\u{fffd}')).map(|index| index + 1);
    if let Some(line) =
        document.problems.iter().find(|problem| problem.is_error()).and_then(|problem| problem.line).or(garbled)
    {
        let message = text!("settings-not-saved");
        return Err(Problem::error(path, message).at(line));
    }
    wanted.adopt_changes(before, after);
    for key in KEYS.iter().filter(|key| (key.write)(before) != (key.write)(after)) {
        document = Document::parse(path, with_value(&document, key, &(key.write)(after)).as_bytes());
    }
    if Config::read(&mut document) != wanted {
        return Err(Problem::error(path, text!("settings-not-safe")));
    }
    let text = if original.contains(&b'\r') { document.text.replace('\n', "\r\n") } else { document.text };
    // A mark tells Notepad that a file which was UTF-16 or GBK is now UTF-8.
    let is_plain = str::from_utf8(&original).is_ok_and(|text| !text.starts_with('\u{feff}'));
    write_atomically(path, format!("{}{text}", if is_plain { "" } else { "\u{feff}" }).as_bytes())
}

fn with_value(document: &Document, key: &ConfigKey, value: &Value) -> String {
    let mut text = document.text.clone();
    let (section, name) = (key.section, key.name);
    let existing = document.entries.iter().rfind(|entry| entry.key.replace('_', "") == name.replace('_', ""));
    let last_sibling = document.entries.iter().rfind(|entry| entry.section == section);
    let header = document.headers.iter().rfind(|(header, _)| header == section).map(|&(_, end)| end);
    let anchor = existing.or(last_sibling);
    let inline_table = anchor.and_then(|entry| text[entry.span.clone()].parse::<Value>().ok()).filter(Value::is_table);
    match (anchor, inline_table, header) {
        (Some(entry), Some(Value::Table(mut table)), _) => {
            table.insert(name.into(), value.clone());
            text.replace_range(entry.span.clone(), &Value::Table(table).to_string());
        }
        (Some(entry), ..) if existing.is_some() => text.replace_range(entry.span.clone(), &value.to_string()),
        (Some(sibling), _, None) => {
            text.insert_str(line_end(&text, sibling.span.end), &format!("\n{section}.{name} = {value}"));
        }
        (sibling, _, Some(header_end)) => {
            let last = sibling.map_or(header_end, |sibling| sibling.span.end.max(header_end));
            text.insert_str(line_end(&text, last), &format!("\n{name} = {value}"));
        }
        (None, _, None) => text += &format!("\n[{section}]\n{name} = {value}\n"),
    }
    text
}
