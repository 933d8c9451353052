//! An atlas: pictures packed anyhow, with a JSON, plist or XML file that says where each one is.

use crate::store::{File, MIB};
use image::{RgbaImage, imageops};
use roxmltree::{Document, Node, ParsingOptions};
use serde_json::Value;

pub const EXTENSIONS: [&str; 4] = ["json", "plist", "xml", "atlas"];
const FILE_LIMIT: u64 = 4 * MIB;
const DEEPEST: usize = 32;

/// One picture's place. Its clear edges may have been trimmed, and it may have been turned clockwise to fit.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub name: String,
    /// Left, top, width and height in the atlas, as it lies there.
    pub area: [u32; 4],
    is_turned: bool,
    /// Where the trimmed picture goes in the whole one.
    offset: [u32; 2],
    pub whole_size: [u32; 2],
}

impl Frame {
    /// `area` has the trimmed picture's own width and height, and `trim` is its offset and then the whole size.
    fn new(name: &str, area: [f64; 4], is_turned: bool, trim: Option<[f64; 4]>) -> Option<Frame> {
        let [x, y, width, height] = area.map(|number| number as u16 as u32);
        let [left, top, whole_width, whole_height] = trim.unwrap_or_default().map(|number| number as u16 as u32);
        let area = if is_turned { [x, y, height, width] } else { [x, y, width, height] };
        let whole_size = [whole_width.max(width), whole_height.max(height)];
        (width > 0 && height > 0).then(|| Frame { name: name.into(), area, is_turned, offset: [left, top], whole_size })
    }

    pub fn cut_from(&self, atlas: &RgbaImage) -> RgbaImage {
        let [x, y, width, height] = self.area;
        let part = imageops::crop_imm(atlas, x, y, width, height).to_image();
        let part = if self.is_turned { imageops::rotate270(&part) } else { part };
        let mut whole = RgbaImage::new(self.whole_size[0], self.whole_size[1]);
        imageops::replace(&mut whole, &part, self.offset[0].into(), self.offset[1].into());
        whole
    }
}

/// The description that has the sheet's name, with or without the sheet's extension, or with `_atlas` after it.
pub fn description_of<'a>(sheet: &File, files: &'a [File]) -> Option<&'a File> {
    let has_its_name =
        |file: &File| [sheet.stem(), sheet.name()].iter().any(|name| file.stem().eq_ignore_ascii_case(name));
    let is_its_atlas = |file: &File| {
        let rest = file.stem().to_lowercase().strip_prefix(&sheet.stem().to_lowercase()).map(String::from);
        rest.is_some_and(|rest| rest.trim_start_matches(['s', '_', '-', '.']) == "atlas")
    };
    let descriptions = || files.iter().filter(|file| file.has_extension(&EXTENSIONS));
    descriptions().find(|file| has_its_name(file)).or_else(|| descriptions().find(|file| is_its_atlas(file)))
}

pub fn load(description: &File) -> Option<Vec<Frame>> {
    parse(&String::from_utf8_lossy(&description.read(FILE_LIMIT).ok()?))
}

pub fn parse(text: &str) -> Option<Vec<Frame>> {
    let text = text.trim_start_matches('\u{feff}').trim_start();
    let frames = if text.starts_with('<') {
        if is_nested_too_deeply(text) {
            return None;
        }
        let options = ParsingOptions { allow_dtd: true, nodes_limit: 1 << 20, ..ParsingOptions::default() };
        let document = Document::parse_with_options(text, options).ok()?;
        match document.root_element() {
            root if root.has_tag_name("plist") => cocos_frames(root)?,
            root => root.descendants().filter_map(starling_frame).collect(),
        }
    } else {
        json_frames(&serde_json::from_str(text).ok()?)?
    };
    Some(frames).filter(|frames| !frames.is_empty())
}

/// The XML parser recurses, so a file of nothing but opening tags would overflow the stack.
fn is_nested_too_deeply(text: &str) -> bool {
    let mut depth = 0usize;
    text.contains("<!ENTITY")
        || text.split('<').skip(1).any(|tag| {
            match tag.split('>').next().unwrap_or_default() {
                tag if tag.starts_with('/') => depth = depth.saturating_sub(1),
                tag if tag.starts_with(['?', '!']) || tag.ends_with('/') => {}
                _ => depth += 1,
            }
            depth > DEEPEST
        })
}

