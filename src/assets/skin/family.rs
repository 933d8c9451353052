//! Which of many separate pictures are the tiles, judged by their names and sizes alone.

use std::collections::{BTreeMap, HashSet};

/// Words that mark a picture as one of some game's controls. A set of icons may have them too.
const CONTROL_WORDS: &str = "btn button back logo title bar timebar progress cursor menu panel font digit number 按钮";
/// Words that mark a picture as no tile in any set.
const SCENERY_WORDS: &str = "bg background explosion explode boom blast effect fx particle mask border select selected \
    highlight prelight splash screenshot preview thumb blank empty 背景 爆炸 特效";
/// Fewer pictures than this may share a name or a size by chance.
const SURE_FAMILY: usize = 10;

/// A file of a folder, or a frame of an atlas.
pub struct Member {
    /// Without its extension.
    pub name: String,
    pub size: [u32; 2],
    pub is_photo: bool,
}

/// Sorts `2` before `10`, as a file manager does.
pub fn natural_order(name: &str) -> Vec<(u64, String)> {
    let lower: Vec<char> = name.to_lowercase().chars().collect();
    let runs = lower.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(String::from_iter);
    runs.map(|run| run.parse().map_or((u64::MAX, run), |number| (number, String::new()))).collect()
}

/// The name with `#` for each number.
fn pattern(name: &str) -> String {
    natural_order(&spaced(name)).into_iter().map(|(_, word)| if word.is_empty() { "#".into() } else { word }).collect()
}

/// In lower case, with a space wherever `camelCase` starts a word.
fn spaced(name: &str) -> String {
    let mut spaced = String::new();
    for (before, letter) in " ".chars().chain(name.chars()).zip(name.chars()) {
        spaced.extend((before.is_lowercase() && letter.is_uppercase()).then_some(' '));
        spaced.push(letter);
    }
    spaced.to_lowercase()
}

fn has_word(name: &str, among: &str) -> bool {
    let lower = spaced(name);
    let mut words = lower.split(|character: char| !character.is_alphabetic());
    words.any(|word| {
        let is_it = |known: &str| {
            word == known || (known.len() > 5 && word.contains(known)) || (known == "btn" && word.starts_with(known))
        };
        among.split_whitespace().any(is_it)
    })
}

/// Whether two sizes differ by at most one part in so many, either way up.
fn is_within(a: [u32; 2], b: [u32; 2], parts: u32) -> bool {
    let is_near = |a: u32, b: u32| a.abs_diff(b) <= a.max(b) / parts;
    (is_near(a[0], b[0]) && is_near(a[1], b[1])) || (is_near(a[0], b[1]) && is_near(a[1], b[0]))
}

/// The most members that are all of about one size. Of two such families, the one with larger pictures wins.
fn commonest_size(members: &[Member], among: &[usize]) -> Vec<usize> {
    let sizes: std::collections::BTreeSet<[u32; 2]> = among.iter().map(|&index| members[index].size).collect();
    let like = |size| among.iter().copied().filter(move |&index| is_within(members[index].size, size, 8));
    sizes.into_iter().max_by_key(|&size| like(size).count()).into_iter().flat_map(like).collect()
}

/// The most members whose names differ only in their numbers, or only after their first word. Of two such families,
/// the plainer name wins.
fn commonest_pattern(members: &[Member], among: &[usize]) -> Vec<usize> {
    let mut families: BTreeMap<String, Vec<usize>> = BTreeMap::new();
    for &index in among {
        let pattern = pattern(&members[index].name);
        let first_word = pattern.split_once(['_', '-', ' ']).map(|(word, _)| word).filter(|word| !word.contains('#'));
        for key in first_word.map(|word| format!("{word} and anything")).into_iter().chain([pattern.clone()]) {
            families.entry(key).or_default().push(index);
        }
    }
    // Beside `block_1` to `block_20`, a `block_light` is no tile.
    let weight = |pattern: &str, family: &[usize]| family.len() * if pattern.contains('#') { 5 } else { 4 };
    let best =
        families.into_iter().min_by_key(|(pattern, family)| (usize::MAX - weight(pattern, family), pattern.len()));
    best.map(|(_, family)| family).unwrap_or_default()
}

