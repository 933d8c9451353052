//! `screenshot`: reaches a screen the way a player would, with no window, and saves the picture.

use super::arguments::BoardOptions;
use super::{CommandResult, Startup};
use crate::app::{DEFAULT_SIZE, Headless};
use crate::assets::encode_png;
use crate::game::{Mode, Skill, TICKS_PER_SECOND, WORLDS};
use crate::gfx::Point;
use crate::i18n::text;
use crate::rules::{Board, Pair};
use crate::solve::Grade;
use crate::store::{Slot, write_output};
use crate::ui::screens::editor::name_taken::NameTaken;
use crate::ui::screens::journey::credits::Credits;
use crate::ui::screens::journey::story::{Chapter, Story};
use crate::ui::screens::new_game::NewGame;
use crate::ui::screens::new_rule::{NewRule, Rule};
use crate::ui::screens::solo::{pause, results};
use crate::ui::screens::title::versus;
use crate::ui::screens::{
    board_picker, briefing, confirm, editor, help, journey, lobby, records, review, settings, solo, title,
};
use crate::ui::{ActionValue, AnyAction, Back, Context, Key, Transition, Twist};
use clap::ValueEnum;
use std::path::Path;
use std::process::ExitCode;

const SECOND: u64 = TICKS_PER_SECOND as u64;
/// Enough for a celebration, and for the results to build up.
const RESULTS_TICKS: u64 = 7 * SECOND;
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
    Modes,
    More,
    Lesson,
    #[value(alias = "presets")]
    Boards,
    Help,
    HelpTwists,
    HelpSpecial,
    HelpBombs,
    HelpKeys,
    Settings,
    SettingsGame,
    SettingsLook,
    Skins,
    Workshop,
    WorkshopPictures,
    WorkshopLook,
    Problems,
    Relaxed,
    Campaign,
    Story,
    Credits,
    OwnLevels,
    Level,
    LevelGame,
    LevelWon,
    Arcade,
    ArcadeGame,
    StageWon,
    NewSlide,
    NewTile,
    Daily,
    Puzzles,
    Puzzle,
    Solved,
    Records,
    Statistics,
    Reset,
    Review,
    Trial,
    Replay,
    Share,
    Editor,
    EditorRules,
    EditorOpen,
    EditorReplace,
    Versus,
    Ghosts,
    Nearby,
    Join,
    Faces,
    Maps,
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
    show_screen(&mut game, screen, |context| {
        NewGame::in_slot(chosen.setup, Slot::Command).play(board, solution, context)
    });
    write_output(out, &encode_png(&game.picture().to_image()))?;
    Ok(ExitCode::SUCCESS)
}

macro_rules! actions {
    ($($action:expr),*) => { vec![$(AnyAction::new($action)),*] };
}

