//! Holds the source to the layering of docs/architecture.md, and the interface to having no circles.

use crate::support::*;
use std::collections::{BTreeMap, BTreeSet};

const LAYERS: [&str; 13] =
    ["rules", "gfx", "i18n", "solve", "game", "versus", "store", "assets", "session", "ui", "platform", "app", "cli"];

/// These have a crate of their own, so that they are always optimised for speed.
const LOGIC: [&str; 2] = ["rules", "solve"];

/// `src/ui/board/mod.rs` is `ui::board`.
fn module_of(file: &str) -> Vec<&str> {
    file.trim_start_matches("logic/")
        .trim_start_matches("src/")
        .trim_end_matches(".rs")
        .split('/')
        .filter(|part| *part != "mod")
        .collect()
}

/// Reads a path such as `a::{b, c::d}` off the front of `text`, and adds each whole path to `found`.
fn read_paths<'a>(text: &mut &'a str, mut path: Vec<&'a str>, found: &mut Vec<Vec<&'a str>>) {
    loop {
        if let Some(list) = text.strip_prefix('{') {
            *text = list;
            loop {
                *text = text.trim_start_matches(|character: char| !character.is_alphabetic() && character != '}');
                if let Some(rest) = text.strip_prefix('}') {
                    return *text = rest;
                }
                read_paths(text, path.clone(), found);
            }
        }
        let (name, rest) = text.split_at(text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len()));
        match name {
            "crate" => path.clear(),
            "super" => drop(path.pop()),
            _ => path.push(name),
        }
        *text = rest.strip_prefix("::").unwrap_or(rest);
        if !rest.starts_with("::") {
            return found.push(path);
        }
    }
}

/// Every path in `code` that starts with `crate` or `super`, from the crate's root.
fn paths_in<'a>(module: &[&'a str], code: &'a str) -> Vec<Vec<&'a str>> {
    let tests_start = code.find("\nmod tests {").unwrap_or(code.len());
    let mut found = Vec::new();
    for (at, _) in code.match_indices("crate::").chain(code.match_indices("super::")) {
        if !code[..at].ends_with("::") {
            let inside = if at > tests_start { [module, &["tests"]].concat() } else { module.to_vec() };
            read_paths(&mut &code[at..], inside, &mut found);
        }
    }
    found
}

#[test]
fn paths_are_followed_however_they_are_written() {
    let found = paths_in(&["game", "round"], "use super::super::ui::Ui; use crate::{app, rules::{Board, Cell}};");
    let mut found: Vec<String> = found.iter().map(|path| path.join("::")).collect();
    found.sort();
    assert_eq!(found, ["app", "rules::Board", "rules::Cell", "ui::Ui"]);
}

#[test]
fn a_folder_uses_only_those_above_it() {
    for (index, layer) in LAYERS.into_iter().enumerate() {
        let (unknown_layers, unknown_words): (&[&str], &[&str]) = match layer {
            "gfx" | "i18n" => (&["rules"], &[]),
            "rules" | "solve" | "game" | "versus" | "session" => (&["gfx"], &["std::time", "std::fs", "std::net"]),
            "ui" => (&[], &["minifb", "rodio", "std::fs", "std::time", "std::net"]),
            "platform" => (&["rules"], &[]),
            _ => (&[], &[]),
        };
        for (file, code) in sources(&format!("{}src/{layer}", if LOGIC.contains(&layer) { "logic/" } else { "" })) {
            for path in paths_in(&module_of(&file), &code) {
                assert!(
                    LAYERS[..=index].contains(&path[0]) && !unknown_layers.contains(&path[0]),
                    "{file} uses {path:?}"
                );
            }
            assert_eq!(unknown_words.iter().find(|word| code.contains(*word)), None, "{file}");
            assert!(layer == "platform" || !code.contains("unsafe"), "{file}");
        }
    }
    let folders =
        std::fs::read_dir(project_path("src")).unwrap().filter(|entry| entry.as_ref().unwrap().path().is_dir());
    assert_eq!(folders.count() + LOGIC.len(), LAYERS.len(), "a folder is missing from the list");
}

#[test]
fn the_interface_has_no_circle_of_imports() {
    // Each screen counts by itself, and any other folder as a whole.
    let files = sources("src/ui");
    let unit = |path: &[&str]| {
        let is_a_file = |length: &usize| files.iter().any(|(file, _)| module_of(file) == path[..*length]);
        let longest = if path.get(1) == Some(&"screens") { path.len() } else { path.len().min(2) };
        path[..(1..=longest).rfind(is_a_file).unwrap()].join("::")
    };
    let mut uses: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for (file, code) in files.iter().filter(|(file, _)| file != "src/ui/screens/mod.rs") {
        let module = module_of(file);
        let used = paths_in(&module, code).into_iter().filter(|path| path[0] == "ui").map(|path| unit(&path));
        uses.entry(unit(&module))
            .or_default()
            .extend(used.filter(|used| *used != unit(&module) && used != "ui::screens"));
        // A module uses those that it declares.
        if module.len() != 3 && module.len() > 1 {
            uses.entry(unit(&module[..module.len() - 1])).or_default().insert(unit(&module));
        }
    }
    while let Some(leaf) = uses.iter().find(|(_, used)| used.is_empty()).map(|(name, _)| name.clone()) {
        uses.remove(&leaf);
        uses.values_mut().for_each(|used| _ = used.remove(&leaf));
    }
    assert!(files.len() > 40 && uses.is_empty(), "these lead round in a circle: {uses:#?}");
}
