//! Opens the game that the page's address asks for, or else the title screen.

use super::Shell;
use crate::background::Worker;
use crate::events::Keyboard;
use crate::link::Link;
use crate::network::WebSockets;
use crate::sound::Speaker;
use crate::{display, page, storage, system};
use nibbler_app::{App, Backends, Environment, Notification, StoredSettings, title_screen};
use nibbler_content::file::Files;
use nibbler_content::system::System;
use nibbler_content::theme::Theme;
use nibbler_content::{language, share, t};
use nibbler_plugin_api::Size;
use nibbler_storage::Store;
use nibbler_storage::settings::{self, Settings};
use percent_encoding::percent_decode_str;
use std::sync::Arc;

#[derive(Default, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
struct Visit {
    link: Link,
    /// The address of the page's server, and the code in the link's fragment.
    host: String,
    code: Option<String>,
    fragment: String,
    locales: Vec<String>,
    prefers_reduced_motion: bool,
    uses_touch: bool,
}

impl Shell {
    pub(crate) fn start() -> Self {
        let visit: Visit = page::get("visit", ());
        let stored = storage::files();
        let files = stored.clone().unwrap_or_default();
        let open = |source, autopilot| {
            App::new(source, environment(&visit, &files), autopilot)
                .map_err(|error| error.to_string())
        };
        let wanted = visit.link.game(system::Browser.today(), &files);
        let mut app = wanted
            .and_then(|source| open(source, visit.link.is_on("autopilot")))
            .unwrap_or_else(|error| {
                let mut app = open(title_screen(), false).expect("the title screen needs no file");
                app.notify(Notification::Failure(error));
                app
            });
        app.recover();
        if stored.is_none() {
            app.notify(Notification::Warning(t!(app.state(), "no-storage")));
        }
        if visit.uses_touch {
            app.notify(Notification::UsesTouch);
        }
        let fragment = percent_decode_str(&visit.fragment).decode_utf8_lossy();
        if let Some(code) = visit.code {
            app.join(visit.host, code);
        } else if share::is_code(&fragment) {
            app.open_code(&fragment);
        }
        let mut names = visit
            .link
            .text("renderer")
            .map(String::as_str)
            .into_iter()
            .chain(["gpu", "framebuffer"]);
        let (display, name) = names
            .find_map(|name| Some((display::open(name)?, name)))
            .expect("pixel art always opens");
        let mut shell = Self {
            app,
            files,
            display,
            display_name: name.into(),
            screen: Size::default(),
            keyboard: Keyboard::default(),
            speaker: Speaker::default(),
            narration: Default::default(),
            origin: system::uptime(),
            shown: None,
            frame_count: 0,
        };
        shell.set_sound(shell.app.state().settings.audio.clone());
        shell.list_plugins();
        shell
    }
}

/// Settings that cannot be used give way to the defaults, since a page has no editor to mend them in.
fn environment(visit: &Visit, files: &Files) -> Environment {
    let mut store = Store::new(files.clone(), Arc::new(system::Browser));
    let mut warnings = Vec::new();
    let stored = settings::load(&mut store).unwrap_or_else(|error| {
        warnings.push(error.to_string());
        Settings::default()
    });
    let language = visit.link.text("language").or(stored.language.as_ref());
    let language = language.map(|code| language::find(code, files)).transpose();
    let settings = Settings {
        language: language.unwrap_or_else(|error| {
            warnings.push(error.to_string());
            None
        }),
        theme: stored.theme.clone().filter(|name| Theme::open(name, files).is_ok()),
        reduced_motion: stored.reduced_motion || visit.prefers_reduced_motion,
        ..stored.clone()
    };
    Environment {
        stored_settings: StoredSettings::new(stored, settings.clone()),
        settings,
        store,
        backends: Backends {
            files: files.clone(),
            network: Some(Arc::new(WebSockets)),
            background: Arc::new(Worker),
            outside_bots: None,
        },
        locales: visit.locales.clone(),
        is_web_page: true,
        warnings,
        ..Environment::default()
    }
}