/// Leaves out `cat_on` and `dog_on`, if `cat` and `dog` are there and the same goes for many others.
fn without_named_copies(members: &[Member], among: Vec<usize>) -> Vec<usize> {
    let names: HashSet<&str> = among.iter().map(|&index| members[index].name.as_str()).collect();
    let mut copies: BTreeMap<(bool, &str), Vec<(usize, &str)>> = BTreeMap::new();
    for &index in &among {
        let name = &members[index].name;
        for (start, end) in name.char_indices().skip(1).map(|(at, _)| name.split_at(at)) {
            // A bare number in front or behind makes another picture's number, and not a copy.
            let is_a_mark =
                |mark: &str| !mark.bytes().any(|byte| byte.is_ascii_digit()) || mark.starts_with(['_', '-', '@']);
            for (is_suffix, original, mark) in [(true, start, end), (false, end, start)] {
                if names.contains(original) && is_a_mark(mark) {
                    copies.entry((is_suffix, mark)).or_default().push((index, original));
                }
            }
        }
    }
    let is_widespread = |family: &Vec<(usize, &str)>| {
        // Two runs of numbers that only overlap are two sets of pictures.
        let originals = || {
            let patterns: HashSet<String> = family.iter().map(|(_, original)| pattern(original)).collect();
            names.iter().filter(|name| patterns.contains(&pattern(name))).count()
        };
        family.len() >= 4 && family.len() * 6 >= among.len() && family.len() * 10 >= originals() * 7
    };
    let copies: HashSet<usize> = copies.into_values().filter(is_widespread).flatten().map(|(index, _)| index).collect();
    among.into_iter().filter(|index| !copies.contains(index)).collect()
}

/// Of `hero1_1`, `hero1_2`, `hero2_1` and so on, keeps the first of each: a last number that only reaches two or three
/// counts one picture's states.
fn without_later_states(members: &[Member], among: Vec<usize>) -> Vec<usize> {
    let mut states: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    for &index in &among {
        let split = members[index].name.rsplit_once(['_', '-']).filter(|(_, last)| last.parse::<u8>().is_ok());
        states.entry(split.map_or(&members[index].name, |(picture, _)| picture)).or_default().push(index);
    }
    let has_states = states.values().filter(|states| (2..=3).contains(&states.len())).count();
    if has_states < 6 || has_states * 5 < states.len() * 4 {
        return among;
    }
    among.into_iter().filter(|index| states.values().any(|states| states[0] == *index)).collect()
}

/// Of `cat1a`, `cat1b`, `cat2a` and so on, keeps the first of each two. Three or four letters would be suits.
fn without_second_letters(members: &[Member], among: Vec<usize>) -> Vec<usize> {
    let number = |index: &usize| {
        let stem = members[*index].name.strip_suffix(|letter: char| letter.is_ascii_alphabetic());
        stem.filter(|stem| stem.ends_with(|digit: char| digit.is_ascii_digit()))
    };
    let groups = among.chunk_by(|a, b| number(a).is_some() && number(a) == number(b));
    let seconds: HashSet<usize> = groups.filter(|group| group.len() == 2).map(|group| group[1]).collect();
    among.into_iter().filter(|index| seconds.len() < SURE_FAMILY || !seconds.contains(index)).collect()
}

/// Of a long run of numbers, leaves out the few that lie far beyond it, each on its own.
fn without_stray_numbers(members: &[Member], among: Vec<usize>) -> Vec<usize> {
    let number = |index: &usize| natural_order(&members[*index].name).into_iter().rfind(|(_, word)| word.is_empty());
    let are_near = |a: &usize, b: &usize| number(a).zip(number(b)).is_none_or(|(a, b)| a.0.abs_diff(b.0) <= 30);
    let runs: Vec<&[usize]> = among.chunk_by(are_near).collect();
    if !runs.iter().any(|run| run.len() >= SURE_FAMILY && run.len() * 3 >= among.len() * 2) {
        return among;
    }
    runs.into_iter().filter(|run| run.len() >= 3).flatten().copied().collect()
}

