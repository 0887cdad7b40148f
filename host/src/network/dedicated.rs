//! A server with no front end. It watches its own game, for the trace and the log.

use crate::cli::FrontArguments;
use crate::error::Error;
use crate::play;
use crate::process::{signals, streams};
use crate::session::{Session, comings_and_goings};
use crate::view;
use nibbler_net::Roster;
use std::time::{Duration, Instant};

const BETWEEN_LOOKS: Duration = Duration::from_millis(20);

pub fn serve(mut session: Session, front: &FrontArguments) -> Result<(), Error> {
    let (mut trace, _) = play::divert_output(front)?;
    signals::install();
    let (began, mut told, mut was_finished) = (Instant::now(), (Roster::default(), 0), false);
    let mut watch = || {
        while !signals::quit_requested() {
            session.set_time(began.elapsed());
            trace.write(&session, "none").map_err(Error::Output)?;
            let roster =
                session.remote().map(|remote| remote.client.roster().clone()).unwrap_or_default();
            comings_and_goings(&told.0, &roster).iter().for_each(|news| streams::tell(news));
            session.complaints()[told.1..]
                .iter()
                .for_each(|complaint| streams::complain(complaint));
            told = (roster, session.complaints().len());
            if !std::mem::replace(&mut was_finished, session.game().is_finished()) && was_finished {
                streams::tell(&view::final_score(&session));
            }
            if !session.update() {
                session.take_failure().map_or(Ok(()), Err)?;
                std::thread::sleep(BETWEEN_LOOKS);
            }
        }
        Ok(())
    };
    let outcome = watch();
    session.put_away();
    session.complaints()[told.1..].iter().for_each(|complaint| streams::complain(complaint));
    outcome
}
