//! Holds the source to the layering of docs/architecture.md.

use crate::support::sources;

const LAYERS: [&str; 13] =
    ["rules", "gfx", "i18n", "solve", "game", "versus", "store", "assets", "session", "ui", "platform", "app", "cli"];

#[test]
fn a_folder_uses_only_those_above_it() {
    let mut files = 0;
    for (index, layer) in LAYERS.iter().enumerate() {
        for (path, text) in sources(&format!("src/{layer}")) {
            let mut forbidden: Vec<String> =
                LAYERS[index + 1..].iter().map(|lower| format!("crate::{lower}")).collect();
            forbidden.extend(["crate::{", "super::super::super"].map(String::from));
            forbidden.extend(
                match *layer {
                    "gfx" => &["crate::rules"][..],
                    "rules" | "solve" | "game" | "versus" => &["std::time", "std::fs", "std::net", "crate::gfx"],
                    "ui" => &["minifb", "rodio", "std::fs", "std::time", "std::net"],
                    "platform" => &["crate::rules"],
                    _ => &[],
                }
                .iter()
                .map(|word| word.to_string()),
            );
            forbidden.extend((*layer != "platform").then(|| "unsafe".into()));
            assert_eq!(forbidden.iter().find(|word| text.contains(*word)), None, "{path:?}");
            files += 1;
        }
    }
    assert!(files > 50);
}
