//! The campaign: its levels, its map, its rivals and what it keeps from the first release.

use crate::support::*;
use journey::{Action, WorldMap, story};
use lianliankan::assets::Tune;
use lianliankan::game::{Command, Ending, Goal, Mode, Round, Stop, WORLDS};
use lianliankan::rules::{Board, Slide, Square};
use lianliankan::solve::{Budget, rate};
use lianliankan::store::{BoardFile, Config, Level};
use lianliankan::ui::screens::lobby::standings;
use lianliankan::ui::{Back, Key, Twist};
use std::collections::HashSet;

pub fn campaign() -> Vec<(Stop, Level)> {
    Level::load_all(&Scratch::new().home()).into_iter().map(|level| (level.stop().unwrap(), level)).collect()
}

fn file(level: &Level) -> &BoardFile {
    level.file.as_ref().unwrap()
}

/// With `stars` at each stop before `stop`.
fn home_before(stop: Stop, stars: u32) -> Scratch {
    let (scratch, earlier) = (Scratch::new(), Stop::all().filter(|&other| other < stop && !other.is_bonus()));
    let stars: String = earlier.map(|stop| format!("{} = {stars}\n", stop.level())).collect();
    let totals = "games = 9\nwins = 9\npairs = 0\nseconds = 0\nbest_combo = 0";
    let head = "format = 1\ndailies_won = []\ntable = []\nfirst_release_reached = 0";
    scratch.write("saves/records.toml", format!("{head}\n[totals]\n{totals}\n[stars]\n{stars}# end"));
    scratch
}

fn on_the_map(mut game: Game) -> Game {
    game.go_home();
    game.act(title::Action::NewInMode(Mode::CAMPAIGN));
    game
}

fn mascot(game: &Game) -> Stop {
    game.ui.screen::<WorldMap>().unwrap().mascot_stop()
}

fn play(game: &mut Game) {
    game.act(Action::Play);
    game.act(briefing::Action::Start);
    game.wait_for_the_deal();
}

#[test]
fn every_stop_has_its_level_and_the_levels_are_varied() {
    let levels = campaign();
    assert!(levels.iter().map(|(stop, _)| *stop).eq(Stop::all()));
    assert!(levels.iter().all(|(_, level)| level.warnings.is_empty()));
    let numbered: Vec<&BoardFile> =
        levels.iter().filter(|(stop, _)| stop.number().is_some()).map(|(_, level)| file(level)).collect();
    assert_eq!((numbered.len(), numbered.iter().filter(|file| file.board.has_specials()).count()), (72, 27));
    assert!(levels.iter().filter(|(_, level)| file(level).kinds < Some(8)).count() <= 10);
    let goals: HashSet<_> = numbered.iter().map(|file| std::mem::discriminant(&file.goal.unwrap())).collect();
    assert_eq!(goals.len(), 4);
    for (_, level) in &levels {
        let board = &file(level).board;
        let is_a_stack = |cell| board.tile(cell).is_some_and(|tile| tile.layers > 1);
        let has_neighbouring_stacks =
            board.cells().any(|cell| is_a_stack(cell) && cell.neighbours().into_iter().any(is_a_stack));
        assert!(!has_neighbouring_stacks && level.name().en != level.name().zh, "{}", level.id);
    }
}

#[test]
fn levels_are_named_in_both_languages_and_teach_one_new_idea_at_a_time() {
    let mut known = HashSet::from(["none"]);
    for (_, level) in campaign() {
        let file = level.file.clone().unwrap();
        let (board, name) = (&file.board, level.name());
        let has = |square| board.cells().any(|cell| board.square(cell) == square);
        let ideas = [
            (true, board.slide.name()),
            (has(Square::Empty), "holes"),
            (has(Square::Wall), "walls"),
            (board.tiles().any(|(_, tile)| tile.layers > 1), "layers"),
            (!board.around_edge, "no edge"),
        ];
        let twists = Twist::ALL.map(|twist| (twist.is_on(board), twist.topic()));
        let new = ideas.into_iter().chain(twists).filter(|&(is_used, idea)| is_used && known.insert(idea)).count();
        assert!(new == 0 || (new == 1 && file.tip.is_some_and(|tip| tip.en != tip.zh)), "{}", level.id);
        assert!(name.en.is_ascii() && !name.zh.is_ascii() && level.warnings.is_empty());
    }
    assert_eq!(known.len(), Slide::ALL.len() + Twist::ALL.len() + 4);
}

