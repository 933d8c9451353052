//! Descriptions in JSON: TexturePacker's hash and array, and the forms that engines derive from them.

use super::{Frame, Turn};
use serde_json::Value;

pub fn frames(text: &str) -> Option<Vec<Frame>> {
    let root: Value = serde_json::from_str(text).ok()?;
    let lists =
        [&root["frames"], &root["textures"][0]["frames"], &root["sprites"], &root["SubTexture"], &root["res"], &root];
    Some(match lists.into_iter().find(|list| !list.is_null())? {
        Value::Object(named) => named.iter().filter_map(|(name, entry)| frame(name, entry)).collect(),
        listed => {
            let entries = listed.as_array()?.iter().enumerate();
            entries.filter_map(|(place, entry)| frame(&name_of(entry, place, &root), entry)).collect()
        }
    })
}

/// EaselJS names a frame only through the animation that shows it.
fn name_of(entry: &Value, place: usize, root: &Value) -> String {
    let shows_it = |animation: &Value| [animation, &animation[0], &animation["frames"][0]].iter().any(|n| **n == place);
    let animation = || Some(root["animations"].as_object()?.iter().find(|(_, animation)| shows_it(animation))?.0);
    let stated = entry["filename"].as_str().or(entry["name"].as_str());
    stated.map(String::from).or_else(|| animation().cloned()).unwrap_or_else(|| place.to_string())
}

fn frame(name: &str, entry: &Value) -> Option<Frame> {
    let place = entry.get("frame").filter(|frame| frame.is_object()).unwrap_or(entry);
    let [x, y, width, height] = [("x", "left", 0), ("y", "top", 1), ("w", "width", 2), ("h", "height", 3)]
        .map(|(short, long, at)| place[short].as_f64().or(place[long].as_f64()).or(place[at].as_f64()));
    let (offset, size) = (&entry["spriteSourceSize"], &entry["sourceSize"]);
    let trim = [(&offset["x"], "offX"), (&offset["y"], "offY"), (&size["w"], "sourceW"), (&size["h"], "sourceH")]
        .map(|(number, egret)| number.as_f64().or(entry[egret].as_f64()).unwrap_or(0.0));
    Frame::new(name, [x?, y?, width?, height?], (entry["rotated"] == true).then_some(Turn::Right), Some(trim))
}
