//! A board as one line of text for a chat. It holds the cells themselves and no seed, so it names them for ever.
//! docs/levels.md gives the layout, which must never change.

use super::text::narrow;
use super::{BoardFile, MAX_TIME_LIMIT};
use crate::game::Goal;
use crate::i18n::{FileText, Message, text};
use crate::rules::{Board, MAX_FUSE, MAX_KIND, MAX_SIDE, Slide, Special, Square};
use crate::solve::Grade;
use data_encoding::BASE32_NOPAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

const MARK: &str = "LLK";
const VERSION: char = '1';
/// In bytes, once it is inflated. The largest board with the longest texts takes three quarters of this.
pub const DECODED_LIMIT: usize = 16 * 1024;
/// In characters, for a name or a tip.
const LONGEST_TEXT: usize = 200;
/// The length before the deflated bytes, and the checksum after them.
const FRAME_BYTES: usize = 2 + 4;

const EMPTY: u8 = 100;
const WALL: u8 = 101;
const CRATE: u8 = 102;
/// Each of these comes before a tile's kind.
const TWO_LAYERS: u8 = 103;
const THREE_LAYERS: u8 = 104;
const TRAITS: [(u8, Special); 4] =
    [(105, Special::Ice), (106, Special::Key), (107, Special::Chain), (108, Special::Clock)];
/// A bomb is this plus its fuse.
const BOMB: u8 = 128;

/// What a code carries.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shared {
    /// Its solution is left out.
    pub file: BoardFile,
    pub score_to_beat: Option<u32>,
    /// Is set for a puzzle.
    pub grade: Option<Grade>,
}

impl Shared {
    pub fn of(file: BoardFile) -> Shared {
        Shared { file, score_to_beat: None, grade: None }
    }

    pub fn to_code(&self) -> String {
        let deflated = miniz_oxide::deflate::compress_to_vec(&self.to_bytes(), 10);
        let mut framed = [&(deflated.len() as u16).to_be_bytes()[..], &deflated].concat();
        framed.extend(crc32fast::hash(&framed).to_be_bytes());
        format!("{MARK}{VERSION}-{}", BASE32_NOPAD.encode(&framed))
    }

    /// Whether `text` seems to hold a code, sound or not.
    pub fn is_in(text: &str) -> bool {
        after_marks(&visible(text)).next().is_some()
    }

    /// Reads the first sound code in `text`, whatever a chat has put round it or into it.
    pub fn from_code(text: &str) -> Result<Shared, Message> {
        let text = visible(text);
        let attempts: Vec<_> = after_marks(&text).take(4).map(|(version, rest)| read_code(version, rest)).collect();
        attempts
            .into_iter()
            .reduce(|first, next| first.or_else(|cause| next.map_err(|_| cause)))
            .unwrap_or(Err(text!("code-missing")))
    }

    /// Reads what is inside the checksum and the compression.
    pub fn from_bytes(bytes: &[u8]) -> Option<Shared> {
        let mut reader = Reader(bytes.iter());
        let [rows, cols, slide, around_edge, kinds, grade] = reader.array()?;
        let mut board = Board::empty(rows.into(), cols.into());
        (board.slide, board.around_edge) = (*Slide::ALL.get(usize::from(slide))?, around_edge == 1);
        let [time_limit, goal_time, score_to_beat] = [reader.number()?, reader.number()?, reader.number()?];
        let is_in_range = |side: u8| (1..=MAX_SIDE).contains(&side.into());
        if !is_in_range(rows)
            || !is_in_range(cols)
            || kinds > MAX_KIND
            || time_limit.max(goal_time) > Some(MAX_TIME_LIMIT)
        {
            return None;
        }
        reader.cells(&mut board)?;
        let mut texts = str::from_utf8(reader.0.as_slice()).ok()?.split('\n').map(plain_text);
        let [name, name_zh, tip, tip_zh, goal] = [(); 5].map(|()| texts.next().filter(|text| !text.is_empty()));
        let grade = Grade::ALL.get(usize::from(grade).wrapping_sub(1)).copied().filter(|_| board.is_dealt());
        let file = BoardFile {
            name: FileText::new(name, name_zh),
            tip: FileText::new(tip, tip_zh),
            goal: goal.and_then(|name| Goal::from_name(&name)),
            goal_time: goal_time.filter(|&seconds| seconds > 0),
            kinds: (kinds > 0).then_some(kinds),
            time_limit,
            ..BoardFile::of(board)
        };
        Some(Shared { file, score_to_beat, grade })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let BoardFile { name, tip, goal_time, goal, board, kinds, time_limit, .. } = &self.file;
        let slide = Slide::ALL.iter().position(|&slide| slide == board.slide).unwrap_or(0) as u8;
        let (kinds, grade) = (kinds.unwrap_or(0), self.grade.map_or(0, |grade| grade as u8 + 1));
        let mut bytes = vec![board.rows() as u8, board.cols() as u8, slide, board.around_edge.into(), kinds, grade];
        for number in [time_limit, goal_time, &self.score_to_beat] {
            bytes.extend(number.map_or(0, |number| number.saturating_add(1)).to_be_bytes());
        }
        board.cells().for_each(|cell| write_square(board.square(cell), &mut bytes));
        let both = |text: &Option<FileText>| {
            text.as_ref().map(|text| [plain_text(&text.en), plain_text(&text.zh)]).unwrap_or_default()
        };
        let texts = [both(name), both(tip)].concat().join("\n") + "\n" + &goal.map(Goal::name).unwrap_or_default();
        bytes.extend(texts.trim_end().bytes());
        bytes
    }
}

