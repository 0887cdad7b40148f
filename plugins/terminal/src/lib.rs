//! The terminal front end. `unix` and `windows` each have a `Device` with the same methods.

mod emulator;
mod modes;
mod output;
mod palette;
#[cfg(test)]
mod tests;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use crossterm::Command;
use crossterm::clipboard::CopyToClipboard;
use emulator::{Emulator, env_var};
use nibbler_cells::{Charset, TextDisplay};
use nibbler_plugin_api::abi::{CAN_DO_WITHOUT_IMAGES, CAN_RELEASE_KEYS, EVENT_CLOSE, EVENT_RESIZE};
use nibbler_plugin_api::events::EventQueue;
use nibbler_plugin_api::extensions::clipboard::Clipboard;
use nibbler_plugin_api::extensions::letters::Letters;
use nibbler_plugin_api::extensions::options::{OptionInfo, Options};
use nibbler_plugin_api::extensions::pointer::Place;
use nibbler_plugin_api::extensions::requirements::{REQUIRES_TERMINAL, Requirements};
use nibbler_plugin_api::extensions::version::Version;
use nibbler_plugin_api::layout::HitMap;
use nibbler_plugin_api::{Capacity, Event, Moment, Renderer, Result, Scene, Setup, Size};
use nibbler_terminal_input::report::Report;
use std::time::Duration;
#[cfg(unix)]
use unix::Device;
#[cfg(windows)]
use windows::Device;

nibbler_plugin_api::export_renderer!(Terminal, clipboard, letters, options, requirements, version);

impl Version for Terminal {
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}

struct Terminal {
    device: Device,
    display: TextDisplay,
    queue: EventQueue,
    /// What lies where in the last frame.
    hit_map: HitMap,
}

impl Options for Terminal {
    const OPTIONS: &[OptionInfo] = &[
        OptionInfo::choice(
            "colors",
            "auto|true|256|16|none",
            "How many colours the terminal shows",
        ),
        OptionInfo::choice("mouse", "auto|on|off", "Off leaves the mouse to select text"),
    ];
}

/// A terminal does not say whether it has obeyed OSC 52.
impl Clipboard for Terminal {
    fn copy(&mut self, text: &str) -> Result<()> {
        let mut sequence = String::new();
        CopyToClipboard::to_clipboard_from(text).write_ansi(&mut sequence)?;
        self.device.write(&sequence)
    }
}

impl Letters for Terminal {
    fn check_letters(&mut self, letters: &str) -> Result<()> {
        match self.display.charset {
            charset if letters.chars().all(|letter| charset.has(letter)) => Ok(()),
            Charset::Ascii => Err("this terminal is not set to UTF-8".into()),
            _ => Err("this terminal cannot show its letters".into()),
        }
    }
}

impl Requirements for Terminal {
    fn requirements() -> u32 {
        REQUIRES_TERMINAL
    }
}

impl Renderer for Terminal {
    const ABOUT: &str = "Characters and colours in the terminal";

    fn open(setup: &Setup) -> Result<Self> {
        if env_var("TERM").is_some_and(|name| name == "dumb") {
            return Err("this terminal cannot move its cursor: TERM is `dumb`".into());
        }
        let colors = setup.option("colors").filter(|&colors| colors != "auto");
        let has_mouse = match setup.option("mouse") {
            // GNU screen holds Esc back until the next key for as long as it passes the mouse on.
            None | Some("auto") => Emulator::detect(env_var) != Emulator::GnuScreen,
            Some("on") => true,
            Some("off") => false,
            Some(other) => {
                return Err(format!("mouse={other} is not known: use auto, on or off").into());
            }
        };
        let device = Device::open(setup, colors.map(str::parse).transpose()?, has_mouse)?;
        Ok(Self {
            display: device.display(),
            device,
            queue: setup.event_queue(),
            hit_map: HitMap::default(),
        })
    }

    fn capacity(&self) -> Capacity {
        let flags = if self.device.has_releases() { CAN_RELEASE_KEYS } else { 0 };
        Capacity { flags: flags | CAN_DO_WITHOUT_IMAGES, ..self.display.capacity() }
    }

    fn poll(&mut self, timeout: Duration, events: &mut Vec<Event>) -> Result<()> {
        for report in self.device.read_events(timeout) {
            match report {
                Report::Event(event) => events.push(event),
                Report::Mouse(mouse) => {
                    let mut event = mouse.locate(Size::square(1.0), &self.hit_map);
                    if mouse.column >= self.display.columns || mouse.row >= self.display.rows {
                        event.place = Place::default();
                    }
                    self.queue.push(event, events);
                }
            }
        }
        let display = self.device.display();
        if display != self.display && !events.contains(&Event::new(EVENT_CLOSE)) {
            self.display = display;
            self.device.invalidate();
            events.push(Event::new(EVENT_RESIZE));
        }
        Ok(())
    }

    fn draw(&mut self, scene: &Scene, _: Moment) -> Result<()> {
        let (grid, hit_map) = self.display.draw_with_hit_map(scene);
        self.device.draw(&grid);
        self.hit_map = hit_map;
        Ok(())
    }
}
