//! Runs a `Host` on a thread of its own, between the sockets and the host's own player.

use crate::game::TICKS_PER_SECOND;
use crate::platform::{Socket, broadcast};
use crate::session::NetEvent;
use crate::versus::{ANNOUNCE_TICKS, DEFAULT_PORT, Host, HostCommand, MOST_WAITING, Output, PeerId, encode};
use std::collections::HashMap;
use std::net::TcpListener;
use std::sync::mpsc::{Receiver, SyncSender};
use std::time::{Duration, Instant};

const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);

pub enum HostInput {
    /// `None` when the peer has gone.
    From(PeerId, Option<Vec<u8>>),
    HostCommand(HostCommand),
    Stop,
}

fn announce(host: &Host, listeners: &[TcpListener]) {
    let address = listeners.first().and_then(|listener| listener.local_addr().ok());
    if let Some(announcement) = address.and_then(|address| host.announcement(address.port())) {
        broadcast(listeners, DEFAULT_PORT, &encode(&announcement));
    }
}

/// `own` is posted to by the host's own player, and is never full. `peers` is bounded, so that a flood waits in its
/// own socket.
pub fn serve(
    mut host: Host,
    listeners: Vec<TcpListener>,
    own: &Receiver<HostInput>,
    peers: (SyncSender<HostInput>, Receiver<HostInput>),
    tell: impl Fn(NetEvent),
) {
    let mut sockets: HashMap<PeerId, Socket> = HashMap::new();
    let (mut next_peer, mut next_tick, mut stopping) = (Host::OWN_PEER, Instant::now(), false);
    let mut ticks = 0u64;
    host.connect(Host::OWN_PEER);
    // The host's own player takes the first seat, so orders wait for its greeting.
    let mut early: Vec<HostInput> = Vec::new();
    for input in own {
        let is_command = matches!(input, HostInput::HostCommand(_));
        early.insert(if is_command { 0 } else { early.len() }, input);
        if !is_command {
            break;
        }
    }
    while !stopping {
        let arrived = early.pop().or_else(|| own.try_recv().ok());
        match arrived.or_else(|| peers.1.recv_timeout(next_tick.saturating_duration_since(Instant::now())).ok()) {
            Some(HostInput::From(peer, Some(bytes))) => host.receive(peer, &bytes),
            Some(HostInput::From(peer, None)) => host.disconnect(peer),
            Some(HostInput::HostCommand(command)) => host.command(command),
            Some(HostInput::Stop) => {
                host.close();
                stopping = true;
            }
            None => {}
        }
        if Instant::now() >= next_tick && !stopping {
            // After the computer has slept, the race goes on from where it was.
            next_tick = (next_tick + TICK).max(Instant::now().checked_sub(60 * TICK).unwrap_or(next_tick));
            host.tick();
            ticks += 1;
            if ticks % u64::from(ANNOUNCE_TICKS) == 1 {
                announce(&host, &listeners);
            }
            for (stream, _) in
                listeners.iter().flat_map(|listener| (0..MOST_WAITING / 2).map_while(|_| listener.accept().ok()))
            {
                next_peer += 1;
                let (peer, inbox) = (next_peer, peers.0.clone());
                if let Ok(socket) =
                    Socket::start(stream, None, move |bytes| drop(inbox.send(HostInput::From(peer, bytes))))
                {
                    sockets.insert(peer, socket);
                    host.connect(peer);
                }
            }
        }
        for task in host.take_tasks() {
            // There is at most one for each player, and it stops by itself once its answer is not wanted.
            std::thread::spawn(|| task.run());
        }
        for output in host.take_outputs() {
            match output {
                Output::Send(Host::OWN_PEER, bytes) => tell(NetEvent::Received(bytes)),
                Output::Close(Host::OWN_PEER) => tell(NetEvent::Closed),
                Output::Send(peer, bytes) => {
                    if sockets.get(&peer).is_some_and(|socket| !socket.send(bytes)) {
                        host.disconnect(peer);
                    }
                }
                Output::Close(peer) => drop(sockets.remove(&peer)),
            }
        }
    }
    drop((listeners, peers));
    let writers: Vec<_> = sockets.into_values().map(Socket::close).collect();
    writers.into_iter().for_each(|writer| drop(writer.join()));
}
