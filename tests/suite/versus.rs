//! Races and their messages, without sockets.

use crate::room::{Player, *};
use crate::support::*;
use lianliankan::game::{Command, Limits, PRESETS, Recipe, Round, Skill};
use lianliankan::session::{NetEvent, NetRequest, RaceClient};
use lianliankan::ui::{Key, Reply};
use lianliankan::versus::*;
use proptest::prelude::*;

#[test]
fn split_and_delayed_messages_change_nothing_and_a_rematch_needs_no_reconnecting() {
    let mut room = Room::racing(settings(PRESETS[5].recipe(true)), &["A", "B"]);
    room.bandwidth = 24;
    room.play(0, 9);
    room.play(1, 72);
    room.run(6000);
    assert!(room.players[1].round.as_ref().unwrap().log().len() > 72, "this deal should need a shuffle");
    assert_eq!(
        (room.standings(0), room.standings(1), room.faults(0)),
        (vec!["B 72".into(), "A 9".into()], room.standings(0), vec![])
    );
    room.bandwidth = 1 << 20;
    room.start();
    room.play(0, 72);
    room.run(9);
    assert_eq!((room.standings(1), room.peers), (vec!["A 72".into(), "B 0".into()], 2));
}

#[test]
fn at_time_out_the_most_pairs_win_and_the_earlier_breaks_a_tie() {
    let mut room = Room::racing(settings(Recipe { time_limit: 5, ..PRESETS[0].recipe(true) }), &["A", "B", "C"]);
    for (index, pairs) in [(0, 2), (2, 3), (1, 3)] {
        room.play(index, pairs);
        room.run(20);
    }
    assert_eq!(
        room.players[0].guest.progress.iter().map(|rival| (rival.pairs, rival.combo)).collect::<Vec<_>>(),
        [(2, 2), (3, 3), (3, 3)]
    );
    assert!(!format!("{:?}", room.players[0].heard).contains("424242"));
    room.run(300);
    assert_eq!(room.standings(0), ["C 3", "B 3", "A 2"]);
    assert!(format!("{:?}", room.players[0].heard).contains("seed: 424242"));
}

#[test]
fn a_guest_who_drops_rejoins_and_loses_no_move() {
    let mut room = Room::easy();
    room.play(1, 4);
    room.run(5);
    room.cut(1);
    room.play(1, 10);
    room.run(25 * 60);
    assert!(
        room.players[1].guest.is_rejoining() && !room.players[0].guest.lobby.as_ref().unwrap().players[1].connected
    );
    room.play(1, 10);
    room.players[1].can_dial = true;
    room.run(250);
    room.play(1, 8);
    room.run(9);
    assert_eq!((room.standings(0), room.faults(1)), (vec!["B 32".into(), "A 0".into()], vec![]));
}

#[test]
fn a_restarted_guest_gets_its_board_back_but_not_after_thirty_seconds() {
    for (wait, is_in_time) in [(29, true), (31, false)] {
        let mut room = Room::easy();
        room.play(1, 4);
        room.run(5);
        room.cut(1);
        room.host.disconnect(2);
        room.run(wait * 60);
        room.join("B");
        assert_eq!(room.players[2].round.as_ref().map(|round| round.board().pairs_left()), is_in_time.then_some(28));
        assert_eq!(room.has_left(2, LeaveReason::Refused(JoinRefusal::Racing)), !is_in_time);
    }
}

#[test]
fn guests_are_told_when_the_host_leaves_or_vanishes() {
    let mut room = Room::easy();
    room.cut(0);
    room.run(SILENCE_TICKS + REJOIN_TICKS + 5);
    room.host.close();
    room.run(2);
    assert!(room.has_left(0, LeaveReason::ConnectionLost) && room.has_left(1, LeaveReason::HostLeft));
}

