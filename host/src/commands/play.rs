//! `nibbler WIDTH HEIGHT`.

use super::launch;
use crate::cli::PlayArguments;
use crate::error::Error;
use crate::shell::OutsideBots;
use nibbler_app::App;
use nibbler_content::options::GameOptions;
use nibbler_session::GameSource;

pub fn run(PlayArguments { game, front_end }: PlayArguments) -> Result<(), Error> {
    let autopilot = game.autopilot.name.is_some();
    let mut environment = launch::environment(&front_end)?;
    let outside = game.outside.clone();
    let options = GameOptions::new(game.into(), &environment.backends.files)?;
    let bots = OutsideBots::start(&outside, &options, !front_end.is_lockstep())?;
    environment.backends.outside_bots = Some(Box::new(bots));
    launch::play(
        App::new(GameSource::New(options.into(), None), environment, autopilot)?,
        &front_end,
    )
    .map(drop)
}
