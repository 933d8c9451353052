//! Holds the source to the layering of docs/architecture.md.

use std::path::{Path, PathBuf};

const LAYERS: [&str; 11] =
    ["rules", "gfx", "solve", "game", "versus", "store", "assets", "ui", "platform", "app", "cli"];

fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let paths = std::fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() { sources(&path) } else { vec![(path.clone(), std::fs::read_to_string(path).unwrap())] }
        })
        .collect()
}

#[test]
fn a_folder_uses_only_those_above_it() {
    let mut files = 0;
    for (index, layer) in LAYERS.iter().enumerate() {
        for (path, text) in sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer)) {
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