#[test]
fn every_level_is_cleared_on_several_seeds_by_commands_and_each_world_gets_harder() {
    let mut points = vec![Vec::new(); WORLDS.len()];
    for (stop, level) in campaign() {
        let cleared = |seed| {
            let setup = level.setup(Mode::CAMPAIGN, &Config::default(), seed).unwrap();
            let deal = setup.recipe.deal(seed, &mut Budget::unlimited()).unwrap();
            let mut round = Round::new(deal.board.clone(), Config::default().limits(&setup, 0));
            deal.solution.into_iter().for_each(|pair| drop(round.apply(Command::Match(pair)).unwrap()));
            assert_eq!((round.ending(), setup.goals_met(&round)), (Some(Ending::Won), Some([true; 3])), "{}", level.id);
            rate(&deal.board).points()
        };
        let total: u32 = (0..4).map(cleared).sum();
        points[stop.world].extend(stop.number().map(|_| total));
    }
    let thirds: Vec<Vec<u32>> =
        points.iter().map(|world| world.chunks(6).map(|six| six.iter().sum()).collect()).collect();
    assert!(
        thirds.iter().all(|world| world.is_sorted()) && thirds.windows(2).all(|two| two[1][0] < two[0][2]),
        "{thirds:?}"
    );
}

#[test]
fn stars_follow_the_goals_and_the_mascot_walks_on_to_the_next_level() {
    let mut game = on_the_map(Game::new());
    game.click_button(Action::Visit(Stop::of("02-detour").unwrap()));
    assert!(game.shows("not come this far"));
    play(&mut game);
    game.press(Key::Letter('H'));
    game.wait(50 * SECOND);
    assert!(game.shows("Level 1") && game.shows("No help"));
    game.win();
    assert!(game.scratch.read("saves/records.toml").contains("01-first-pairs = 1"));
    game.press(Key::Letter('R'));
    game.win();
    game.press(Key::Enter);
    assert!(game.shows("Windfall Orchard"));
    game.wait(SECOND);
    assert!(game.shows("Detour"));
    let game = on_the_map(game.reopened());
    assert!(game.shows("3 / 57") && mascot(&game).number() == Some(2));
}

#[test]
fn each_kind_of_third_star_is_lost_by_its_own_slip() {
    let slips: [fn(&mut Game); 4] = [
        |game| game.press(Key::Letter('H')),
        |game| game.play(pair(1, 1, 1, 3)),
        |game| [Key::Letter('Z'), Key::Letter('Y')].into_iter().for_each(|key| game.press(key)),
        |game| game.wait(4 * SECOND),
    ];
    for (own, goal) in [Goal::NoHelp, Goal::NoMiss, Goal::NoUndo, Goal::Combo(4)].into_iter().enumerate() {
        for (index, slip) in slips.iter().enumerate().filter(|&(index, _)| (own, index) != (3, 2)) {
            let mut game = on_the_map(Game::new());
            game.scratch.write(
                "levels/mine.toml",
                format!("goal = '{}'\ngoal_time = 60\ngrid = '1 1 2 2 3 3 4 4'", goal.name()),
            );
            game.act(Action::OwnLevels);
            game.click_button(levels::Action::Level("mine".into()));
            game.act(briefing::Action::Start);
            game.wait_for_the_deal();
            game.play(pair(1, 7, 1, 8));
            slip(&mut game);
            game.click(cell(1, 8));
            game.win();
            assert_eq!(
                game.ui.context().player.records.stars_of("mine"),
                3 - u32::from(index == own),
                "{goal:?} {index}"
            );
        }
    }
}

#[test]
fn three_tries_open_the_way_on_and_the_level_stays_open() {
    let mut game = on_the_map(Game::new());
    play(&mut game);
    game.play_well();
    game.press(Key::Letter('R'));
    game.act(confirm::Yes);
    for may_pass in [false, true] {
        game.wait(100 * SECOND);
        assert_eq!(game.offers(results::Action::Onward(Stop::default())), may_pass);
        game.act(if may_pass { results::Action::Onward(Stop::default()) } else { results::Action::Retry });
    }
    game.wait(SECOND);
    assert!(game.shows("Detour"));
    game.act(Back);
    game.click_button(Action::Visit(Stop::default()));
    game.wait(SECOND);
    assert!(game.shows("First pairs"));
}

fn win_the_race(game: &mut Game) {
    game.act(Action::Play);
    game.act(story::Next);
    game.wait(4 * SECOND);
    game.win();
    game.click_button(standings::Action::ToLobby);
}

fn read_on(game: &mut Game) {
    while game.offers(story::Next) {
        game.act(story::Next);
    }
}

#[test]
fn a_rival_guards_the_next_world_which_has_its_own_skin_and_tune_unless_the_player_keeps_theirs() {
    let mut game = on_the_map(Game::newcomer(home_before(Stop::race(0), 1)));
    read_on(&mut game);
    win_the_race(&mut game);
    assert!(game.shows("Quick as a falling apple"));
    game.act(Back);
    assert!(game.shows("Brr!"));
    read_on(&mut game);
    let look = |game: &Game| (game.ui.context().skin.name.clone(), game.ui.music().tune);
    assert_eq!((mascot(&game).number(), look(&game)), (Some(19), ("animals".into(), Tune::Forest)));
    game.scratch.write("config.toml", "[look]\nskin = 'icons'\nkeep_skin = true");
    game.notice_edits();
    assert_eq!(look(&game), ("icons".into(), Tune::Rooftops));
    game.scratch.write("config.toml", "[look]\nskin = 'icons'");
    game.notice_edits();
    assert_eq!(look(&game).0, "animals");
    game.go_home();
    assert_eq!(look(&game).0, "icons");
}

