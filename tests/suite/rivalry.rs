//! Items, maps, matches and characters.

use crate::room::{Room, settings};
use crate::support::*;
use crate::versus::race_the_computer;
use lianliankan::game::{Character, Command, Help, PRESETS, Recipe, Skill};
use lianliankan::session::{NetEvent, News, Rivalry};
use lianliankan::solve::Budget;
use lianliankan::store::{BoardFile, Config, Level, Shared};
use lianliankan::ui::screens::lobby::race::{self, RaceScreen};
use lianliankan::ui::{Key, Reply};
use lianliankan::versus::*;

fn with_items() -> Room {
    let recipe = Recipe::rectangle(30, 30, 4, Default::default(), 0);
    Room::racing(RaceSettings { items: true, ..settings(recipe) }, &["A", "B", "C"])
}

fn use_slot(room: &mut Room, index: usize, slot: usize, target: usize) {
    let (target, player) = (room.players[target].guest.id(), &mut room.players[index]);
    player.guest.use_slot(slot, target, player.round.as_ref().unwrap().board().digest());
}

fn blast(room: &mut Room, index: usize) {
    let player = &mut room.players[index];
    let round = player.round.as_mut().unwrap();
    let twins: Vec<_> = round.board().tiles().filter(|(_, tile)| tile.kind == 1).map(|(cell, _)| cell).collect();
    let blast = Command::Blast(lianliankan::rules::Pair(twins[0], twins[twins.len() / 2]));
    [Command::Grant(Help::Firecracker), blast.clone()]
        .into_iter()
        .for_each(|command| drop(round.apply(command).unwrap()));
    player.guest.played(&blast, round.board().digest());
}

/// Plays on, spending everything else on the third player, until this item is held. Returns its slot.
fn earn(room: &mut Room, index: usize, wanted: Item) -> usize {
    loop {
        let inventory = room.players[index].guest.inventory.unwrap();
        if let Some(slot) = inventory.slot_of(wanted) {
            return slot;
        }
        match inventory.0.iter().position(Option::is_some) {
            Some(_) if inventory.slot_of(Item::Firecracker).is_some() => blast(room, index),
            Some(slot) => use_slot(room, index, slot, 2),
            None => room.play(index, 5),
        }
        room.run(4);
    }
}

fn tricks_on(room: &Room, index: usize) -> Vec<(&'static str, Item)> {
    let (me, heard) = (room.players[index].guest.id(), room.players[index].heard.iter());
    let outcome = |event: &GuestEvent| match *event {
        GuestEvent::Item { to, item, .. } if Some(to) == me && item.is_trick() => Some(("hit", item)),
        GuestEvent::Blocked { to, item, .. } if Some(to) == me => Some(("blocked", item)),
        _ => None,
    };
    heard.filter_map(outcome).collect()
}

#[test]
fn items_wait_in_three_slots_until_they_are_used_on_the_chosen_rival() {
    let mut room = with_items();
    room.play(0, 30);
    room.run(30);
    assert_eq!(room.players[0].guest.inventory.unwrap().0.iter().flatten().count(), SLOTS);
    assert_eq!((tricks_on(&room, 1), tricks_on(&room, 2)), (vec![], vec![]));
    let slot = earn(&mut room, 0, Item::Mirror);
    use_slot(&mut room, 0, slot, 1);
    use_slot(&mut room, 0, slot, 1);
    room.run(5);
    assert_eq!((tricks_on(&room, 1), room.faults(0)), (vec![("hit", Item::Mirror)], vec![]));
}

#[test]
fn a_shield_stops_tricks_while_it_lasts() {
    let mut room = with_items();
    let (shield, fog) = (earn(&mut room, 1, Item::Shield), earn(&mut room, 0, Item::Fog));
    use_slot(&mut room, 1, shield, 1);
    room.run(5);
    use_slot(&mut room, 0, fog, 1);
    room.run(Item::Shield.ticks());
    let freeze = earn(&mut room, 0, Item::Freeze);
    use_slot(&mut room, 0, freeze, 1);
    room.run(5);
    assert_eq!(tricks_on(&room, 1), [("blocked", Item::Fog), ("hit", Item::Freeze)]);
}

