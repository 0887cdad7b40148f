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

/// The rows of the main menu, and of the page that sets up a game.
const SETUP_ROW: usize = 3;
const WIDTH_ROW: usize = 0;
const NEW_GAME_ROW: usize = 5;

/// Opens the menu, sets the width, plays a new game until the snake has eaten and died, and quits.
pub fn play_a_whole_game(desktop: &Desktop, game: &mut RunningGame) {
    let menu = Menu::open(desktop, game).open_page(SETUP_ROW);
    let [less, more] = menu.arrows(WIDTH_ROW);
    // These clicks have no time between them.
    click(desktop, more, LEFT, 5);
    click(desktop, less, LEFT, 1);
    click(desktop, menu.hover(NEW_GAME_ROW), LEFT, 1);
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
    desktop.press("p");
    game.until_phase("paused");
    let [_, top, _, height] = desktop.geometry(window).map(|it| it as usize);
    let plain = desktop.screenshot();
    let [x, y] = plain.end_of_text(top..top + height).unwrap();
    let is_plain = || desktop.screenshot().rows[y] == plain.rows[y];
    desktop.run(&format!("xdotool mousemove {x} {y}"));
    wait_for("a highlight", || (!is_plain()).then_some(()));
    desktop.run("xdotool mousemove 0 0");
    wait_for("the highlight to go", || is_plain().then_some(()));
}

/// Moves the pointer in, and waits until the game has caught up. weston pings a window that the pointer
/// enters, and takes the clicks of one that has been slow to answer until it does.
pub fn enter(desktop: &Desktop, game: &mut RunningGame) {
    let [x, y] = Board::find(desktop, &game.state).centre();
    desktop.run(&format!("xdotool mousemove {x} {y}"));
    for (phase, has_cursor) in [("menu", true), ("playing", false)] {
        desktop.press("Tab");
        game.until_phase(phase);
        wait_for(phase, || {
            (desktop.screenshot().selection().is_some() == has_cursor).then_some(())
        });
    }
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

/// A page of the menu on the screen.
struct Menu<'a> {
    desktop: &'a Desktop,
    x: usize,
    /// The middles of its rows, down to that of a new game.
    rows: Vec<usize>,
}

impl<'a> Menu<'a> {
    /// Opens the menu with a right click.
    fn open(desktop: &'a Desktop, game: &mut RunningGame) -> Self {
        let centre = Board::find(desktop, &game.state).centre();
        click(desktop, centre, RIGHT, 1);
        game.until_phase("menu");
        let menu = Self::measure(desktop, centre[0]);
        for (button, count, row) in [(WHEEL_UP, NEW_GAME_ROW, 0), (WHEEL_DOWN, 2, 2)] {
            desktop.run(&format!("xdotool click --repeat {count} --delay 0 {button}"));
            menu.wait_for_cursor(row);
        }
        menu
    }

    /// Finds the rows by turning the wheel. The cursor starts on the first.
    fn measure(desktop: &'a Desktop, x: usize) -> Self {
        let cursor = |screen: &Screenshot| screen.selection().map(middle);
        let mut rows = vec![find(desktop, "the menu's cursor", cursor)];
        for row in 0..NEW_GAME_ROW {
            desktop.run(&format!("xdotool click {WHEEL_DOWN}"));
            rows.push(find(desktop, "the wheel's move", |it| {
                cursor(it).filter(|&y| y > rows[row])
            }));
        }
        Self { desktop, x, rows }
    }

    /// Clicks a row that leads to another page.
    fn open_page(self, row: usize) -> Self {
        let place = self.hover(row);
        let text = |screen: &Screenshot| Some(screen.text_columns(screen.selection()?));
        let before = find(self.desktop, "the row's text", text);
        click(self.desktop, place, LEFT, 1);
        find(self.desktop, "the next page", |screen| text(screen).filter(|it| *it != before));
        Self::measure(self.desktop, self.x)
    }

    fn middle_of(&self, row: usize) -> [usize; 2] {
        [self.x, self.rows[row]]
    }

    #[track_caller]
    fn wait_for_cursor(&self, row: usize) -> Range<usize> {
        let [_, y] = self.middle_of(row);
        let what = format!("the cursor on row {row}");
        find(self.desktop, &what, |screen| screen.selection().filter(|rows| rows.contains(&y)))
    }

    /// Moves the pointer onto a row, waits until the cursor follows, and returns the position.
    fn hover(&self, row: usize) -> [usize; 2] {
        let [x, y] = self.middle_of(row);
        self.desktop.run(&format!("xdotool mousemove {x} {y}"));
        self.wait_for_cursor(row);
        [x, y]
    }

    /// The arrows of a row such as `Width  < 16 >`, whose label has another colour.
    fn arrows(&self, row: usize) -> [[usize; 2]; 2] {
        let [_, y] = self.hover(row);
        let columns = self.desktop.screenshot().text_columns(self.wait_for_cursor(row));
        [[columns[0] + 2, y], [columns[columns.len() - 1] - 2, y]]
    }
}

fn middle(rows: Range<usize>) -> usize {
    (rows.start + rows.end) / 2
}
