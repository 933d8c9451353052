//! What the names of a set's pictures say about them.

use super::{amount, flag};
use std::collections::HashMap;

/// Words that say what a picture is for. A word of six letters or more counts inside a longer one too.
const WORDS: [&str; 8] = [
    // Controls. A set of icons may have these too.
    "btn button logo title bar timebar progress cursor menu panel font digit num number score text txt label ui gui \
     start restart play pause resume exit quit close help hint sound music mute setting settings next level win lose \
     over gameover time timer arrow ok launcher favicon loading refresh shuffle rank \
     home main success fail ready easy hard continue again info popup highscore victory defeat failed lost cancel \
     undo reset welcome achievement credits 按钮 开始 暂停",
    // Scenery.
    "bg background backdrop bkg splash screenshot preview thumb sample banner board sheet spritesheet tilesheet \
     screen floor grid bottom base 背景",
    // Effects.
    "explosion explode boom bomb blast effect effects fx particle anim animation spark smoke line destroy \
     爆炸 特效",
    // States.
    "select selected sel highlight hl prelight hover press pressed click clicked active on off down glow focus \
     disabled gray grey shadow mask move h s selector 选中",
    // Tiles with no picture.
    "back blank empty cover border frame front none null default unknown question hidden closed reverse cardback 背面",
    // Tiles.
    "tile tiles icon gem gems jewel fruit animal card item block piece pieces pic element candy symbol pokemon food",
    // Colours.
    "red green blue yellow orange purple pink black white brown cyan violet gold silver",
    // What tiles often show.
    "apple banana cherry grape grapes lemon mango melon peach pear plum pineapple strawberry watermelon kiwi carrot \
     tomato corn cake pizza burger bread cheese egg bear bee bird cat chicken cow crab dog duck elephant fish fox \
     frog giraffe horse lion monkey mouse owl panda penguin pig rabbit sheep snake tiger turtle whale wolf zebra ace \
     king queen jack knight bishop rook pawn club clubs diamond diamonds heart hearts spade spades bamboo dragon \
     flower season wind east south west north",
];

/// So many of the first lists name what is no tile.
const LISTS_OF_OTHERS: usize = 5;
/// The place of the list of states.
const STATES: usize = 3;
/// Words for the state that a tile is in when nothing happens to it.
const PLAIN_STATES: [&str; 6] = ["normal", "nor", "n", "idle", "default", "up"];
/// As long as `selected`.
const LONGEST_JOINED_MARK: usize = 8;

/// Sorts `2` before `10`, as a file manager does.
pub fn natural_order(name: &str) -> Vec<(u64, String)> {
    let lower: Vec<char> = name.to_lowercase().chars().collect();
    let runs = lower.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(String::from_iter);
    runs.map(|run| run.parse().map_or((u64::MAX, run), |number| (number, String::new()))).collect()
}

/// A name in its parts. `redGem_02.png` has the words `red`, `gem` and `2`, and the pattern `red gem #`.
pub struct Name {
    pub words: Vec<String>,
    pub pattern: String,
    /// The pattern with `a` for each other word, and `0` for a long number.
    pub shape: String,
    pub extension: String,
    /// Whether it has a word from each of the lists.
    known: [bool; WORDS.len()],
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

impl Name {
    pub fn of(name: &str) -> Name {
        let is_extension = |(_, end): &(&str, &str)| (3..=4).contains(&end.len()) && !is_number(end);
        let (stem, extension) = name.rsplit_once('.').filter(is_extension).unwrap_or((name, ""));
        let letters: Vec<char> = stem.chars().take(100).collect();
        let is_one_word = |a: &char, b: &char| {
            (a.is_ascii_digit() && b.is_ascii_digit())
                || (a.is_alphabetic() && b.is_alphabetic() && !(a.is_lowercase() && b.is_uppercase()))
        };
        let runs = letters.chunk_by(is_one_word).filter(|run| run[0].is_alphanumeric()).map(String::from_iter);
        let plain = |run: String| run.parse::<u64>().map_or(run.to_lowercase(), |number| number.to_string());
        let words: Vec<String> = runs.clone().map(plain).collect();
        let pattern = words.iter().map(|word| if is_number(word) { "#" } else { word }).collect::<Vec<_>>().join(" ");
        let shape = runs.map(|run| if is_number(&run) { if run.len() > 2 { '0' } else { '#' } } else { 'a' }).collect();
        let known = WORDS.map(|list| has_one_of(&words, list));
        Name { words, pattern, shape, known, extension: extension.to_lowercase() }
    }

    /// All but the last word, which the states of one picture share.
    pub fn stem(&self) -> &[String] {
        self.words.split_last().map_or(&[], |(_, stem)| stem)
    }

    fn number(&self) -> Option<u64> {
        self.words.iter().rev().find_map(|word| word.parse().ok())
    }

    /// The words that say what it shows, without those for its state.
    pub fn subject(&self) -> Vec<&str> {
        let is_a_state = |word: &&String| {
            PLAIN_STATES.contains(&word.as_str()) || has_one_of(std::slice::from_ref(word), WORDS[STATES])
        };
        self.words.iter().filter(|word| !is_a_state(word)).map(String::as_str).collect()
    }

