//! From the command line to the loop, and what is said once that has ended.

use super::{Play, Stopwatch};
use crate::cli::{FrontArguments, PlayArguments, StoredGameArguments};
use crate::error::Error;
use crate::files::{Folders, disk};
use crate::plugin::{Catalogue, Greeting, Slots};
use crate::preferences::Preferences;
use crate::process::{rescue, signals, streams};
use crate::replay::Replay;
use crate::session::{Opening, Session, Surroundings};
use crate::settings::Settings;
use crate::sound::Jukebox;
use crate::store::Store;
use crate::trace::Trace;
use crate::view::{self, View};
use nibbler_plugin_api::Capacity;
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

pub fn new_game(PlayArguments { game, front }: PlayArguments) -> Result<(), Error> {
    let (autopilot, surroundings) = (game.pilot.autopilot.is_some(), surroundings(&front)?);
    let opening = Opening::New(Settings::new(game, &surroundings.store.folders)?.into(), None);
    run(Session::new(opening, surroundings, autopilot)?, &front)
}

pub fn resume(StoredGameArguments { pilot, front }: StoredGameArguments) -> Result<(), Error> {
    let mut surroundings = surroundings(&front)?;
    let Some(mut saved) = surroundings.store.saved_games().next() else {
        surroundings.store.take_warnings().iter().for_each(|warning| streams::complain(warning));
        return Err(Error::NothingToResume);
    };
    let autopilot = &mut saved.header.settings.autopilot;
    *autopilot = pilot.autopilot.unwrap_or(*autopilot);
    run(
        Session::new(Opening::Saved(saved.into()), surroundings, pilot.autopilot.is_some())?,
        &front,
    )
}

pub fn replay(
    path: &Path,
    StoredGameArguments { front, .. }: StoredGameArguments,
) -> Result<(), Error> {
    let opening = Opening::Replay(Replay::open(path)?.into());
    run(Session::new(opening, surroundings(&front)?, false)?, &front)
}

pub fn surroundings(front: &FrontArguments) -> Result<Surroundings, Error> {
    signals::survive_file_limits();
    if let Some(path) = &front.record {
        disk::try_writing(path).map_err(unwritable("--record", path))?;
    }
    let mut store = Store::new(Folders::new(front.lockstep), front.record.clone());
    let (mut preferences, trouble) = Preferences::load(&store.folders)?;
    trouble.into_iter().for_each(|trouble| store.warn(trouble));
    preferences.audio.take_if(|_| front.lockstep);
    Ok(Surroundings {
        preferences: preferences.overridden_by(&front.preferences),
        store,
        lockstep: front.lockstep,
    })
}

/// The trace, and standard output unless the trace has that. From here on plugins have neither.
pub fn divert_output(front: &FrontArguments) -> Result<(Trace, Option<File>), Error> {
    let traces_to_output = front.trace.as_deref() == Some(Path::new("-"));
    let trace_file = create("--trace", front.trace.as_deref().filter(|_| !traces_to_output))?;
    let output = streams::divert(create("--log", front.log.as_deref())?).map_err(Error::Output)?;
    Ok(if traces_to_output {
        (Trace::new(Some(output)), None)
    } else {
        (Trace::new(trace_file), Some(output))
    })
}

pub fn run(session: Session, front: &FrontArguments) -> Result<(), Error> {
    let (trace, output) = divert_output(front)?;
    rescue::install();
    signals::install();
    let (catalogue, preferences) =
        (Catalogue::scan(&Folders::new(front.lockstep)), session.preferences());
    let greeting =
        Greeting { stage: view::stage_bounds(&session).size, options: front.options.clone() };
    let jukebox = Jukebox::open(front, preferences.audio.clone(), &catalogue, greeting.clone())?;
    let slots = Slots::open(front, &preferences.slots, &catalogue, greeting)?;
    let mut play = Play {
        session,
        slots,
        jukebox,
        catalogue,
        next_look: Duration::ZERO,
        view: View::default(),
        trace,
        lockstep: front.lockstep,
        stopwatch: Stopwatch::start(),
        capacity: Capacity::default(),
        shown: None,
        last_frame: Duration::ZERO,
        frames: 0,
    };
    let outcome = play.until_the_end();
    // First, as closing a plugin is what may go wrong.
    play.session.put_away();
    play.slots.close();
    let mishaps = play.slots.mishaps.iter().map(ToString::to_string);
    let complaints =
        mishaps.chain(play.session.complaints().to_vec()).chain(play.jukebox.close(&play.session));
    complaints.for_each(|complaint| streams::complain(&complaint));
    let score = view::final_score(&play.session);
    match output {
        // A terminal that has closed takes no score, and that is no failure.
        Some(mut output) => _ = writeln!(output, "{score}"),
        None => streams::tell(&score),
    }
    outcome
}

fn create(option: &'static str, path: Option<&Path>) -> Result<Option<File>, Error> {
    path.map(|path| File::create(path).map_err(unwritable(option, path))).transpose()
}

fn unwritable(option: &'static str, path: &Path) -> impl Fn(io::Error) -> Error {
    move |source| Error::Write { option, path: path.into(), source }
}
