//! The built program over real sockets, on loopback.

use crate::support::*;
use lianliankan::platform::Socket;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::process::{Child, Stdio};
use std::thread;

fn bot(scratch: &Scratch, arguments: &[&str]) -> Child {
    scratch.command(arguments).args(["--bot", "instant"]).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// With the address that it listens on.
fn host(scratch: &Scratch, bind: &str, players: &str) -> (Child, String) {
    let mut host =
        bot(scratch, &["host", "--bind", bind, "--players", players, "--preset", "master", "--name", "host"]);
    let mut line = String::new();
    BufReader::new(host.stderr.as_mut().unwrap()).read_line(&mut line).unwrap();
    (host, line.trim().strip_prefix("listening ").expect(&line).into())
}

/// What they all printed.
fn agreed_standings(players: impl IntoIterator<Item = Child>) -> String {
    let outputs: Vec<_> = players.into_iter().map(|player| player.wait_with_output().unwrap()).collect();
    assert!(
        outputs
            .iter()
            .all(|output| output.status.success() && output.stderr.is_empty() && output.stdout == outputs[0].stdout),
        "{outputs:?}"
    );
    String::from_utf8(outputs[0].stdout.clone()).unwrap()
}

#[test]
fn six_processes_agree_on_the_standings_whatever_else_connects() {
    let scratch = Scratch::new();
    let (host, address) = host(&scratch, "127.0.0.1:0", "6");
    let _silent = TcpStream::connect(&address).unwrap();
    let mut noisy = TcpStream::connect(&address).unwrap();
    noisy.write_all(&[0xff; 2000]).unwrap();
    assert_eq!(noisy.read(&mut [0; 9]).unwrap_or(0), 0);
    let by_name = address.replace("127.0.0.1", "localhost");
    let guests = [&address, &address, &address, &address, &by_name].map(|address| bot(&scratch, &["join", address]));
    let standings = agreed_standings(guests.into_iter().chain([host]));
    let lines: Vec<Vec<&str>> = standings.lines().map(|line| line.split(' ').collect()).collect();
    assert!(lines.len() == 6 && lines[0][2] == "72" && lines[5][0] == "6", "{standings}");
}

#[test]
#[ignore = "needs IPv6: ./test runs it where there is any, and says so where there is none"]
fn a_race_over_ipv6() {
    let scratch = Scratch::new();
    let (host, address) = host(&scratch, "[::1]:0", "2");
    assert_eq!(agreed_standings([bot(&scratch, &["join", &address]), host]).lines().count(), 2);
}

#[test]
fn a_guest_whose_socket_is_cut_dials_again_and_finishes() {
    let scratch = Scratch::new();
    let (host, address) = host(&scratch, "127.0.0.1:0", "2");
    let relay = TcpListener::bind("127.0.0.1:0").unwrap();
    let guest = bot(&scratch, &["join", &relay.local_addr().unwrap().to_string()]);
    // The first connection is cut as soon as the deal has passed along it.
    for is_first in [true, false] {
        let (mut near, far) = (relay.accept().unwrap().0, TcpStream::connect(&address).unwrap());
        let (mut from_guest, mut to_host) = (near.try_clone().unwrap(), far.try_clone().unwrap());
        thread::spawn(move || std::io::copy(&mut from_guest, &mut to_host));
        for line in BufReader::new(&far).lines().map_while(Result::ok) {
            if writeln!(near, "{line}").is_err() || (is_first && line.starts_with("{\"deal\"")) {
                break;
            }
        }
        let _ = (near.shutdown(Shutdown::Both), far.shutdown(Shutdown::Both));
    }
    assert!(agreed_standings([guest, host]).contains(" 72\n"));
}

#[test]
fn a_port_in_use_a_refused_connection_and_a_stranger_each_get_a_plain_message() {
    let (scratch, listener) = (Scratch::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let address = listener.local_addr().unwrap().to_string();
    let complaint = |arguments: &[&str]| {
        let ran = scratch.run(&[arguments, &[&address, "--bot", "novice"]].concat());
        assert_eq!(ran.code, 2);
        ran.err
    };
    assert!(complaint(&["host", "--bind"]).contains("port is in use"));
    let stranger = thread::spawn(move || {
        listener.accept().map(|(mut stream, _)| stream.write_all(b"220 hello\r\n").map(|()| stream))
    });
    assert!(complaint(&["join"]).contains("not this game"));
    drop(stranger.join());
    assert!(complaint(&["join"]).contains("refused the connection"));
}

#[test]
fn a_peer_that_stops_reading_fills_its_own_queue_and_blocks_nobody() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let _deaf = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
    let socket = Socket::start(listener.accept().unwrap().0, None, |_| {}).unwrap();
    assert!((0..2000).any(|_| !socket.send(vec![0; 65_536])));
}
