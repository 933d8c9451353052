//! Random input across every screen. `SOAK=1000000` sets the number of inputs.

use crate::support::*;
use clap::ValueEnum;
use lianliankan::cli::{ScreenName, show_screen};
use lianliankan::game::{Mode, Recipe, Setup};
use lianliankan::session::NetEvent;
use lianliankan::solve::Random;
use lianliankan::store::Slot;
use lianliankan::store::{BoardFile, Shared};
use lianliankan::ui::screens::new_game::NewGame;
use lianliankan::ui::{AnyAction, Input, Key, Modifiers, MouseButton, Reply};
use lianliankan::versus::{Announcement, encode};
use std::collections::BTreeSet;

fn resident_mib() -> Option<usize> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    Some(status.split("VmRSS:").nth(1)?.split_whitespace().next()?.parse::<usize>().ok()? / 1024)
}

fn one_input(game: &mut Game, random: &mut Random, size: &mut (i32, i32)) {
    let at = (random.below(size.0 as usize + 20) as i32 - 10, random.below(size.1 as usize + 20) as i32 - 10);
    let button = if random.below(4) == 0 { MouseButton::Right } else { MouseButton::Left };
    let keys = [
        Key::Escape,
        Key::Enter,
        Key::Space,
        Key::Tab,
        Key::Up,
        Key::Down,
        Key::Left,
        Key::Right,
        Key::PageUp,
        Key::PageDown,
        Key::F11,
        Key::F1,
        Key::Backspace,
        Key::Delete,
        Key::Insert,
        Key::Home,
        Key::End,
        Key::Plus,
        Key::Minus,
        Key::Zero,
        Key::Digit(1),
        Key::Digit(2),
    ];
    match random.below(1000) {
        0..120 => {
            let actions: Vec<AnyAction> = game.ui.page().buttons().map(|button| button.action.clone()).collect();
            if let Some(action) = actions.get(random.below(actions.len())) {
                game.click_button(action.clone());
            }
        }
        120..420 => {
            if let Some(pair) = game.shown_round().and_then(|round| round.board().open_pairs().next()) {
                game.play(pair);
            }
        }
        420..520 => game.input(Input::Press { button, at, ctrl: random.below(9) == 0 }),
        520..620 => game.input(Input::Release { button, at }),
        620..700 => game.input(Input::Move(at)),
        700..780 => game.input(Input::Key {
            key: random.pick(&keys).unwrap(),
            modifiers: Modifiers {
                shift: random.below(4) == 0,
                ctrl: random.below(6) == 0,
                alt: random.below(20) == 0,
            },
            repeat: random.below(5) == 0,
        }),
        780..850 => game.press(Key::Letter((b'A' + random.below(26) as u8).into())),
        850..890 => {
            game.input(Input::Text(random.pick(&['7', 'a', '连', '\u{8}', '\n', '🀄', '\u{301}', '。']).unwrap()))
        }
        890..900 => game.input(Input::Wheel(random.pick(&[-1, 1]).unwrap())),
        900..903 => game.input(Input::FocusLost),
        903..905 => {
            *size = random.pick(&[(0, 0), (1, 1), (640, 480), (1280, 720), (333, 999), (1400, 300)]).unwrap();
            game.ui.resize(*size);
        }
        905 => {
            game.scratch.write(
                "config.toml",
                random
                    .pick(&[
                        "[look]\nskin = 'icons'",
                        "[look]\nskin = 'gone'",
                        "[board]\nrows = 3\ncols = 5",
                        "rows = [",
                    ])
                    .unwrap(),
            );
            game.notice_edits();
        }
        906 => {
            game.ui.set_wall_clock((christmas() + chrono::Days::new(random.below(9) as u64)).into());
            game.ui.advance(3600);
        }
        907 => {
            let level = Shared::of(BoardFile::of(board("? ?i ? ?\n? % # ?\n? ?b9 ?k ?"))).to_code();
            let texts = [level.clone(), level[..30].into(), "X.X\nXXX".into(), game.clipboard.clone()];
            game.paste(&texts[random.below(texts.len())]);
        }
        908 => {
            let sender = format!("192.0.2.{}", random.below(9));
            let heard = Announcement {
                lianliankan: 2,
                room: random.bits() as u32,
                port: 1,
                name: "A".into(),
                face: 0,
                players: 1,
            };
            game.ui.receive(Reply::Net(NetEvent::Heard(sender, encode(&heard))));
        }
        909..912 => drop(game.picture()),
        // The solver's answers come late, or after they have ceased to matter.
        912..950 => game.held_tasks.replace(Vec::new()).into_iter().flatten().for_each(|task| task.run()),
        _ => game.wait(random.below(40) as u64),
    }
}

/// Escape, or on the game's own screen the menu that Escape opens, must always lead to the title.
fn find_the_way_out(game: &mut Game) {
    for _ in 0..200 {
        if game.offers(title::Action::Versus) {
            return;
        } else if game.offers(pause::Action::MainMenu) {
            game.click_button(pause::Action::MainMenu);
        } else if game.offers(confirm::Yes)
            && ["Stay", "留下", "Discard", "放弃修改", "放棄修改"].iter().any(|word| game.shows(word))
        {
            game.click_button(confirm::Yes);
        } else {
            game.press(Key::Escape);
        }
        game.wait(SECOND);
    }
    panic!("no way out of {:?}", game.ui.page().texts().collect::<Vec<_>>());
}

#[test]
fn random_input_never_panics_or_traps_the_player() {
    let inputs = std::env::var("SOAK").map_or(20_000, |count| count.parse().unwrap());
    let (mut game, mut random, mut size) = (Game::new(), Random::new(1), (1280, 720));
    let mut offered = BTreeSet::new();
    let setup =
        Setup::new(Mode::TIMED, Recipe { shape: board("1 2 3 4\n2 1 4 3\n5 5 6 6"), kinds: 1, time_limit: 60 }, 1);
    game.held_tasks = Some(Vec::new());
    for count in 1..=inputs {
        one_input(&mut game, &mut random, &mut size);
        if count % 150 == 0 {
            offered.extend(
                game.ui
                    .page()
                    .buttons()
                    .map(|button| format!("{:?}", button.action.clone()).replace(char::is_numeric, "")),
            );
            find_the_way_out(&mut game);
            // Some screens are too many right guesses away from the title, so each in turn is a starting point.
            if count % 300 == 0 {
                game.ui.resize((1280, 720));
                game.held_tasks.take().into_iter().flatten().for_each(|task| task.run());
                let screen = ScreenName::value_variants()[count / 300 % ScreenName::value_variants().len()];
                show_screen(&mut game, screen, |context| {
                    NewGame::in_slot(setup.clone(), Slot::Command).play(setup.recipe.shape.clone(), None, context)
                });
                (game.held_tasks, size) = (Some(Vec::new()), (1280, 720));
            }
            (game.log, game.sounds) = Default::default();
        }
        if count % (inputs / 10) == 0 {
            println!("{count} inputs, {} kinds of button met, {:?} MiB resident", offered.len(), resident_mib());
        }
    }
    assert!(offered.len() > 40, "the soak should get around: {offered:?}");
}
