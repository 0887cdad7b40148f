//! What a frame costs in each window, by the plugins' own log.

use crate::harness::*;
use nibbler_test_support::*;

const BOARDS: [&str; 3] = ["30 20", "95 63", "300 200"];
/// The boards take turns, so that a slow spell of the machine falls on all of them.
const TURNS: usize = 3;
const MODES: [&str; 6] =
    ["classic", "console", "themed", "arcade", "versus --bots 3", "zombies --bots 1"];
const VIEWS: [&str; 3] = ["framebuffer", "gpu", "gpu --option view=flat"];
const LONG_SNAKE: usize = 2000;

pub fn measure() {
    let harness = Harness::new();
    println!(
        "A frame at 1280 x 720 in ms, median / 95th percentile, on 30 x 20, 95 x 63 and 300 x 200"
    );
    for view in VIEWS {
        println!("  {view}");
        for mode in MODES {
            let mut times = BOARDS.map(|_| Vec::new());
            for board in (0..BOARDS.len()).cycle().take(TURNS * BOARDS.len()) {
                times[board].extend(frames(
                    &harness,
                    view,
                    &format!("{} --mode {mode}", BOARDS[board]),
                    0,
                    800,
                ));
            }
            println!("    {mode:17} {}", summary(times));
        }
        let times =
            frames(&harness, view, &format!("60 40 --length {LONG_SNAKE}"), LONG_SNAKE, 4000);
        let median = percentile(times.clone(), 50);
        let high = percentile(times, 95);
        println!("    {LONG_SNAKE} sections     {median:4.1} / {high:4.1}, on 60 x 40");
    }
}

/// The times of the frames in `ms`, once the first snake has this many sections.
fn frames(harness: &Harness, view: &str, game: &str, sections: usize, ms: u64) -> Vec<f64> {
    let pty = Pty::new(80, 24);
    let log = harness.home.path("frames.log");
    let arguments = format!(
        "{game} --renderer {view} --autopilot --seed 1 --option log=frames --log {}",
        log.display()
    );
    let mut game = RunningGame::start(&mut harness.command(&pty, "nibbler", &arguments));
    let window = harness.desktop.window(view.split(' ').next().unwrap());
    harness.desktop.run(&format!("xdotool windowsize --sync {window} 1280 720"));
    if game.state["phase"] == "choose-speed" {
        harness.desktop.press("3 y");
    }
    game.until("a start", |state| state["tick"].as_u64() > Some(1));
    if sections > 0 {
        harness.desktop.press("plus plus plus");
        game.until("a long snake", |state| {
            state["snakes"][0]["body"].as_array().unwrap().len() >= sections
        });
        harness.desktop.press("minus minus minus");
    }
    let skipped = harness.home.read("frames.log").lines().count();
    sleep_ms(ms);
    let text = harness.home.read("frames.log");
    if text.contains("quality") {
        println!("    (effects were shed in a run of `{arguments}`)");
    }
    let time = |line: &str| line.strip_prefix("frame ")?.strip_suffix(" us")?.parse::<f64>().ok();
    text.lines().skip(skipped).filter_map(time).map(|micros| micros / 1e3).collect()
}

/// Formats the frame times, and the ratio of the second board, with ten times the squares, to the
/// first.
fn summary(times: [Vec<f64>; 3]) -> String {
    let figures = times.map(|times| (percentile(times.clone(), 50), percentile(times, 95)));
    let columns = figures.map(|(median, high)| format!("{median:4.1} / {high:4.1}"));
    format!("{} (x{:.2})", columns.join(", "), figures[1].0 / figures[0].0)
}