#[test]
fn an_illegal_move_or_a_drifted_board_is_caught_said_and_put_right() {
    let mut room = Room::easy();
    let dealt = room.players[0].round.as_ref().unwrap().board().clone();
    room.players[0].guest.played(&Command::Match(pair(1, 1, 99, 99)), dealt.digest());
    room.play(0, 3);
    room.run(5);
    room.players[0].guest.played(&Command::Match(dealt.open_pairs().next().unwrap()), dealt.digest());
    room.run(5);
    assert_eq!(room.faults(1), [Fault::Illegal, Fault::Drift]);
    room.play(0, 31);
    room.run(5);
    assert_eq!(room.standings(1), ["A 32", "B 0"]);
}

#[test]
fn a_bad_peer_costs_only_its_own_connection() {
    let mut room = Room::of(settings(PRESETS[0].recipe(true)), &["A", "B"]);
    let hello = encode(&ToHost::Hello { version: VERSION, name: "X".into(), token: None, speaks: None, face: None });
    let flood = [hello.clone(), encode(&ToHost::Ping).repeat(500)].concat();
    for bytes in [&b"GET / HTTP/1.1\r\n"[..], &[b'x'; 1025], &flood, &hello.repeat(2), &encode(&ToHost::Ready(true))] {
        let peer = room.knock();
        room.host.receive(peer, bytes);
        room.run(1);
        assert!(room.closed.contains(&peer));
    }
    let silent: Vec<PeerId> = (0..20).map(|_| room.knock()).collect();
    room.join("C");
    assert_eq!(silent.iter().filter(|peer| !room.closed.contains(peer)).count(), MOST_WAITING - 1);
    room.run(301);
    assert!(silent.iter().all(|peer| room.closed.contains(peer)));
    room.start();
    room.play(2, 32);
    room.run(5);
    assert_eq!(room.standings(0), ["C 32", "A 0", "B 0"]);
}

#[test]
fn names_are_cleaned_and_a_full_room_or_another_version_is_refused() {
    let room = Room::of(
        settings(PRESETS[0].recipe(true)),
        &["A", "A", "\u{1b}[2J\n小\u{202e}明", "", &"x".repeat(99), "F", "G"],
    );
    let names: Vec<&str> = room.players[0]
        .guest
        .lobby
        .iter()
        .flat_map(|lobby| &lobby.players)
        .map(|player| player.name.as_str())
        .collect();
    assert_eq!(names, ["A", "A2", "[2J小明", "?", "xxxxxxxxxxxxxxxx", "F"]);
    assert!(room.has_left(6, LeaveReason::Refused(JoinRefusal::Full)));
    let mut host = room.host;
    host.take_outputs();
    host.connect(99);
    host.receive(99, b"{\"hello\":{\"version\":2,\"novelty\":[]}}\n");
    assert_eq!(host.take_outputs(), [Output::Send(99, b"{\"refused\":{\"version\":1}}\n".into()), Output::Close(99)]);
}

#[test]
fn the_shuffle_of_this_protocol_version_is_pinned() {
    let Command::Shuffle(shuffled) = shuffle_command(7, &board("1 2 3 4\n2 1 4 3")) else { panic!() };
    assert_eq!((VERSION, shuffled.to_grid().as_str()), (1, "1 3 3 2\n2 4 1 4\n"));
}

pub fn race_the_computer(skill: Skill) -> Game {
    let mut game = Game::configured("[board]\nrows = 4\ncols = 6\nkinds = 4");
    game.click_button(title::Action::Versus);
    game.click_button(versus_menu::Action::RaceComputer(skill));
    game.click_button(lobby::Action::Items(false));
    game.press(Key::Enter);
    game.wait(1);
    game
}

