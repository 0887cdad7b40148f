//! The headless front end: each poll reads one line of keys from standard input.

#![forbid(unsafe_code)]

mod frame_files;
mod frame_writer;
mod line_reader;
mod painter;
mod scene_writer;

use frame_writer::{FrameSize, FrameWriter};
use line_reader::{END_OF_INPUT_KEY, LineReader, ReadOutcome, TERMINAL};
use nibbler_plugin_api::abi::{CAN_RELEASE_KEYS, EVENT_CLOSE};
use nibbler_plugin_api::events::EventQueue;
use nibbler_plugin_api::extensions::options::{OptionInfo, Options};
use nibbler_plugin_api::extensions::requirements::{REQUIRES_SCRIPT, Requirements};
use nibbler_plugin_api::extensions::version::Version;
use nibbler_plugin_api::painter::lender::Lender;
use nibbler_plugin_api::script::ScriptReader;
use nibbler_plugin_api::{Capacity, Event, Moment, Panel, Renderer, Result, Scene, Setup, Step};
use scene_writer::SceneWriter;
use std::fs::File;
use std::io::Write;
use std::time::Duration;

nibbler_plugin_api::export_renderer!(Headless, options, painters, requirements, version);

impl Version for Headless {
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}

struct Headless {
    lines: LineReader,
    script: ScriptReader,
    queue: EventQueue,
    size: FrameSize,
    frames: Option<FrameWriter>,
    scenes: Option<SceneWriter>,
    /// The last scene's panels, whose lines a click can name.
    panels: Vec<Panel>,
}

impl Options for Headless {
    const OPTIONS: &[OptionInfo] = &[
        OptionInfo::text("frames", "DIR", "Saves each frame there, as a picture and as text")
            .for_command_line(),
        OptionInfo::text("scenes", "DIR", "Saves each frame's scene there, as JSON")
            .for_command_line(),
        OptionInfo::text("size", "WxH", "The size of a frame in pixels: 1280x720 unless given")
            .for_command_line(),
        OptionInfo::choice("keep", "all|last", "Which of the frames to save").for_command_line(),
    ];
}

impl Lender for Headless {
    type Painter = painter::Painter;
}

impl Requirements for Headless {
    fn requirements() -> u32 {
        REQUIRES_SCRIPT
    }
}

impl Renderer for Headless {
    const ABOUT: &str = "For scripts: keys from standard input, frames to files";

    fn open(setup: &Setup) -> Result<Self> {
        let size = setup.option("size").map(str::parse).transpose()?.unwrap_or_default();
        let keeps_all = match setup.option("keep") {
            None | Some("all") => true,
            Some("last") => false,
            Some(other) => return Err(format!("keep={other}: use keep=all or keep=last").into()),
        };
        let frames = setup.option("frames").map(|folder| FrameWriter::new(folder, size, keeps_all));
        let frames = frames.transpose()?;
        let scenes =
            setup.option("scenes").map(|folder| SceneWriter::new(folder, keeps_all)).transpose()?;
        let lines = LineReader::default();
        // A person who starts this front end would otherwise face a silent terminal.
        if lines.is_terminal()
            && let Ok(mut terminal) = File::options().write(true).open(TERMINAL)
        {
            let advice = "headless: type keys, and then Enter. `1` switches front end, and";
            _ = writeln!(terminal, "{advice} {END_OF_INPUT_KEY} quits.");
        }
        Ok(Self {
            lines,
            script: ScriptReader::default(),
            queue: setup.event_queue(),
            size,
            frames,
            scenes,
            panels: Vec::new(),
        })
    }

    fn capacity(&self) -> Capacity {
        Capacity { flags: CAN_RELEASE_KEYS, ..self.size.capacity() }
    }

    fn poll(&mut self, _: Duration, events: &mut Vec<Event>) -> Result<()> {
        self.read(Duration::ZERO, events).map(drop)
    }

    fn step(&mut self, events: &mut Vec<Event>) -> Result<Step> {
        // The wait has a timeout, since a signal that came just before it would not interrupt it.
        self.read(Duration::from_millis(100), events)
    }

    fn draw(&mut self, scene: &Scene, moment: Moment) -> Result<()> {
        self.panels.clone_from(&scene.panels);
        if let Some(frames) = &mut self.frames {
            frames.save(scene, moment)?;
        }
        if let Some(scenes) = &self.scenes {
            scenes.save(scene, moment)?;
        }
        Ok(())
    }
}

impl Headless {
    fn read(&mut self, timeout: Duration, events: &mut Vec<Event>) -> Result<Step> {
        if self.script.take_wait() {
            return Ok(Step::Complete);
        }
        match self.lines.read(timeout)? {
            ReadOutcome::Line(line) => {
                let read = self.script.read(&line, &self.panels);
                let (input, step) = read.map_err(|error| format!("in standard input, {error}"))?;
                input.into_iter().for_each(|event| self.queue.push(event, events));
                Ok(step)
            }
            ReadOutcome::EndOfInput => {
                events.push(Event::new(EVENT_CLOSE));
                Ok(Step::Complete)
            }
            ReadOutcome::Pending => Ok(Step::Pending),
        }
    }
}
