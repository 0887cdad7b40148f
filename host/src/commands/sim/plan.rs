//! What `nibbler sim` is to play, and who plays.

use super::recording;
use crate::cli::{GameArguments, OutsideBotArguments};
use crate::disk;
use crate::error::Error;
use nibbler_content::Choice;
use nibbler_content::options::{Answers, GameOptions, OptionsError, PartialOptions, build_setup};
use std::path::PathBuf;

pub struct Plan {
    /// Their seed is that of the first game.
    pub options: GameOptions,
    pub outside: OutsideBotArguments,
    /// The players, in their order in the first game.
    pub names: Vec<String>,
    pub record: Option<PathBuf>,
}

impl Plan {
    pub fn new(game: GameArguments, record: Option<PathBuf>) -> Result<Self, Error> {
        let outside = game.outside.clone();
        let mut options = seat_players(game.into())?;
        let seed = *options.seed.insert(options.fixed_seed().unwrap_or(0));
        build_setup(&options, Answers::default(), seed)?.start().map_err(OptionsError::from)?;
        record.as_deref().map(recording::prepare).transpose()?;
        Ok(Self { names: names(&options, &outside), options, outside, record })
    }

    /// A replay is passed on, so it never holds a bot's command or host.
    pub fn name_in_replay(&self, player: usize) -> String {
        match self.outside.addresses.get(player) {
            Some(address) if address.name.is_none() => format!("Bot {}", player + 1),
            _ => self.names[player].clone(),
        }
    }
}

/// The first seat has the first outside bot or else the autopilot, and the others have opponents, as in a
/// game that is watched.
fn seat_players(given: PartialOptions) -> Result<GameOptions, OptionsError> {
    let is_for_several = given.mode().info().is_multiplayer();
    let players = given.players.or((given.outside_bots > 0 && is_for_several).then_some(0));
    let asked = GameOptions::new(PartialOptions { players, ..given }, &disk::user_files())?;
    Ok(GameOptions { people: 1, bots: asked.seats().saturating_sub(1), ..asked })
}

fn names(options: &GameOptions, outside: &OutsideBotArguments) -> Vec<String> {
    let given: Vec<_> = outside.addresses.iter().map(ToString::to_string).collect();
    let name = |player: usize| match given.get(player) {
        // Bots on one server differ only in what is secret.
        Some(name) if given.iter().filter(|it| *it == name).count() > 1 => {
            format!("{name} #{}", player + 1)
        }
        Some(name) => name.clone(),
        None if player == 0 => options.autopilot.name().into(),
        None => options.strength.name().into(),
    };
    (0..options.seats()).map(name).collect()
}
