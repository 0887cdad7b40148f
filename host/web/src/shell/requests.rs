//! Carries out what the player has asked of the shell.

use super::Shell;
use crate::{archive, display, page, sound};
use nibbler_app::Notification;
use nibbler_content::t;
use nibbler_ui::{PluginNames, PluginRequest};

const ZIP_MAGIC: &[u8] = b"PK\x03\x04";

impl Shell {
    pub(super) fn carry_out_requests(&mut self) {
        for request in self.app.take_requests() {
            match request {
                PluginRequest::SwitchToSlot(slot) => {
                    let chosen = self.app.state().settings.slots.get(slot).map(String::as_str);
                    let known = display::NAMES.into_iter().find(|&name| Some(name) == chosen);
                    // The settings have more slots than a page has views.
                    if let Some(name) = known.or(display::NAMES.get(slot).copied()) {
                        self.switch_to(name);
                    }
                }
                PluginRequest::NextSlot => self.switch_to(&self.views()[1]),
                PluginRequest::SwitchTo(name) => self.switch_to(&name),
                PluginRequest::SetSound(name) => self.set_sound(name),
                PluginRequest::NextSound => {
                    self.speaker.turn(!self.speaker.is_on());
                    self.app.notify(Notification::SoundChanged(self.speaker.name().into()));
                }
                PluginRequest::Export => {
                    self.app.autosave();
                    match archive::export(&self.files) {
                        Ok(zip) => page::send_bytes("download", "nibbler.zip", &zip),
                        Err(error) => self.app.notify(Notification::Warning(error.to_string())),
                    }
                }
                PluginRequest::Copy(text) => page::send("copy", text),
                PluginRequest::Import => page::send("chooseFile", ()),
                // The rest are for plugins and processes, of which a page has none.
                _ => {}
            }
        }
    }

    pub(super) fn switch_to(&mut self, name: &str) {
        match display::open(name) {
            Some(display) => {
                (self.display, self.display_name, self.shown) = (display, name.into(), None);
                self.app.notify(Notification::FrontEndChanged);
                self.list_plugins();
            }
            None => self.app.notify(Notification::Warning(t!(self.app.state(), "no-webgl"))),
        }
    }

    pub(super) fn set_sound(&mut self, name: Option<String>) {
        self.speaker.turn(name.is_none_or(|name| name != sound::NAMES[1]));
    }

    pub(super) fn list_plugins(&mut self) {
        let front_ends = self.views();
        self.app.notify(Notification::WorkingSlots((0..front_ends.len()).collect()));
        self.app.notify(Notification::PluginNames(PluginNames {
            displays: front_ends.clone(),
            front_ends,
            sounds: sound::NAMES.map(Into::into).into(),
            options: Vec::new(),
        }));
    }

    /// A level is played, and a replay shown. After an archive the page loads again, so that all of it is read.
    pub(super) fn import(&mut self, name: &str, bytes: &[u8]) {
        self.shown = None;
        if !bytes.starts_with(ZIP_MAGIC) && !name.to_lowercase().ends_with(".zip") {
            return self.app.open_file(name.as_ref(), bytes);
        }
        self.app.autosave();
        match archive::import(bytes, &self.files) {
            Ok(()) => page::send("reload", ()),
            Err(error) => {
                let text = t!(self.app.state(), "not-imported", reason = error.to_string());
                self.app.notify(Notification::Warning(text));
            }
        }
    }

    /// The views that this browser has, from the current one on.
    fn views(&self) -> Vec<String> {
        let count = if page::get("hasWebGl", ()) { 3 } else { 2 };
        let mut names: Vec<_> = display::NAMES[..count].iter().map(ToString::to_string).collect();
        let current = names.iter().position(|name| *name == self.display_name);
        names.rotate_left(current.unwrap_or(0));
        names
    }
}
