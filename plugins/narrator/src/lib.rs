//! The narrator: it draws nothing, and writes what each scene means as lines for a screen reader.

#![forbid(unsafe_code)]

// A terminal in raw mode is all that the narrator needs, as for the example.
#[cfg_attr(unix, path = "../../example-rust/src/terminal/unix.rs")]
#[cfg_attr(windows, path = "../../example-rust/src/terminal/windows.rs")]
mod terminal;

use nibbler_narration::Narration;
use nibbler_plugin_api::abi::CAN_DO_WITHOUT_IMAGES;
use nibbler_plugin_api::events::InputEvent;
use nibbler_plugin_api::extensions::letters::Letters;
use nibbler_plugin_api::extensions::meaning::Describe;
use nibbler_plugin_api::extensions::options::{OptionInfo, Options};
use nibbler_plugin_api::extensions::requirements::{REQUIRES_TERMINAL, Requirements};
use nibbler_plugin_api::extensions::version::Version;
use nibbler_plugin_api::{
    Capacity, Event, Meaning, Moment, Painter, Renderer, Result, Scene, Setup, Size,
};
use std::fs::File;
use std::io::Write;
use std::time::Duration;
use terminal::Terminal;

nibbler_plugin_api::export_renderer!(Narrator, letters, meaning, options, requirements, version);

impl Version for Narrator {
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}

/// Every menu has its full form in this room, and a larger board is described round the player.
const ROOM: Size = Size::new(64.0, 48.0);

struct Narrator {
    narration: Narration,
    file: Option<File>,
    /// A script that reads the sentences from a file needs no terminal.
    terminal: Option<(Terminal, Painter)>,
}

impl Options for Narrator {
    const OPTIONS: &[OptionInfo] = &[OptionInfo::text(
        "narration",
        "FILE",
        "Adds the sentences to this file, and leaves them off the terminal",
    )
    .for_command_line()];
}

impl Requirements for Narrator {
    fn requirements() -> u32 {
        REQUIRES_TERMINAL
    }
}

/// A screen reader speaks letters that no font has.
impl Letters for Narrator {
    fn check_letters(&mut self, _: &str) -> Result<()> {
        Ok(())
    }
}

impl Describe for Narrator {
    fn describe(&mut self, meaning: &Meaning) -> Result<()> {
        let sentences = self.narration.follow(meaning.clone());
        self.say(sentences)
    }
}

impl Renderer for Narrator {
    const ABOUT: &str = "Short sentences in the terminal, for a screen reader";

    fn open(setup: &Setup) -> Result<Self> {
        // The plugin opens again after each switch, which must not erase what it has said.
        let append = |path| {
            let file = File::options().create(true).append(true).open(path);
            file.map_err(|error| format!("narration={path} cannot be written: {error}"))
        };
        let file = setup.option("narration").map(append).transpose()?;
        setup.set_terminal_undo(b"");
        let terminal = match Terminal::open() {
            Ok(terminal) => Some((
                terminal,
                setup.painter().ok_or("it needs the `headless` plugin, which reads keys for it")?,
            )),
            Err(_) if file.is_some() => None,
            Err(error) => {
                return Err(format!(
                    "there is no terminal, and no --option narration=FILE: {error}"
                )
                .into());
            }
        };
        Ok(Self { narration: Narration::default(), file, terminal })
    }

    fn capacity(&self) -> Capacity {
        Capacity {
            most: Size::square(f32::MAX),
            flags: CAN_DO_WITHOUT_IMAGES,
            ..Capacity::uniform(ROOM)
        }
    }

    fn poll(&mut self, _: Duration, events: &mut Vec<Event>) -> Result<()> {
        let Some((terminal, painter)) = &mut self.terminal else { return Ok(()) };
        for event in painter.decode(&terminal.read()?, Size::square(1.0)) {
            let InputEvent::Basic(event) = event else { continue };
            match self.narration.answer(event) {
                Some(sentences) => self.say(sentences)?,
                None => events.push(event),
            }
        }
        Ok(())
    }

    fn draw(&mut self, _: &Scene, _: Moment) -> Result<()> {
        Ok(())
    }
}

impl Narrator {
    fn say(&mut self, sentences: Vec<String>) -> Result<()> {
        let lines = |end| String::from_iter(sentences.iter().map(|it| format!("{it}{end}")));
        match (&mut self.file, &self.terminal) {
            (Some(file), _) => file.write_all(lines("\n").as_bytes())?,
            (None, Some((terminal, _))) => terminal.write(&lines("\r\n"))?,
            (None, None) => {}
        }
        Ok(())
    }
}
