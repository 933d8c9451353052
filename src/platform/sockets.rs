//! TCP, with a reading and a writing thread for each connection, so that no peer can hold anything else up.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, Shutdown, SocketAddr, TcpListener, TcpStream, ToSocketAddrs};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(4);
const WRITE_TIMEOUT: Duration = Duration::from_secs(5);
/// Closing with bytes unread resets the connection, which can cost the peer our last words.
const LINGER: Duration = Duration::from_millis(300);
const QUEUED_MESSAGES: usize = 512;

/// Dropping it sends what is queued and then closes.
pub struct Socket {
    outbox: SyncSender<Vec<u8>>,
    writer: JoinHandle<()>,
}

impl Socket {
    /// `deliver` is given each piece that arrives, and at the end `None`. Once something has been sent, `keep_alive`
    /// is sent whenever nothing else has been for that long, even while the thread that owns the socket is held up.
    pub fn start(
        mut stream: TcpStream,
        keep_alive: Option<(Duration, Vec<u8>)>,
        deliver: impl Fn(Option<Vec<u8>>) + Send + 'static,
    ) -> io::Result<Socket> {
        stream.set_nonblocking(false)?;
        stream.set_nodelay(true)?;
        stream.set_write_timeout(Some(WRITE_TIMEOUT))?;
        let (mut incoming, (reading, reader_done)) = (stream.try_clone()?, mpsc::channel::<()>());
        let (outbox, queue) = mpsc::sync_channel::<Vec<u8>>(QUEUED_MESSAGES);
        let writer = thread::Builder::new().spawn(move || {
            let next = || match &keep_alive {
                Some((pause, message)) => match queue.recv_timeout(*pause) {
                    Err(RecvTimeoutError::Timeout) => Some(message.clone()),
                    queued => queued.ok(),
                },
                None => queue.recv().ok(),
            };
            if queue.iter().take(1).chain(std::iter::from_fn(next)).all(|message| stream.write_all(&message).is_ok())
                && stream.shutdown(Shutdown::Write).is_ok()
            {
                let _ = reader_done.recv_timeout(LINGER);
            }
            let _ = stream.shutdown(Shutdown::Both);
        })?;
        thread::Builder::new().spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = incoming.read(&mut buffer) {
                deliver(Some(buffer[..length].to_vec()));
            }
            drop(reading);
            deliver(None);
        })?;
        Ok(Socket { outbox, writer })
    }

    /// False if the peer has gone, or has stopped reading.
    pub fn send(&self, message: Vec<u8>) -> bool {
        self.outbox.try_send(message).is_ok()
    }

    /// The thread ends when the last words have gone out.
    pub fn close(self) -> JoinHandle<()> {
        self.writer
    }
}

/// `host`, `host:port`, an IPv6 address, or one in brackets with a port.
pub fn resolve(address: &str, default_port: u16) -> io::Result<Vec<SocketAddr>> {
    let found = match address.trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(ip) => (ip, default_port).to_socket_addrs()?.collect(),
        Err(_) if address.contains(':') => address.to_socket_addrs()?.collect(),
        Err(_) => (address, default_port).to_socket_addrs()?.collect(),
    };
    Ok(found)
}

pub fn connect(addresses: &[SocketAddr]) -> io::Result<TcpStream> {
    let attempt = |so_far: io::Result<TcpStream>, address| {
        so_far.or_else(|_| TcpStream::connect_timeout(address, CONNECT_TIMEOUT))
    };
    addresses.iter().fold(Err(ErrorKind::NotFound.into()), attempt)
}

/// On one address, or with `None` on every IPv4 and IPv6 address. The listeners never block.
pub fn listen(address: Option<SocketAddr>, default_port: u16) -> io::Result<Vec<TcpListener>> {
    let listeners = match address {
        Some(address) => vec![TcpListener::bind(address)?],
        None => match (
            TcpListener::bind((Ipv6Addr::UNSPECIFIED, default_port)),
            TcpListener::bind((Ipv4Addr::UNSPECIFIED, default_port)),
        ) {
            (Err(error), _) if error.kind() == ErrorKind::AddrInUse => return Err(error),
            // Except on Windows, the IPv6 socket has taken the IPv4 port as well.
            (Ok(both), Err(_)) if !cfg!(windows) => vec![both],
            (six, four) => six.into_iter().chain([four?]).collect(),
        },
    };
    listeners.iter().try_for_each(|listener| listener.set_nonblocking(true))?;
    Ok(listeners)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_socket_whose_owner_is_held_up_keeps_the_connection_alive_but_never_speaks_first() {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let stream = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
        let socket = Socket::start(stream, Some((Duration::from_millis(1), b"!".to_vec())), |_| {}).unwrap();
        thread::sleep(Duration::from_millis(20));
        socket.send(b"hi".to_vec());
        let mut heard = [0; 4];
        listener.accept().unwrap().0.read_exact(&mut heard).unwrap();
        assert_eq!(&heard, b"hi!!");
    }
}
