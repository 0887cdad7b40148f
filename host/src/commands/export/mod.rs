//! `nibbler export`: plays a replay by a clock of its own, and has the headless plugin paint it.

mod animation;

use super::launch;
use super::outputs::{self, Output};
use crate::cli::{ExportArguments, FrontEndArguments};
use crate::error::Error;
use crate::shell::PAINTERS_LENDER;
use crate::{disk, output};
use animation::Animation;
use indicatif::{ProgressBar, ProgressStyle};
use nibbler_app::App;
use nibbler_loader::{Catalogue, borrow_painter};
use nibbler_platform::UserFolders;
use nibbler_session::{GameSource, Session};
use nibbler_storage::replay;
use nibbler_ui::scene;
use std::io::BufWriter;
use std::time::Duration;

const WIDTH: u16 = 640;
const HEIGHT: u16 = 480;
const FRAME_LENGTH: Duration = Duration::from_millis(50);
/// Browsers slow down a GIF whose frames are shorter.
const MIN_FRAME_LENGTH: Duration = Duration::from_millis(20);
/// A slow game needs no more frames than this for a tick.
const MAX_FRAMES_PER_TICK: u32 = 4;
/// How long the first picture stays.
const LEAD_IN: Duration = Duration::from_millis(500);
/// How long the game runs on after its last tick, to show a death or a win.
const ENDING: Duration = Duration::from_secs(1);

pub fn run(ExportArguments { replay, output, ticks, theme }: ExportArguments) -> Result<(), Error> {
    let replay = replay::open(&replay, &disk::user_files())?;
    let length = replay.outcome.ticks;
    let (first, last) = ticks.map_or((0, length), |it| (*it.start(), length.min(*it.end())));
    if first > length {
        return Err(Error::BeyondReplay { first, length });
    }
    let environment = launch::environment(&FrontEndArguments::with_theme(theme))?;
    let mut app = App::new(GameSource::Replay(replay.into()), environment, false)?;
    let lender = Catalogue::scan(&UserFolders::for_user()).find(PAINTERS_LENDER)?;
    let mut painter = borrow_painter(&lender).ok_or_else(|| {
        Error::Plugins(format!("{} has no painters: is it this game's?", lender.display()))
    })?;
    let mut file = Output::open("export", &output)?;
    outputs::check(&[file.named()], vec![lender])?;
    file.commit()?;
    let failed = Error::write_failed("export", &output);
    let mut animation =
        Animation::new(BufWriter::new(&file.file), WIDTH, HEIGHT).map_err(&failed)?;

    let capacity = painter.pixel_capacity(WIDTH.into(), HEIGHT.into());
    app.set_capacity(capacity);
    app.export_from(first);
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} ticks, {eta} left");
    let progress =
        ProgressBar::new(last - first).with_style(style.unwrap_or(ProgressStyle::default_bar()));
    // A part stops before its next tick, and the whole game goes on for its ending.
    let stop_at = (last < length).then_some(last);
    let mut end = None;
    for frame in 0.. {
        let moment = scene::moment(app.state(), frame);
        let image = painter.pixels(app.scene(capacity), moment, WIDTH.into(), HEIGHT.into());
        let session = &app.state().session;
        let (now, tick) = (session.clock().now(), session.playthrough().ticks());
        // The first tick is due at once, and so the first two frames have the same game time.
        let (time, next) =
            if frame == 0 { (now, now) } else { (now + LEAD_IN, next_frame(session)) };
        animation.add(image.pixels, time).map_err(&failed)?;
        progress.set_position(tick.saturating_sub(first));
        if tick >= last || session.next_update().is_none() {
            let rest = if stop_at.is_some() { session.tick_length() } else { ENDING };
            if now >= *end.get_or_insert(now + rest) {
                break;
            }
        }
        run_until(&mut app, next, stop_at)?;
    }
    animation.finish().map_err(&failed)?;
    progress.finish_and_clear();
    for warning in app.warnings() {
        output::print_error(warning);
    }
    Ok(())
}

/// A frame moves to a tick that is near, so that the snake's steps are even.
fn next_frame(session: &Session) -> Duration {
    let now = session.clock().now();
    let length = FRAME_LENGTH.max(session.tick_length() / MAX_FRAMES_PER_TICK);
    let near = now + MIN_FRAME_LENGTH..now + MIN_FRAME_LENGTH + length;
    session.next_update().filter(|due| near.contains(due)).unwrap_or(now + length)
}

/// Runs each tick at its own time, since the game's clock does not make up for late ones.
fn run_until(app: &mut App, time: Duration, stop_at: Option<u64>) -> Result<(), Error> {
    while Some(app.state().session.playthrough().ticks()) != stop_at
        && let Some(due) = app.state().session.next_update().filter(|&due| due <= time)
    {
        app.set_time(due.max(app.state().session.clock().now()));
        if !app.update()? {
            break;
        }
    }
    app.set_time(time);
    Ok(())
}
