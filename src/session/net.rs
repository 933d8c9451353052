//! What a race asks of the network, and what it is told in return.

use crate::i18n::Message;
use crate::versus::{HostCommand, RaceSettings};

#[derive(Debug)]
pub enum NetRequest {
    Host {
        settings: Box<RaceSettings>,
        reach: Reach,
        entropy: u64,
    },
    Join(String),
    /// Like `Join`, but ignored while a try is still under way.
    Redial(String),
    /// Listen for the hosts on the local network, until the next request that hosts, joins or leaves.
    FindHosts,
    Send(Vec<u8>),
    Command(HostCommand),
    Leave,
}

/// Who can join a host.
#[derive(Debug)]
pub enum Reach {
    /// Only computer players can, because nothing listens.
    ThisComputer,
    Everywhere,
    At(String),
}

#[derive(Debug)]
pub enum NetEvent {
    /// The host is listening, and these are the addresses to give out.
    Listening(Vec<String>),
    Opened,
    Received(Vec<u8>),
    Closed,
    /// A packet that may be an announcement, with the address that it came from.
    Heard(String, Vec<u8>),
    /// Listening or connecting has failed.
    Failed(Message),
}
