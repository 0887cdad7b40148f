//! The ways into a game: a new one, a saved one, a replay, one on the network, and a demo.

use crate::driver::{DemoDriver, Driver, LocalDriver, NetworkGame, RemoteDriver, ReplayDriver};
use crate::state::SessionState;
use nibbler_backend::Background;
use nibbler_content::keys::MAX_LOCAL_PLAYERS;
use nibbler_content::options::{Answers, GameOptions, OptionsError, build_setup};
use nibbler_engine::Playthrough;
use nibbler_net::JoinedGame;
use nibbler_storage::replay::{Header, Replay, ReplayError};
use nibbler_storage::{SavedGame, Store};
use std::sync::Arc;

pub enum GameSource {
    /// Without answers, a mode that asks questions gets the default ones.
    New(Box<GameOptions>, Option<Answers>),
    Saved(Box<SavedGame>),
    Replay(Box<Replay>),
    Network(Box<NetworkGame>, Box<JoinedGame>),
    /// The autopilot plays, again and again, behind the title screen.
    Demo(Box<GameOptions>),
}

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error(transparent)]
    Options(#[from] OptionsError),
    #[error(transparent)]
    Replay(#[from] ReplayError),
}

impl GameSource {
    pub(crate) fn open(
        self,
        player_name: &str,
        store: &Store,
        background: Arc<dyn Background>,
    ) -> Result<(SessionState, Box<dyn Driver>), OpenError> {
        Ok(match self {
            Self::New(options, answers) => {
                let (playthrough, header) = new_game(&options, answers, player_name, store)?;
                (
                    SessionState::new(*options, playthrough),
                    Box::new(LocalDriver::new(header, store, background)),
                )
            }
            Self::Saved(saved) => {
                let mut state =
                    SessionState::new(saved.header.options.clone(), saved.playthrough.clone());
                let driver = LocalDriver::resume(*saved, &mut state, background);
                (state, Box::new(driver))
            }
            Self::Replay(replay) => {
                let mut state =
                    SessionState::new(replay.header.options.clone(), replay.header.start()?);
                let driver = ReplayDriver::new(*replay, &mut state.playthrough);
                (state, Box::new(driver))
            }
            Self::Demo(options) => {
                let (mut playthrough, _) = new_game(&options, None, player_name, store)?;
                let driver = DemoDriver::new(&mut playthrough);
                (SessionState::new(*options, playthrough), Box::new(driver))
            }
            Self::Network(network, joined) => {
                let options =
                    GameOptions::from_remote_game(joined.playthrough.game(), joined.people);
                (
                    SessionState::new(options, joined.playthrough),
                    Box::new(RemoteDriver::new(*network)),
                )
            }
        })
    }
}

fn new_game(
    options: &GameOptions,
    answers: Option<Answers>,
    player_name: &str,
    store: &Store,
) -> Result<(Playthrough, Header), OptionsError> {
    if options.people > MAX_LOCAL_PLAYERS {
        return Err(OptionsError::TooManyLocalPlayers(options.people));
    }
    let setup =
        build_setup(options, answers.unwrap_or_default(), options.next_seed(&*store.system))?;
    let name = |seat| if seat == 0 { player_name.into() } else { format!("Player {}", seat + 1) };
    let names = (0..options.people).map(name).collect();
    Ok((
        Playthrough::new(options.start(&setup)?),
        Header::new(options, setup, names, &*store.system),
    ))
}