/// One run of numbers may go on through buttons and effects, which then show by their sizes.
fn of_one_size(members: &[Member], named: Vec<usize>) -> Vec<usize> {
    let alike = commonest_size(members, &named);
    let mut runs: Vec<&[usize]> = alike.chunk_by(|&a, &b| is_within(members[a].size, members[b].size, 100)).collect();
    runs.sort_by_key(|run| usize::MAX - run.len());
    // A game numbers its tiles first, and they may differ in size more than its effects do.
    let before = named.iter().take_while(|index| !runs.first().is_some_and(|run| run.contains(index))).count();
    match runs[..] {
        [effects, ..] if effects.len() >= SURE_FAMILY && before >= effects.len() => named[..before].to_vec(),
        [tiles, effects, ..] if alike.len() < named.len() && tiles.len() >= SURE_FAMILY && effects.len() >= 5 => {
            if tiles[0] < effects[0] { tiles } else { effects }.to_vec()
        }
        _ if most_of_one_size(members, &alike) >= SURE_FAMILY.min(named.len() * 2 / 3).max(4) => {
            // A picture of the same shape, from within the same numbers, is a tile that was saved at another size.
            let [width, height] = members[alike[0]].size.map(u64::from);
            let has_their_shape =
                |index: usize| u64::from(members[index].size[0]) * height == u64::from(members[index].size[1]) * width;
            let is_a_tile =
                |index: &usize| alike.contains(index) || (Some(index) < alike.last() && has_their_shape(*index));
            let tiles: Vec<usize> = named.into_iter().filter(is_a_tile).collect();
            if tiles.len() <= alike.len() + 3 { tiles } else { alike }
        }
        _ => named,
    }
}

/// How many have exactly the commonest size.
fn most_of_one_size(members: &[Member], among: &[usize]) -> usize {
    let mut sizes: Vec<[u32; 2]> = among.iter().map(|&index| members[index].size).collect();
    sizes.sort_unstable();
    sizes.chunk_by(|a, b| a == b).map(<[_]>::len).max().unwrap_or(0)
}

/// Whether the tiles that were found share neither a name nor a size, so that anything may be among them.
pub fn is_a_guess(members: &[Member], tiles: &[usize]) -> bool {
    let photos = tiles.iter().filter(|&&index| members[index].is_photo).count();
    [photos, commonest_pattern(members, tiles).len(), commonest_size(members, tiles).len()]
        .into_iter()
        .all(|count| count * 3 < tiles.len() * 2)
}

