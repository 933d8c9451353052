//! The level editor: drawing, what it says, and saving.

use crate::habits::drag;
use crate::support::*;
use editor::{Action, Editor, palette, rules};
use lianliankan::game::{Recipe, assess};
use lianliankan::rules::{Board, Slide, Special};
use lianliankan::session::Tool;
use lianliankan::solve::{Budget, Cause, deal, plain_flaw};
use lianliankan::store::{BoardFile, File, IfTaken};
use lianliankan::ui::{FileRequest, Input, Key, Modifiers, MouseButton, Request, Transition};
use proptest::prelude::*;
use settings::Setting;

fn in_editor(mut game: Game) -> Game {
    game.click_button(title::Action::Editor);
    game.wait(SECOND);
    game
}

fn drawn(game: &Game) -> BoardFile {
    game.ui.screen::<Editor>().unwrap().editing.file().clone()
}

fn row(game: &Game, number: usize) -> String {
    drawn(game).board.to_grid().lines().nth(number - 1).unwrap().split_whitespace().collect::<Vec<_>>().join(" ")
}

fn stroke(game: &mut Game, button: MouseButton, [r1, c1, r2, c2]: [i32; 4]) {
    let [from, to] = [cell(r1, c1), cell(r2, c2)].map(|cell| game.layout().unwrap().cell_area(cell).centre());
    drag(game, button, from, to, 1);
}

fn save_as(game: &mut Game, name: &str) {
    game.act(Action::SaveAs(name.into()));
    game.wait(SECOND);
}

#[test]
fn every_tool_paints_by_dragging_and_a_stroke_is_one_step_to_undo() {
    use Special::*;
    let mut game = in_editor(Game::new());
    stroke(&mut game, MouseButton::Left, [1, 1, 1, 12]);
    assert_eq!(row(&game, 1), ["?"; 12].join(" "));
    let specials = [Ice, Key, Chain, Bomb(9), Clock].map(Tool::Special);
    for (col, tool) in (1..).zip(
        [Tool::Erase, Tool::Wall, Tool::Crate, Tool::Layers(2), Tool::Layers(3), Tool::Kind(1)]
            .into_iter()
            .chain(specials),
    ) {
        game.click_button(Action::Palette(palette::Action::Take(tool)));
        stroke(&mut game, MouseButton::Left, [1, col, 1, col]);
    }
    assert_eq!(row(&game, 1), ". # % ?*2 ?*3 1 ?i ?k ?c ?b9 ?t ?");
    let before = drawn(&game);
    game.click_button(Action::Mirror);
    stroke(&mut game, MouseButton::Right, [1, 1, 1, 4]);
    assert_eq!(row(&game, 1), ". . . . ?*3 1 ?i ?k . . . .");
    let after = drawn(&game);
    game.click_button(Action::Undo);
    assert_eq!(drawn(&game), before);
    game.click_button(Action::Redo);
    assert_eq!(drawn(&game), after);
}

#[test]
fn the_keyboard_draws_too_and_resizing_keeps_the_drawing_in_the_middle() {
    let mut game = in_editor(Game::new());
    game.press(Key::Space);
    (0..3).for_each(|_| game.input(Input::chord(Modifiers::SHIFT, Key::Left)));
    [Key::Right, Key::Delete, Key::Right, Key::PageDown, Key::PageDown, Key::Space]
        .into_iter()
        .for_each(|key| game.press(key));
    assert_eq!(row(&game, 5), ". . . ? . # ? . . . . .");
    (0..4).for_each(|_| game.click_button(Action::Resize(0, -1)));
    assert_eq!(row(&game, 5), ". ? . # ? . . .");
    (0..70).for_each(|_| game.act(Action::Resize(1, -1)));
    assert_eq!((drawn(&game).board.rows(), drawn(&game).board.cols()), (60, 1));
}

