//! The catalogues in locales/, against the `text!` calls of the source.

use crate::support::*;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use lianliankan::gfx::font::has_glyph;
use lianliankan::i18n::{Language, Message};
use lianliankan::store::Level;
use std::collections::{BTreeMap, BTreeSet};

/// The names of each key's arguments.
type Keys = BTreeMap<String, BTreeSet<String>>;

fn catalogue_text(language: Language) -> String {
    std::fs::read_to_string(project_path(&format!("locales/{}.ftl", language.tag()))).unwrap()
}

fn variables(pattern: &Pattern<&str>, found: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        match inline {
            InlineExpression::VariableReference { id } => drop(found.insert(id.name.into())),
            InlineExpression::StringLiteral { .. } => {}
            other => panic!("{other:?} is more of Fluent than this test understands"),
        }
        if let Expression::Select { variants, .. } = expression {
            variants.iter().for_each(|variant| variables(&variant.value, found));
        }
    }
}

fn keys_in_catalogue(language: Language) -> Keys {
    let (text, mut keys) = (catalogue_text(language), Keys::new());
    let resource = fluent_syntax::parser::parse(text.as_str()).map_err(|(_, errors)| errors).unwrap();
    for entry in resource.body {
        if let Entry::Message(message) = entry {
            let mut arguments = BTreeSet::new();
            variables(&message.value.unwrap(), &mut arguments);
            assert!(keys.insert(message.id.name.into(), arguments).is_none(), "{} is given twice", message.id.name);
        }
    }
    keys
}

/// The names after a call's key, up to its closing bracket.
fn argument_names(call: &str) -> BTreeSet<String> {
    let (mut depth, mut names) = (0, BTreeSet::new());
    for (at, character) in call.char_indices() {
        match character {
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => {
                let name = call[at + 1..].trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next();
                names.extend(name.filter(|name| !name.is_empty()).map(String::from));
            }
            _ => {}
        }
    }
    names
}

fn keys_in_source() -> Keys {
    let mut keys = Keys::new();
    for (path, source) in sources("src") {
        let code: String = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        for call in code.match_indices("text!(").map(|(at, start)| &code[at + start.len()..]) {
            let Some((key, rest)) = call.trim_start().strip_prefix('"').and_then(|call| call.split_once('"')) else {
                continue;
            };
            let arguments = argument_names(rest);
            let earlier = keys.insert(key.into(), arguments.clone());
            assert!(earlier.is_none_or(|earlier| earlier == arguments), "{path:?} gives {key} other arguments");
        }
    }
    keys
}

#[test]
fn every_catalogue_has_exactly_the_keys_and_arguments_that_the_source_uses() {
    let used = keys_in_source();
    assert!(used.len() > 300);
    for language in Language::all() {
        let (known, tag) = (keys_in_catalogue(language), language.tag());
        let wrong: Vec<_> = used.iter().filter(|(key, arguments)| known.get(*key) != Some(arguments)).collect();
        assert!(wrong.is_empty(), "{tag} lacks these, or has other arguments: {wrong:?}");
        let unused: Vec<_> =
            known.keys().filter(|key| !used.contains_key(*key) && !key.starts_with("level-")).collect();
        assert!(unused.is_empty(), "{tag} has keys that nothing uses: {unused:?}");
    }
}

#[test]
fn every_catalogue_is_listed_and_can_be_drawn() {
    assert_eq!(std::fs::read_dir(project_path("locales")).unwrap().count(), Language::all().count());
    for language in Language::all() {
        let missing: String = catalogue_text(language).chars().filter(|&c| c != '\n' && !has_glyph(c)).collect();
        assert_eq!(missing, "");
    }
}

#[test]
fn languages_that_level_files_do_not_carry_translate_every_shipped_level() {
    let home = Scratch::new().home();
    let files = [Level::load_all(&home), Level::race_maps(&home)].concat().into_iter().map(|level| level.file.unwrap());
    let texts: Vec<_> = files.flat_map(|file| [file.name, file.tip]).flatten().collect();
    let wanted: BTreeSet<String> = texts.iter().map(|text| text.key()).collect();
    for language in Language::all().filter(|language| !["en", "zh"].contains(&language.tag())) {
        let known: BTreeSet<String> =
            keys_in_catalogue(language).into_keys().filter(|key| key.starts_with("level-")).collect();
        assert_eq!(known.symmetric_difference(&wanted).collect::<Vec<_>>(), [""; 0], "{}", language.tag());
    }
    assert_eq!(Message::from(texts[0].clone()).to_text(Language::CHINESE), "初次见面");
}

#[test]
fn help_and_complaints_about_arguments_are_translated() {
    let scratch = Scratch::new();
    for (arguments, expected) in [
        (&["--help"][..], "用法："),
        (&["deal", "--help"], "图案的种数"),
        (&["deal", "--preset", "clasic"], "不能是“clasic”"),
        (&["deal", "--rows", "x"], "这不是整数"),
        (&["deal", "--rwos"], "不认识参数“--rwos”"),
        (&["deal", "b.toml", "--rows", "4"], "不能同时搭配"),
        (&["dael"], "没有“dael”这个命令"),
        (&["solve"], "缺少这些必需的参数"),
    ] {
        let ran = scratch.run(&[&["--lang=zh"], arguments].concat());
        let said = ran.out + &ran.err;
        assert!(said.contains(expected) && !said.contains("Usage") && !said.contains("error"), "{said}");
    }
}

#[test]
fn the_default_name_is_shown_in_the_players_language_and_stored_as_it_was() {
    let mut game = Game::configured("[look]\nlanguage = 'zh_TW'");
    game.begin(board("1 1"));
    game.win();
    assert!(
        game.shows("玩家") && game.shows("新紀錄") && game.scratch.read("saves/records.toml").contains("\"Player\"")
    );
}