/// The buttons that lead from the title to a screen. `None` for the screens that are reached from a game.
fn route(screen: ScreenName) -> Option<Vec<AnyAction>> {
    use lobby::Action::{AddComputer, Ready};
    use settings::skins::Action::Adjust;
    use settings::{Action::ShowTab, Tab, workshop};
    use title::Action::{Editor, Help, Records, Settings, Skins, Versus};
    let mode = title::Action::NewInMode;
    let lobby = actions![
        Versus,
        versus::Action::RaceComputer(Skill::Novice),
        AddComputer(Skill::Regular),
        AddComputer(Skill::Expert)
    ];
    Some(match screen {
        ScreenName::Title | ScreenName::Problems => actions![],
        ScreenName::Modes => actions![title::Action::Open(title::Menu::Modes)],
        ScreenName::More => actions![title::Action::Open(title::Menu::More)],
        ScreenName::Lesson => actions![title::Action::Lesson],
        ScreenName::Boards => actions![mode(Mode::TIMED)],
        ScreenName::Relaxed => actions![mode(Mode::RELAXED)],
        ScreenName::Campaign | ScreenName::Story | ScreenName::Credits => actions![mode(Mode::CAMPAIGN)],
        ScreenName::OwnLevels => actions![mode(Mode::CAMPAIGN), journey::Action::OwnLevels],
        ScreenName::Level => actions![mode(Mode::CAMPAIGN), journey::Action::Play],
        ScreenName::LevelGame | ScreenName::LevelWon => {
            actions![mode(Mode::CAMPAIGN), journey::Action::Play, briefing::Action::Start]
        }
        ScreenName::Arcade => actions![mode(Mode::ARCADE)],
        ScreenName::ArcadeGame | ScreenName::StageWon | ScreenName::NewSlide => {
            actions![mode(Mode::ARCADE), briefing::Action::Start]
        }
        ScreenName::Daily => actions![mode(Mode::DAILY)],
        ScreenName::Versus => actions![Versus],
        ScreenName::Ghosts => actions![Versus, versus::Action::ChooseGhost],
        ScreenName::Nearby => actions![Versus, versus::Action::Join],
        ScreenName::Join => actions![Versus, versus::Action::Join, versus::nearby::Action::TypeAddress],
        ScreenName::Faces => [lobby, actions![lobby::Action::ChooseFace]].concat(),
        ScreenName::Maps => [lobby, actions![lobby::Action::ChooseMap]].concat(),
        ScreenName::Editor | ScreenName::EditorReplace => actions![Editor],
        ScreenName::EditorRules => actions![Editor, editor::Action::Rules],
        ScreenName::EditorOpen => {
            actions![Editor, editor::Action::Choose, board_picker::Action::ShowTab(board_picker::Tab::Campaign)]
        }
        ScreenName::Lobby => lobby,
        ScreenName::Countdown | ScreenName::Race | ScreenName::Standings => [lobby, actions![Ready(true)]].concat(),
        ScreenName::Records => actions![Records],
        ScreenName::Puzzles => actions![mode(Mode::PUZZLE)],
        ScreenName::Puzzle | ScreenName::Solved => actions![mode(Mode::PUZZLE), Grade::Medium],
        ScreenName::Statistics => actions![Records, records::Action::ShowTab(records::Tab::Statistics)],
        ScreenName::Reset => actions![Records, records::Action::Reset],
        ScreenName::Help => actions![Help],
        ScreenName::HelpTwists => actions![Help, help::Action::Turn(1)],
        ScreenName::HelpSpecial => actions![Help, help::Action::Turn(2)],
        ScreenName::HelpBombs => actions![Help, help::Action::Turn(3)],
        ScreenName::HelpKeys => actions![Help, help::Action::Turn(4)],
        ScreenName::Settings => actions![Settings],
        ScreenName::SettingsGame => actions![Settings, ShowTab(Tab::Game)],
        ScreenName::SettingsLook => actions![Settings, ShowTab(Tab::Look)],
        ScreenName::Skins => actions![Skins],
        ScreenName::Workshop => actions![Skins, Adjust],
        ScreenName::WorkshopPictures => actions![Skins, Adjust, workshop::Action::ShowTab(workshop::Tab::Pictures)],
        ScreenName::WorkshopLook => actions![Skins, Adjust, workshop::Action::ShowTab(workshop::Tab::Look)],
        _ => return None,
    })
}

/// Goes from the title to `screen`. `begin` starts a game, for the screens that need one.
pub fn show_screen(game: &mut Headless, screen: ScreenName, begin: impl FnOnce(&mut Context) -> Transition) {
    if screen != ScreenName::Problems {
        // Warnings about files, or a new skin, would otherwise cover the title.
        game.ui.go(|context| {
            context.player.problems.clear();
            (0..WORLDS.len()).for_each(|world| context.learn(&Chapter::Opening(world).topic()));
            context.learn(&settings::new_skin::topic(&context.skin));
            Transition::Home(None)
        });
    }
    match route(screen) {
        Some(actions) => {
            for action in actions {
                game.act(action);
                // A saved game is given up only in the picture: a screenshot writes nothing.
                if game.ui.screen::<confirm::Confirm>().is_some() {
                    game.act(confirm::Yes);
                }
                while game.ui.screen::<NewRule>().is_some() && screen != ScreenName::NewSlide {
                    game.act(Back);
                }
            }
        }
        None => game.ui.go(begin),
    }
    game.wait(SECOND / 2);
    show_game(game, screen);
}

