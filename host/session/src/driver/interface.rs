//! The trait that every driver implements.

use crate::command::Command;
use crate::records::Records;
use crate::state::SessionState;
use nibbler_bots::OutsideSeats;
use nibbler_engine::{AnyGame, Entry, Tick};
use nibbler_net::{ClientError, Endpoint, Roster};
use nibbler_storage::Store;
use nibbler_storage::replay::Replay;
use nibbler_storage::scores::RankedScore;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use std::ops::Range;
use std::time::Duration;

pub trait Driver {
    /// Called before [`Driver::start`], if a new game has outside bots.
    fn seat(&mut self, _: OutsideSeats) {}

    /// Called once, before anything else.
    fn start(&mut self, _: &mut SessionState, _: &mut Store) {}

    /// The seats of the people at this keyboard.
    fn local_seats(&self, state: &SessionState) -> Range<usize>;

    /// When [`Driver::update`] should next have something to do. `None` means not before a command.
    fn next_update(&self, state: &SessionState) -> Option<Duration>;

    /// Moves the game on by one tick, or by one message from a server, and says whether it did.
    fn update(&mut self, state: &mut SessionState, store: &mut Store) -> Result<bool, ClientError>;

    /// Takes an entry that a person has made.
    fn submit(&mut self, entry: Entry, state: &mut SessionState, store: &mut Store);

    /// Takes a command that only this kind of driver can carry out.
    fn command(&mut self, command: Command, state: &mut SessionState);

    fn autosave(&mut self, _: &SessionState, _: &mut Store) {}

    /// Reads the best score and the streak again, after the store has recovered some.
    fn load_records(&mut self, _: &SessionState, _: &mut Store) {}

    /// Stores what is to be kept of the game. Nothing is recorded after this.
    fn finish(&mut self, _: &SessionState, _: &mut Store) {}

    /// Whether the ticks are timed here, so that the game can be paused and sped up.
    fn owns_clock(&self) -> bool {
        true
    }

    fn has_autopilot(&self, seat: usize, state: &SessionState) -> bool {
        state.playthrough.is_bot_controlled(seat)
    }

    fn countdown(&self, state: &SessionState) -> Option<u32> {
        state.clock.countdown()
    }

    /// The game to show, if that runs ahead of the confirmed one.
    fn predicted_game(&self) -> Option<&AnyGame> {
        None
    }

    /// The high scores that the finished game has been ranked among.
    fn score_table(&self) -> &[RankedScore] {
        &[]
    }

    fn records(&self) -> Option<&Records> {
        None
    }

    fn is_demo(&self) -> bool {
        false
    }

    fn playback(&self) -> Option<Playback<'_>> {
        None
    }

    fn network(&self) -> Option<NetworkStatus<'_>> {
        None
    }
}

/// A replay that is being watched.
#[derive(Clone, Copy)]
pub struct Playback<'a> {
    /// The ticks of all rounds together.
    pub length: Tick,
    /// Whether every entry has been played.
    pub has_ended: bool,
    /// Its names come from a file, and may be of any length.
    pub replay: &'a Replay,
}

/// What a friend needs to join.
pub struct Invitation {
    pub address: Endpoint,
    /// Only the host has it. A guest has typed it already, and has no need to show it.
    pub code: Option<String>,
    /// Whether the host also serves the browser's game.
    pub has_page: bool,
}

impl Invitation {
    /// The link that joins. The code is in the fragment, which a browser sends to no server.
    pub fn link(&self) -> Option<String> {
        const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-');
        let code = utf8_percent_encode(self.code.as_ref().filter(|_| self.has_page)?, ESCAPED);
        Some(format!("http://{}/#join={code}", self.address))
    }

    /// The command that joins. It asks for the code, which other users could see on a command line.
    pub fn command(&self) -> String {
        // Every shell takes double quotes round the brackets of an IPv6 address.
        let quote = if self.address.host.contains(':') { "\"" } else { "" };
        format!("nibbler join {quote}{}{quote}", self.address)
    }

    /// The link, or else the command with its code, to be pasted into a chat and from there on the Join page. A code
    /// that not every shell takes in quotes is left out, and the command then asks for it.
    pub fn to_share(&self) -> String {
        let is_bare = |code: &str| code.chars().all(|it| it.is_ascii_alphanumeric() || it == '-');
        let is_plain =
            |code: &str| code.chars().all(|it| it.is_alphanumeric() || " -_.".contains(it));
        match &self.code {
            _ if let Some(link) = self.link() => link,
            Some(code) if is_bare(code) => format!("{} --code={code}", self.command()),
            Some(code) if is_plain(code) => format!("{} --code=\"{code}\"", self.command()),
            _ => self.command(),
        }
    }
}

#[derive(Clone, Copy)]
pub struct NetworkStatus<'a> {
    pub roster: &'a Roster,
    /// A spectator has no seat.
    pub seat: Option<usize>,
    pub invitation: &'a Invitation,
    pub is_hosting: bool,
    /// Whether nothing has come from the server for so long that the player should be told.
    pub is_server_silent: bool,
    /// Whether the game differs from the server's, and waits for a snapshot.
    pub is_desynced: bool,
}
