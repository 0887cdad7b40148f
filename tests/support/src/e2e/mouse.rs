//! Checks of a window's mouse that hold on every window system. Each takes a game that has just
//! started with [`GAME`], and finds what to click by looking at the screen.

use super::board::Board;
use crate::{Desktop, RunningGame, Screenshot, TraceLine, Value, wait_for};
use std::ops::Range;

/// Under `--lockstep` each press of a button is one tick.
pub const GAME: &str = "16 12 --lockstep";

const LEFT: u8 = 1;
const RIGHT: u8 = 3;
const WHEEL_UP: u8 = 4;
const WHEEL_DOWN: u8 = 5;

/// Lines of the main menu.
const MODE_LINE: usize = 2;
const OPTIONS_LINE: usize = 4;
/// Lines of the page of options.
const WIDTH_LINE: usize = 0;
const NEW_GAME_LINE: usize = 5;

/// Opens the menu, sets the width, plays a new game until the snake has eaten and died, and quits.
pub fn play_a_whole_game(desktop: &Desktop, game: &mut RunningGame) {
    let menu = Menu::open(desktop, game).open_page(OPTIONS_LINE);
    let [less, more] = menu.arrows(WIDTH_LINE);
    // These clicks have no time between them.
    click(desktop, more, LEFT, 5);
    click(desktop, less, LEFT, 1);
    click(desktop, menu.hover(NEW_GAME_LINE), LEFT, 1);
    game.until("a new game", |state| state["width"] != 16);
    assert_eq!(game.state["width"], 20);

    // A camera with perspective leans as the snake moves, so the board is found for each click.
    let beside_head = |state: &Value, way| Board::find(desktop, state).beside_head(state, way);
    while game.state["snakes"][0]["score"] == 0 {
        let way = game.state.key_towards("normal", false);
        click(desktop, beside_head(&game.state, way), LEFT, 1);
        assert_eq!(game.next_line().heading(), Some(way), "{}", game.state);
    }
    while game.state["phase"] == "playing" {
        click(desktop, beside_head(&game.state, game.state.heading().unwrap()), LEFT, 1);
        game.next_line();
    }
    assert_eq!(game.state["phase"], "over");

    // The dialog's last line quits.
    let quit = find(desktop, "the last dialog", Screenshot::end_of_dialog_text);
    click(desktop, quit, LEFT, 1);
    assert_eq!(game.exit_status(), Some(0));
}

/// Checks that the snake follows a drag, and no move after it. Each key comes right after a move.
pub fn steer_by_dragging(desktop: &Desktop, game: &mut RunningGame) {
    let board = Board::find(desktop, &game.state);
    for (way, then, heading) in [
        ("Up", "mousedown 1", "Up"),
        ("Left", "key x", "Left"),
        ("Down", "mouseup 1 key x", "Down"),
        ("Left", "key x", "Down"),
    ] {
        let [x, y] = board.beside_head(&game.state, way);
        desktop.run(&format!("xdotool mousemove {x} {y} {then}"));
        assert_eq!(game.next_line().heading(), Some(heading), "{way}, {then}: {}", game.state);
    }
}

/// Checks that a hint under the board is highlighted only until the pointer leaves the window.
pub fn hover_and_leave(desktop: &Desktop, game: &mut RunningGame, window: &str) {
    Menu::open(desktop, game);
    let [_, top, _, height] = desktop.geometry(window).map(|it| it as usize);
    let plain = desktop.screenshot();
    let [x, y] = plain.end_of_text(top..top + height).unwrap();
    let is_plain = || desktop.screenshot().rows[y] == plain.rows[y];
    desktop.run(&format!("xdotool mousemove {x} {y}"));
    wait_for("a highlight", || (!is_plain()).then_some(()));
    desktop.run("xdotool mousemove 0 0");
    wait_for("the highlight to go", || is_plain().then_some(()));
}

/// A move comes first, since a window that opens under the pointer may not know where that is.
fn click(desktop: &Desktop, [x, y]: [usize; 2], button: u8, count: usize) {
    let moves = format!("mousemove {} {y} mousemove {x} {y}", x + 1);
    desktop.run(&format!("xdotool {moves} click --repeat {count} --delay 0 {button}"));
}

/// Waits until two screenshots in a row give the same, as one may show half of a frame.
#[track_caller]
fn find<T: PartialEq>(desktop: &Desktop, what: &str, read: impl Fn(&Screenshot) -> Option<T>) -> T {
    wait_for(what, || {
        let first = read(&desktop.screenshot())?;
        read(&desktop.screenshot()).filter(|second| *second == first)
    })
}

/// The main menu on the screen.
struct Menu<'a> {
    desktop: &'a Desktop,
    /// The middle of the first line, and the distance to the next.
    first: [usize; 2],
    pitch: usize,
}

impl<'a> Menu<'a> {
    /// Opens the menu with a right click, and measures it by turning the wheel.
    fn open(desktop: &'a Desktop, game: &mut RunningGame) -> Self {
        let centre = Board::find(desktop, &game.state).centre();
        click(desktop, centre, RIGHT, 1);
        game.until_phase("menu");
        let cursor = |screen: &Screenshot| screen.selection().map(middle);
        let first = find(desktop, "the menu's cursor", cursor);
        desktop.run(&format!("xdotool click {WHEEL_DOWN}"));
        let second = find(desktop, "the wheel's move", |it| cursor(it).filter(|&y| y > first));
        let (first, pitch) = ([centre[0], first], (second - first) / MODE_LINE);
        let menu = Self { desktop, first, pitch };
        for (button, count, line) in [(WHEEL_DOWN, 4, MODE_LINE + 4), (WHEEL_UP, 3, MODE_LINE + 1)]
        {
            desktop.run(&format!("xdotool click --repeat {count} --delay 0 {button}"));
            menu.wait_for_cursor(line);
        }
        menu
    }

    /// Clicks a line that leads to another page, whose cursor starts on its first line.
    fn open_page(self, line: usize) -> Self {
        let at = self.hover(line);
        let before = find(self.desktop, "the menu", Screenshot::dialog);
        click(self.desktop, at, LEFT, 1);
        let first = find(self.desktop, "the next page", |screen| {
            screen.dialog().filter(|rows| *rows != before).and(screen.selection()).map(middle)
        });
        Self { first: [at[0], first], ..self }
    }

    fn middle_of(&self, line: usize) -> [usize; 2] {
        [self.first[0], self.first[1] + line * self.pitch]
    }

    #[track_caller]
    fn wait_for_cursor(&self, line: usize) -> Range<usize> {
        let [_, y] = self.middle_of(line);
        let what = format!("the cursor on line {line}");
        find(self.desktop, &what, |screen| screen.selection().filter(|rows| rows.contains(&y)))
    }

    /// Moves the pointer onto a line, waits until the cursor follows, and returns the position.
    fn hover(&self, line: usize) -> [usize; 2] {
        let [x, y] = self.middle_of(line);
        self.desktop.run(&format!("xdotool mousemove {x} {y}"));
        self.wait_for_cursor(line);
        [x, y]
    }

    /// The arrows of a line such as `Width  < 16 >`, whose label has another colour.
    fn arrows(&self, line: usize) -> [[usize; 2]; 2] {
        let [_, y] = self.hover(line);
        let columns = self.desktop.screenshot().text_columns(self.wait_for_cursor(line));
        [[columns[0] + 2, y], [columns[columns.len() - 1] - 2, y]]
    }
}

fn middle(rows: Range<usize>) -> usize {
    (rows.start + rows.end) / 2
}
