//! Races with the first release, whose side is played from the messages that it sent in a real race.

use crate::room::{Room, settings};
use crate::support::*;
use lianliankan::game::{Command, PRESETS, Recipe};
use lianliankan::rules::Pair;
use lianliankan::session::{NetEvent, NetRequest, RaceClient, SessionRequest};
use lianliankan::versus::*;
use serde_json::Value;
use std::collections::BTreeSet;

const TO_HOST: &str = include_str!("../formats/released-race-to-host.jsonl");
const TO_GUEST: &str = include_str!("../formats/released-race-to-guest.jsonl");
const SAMPLES: [&str; 2] =
    [include_str!("../formats/1/messages.jsonl"), include_str!("../formats/1/messages-to-guest.jsonl")];

fn lines(text: &str) -> impl Iterator<Item = &[u8]> {
    text.split_inclusive('\n').map(str::as_bytes)
}

/// Every name of a message or of a field.
fn names(text: &str) -> BTreeSet<String> {
    fn collect(value: &Value) -> Vec<String> {
        match value {
            Value::Object(fields) => {
                fields.iter().flat_map(|(name, value)| [vec![name.clone()], collect(value)].concat()).collect()
            }
            Value::Array(values) => values.iter().flat_map(collect).collect(),
            _ => Vec::new(),
        }
    }
    text.lines().flat_map(|line| collect(&serde_json::from_str(line).unwrap())).collect()
}

/// Sends one line as a peer that is none of the room's players, and returns what that peer is sent.
fn say(room: &mut Room, peer: PeerId, line: &[u8]) -> String {
    room.host.receive(peer, line);
    room.run(20);
    String::from_utf8(room.unread.extract_if(.., |(to, _)| *to == peer).flat_map(|(_, bytes)| bytes).collect()).unwrap()
}

fn hello() -> &'static [u8] {
    lines(TO_HOST).next().unwrap()
}

#[test]
fn a_released_guest_wins_a_race_at_our_host_and_is_sent_nothing_new() {
    let shape = board("1 2 3 4 5 6\n1 2 3 4 5 6\n7 7 8 8 9 9\n10 11 12 12 11 10");
    let mut room =
        Room::of(RaceSettings { items: true, ..settings(Recipe { shape, kinds: 1, time_limit: 60 }) }, &["Ann"]);
    room.host.command(HostCommand::SetBestOf(3));
    room.players[0].guest.set_ready(true);
    let (peer, mut heard) = (room.knock(), String::new());
    for (number, line) in lines(TO_HOST).enumerate() {
        heard += &say(&mut room, peer, line);
        room.run(if number == 1 { COUNTDOWN_TICKS } else { 0 });
    }
    assert_eq!((room.standings(0), room.faults(0)), (vec!["小明 12".into(), "Ann 0".into()], vec![]));
    assert_eq!(heard.matches("{\"item\"").count(), 2, "its items fire by themselves");
    assert_eq!(names(&heard).difference(&names(TO_GUEST)).collect::<Vec<_>>(), [""; 0]);
    assert_eq!(room.players[0].guest.lobby.as_ref().unwrap().older_player().unwrap().name, "小明");
}

#[test]
fn we_win_a_race_at_a_released_host_and_send_what_a_released_guest_did() {
    let (mut client, mut sent) = (RaceClient::new("小明", NetRequest::Join("host".into())), Vec::new());
    let plays = |text: &str| text.lines().filter(|line| line.contains("play")).map(String::from).collect::<Vec<_>>();
    client.on_net_event(&NetEvent::Opened);
    for line in lines(TO_GUEST) {
        client.on_net_event(&NetEvent::Received(line.into()));
        client.guest.set_face(3);
        if client.race.as_ref().is_some_and(|race| race.countdown > 0) {
            (0..COUNTDOWN_TICKS).for_each(|_| client.tick());
            for message in Decoder::new(TO_HOST_LIMIT).feed(TO_HOST.as_bytes()) {
                if let Ok(ToHost::Play { act: Act::Match(cells), .. }) = message {
                    client.race.as_mut().unwrap().live.apply(Command::Match(Pair::from_numbers(cells))).unwrap();
                }
            }
        }
        client.update();
        for request in client.take_requests() {
            if let SessionRequest::Net(NetRequest::Send(bytes)) = request {
                sent.extend(bytes);
            }
        }
    }
    let sent = String::from_utf8(sent).unwrap();
    assert!(client.has_won() && client.guest.inventory.is_none() && plays(&sent) == plays(TO_HOST));
    // The released host ignores a field that it does not know, but not a message.
    assert_eq!(names(&sent).difference(&names(TO_HOST)).collect::<Vec<_>>(), ["speaks"]);
}

#[test]
fn the_samples_of_protocol_1_take_a_seat_and_a_deal() {
    let mut room = Room::of(settings(PRESETS[0].recipe(true)), &["B"]);
    room.players[0].guest.set_ready(true);
    let (peer, samples) = (room.knock(), lines(SAMPLES[0]).collect::<Vec<_>>());
    assert!(say(&mut room, peer, samples[0]).contains("welcome") && say(&mut room, peer, samples[5]).contains("deal"));
    let mut client = RaceClient::new("Ann", NetRequest::Join("host".into()));
    client.on_net_event(&NetEvent::Opened);
    client.on_net_event(&NetEvent::Received(SAMPLES[1].into()));
    assert!(client.has_won() && client.is_closed);
}

#[test]
fn both_sides_are_told_when_a_room_needs_more() {
    let special = Recipe { shape: board("? ?t % ? ?"), kinds: 2, time_limit: 0 };
    let mut room = Room::of(settings(special.clone()), &["Ann"]);
    let peer = room.knock();
    assert_eq!(say(&mut room, peer, hello()), "{\"refused\":{\"version\":2}}\n");
    assert!(room.players[0].heard.contains(&GuestEvent::TurnedAway("小明".into())));
    let choose =
        |room: &mut Room, recipe| room.host.command(HostCommand::SetMaps(vec![RaceMap { name: None, recipe }]));
    choose(&mut room, PRESETS[0].recipe(true));
    let peer = room.knock();
    assert!(say(&mut room, peer, hello()).contains("welcome"));
    choose(&mut room, special);
    room.run(5);
    assert!(!room.players[0].guest.lobby.as_ref().unwrap().shape.0.has_specials());
}

#[test]
fn a_released_program_cannot_take_over_a_seat_in_a_race_with_inventories() {
    let mut room = Room::racing(RaceSettings { items: true, ..settings(PRESETS[0].recipe(true)) }, &["Ann", "小明"]);
    room.cut(1);
    room.host.disconnect(2);
    let peer = room.knock();
    assert!(say(&mut room, peer, hello()).contains("\"version\":2"));
}