/// TexturePacker's hash and array, and the forms that Phaser, Laya and Egret derive from them.
fn json_frames(root: &Value) -> Option<Vec<Frame>> {
    let frame = |name: &str, entry: &Value| {
        let place = entry.get("frame").unwrap_or(entry);
        let [x, y, width, height] = ["x", "y", "w", "h"].map(|key| place[key].as_f64());
        let (offset, size) = (&entry["spriteSourceSize"], &entry["sourceSize"]);
        let trim = [&offset["x"], &offset["y"], &size["w"], &size["h"]].map(|number| number.as_f64().unwrap_or(0.0));
        Frame::new(name, [x?, y?, width?, height?], entry["rotated"] == true, Some(trim))
    };
    Some(match root.get("frames").unwrap_or(&root["textures"][0]["frames"]) {
        Value::Object(named) => named.iter().filter_map(|(name, entry)| frame(name, entry)).collect(),
        listed => {
            let entries = listed.as_array()?.iter();
            entries.filter_map(|entry| frame(entry["filename"].as_str().unwrap_or_default(), entry)).collect()
        }
    })
}

/// Starling gives the size as it lies in the atlas, and the offset with the other sign.
fn starling_frame(node: Node) -> Option<Frame> {
    let number = |name: &str| node.attribute(name)?.trim().parse::<f64>().ok();
    let (width, height) = (number("width").or(number("w"))?, number("height").or(number("h"))?);
    let is_turned = node.attribute("rotated") == Some("true");
    let (width, height) = if is_turned { (height, width) } else { (width, height) };
    let [x, y, whole_width, whole_height] =
        ["frameX", "frameY", "frameWidth", "frameHeight"].map(|name| number(name).unwrap_or(0.0));
    let name = node.attribute("name").or(node.attribute("n")).unwrap_or_default();
    Frame::new(name, [number("x")?, number("y")?, width, height], is_turned, Some([-x, -y, whole_width, whole_height]))
}

fn plist_entries<'a>(dictionary: Node<'a, 'a>) -> impl Iterator<Item = (&'a str, Node<'a, 'a>)> {
    let keys = dictionary.children().filter(|node| node.has_tag_name("key"));
    keys.filter_map(|key| Some((key.text()?, key.next_sibling_element()?)))
}

/// The four formats of Cocos differ mostly in their keys. The offset is that of the centre, and counts upwards.
fn cocos_frames(plist: Node) -> Option<Vec<Frame>> {
    let (_, frames) = plist_entries(plist.first_element_child()?).find(|(key, _)| *key == "frames")?;
    let frame = |(name, entry)| {
        let numbers = |keys: &[&str]| -> Vec<f64> {
            let texts = keys.iter().filter_map(|wanted| plist_entries(entry).find(|(key, _)| key == wanted)?.1.text());
            texts.flat_map(|text| text.split(['{', '}', ','])).filter_map(|word| word.trim().parse().ok()).collect()
        };
        let area: [f64; 4] = numbers(&["frame", "textureRect", "x", "y", "width", "height"]).try_into().ok()?;
        let offset = numbers(&["offset", "spriteOffset", "offsetX", "offsetY"]);
        let size = numbers(&["sourceSize", "spriteSourceSize", "originalWidth", "originalHeight"]);
        let trim = <[f64; 2]>::try_from(size).ok().map(|[width, height]| {
            let [right, up] = offset.try_into().unwrap_or([0.0; 2]);
            [(width - area[2]) / 2.0 + right, (height - area[3]) / 2.0 - up, width, height]
        });
        let says_turned = |(key, value): (&str, Node)| key.ends_with("otated") && value.has_tag_name("true");
        Frame::new(name, area, plist_entries(entry).any(says_turned), trim)
    };
    Some(plist_entries(frames).filter_map(frame).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use image::Rgba;

    #[test]
    fn each_format_restores_a_turned_and_trimmed_frame() {
        let descriptions = [
            r#"{"frames": {"a": {"frame": {"x": 4, "y": 2, "w": 3, "h": 2}, "rotated": true,
                "spriteSourceSize": {"x": 1, "y": 0, "w": 3, "h": 2}, "sourceSize": {"w": 7, "h": 4}}}}"#,
            r#"<TextureAtlas><SubTexture name="a" x="4" y="2" width="2" height="3" rotated="true"
                frameX="-1" frameY="0" frameWidth="7" frameHeight="4"/></TextureAtlas>"#,
            "<plist><dict><key>frames</key><dict><key>a</key><dict><key>frame</key><string>{{4,2},{3,2}}</string>
                <key>offset</key><string>{-1,1}</string><key>rotated</key><true/>
                <key>sourceSize</key><string>{7,4}</string></dict></dict></dict></plist>",
        ];
        let picture = RgbaImage::from_fn(3, 2, |x, y| Rgba([x as u8, y as u8, 9, 255]));
        let (mut atlas, mut whole) = (RgbaImage::new(8, 8), RgbaImage::new(7, 4));
        imageops::replace(&mut atlas, &imageops::rotate90(&picture), 4, 2);
        imageops::replace(&mut whole, &picture, 1, 0);
        for description in descriptions {
            assert_eq!(parse(description).unwrap()[0].cut_from(&atlas), whole, "{description}");
        }
    }

    #[test]
    fn endless_nesting_is_refused() {
        assert_eq!([parse(&"<a>".repeat(500_000)), parse(&"[".repeat(500_000))], [None, None]);
    }
}
