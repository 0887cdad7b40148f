//! The loop of a server with no front end. It watches its own game, for the trace and the log.

use super::game::Game;
use super::trace::Trace;
use crate::error::Error;
use crate::output;
use nibbler_platform::{signals, streams};
use nibbler_session::Roster;
use nibbler_ui::text;
use std::time::{Duration, Instant};

const POLL_INTERVAL: Duration = Duration::from_millis(20);

pub fn run_dedicated(mut game: Game, mut trace: Trace) -> Result<(), Error> {
    let (began, mut log) = (Instant::now(), Log::default());
    super::open_bot_log();
    let mut watch = || {
        while !signals::quit_requested() && (!game.is_strict() || game.warnings().is_empty()) {
            game.set_time(began.elapsed());
            trace.write(&game, "none").map_err(Error::Output)?;
            log.print_changes(&game);
            if !game.update()? {
                std::thread::sleep(POLL_INTERVAL);
            }
        }
        Ok(())
    };
    let result = watch();
    game.finish();
    log.print_changes(&game);
    result.and(game.check_recording()).and(Error::if_strict(game.is_strict(), game.warnings()))
}

/// What has been printed so far.
#[derive(Default)]
struct Log {
    roster: Roster,
    warnings: usize,
    was_finished: bool,
}

impl Log {
    fn print_changes(&mut self, game: &Game) {
        let session = &game.state().session;
        let roster = session.network().map(|network| network.roster.clone()).unwrap_or_default();
        text::roster_changes(&self.roster, &roster)
            .iter()
            .for_each(|it| streams::print_to_stderr(it));
        game.warnings()[self.warnings..].iter().for_each(|warning| output::print_error(warning));
        let is_finished = session.game().is_finished();
        if is_finished && !self.was_finished {
            streams::print_to_stderr(&text::final_score(session.game()));
        }
        *self = Self { roster, warnings: game.warnings().len(), was_finished: is_finished };
    }
}
