//! Small arrangements that several screens use.

use super::action::{ActionValue, Back};
use super::keymap::Meaning;
use super::page::{BUTTON_HEIGHT, GAP, LINE, Page};
use super::paint::{Icon, SharedImage, Style, Tone, Widget};
use super::request::SkinSample;
use crate::assets::{Art, Mood};
use crate::game::PuzzleTally;
use crate::gfx::Rect;
use crate::gfx::font::{self, Typeface};
use crate::i18n::{Message, text};

pub const BACK_WIDTH: i32 = 84;
pub const PAGER_WIDTH: i32 = 124;

/// Cuts places for a dialog's last row of buttons off `body`. The first is on the left and the others are on the
/// right. If they do not fit, those in the middle get a row of their own above.
pub fn footer<const N: usize>(body: &mut Rect, widths: [i32; N]) -> [Rect; N] {
    let mut row = body.cut_bottom(BUTTON_HEIGHT);
    let mut places = [row.cut_left(widths[0]); N];
    let wraps = widths[1..].iter().map(|width| width + GAP).sum::<i32>() > row.w;
    for index in (if wraps { N - 1 } else { 1 }..N).rev() {
        places[index] = row.cut_right(widths[index].min(row.w - GAP));
        row.cut_right(GAP);
    }
    if wraps && N > 2 {
        body.cut_bottom(GAP);
        for (place, area) in places[1..].iter_mut().zip(body.cut_bottom(BUTTON_HEIGHT).grid(N as i32 - 2, 1, GAP)) {
            *place = area;
        }
    }
    body.cut_bottom(2 * GAP);
    places
}

pub fn back_button(page: &mut Page, area: Rect) {
    page.button(area, text!("back"), Back).icon(Icon::Left);
}

pub fn share_button(page: &mut Page, area: Rect, action: impl ActionValue) {
    page.button(area, text!("share"), action).icon(Icon::Share).shortcut(Meaning::Share);
}

/// Two buttons along the bottom of `body`. Enter presses the second.
pub fn two_answers(
    page: &mut Page,
    body: &mut Rect,
    other: (Message, impl ActionValue),
    main: (Message, impl ActionValue),
) {
    let areas: Vec<Rect> = body.cut_bottom(BUTTON_HEIGHT + 2).grid(2, 1, 2 * GAP).collect();
    page.button(areas[0], other.0, other.1);
    page.button(areas[1], main.0, main.1).primary();
}

/// Which page of a long list is on show.
#[derive(Clone, Copy, Debug)]
pub struct Pager {
    pub number: usize,
    pub per_page: usize,
}

/// The action of a pager's arrows: go this many pages on.
pub type Turn = isize;

impl Pager {
    pub fn new(per_page: usize) -> Pager {
        Pager { number: 0, per_page }
    }

    fn last_page(self, items: usize) -> usize {
        items.saturating_sub(1) / self.per_page
    }

    pub fn turn(&mut self, pages: Turn, items: usize) {
        self.number = self.number.min(self.last_page(items)).saturating_add_signed(pages).min(self.last_page(items));
    }

    /// The items on the page, each with its place in the whole list.
    pub fn shown<T>(self, items: &[T]) -> impl Iterator<Item = (usize, &T)> {
        items.iter().enumerate().skip(self.number.min(self.last_page(items.len())) * self.per_page).take(self.per_page)
    }

    /// Draws nothing if all the items fit one page.
    pub fn arrows<A: ActionValue>(self, page: &mut Page, mut area: Rect, items: usize, action: fn(Turn) -> A) {
        let last = self.last_page(items);
        let number = self.number.min(last);
        if last > 0 {
            page.button(area.cut_left(28), "", action(-1))
                .icon(Icon::Left)
                .shortcut(Meaning::PreviousPage)
                .enabled(number > 0);
            page.button(area.cut_right(28), "", action(1))
                .icon(Icon::Right)
                .shortcut(Meaning::NextPage)
                .enabled(number < last);
            page.text(area, text!("page-of", number = number + 1, total = last + 1), Style::BODY.centre());
        }
    }
}