/// The places in `members` of those that are tiles, in order.
pub fn find(members: &[Member]) -> Vec<usize> {
    let has_a_tile_shape = |&index: &usize| {
        let [width, height] = members[index].size;
        width.min(height) >= 8 && width.max(height) <= 3 * width.min(height)
    };
    // `1.bmp` and `1.png` are one picture, and the later format has the better transparency.
    let is_saved_again = |index: usize| {
        members.get(index + 1).is_some_and(|next| next.name == members[index].name && !next.name.is_empty())
    };
    let shaped: Vec<usize> =
        (0..members.len()).filter(has_a_tile_shape).filter(|&index| !is_saved_again(index)).collect();
    let is_interface =
        |index: usize| [CONTROL_WORDS, SCENERY_WORDS].iter().any(|words| has_word(&members[index].name, words));
    let plain: Vec<usize> = shaped.iter().copied().filter(|&index| !is_interface(index)).collect();
    // The tiles themselves may be called `button_1` and so on.
    let candidates = if plain.len() >= 4 || plain.len() * 2 > shaped.len() { plain } else { shaped.clone() };
    let candidates = without_later_states(members, without_named_copies(members, candidates));
    let candidates = without_second_letters(members, candidates);
    let photos: Vec<usize> = candidates.iter().copied().filter(|&index| members[index].is_photo).collect();
    if photos.len() * 3 >= candidates.len() * 2 {
        return photos;
    }
    let (named, sized) = (commonest_pattern(members, &candidates), commonest_size(members, &candidates));
    let names: HashSet<String> = sized.iter().map(|&index| pattern(&members[index].name)).collect();
    let is_most =
        named.len() >= SURE_FAMILY.min(sized.len().saturating_sub(1)).max(4) && named.len() * 5 >= sized.len() * 3;
    // A game numbers its tiles, and names its buttons one by one.
    let is_numbered = |index: &&usize| pattern(&members[**index].name).contains('#');
    let is_the_only_run = named.iter().filter(is_numbered).count() >= SURE_FAMILY
        && names.len() < 4 * SURE_FAMILY
        && sized.iter().filter(is_numbered).count() <= named.len() + 3;
    let is_nearly_all = named.len() >= 6 && named.len() * 3 >= sized.len() * 2;
    if is_most || is_nearly_all || is_the_only_run {
        return without_stray_numbers(members, of_one_size(members, named));
    }
    // Pictures that were trimmed one by one differ in size, but not by much.
    let area = |index: usize| members[index].size.map(u64::from).iter().product::<u64>();
    let is_near = |&index: &usize| area(index).max(area(sized[0])) <= 3 * area(index).min(area(sized[0]));
    // With no button or background among them, many named pictures are an art pack, and all of it is wanted.
    if names.len() >= 2 * SURE_FAMILY && !(0..members.len()).any(is_interface) {
        return candidates.into_iter().filter(is_near).collect();
    }
    if names.len() >= 4 * SURE_FAMILY {
        let is_an_icon = |index: usize| {
            members[index].size == members[sized[0]].size
                && is_interface(index)
                && !has_word(&members[index].name, SCENERY_WORDS)
        };
        return shaped.into_iter().filter(|&index| sized.contains(&index) || is_an_icon(index)).collect();
    }
    if most_of_one_size(members, &sized) >= SURE_FAMILY {
        return sized;
    }
    if sized.len() * 2 <= candidates.len() {
        return if most_of_one_size(members, &sized) >= 6 { sized } else { candidates };
    }
    if most_of_one_size(members, &sized) * 2 > sized.len() {
        sized
    } else {
        candidates.into_iter().filter(is_near).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each run is a name with `#` for its number, a count, and a side. A side of 0 differs for each picture.
    fn family(runs: &[(&str, u32, u32)]) -> Vec<String> {
        let run = |&(name, count, side): &(&str, u32, u32)| -> Vec<Member> {
            let size = |number| [if side == 0 { 40 + 13 * number } else { side }; 2];
            let member = |n: u32| Member { name: name.replace('#', &n.to_string()), size: size(n), is_photo: false };
            (1..=count).map(member).collect()
        };
        let members: Vec<Member> = runs.iter().flat_map(run).collect();
        find(&members).into_iter().map(|index| members[index].name.clone()).collect()
    }

    #[test]
    fn the_tiles_are_told_from_what_lies_beside_them() {
        let others = [("boom_#", 30, 48), ("#_on", 12, 48), ("s#", 12, 48), ("spark#", 6, 48), ("hero#", 5, 200)];
        for other in others {
            assert_eq!(family(&[("#", 12, 48), other]), (1..=12).map(|n| n.to_string()).collect::<Vec<_>>());
        }
    }

    #[test]
    fn one_size_or_one_run_of_names_is_enough() {
        assert_eq!(family(&[("dots#", 9, 48), ("bamboo#", 9, 48), ("wind#", 4, 48), ("sky", 1, 500)]).len(), 22);
        assert_eq!(family(&[("pet#", 20, 0), ("sky", 1, 500)]).len(), 20);
        assert_eq!(family(&[("button_#", 20, 48)]).len(), 20);
        assert_eq!(family(&[("gem_red#", 6, 48), ("gem_blue#", 6, 48), ("star#", 7, 48)]).len(), 12);
        assert_eq!(family(&[("hero#_1", 9, 48), ("hero#_2", 9, 48)]).len(), 9);
    }

    #[test]
    fn a_run_of_numbers_leaves_out_named_buttons_stray_numbers_and_card_backs() {
        let buttons = "store help easy hard next undo coin stop up down star shop".split(' ').map(|name| (name, 1, 48));
        assert_eq!(family(&[("pet_#", 12, 48)].into_iter().chain(buttons).collect::<Vec<_>>()).len(), 12);
        assert_eq!(family(&[("#", 12, 300), ("2#", 9, 299), ("3#", 3, 300), ("logo", 1, 90)]).len(), 24);
        assert_eq!(family(&[("card#", 8, 48), ("card", 1, 48)]).len(), 8);
        assert_eq!(family(&[("#", 12, 0), ("2#", 9, 30), ("3#", 3, 30)]).len(), 12);
        assert_eq!(family(&[("piece#", 30, 48), ("piece#00", 9, 48)]).len(), 30);
        assert_eq!(family(&[("cardClubs#", 9, 48), ("cardHearts#", 9, 48), ("cardBack_red#", 3, 48)]).len(), 18);
    }

    #[test]
    fn two_runs_that_share_only_some_numbers_are_not_copies() {
        let member = |name: String| Member { name, size: [48; 2], is_photo: false };
        let names = (1..=20).map(|n| n.to_string()).chain((11..=30).map(|n| format!("card_{n}")));
        assert_eq!(find(&names.map(member).collect::<Vec<_>>()).len(), 40);
    }
}
