//! Pictures that have the tiles' name and size, but look unlike the rest, or too like another.

use super::face::{self, Face};
use super::likeness::{self, Glance};
use crate::gfx::{Colour, Filter, Image};

/// In a smaller set, nothing is usual enough for a picture to stand out.
const FEWEST: usize = 10;
const SIDE: i32 = 16;

/// The places of the few for which `is_odd` holds. If it holds for many, it is the set's own style.
fn few(pictures: &[&Image], is_odd: impl Fn(usize) -> bool) -> Vec<usize> {
    let odd: Vec<usize> = (0..pictures.len()).filter(|&place| is_odd(place)).collect();
    if pictures.len() >= FEWEST && odd.len() * 8 <= pictures.len() { odd } else { Vec::new() }
}

fn difference(a: [u8; 3], b: [u8; 3]) -> u8 {
    a.iter().zip(b).map(|(a, b)| a.abs_diff(b)).max().unwrap_or(0)
}

/// The colours of a small copy, in the ring that lies so many of its pixels in from the edge.
fn ring(small: &Image, depth: i32) -> impl Iterator<Item = [u8; 3]> {
    let places = (depth..SIDE - depth).flat_map(move |at| {
        let far = SIDE - 1 - depth;
        [(at, depth), (at, far), (depth, at), (far, at)]
    });
    places.map(|(x, y)| Colour(small.get(x, y).over(0x808080)).rgb())
}

fn median(colours: impl Iterator<Item = [u8; 3]>) -> [u8; 3] {
    let colours: Vec<[u8; 3]> = colours.collect();
    [0, 1, 2].map(|channel| {
        let mut values: Vec<u8> = colours.iter().map(|colour| colour[channel]).collect();
        values.sort_unstable();
        values.get(values.len() / 2).copied().unwrap_or(0)
    })
}

/// Those with nothing in their middle: a bare tile, or a frame.
pub fn empty_faces(pictures: &[&Image]) -> Vec<usize> {
    few(pictures, |place| {
        let small = pictures[place].resized(SIDE, SIDE, Filter::Crisp);
        let middle = || (3..SIDE / 2).flat_map(|depth| ring(&small, depth));
        let (usual, is_clear) = (median(middle()), small.get(SIDE / 2, SIDE / 2).alpha() == 0);
        (is_clear || face::is_whole_tile(pictures[place])) && middle().all(|colour| difference(colour, usual) <= 12)
    })
}

/// Among whole tiles that share one ground, those with quite another, as a card's back or a note of credits has.
pub fn other_grounds(pictures: &[&Image]) -> Vec<usize> {
    if !pictures.iter().all(|picture| face::is_whole_tile(picture)) {
        return Vec::new();
    }
    let ground = |picture: &&Image| {
        let small = picture.resized(SIDE, SIDE, Filter::Crisp);
        median(ring(&small, 1).chain(ring(&small, 2)))
    };
    let grounds: Vec<[u8; 3]> = pictures.iter().map(ground).collect();
    let usual = median(grounds.iter().copied());
    let mut odd = few(pictures, |place| difference(grounds[place], usual) > 60);
    odd.retain(|&place| difference(grounds[place], usual) > 140);
    odd
}

/// The whole tiles among cut-outs, or the other way round, if there are enough to be a game's walls and panels.
pub fn other_shapes(pictures: &[&Image]) -> Vec<usize> {
    let (whole, cut_out): (Vec<usize>, Vec<usize>) =
        (0..pictures.len()).partition(|&at| face::is_whole_tile(pictures[at]));
    let is_airy = |&at: &usize| {
        pictures[at].pixels().iter().filter(|pixel| pixel.alpha() < 128).count() * 4 > pictures[at].pixels().len()
    };
    let fewer =
        [whole, cut_out.into_iter().filter(is_airy).collect()].into_iter().min_by_key(Vec::len).unwrap_or_default();
    if fewer.len() >= 5 && fewer.len() * 6 >= pictures.len() { fewer } else { Vec::new() }
}

/// Those that no player could tell from an earlier one, though a few of their pixels differ.
pub fn twins(pictures: &[&Image]) -> Vec<usize> {
    let face = Face::for_pictures(pictures, None).colour;
    let glances: Vec<Glance> = pictures.iter().map(|picture| Glance::of(picture, face)).collect();
    let pairs = likeness::confusable_pairs(&glances).into_iter();
    pairs.filter(|&(earlier, later)| glances[earlier].distance(&glances[later]) < 2.0).map(|(_, later)| later).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A whole tile, with a dot if `dot` is more than 0.
    fn tile(ground: u32, dot: i32) -> Image {
        let is_dot = |x: i32, y: i32| dot > 0 && (x - 10 - dot % 8).abs() < 3 && (y - 12 - dot / 8).abs() < 3;
        Image::from_fn(32, 32, |x, y| Colour(if is_dot(x, y) { 0xc02020 } else { ground }).solid())
    }

    #[test]
    fn a_bare_tile_and_a_dark_one_stand_out_only_while_they_are_few() {
        let set = |odd: usize| -> Vec<Image> {
            let usual = (1..=16).map(|dot| tile(0xf0f0e0, dot));
            usual.chain(vec![tile(0xf0f0e0, 0); odd]).chain(vec![tile(0x202020, 1); odd]).collect()
        };
        let (one, many) = (set(1), set(8));
        let (one, many): (Vec<&Image>, Vec<&Image>) = (one.iter().collect(), many.iter().collect());
        assert_eq!((empty_faces(&one), other_grounds(&one)), (vec![16], vec![17]));
        assert_eq!((empty_faces(&many), other_grounds(&many)), (vec![], vec![]));
    }
}
