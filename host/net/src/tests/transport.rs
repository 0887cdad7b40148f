//! The transport: its nonces, its handshake, and hosts of other versions.

use super::loopback::*;
use crate::greeting::{Greeting, Offer, Versions};
use crate::*;
use nibbler_test_support::{LinkQuality, UdpProxy, assert_has};
use std::net::{SocketAddr, UdpSocket};
use std::time::Duration;

const OFFER: Offer = Offer { token_key: [0; 32], seconds: u32::MAX };

fn socket() -> UdpSocket {
    let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
    socket.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    socket
}

fn receive(socket: &UdpSocket) -> (Vec<u8>, SocketAddr) {
    let mut buffer = [0; 2000];
    let (length, sender) = socket.recv_from(&mut buffer).unwrap();
    (buffer[..length].to_vec(), sender)
}

#[test]
fn a_recorded_handshake_gets_no_challenge_from_another_server_with_the_same_code() {
    let [(_first, first), (_second, second)] = [(); 2].map(|()| serve(zombies(), 2));
    let proxy = UdpProxy::start(first, LinkQuality::default());
    let _player = Player::join(proxy.address, &hello("a", false)).unwrap();
    let recorded = proxy.controls.lock().unwrap().datagrams[0].clone();
    let (socket, greeting) = (socket(), Greeting::new());
    for datagram in recorded.iter().chain([&greeting.encode(&KEY)]) {
        socket.send_to(datagram, second).unwrap();
    }
    // The server answers in order, so the reply to the last greeting ends the list.
    let replies = std::iter::repeat_with(|| receive(&socket).0);
    let replies: Vec<_> = replies.take_while(|it| greeting.read_reply(it).is_none()).collect();
    assert!(!replies.is_empty() && replies.iter().all(|reply| reply[0] & 0xF == 7));
}

#[test]
fn a_client_joins_though_the_servers_acceptance_is_lost() {
    let (_server, address) = serve(zombies(), 2);
    let proxy = UdpProxy::start(address, LinkQuality::default());
    // This is the first byte of a keep-alive with the sequence number 0.
    proxy.controls.lock().unwrap().lost_reply_prefix = Some(4);
    Player::join(proxy.address, &hello("a", false)).unwrap();
    assert_eq!(proxy.controls.lock().unwrap().lost_reply_prefix, None);
}

#[test]
fn a_host_of_another_version_is_named() {
    let own = Versions::OWN;
    for versions in [Versions { protocol: 9, ..own }, Versions { rules: 9, ..own }] {
        let socket = socket();
        let address = socket.local_addr().unwrap();
        let client = std::thread::spawn(move || Player::join(address, &hello("a", false)).err());
        let (datagram, sender) = receive(&socket);
        let greeting = Greeting::decode(&datagram, &KEY).unwrap();
        socket.send_to(&greeting.reply(versions, &OFFER), sender).unwrap();
        let Versions { protocol, rules } = versions;
        let expected =
            format!("the host has protocol version {protocol} and rules version {rules}");
        assert_has(&client.join().unwrap().unwrap().to_string(), &[&expected]);
    }
}

#[test]
fn a_greeting_needs_the_code_and_is_longer_than_its_reply() {
    let datagram = Greeting::new().encode(&KEY);
    assert!(Greeting::decode(&datagram, &Key([0; 32])).is_none());
    assert!((0..datagram.len()).all(|end| Greeting::decode(&datagram[..end], &KEY).is_none()));
    let reply = Greeting::decode(&datagram, &KEY).unwrap().reply(Versions::OWN, &OFFER);
    assert!(reply.len() < datagram.len());
}
