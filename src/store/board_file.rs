//! Board files: levels, saved deals and puzzles.

use super::config::read_slide;
use super::document::SIZE_LIMIT;
use super::map::{looks_like_a_map, to_plain_grid};
use super::text::{canonical, decode, narrowed};
use super::{Config, Document, Entry, File, MAX_TIME_LIMIT, Problem, Shared};
use crate::game::{Goal, Recipe};
use crate::i18n::{FileText, Message, text};
use crate::rules::{Board, GridError, MAX_FUSE, MAX_KIND, MAX_LAYERS, MAX_SIDE, Pair, Slide};
use crate::solve::DealError;
use std::fmt::Write;
use std::path::Path;
use toml::Value;

const MAP_EXTENSIONS: [&str; 3] = ["txt", "csv", "tsv"];
const KEYS: [&str; 12] = [
    "name",
    "name_zh",
    "tip",
    "tip_zh",
    "goal_time",
    "goal",
    "slide",
    "around_edge",
    "kinds",
    "time_limit",
    "grid",
    "solution",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardFile {
    pub name: Option<FileText>,
    /// A line of teaching, shown before a level.
    pub tip: Option<FileText>,
    /// Clearing a level within these seconds earns a star.
    pub goal_time: Option<u32>,
    /// What earns the third star.
    pub goal: Option<Goal>,
    pub board: Board,
    pub kinds: Option<u8>,
    pub time_limit: Option<u32>,
    /// As written. It may be wrong.
    pub solution: Option<Vec<Pair>>,
}

impl BoardFile {
    pub fn of(board: Board) -> BoardFile {
        BoardFile {
            name: None,
            tip: None,
            goal_time: None,
            goal: None,
            board,
            kinds: None,
            time_limit: None,
            solution: None,
        }
    }

    /// The file with its warnings, or its first error.
    pub fn load(file: &File) -> Result<(BoardFile, Vec<Problem>), Problem> {
        let bytes = file.read(SIZE_LIMIT)?;
        let text = map_text(&bytes);
        if file.has_extension(&MAP_EXTENSIONS) && !text.contains("grid") && Shared::is_in(&text) {
            return Ok((
                Shared::from_code(&text).map_err(|cause| Problem::error(file.path(), cause))?.file,
                Vec::new(),
            ));
        }
        if file.has_extension(&MAP_EXTENSIONS) && !text.contains('=') {
            return Ok((BoardFile::from_map(&text, file.path())?, Vec::new()));
        }
        BoardFile::read(Document::parse(file.path(), &bytes))
    }

    /// The file that deals as `recipe` does, whatever the reader's settings are.
    pub fn of_recipe(recipe: Recipe, name: Option<FileText>) -> BoardFile {
        let kinds = Some(recipe.kinds).filter(|_| !recipe.shape.is_dealt());
        BoardFile { name, kinds, time_limit: Some(recipe.time_limit), ..BoardFile::of(recipe.shape) }
    }

    /// With what it leaves out filled in from `config`.
    pub fn completed(self, config: &Config) -> BoardFile {
        let Recipe { kinds, time_limit, .. } = self.recipe(config);
        BoardFile { kinds: Some(kinds), time_limit: Some(time_limit), ..self }
    }

    /// Whatever the clipboard may hold: a share code, a board file or a map.
    pub fn from_pasted(text: &str) -> Result<BoardFile, Message> {
        let (path, map) = (Path::new(""), map_text(text.as_bytes()));
        match text {
            _ if Shared::is_in(text) => Shared::from_code(text).map(|shared| shared.file),
            _ if looks_like_a_map(&map) => BoardFile::from_map(&map, path).map_err(|problem| problem.message),
            _ if text.contains("grid") => BoardFile::read(Document::parse(path, text.as_bytes()))
                .map(|(file, _)| file)
                .map_err(|problem| problem.message),
            _ => Err(text!("code-missing")),
        }
    }

    /// A grid with nothing round it.
    pub fn from_map(text: &str, path: &Path) -> Result<BoardFile, Problem> {
        parse_grid(&to_plain_grid(text, false), path, 1, |line| line + 1).map(BoardFile::of)
    }

    /// Whether a file is meant as a board, judging by its name and, if it is plain text, by what it holds.
    pub fn is_meant_by(file: &File) -> bool {
        let is_board = |text: String| {
            looks_like_a_map(&text) || Shared::is_in(&text) || (text.contains("grid") && text.contains('='))
        };
        file.has_extension(&["toml"])
            || (file.has_extension(&MAP_EXTENSIONS)
                && file.read(SIZE_LIMIT).is_ok_and(|bytes| is_board(map_text(&bytes))))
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
                "goal" => file.goal = Some(read_goal(entry)?),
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
        let no_grid = || text!("no-grid");
        file.board = read_grid(&document, &grid.ok_or_else(|| Problem::error(&document.path, no_grid()))?)?;
        (file.board.slide, file.board.around_edge) = (slide, around_edge);
        (file.name, file.tip) = (FileText::new(name, name_zh), FileText::new(tip, tip_zh));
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
        line("goal", self.goal.map(|goal| goal.name().into()));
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

/// A spreadsheet may name its separator on a first line, which is no row.
fn map_text(bytes: &[u8]) -> String {
    let text = narrowed(&decode(bytes));
    text.find('\n').filter(|&end| end == 5 && text.starts_with("sep=")).map_or(text.clone(), |end| text[end..].into())
}

fn read_goal(entry: &Entry) -> Result<Goal, Message> {
    let goal = Goal::from_name(&canonical(entry.value.as_str().unwrap_or_default(), "-"));
    goal.ok_or_else(|| entry.must_be(text!("wanted-goal", limit = Goal::LONGEST_COMBO)))
}

fn read_solution(value: &Value) -> Option<Vec<Pair>> {
    let matches: Vec<[i32; 4]> = value.clone().try_into().ok()?;
    Some(matches.into_iter().map(Pair::from_numbers).collect())
}

fn read_grid(document: &Document, entry: &Entry) -> Result<Board, Problem> {
    let error = |message| Problem::error(&document.path, message).at(entry.line);
    let text = entry.value.as_str().ok_or_else(|| error(entry.must_be(text!("wanted-grid"))))?;
    // Rows are counted back from the closing quotes, since the first may or may not share the opening line.
    let source = &document.text[entry.span.clone()];
    let last_line = entry.line + source.matches('\n').count();
    let file_line = |line: usize| (last_line + line).saturating_sub(text.matches('\n').count()).max(entry.line);
    parse_grid(&to_plain_grid(&narrowed(text), true), &document.path, entry.line, file_line)
}

/// `file_line` turns a line of the grid into a line of the file.
fn parse_grid(grid: &str, path: &Path, start: usize, file_line: impl Fn(usize) -> usize) -> Result<Board, Problem> {
    let error = |message| Problem::error(path, message).at(start);
    Board::from_grid(grid).map_err(|cause| match cause {
        GridError::NoCells => error(text!("grid-empty")),
        GridError::TooLarge { rows, cols } => error(text!("grid-too-large", rows, cols, limit = MAX_SIDE)),
        GridError::Ragged { line, found, expected } => error(text!("grid-ragged", found, expected)).at(file_line(line)),
        GridError::BadCell { line, text } => {
            error(explain_bad_cell(grid.lines().nth(line).unwrap_or_default(), text)).at(file_line(line))
        }
    })
}

/// `text` is the start of a word in `row`.
fn explain_bad_cell(row: &str, text: String) -> Message {
    let is_bad = |word: &str| word.starts_with(&text) && Board::from_grid(word).is_err();
    let column = row.split_whitespace().position(is_bad).unwrap_or(0) + 1;
    let starts_as_a_tile = text.starts_with(|sign: char| sign == '?' || sign.is_ascii_digit());
    let letters: String = text.to_lowercase().chars().filter(|sign| sign.is_alphabetic()).collect();
    let remedy = match letters.as_str() {
        "" => text!("write-a-cell", kinds = MAX_KIND, layers = MAX_LAYERS),
        _ if !starts_as_a_tile && letters.len() > 1 => text!("write-a-cell", kinds = MAX_KIND, layers = MAX_LAYERS),
        _ if starts_as_a_tile && text.contains('*') => text!("write-one-layer"),
        "b" if starts_as_a_tile => text!("write-a-fuse", kinds = MAX_KIND, limit = MAX_FUSE),
        _ => text!("write-a-trait", kinds = MAX_KIND),
    };
    text!("grid-bad-cell", text, column, remedy)
}

pub fn explain_deal_error(error: DealError) -> Message {
    match error {
        DealError::NoTiles => text!("deal-no-tiles"),
        DealError::OddLayers(total) => text!("deal-odd-layers", total),
        DealError::OddKind(kind) => text!("deal-odd-kind", kind),
        DealError::Unsolvable => text!("deal-unsolvable"),
        DealError::NotFound => text!("deal-not-found"),
    }
}