/// A point of a list, behind its icon.
pub fn bullet(page: &mut Page, mut line: Rect, icon: Icon, is_lit: bool, text: Message) {
    page.icon(line.cut_left(12), icon, if is_lit { Tone::Accent } else { Tone::Faint });
    line.cut_left(7);
    page.text(line, text, if is_lit { Style::BODY } else { Style::MUTED });
}

/// A message on a plate at the foot of `area`. A long one takes a second line, upwards.
pub fn toast(page: &mut Page, area: Rect, message: Message) {
    let lines = font::wrap_evenly(&page.words(message.clone()), area.w - 12);
    let widest = lines.iter().map(|line| font::width(line, Typeface::Text)).max().unwrap_or(0);
    let height = 5 + page.paragraph_height(area.w - 12, &message).min(2 * LINE);
    let plate = Rect { y: area.bottom() - 2 - height, ..area.centred((widest + 20).min(area.w), height) };
    page.add(Widget::Plate(plate));
    page.paragraph(
        &mut Rect { x: area.x + 6, w: area.w - 12, ..plate.inset(0, 2) },
        message,
        Style::BODY.centre().or_shorter(),
    );
}

/// The choice `step` places on from `current`, round and round.
pub fn cycle<T: Copy + PartialEq>(choices: &[T], current: T, step: i32) -> T {
    let index = choices.iter().position(|&choice| choice == current).unwrap_or(0) as i32;
    choices[(index + step).rem_euclid(choices.len() as i32) as usize]
}

/// As many of a skin's pictures as fit, on tiles.
pub fn sample_row(page: &mut Page, area: Rect, sample: &SkinSample) {
    const WIDTH: i32 = 40;
    for (place, picture) in (0..area.w / WIDTH).zip(&sample.pictures) {
        let area = Rect::new(area.x + place * WIDTH, area.centre().1 - 21, WIDTH, 43);
        page.add(Widget::Sample { area, picture: SharedImage(picture.clone()), face: sample.face });
    }
}

/// A number in a well, with its label under it.
pub fn big_figure(page: &mut Page, area: Rect, label: Message, value: impl Into<Message>) {
    page.add(Widget::Well(area));
    let mut inside = area.centred(area.w - GAP, area.h.min(52) - GAP);
    page.text(inside.cut_bottom(LINE), label, Style::MUTED.centre());
    let style = if inside.h >= 30 { Style::BANNER } else { Style::HEADING };
    page.text(inside, value, style.tone(Tone::Accent).centre().or_shorter());
}

/// An empty list, with the mascot asleep in it.
pub fn nothing_yet(page: &mut Page, area: Rect, words: Message) {
    page.add(Widget::Well(area));
    let mut middle = area.centred(area.w - 4 * GAP, 64 + 2 * LINE);
    page.art(middle.cut_top(64), Art::Mascot(Mood::Asleep, 0));
    page.paragraph(&mut middle, words, Style::BODY.centre());
}

pub fn tally_figures(page: &mut Page, area: Rect, tally: PuzzleTally) {
    let labels = [text!("tally-solved"), text!("tally-streak"), text!("tally-best")];
    for ((place, label), count) in area.grid(3, 1, GAP).zip(labels).zip([tally.solved, tally.streak, tally.best_streak])
    {
        big_figure(page, place, label, count);
    }
}

/// Shares a row among buttons, giving each the width of its label and an equal part of what is left.
pub fn row_for<'a>(page: &Page, mut row: Rect, labels: impl Iterator<Item = &'a Message>) -> Vec<Rect> {
    let widths: Vec<i32> = labels.map(|label| font::width(&page.words(label.clone()), Typeface::Text)).collect();
    let spare = (row.w + 2 - widths.iter().sum::<i32>()) / widths.len().max(1) as i32;
    widths.into_iter().map(|width| Rect { w: width + spare - 2, ..row.cut_left(width + spare) }).collect()
}
