//! Who gets a seat back after a drop or a restart, and how often a guest dials.

use crate::room::*;
use lianliankan::game::PRESETS;
use lianliankan::versus::*;

fn two_of_one_name() -> Room {
    Room::racing(settings(PRESETS[0].recipe(true)), &["Player", "Player"])
}

#[test]
fn a_latecomer_gives_the_seat_back_to_its_owner_who_loses_no_move() {
    let mut room = two_of_one_name();
    room.play(1, 4);
    room.run(5);
    room.cut(1);
    room.host.disconnect(2);
    room.play(1, 3);
    room.join("Player");
    room.play(2, 9);
    room.run(5);
    room.players[1].can_dial = true;
    room.run(SILENCE_TICKS + 13 * 60);
    assert!(room.has_left(2, LeaveReason::Refused(JoinRefusal::NoSeat)));
    assert!(room.peers <= 5, "{} connections were made", room.peers);
    assert!(room.players[0].guest.progress.iter().any(|rival| rival.pairs == 7));
    room.play(1, 25);
    room.run(9);
    assert_eq!((room.standings(0), room.faults(0)), (vec!["Player2 32".into(), "Player 0".into()], vec![]));
}

#[test]
fn a_restart_whose_old_connection_never_closed_waits_only_for_a_missed_ping() {
    for (time_to_restart, wait) in [(3 * 60, 0), (0, 150)] {
        let mut room = two_of_one_name();
        room.play(1, 4);
        room.run(5);
        room.cut(1);
        room.run(time_to_restart);
        room.join("Player");
        room.run(wait);
        assert_eq!(room.players[2].guest.id(), room.players[1].guest.id());
        assert_eq!(room.players[2].round.as_ref().map(|round| round.board().pairs_left()), Some(28));
    }
}

#[test]
fn a_stranger_cannot_take_the_seat_of_a_player_who_is_there() {
    let mut room = two_of_one_name();
    room.join("Player");
    room.run(130);
    assert!(room.has_left(2, LeaveReason::Refused(JoinRefusal::Racing)));
    assert_eq!(room.closed, [3]);
}

#[test]
fn redialling_backs_off_even_when_each_try_gets_through() {
    let mut room = Room::easy();
    for _ in 0..13 * 60 {
        room.players[1].peer.into_iter().for_each(|peer| room.host.disconnect(peer));
        room.run(1);
    }
    assert!((4..=7).contains(&(room.peers - 2)), "{} redials", room.peers - 2);
}