/// Capitals, digits and hyphens. Chats add spaces, line breaks, quote marks and characters of no width.
fn visible(text: &str) -> String {
    let is_kept = |sign: &char| sign.is_ascii_alphanumeric() || *sign == '-';
    text.chars().map(narrow).filter(is_kept).collect::<String>().to_ascii_uppercase()
}

/// The version of each code that starts in `text`, and all that follows it.
fn after_marks(text: &str) -> impl Iterator<Item = (char, &str)> {
    text.match_indices(MARK).filter_map(|(at, _)| {
        let mut rest = text[at + MARK.len()..].chars();
        Some((rest.next().filter(char::is_ascii_digit)?, rest.as_str().strip_prefix('-')?))
    })
}

fn read_code(version: char, rest: &str) -> Result<Shared, Message> {
    if version != VERSION {
        return Err(if version > VERSION { text!("code-newer") } else { text!("code-damaged") });
    }
    // The code says how long it is, so words that follow it do no harm.
    let signs: Vec<u8> = rest.bytes().filter(|&sign| sign != b'-').collect();
    let decode = |bytes: usize| {
        let signs = signs.get(..BASE32_NOPAD.encode_len(bytes)).ok_or(text!("code-cut-short"))?;
        BASE32_NOPAD.decode(signs).map_err(|_| text!("code-damaged"))
    };
    let start = decode(5)?;
    let framed = decode(usize::from(u16::from_be_bytes([start[0], start[1]])) + FRAME_BYTES)?;
    let is_whole = |&(body, checksum): &(&[u8], &[u8; 4])| crc32fast::hash(body).to_be_bytes() == *checksum;
    let (body, _) = framed.split_last_chunk().filter(is_whole).ok_or(text!("code-damaged"))?;
    match decompress_to_vec_with_limit(&body[2..], DECODED_LIMIT) {
        Ok(bytes) => Shared::from_bytes(&bytes).ok_or(text!("code-damaged")),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => {
            Err(text!("code-too-large", limit = DECODED_LIMIT / 1024))
        }
        Err(_) => Err(text!("code-damaged")),
    }
}

fn plain_text(text: &str) -> String {
    text.chars().filter(|sign| !sign.is_control()).take(LONGEST_TEXT).collect::<String>().trim().into()
}

fn write_square(square: Square, bytes: &mut Vec<u8>) {
    match square {
        Square::Empty => bytes.push(EMPTY),
        Square::Wall => bytes.push(WALL),
        Square::Crate => bytes.push(CRATE),
        Square::Tile(tile) => {
            bytes.extend(match (tile.special, tile.layers) {
                (Some(Special::Bomb(fuse)), _) => Some(BOMB + fuse),
                (Some(special), _) => TRAITS.iter().find(|(_, other)| *other == special).map(|&(byte, _)| byte),
                (None, 1) => None,
                (None, layers) => Some(if layers == 2 { TWO_LAYERS } else { THREE_LAYERS }),
            });
            bytes.push(tile.kind);
        }
    }
}

/// Each method gives `None` if the bytes run out or make no sense.
struct Reader<'a>(std::slice::Iter<'a, u8>);

impl Reader<'_> {
    fn array<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.0.by_ref().take(N).copied().collect::<Vec<u8>>().try_into().ok()
    }

    /// A number is stored as one more, so that 0 can stand for none.
    fn number(&mut self) -> Option<Option<u32>> {
        Some(u32::from_be_bytes(self.array()?).checked_sub(1))
    }

    fn cells(&mut self, board: &mut Board) -> Option<()> {
        for cell in board.cells() {
            match *self.0.next()? {
                kind @ ..=MAX_KIND => board.put(cell, kind, 1),
                EMPTY => {}
                WALL => board.set(cell, Square::Wall),
                CRATE => board.set(cell, Square::Crate),
                before => {
                    let (layers, special) = match before {
                        TWO_LAYERS => (2, None),
                        THREE_LAYERS => (3, None),
                        _ if (BOMB + 1..=BOMB + MAX_FUSE).contains(&before) => (1, Some(Special::Bomb(before - BOMB))),
                        _ => (1, Some(TRAITS.iter().find(|(byte, _)| *byte == before)?.1)),
                    };
                    board.put(cell, self.0.next().copied().filter(|&kind| kind <= MAX_KIND)?, layers);
                    board.set_special(cell, special);
                }
            }
        }
        Some(())
    }
}