/// Plays up to `pairs`, at a pace that beats the clock.
fn play(game: &mut Headless, pairs: u32) {
    for _ in 0..MOST_STEPS {
        let Some(round) = game.shown_round() else { return };
        if round.score().pairs >= pairs || round.ending().is_some() {
            return;
        }
        let unhurried = if round.score().pairs % 7 == 3 { 4 * SECOND } else { SECOND };
        let per_pair = round.ticks_left().map(|left| u64::from(left / round.board().pairs_left().max(1)));
        game.wait(per_pair.map_or(unhurried, |most| unhurried.min(most)));
        if let Some((pair, _)) = game.suggestion() {
            game.play(pair);
        }
    }
}

fn longest_link(board: &Board) -> Option<Pair> {
    board.open_pairs().take(200).max_by_key(|&pair| board.link(pair).map(|path| (path.turns(), path.length())))
}

/// A board that cannot be played on may never reach the screen that has this button.
fn press_if_offered(game: &mut Headless, action: impl ActionValue) {
    let action = AnyAction::new(action);
    if game.ui.page().button_for(&action).is_some() {
        game.act(action);
    }
}

fn show_game(game: &mut Headless, screen: ScreenName) {
    let some_pairs = game.shown_round().map_or(0, |round| round.board().pairs_left() / 4);
    match screen {
        ScreenName::Link => {
            play(game, some_pairs);
            game.wait(SECOND);
            if let Some(pair) = game.shown_round().and_then(|round| longest_link(round.board())) {
                game.play(pair);
            }
            return game.wait(8);
        }
        ScreenName::Hint => {
            game.press(Key::Letter('H'));
            if let Some((pair, _)) = game.suggestion() {
                game.click(pair.0);
            }
        }
        ScreenName::Race | ScreenName::Standings => {
            game.wait(3 * SECOND);
            play(game, if screen == ScreenName::Race { some_pairs } else { u32::MAX });
            game.wait(2 * SECOND);
        }
        ScreenName::Story => game.ui.go(|context| Transition::push(Story::new(Chapter::Challenge(0), None, context))),
        ScreenName::Credits => {
            game.ui.go(|context| Transition::push(Credits::new(context)));
            game.wait(4 * SECOND);
        }
        ScreenName::NewTile => {
            game.ui.go(|context| Transition::push(NewRule::new(Rule::Twist(Twist::Ice), context)));
            game.wait(SECOND + SECOND / 3);
        }
        ScreenName::Share => {
            press_if_offered(game, solo::Action::Pause);
            press_if_offered(game, pause::Action::Share);
        }
        ScreenName::EditorReplace => {
            let warning = text!("file-is-there", file = "level.toml");
            game.ui.go(|_| {
                Transition::push(NameTaken { warning, answer: |choice| AnyAction::new(editor::Action::Save(choice)) })
            });
        }
        ScreenName::LevelGame => play(game, 2),
        ScreenName::Pause => press_if_offered(game, solo::Action::Pause),
        ScreenName::Seed => {
            press_if_offered(game, solo::Action::Pause);
            press_if_offered(game, pause::Action::TypeSeed);
        }
        ScreenName::Confirm => {
            play(game, 1);
            game.press(Key::Letter('R'));
        }
        ScreenName::Won | ScreenName::LevelWon | ScreenName::StageWon | ScreenName::Solved => {
            play(game, u32::MAX);
            game.wait(RESULTS_TICKS);
        }
        ScreenName::NewSlide => {
            play(game, u32::MAX);
            game.wait(RESULTS_TICKS);
            press_if_offered(game, results::Action::NextStage);
        }
        ScreenName::Review | ScreenName::Trial => {
            play(game, u32::MAX);
            game.wait(RESULTS_TICKS);
            press_if_offered(game, results::Action::Review);
            if screen == ScreenName::Trial {
                press_if_offered(game, review::Action::Try);
            }
            game.wait(SECOND / 2);
        }
        ScreenName::Replay => {
            play(game, u32::MAX);
            game.wait(RESULTS_TICKS);
            press_if_offered(game, results::Action::Watch);
            game.wait(10 * SECOND);
        }
        ScreenName::Lost => {
            play(game, some_pairs);
            let left = game.shown_round().and_then(|round| round.ticks_left()).unwrap_or(0);
            game.wait(u64::from(left) + RESULTS_TICKS);
        }
        _ => return,
    }
    game.wait(SECOND / 4);
}
