//! Moving the keyboard's focus among a page's buttons.

use super::Action;
use super::page::{Button, ButtonKind, Page};
use crate::gfx::{Point, Rect};

fn usable(page: &Page) -> Vec<&Button> {
    page.buttons().filter(|button| button.enabled).collect()
}

pub fn primary(page: &Page) -> Option<Action> {
    usable(page).iter().find(|button| button.finish == ButtonKind::Primary).map(|button| button.action)
}

fn first(page: &Page) -> Option<Action> {
    let buttons = usable(page);
    let chosen = || buttons.iter().find(|button| button.finish == ButtonKind::Chosen);
    // Back is on every page, and is seldom what the player came for.
    let other = || buttons.iter().min_by_key(|button| button.action == Action::Back);
    primary(page).or_else(|| Some(chosen().or_else(other)?.action))
}

/// The next button in the order of the page, round and round.
pub fn tab(page: &Page, from: Option<Action>, backwards: bool) -> Option<Action> {
    let buttons = usable(page);
    let Some(index) = buttons.iter().position(|button| Some(button.action) == from) else { return first(page) };
    Some(buttons[(index + if backwards { buttons.len() - 1 } else { 1 }) % buttons.len()].action)
}

/// The nearest button in a direction, preferring those in line. At the edge, the focus stays.
pub fn step(page: &Page, from: Option<Action>, (dx, dy): Point) -> Option<Action> {
    let Some(start) = page.buttons().find(|button| Some(button.action) == from).map(|button| button.area) else {
        return first(page);
    };
    let gaps =
        |area: Rect| (area.x - start.right(), start.x - area.right(), area.y - start.bottom(), start.y - area.bottom());
    let cost = |area: Rect| {
        let (right, left, below, above) = gaps(area);
        let (ahead, aside) = match (dx, dy) {
            (1, _) => (right, below.max(above)),
            (-1, _) => (left, below.max(above)),
            (_, 1) => (below, right.max(left)),
            _ => (above, right.max(left)),
        };
        let off_centre = (area.centre().0 - start.centre().0).abs() + (area.centre().1 - start.centre().1).abs();
        (ahead >= 0).then_some((ahead + if dx == 0 { aside.max(0) / 4 } else { (aside + 1).max(0) * 50 }, off_centre))
    };
    let nearest = usable(page)
        .into_iter()
        .filter_map(|button| Some((cost(button.area)?, button.action)))
        .min_by_key(|(cost, _)| *cost);
    nearest.map(|(_, action)| action).or(from)
}
