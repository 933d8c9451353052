//! The text format of libGDX and Spine: a line that names a page or a frame, and then its `key: value` lines.

use super::{Frame, Turn};

/// A name, and the lines under it.
struct Block<'a> {
    name: &'a str,
    values: Vec<(&'a str, &'a str)>,
}

impl Block<'_> {
    fn value(&self, wanted: &str) -> Option<&str> {
        self.values.iter().find(|(key, _)| *key == wanted).map(|(_, value)| *value)
    }

    /// The newer form gives in one line what the older one gives in two.
    fn four_numbers(&self, keys: [&str; 3]) -> Option<[f64; 4]> {
        let words = keys.iter().filter_map(|key| self.value(key)).flat_map(|value| value.split(','));
        words.filter_map(|word| word.trim().parse().ok()).collect::<Vec<f64>>().try_into().ok()
    }

    /// The offset counts upwards from the bottom.
    fn frame(&self) -> Option<Frame> {
        let area = self.four_numbers(["bounds", "xy", "size"])?;
        let trim = self.four_numbers(["offsets", "offset", "orig"]);
        let trim = trim.map(|[left, up, width, height]| [left, height - area[3] - up, width, height]);
        let turn = matches!(self.value("rotate"), Some("true" | "90")).then_some(Turn::Left);
        let index = self.value("index").filter(|index| *index != "-1");
        Frame::new(&index.map_or(self.name.into(), |index| format!("{}_{index}", self.name)), area, turn, trim)
    }
}

/// One file may describe several sheets. This gives the frames of the one named `sheet`, or else of the first.
pub fn frames(text: &str, sheet: &str) -> Option<Vec<Frame>> {
    let mut blocks: Vec<Block> = Vec::new();
    for line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
        match line.split_once(':') {
            Some((key, value)) => blocks.last_mut()?.values.push((key.trim(), value.trim())),
            None => blocks.push(Block { name: line, values: Vec::new() }),
        }
    }
    let page = blocks.iter().position(|block| block.name.eq_ignore_ascii_case(sheet)).unwrap_or(0);
    let is_a_frame = |block: &&Block| block.value("xy").or(block.value("bounds")).is_some();
    Some(blocks.iter().skip(page + 1).take_while(is_a_frame).filter_map(Block::frame).collect())
}
