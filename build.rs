//! Builds the game's files a cut-down font and, for Windows, its resources into the program.

use std::collections::BTreeSet;
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

const BUILT_IN: [&str; 4] = ["config.toml", "sprites", "sounds", "levels"];

fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let mut table = String::from("&[\n");
    let mut text = String::new();
    for root in BUILT_IN {
        for name in files_under(root)? {
            writeln!(table, "({name:?}, include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {name:?}))),")?;
            text += &fs::read_to_string(&name).unwrap_or_default();
        }
    }
    fs::write(out.join("built_in.rs"), table + "]")?;
    for name in files_under("locales")? {
        text += &fs::read_to_string(name).unwrap_or_default();
    }
    fs::write(out.join("font.bin"), font(&text))?;
    if env::var("CARGO_CFG_TARGET_OS")? == "windows" {
        add_windows_resources();
    }
    Ok(())
}

/// The icon, the version details and the manifest. Without a resource compiler the game still builds and runs.
fn add_windows_resources() {
    println!("cargo::rerun-if-changed=art");
    let mut resources = winresource::WindowsResource::new();
    resources.set_icon("art/icon.ico").set_manifest_file("art/windows.manifest");
    resources.set("ProductName", "Lianliankan").set("FileDescription", "Lianliankan");
    resources.set("OriginalFilename", "lianliankan.exe").set("LegalCopyright", "The Lianliankan contributors");
    if let Err(error) = resources.compile() {
        println!("cargo::warning=building without an icon or a DPI manifest: {error}");
    }
}

/// Sorted, and with `/` on every platform.
fn files_under(root: &str) -> io::Result<Vec<String>> {
    let path = Path::new(root);
    if !path.exists() {
        return Ok(Vec::new());
    }
    println!("cargo::rerun-if-changed={root}");
    if path.is_file() {
        return Ok(vec![root.into()]);
    }
    let mut files = Vec::new();
    for entry in fs::read_dir(path)? {
        files.extend(files_under(&format!("{root}/{}", entry?.file_name().to_string_lossy()))?);
    }
    files.sort();
    Ok(files)
}

/// Latin, GB2312 and every character of `text`, sorted. Each is 17 little-endian `u16`s: its code, then its rows.
fn font(text: &str) -> Vec<u8> {
    let gb2312: Vec<u8> = (0xa1..=0xf7).flat_map(|high| (0xa1..=0xfe).flat_map(move |low| [high, low])).collect();
    let gb2312 = encoding_rs::GBK.decode(&gb2312).0;
    let wanted: BTreeSet<char> =
        (' '..='\u{17f}').chain(gb2312.chars()).chain(text.chars()).chain(['\u{fffd}']).collect();
    let mut bytes = Vec::new();
    for character in wanted.into_iter().filter(|character| !character.is_control()) {
        let (Ok(code), Some(glyph)) = (u16::try_from(character), unifont::get_glyph(character)) else { continue };
        let rows = match glyph {
            unifont::Glyph::Halfwidth(rows) => rows.map(|row| u16::from(row) << 8),
            unifont::Glyph::Fullwidth(rows) => *rows,
        };
        bytes.extend([code].into_iter().chain(rows).flat_map(u16::to_le_bytes));
    }
    bytes
}
