//! `nibbler daily`.

use super::launch;
use crate::cli::DailyArguments;
use crate::error::Error;
use nibbler_app::App;
use nibbler_content::daily;
use nibbler_content::options::GameOptions;
use nibbler_session::GameSource;

pub fn run(DailyArguments { date, rest }: DailyArguments) -> Result<(), Error> {
    let autopilot = rest.autopilot.name;
    let environment = launch::environment(&rest.front_end)?;
    let options = daily::options(date.unwrap_or_else(|| environment.store.system.today()));
    let options = GameOptions { autopilot: autopilot.unwrap_or_default(), ..options };
    let app = App::new(GameSource::New(options.into(), None), environment, autopilot.is_some())?;
    launch::play(app, &rest.front_end).map(drop)
}
