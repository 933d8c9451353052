//! This computer's addresses, and which of them a friend on the same network can most likely reach.

use socket2::SockRef;
use std::net::{IpAddr, SocketAddr, TcpListener};

/// How the adapters of containers, virtual machines and tunnels are named, in small letters.
const VIRTUAL_STARTS: [&str; 15] = [
    "docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "lxc", "lxd", "cni", "tun", "tap", "utun", "wg", "zt",
    "bridge",
];
const VIRTUAL_PARTS: [&str; 12] = [
    "virtual",
    "vmware",
    "hyper-v",
    "wsl",
    "vpn",
    "tailscale",
    "zerotier",
    "hamachi",
    "bluetooth",
    "虚拟",
    "虛擬",
    "*",
];

/// The interfaces that a listener takes connections on.
pub(super) fn interfaces_of(listener: &TcpListener) -> Vec<if_addrs::Interface> {
    let Ok(bound) = listener.local_addr().map(|address| address.ip()) else { return Vec::new() };
    let takes_ipv4 = bound.is_ipv4() || SockRef::from(listener).only_v6().is_ok_and(|only| !only);
    let is_served =
        |ip: IpAddr| ip == bound || (bound.is_unspecified() && if ip.is_ipv4() { takes_ipv4 } else { bound.is_ipv6() });
    if_addrs::get_if_addrs().unwrap_or_default().into_iter().filter(|interface| is_served(interface.ip())).collect()
}

/// What to tell the others, the likeliest first.
pub fn addresses_of(listeners: &[TcpListener]) -> Vec<SocketAddr> {
    let Some(bound) = listeners.first().and_then(|listener| listener.local_addr().ok()) else { return Vec::new() };
    if !bound.ip().is_unspecified() {
        return vec![bound];
    }
    let mut interfaces: Vec<_> = listeners.iter().flat_map(interfaces_of).collect();
    interfaces.sort_by_key(|interface| unlikeliness(&interface.name, interface.ip(), interface.is_oper_up()));
    interfaces.iter().map(|interface| SocketAddr::new(interface.ip(), bound.port())).collect()
}

/// The faults of an address, the worst first.
fn unlikeliness(name: &str, ip: IpAddr, is_up: bool) -> [bool; 8] {
    let name = name.to_lowercase();
    let is_virtual = VIRTUAL_STARTS.iter().any(|start| name.starts_with(start))
        || VIRTUAL_PARTS.iter().any(|part| name.contains(part));
    let IpAddr::V4(four) = ip else { return [ip.is_loopback(), true, !is_up, false, is_virtual, false, false, false] };
    // On a real network the router has the first address. On a virtual one, whatever its name, this computer does.
    let (is_first, is_a_home_range) = (four.octets()[3] == 1, four.octets()[..2] == [192, 168]);
    [ip.is_loopback(), false, !is_up, four.is_link_local(), is_virtual, is_first, !four.is_private(), !is_a_home_range]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_real_adapter_comes_before_every_virtual_one() {
        let rank = |name, ip: &str| unlikeliness(name, ip.parse().unwrap(), true);
        let others = [
            ("docker0", "172.17.0.1"),
            ("vEthernet (WSL)", "172.20.48.1"),
            ("VMware Network Adapter VMnet8", "192.168.80.1"),
            ("Ethernet 2", "192.168.56.1"),
            ("本地连接* 10", "192.168.137.1"),
            ("tun0", "10.8.0.6"),
            ("Ethernet", "169.254.3.7"),
            ("wlan0", "2001:db8::5"),
            ("lo", "127.0.0.1"),
        ];
        for (name, ip) in others {
            assert!(rank("WLAN", "10.0.4.17") < rank(name, ip), "{name}");
        }
        assert!(rank("WLAN", "10.0.4.17") < unlikeliness("Ethernet", "192.168.1.9".parse().unwrap(), false));
    }
}
