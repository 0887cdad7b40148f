//! Hosts a network game or joins one, for a shell's commands and for the menu alike.

use crate::environment::Backends;
use crate::error::Error;
use nibbler_backend::{Network, Task};
use nibbler_content::file::{compose, printable};
use nibbler_content::options::{Answers, Autopilot, GameOptions, OptionsError, build_setup};
use nibbler_net::{
    Client, DEFAULT_PORT, Endpoint, Handshake, Hello, Key, Server, ServerOptions, Ticket,
    new_secret,
};
use nibbler_session::{
    GameSource, Hosting, Invitation, NETWORK_COUNTDOWN, NetworkGame, ROUND_BREAK,
};
use nibbler_storage::Store;
use nibbler_storage::identity::{self, Identity};
use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

/// How often [`Connecting::poll`] is to be called.
pub const POLL_INTERVAL: Duration = Duration::from_millis(2);

/// Who comes to a network game.
pub struct Participant {
    pub name: String,
    pub autopilot: Autopilot,
    pub is_spectator: bool,
}

/// A network game that is being opened. The hosting player is a client of the server like any other.
pub struct Connecting {
    network: Arc<dyn Network>,
    participant: Participant,
    /// The server's address. A host that names none listens on every address.
    address: Option<Endpoint>,
    identity: Option<Identity>,
    /// The addresses that `address` stands for, and the code's key. Both are slow to get.
    lookup: Task<(io::Result<Vec<SocketAddr>>, Key)>,
    /// Only a host has these: the code, the game until its server has started, and then the server.
    code: Option<String>,
    game_to_host: Option<(GameOptions, ServerOptions)>,
    serves_page: bool,
    hosting: Option<Hosting>,
    handshake: Option<Handshake>,
}

pub fn parse_code(text: &str) -> Result<String, &'static str> {
    let code = compose(text);
    let is_valid = (1..=200).contains(&code.len()) && printable(&code) == code;
    is_valid.then_some(code).ok_or("a code has 1 to 200 printable characters")
}

impl Connecting {
    /// Without a `code`, the game gets a new one.
    pub fn host(
        mut options: GameOptions,
        address: Option<Endpoint>,
        code: Option<String>,
        owner: Participant,
        backends: &Backends,
        store: &Store,
    ) -> Result<Self, Error> {
        let mode = options.mode.info();
        backends.limit_outside_seats(&mut options);
        let setup = match options.people {
            _ if !mode.is_multiplayer() => Err(OptionsError::NotMultiplayer(mode.title)),
            0 => Err(OptionsError::NoPeople),
            _ => build_setup(&options, Answers::default(), options.next_seed(&*store.system)),
        }?;
        setup.start().map_err(OptionsError::from)?;

        let (seed_source, system) = (options.clone(), store.system.clone());
        let server_options = ServerOptions {
            setup,
            next_seed: Box::new(move || seed_source.next_seed(&*system)),
            people: options.people,
            skill: nibbler_session::opponent_skill(options.strength),
            outside: backends.seat_outside_bots(&options),
            background: backends.background.clone(),
            owner: Ticket::random(),
            owner_plays: !owner.is_spectator,
            awaits_ready: false,
            countdown: NETWORK_COUNTDOWN,
            round_break: ROUND_BREAK,
        };
        let code = code.unwrap_or_else(nibbler_net::new_code);
        Ok(Self {
            code: Some(code.clone()),
            game_to_host: Some((options, server_options)),
            ..Self::start(address, code, owner, backends)?
        })
    }

    /// Makes a hosted game wait until everybody is ready.
    pub(crate) fn awaiting_ready(mut self) -> Self {
        if let Some((_, server_options)) = &mut self.game_to_host {
            server_options.awaits_ready = true;
        }
        self
    }

    /// Makes a hosted game also serve the browser's game.
    pub fn serving_page(self, serves_page: bool) -> Self {
        Self { serves_page, ..self }
    }

    pub fn join(
        address: Endpoint,
        code: String,
        guest: Participant,
        backends: &Backends,
        store: &mut Store,
    ) -> Result<Self, Error> {
        let mut connecting = Self::start(Some(address), code, guest, backends)?;
        if !connecting.participant.is_spectator {
            connecting.identity = identity::claim(store, new_secret());
        }
        Ok(connecting)
    }

