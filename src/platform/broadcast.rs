//! UDP on the local network: a host only sends, and a guest only listens.

use super::interfaces::interfaces_of;
use if_addrs::IfAddr;
use socket2::{Domain, Type};
use std::io;
use std::net::{Ipv4Addr, SocketAddr, TcpListener, UdpSocket};
use std::sync::{Arc, Weak};
use std::thread;
use std::time::Duration;

/// How long a listener may outlive its owner.
const LOOK_UP: Duration = Duration::from_millis(200);
/// A flood is left for the system to drop.
const PAUSE_AFTER_PACKET: Duration = Duration::from_millis(5);

/// Sends to each IPv4 network that the listeners take connections from, apart from loopback and tunnels.
pub fn broadcast(listeners: &[TcpListener], port: u16, packet: &[u8]) {
    let interfaces =
        listeners.iter().flat_map(interfaces_of).filter(|interface| !interface.is_loopback() && !interface.is_p2p());
    for interface in interfaces {
        let IfAddr::V4(address) = interface.addr else { continue };
        let send = || {
            let socket = UdpSocket::bind((address.ip, 0))?;
            socket.set_broadcast(true)?;
            socket.set_nonblocking(true)?;
            socket.send_to(packet, (address.ip | !address.netmask, port))
        };
        // An interface that is down must not silence the others.
        let _ = send();
    }
}

/// Listens for broadcasts until it is dropped.
pub struct BroadcastListener {
    _alive: Arc<()>,
}

impl BroadcastListener {
    /// `deliver` is given each packet of up to `limit` bytes, with its sender.
    pub fn start(
        port: u16,
        limit: usize,
        deliver: impl Fn(String, Vec<u8>) + Send + 'static,
    ) -> io::Result<BroadcastListener> {
        let socket = socket2::Socket::new(Domain::IPV4, Type::DGRAM, None)?;
        // Two copies of the game on one computer must both hear.
        socket.set_reuse_address(true)?;
        socket.set_read_timeout(Some(LOOK_UP))?;
        socket.bind(&SocketAddr::from((Ipv4Addr::UNSPECIFIED, port)).into())?;
        let (socket, alive) = (UdpSocket::from(socket), Arc::new(()));
        let owner: Weak<()> = Arc::downgrade(&alive);
        thread::Builder::new().spawn(move || {
            let mut buffer = vec![0; limit + 1];
            while owner.strong_count() > 0 {
                if let Some((length, sender)) =
                    socket.recv_from(&mut buffer).ok().filter(|&(length, _)| length <= limit)
                {
                    deliver(sender.ip().to_string(), buffer[..length].to_vec());
                }
                thread::sleep(PAUSE_AFTER_PACKET);
            }
        })?;
        Ok(BroadcastListener { _alive: alive })
    }
}
