//! The commands that play at this keyboard: `nibbler WIDTH HEIGHT`, `menu`, `edit`, `daily` and `resume`.

use super::launch;
use crate::cli::{
    DailyArguments, EditArguments, MenuArguments, PlayArguments, StoredGameArguments,
};
use crate::error::Error;
use crate::output;
use crate::shell::OutsideBots;
use nibbler_app::{App, title_screen, trace};
use nibbler_content::options::GameOptions;
use nibbler_content::{daily, file};
use nibbler_session::GameSource;
use nibbler_ui::EditSource;

/// A line with every square of the largest board is a sixth of this.
const MAX_POSITION_SIZE: u64 = 16 << 20;

pub fn new_game(PlayArguments { game, front_end }: PlayArguments) -> Result<(), Error> {
    let autopilot = game.autopilot.name.is_some();
    let mut environment = launch::environment(&front_end)?;
    let outside = game.outside.clone();
    let files = &environment.backends.files;
    let (options, answers) = match game.from.clone() {
        Some(path) => {
            let text = files.read(&path, MAX_POSITION_SIZE).and_then(|bytes| file::decode(&bytes));
            let (options, answers) = text
                .and_then(|text| trace::game_at(&text, game.into()))
                .map_err(|it| it.in_file(&path))?;
            (options, Some(answers))
        }
        None => (GameOptions::new(game.into(), files)?, None),
    };
    let bots = OutsideBots::start(&outside, &options, !front_end.is_lockstep())?;
    environment.backends.outside_bots = Some(Box::new(bots));
    let app = App::new(GameSource::New(options.into(), answers), environment, autopilot)?;
    launch::play(app, &front_end).map(drop)
}

pub fn menu(MenuArguments { seed, front_end }: &MenuArguments) -> Result<(), Error> {
    let mut app = App::new(title_screen(), launch::environment(front_end)?, false)?;
    app.fix_seed(*seed);
    launch::play(app, front_end).map(drop)
}

pub fn edit(EditArguments { level, rest }: EditArguments) -> Result<(), Error> {
    let mut app = App::new(title_screen(), launch::environment(&rest.front_end)?, false)?;
    app.fix_seed(rest.seed);
    app.edit(level.map_or(EditSource::Latest, EditSource::Named))?;
    launch::play(app, &rest.front_end).map(drop)
}

pub fn daily(DailyArguments { date, rest }: DailyArguments) -> Result<(), Error> {
    let autopilot = rest.autopilot.name;
    let environment = launch::environment(&rest.front_end)?;
    let options = daily::options(date.unwrap_or_else(|| environment.store.system.today()));
    let options = GameOptions { autopilot: autopilot.unwrap_or_default(), ..options };
    let app = App::new(GameSource::New(options.into(), None), environment, autopilot.is_some())?;
    launch::play(app, &rest.front_end).map(drop)
}

pub fn resume(
    StoredGameArguments { autopilot, front_end }: StoredGameArguments,
) -> Result<(), Error> {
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
