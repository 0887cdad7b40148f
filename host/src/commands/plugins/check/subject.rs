//! The library that is being checked, and how it is opened.

use crate::shell;
use nibbler_loader::padding::Padding;
use nibbler_loader::probe::PluginInfo;
use nibbler_loader::relay::{Relay, RelayOptions};
use nibbler_loader::{Catalogue, OpenParams};
use nibbler_platform::child::ChildTerminal;
use nibbler_platform::pty::DummyTerminal;
use nibbler_plugin_api::{Meaning, Scene, Size};
use std::cell::OnceCell;
use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::rc::Rc;

#[derive(Clone)]
pub struct Subject<'a> {
    path: &'a Path,
    log: Option<&'a File>,
    /// Whether the relay keeps the library loaded after `close`.
    is_pinned: bool,
    pub info: PluginInfo,
    pub params: OpenParams,
    pub padding: Padding,
    /// A renderer's scenes and their meanings, which are built once, for its first capacity.
    pub scenes: Rc<OnceCell<(Vec<Scene>, Vec<Meaning>)>>,
}

impl<'a> Subject<'a> {
    pub fn new(
        path: &'a Path,
        options: Vec<(String, String)>,
        info: PluginInfo,
        log: Option<&'a File>,
        catalogue: &Catalogue,
    ) -> Self {
        let params = shell::open_params(Size::new(32.0, 22.0), options, catalogue);
        Self {
            path,
            log,
            is_pinned: false,
            info,
            params,
            padding: Padding::default(),
            scenes: Rc::default(),
        }
    }

    pub fn pinned(&self) -> Self {
        Self { is_pinned: true, ..self.clone() }
    }

    pub fn with_option(&self, key: &str, value: &str) -> Self {
        let mut subject = self.clone();
        subject.params.options.push((key.into(), value.into()));
        subject
    }

    /// Starts a relay on a terminal of its own. Also returns that terminal's keyboard, if it has one.
    pub fn spawn_relay(&self) -> Result<(Relay, Option<File>), String> {
        let terminal = DummyTerminal::open()
            .map_err(|error| format!("there is no pseudo-terminal for it: {error}"))?;
        let log = self.log.map(File::try_clone).transpose();
        let log = log.map_err(|error| format!("it cannot be given the log: {error}"))?;
        // A relay never unloads a library that has the process to itself.
        let own_process = self.info.needs_own_process || self.is_pinned;
        let keyboard = terminal.keyboard();
        let terminal = ChildTerminal::Dummy(terminal, log);
        let options = RelayOptions { lockstep: false, own_process, terminal };
        Ok((Relay::spawn(self.path, options).map_err(|error| error.to_string())?, keyboard))
    }

    /// Marks where a check begins in the log.
    pub fn write_heading(&self, name: &str) {
        if let Some(mut log) = self.log {
            _ = writeln!(log, "== {name} ==");
        }
    }
}