#[test]
fn the_last_race_leads_to_the_ending_and_the_credits() {
    let mut game = on_the_map(Game::in_home(home_before(Stop::LAST, 2)));
    win_the_race(&mut game);
    read_on(&mut game);
    game.wait(5 * SECOND);
    assert!(game.shows("144 of 228 stars") && game.shows("Thank you"));
}

#[test]
fn stars_open_a_bonus_level() {
    for (stars, words) in [(1, "36 stars"), (2, "Windfall")] {
        let mut game = on_the_map(Game::in_home(home_before(Stop::race(0), stars)));
        game.click_button(Action::Visit(Stop::bonus(0)));
        game.wait(SECOND);
        assert!(game.shows(words) && game.offers(briefing::Action::Start) == (stars == 2));
    }
}

#[test]
fn every_map_story_and_briefing_fits() {
    for language in ["en", "zh", "zh-Hant"] {
        let scratch = home_before(Stop::bonus(3), 3);
        scratch.write("config.toml", format!("[look]\nlanguage = '{language}'\nreduced_motion = true"));
        let mut game = on_the_map(Game::in_home(scratch));
        let check = |game: &mut Game, what: &str| {
            for size in [(1024, 660), (720, 1000), (1280, 720)] {
                game.ui.resize(size);
                let page = game.ui.page();
                assert!(
                    page.misfits().is_empty() && !game.shows("…"),
                    "{what} in {language} at {size:?}: {:?}",
                    page.misfits()
                );
                assert_eq!(page.plain_headings().next(), None);
            }
        };
        for stop in Stop::all() {
            game.act(Action::Visit(stop));
            check(&mut game, stop.level());
            game.act(Back);
            check(&mut game, stop.level());
        }
        for chapter in (0..WORLDS.len()).flat_map(|world| {
            [story::Chapter::Opening, story::Chapter::Mercy, story::Chapter::Closing].map(|chapter| chapter(world))
        }) {
            game.ui.go(|context| lianliankan::ui::Transition::push(story::Story::new(chapter, None, context)));
            while game.offers(story::Next) {
                check(&mut game, &format!("{chapter:?}"));
                game.act(story::Next);
            }
        }
    }
}

#[test]
fn released_records_from_the_middle_open_at_the_level_that_was_next_with_the_released_levels_in_the_folder() {
    let scratch = Scratch::new();
    let old = Stop::all().map(Stop::level).filter(|level| level.starts_with(char::is_numeric));
    let stars: String = old.take(19).skip(1).map(|level| format!("{level} = 2\n")).collect();
    let released = include_str!("../formats/1/records.toml");
    scratch.write("saves/records.toml", released.replace("[stars]\n", &format!("[stars]\n{stars}")));
    let pyramid = include_str!("../formats/released-20-pyramid.toml");
    scratch.write("levels/20-pyramid.toml", pyramid.replace('\n', "\r\n"));
    scratch.write("levels/21-horizon.toml", "grid = '1 1'");
    let mut game = on_the_map(Game::in_home(scratch));
    assert_eq!(mascot(&game).level(), "20-pyramid");
    let player = &game.ui.context().player;
    assert!(
        Stop::all()
            .filter(|stop| !stop.is_bonus())
            .all(|stop| player.journey().is_open(stop) == (stop <= mascot(&game)))
    );
    assert_eq!((player.journey().stars_in(0), player.records.table.len()), (25, 4));
    assert_eq!(file(player.level("21-horizon").unwrap()).board, Board::from_grid("1 1").unwrap());
    play(&mut game);
    assert!(game.board().kinds() >= 8);
    game.win();
    assert_eq!(mascot(&on_the_map(game.reopened())).level(), "21-horizon");
}

#[test]
fn a_players_levels_have_their_own_page_and_a_broken_one_is_named() {
    let mut game = on_the_map(Game::new());
    game.scratch.write("levels/a broken.toml", "grid = '1 y'");
    game.scratch.write("levels/mine.toml", "name = '我的'\ngrid = '? ? ? ?'");
    game.click_button(Action::OwnLevels);
    assert!(game.shows("a broken") && game.shows("我的") && !game.shows("Detour"));
    game.click_button(levels::Action::Level("a broken".into()));
    assert!(game.shows("a broken.toml, line 1") && game.shows("not a cell"));
    game.press(Key::Enter);
    game.click_button(levels::Action::Level("mine".into()));
    game.press(Key::Enter);
    assert_eq!(game.board().pairs_left(), 2);
    assert!(game.scratch.run(&["check"]).err.contains("a broken.toml, line 1"));
}
