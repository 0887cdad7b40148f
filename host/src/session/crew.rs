//! The bots in a game: the opponents, and the first player's autopilot while it is on.

use crate::settings::Settings;
use nibbler_bots::Bot;
use nibbler_engine::{AnyGame, Command};

#[derive(Default)]
pub struct Crew {
    autopilot: Option<Bot>,
    opponents: Vec<Bot>,
}

impl Crew {
    /// New bots for a new game, so that a seed's game does not depend on those before it.
    pub fn new(settings: &Settings, has_autopilot: bool) -> Self {
        let opponent = |seat| Bot::new(seat, settings.strength.skill());
        let mut crew = Self {
            autopilot: None,
            opponents: (settings.people..settings.seats()).map(opponent).collect(),
        };
        crew.set_autopilot(settings, has_autopilot);
        crew
    }

    pub fn has_autopilot(&self) -> bool {
        self.autopilot.is_some()
    }

    pub fn set_autopilot(&mut self, settings: &Settings, is_on: bool) {
        self.autopilot =
            (is_on && settings.people > 0).then(|| Bot::new(0, settings.autopilot.skill()));
    }

    pub fn commands(&mut self, game: &AnyGame) -> Vec<Command> {
        self.autopilot
            .iter_mut()
            .chain(&mut self.opponents)
            .flat_map(|bot| bot.commands(game))
            .collect()
    }
}
