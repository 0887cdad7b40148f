//! The SDL2 template of `plugins new`, and the manual's recipe for CI.

use super::{assert_passes, check};
use nibbler_test_support::*;
use std::path::Path;
use std::process::{Command, Stdio};

const LIBRARY: &str = "mine/libnibbler_mine.so";
/// Colours of the default theme.
const FLOOR: u32 = 0x141A2A;
const PANEL: u32 = 0x241F4A;

/// Writes the template into the folder `mine` of a new home, and builds it.
fn built_template() -> Home {
    let home = Home::new();
    let outcome = home.run("plugins new mine --lang c --template sdl2");
    assert_has(&outcome.stdout, &["make", "plugins check ./libnibbler_mine.so"]);
    let outcome = run(Command::new("make").current_dir(home.path("mine")), "");
    assert!(outcome.status == Some(0) && outcome.stderr.is_empty(), "{}", outcome.stderr);
    home
}

/// Where a position on a board of 30 x 20 is in the template's window of 800 x 600. The board and
/// its border fill the height between two bars, whatever the font.
fn to_window(x: f32, y: f32) -> (usize, usize) {
    let (bar, scale) = (32.0, (600.0 - 2.0 * 32.0) / 22.0);
    ((400.0 + (x - 15.0) * scale) as usize, (bar + (y + 1.0) * scale) as usize)
}

/// A saved frame: a BMP file with three bytes a pixel, from the bottom row up.
#[derive(PartialEq)]
struct Frame(Vec<u8>);

impl Frame {
    fn read(path: impl AsRef<Path>) -> Self {
        Self(std::fs::read(path).unwrap())
    }

    fn color_at(&self, x: f32, y: f32) -> u32 {
        let (x, y) = to_window(x, y);
        let pixel = &self.0[self.0.len() - 3 * (800 * (y + 1) - x)..];
        u32::from_le_bytes([pixel[0], pixel[1], pixel[2], 0])
    }
}

#[test]
fn it_is_short_and_only_in_c() {
    let home = Home::new();
    home.run("plugins new mine --lang rust --template sdl2").assert_fails(2, &["only in C"]);
    assert!(!home.path("mine").exists());
    home.run("plugins new mine --lang c --template sdl2");
    let files = [".gitignore", "Makefile", "README.md", "nibbler.h", "plugin.c"]
        .map(|name| home.path("mine").join(name));
    assert_eq!(home.files("mine", ""), files);
    let source = home.read("mine/plugin.c");
    assert!(source.lines().count() < 300 && source.lines().all(|line| line.len() <= 120));
}

#[test]
#[ignore = "needs SDL2, Xvfb and openbox"]
fn it_passes_the_checks_in_a_window() {
    let (home, desktop) = (built_template(), Desktop::start(1280, 900));
    assert_passes(check(home.path(LIBRARY)).env("DISPLAY", &desktop.name));
}

