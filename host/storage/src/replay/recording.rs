//! A replay in memory, and playing it through.

use super::error::ReplayError;
use nibbler_content::mode::GameKind;
use nibbler_content::options::{Answers, GameOptions};
use nibbler_content::system::System;
use nibbler_engine::{AnyGame, MAX_SEATS, Outcome, Playthrough, Setup, Tape};
use serde::{Deserialize, Serialize};

const MAX_CAMPAIGN_INDEX: usize = 1000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Header {
    /// The local time, as RFC 3339.
    pub started: String,
    /// The people's names, by seat.
    pub names: Vec<String>,
    /// What the player chose, for starting again. The game itself comes from `setup` alone.
    #[serde(rename = "settings")]
    pub options: GameOptions,
    pub setup: Setup,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub header: Header,
    pub tape: Tape,
    pub outcome: Outcome,
}

impl Header {
    pub fn new(
        options: &GameOptions,
        setup: Setup,
        names: Vec<String>,
        system: &dyn System,
    ) -> Self {
        Self { started: system.timestamp(), names, options: options.clone(), setup }
    }

    pub fn start(&self) -> Result<Playthrough, ReplayError> {
        let game = self.setup.start()?;
        let options = &self.options;
        let mode = self.options.mode.info();
        let is_same_kind = match mode.kind {
            GameKind::Snake(_) => matches!(game, AnyGame::Snake(_)),
            GameKind::Zombies => matches!(game, AnyGame::Zombies(_)),
        };
        let is_consistent = is_same_kind
            && options.people.max(options.bots) <= MAX_SEATS
            && options.seats() == game.seats()
            && mode.seats.contains(&game.seats())
            && options.level.as_ref().and_then(|it| it.campaign_index) < Some(MAX_CAMPAIGN_INDEX);
        if is_consistent { Ok(Playthrough::new(game)) } else { Err(ReplayError::Inconsistent) }
    }

    /// The game as it stands at the end of `tape`.
    pub fn play(&self, tape: &Tape) -> Result<Playthrough, ReplayError> {
        let mut playthrough = self.start()?;
        for entry in tape.entries() {
            playthrough.apply(entry);
        }
        Ok(playthrough)
    }
}

impl Replay {
    /// The game in which this replay can be raced: the same one, for a lone snake.
    pub fn race(&self) -> Option<(GameOptions, Answers)> {
        let Header { options, setup, .. } = &self.header;
        let mut options = GameOptions { outside_bots: 0, ..options.clone() };
        if options.fixed_seed() != Some(setup.seed) {
            options.seed = Some(setup.seed);
        }
        let answers = Answers::behind(&options, setup).filter(|_| options.is_lone_snake())?;
        Some((options, answers))
    }

    /// Plays the replay through, and compares the outcome with the recorded one.
    pub fn verify(&self) -> Result<(), ReplayError> {
        let played = self.header.play(&self.tape)?.outcome();
        let text = |outcome| serde_json::to_string(outcome).unwrap_or_default();
        match played == self.outcome {
            true => Ok(()),
            false => {
                Err(ReplayError::Differs { recorded: text(&self.outcome), played: text(&played) })
            }
        }
    }
}