    pub fn is_of_a_state(&self) -> bool {
        self.known[STATES]
    }

    pub fn is_of_no_tile(&self) -> bool {
        self.known[..LISTS_OF_OTHERS].contains(&true)
    }
}

fn has_one_of(words: &[String], list: &str) -> bool {
    let is_here = |known: &str| words.iter().any(|word| word == known || (known.len() > 5 && word.contains(known)));
    list.split_whitespace().any(is_here)
}

/// How many of `WORDS`' lists there are. Their signs come first.
pub const WORD_SIGNS: usize = WORDS.len();

/// The signs that each name gives, by itself and beside the others. `names` are in natural order.
/// With them comes the picture that it would be a copy of, if its name were all that counted.
pub fn signs(names: &[Name]) -> Vec<(Vec<f32>, Option<usize>)> {
    let mut groups: HashMap<(u8, &[String]), Vec<usize>> = HashMap::new();
    let (whole, stem, last, pattern, mark) = (0, 1, 2, 3, 4);
    for (at, name) in names.iter().enumerate() {
        let ending = &name.words[name.stem().len()..];
        for key in [
            (whole, &name.words[..]),
            (stem, name.stem()),
            (last, ending),
            (pattern, std::slice::from_ref(&name.pattern)),
        ] {
            groups.entry(key).or_default().push(at);
        }
    }
    // `cat_on` is `cat` with the mark `on`, and so is `on_cat`.
    let original_and_mark = |words| {
        let words: &[String] = words;
        let splits = (1..words.len()).rev().map(|at| words.split_at(at));
        let mut both_ways = splits.clone().chain(splits.rev().map(|(start, end)| (end, start)));
        both_ways.find_map(|(original, mark)| Some((groups.get(&(whole, original))?[0], mark.to_vec())))
    };
    // A mark may be joined on, as in `catsel`.
    let joined_mark = |words: &[String]| {
        let (last, stem) = words.split_last().filter(|(last, _)| !is_number(last))?;
        last.char_indices().rev().take(LONGEST_JOINED_MARK).find_map(|(at, _)| {
            let original = [stem, &[last[..at].to_string()]].concat();
            let original = groups.get(&(whole, &original[..]))?[0];
            Some((original, vec![last[at..].to_string()]))
        })
    };
    let marked: Vec<Option<(usize, Vec<String>)>> = (names.iter().map(|name| &name.words))
        .map(|words| original_and_mark(words).or_else(|| joined_mark(words)))
        .collect();
    let mut copies_of = vec![0.0; names.len()];
    for (at, (original, words)) in marked.iter().enumerate().filter_map(|(at, found)| Some((at, found.as_ref()?))) {
        groups.entry((mark, words)).or_default().push(at);
        copies_of[*original] += 1.0;
    }
    let size = |key| groups[&key].len() as f32;
    let signs_of = |at: usize| {
        let name = &names[at];
        let (siblings, run) = (&groups[&(stem, name.stem())], &groups[&(pattern, std::slice::from_ref(&name.pattern))]);
        let (namesakes, in_run) = (&groups[&(whole, &name.words[..])], run.partition_point(|&other| other < at));
        let gap_to = |other: Option<&usize>| {
            let gap = other.and_then(|&other| Some(names[other].number()?.abs_diff(name.number()?)));
            gap.map_or(0.0, |gap| amount(gap.min(200) as f32))
        };
        let (has_a_stem, ending) = (!name.stem().is_empty(), &name.words[name.stem().len()..]);
        let same_mark = marked[at].as_ref().map_or(0.0, |(_, words)| size((mark, words)));
        let original = marked[at].as_ref().map(|(original, _)| *original);
        let originals =
            original.map_or(1.0, |original| size((pattern, std::slice::from_ref(&names[original].pattern))));
        let mut signs = name.known.map(flag).to_vec();
        signs.extend([
            flag(name.is_of_no_tile()),
            name.pattern.matches('#').count().min(3) as f32 / 2.0,
            flag(name.pattern.ends_with('#')),
            flag(name.number() == Some(0)),
            amount(name.words.len() as f32),
            flag(name.extension == "ico"),
            flag(!name.words.is_empty() && namesakes[0] != at),
            gap_to(run.get(in_run.wrapping_sub(1))),
            gap_to(run.get(in_run + 1)),
            flag(has_a_stem) * amount(siblings.len() as f32 - 1.0),
            flag(has_a_stem && siblings[0] != at),
            flag(has_a_stem) * amount(size((last, ending)) - 1.0),
            flag(has_a_stem && siblings[0] != at) * amount(size((last, ending)) - 1.0),
            amount(same_mark),
            (same_mark / originals).min(1.0) * flag(same_mark > 1.0),
            amount(copies_of[at]),
        ]);
        let firsts = [Some(namesakes[0]), original, has_a_stem.then_some(siblings[0])];
        (signs, firsts.into_iter().flatten().find(|&first| first != at && !name.words.is_empty()))
    };
    (0..names.len()).map(signs_of).collect()
}
