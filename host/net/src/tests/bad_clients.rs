//! How a server treats clients that it must refuse, and packets that no honest client sends.

use super::loopback::*;
use crate::message::{Action, Input, MAX_ACTIONS, TimedAction};
use crate::*;
use nibbler_engine::{Entry, Side};
use nibbler_test_support::{LinkQuality, UdpProxy, wait_for};

fn refusal<T>(outcome: Result<T, ClientError>) -> Refusal {
    let Err(ClientError::Refused(refusal)) = outcome else { panic!("it was not refused") };
    refusal
}

#[test]
fn a_name_that_is_not_plain_is_refused() {
    let (_server, address) = serve(zombies(), 2);
    for name in ["", "seventeen letters", "a\x1b[2J", "a\u{202E}b"] {
        assert_eq!(refusal(Player::join(address, &hello(name, false))), Refusal::Malformed);
    }
}

#[test]
fn a_seat_is_its_owners_alone_even_while_the_old_connection_lingers() {
    let (_server, address) = serve(versus(2, 100, 50), 1);
    let mut old = Player::join(address, &hello("a", false)).unwrap();
    let namesake = Hello { name: "a".into(), ..hello("b", false) };
    assert_eq!(refusal(Player::join(address, &namesake)), Refusal::Full);
    let mut new = Player::join(address, &hello("a", false)).unwrap();
    assert_eq!(
        refusal(std::iter::repeat_with(|| old.process_event()).find(Result::is_err).unwrap()),
        Refusal::Replaced
    );
    drop(old);
    new.until(|new| new.playthrough.ticks() >= 10);
    assert!(!new.playthrough.is_bot_controlled(0));

    let spectators: Vec<_> =
        (0..MAX_SPECTATORS).map(|_| Player::join(address, &hello("s", true)).unwrap()).collect();
    assert_eq!(refusal(Player::join(address, &hello("s", true))), Refusal::TooManySpectators);
    drop(spectators);
}

#[test]
fn junk_from_the_address_of_either_side_changes_nothing() {
    let (_server, address) = serve(versus(2, 400, 20), 1);
    let proxy = UdpProxy::start(address, LinkQuality::default());
    let mut player = Player::join(proxy.address, &hello("a", false)).unwrap();
    // Every kind and length of sequence number, in datagrams that are short, long and too long.
    let junk = (0..=255).flat_map(|prefix| {
        [0, 17, 23, 1077, 1900].map(|length| [vec![prefix], vec![0xFF; length]].concat())
    });
    proxy.controls.lock().unwrap().injected = junk.chain([Vec::new()]).collect();
    player.until(|_| proxy.controls.lock().unwrap().injected.is_empty());
    let ticks = player.playthrough.ticks();
    player.until(|player| player.playthrough.ticks() > ticks + 5);
    assert_eq!(player.client.resyncs(), 0);
}

#[test]
fn an_invited_player_who_floods_or_breaks_the_link_harms_only_their_own_seat() {
    let (mut server, address) = serve(versus(2, 400, 20), 2);
    let mut honest = Player::join(address, &hello("a", false)).unwrap();
    let mut handshake = handshake(address, &hello("b", false));
    let mut connection = wait_for("the welcome", || handshake.poll_connection().unwrap());
    honest.until(|honest| honest.playthrough.ticks() > 0);
    let action = |index: usize| TimedAction {
        step: u32::MAX * (index % 2) as u32,
        action: Action::Turn([Side::Left, Side::Right][index % 2]),
    };
    for round in 0..2000 {
        let actions = (0..MAX_ACTIONS + round % 2).map(action).collect();
        connection.link.send_unreliable(&Input {
            first: (round / 2 * MAX_ACTIONS) as u32,
            actions,
            received: u32::MAX,
            wants_snapshot: true,
            ..connection.input.clone()
        });
        connection.link.send_unreliable(&vec![0xFF_u8; round]);
        connection.send();
    }
    // The ninth slice of a message that has two.
    let slice = [&[3, 1, 1, 0, 9, 2, 0x44, 0xB0][..], &[0; 1200]].concat();
    let connection = std::cell::RefCell::new(connection);
    honest.until(|_| {
        let mut connection = connection.borrow_mut();
        connection.send_payload(&slice);
        connection.poll();
        matches!(connection.failure, Some(ClientError::Closed))
    });
    honest.until(|honest| honest.playthrough.is_bot_controlled(1));
    server.stop();
    let entries: Vec<_> = server.take_recordings().next().unwrap().tape.entries().collect();
    assert!(entries.split(|&entry| entry == Entry::Tick).all(|step| step.len() <= 4 + 2));
    assert!(!honest.playthrough.was_bot_controlled(0) && honest.client.resyncs() == 0);
}