#[test]
fn the_computer_wins_at_its_own_pace_and_a_race_has_no_pause_undo_or_show_me() {
    let seconds = [Skill::Novice, Skill::Regular, Skill::Expert].map(|skill| {
        let mut game = race_the_computer(skill);
        let first = game.board().open_pairs().next().unwrap();
        game.play(first);
        assert_eq!(game.board().pairs_left(), 12, "the countdown is not over");
        game.wait(3 * SECOND);
        game.play(first);
        ['P', 'Z', 'D'].into_iter().for_each(|key| game.press(Key::Letter(key)));
        game.input(lianliankan::ui::Input::FocusLost);
        while game.logged("standing").is_empty() {
            game.wait(SECOND);
        }
        assert_eq!((game.logged("standing")[1], game.logged("paused").len()), ("2 Player 1", 0));
        game.round().ticks() / 60
    });
    assert!(seconds[0] > seconds[1] && seconds[1] > seconds[2] && seconds[2] > 6, "{seconds:?}");
}

#[test]
fn tricks_change_the_view_for_a_moment_and_gifts_add_help() {
    let mut game = race_the_computer(Skill::Novice);
    game.wait(4 * SECOND);
    let suffer = |game: &mut Game, item| {
        game.ui.receive(Reply::Net(NetEvent::Received(encode(&ToGuest::Item { from: 2, to: 1, item }))))
    };
    let corner = game.layout().unwrap().cell_area(cell(1, 1));
    let clear = game.picture().to_image().crop(corner);
    suffer(&mut game, Item::Fog);
    assert!(game.picture().to_image().crop(corner) != clear && game.shows(" sends you fog"));
    suffer(&mut game, Item::Freeze);
    game.click(cell(1, 1));
    assert_eq!(game.selected(), None);
    game.wait(2 * SECOND);
    suffer(&mut game, Item::Mirror);
    game.click_at(corner.centre());
    assert_eq!(game.selected(), Some(cell(1, 6)));
    suffer(&mut game, Item::Hint);
    assert_eq!(game.round().hints_left(), Some(4));
}

#[test]
fn a_ghost_repeats_its_replay_on_the_same_board() {
    let mut game = Game::at(board("1 1 2 2 3 3"));
    for first in [1, 3, 5] {
        game.wait(2 * SECOND);
        game.play(pair(1, first, 1, first + 1));
    }
    game.wait(RESULTS);
    game.click_button(results::Action::Watch);
    game.click_button(replay::Action::RaceGhost);
    game.wait(8 * SECOND);
    game.play(pair(1, 1, 1, 2));
    assert!(game.logged("standing").is_empty());
    game.wait(3 * SECOND);
    assert!(game.logged("standing") == ["1 Ghost 3", "2 Player 1"] && game.shows("Ghost wins"));
}

fn any_message() -> impl Strategy<Value = ToHost> {
    prop_oneof![
        (any::<u32>(), ".{0,30}", any::<Option<u32>>()).prop_map(|(version, name, token)| ToHost::Hello {
            version,
            name,
            token,
            speaks: token.map(|token| token % 4),
            face: token.map(|token| token as u8),
        }),
        any::<(u32, [i32; 4], u32)>().prop_map(|(epoch, cells, digest)| ToHost::Play {
            epoch,
            act: Act::Match(cells),
            digest
        }),
        any::<bool>().prop_map(ToHost::Ready),
        Just(ToHost::Ping),
    ]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_decoder_gives_back_every_message_before_any_garbage(messages in prop::collection::vec(any_message(), 0..9), garbage: Vec<u8>, piece in 1..200usize) {
        let bytes: Vec<u8> = messages.iter().flat_map(encode).chain([b'!']).chain(garbage).chain([b'\n']).collect();
        let mut decoder = Decoder::new(TO_HOST_LIMIT);
        let decoded: Vec<_> = bytes.chunks(piece).flat_map(|piece| decoder.feed::<ToHost>(piece)).take(messages.len() + 1).collect();
        prop_assert_eq!(decoded, messages.into_iter().map(Ok).chain([Err(Garbage)]).collect::<Vec<_>>());
    }
}