#[test]
fn each_flaw_is_named_with_its_cells() {
    let cases = [
        (". .", Cause::NoTiles, vec![]),
        ("? ? . ?\n? . . ?", Cause::OddLayers(5), vec![cell(1, 2)]),
        ("1 2 2 3", Cause::OddKind(1), vec![cell(1, 1)]),
        ("? # ? ? ?", Cause::OddRoom, vec![cell(1, 1)]),
        ("1 . # # #\n# . . . #\n# # # . 1", Cause::NoPartner, vec![cell(1, 1), cell(3, 5)]),
        ("1b1 2 2 1", Cause::ShortFuse, vec![cell(1, 1)]),
        ("? ? . ?i ?i", Cause::Frozen, vec![cell(1, 4), cell(1, 5)]),
        ("1k 2c 2 1", Cause::Chained, vec![cell(1, 2)]),
        ("3 3 1 2 1 2", Cause::LeftOver, vec![cell(1, 3), cell(1, 4), cell(1, 5), cell(1, 6)]),
    ];
    for (grid, cause, cells) in cases {
        let shape = Board::from_parts(grid, "none", false).unwrap();
        let flaw = assess(&Recipe { shape, kinds: 2, time_limit: 0 }, &mut Budget::unlimited()).unwrap_err();
        assert_eq!((flaw.cause, flaw.cells), (cause, cells), "{grid}");
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_shape_with_a_plain_flaw_has_no_deal(mut shape in special_board(4, 5, 3), blanks: u32) {
        shape.clone().tiles().enumerate().filter(|(index, _)| blanks >> index & 1 == 1).for_each(|(_, (cell, _))| shape.rename(cell, 0));
        prop_assert!(plain_flaw(&shape).is_none() || deal(&shape, 3, 1, &mut Budget::new(2_000_000)).is_err());
    }
}

#[test]
fn it_reports_as_it_is_drawn_and_a_test_comes_back_with_no_record() {
    let mut game = in_editor(Game::new());
    stroke(&mut game, MouseButton::Left, [2, 1, 2, 7]);
    game.press(Key::Letter('T'));
    assert!(game.shows("The count is 7") && game.shown_round().is_none());
    stroke(&mut game, MouseButton::Left, [3, 1, 3, 7]);
    assert!(game.shows("can be dealt") && game.shows("7 pairs") && game.shows("Suggested time"));
    game.click_button(Action::Rules);
    [Setting::Slide, Setting::AroundEdge, Setting::Kinds]
        .into_iter()
        .for_each(|setting| game.act(rules::Action::Adjust(setting, 1)));
    let suggestion =
        game.ui.page().buttons().find_map(|button| {
            button.action.get().filter(|action| matches!(action, rules::Action::UseLimit(_))).cloned()
        });
    game.act(suggestion.unwrap());
    game.press(Key::Enter);
    let file = drawn(&game);
    assert_eq!((file.board.slide, file.board.around_edge, file.kinds), (Slide::Down, false, Some(13)));
    assert!((30..120).contains(&file.time_limit.unwrap()));
    game.press(Key::Letter('T'));
    game.wait_for_the_deal();
    assert_eq!((game.board().undealt(), Some(game.round().limits().time_limit)), (file.board.clone(), file.time_limit));
    game.win();
    game.press(Key::Letter('T'));
    assert!(game.offers(Action::Test) && drawn(&game) == file && game.ui.context().player.records.totals.games == 0);
}

#[test]
fn saving_asks_before_it_replaces_anything_but_its_own_last_save() {
    let scratch = Scratch::new();
    scratch.write("levels/Taken.toml", "grid = '1 1' # mine");
    let mut game = in_editor(Game::in_home(scratch));
    stroke(&mut game, MouseButton::Left, [1, 1, 1, 2]);
    save_as(&mut game, "../\"Out\" \\new");
    stroke(&mut game, MouseButton::Left, [2, 1, 2, 2]);
    game.input(Input::chord(Modifiers::CTRL, Key::Letter('S')));
    let saved = BoardFile::load(&File::on_disk(game.scratch.path("levels/Out-new.toml"))).unwrap();
    assert_eq!((saved, game.ui.context().player.own_levels().len()), ((drawn(&game), vec![]), 2));
    game.scratch.write("levels/Out-new.toml", "grid = '2 2' # edited meanwhile");
    game.act(Action::Save(IfTaken::Ask));
    assert!(game.shows("already has"));
    game.act(lianliankan::ui::Back);
    for (name, warning, copy) in
        [("taken", "already has", "taken-2"), ("01 First pairs", "campaign", "01-First-pairs-2")]
    {
        save_as(&mut game, name);
        assert!(game.shows(warning));
        game.press(Key::Enter);
        assert!(game.scratch.read(&format!("levels/{copy}.toml")).contains(name));
    }
    assert!(
        game.scratch.read("levels/Taken.toml").contains("mine")
            && !game.scratch.path("levels/01-first-pairs.toml").exists()
    );
    save_as(&mut game, "taken");
    game.click_button(IfTaken::Replace);
    assert!(!game.scratch.read("levels/Taken.toml").contains("mine"));
}

#[test]
fn a_crash_loses_no_drawing_and_opening_another_asks_first() {
    let mut game = in_editor(Game::new());
    stroke(&mut game, MouseButton::Left, [1, 1, 8, 5]);
    game.wait(SECOND / 3);
    game.act(Action::Rules);
    game.act(rules::Action::UseName("Castle".into()));
    game.wait(SECOND / 3);
    let before = drawn(&game);
    assert!(before.name.is_some());
    game.scratch.write("levels/odd.txt", "XXX\nX.X");
    let mut game = in_editor(game.reopened());
    assert_eq!(drawn(&game), before);
    for agrees in [false, true] {
        game.act(Action::Choose);
        game.act(board_picker::Action::Pick(0));
        if agrees {
            game.act(confirm::Yes)
        } else {
            game.press(Key::Enter)
        }
        assert_eq!(drawn(&game) == before, !agrees);
    }
    assert!(row(&game, 2) == "? . ?" && game.shows("The count is 5"));
    game.act(Action::Choose);
    game.paste("X\t\tX\n");
    assert_eq!(row(&game, 1), "? . ?");
}

#[test]
fn a_dropped_map_that_cannot_be_played_can_be_edited() {
    let mut game = Game::new();
    let path = game.scratch.write("elsewhere/odd.csv", "X,X,X");
    game.ui.go(|context| {
        context.ask(Request::Files(FileRequest::Identify(vec![path.into()])));
        Transition::Stay
    });
    game.run_requests();
    assert_eq!(game.ui.page().misfits(), [""; 0]);
    game.act(lianliankan::ui::screens::dropped::Action::Edit);
    assert_eq!(row(&game, 1), "? ? ?");
}

#[test]
fn every_report_fits_in_every_language() {
    for language in ["en", "zh", "zh-Hant"] {
        let mut game = in_editor(Game::configured(&format!("[look]\nlanguage = '{language}'")));
        for grid in ["? ? ? ?", "? ? ?", "1 2", "? # ?", "1b1 2 2 1", "?i ?i", "1k 2c 2 1", "1 2 1 2"] {
            game.act(Action::Open(board_picker::Picked::File(
                Box::new(BoardFile::of(Board::from_parts(grid, "none", false).unwrap())),
                None,
            )));
            for size in [(1024, 660), (720, 1000)] {
                game.ui.resize(size);
                for tool in 0..12 {
                    game.press(Key::PageDown);
                    game.act(Action::Mirror);
                    assert_eq!(game.ui.page().misfits(), [""; 0], "{language} {grid} {tool}");
                }
                game.act(Action::Rules);
                assert_eq!(game.ui.page().misfits(), [""; 0], "{language} {grid}");
                game.press(Key::Escape);
            }
        }
    }
}