#[test]
fn an_item_that_is_not_held_is_refused_and_one_used_while_away_is_used_once() {
    let mut room = with_items();
    blast(&mut room, 0);
    room.run(5);
    assert_eq!(room.faults(0), [Fault::Illegal]);
    earn(&mut room, 1, Item::Firecracker);
    room.cut(1);
    blast(&mut room, 1);
    let (held, left) = (room.players[1].guest.inventory, room.players[1].round.as_ref().unwrap().board().pairs_left());
    room.players[1].can_dial = true;
    room.run(SILENCE_TICKS + 60);
    assert_eq!((room.players[1].guest.inventory, room.faults(1).len()), (held, 1));
    assert_eq!(room.players[0].guest.progress[1].board.0.pairs_left(), left);
}

#[test]
fn a_computer_player_uses_its_items() {
    let mut room =
        Room::of(RaceSettings { items: true, ..settings(Recipe::rectangle(20, 20, 4, Default::default(), 0)) }, &["A"]);
    room.host.command(HostCommand::AddComputer {
        character: Character::Olive,
        name: "O".into(),
        skill: Skill::Expert,
        slowness: 1.0,
    });
    room.start();
    room.run(60 * 60);
    assert!(tricks_on(&room, 0).len() > 1);
}

fn race_maps() -> Vec<RaceMap> {
    let map =
        |level: Level| RaceMap { name: Some(level.name()), recipe: level.file.unwrap().recipe(&Config::default()) };
    Level::race_maps(&Scratch::new().home()).into_iter().map(map).collect()
}

#[test]
fn every_race_map_is_shaped_and_can_be_dealt_for_any_version() {
    assert!(race_maps().len() >= 12);
    for RaceMap { name, recipe } in race_maps() {
        assert!(recipe.shape.tiles().count() < recipe.shape.area() - 1 && !recipe.shape.has_specials(), "{name:?}");
        assert!((0..5).all(|seed| recipe.deal(seed, &mut Budget::unlimited()).is_ok()), "{name:?}");
    }
}

#[test]
fn a_match_goes_to_the_first_to_win_two_and_a_random_pick_changes_the_map() {
    let mut room = Room::of(settings(PRESETS[0].recipe(true)), &["A", "B"]);
    room.host.command(HostCommand::SetBestOf(3));
    room.host.command(HostCommand::SetMaps(race_maps()));
    let mut shapes = std::collections::HashSet::new();
    for (winner, wins) in [(0, [1, 0]), (1, [1, 1]), (1, [1, 2]), (0, [1, 0])] {
        room.run(3);
        let shown = room.players[1].guest.lobby.clone().unwrap().shape.0;
        room.start();
        assert!(room.players[1].round.as_ref().unwrap().board().undealt() == shown && shapes.insert(shown));
        room.play(winner, 999);
        room.run(20);
        let lobby = room.players[1].guest.lobby.as_ref().unwrap();
        assert_eq!([0, 1].map(|seat| lobby.players[seat].wins()), wins);
    }
}

#[test]
fn the_lead_changes_only_on_being_passed_and_is_not_announced_in_a_rush() {
    let mut rivalry = Rivalry::default();
    assert_eq!(rivalry.rank(&[(1, 0), (2, 2)]), None);
    assert_eq!(rivalry.rank(&[(1, 3), (2, 3)]), Some(News::Lead { player: 2, overtaken: None }));
    assert_eq!((rivalry.rank(&[(1, 4), (2, 3)]), rivalry.place_of(1)), (None, 1));
    (0..4 * SECOND).for_each(|_| rivalry.tick());
    assert_eq!(rivalry.rank(&[(1, 4), (2, 4)]), Some(News::Lead { player: 1, overtaken: Some(2) }));
}

fn hear(game: &mut Game, message: ToGuest) {
    game.ui.receive(Reply::Net(NetEvent::Received(encode(&message))));
    game.run_requests();
}

fn in_lobby(config: &str, computers: usize) -> Game {
    let mut game = Game::configured(config);
    game.act(title::Action::Versus);
    game.act(versus_menu::Action::RaceComputer(Skill::Novice));
    game.run_requests();
    (1..computers).for_each(|_| game.act(lobby::Action::AddComputer(Skill::Novice)));
    game
}

