//! Finding races on the local network.

use crate::room::{Room, settings};
use crate::support::*;
use lianliankan::game::PRESETS;
use lianliankan::platform::BroadcastListener;
use lianliankan::session::NetEvent;
use lianliankan::ui::Reply;
use lianliankan::versus::*;
use std::collections::BTreeSet;
use std::process::Stdio;
use std::sync::mpsc;
use std::time::{Duration, Instant};

fn packet(room: u32, name: &str) -> Vec<u8> {
    encode(&Announcement { lianliankan: 2, room, port: 1000 + room as u16, name: name.into(), face: 200, players: 1 })
}

#[test]
fn a_host_announces_itself_only_while_its_lobby_is_open() {
    let mut room = Room::of(settings(PRESETS[0].recipe(true)), &[&"🀄".repeat(30), "B"]);
    let announcement = room.host.announcement(65_535).unwrap();
    assert!(announcement.players == 2 && encode(&announcement).len() <= ANNOUNCEMENT_LIMIT);
    room.start();
    assert_eq!(room.host.announcement(1), None);
    room.play(0, 32);
    room.run(9);
    assert!(room.host.announcement(1).is_some());
}

#[test]
fn announcements_are_limited_in_size_and_number_and_forgotten_when_they_stop() {
    let mut nearby = Nearby::default();
    for refused in [packet(1, &"x".repeat(200)), b"{}".to_vec(), vec![0xff; 9]] {
        nearby.hear("192.0.2.1", &refused, 0);
    }
    assert!(nearby.races().is_empty());
    (0..9).for_each(|room| nearby.hear("192.0.2.1", &packet(room, "\u{1b}A\u{202e}\n"), 0));
    nearby.hear("192.0.2.2", &packet(0, "the same room on another interface"), 0);
    let listed: Vec<_> =
        nearby.races().iter().map(|race| format!("{} {}", race.address(), race.announcement.name)).collect();
    assert_eq!(listed, ["192.0.2.1:1000 A", "192.0.2.1:1001 A"]);
    (10..99).for_each(|room| nearby.hear(&format!("192.0.2.{room}"), &packet(room, "B"), 120));
    assert_eq!(nearby.races().len(), MOST_NEARBY);
    nearby.forget_silent(300);
    assert_eq!(nearby.races().len(), MOST_NEARBY - 2);
}

#[test]
fn join_lists_what_it_hears_as_text_and_dials_the_sender() {
    let mut game = Game::new();
    game.act(title::Action::Versus);
    game.act(versus_menu::Action::Join);
    for room in 1..7 {
        game.ui.receive(Reply::Net(NetEvent::Heard(format!("192.0.2.{room}"), packet(room, "{ $name }"))));
    }
    for size in [(720, 1000), (1280, 720)] {
        game.ui.resize(size);
        assert!(game.shows("{ $name }'s race") && game.ui.page().misfits().is_empty());
    }
    // With no window there are no sockets, so the address is only reported.
    game.click_button(versus_menu::nearby::Action::Join("192.0.2.2:1002".into()));
    assert!(game.shows("192.0.2.2:1002 does not answer"));
}

#[test]
#[ignore = "it broadcasts: tools/test-discovery runs it in a network namespace of its own"]
fn a_host_is_heard_only_on_the_interfaces_that_it_listens_on() {
    assert!(std::env::var_os("IN_OWN_NAMESPACE").is_some(), "run tools/test-discovery");
    let (scratch, (sender, heard)) = (Scratch::new(), mpsc::channel());
    let deliver = move |from, _| drop(sender.send(from));
    let _listeners = [deliver.clone(), deliver]
        .map(|deliver| BroadcastListener::start(DEFAULT_PORT, ANNOUNCEMENT_LIMIT, deliver).unwrap());
    let cases: [(&[&str], &[&str]); 3] = [
        (&["--bind", "127.0.0.1:0"], &[]),
        (&["--bind", "172.17.0.1:0"], &["172.17.0.1"]),
        (&[], &["10.77.0.5", "172.17.0.1"]),
    ];
    for (arguments, expected) in cases {
        let mut host = scratch
            .command(&[&["host", "--bot", "novice"], arguments].concat())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let (started, mut senders) = (Instant::now(), BTreeSet::<String>::new());
        while started.elapsed() < Duration::from_secs(if senders.len() < expected.len() { 30 } else { 2 }) {
            senders.extend(heard.recv_timeout(Duration::from_millis(100)));
        }
        host.kill().unwrap();
        let printed = String::from_utf8(host.wait_with_output().unwrap().stderr).unwrap();
        assert_eq!(Vec::from_iter(&senders), expected);
        assert!(printed.starts_with(&format!("listening {}", expected.first().unwrap_or(&"127.0.0.1"))), "{printed}");
    }
}