/// The trace says what each frame must show, so no picture of one version of SDL is kept.
#[test]
#[ignore = "needs SDL2"]
fn each_frame_shows_its_tick() {
    let home = built_template();
    let play = |folder: &str, option: &str| {
        std::fs::create_dir(home.path(folder)).unwrap();
        let mut command = home.nibbler(&format!(
            "30 20 --seed 7 --script - --substeps 2 --strict --trace - --renderer {LIBRARY} --option frames={folder} {option}"
        ));
        let states =
            run(command.env("SDL_VIDEODRIVER", "dummy"), "Up\n\nLeft\n\nUp\nRight\n\n\n").lines();
        (states, home.files(folder, ".bmp").iter().map(Frame::read).collect::<Vec<_>>())
    };
    let (states, frames) = play("direct", "");
    assert_eq!((states.len(), frames.len()), (9, 17));
    assert!(frames == play("isolated", "--isolate").1);

    let centre = |(x, y): (i64, i64)| (x as f32 + 0.5, y as f32 + 0.5);
    let (x, y) = centre(states[0].body()[2]);
    let body_color = frames[0].color_at(x, y);
    for (tick, state) in states.iter().enumerate().skip(1) {
        let halfway = &frames[2 * tick - 1];
        let whole = &frames[2 * tick];
        let body = state.body();
        for square in (0..30).flat_map(|x| (0..20).map(move |y| (x, y))) {
            let ((x, y), is_head) = (centre(square), square == body[0]);
            let shown = whole.color_at(x, y);
            match square {
                _ if is_head || Some(square) == state.food("normal") => {
                    assert_ne!(shown, FLOOR, "{tick}: {square:?}")
                }
                _ if body.contains(&square) => assert_eq!(shown, body_color, "{tick}: {square:?}"),
                _ => assert_eq!(shown, FLOOR, "{tick}: {square:?}"),
            }
        }
        // Halfway through the tick, the tail still covers a part of the square that it leaves.
        let (from, to) = (centre(states[tick - 1].body()[3]), centre(body[3]));
        let on_the_way = |frame: &Frame, share: f32| {
            frame.color_at(from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
        };
        let shown = [on_the_way(halfway, -0.1), on_the_way(halfway, 0.35), on_the_way(whole, 0.35)];
        assert_eq!(shown, [FLOOR, body_color, FLOOR], "{tick}");
    }
}

#[test]
#[ignore = "needs SDL2, Xvfb and openbox"]
fn it_takes_real_clicks_and_keys() {
    let home = built_template();
    for option in ["", "--isolate"] {
        let desktop = Desktop::start(1280, 900);
        let mut command =
            nibbler(&format!("30 20 --seed 7 --lockstep --renderer {LIBRARY} {option}"));
        command.current_dir(home.path("")).env("DISPLAY", &desktop.name).stdout(Stdio::null());
        let mut game = RunningGame::start(&mut command);
        let window = desktop.window("Nibbler");
        let click = |(x, y): (usize, usize), button: u32| {
            desktop.run(&format!("xdotool mousemove --window {window} {x} {y} click {button}"))
        };
        click(to_window(15.5, 2.5), 1);
        game.until("a turn towards the click", |state| state.heading() == Some("Up"));
        desktop.press("a");
        game.until("a turn by a key", |state| state.heading() == Some("Left"));

        click(to_window(2.5, 2.5), 3);
        game.until_phase("menu");
        let top = wait_for("the menu", || {
            desktop.bounds_of_colour(PANEL).filter(|it| it[3] - it[1] > 300)
        })[1];
        // The first row, below the inset and the title, is Resume.
        let resume = top - desktop.geometry(&window)[1] + 16 + 40 + 12;
        click((400, resume as usize), 1);
        game.until_phase("playing");

        desktop.press("F11");
        wait_for("full screen", || (desktop.geometry(&window) == [0, 0, 1280, 900]).then_some(()));
        desktop.assert_whole_board(&window);
        desktop.run(&format!("wmctrl -i -c {window}"));
        assert_eq!(game.exit_status(), Some(0));
    }
}

#[test]
#[ignore = "needs SDL2"]
fn the_recipe_for_ci_fails_for_a_plugin_that_draws_nothing() {
    let home = built_template();
    let manual = std::fs::read_to_string(workspace().join("docs/plugins.md")).unwrap();
    let section = manual.split("\n## In CI\n").nth(1).unwrap();
    home.write("mine/ci.sh", section.split("```").nth(1).unwrap().strip_prefix("sh\n").unwrap());
    let path =
        format!("{}:{}", executable().parent().unwrap().display(), std::env::var("PATH").unwrap());
    let recipe = |argument: &[&str]| {
        let mut command = detached(&[], "sh");
        run(
            command.arg("ci.sh").args(argument).env("PATH", &path).current_dir(home.path("mine")),
            "",
        )
    };
    let leave_out = |call: &str| {
        let source = home.read("mine/plugin.c");
        let call = format!(" {call}(self,");
        home.write("mine/plugin.c", source.replace(&call, &format!(" if (0){call}")));
        std::fs::remove_file(home.path(LIBRARY)).unwrap();
    };
    for arguments in [&["--update"][..], &[]] {
        let outcome = recipe(arguments);
        assert_eq!(outcome.status, Some(0), "{}{}", outcome.stdout, outcome.stderr);
    }

    leave_out("draw_item");
    let outcome = recipe(&[]);
    assert_eq!(outcome.status, Some(1));
    assert_has(&outcome.stdout, &["frames/classic/000000.bmp", "frames/zombies/000000.bmp"]);

    leave_out("draw_command");
    recipe(&["--update"]).assert_fails(1, &["draws nothing"]);
}