    fn start(
        address: Option<Endpoint>,
        code: String,
        participant: Participant,
        backends: &Backends,
    ) -> Result<Self, Error> {
        let network = backends.network.clone().ok_or(Error::NoNetwork)?;
        let (resolver, name) = (network.clone(), address.clone());
        let look_up = move || {
            let addresses =
                name.map_or(Ok(Vec::new()), |name| resolver.resolve(&name.host, name.port));
            (addresses, Key::derive(&code))
        };
        Ok(Self {
            network,
            participant,
            address,
            identity: None,
            lookup: Task::start(&*backends.background, look_up),
            code: None,
            game_to_host: None,
            serves_page: false,
            hosting: None,
            handshake: None,
        })
    }

    /// Returns the game once the server has welcomed this player.
    pub fn poll(&mut self) -> Result<Option<GameSource>, Error> {
        if self.handshake.is_none() && self.lookup.is_finished() {
            self.handshake = Some(self.start_handshake()?);
        }
        let Some(handshake) = &mut self.handshake else { return Ok(None) };
        let polled = Client::poll_handshake(handshake);
        let Some((client, joined)) = polled.map_err(|error| Error::Join(self.endpoint(), error))?
        else {
            return Ok(None);
        };
        let network = NetworkGame {
            client,
            invitation: Invitation {
                address: self.endpoint(),
                code: self.code.take(),
                has_page: self.serves_page,
            },
            autopilot: self.participant.autopilot,
            hosting: self.hosting.take(),
            identity: self.identity.take(),
        };
        Ok(Some(GameSource::Network(network.into(), joined.into())))
    }

    fn start_handshake(&mut self) -> Result<Handshake, Error> {
        let (addresses, key) = self.lookup.join().ok_or(Error::NoNetwork)?;
        let mut addresses = addresses.map_err(|error| Error::Lookup(self.endpoint(), error))?;
        let secret = self.identity.as_ref().map_or_else(new_secret, |identity| identity.secret);
        let mut ticket = Ticket::new(&secret, &key);
        if let Some((options, server_options)) = self.game_to_host.take() {
            ticket = server_options.owner;
            let served = self.serve(addresses.first().copied(), &key, server_options);
            let (server, bound) = served.map_err(|error| Error::Listen(self.endpoint(), error))?;
            let page = self.serves_page.then(|| self.network.serve_page(bound));
            let page = page.transpose().map_err(Error::Page)?;
            self.hosting = Some(Hosting { server, options, page });
            self.address = Some(self.public_address(bound).into());
            addresses = own_addresses(bound);
        }
        let Participant { name, is_spectator, .. } = &self.participant;
        let hello = Hello { ticket, name: name.clone(), is_spectator: *is_spectator };
        Ok(Handshake::new(self.network.clone(), &addresses, key, &hello))
    }

    fn serve(
        &self,
        address: Option<SocketAddr>,
        key: &Key,
        options: ServerOptions,
    ) -> io::Result<(Server, SocketAddr)> {
        let socket = match address {
            Some(address) => self.network.listen(address)?,
            None => self.network.listen_on_every_address(DEFAULT_PORT)?,
        };
        let bound = socket.address()?;
        Ok((Server::start(self.network.clone(), socket, key, options)?, bound))
    }

    fn endpoint(&self) -> Endpoint {
        let every_address = SocketAddr::from((Ipv4Addr::UNSPECIFIED, DEFAULT_PORT));
        self.address.clone().unwrap_or(every_address.into())
    }

    /// Where other machines find the server.
    fn public_address(&self, mut bound: SocketAddr) -> SocketAddr {
        if bound.ip().is_unspecified() {
            bound.set_ip(self.network.own_ip().unwrap_or(Ipv4Addr::LOCALHOST.into()));
        }
        bound
    }
}

/// Where the host's own client finds the server.
fn own_addresses(bound: SocketAddr) -> Vec<SocketAddr> {
    let loopbacks = [Ipv4Addr::LOCALHOST.into(), Ipv6Addr::LOCALHOST.into()]
        .map(|ip: IpAddr| SocketAddr::new(ip, bound.port()));
    if bound.ip().is_unspecified() { loopbacks.into() } else { vec![bound] }
}
