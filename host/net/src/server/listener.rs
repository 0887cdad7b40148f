//! The server's socket: accepts and drops connections, and sends each client its packets.

use super::connection::{ClientConnection, Role};
use super::game_match::Match;
use crate::greeting::{Greeting, Offer, Versions};
use crate::link::{
    self, MAX_DATAGRAMS_PER_POLL, PROTOCOL_ID, RESEND_INTERVAL, SOCKET_ID, TOKEN_ADDRESS,
    TOKEN_SECONDS,
};
use crate::{Hello, Key, MAX_SPECTATORS, Refusal, Roster};
use nibbler_backend::{Network, Socket, Time};
use nibbler_engine::MAX_SEATS;
use renetcode2::{
    NETCODE_MAX_PACKET_BYTES, NetcodeServer, ServerAuthentication, ServerConfig, ServerResult,
    ServerSocketConfig, generate_random_bytes,
};
use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

/// The extra connections are for clients that are only told that the game is full.
const MAX_CONNECTIONS: usize = MAX_SEATS + MAX_SPECTATORS + 8;

pub struct Listener {
    network: Arc<dyn Network>,
    key: Key,
    /// The key of the connect tokens, which is new for each server.
    token_key: [u8; 32],
    netcode: NetcodeServer,
    clock: Time,
    clients: Clients,
}

/// The state apart from netcode, because a `ServerResult` borrows netcode while it is handled.
struct Clients {
    socket: Arc<dyn Socket>,
    game_match: Match,
    connections: BTreeMap<u64, ClientConnection>,
}

impl Listener {
    pub fn new(
        network: Arc<dyn Network>,
        socket: Arc<dyn Socket>,
        key: &Key,
        game_match: Match,
    ) -> Self {
        let token_key = generate_random_bytes();
        let netcode = NetcodeServer::new(ServerConfig {
            current_time: Duration::ZERO,
            max_token_lifetime: TOKEN_SECONDS,
            max_clients: MAX_CONNECTIONS,
            protocol_id: PROTOCOL_ID,
            sockets: vec![ServerSocketConfig::new(vec![TOKEN_ADDRESS.into()])],
            authentication: ServerAuthentication::Secure { private_key: token_key },
        });
        Self {
            key: *key,
            token_key,
            netcode,
            clock: network.now(),
            network,
            clients: Clients { socket, game_match, connections: BTreeMap::new() },
        }
    }

    /// Receives, advances the match and sends. Returns the longest time until the next call.
    pub fn poll(&mut self) -> Duration {
        let now = self.network.now();
        let mut buffer = [0; NETCODE_MAX_PACKET_BYTES];
        self.netcode.update(now - std::mem::replace(&mut self.clock, now));
        for _ in 0..MAX_DATAGRAMS_PER_POLL {
            let Ok((length, sender)) = self.clients.socket.receive(&mut buffer) else { break };
            self.receive(&mut buffer[..length], sender, now);
        }
        for (slot, id) in self.netcode.clients_id_with_slots() {
            let result = match self.clients.connections.get(&id) {
                Some(connection) if !connection.must_disconnect(now) => {
                    self.netcode.update_client(slot, id)
                }
                _ => self.netcode.disconnect(id),
            };
            self.clients.handle(result, now);
            self.clients.handle(self.netcode.generate_client_ping(slot, id), now);
        }
        self.clients.game_match.advance(now);
        self.send(now);
        let until_due = self.clients.game_match.due().map(|due| due - self.network.now());
        until_due.unwrap_or(Duration::MAX).min(RESEND_INTERVAL / 2)
    }

    pub fn close(mut self) {
        self.clients.game_match.close();
        for id in self.netcode.clients_id() {
            self.clients.handle(self.netcode.disconnect(id), self.network.now());
        }
    }