fn start(game: &mut Game) {
    game.act(lobby::Action::Ready(true));
    game.wait(4 * SECOND);
}

fn play_any(game: &mut Game) {
    let pair = game.board().open_pairs().next().unwrap();
    game.play(pair);
}

fn inventory(game: &Game) -> Inventory {
    game.ui.screen::<RaceScreen>().unwrap().client.borrow().guest.inventory.unwrap()
}

#[test]
fn a_trick_is_aimed_by_mouse_or_by_keys_and_a_click_on_a_tile_still_counts() {
    let mut game = in_lobby("[board]\nrows = 20\ncols = 30\nkinds = 4", 2);
    start(&mut game);
    let mut sent = 0;
    while sent < 2 {
        (0..5).for_each(|_| play_any(&mut game));
        let Some(item) = inventory(&game).0[0] else { continue };
        game.press(Key::Digit(1));
        if item.is_trick() {
            assert!(game.shows("Click a rival") && inventory(&game).0[0] == Some(item));
            let pairs = game.round().score().pairs;
            play_any(&mut game);
            assert_eq!(game.round().score().pairs, pairs + 1);
            if sent == 0 {
                game.click_button(race::Action::Target(3))
            } else {
                game.press(Key::Digit(2))
            }
            assert!(game.shows("You send"));
            sent += 1;
        } else if item == Item::Firecracker {
            let (cell, _) = game.board().tiles().next().unwrap();
            game.click(cell);
        }
        assert_eq!(inventory(&game).0[0], None, "{item:?}");
    }
    assert!(
        game.logged("lead") == ["Player"] && game.logged("layout").len() == 1,
        "no fault has dealt the board again"
    );
}

#[test]
fn a_firecracker_that_would_spoil_the_board_is_kept() {
    let mut game = in_lobby("", 1);
    let spoilable = (0..).map(|seed| {
        lianliankan::solve::puzzle(lianliankan::solve::Grade::Easy, seed, &mut Budget::unlimited()).unwrap().board
    });
    let is_fatal = |board: &lianliankan::rules::Board, cell| {
        let twin = lianliankan::solve::best_twin(board, cell, &mut Budget::unlimited());
        twin.is_some_and(|(_, verdict)| verdict == lianliankan::solve::Verdict::Unsolvable)
    };
    let (board, cell) = spoilable
        .take(30)
        .find_map(|board| Some((board.clone(), board.cells().find(|&cell| is_fatal(&board, cell))?)))
        .unwrap();
    game.act(lobby::Action::ChooseMap);
    game.paste(&Shared::of(BoardFile::of(board.clone())).to_code());
    start(&mut game);
    hear(&mut game, ToGuest::Earned { player: 1, item: Item::Firecracker });
    game.press(Key::Letter('F'));
    game.click(cell);
    assert!(game.shows("could spoil") && game.board().to_grid() == board.to_grid());
    assert_eq!(inventory(&game).0[0], Some(Item::Firecracker));
}

#[test]
fn a_trick_shows_its_sender_and_its_time_until_a_shield_lifts_it() {
    let mut game = race_the_computer(Skill::Novice);
    game.wait(4 * SECOND);
    hear(&mut game, ToGuest::Item { from: 2, to: 1, item: Item::Mirror });
    game.wait(2 * SECOND);
    assert!(game.shows("sends you a mirror") && game.ui.page().texts().any(|text| text == "4"));
    hear(&mut game, ToGuest::Item { from: 1, to: 1, item: Item::Shield });
    assert!(game.shows("shield is up") && !game.layout().unwrap().is_mirrored);
}