#[test]
fn the_messages_of_protocol_1_still_read() {
    let to_host = Decoder::new(TO_HOST_LIMIT).feed::<ToHost>(include_bytes!("../formats/1/messages.jsonl"));
    let to_guest = Decoder::new(TO_GUEST_LIMIT).feed::<ToGuest>(include_bytes!("../formats/1/messages-to-guest.jsonl"));
    assert_eq!((to_host.iter().flatten().count(), to_guest.iter().flatten().count()), (8, 9));
}

#[test]
fn a_restarted_guest_is_known_by_the_name_that_it_asked_for() {
    let mut room = Room::racing(settings(PRESETS[0].recipe(true)), &["Player", "Player"]);
    room.cut(1);
    room.host.disconnect(2);
    room.join("Player");
    assert_eq!(room.players[2].guest.id(), room.players[1].guest.id());
}

#[test]
fn a_stalled_host_keeps_its_seat_and_standings_outlast_the_room() {
    let mut game = race_the_computer(Skill::Novice);
    game.ui.advance(45 * SECOND);
    game.wait(SECOND * 3);
    while !game.is_over() {
        game.play_well();
    }
    game.ui.receive(Reply::Net(NetEvent::Received(encode(&ToGuest::Bye))));
    game.wait(2 * SECOND);
    assert!(game.shows("You win") && game.shows("has closed") && !game.shows("Rematch"));
}

#[test]
fn a_slow_shuffle_holds_up_only_the_player_who_asked_for_it() {
    let mut room = Room::easy();
    room.is_solver_slow = true;
    let Player { guest, round: Some(round), salt, .. } = &mut room.players[0] else { panic!() };
    let shuffle = shuffle_command(*salt, round.board());
    round.apply(shuffle.clone()).unwrap();
    guest.played(&shuffle, round.board().digest());
    room.play(0, 5);
    room.play(1, 3);
    let pairs = |room: &mut Room| {
        room.run(20);
        room.players[1].guest.progress.iter().map(|rival| rival.pairs).collect::<Vec<_>>()
    };
    assert_eq!(pairs(&mut room), [0, 3]);
    room.is_solver_slow = false;
    assert_eq!((pairs(&mut room), room.faults(0)), (vec![5, 3], vec![]));
}

#[test]
fn the_room_goes_on_during_a_slow_deal_which_is_dropped_if_someone_is_no_longer_ready() {
    let mut room = Room::of(settings(PRESETS[0].recipe(true)), &["A", "B"]);
    room.is_solver_slow = true;
    room.start();
    assert!(room.tasks.len() == 1 && room.tasks[0].is_wanted());
    room.join("C");
    assert!(room.players[2].guest.id().is_some() && !room.tasks[0].is_wanted());
    room.is_solver_slow = false;
    room.start();
    assert!(room.players.iter().all(|player| player.guest.is_racing()));
}

#[test]
fn a_ghost_gets_no_clock_refills() {
    let limits = Limits { time_limit: 5, refill_seconds: 5, ..Limits::NONE };
    let mut recorded = Round::new(board("1 1 2 2 3 3"), limits);
    for (second, first) in [(4, 1), (8, 3), (12, 5)] {
        recorded.run_clock_to(second * 60);
        recorded.apply(Command::Match(pair(1, first, 1, first + 1))).unwrap();
    }
    let mut room = Room::of(settings(Recipe { shape: board("1 1 2 2 3 3"), kinds: 1, time_limit: 5 }), &["A"]);
    room.host.command(HostCommand::AddGhost(Box::new(recorded), "Ghost".into()));
    room.start();
    room.run(13 * 60);
    assert_eq!(room.standings(0), ["Ghost 1", "A 0"]);
}

#[test]
fn a_guest_whose_window_was_held_does_not_take_that_for_the_hosts_silence() {
    let mut client = RaceClient::new("A", NetRequest::Join("host".into()));
    client.on_net_event(&NetEvent::Opened);
    (0..6 * SILENCE_TICKS).for_each(|_| client.tick());
    client.update();
    assert!(!client.is_closed);
    (0..SILENCE_TICKS).for_each(|_| (client.tick(), client.update()).1);
    assert!(client.is_closed);
}