    fn receive(&mut self, datagram: &mut [u8], sender: SocketAddr, now: Time) {
        if let Some(greeting) = Greeting::decode(datagram, &self.key) {
            let seconds = self.netcode.current_time().as_secs() as u32;
            let offer = Offer { token_key: self.token_key, seconds };
            self.clients.socket.send_to(&greeting.reply(Versions::OWN, &offer), sender);
        } else if link::is_well_framed(datagram) {
            let result = self.netcode.process_packet(SOCKET_ID.into(), sender, datagram);
            self.clients.handle(result, now);
        }
    }

    fn send(&mut self, now: Time) {
        let roster = self.clients.roster(now);
        for (slot, id) in self.netcode.clients_id_with_slots() {
            let Some(connection) = self.clients.connections.get_mut(&id) else { continue };
            for payload in connection.payloads(&mut self.clients.game_match, &roster, now) {
                if let Ok((_, address, datagram)) =
                    self.netcode.generate_payload_packet(slot, id, &payload)
                {
                    if let Some(acceptance) = &connection.acceptance {
                        self.clients.socket.send_to(acceptance, address);
                    }
                    self.clients.socket.send_to(datagram, address);
                }
            }
        }
    }
}

impl Clients {
    fn handle(&mut self, result: ServerResult, now: Time) {
        match result {
            ServerResult::None
            | ServerResult::Error { .. }
            | ServerResult::ConnectionDenied { payload: None, .. } => {}
            ServerResult::PacketToSend { addr, payload, .. }
            | ServerResult::ConnectionAccepted { addr, payload, .. }
            | ServerResult::ConnectionDenied { addr, payload: Some(payload), .. } => {
                self.socket.send_to(payload, addr);
            }
            ServerResult::Payload { client_id, payload } => {
                if let Some(connection) = self.connections.get_mut(&client_id) {
                    connection.receive_payload(payload, &mut self.game_match, now);
                }
            }
            ServerResult::ClientConnected { client_id, addr, user_data, payload, .. } => {
                self.socket.send_to(payload, addr);
                let role = Hello::decode(&user_data).and_then(|hello| self.admit(hello, now));
                self.connections.insert(client_id, ClientConnection::new(role, payload, now));
            }
            ServerResult::ClientDisconnected { client_id, addr, payload, .. } => {
                // A disconnect packet is not acknowledged, so it is sent three times.
                for datagram in [payload.as_deref(); 3].into_iter().flatten() {
                    self.socket.send_to(datagram, addr);
                }
                if let Some(seat) =
                    self.connections.remove(&client_id).and_then(|connection| connection.seat())
                {
                    self.game_match.leave(seat, payload.is_none());
                }
            }
        }
    }

    fn admit(&mut self, hello: Hello, now: Time) -> Result<Role, Refusal> {
        if hello.is_spectator {
            let has_space = self.spectators().count() < MAX_SPECTATORS
                || hello.ticket == self.game_match.options.owner;
            return has_space.then_some(Role::Spectator(hello)).ok_or(Refusal::TooManySpectators);
        }
        let seat = self.game_match.admit(&hello, now)?;
        // A player whose game crashed can reconnect before the old connection times out.
        for earlier in self.connections.values_mut().filter(|it| it.seat() == Some(seat)) {
            earlier.refuse(Refusal::Replaced, now);
        }
        Ok(Role::Player(seat))
    }

    /// The spectators, without a dedicated server's own client.
    fn spectators(&self) -> impl Iterator<Item = &Hello> {
        self.connections.values().filter_map(|connection| match &connection.role {
            Role::Spectator(hello) if hello.ticket != self.game_match.options.owner => Some(hello),
            _ => None,
        })
    }

    fn roster(&self, now: Time) -> Roster {
        let seats = self.game_match.seats.iter();
        Roster {
            seats: seats.map(|seat| seat.as_ref().map(|seat| seat.person(now))).collect(),
            spectators: self.spectators().map(|hello| hello.name.clone()).collect(),
            is_lobby: self.game_match.is_lobby(),
            awaits_ready: self.game_match.awaits_ready,
        }
    }
}
