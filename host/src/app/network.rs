//! Hosts a network game or joins one, for the commands and for the menu alike.

use super::outside::OutsideBots;
use crate::cli::Endpoint;
use crate::disk::Desktop;
use crate::error::Error;
use nibbler_content::options::{Answers, Autopilot, GameOptions, OptionsError, build_setup};
use nibbler_net::{Client, DEFAULT_PORT, Hello, Key, Server, ServerOptions, Ticket, new_secret};
use nibbler_platform::network;
use nibbler_platform::user::shell_quote;
use nibbler_session::{
    GameSource, Hosting, Invitation, NETWORK_COUNTDOWN, NetworkGame, ROUND_BREAK,
};
use nibbler_storage::{Store, identity};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket};

/// Who comes to a network game.
pub struct Participant {
    pub name: String,
    pub autopilot: Autopilot,
    pub is_spectator: bool,
}

/// Starts a server. The hosting player is a client of it like any other. Without a `code` there is a
/// new one.
pub fn host(
    mut options: GameOptions,
    bots: &OutsideBots,
    bind: Option<Endpoint>,
    code: Option<String>,
    Participant { name, autopilot, is_spectator }: Participant,
) -> Result<GameSource, Error> {
    let mode = options.mode.info();
    options.outside_bots = options.outside_seats().len().min(bots.count());
    let setup = match options.people {
        _ if !mode.is_multiplayer() => Err(OptionsError::NotMultiplayer(mode.title)),
        0 => Err(OptionsError::NoPeople),
        _ => build_setup(&options, Answers::default(), options.next_seed(&Desktop)),
    }?;
    setup.start().map_err(OptionsError::from)?;

    let (socket, address) = listen(bind)?;
    let code = code.unwrap_or_else(nibbler_net::new_code);
    let (key, seed_source) = (Key::derive(&code), options.clone());
    let hello = Hello { ticket: Ticket::new(&new_secret(), &key), name, is_spectator };
    let server_options = ServerOptions {
        setup,
        next_seed: Box::new(move || seed_source.next_seed(&Desktop)),
        people: options.people,
        skill: nibbler_session::opponent_skill(options.strength),
        outside: bots.seat(&options, options.outside_seats()),
        owner: hello.ticket,
        owner_plays: !is_spectator,
        countdown: NETWORK_COUNTDOWN,
        round_break: ROUND_BREAK,
    };
    let server = Server::start(socket, &key, server_options)
        .map_err(|error| Error::Listen(address.into(), error))?;
    let (client, joined) = Client::connect(&own_addresses(address), &key, &hello)
        .map_err(|error| Error::Join(address.into(), error))?;
    let (invitation, hosting) = (
        invitation(&public_address(address).into(), Some(code)),
        Some(Hosting { server, options }),
    );
    let network = NetworkGame { client, invitation, autopilot, hosting, identity: None };
    Ok(GameSource::Network(network.into(), joined.into()))
}

/// Claims an identity, and returns the rest of the work, which may wait for seconds.
pub fn prepare_to_join(
    address: Endpoint,
    code: String,
    Participant { name, autopilot, is_spectator }: Participant,
    store: &mut Store,
) -> impl FnOnce() -> Result<GameSource, Error> + Send + use<> {
    let secret = new_secret();
    let identity = (!is_spectator).then(|| identity::claim(store, secret)).flatten();
    move || {
        let addresses = address.resolve().map_err(|error| Error::Lookup(address.clone(), error))?;
        let key = Key::derive(&code);
        let ticket = Ticket::new(&identity.as_ref().map_or(secret, |it| it.secret), &key);
        let (client, joined) =
            Client::connect(&addresses, &key, &Hello { ticket, name, is_spectator })
                .map_err(|error| Error::Join(address.clone(), error))?;
        let invitation = invitation(&address, None);
        let network = NetworkGame { client, invitation, autopilot, hosting: None, identity };
        Ok(GameSource::Network(network.into(), joined.into()))
    }
}

fn invitation(address: &Endpoint, code: Option<String>) -> Invitation {
    let address = address.to_string();
    Invitation { command: format!("nibbler join {}", shell_quote(&address)), address, code }
}

/// By default it listens on IPv6 and IPv4 together, or on IPv4 where that is all there is.
fn listen(wanted: Option<Endpoint>) -> Result<(UdpSocket, SocketAddr), Error> {
    let (endpoint, socket) = match wanted {
        Some(endpoint) => {
            let addresses =
                endpoint.resolve().map_err(|error| Error::Lookup(endpoint.clone(), error))?;
            (endpoint, UdpSocket::bind(&addresses[..addresses.len().min(1)]))
        }
        None => {
            let any_ipv4 = SocketAddr::from((Ipv4Addr::UNSPECIFIED, DEFAULT_PORT));
            (any_ipv4.into(), network::bind_every_address(DEFAULT_PORT))
        }
    };
    socket
        .and_then(|socket| socket.local_addr().map(|address| (socket, address)))
        .map_err(|error| Error::Listen(endpoint, error))
}

/// Where the host's own client finds the server.
fn own_addresses(bound: SocketAddr) -> Vec<SocketAddr> {
    let loopbacks = [Ipv4Addr::LOCALHOST.into(), Ipv6Addr::LOCALHOST.into()]
        .map(|ip: IpAddr| SocketAddr::new(ip, bound.port()));
    if bound.ip().is_unspecified() { loopbacks.into() } else { vec![bound] }
}

/// Where other machines find the server.
fn public_address(mut bound: SocketAddr) -> SocketAddr {
    if bound.ip().is_unspecified() {
        bound.set_ip(network::local_address().unwrap_or(Ipv4Addr::LOCALHOST.into()));
    }
    bound
}
