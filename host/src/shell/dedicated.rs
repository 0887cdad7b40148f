//! The loop of a server with no front end. It watches its own game, for the trace and the log.

use super::trace::Trace;
use crate::error::Error;
use crate::output;
use nibbler_app::App;
use nibbler_content::language::Language;
use nibbler_net::Roster;
use nibbler_platform::{signals, streams};
use nibbler_ui::text;
use std::time::{Duration, Instant};

const POLL_INTERVAL: Duration = Duration::from_millis(20);

pub fn run_dedicated(mut app: App, mut trace: Trace) -> Result<(), Error> {
    let began = Instant::now();
    let mut log = Log::default();
    super::open_bot_log();
    let mut watch = || {
        while !signals::quit_requested() && (!app.is_strict() || app.warnings().is_empty()) {
            app.set_time(began.elapsed());
            trace.write(&mut app, "none").map_err(Error::Output)?;
            log.print_changes(&app);
            if !app.update()? {
                std::thread::sleep(POLL_INTERVAL);
            }
        }
        Ok(())
    };
    let result = watch();
    app.finish();
    log.print_changes(&app);
    result.and(Error::after_run(&app))
}

/// What has been printed so far.
#[derive(Default)]
struct Log {
    roster: Roster,
    warnings: usize,
    was_finished: bool,
}

impl Log {
    fn print_changes(&mut self, app: &App) {
        let session = &app.state().session;
        let roster = session.network().map(|network| network.roster.clone()).unwrap_or_default();
        for change in text::roster_changes(&self.roster, &roster, &Language::default()) {
            streams::print_to_stderr(&change);
        }
        for warning in &app.warnings()[self.warnings..] {
            output::print_error(warning);
        }
        let is_finished = session.game().is_finished();
        if is_finished && !self.was_finished {
            streams::print_to_stderr(&text::final_score(session.game()));
        }
        *self = Self { roster, warnings: app.warnings().len(), was_finished: is_finished };
    }
}
