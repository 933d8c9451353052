//! Gives the fitting script the game's own evidence, so that there is only one source for it.

use data_encoding::BASE64;
use lianliankan::assets::choice::{Entry, Evidence, Form, Look};
use lianliankan::gfx::{Image, Pixel};
use serde_json::{Value, json};
use std::io;

pub fn to_json(entry: &Entry) -> Value {
    let bytes = |look: &Look| look.small.pixels().iter().flat_map(|pixel| pixel.to_rgba()).collect::<Vec<u8>>();
    let small = entry.look.as_ref().map(|look| BASE64.encode(&bytes(look)));
    json!({"name": entry.name, "size": entry.size, "place": entry.place, "small": small})
}

fn from_json(entry: &Value) -> Option<Entry> {
    let look = entry["small"].as_str().and_then(|text| BASE64.decode(text.as_bytes()).ok()).map(|bytes| {
        let pixels: Vec<Pixel> = bytes.as_chunks().0.iter().map(|&rgba| Pixel::from_rgba(rgba)).collect();
        Look::of(&Image::from_pixels(pixels.len().isqrt() as i32, pixels))
    });
    let (name, size) = (entry["name"].as_str()?.into(), serde_json::from_value(entry["size"].clone()).ok()?);
    Some(Entry { name, size, place: entry["place"].as_u64()? as usize, look })
}

/// Reads one set a line, and answers each with its entries' rows.
pub fn serve() -> io::Result<()> {
    for line in io::stdin().lines() {
        let set: Value = serde_json::from_str(&line?)?;
        let entries: Vec<Entry> = set["entries"].as_array().into_iter().flatten().filter_map(from_json).collect();
        let form = match (set["form"].as_str(), set["across"].as_u64()) {
            (Some("folder"), _) => Form::Folder,
            (Some("atlas"), _) => Form::Atlas,
            (_, Some(across @ 1..)) => Form::Grid { across: across as usize },
            _ => Form::Scattered,
        };
        println!("{}", BASE64.encode(&Evidence::of(&entries, form).rows.concat()));
    }
    Ok(())
}
