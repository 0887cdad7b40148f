//! `nibbler resume`.

use super::launch;
use crate::cli::StoredGameArguments;
use crate::error::Error;
use crate::output;
use nibbler_app::App;
use nibbler_session::GameSource;

pub fn run(StoredGameArguments { autopilot, front_end }: StoredGameArguments) -> Result<(), Error> {
    let mut environment = launch::environment(&front_end)?;
    let store = &mut environment.store;
    let games = store.saved_games();
    let Some(mut saved) = games.iter().find_map(|game| store.claim_saved_game(&game.id)) else {
        // This says why a file that is there cannot be resumed.
        store.recover();
        output::print_warnings(store);
        return Err(Error::NothingToResume);
    };
    let options = &mut saved.header.options;
    options.autopilot = autopilot.name.unwrap_or(options.autopilot);
    let app = App::new(GameSource::Saved(saved.into()), environment, autopilot.name.is_some())?;
    launch::play(app, &front_end).map(drop)
}
