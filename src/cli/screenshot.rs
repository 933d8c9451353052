//! `screenshot`: reaches a screen the way a player would, with no window, and saves the picture.

use super::arguments::BoardOptions;
use super::{CommandResult, Startup};
use crate::app::{DEFAULT_SIZE, Headless};
use crate::assets::encode_png;
use crate::game::{Skill, TICKS_PER_SECOND};
use crate::gfx::Point;
use crate::rules::Pair;
use crate::store::{Slot, write_atomically};
use crate::ui::{Action, Key, Place, Start, Tab, Ui, VersusAction};
use clap::ValueEnum;
use std::path::Path;
use std::process::ExitCode;

const SECOND: u64 = TICKS_PER_SECOND as u64;
/// Enough for any board to be played out, shuffles and all.
const MOST_STEPS: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum ScreenName {
    Game,
    Link,
    Hint,
    Pause,
    Confirm,
    Seed,
    #[value(alias = "win", alias = "results")]
    Won,
    #[value(alias = "timeout")]
    Lost,
    Title,
    #[value(alias = "presets")]
    Boards,
    Help,
    HelpTwists,
    HelpKeys,
    Settings,
    SettingsGame,
    SettingsLook,
    Skins,
    Problems,
    Relaxed,
    Campaign,
    Level,
    LevelWon,
    Arcade,
    ArcadeGame,
    StageWon,
    Daily,
    Records,
    Replay,
    Versus,
    Join,
    Lobby,
    Countdown,
    Race,
    Standings,
}

pub fn screenshot(
    mut startup: Startup,
    options: &BoardOptions,
    out: &Path,
    size: Option<Point>,
    screen: ScreenName,
) -> CommandResult {
    let chosen = startup.choose_board(options)?;
    let (board, solution) = chosen.playable()?;
    let skin = startup.load_skin();
    if screen != ScreenName::Problems {
        startup.insist_on_no_errors()?;
    }
    let (mut ui, services) = startup.into_interface(skin, size.unwrap_or(DEFAULT_SIZE), chosen.setup.seed);
    ui.set_wall_clock(chrono::Local::now().naive_local());
    let mut game = Headless::new(ui, services, false);
    game.run_requests();
    show_screen(&mut game, screen, |ui| ui.begin(chosen.setup, board, solution, Slot::Command));
    write_atomically(out, &encode_png(&game.picture().to_image()))?;
    Ok(ExitCode::SUCCESS)
}

/// From the title screen. `begin` starts a game, for the screens that need one.
pub fn show_screen(game: &mut Headless, screen: ScreenName, begin: impl FnOnce(&mut Ui)) {
    let open = Action::Open;
    let race = [
        VersusAction::RaceComputer(Skill::Novice),
        VersusAction::AddComputer(Skill::Regular),
        VersusAction::AddComputer(Skill::Expert),
        VersusAction::Ready(true),
    ]
    .map(Action::Versus);
    let actions: &[Action] = match screen {
        ScreenName::Title | ScreenName::Problems => &[],
        ScreenName::Boards => &[open(Place::Timed)],
        ScreenName::Relaxed => &[open(Place::Relaxed)],
        ScreenName::Campaign => &[open(Place::Campaign)],
        ScreenName::Level => &[open(Place::Campaign), open(Place::Level(0))],
        ScreenName::LevelWon => {
            &[open(Place::Campaign), open(Place::Level(0)), Action::Start(Start::Briefed), Action::Confirm]
        }
        ScreenName::Arcade => &[open(Place::Arcade)],
        ScreenName::ArcadeGame | ScreenName::StageWon => {
            &[open(Place::Arcade), Action::Start(Start::Briefed), Action::Confirm]
        }
        ScreenName::Versus => &[open(Place::Versus)],
        ScreenName::Join => &[open(Place::AddressEntry)],
        ScreenName::Lobby => &race[..3],
        ScreenName::Countdown | ScreenName::Race | ScreenName::Standings => &race,
        ScreenName::Daily => &[open(Place::Daily)],
        ScreenName::Records => &[open(Place::Records)],
        ScreenName::Help => &[open(Place::Help)],
        ScreenName::HelpTwists => &[open(Place::Help), Action::Turn(1)],
        ScreenName::HelpKeys => &[open(Place::Help), Action::Turn(2)],
        ScreenName::Settings => &[open(Place::Settings)],
        ScreenName::SettingsGame => &[open(Place::Settings), Action::ShowTab(Tab::Game)],
        ScreenName::SettingsLook => &[open(Place::Settings), Action::ShowTab(Tab::Look)],
        ScreenName::Skins => &[open(Place::Skins)],
        _ => {
            begin(&mut game.ui);
            &[]
        }
    };
    actions.iter().for_each(|&action| game.act(action));
    game.wait(SECOND / 2);
    show_game(game, screen);
}

fn suggestion(game: &Headless) -> Option<Pair> {
    let table = game.ui.table().filter(|table| !table.is_over())?;
    Some(table.solutions().suggestion(table.round())?.0)
}

/// Plays up to `pairs`, at a pace that beats the clock.
fn play(game: &mut Headless, pairs: u32) {
    for _ in 0..MOST_STEPS {
        let Some(round) = game.ui.table().map(|table| table.round()) else { return };
        if round.score().pairs >= pairs || round.ending().is_some() {
            return;
        }
        let unhurried = if round.score().pairs % 7 == 3 { 4 * SECOND } else { SECOND };
        game.wait(
            round
                .ticks_left()
                .map_or(unhurried, |left| unhurried.min((left / round.board().pairs_left().max(1)).into())),
        );
        suggestion(game).into_iter().for_each(|pair| game.play(pair));
    }
}

fn show_game(game: &mut Headless, screen: ScreenName) {
    let some_pairs = game.ui.table().map_or(0, |table| table.board().pairs_left() / 4);
    match screen {
        ScreenName::Link => {
            play(game, some_pairs);
            game.wait(SECOND);
            let longest = |board: &crate::rules::Board| {
                board
                    .open_pairs()
                    .take(200)
                    .max_by_key(|&pair| board.link(pair).map(|path| (path.turns(), path.length())))
            };
            game.ui.table().and_then(|table| longest(table.board())).into_iter().for_each(|pair| game.play(pair));
            game.wait(6);
        }
        ScreenName::Hint => {
            game.press(Key::Letter('H'));
            suggestion(game).into_iter().for_each(|pair| game.click(pair.0));
        }
        ScreenName::Race | ScreenName::Standings => {
            game.wait(3 * SECOND);
            play(game, if screen == ScreenName::Race { some_pairs } else { u32::MAX });
            game.wait(2 * SECOND);
        }
        ScreenName::Pause => game.act(Action::Open(Place::Pause)),
        ScreenName::Seed => game.act(Action::Open(Place::SeedEntry)),
        ScreenName::Confirm => {
            play(game, 1);
            game.act(Action::Start(Start::Restart));
        }
        ScreenName::Won | ScreenName::LevelWon | ScreenName::StageWon => {
            play(game, u32::MAX);
            game.wait(SECOND * 3 / 2);
        }
        ScreenName::Replay => {
            play(game, u32::MAX);
            game.act(Action::Watch(None));
            game.wait(10 * SECOND);
        }
        ScreenName::Lost => {
            play(game, some_pairs);
            let left = game.ui.table().and_then(|table| table.round().ticks_left()).unwrap_or(0);
            game.wait(u64::from(left) + SECOND);
        }
        _ => {}
    }
}
