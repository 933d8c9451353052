//! Moving the keyboard's focus among a page's buttons.

use super::action::AnyAction;
use super::page::{Button, Page};
use super::paint::ButtonKind;
use crate::gfx::{Point, Rect};

fn usable(page: &Page) -> impl Iterator<Item = &Button> {
    page.buttons().filter(|button| button.face.enabled)
}

pub fn primary(page: &Page) -> Option<AnyAction> {
    usable(page).find(|button| button.face.kind == ButtonKind::Primary).map(|button| button.action.clone())
}

/// Where the focus starts. Back is on every page, and is seldom what the player came for.
pub fn first(page: &Page) -> Option<AnyAction> {
    let rank = |button: &&Button| {
        let kind = button.face.kind;
        (kind != ButtonKind::Primary, kind != ButtonKind::Chosen, button.action.is_back())
    };
    usable(page).min_by_key(rank).map(|button| button.action.clone())
}

/// The button `step` places on in the order of the page, round and round.
pub fn next(page: &Page, from: Option<&AnyAction>, step: i32) -> Option<AnyAction> {
    let buttons: Vec<&Button> = usable(page).collect();
    let Some(index) = buttons.iter().position(|button| Some(&button.action) == from) else { return first(page) };
    Some(buttons[(index as i32 + step).rem_euclid(buttons.len() as i32) as usize].action.clone())
}

/// The nearest button in a direction. If there is none, the focus stays.
pub fn towards(page: &Page, from: Option<&AnyAction>, direction: Point) -> Option<AnyAction> {
    let Some(start) = from.and_then(|action| page.button_for(action)) else { return first(page) };
    let reachable =
        usable(page).filter_map(|button| Some((distance(start.face.area, button.face.area, direction)?, button)));
    Some(reachable.min_by_key(|(distance, _)| *distance).map_or(start, |(_, button)| button).action.clone())
}

/// How far `to` is from `from`, as three measures that are compared in order, or `None` if it is not that way.
fn distance(from: Rect, to: Rect, (dx, dy): Point) -> Option<[i32; 3]> {
    let gap_across = (to.x - from.right()).max(from.x - to.right());
    let gap_down = (to.y - from.bottom()).max(from.y - to.bottom());
    let (across, down) = (to.centre().0 - from.centre().0, to.centre().1 - from.centre().1);
    let between_centres = across.abs() + down.abs();
    if dx == 0 {
        // Up and down go row by row, so that no row is skipped for having nothing directly in line.
        return (down * dy > 0 && gap_down >= 0).then_some([0, gap_down + gap_across.max(0) / 4, between_centres]);
    }
    // Left and right keep to the row if they can, and otherwise take what lies within 45 degrees.
    let is_in_row = gap_down < 0;
    let is_that_way = across * dx > from.w / 2 && (is_in_row || across.abs() >= down.abs());
    is_that_way.then_some([(!is_in_row).into(), gap_across.max(0) + gap_down.max(0), between_centres])
}
