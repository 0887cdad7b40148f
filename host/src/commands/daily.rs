//! `nibbler daily`.

use super::launch;
use crate::app::Game;
use crate::cli::DailyArguments;
use crate::error::Error;
use nibbler_content::daily;
use nibbler_content::options::GameOptions;
use nibbler_session::GameSource;

pub fn run(DailyArguments { date, rest }: DailyArguments) -> Result<(), Error> {
    let (autopilot, environment) = (rest.autopilot.name, launch::environment(&rest.front_end)?);
    let options = daily::options(date.unwrap_or_else(|| environment.store.system.today()));
    let options = GameOptions { autopilot: autopilot.unwrap_or_default(), ..options };
    let game = Game::new(GameSource::New(options.into(), None), environment, autopilot.is_some())?;
    launch::play(game, &rest.front_end).map(drop)
}