#[test]
fn a_full_room_has_six_different_characters_and_fits_every_window() {
    for language in ["en", "zh", "zh-Hant"] {
        let mut game = in_lobby(&format!("[look]\nlanguage = '{language}'"), 5);
        let check = |game: &mut Game| {
            for size in [(1024, 660), (1024, 768), (720, 1000), (1280, 720)] {
                game.ui.resize(size);
                assert_eq!(game.ui.page().misfits(), [""; 0], "{language} {size:?}");
            }
        };
        game.act(lobby::Action::BestOf(5));
        game.act(lobby::Action::ChooseFace);
        game.act(lobby::faces::Choose(6));
        check(&mut game);
        start(&mut game);
        let players = game.ui.screen::<RaceScreen>().unwrap().client.borrow().guest.lobby.clone().unwrap().players;
        let faces: std::collections::HashSet<_> =
            players.iter().map(|player| player.details.as_ref().unwrap().face.unwrap()).collect();
        assert!(faces.len() == 6 && faces.contains(&6) && game.scratch.read("config.toml").contains("face = 7"));
        for item in [Item::Fog, Item::Mirror, Item::Freeze] {
            hear(&mut game, ToGuest::Earned { player: 1, item });
            hear(&mut game, ToGuest::Item { from: 2, to: 1, item });
            check(&mut game);
        }
        game.press(Key::Digit(1));
        check(&mut game);
        game.wait(7 * SECOND);
        game.win();
        assert!(game.offers(lobby::standings::Action::Rematch(true)));
        check(&mut game);
        game.act(lobby::standings::Action::Review);
        assert!(game.ui.screen::<lianliankan::ui::screens::review::ReviewScreen>().is_some());
    }
}

#[test]
fn choosing_a_replay_leads_straight_to_its_race() {
    let mut game = Game::at(board("1 1 2 2"));
    game.win();
    let replay = game.ui.context().player.latest_replay.clone().unwrap();
    game.click_button(title::Action::Versus);
    game.act(versus_menu::Action::ChooseGhost);
    game.click_button(versus_menu::ghosts::Action::Race(replay));
    assert!(game.ui.screen::<RaceScreen>().is_some() && game.board() == board("1 1 2 2"));
}

fn match_cells(room: &mut Room, index: usize, cells: lianliankan::rules::Pair) {
    let player = &mut room.players[index];
    let round = player.round.as_mut().unwrap();
    round.apply(Command::Match(cells)).unwrap();
    player.guest.played(&Command::Match(cells), round.board().digest());
    room.run(10);
}

#[test]
fn a_bomb_puts_out_only_its_player_and_a_restart_keeps_both_that_and_the_clocks() {
    let recipe = Recipe { shape: board("1t 1t 2 2 3b2 3"), kinds: 1, time_limit: 30 };
    let mut room = Room::racing(settings(recipe), &["A", "B"]);
    [pair(1, 1, 1, 2), pair(1, 3, 1, 4)].into_iter().for_each(|cells| match_cells(&mut room, 1, cells));
    assert!(room.players.iter().all(|player| !player.heard.iter().any(|event| matches!(event, GuestEvent::Left(_)))));
    room.cut(1);
    room.host.disconnect(2);
    room.join("B");
    let dealt = |event: &GuestEvent| matches!(event, GuestEvent::Deal(deal) if deal.exploded && deal.time_limit == 50);
    assert!(room.players[2].heard.iter().any(dealt));
    [pair(1, 5, 1, 6), pair(1, 1, 1, 2), pair(1, 3, 1, 4)]
        .into_iter()
        .for_each(|cells| match_cells(&mut room, 0, cells));
    assert_eq!(room.standings(2), ["A 3", "B 2"]);
}

#[test]
fn a_win_needs_a_pair_and_outlasts_a_drop_between_two_races() {
    let mut room = Room::of(settings(Recipe { time_limit: 2, ..PRESETS[0].recipe(true) }), &["A", "B"]);
    room.host.command(HostCommand::SetBestOf(5));
    for pairs in [0, 1] {
        room.start();
        room.play(1, pairs);
        room.run(200);
    }
    room.cut(1);
    room.host.disconnect(2);
    room.join("B");
    assert_eq!(
        room.players[0].guest.lobby.as_ref().unwrap().players.iter().map(Player::wins).collect::<Vec<_>>(),
        [0, 1]
    );
}

#[test]
fn a_room_that_closes_behind_a_dialog_is_not_returned_to() {
    let mut game = race_the_computer(Skill::Novice);
    game.wait(4 * SECOND);
    game.win();
    game.act(lobby::standings::Action::ToLobby);
    game.act(lobby::Action::ChooseFace);
    hear(&mut game, ToGuest::Bye);
    game.act(lobby::faces::Choose(1));
    assert!(game.shows("has closed") && !game.offers(lobby::Action::Ready(true)));
}
