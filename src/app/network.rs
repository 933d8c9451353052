//! Carries out network requests without ever waiting. Nothing listens or connects until one is made.

use super::hosting::{HostInput, serve};
use crate::i18n::{Message, text};
use crate::platform::{self, BroadcastListener, Socket};
use crate::session::{NetEvent, NetRequest, Reach};
use crate::versus::{ANNOUNCEMENT_LIMIT, DEFAULT_PORT, Host, ToHost, encode};
use std::io::{self, ErrorKind};
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};
use std::time::Duration;

const QUEUED_PIECES: usize = 256;
/// Minutes of a race, so that a stalled window neither stalls the host's thread nor looks like a guest that has
/// stopped reading.
const QUEUED_FOR_WINDOW: usize = 8192;
/// Windows stops the loop while the title bar is held, so the socket's own thread pings if the loop is late to.
const KEEP_ALIVE: Duration = Duration::from_millis(2200);

enum Arrival {
    Event(NetEvent),
    Socket(Socket),
}

enum Role {
    Idle,
    /// It listens until this is dropped.
    FindingHosts {
        _listener: BroadcastListener,
    },
    Dialling,
    ToHost(Socket),
    Hosting(mpsc::Sender<HostInput>, JoinHandle<()>),
}

pub struct Network {
    role: Role,
    /// A new one for each connection, so that nothing from an old one can arrive.
    arrivals: mpsc::Receiver<Arrival>,
    wake: Arc<dyn Fn() + Send + Sync>,
    closing: Vec<JoinHandle<()>>,
}

fn explain(error: &io::Error, address: &str) -> Message {
    match error.kind() {
        ErrorKind::AddrInUse => text!("port-in-use", address),
        ErrorKind::ConnectionRefused => text!("nobody-hosts", address),
        ErrorKind::TimedOut => text!("no-answer", address),
        _ => text!("network-error", address, cause = error.to_string()),
    }
}

impl Network {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Network {
        Network { role: Role::Idle, arrivals: mpsc::channel().1, wake: Arc::new(wake), closing: Vec::new() }
    }

    fn hang_up(&mut self) {
        self.arrivals = mpsc::channel().1;
        self.closing.retain(|thread| !thread.is_finished());
        match std::mem::replace(&mut self.role, Role::Idle) {
            Role::ToHost(socket) => self.closing.push(socket.close()),
            Role::Hosting(inputs, thread) => {
                let _ = inputs.send(HostInput::Stop);
                self.closing.push(thread);
            }
            Role::Idle | Role::FindingHosts { .. } | Role::Dialling => {}
        }
    }

    /// Hangs up, and returns the way for the next connection's threads to report.
    fn new_connection(&mut self) -> impl Fn(Arrival) + Clone + Send + use<> {
        self.hang_up();
        let ((sender, arrivals), wake) = (mpsc::sync_channel(QUEUED_FOR_WINDOW), self.wake.clone());
        self.arrivals = arrivals;
        move |arrival| {
            let _ = sender.send(arrival);
            wake();
        }
    }

    pub fn handle(&mut self, request: NetRequest) {
        match (request, &self.role) {
            (NetRequest::Host { settings, reach, entropy }, _) => self.host(Host::new(*settings, entropy), reach),
            (NetRequest::Redial(_), Role::Dialling) => {}
            (NetRequest::Join(address) | NetRequest::Redial(address), _) => self.join(address),
            (NetRequest::Send(bytes), Role::ToHost(socket)) => drop(socket.send(bytes)),
            (NetRequest::Send(bytes), Role::Hosting(inputs, _)) => {
                drop(inputs.send(HostInput::From(Host::OWN_PEER, Some(bytes))))
            }
            (NetRequest::Command(command), Role::Hosting(inputs, _)) => {
                drop(inputs.send(HostInput::HostCommand(command)))
            }
            (NetRequest::Send(_) | NetRequest::Command(_), _) => {}
            (NetRequest::FindHosts, _) => self.find_hosts(),
            (NetRequest::Leave, _) => self.hang_up(),
        }
    }

    fn host(&mut self, host: Host, reach: Reach) {
        let (report, (inputs, own)) = (self.new_connection(), mpsc::channel());
        let thread = thread::spawn(move || {
            let tell = |event| report(Arrival::Event(event));
            let (listeners, address) = match reach {
                Reach::ThisComputer => (Ok(Vec::new()), String::new()),
                Reach::Everywhere => (platform::listen(None, DEFAULT_PORT), DEFAULT_PORT.to_string()),
                Reach::At(address) => {
                    let first = platform::resolve(&address, DEFAULT_PORT)
                        .and_then(|found| found.first().copied().ok_or(ErrorKind::NotFound.into()));
                    (first.and_then(|first| platform::listen(Some(first), DEFAULT_PORT)), address)
                }
            };
            match listeners {
                Ok(listeners) => {
                    tell(NetEvent::Listening(
                        platform::addresses_of(&listeners).iter().map(ToString::to_string).collect(),
                    ));
                    tell(NetEvent::Opened);
                    serve(host, listeners, &own, mpsc::sync_channel(QUEUED_PIECES), tell);
                }
                Err(error) => tell(NetEvent::Failed(explain(&error, &address))),
            }
        });
        self.role = Role::Hosting(inputs, thread);
    }

    fn find_hosts(&mut self) {
        let report = self.new_connection();
        let heard = report.clone();
        let deliver = move |sender, packet| heard(Arrival::Event(NetEvent::Heard(sender, packet)));
        match BroadcastListener::start(DEFAULT_PORT, ANNOUNCEMENT_LIMIT, deliver) {
            Ok(listener) => self.role = Role::FindingHosts { _listener: listener },
            Err(error) => {
                report(Arrival::Event(NetEvent::Failed(text!("cannot-find-hosts", cause = error.to_string()))))
            }
        }
    }

    fn join(&mut self, address: String) {
        let report = self.new_connection();
        self.role = Role::Dialling;
        thread::spawn(move || {
            let (incoming, (go, wait)) = (report.clone(), mpsc::channel::<()>());
            let deliver = move |bytes: Option<Vec<u8>>| {
                // Nothing may overtake the socket itself.
                let _ = wait.recv();
                incoming(Arrival::Event(bytes.map_or(NetEvent::Closed, NetEvent::Received)));
            };
            let socket = platform::resolve(&address, DEFAULT_PORT)
                .map_err(|_| text!("no-such-host", address = address.as_str()))
                .and_then(|found| {
                    platform::connect(&found)
                        .and_then(|stream| Socket::start(stream, Some((KEEP_ALIVE, encode(&ToHost::Ping))), deliver))
                        .map_err(|error| explain(&error, &address))
                });
            report(socket.map_or_else(|cause| Arrival::Event(NetEvent::Failed(cause)), Arrival::Socket));
            drop(go);
        });
    }

    pub fn take_events(&mut self) -> Vec<NetEvent> {
        let arrivals: Vec<Arrival> = self.arrivals.try_iter().take(QUEUED_FOR_WINDOW).collect();
        let to_event = |arrival| match arrival {
            Arrival::Socket(socket) => {
                self.role = Role::ToHost(socket);
                NetEvent::Opened
            }
            Arrival::Event(event) => {
                if matches!((&event, &self.role), (NetEvent::Failed(_), Role::Dialling)) {
                    self.role = Role::Idle;
                }
                event
            }
        };
        arrivals.into_iter().map(to_event).collect()
    }
}

/// The last words go out before the program ends.
impl Drop for Network {
    fn drop(&mut self) {
        self.hang_up();
        self.closing.drain(..).for_each(|thread| drop(thread.join()));
    }
}
