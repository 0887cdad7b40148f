//! `nibbler replay`.

use super::launch::{self, Streams};
use crate::cli::ReplayArguments;
use crate::error::Error;
use crate::shell::Trace;
use crate::{disk, output};
use nibbler_app::{App, Environment};
use nibbler_content::file::ParseError;
use nibbler_platform::signals;
use nibbler_session::{GameSource, Pace};
use nibbler_storage::replay::{self, Replay};

pub fn run(ReplayArguments { file, verify, once, rest }: ReplayArguments) -> Result<(), Error> {
    let replay = replay::open(&file, &disk::user_files())?;
    if !verify {
        let environment = launch::environment(&rest.front_end)?;
        let mut app = App::new(GameSource::Replay(replay.into()), environment, false)?;
        app.quit_after_replay(once);
        return launch::play(app, &rest.front_end).map(drop);
    }
    let verified = replay.verify().map_err(|error| ParseError::new(error).in_file(&file));
    let scores: Vec<_> = replay.outcome.scores.iter().map(u64::to_string).collect();
    let mode = replay.header.options.mode.info().title;
    let ticks = replay.outcome.ticks;
    let summary = format!("Reproduced: {mode}, {ticks} ticks, score {}", scores.join(", "));
    if rest.front_end.trace.is_none() {
        verified?;
        return output::print(&summary);
    }
    // The trace of a replay that fails shows where it goes wrong, so it is written all the same.
    let outputs = launch::open_outputs(&rest.front_end, Vec::new(), &Default::default())?;
    let mut streams = Streams::take_over(outputs, &rest.front_end)?;
    let traced = write_trace(replay, streams.begin()?);
    verified?;
    traced.map(|()| streams.print_result(&summary))
}

/// The lines are those of the same replay under `--lockstep`.
fn write_trace(replay: Replay, mut trace: Trace) -> Result<(), Error> {
    let environment = Environment { pace: Pace::LOCKSTEP, ..Environment::default() };
    let mut app = App::new(GameSource::Replay(replay.into()), environment, false)?;
    loop {
        trace.force_next_line();
        trace.write(&mut app, "none").map_err(Error::Output)?;
        let has_ended = app.state().session.playback().is_none_or(|it| it.has_ended);
        if has_ended || trace.has_no_reader || signals::quit_requested() {
            return Ok(());
        }
        app.step()?;
    }
}
