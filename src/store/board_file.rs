//! Board files: levels, saved deals and puzzles.

use super::config::read_slide;
use super::text::narrowed;
use super::{Config, Document, Entry, File, MAX_TIME_LIMIT, Message, Problem, message};
use crate::game::Recipe;
use crate::rules::{Board, GridError, MAX_KIND, MAX_LAYERS, MAX_SIDE, Pair, Slide};
use crate::solve::DealError;
use std::fmt::Write;
use toml::Value;

const KEYS: [&str; 11] = [
    "name",
    "name_zh",
    "tip",
    "tip_zh",
    "goal_time",
    "slide",
    "around_edge",
    "kinds",
    "time_limit",
    "grid",
    "solution",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardFile {
    pub name: Option<Message>,
    /// A line of teaching, shown before a level.
    pub tip: Option<Message>,
    /// Clearing a level within these seconds earns a star.
    pub goal_time: Option<u32>,
    pub board: Board,
    pub kinds: Option<u8>,
    pub time_limit: Option<u32>,
    /// As written. It may be wrong.
    pub solution: Option<Vec<Pair>>,
}

impl BoardFile {
    pub fn of(board: Board) -> BoardFile {
        BoardFile { name: None, tip: None, goal_time: None, board, kinds: None, time_limit: None, solution: None }
    }

    /// The file with its warnings, or its first error.
    pub fn load(file: &File) -> Result<(BoardFile, Vec<Problem>), Problem> {
        BoardFile::read(Document::load(file)?)
    }

    pub fn read(mut document: Document) -> Result<(BoardFile, Vec<Problem>), Problem> {
        let mut file = BoardFile::of(Board::empty(1, 1));
        let (mut slide, mut around_edge) = (Slide::None, true);
        let (mut name, mut name_zh, mut tip, mut tip_zh, mut grid) = (None, None, None, None, None);
        document.read_keys(&KEYS.map(|key| ("", key)), |index, entry| {
            match KEYS[index] {
                "name" => name = Some(entry.text()?),
                "name_zh" => name_zh = Some(entry.text()?),
                "tip" => tip = Some(entry.text()?),
                "tip_zh" => tip_zh = Some(entry.text()?),
                "goal_time" => file.goal_time = Some(entry.whole(1..=MAX_TIME_LIMIT)?),
                "slide" => slide = read_slide(entry)?,
                "around_edge" => around_edge = entry.switch()?,
                "kinds" => file.kinds = Some(entry.whole(1..=MAX_KIND)?),
                "time_limit" => file.time_limit = Some(entry.whole(0..=MAX_TIME_LIMIT)?),
                "grid" => grid = Some(entry.clone()),
                // One that cannot be read is merely a wrong one.
                _ => file.solution = Some(read_solution(&entry.value).unwrap_or_default()),
            }
            Ok(())
        });
        if let Some(error) = document.problems.iter().find(|problem| problem.is_error()) {
            return Err(error.clone());
        }
        let no_grid =
            || message!("has no `grid`: add one, such as grid = \"1 2 2 1\"", "缺少 grid，例如 grid = \"1 2 2 1\"");
        file.board = read_grid(&document, &grid.ok_or_else(|| Problem::error(&document.path, no_grid()))?)?;
        (file.board.slide, file.board.around_edge) = (slide, around_edge);
        (file.name, file.tip) = (in_both_languages(name, name_zh), in_both_languages(tip, tip_zh));
        Ok((file, document.problems))
    }

    /// What the file leaves out comes from `config`.
    pub fn recipe(&self, config: &Config) -> Recipe {
        let (kinds, time_limit) = (self.kinds.unwrap_or(config.kinds), self.time_limit.unwrap_or(config.time_limit));
        Recipe { shape: self.board.clone(), kinds, time_limit }
    }

    pub fn to_toml(&self) -> String {
        let mut text = String::new();
        let mut line = |key: &str, value: Option<Value>| {
            if let Some(value) = value {
                let _ = writeln!(text, "{key} = {value}");
            }
        };
        for (key, text) in [("name", &self.name), ("tip", &self.tip)] {
            line(key, text.as_ref().map(|text| text.en.as_str().into()));
            line(
                &format!("{key}_zh"),
                text.as_ref().filter(|text| text.zh != text.en).map(|text| text.zh.as_str().into()),
            );
        }
        line("slide", Some(self.board.slide.name().into()));
        line("around_edge", Some(self.board.around_edge.into()));
        line("kinds", self.kinds.map(Value::from));
        line("time_limit", self.time_limit.map(Value::from));
        line("goal_time", self.goal_time.map(Value::from));
        let _ = writeln!(text, "grid = \"\"\"\n{}\"\"\"", self.board.to_grid());
        if let Some(solution) = &self.solution {
            text += "solution = [\n";
            for row in solution.chunks(5) {
                let matches: Vec<String> = row.iter().map(|pair| format!("{:?},", pair.numbers())).collect();
                let _ = writeln!(text, "  {}", matches.join(" "));
            }
            text += "]\n";
        }
        text
    }
}

/// Either language stands in for the other.
fn in_both_languages(en: Option<String>, zh: Option<String>) -> Option<Message> {
    Some(Message { en: en.clone().or(zh.clone())?, zh: zh.or(en)? })
}

fn read_solution(value: &Value) -> Option<Vec<Pair>> {
    let matches: Vec<[i32; 4]> = value.clone().try_into().ok()?;
    Some(matches.into_iter().map(Pair::from_numbers).collect())
}

fn read_grid(document: &Document, entry: &Entry) -> Result<Board, Problem> {
    let error = |message| Problem::error(&document.path, message).at(entry.line);
    let text =
        entry.value.as_str().ok_or_else(|| error(entry.must_be(message!("text in quotes", "写在引号里的文字"))))?;
    // Rows are counted back from the closing quotes, since the first may or may not share the opening line.
    let source = &document.text[entry.span.clone()];
    let last_line = entry.line + source.matches('\n').count();
    let file_line = |line: usize| (last_line + line).saturating_sub(text.matches('\n').count()).max(entry.line);
    Board::from_grid(&narrowed(text)).map_err(|cause| match cause {
        GridError::NoCells => error(message!("`grid` is empty", "grid 是空的")),
        GridError::TooLarge { rows, cols } => error(message!(
            "`grid` is {rows} × {cols}; a board has at most {MAX_SIDE} rows and {MAX_SIDE} columns",
            "grid 有 {rows} 行 {cols} 列；棋盘最多 {MAX_SIDE} 行 {MAX_SIDE} 列"
        )),
        GridError::Ragged { line, found, expected } => error(message!(
            "this row has {found} cells, but the first has {expected}; write . for an empty cell",
            "这一行有 {found} 格，第一行却有 {expected} 格；空格子请写成 ."
        ))
        .at(file_line(line)),
        GridError::BadCell { line, text } => error(message!(
            "`{text}` is not a cell: write . or # or ? or a kind from 1 to {MAX_KIND}, with *2 or *{MAX_LAYERS} for layers, and spaces between cells",
            "“{text}”不是有效的格子：请写 . 或 # 或 ? 或 1 到 {MAX_KIND} 的编号，多层的牌加 *2 或 *{MAX_LAYERS}，格子之间用空格分开"
        ))
        .at(file_line(line)),
    })
}

pub fn explain_deal_error(error: DealError) -> Message {
    match error {
        DealError::NoTiles => message!("the board has no tiles; it needs at least two", "棋盘上没有牌；至少需要两张"),
        DealError::OddLayers(total) => message!(
            "the tiles hold {total} layers, which cannot pair up; add or remove one",
            "一共有 {total} 层牌，无法两两配对；请增加或去掉一层"
        ),
        DealError::OddKind(kind) => message!(
            "kind {kind} has an odd number of layers, which cannot pair up; add or remove one",
            "{kind} 号牌的层数是单数，无法两两配对；请增加或去掉一层"
        ),
        DealError::Unsolvable => message!("this board cannot be cleared", "这个棋盘无法全部消除"),
        DealError::NotFound => message!(
            "no way to clear this board was found; check that no tile is walled in or left without a partner",
            "找不到能全部消除的摆法；请检查是否有牌被墙围住，或者没有可配对的牌"
        ),
    }
}
