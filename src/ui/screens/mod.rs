//! Each screen builds a `Page` from the state of the interface, and changes nothing.

mod boards;
mod briefing;
mod dialogs;
mod game;
mod help;
mod levels;
mod lobby;
mod naming;
mod race;
mod records;
mod results;
mod settings;
mod skins;
mod title;
mod watching;

pub use boards::{Boards, Ratings};
pub use briefing::Briefing;
pub use dialogs::{Entry, Purpose};
pub use game::{board_room, toast};
pub use settings::{Setting, Tab, cycle};

use super::page::{BUTTON_HEIGHT, GAP, Page, Style};
use super::paint::Icon;
use super::racing::Versus;
use super::replay::Replay;
use super::{Action, Key, Ui};
use crate::game::{Round, Setup, TICKS_PER_SECOND};
use crate::gfx::Rect;
use crate::i18n::{Message, text};
use crate::session::JobHandle;

pub enum Screen {
    Title,
    Boards(Boards),
    Levels {
        page: Option<usize>,
    },
    Briefing(Box<Briefing>),
    Records {
        page: usize,
    },
    Replay(Box<Replay>),
    Help {
        page: usize,
    },
    Settings(Tab),
    Skins {
        page: usize,
    },
    Problems {
        page: usize,
    },
    Dealing {
        setup: Box<Setup>,
        earlier: Vec<Round>,
        since: u64,
        /// The player has turned away meanwhile.
        paused: bool,
        job_handle: JobHandle,
    },
    Game,
    Pause,
    /// Asks before an action that would cost the game, its record, or a seat in a race.
    Confirm(Action),
    Entry(Entry),
    Results,
    Versus,
    Lobby,
    Standings,
    /// Why a race or a game could not go on.
    Alert(Message, Message),
}

impl Screen {
    pub fn page(&self, ui: &Ui) -> Page {
        let mut page = Page::new(ui.bounds(), ui.context.language);
        let progress = &ui.progress;
        match (self, &ui.table) {
            (Screen::Title, _) => title::build(&mut page, !progress.saves.is_empty()),
            (Screen::Levels { page: number }, _) => {
                levels::build(&mut page, *number, &progress.levels, &progress.records)
            }
            (Screen::Briefing(briefing), _) => briefing.build(&mut page, &progress.records),
            (Screen::Records { page: number }, _) => {
                records::build(&mut page, *number, &progress.records, progress.latest.as_deref())
            }
            (Screen::Replay(replay), _) => watching::build(&mut page, replay),
            (Screen::Boards(boards), _) => boards.build(&mut page, &ui.ratings, ui.context.config.around_edge),
            (Screen::Help { page: number }, _) => help::build(&mut page, *number),
            (Screen::Settings(tab), _) => settings::build(&mut page, *tab, &ui.context.config),
            (Screen::Skins { page: number }, _) => skins::build(&mut page, *number, &ui.skin_list, &ui.context),
            (Screen::Problems { page: number }, _) => {
                dialogs::problems(&mut page, *number, &ui.problems, ui.context.language)
            }
            (Screen::Dealing { since, .. }, _) => dialogs::dealing(&mut page, ui.context.now - since),
            (Screen::Pause, _) => dialogs::pause(&mut page),
            (Screen::Confirm(action), _) => dialogs::confirm(&mut page, *action),
            (Screen::Alert(title, message), _) => dialogs::alert(&mut page, title.clone(), message),
            (Screen::Versus, _) => lobby::menu(&mut page),
            (Screen::Lobby, _) => ui.versus.iter().for_each(|versus| lobby::lobby(&mut page, versus)),
            (Screen::Standings, _) => {
                if let Some(versus @ Versus { standings: Some((standings, _)), .. }) = &ui.versus {
                    lobby::standings(&mut page, versus, standings);
                }
            }
            (Screen::Entry(entry), _) => entry.build(&mut page),
            (Screen::Game, Some(table)) => match &ui.versus {
                Some(versus) => race::build(&mut page, table, versus, ui),
                None => game::build(&mut page, table, ui),
            },
            (Screen::Results, Some(table)) => results::build(&mut page, table.recording(), progress),
            (Screen::Game | Screen::Results, None) => {}
        }
        page
    }

    pub fn turn_to(&mut self, number: usize) {
        match self {
            Screen::Help { page } | Screen::Skins { page } | Screen::Problems { page } | Screen::Records { page } => {
                *page = number
            }
            Screen::Levels { page } => *page = Some(number),
            _ => {}
        }
    }
}

/// `m:ss`, or `h:mm:ss` from an hour up.
fn clock(seconds: u32) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

fn clock_of_ticks(ticks: u32) -> String {
    clock(ticks / TICKS_PER_SECOND)
}

/// Cuts a dialog's bottom row and puts Back on its left. Returns the rest of the row.
fn footer(page: &mut Page, room: &mut Rect) -> Rect {
    let mut row = room.cut_bottom(BUTTON_HEIGHT);
    room.cut_bottom(2 * GAP);
    page.button(row.cut_left(84), text!("back"), Action::Back).icon(Icon::Left).key(Key::Escape);
    row.cut_left(GAP);
    row
}

/// Arrows for turning pages, on the right of `row`. Returns the items on the page shown.
fn paged<'a, T>(
    page: &mut Page,
    row: &mut Rect,
    items: &'a [T],
    per_page: usize,
    number: usize,
) -> impl Iterator<Item = (usize, &'a T)> + use<'a, T> {
    let pages = items.len().div_ceil(per_page).max(1);
    let number = number.min(pages - 1);
    if pages > 1 {
        let mut area = row.cut_right(124);
        row.cut_right(GAP);
        let (previous, next) = (Action::Turn(number.wrapping_sub(1)), Action::Turn(number + 1));
        page.button(area.cut_left(32), "", previous).icon(Icon::Left).key(Key::PageUp).enabled(number > 0);
        page.button(area.cut_right(32), "", next).icon(Icon::Right).key(Key::PageDown).enabled(number + 1 < pages);
        page.text(area, text!("page-of", number = number + 1, total = pages), Style::BODY.centre());
    }
    items.iter().enumerate().skip(number * per_page).take(per_page)
}
