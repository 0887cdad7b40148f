//! `nibbler WIDTH HEIGHT`.

use super::launch;
use crate::app::{Game, OutsideBots};
use crate::cli::PlayArguments;
use crate::error::Error;
use nibbler_content::options::GameOptions;
use nibbler_session::GameSource;

pub fn run(PlayArguments { game, front_end }: PlayArguments) -> Result<(), Error> {
    let (autopilot, mut environment) =
        (game.autopilot.name.is_some(), launch::environment(&front_end)?);
    let outside = game.outside.clone();
    let options = GameOptions::new(game.into(), &environment.files)?;
    environment.outside_bots = OutsideBots::start(&outside, &options, !environment.lockstep)?;
    launch::play(
        Game::new(GameSource::New(options.into(), None), environment, autopilot)?,
        &front_end,
    )
    .map(drop)
}
