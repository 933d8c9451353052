//! Which pictures are taken for tiles. The sets are generated here, and none of them is among those that were fitted.

use crate::skins::*;
use crate::support::*;
use crate::tile_sets::{dimmed, framed, save_singles, set, spaced};

/// How many tiles a folder gives. Each run is a name with `#` for its number, a count, and a side.
fn tiles_among(runs: &[(&str, u32, u32)]) -> usize {
    let scratch = Scratch::new();
    for (first, &(name, count, side)) in (0..).step_by(100).zip(runs) {
        let pictures: Vec<_> = (first..first + count).map(|number| blob(number, (side, side))).collect();
        save_singles(&scratch, &format!("x/{name}.png"), &pictures);
    }
    load(&scratch, "x").unwrap().0.tiles.len()
}

#[test]
fn the_tiles_are_told_from_what_lies_beside_them() {
    for other in
        [("boom_#", 30, 48), ("#_on", 12, 48), ("spark#", 6, 48), ("btn#", 5, 48), ("back", 1, 48), ("hero#", 3, 200)]
    {
        assert_eq!(tiles_among(&[("#", 12, 48), other]), 12, "{other:?}");
    }
}

#[test]
fn tiles_may_have_several_runs_of_names_or_the_name_of_a_control() {
    assert_eq!(tiles_among(&[("dots#", 9, 48), ("bamboo#", 9, 48), ("wind#", 4, 48), ("sky", 1, 500)]), 22);
    assert_eq!(tiles_among(&[("button_#", 20, 48)]), 20);
    assert_eq!(tiles_among(&[("cardClubs#", 9, 48), ("cardHearts#", 9, 48), ("cardBack_red#", 3, 48)]), 18);
}

#[test]
fn only_the_first_state_of_each_tile_is_used() {
    let (scratch, tiles) = (Scratch::new(), set(9, blob));
    save_singles(&scratch, "x/hero#_1.png", &tiles);
    save_singles(&scratch, "x/hero#_2.png", &tiles.iter().map(dimmed).collect::<Vec<_>>());
    assert_eq!(share_wrong(&load(&scratch, "x").unwrap().0.strip(), &spaced(&tiles, 1, 0, 0)), 0.0);
}

#[test]
fn a_grid_keeps_a_bare_tile_which_may_be_the_white_dragon() {
    let (scratch, mut tiles) = (Scratch::new(), set(34, framed));
    (2..38).for_each(|y| (2..38).for_each(|x| tiles[33][(x, y)] = image::Rgba([235, 225, 200, 255])));
    save(&scratch, "x.png", &spaced(&tiles, 17, 2, 2));
    assert_eq!(load(&scratch, "x").unwrap().0.tiles.len(), 34);
}

#[test]
fn a_sheet_wins_over_the_buttons_and_screens_beside_it() {
    let scratch = Scratch::new();
    save(&scratch, "x/candy.png", &spaced(&set(6, blob), 6, 0, 0));
    for (number, name) in (50..).zip(["floor", "gameover", "monster", "pause", "score", "start", "title", "win"]) {
        save(&scratch, &format!("x/{name}.png"), &blob(number, (4 * number, 200)));
    }
    let skin = load(&scratch, "x").unwrap().0;
    assert_eq!((skin.tiles.len(), skin.tiles[0].width()), (6, 40));
}

#[test]
fn a_picture_saved_twice_with_a_speck_between_them_is_used_once() {
    let (scratch, mut tiles) = (Scratch::new(), set(12, blob));
    tiles.push(tiles[3].clone());
    tiles[12][(20, 20)].0[0] = 200;
    save_singles(&scratch, "x/#.png", &tiles);
    assert_eq!(load(&scratch, "x").unwrap().0.tiles.len(), 12);
}
