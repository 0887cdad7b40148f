//! A small Nibbler front end: it draws any mode in the terminal, in ASCII.

#![forbid(unsafe_code)]

#[cfg_attr(unix, path = "terminal/unix.rs")]
#[cfg_attr(windows, path = "terminal/windows.rs")]
mod terminal;

use nibbler_plugin_api::abi::*;
use nibbler_plugin_api::extensions::version::Version;
use nibbler_plugin_api::{Renderer, Result, Scene, Setup};
use std::time::Duration;
use terminal::Terminal;

nibbler_plugin_api::export_renderer!(Ascii, version);

impl Version for Ascii {
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}

/// The stage has this many squares, of two columns each. The panels go below it.
const COLUMNS: usize = 39;
const ROWS: usize = 22;
const RESTORE_SCREEN: &str = "\x1b[?25h\x1b[?1049l";

struct Ascii {
    /// Standard output belongs to the game, so a plugin draws on the terminal itself.
    terminal: Terminal,
}

impl Renderer for Ascii {
    const ABOUT: &str = "A small front end in Rust";

    fn open(setup: &Setup) -> Result<Self> {
        // If this plugin crashes, the game writes these bytes and restores the modes.
        setup.set_terminal_undo(RESTORE_SCREEN.as_bytes());
        let terminal =
            Terminal::open().map_err(|error| format!("there is no terminal: {error}"))?;
        terminal.write("\x1b[?1049h\x1b[?25l")?;
        Ok(Self { terminal })
    }

    /// The game scrolls a board that is larger than this size.
    fn capacity(&self) -> Capacity {
        Capacity::uniform(Size::new(COLUMNS as f32, ROWS as f32))
    }

    /// Reports the keys that were pressed. The game decides what they mean, and sleeps between
    /// polls.
    fn poll(&mut self, _timeout: Duration, events: &mut Vec<Event>) -> Result<()> {
        let bytes = self.terminal.read()?;
        let mut rest = &bytes[..];
        while let [first, ..] = *rest {
            let key = |key| Event::key(EVENT_KEY_DOWN, key);
            let (event, length) = match *rest {
                [27, b'[', arrow @ b'A'..=b'D', ..] => {
                    (key([KEY_UP, KEY_DOWN, KEY_RIGHT, KEY_LEFT][usize::from(arrow - b'A')]), 3)
                }
                [27, b'O', number @ b'P'..=b'S', ..] => (key(KEY_F1 + u32::from(number - b'P')), 3),
                [27] => (key(KEY_ESCAPE), 1),
                [27, ..] => break,
                [b'\t', ..] => (key(KEY_TAB), 1),
                [b'\r', ..] => (key(KEY_ENTER), 1),
                [26, ..] => (Event::new(EVENT_SUSPEND), 1),
                [3, ..] => (Event::new(EVENT_INTERRUPT), 1),
                _ => (Event::typed(EVENT_KEY_DOWN, first.into()), 1),
            };
            events.push(event);
            rest = &rest[length..];
        }
        Ok(())
    }

    fn draw(&mut self, scene: &Scene, _moment: Moment) -> Result<()> {
        let frame = format!("\x1b[H{}\x1b[J", rows(scene).join("\x1b[K\r\n"));
        Ok(self.terminal.write(&frame)?)
    }
}

/// Every item that matters has a glyph, so this function needs to know no game mode.
fn rows(scene: &Scene) -> Vec<String> {
    let mut squares = [[*b"  "; COLUMNS]; ROWS];
    let shown = scene.items.iter().filter(|it| it.glyph.style != GLYPH_NONE && it.size.width < 2.0);
    for item in shown.filter(|item| item.shape <= SHAPE_TEXT) {
        let points = if item.shape == SHAPE_PATH { scene.points_of(item) } else { &[item.at] };
        for (&from, &to) in points.iter().zip(points.iter().skip(1).chain(points.last())) {
            let steps = (to - from).length().ceil().clamp(1.0, 1000.0);
            for step in 0..steps as u32 {
                let at = from.towards(to, step as f32 / steps) - scene.camera.view.origin;
                if Rect::new(0.0, 0.0, COLUMNS as f32, ROWS as f32).contains(at) {
                    squares[at.y as usize][at.x as usize] = item.glyph.ascii;
                }
            }
        }
    }
    let mut rows: Vec<String> =
        squares.iter().map(|row| String::from_utf8_lossy(row.as_flattened()).into()).collect();
    for panel in &scene.panels {
        let cursor = |flags| if flags & LINE_SELECTED == 0 { "" } else { "> " };
        let lines =
            panel.lines.iter().map(|it| format!("{}{} {}", cursor(it.flags), it.label, it.value));
        let lines: Vec<_> = [panel.title.clone()].into_iter().chain(lines).collect();
        match panel.kind {
            PANEL_STATUS => rows.push(lines.join("  ").chars().take(2 * COLUMNS).collect()),
            // A message comes last, since a long one wraps.
            PANEL_MESSAGE => rows.push(lines.concat()),
            PANEL_DIALOG => {
                for (row, line) in rows.iter_mut().zip(lines) {
                    *row = line;
                }
            }
            _ => {}
        }
    }
    rows
}

/// Dropping a plugin closes it.
impl Drop for Ascii {
    fn drop(&mut self) {
        _ = self.terminal.write(RESTORE_SCREEN);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sample_shows_its_board_and_its_status() {
        for sample in nibbler_plugin_api::samples::all() {
            let rows = rows(&sample.scene);
            assert!(rows[..ROWS].iter().any(|row| !row.trim().is_empty()), "{}", sample.name);
            assert!(rows[ROWS].starts_with(&sample.scene.panels[0].title), "{}", sample.name);
        }
    }
}
