//! A shell for tests. It runs the app in lockstep, on files in memory, with lines of a script.

use crate::{App, Backends, Environment, title_screen};
use nibbler_cells::{Charset, TextDisplay};
use nibbler_content::Choice;
use nibbler_content::file::Files;
use nibbler_content::options::{GameOptions, PartialOptions};
use nibbler_content::system::FakeSystem;
use nibbler_plugin_api::script::ScriptLine;
use nibbler_session::{GameSource, Pace};
use nibbler_storage::Store;
use nibbler_ui::PluginRequest;
use serde_json::Value;
use std::path::PathBuf;
use std::sync::Arc;

/// A player's files, which last from one run to the next.
#[derive(Default)]
pub struct Home {
    pub files: Files,
    system: Arc<FakeSystem>,
}

/// One run of the app.
pub struct Run {
    pub app: App,
    pub display: TextDisplay,
    /// The last line of the trace.
    pub state: Value,
    has_quit: bool,
}

/// The trace of a run in a new home.
pub fn script(game: &str, input: &str) -> Vec<Value> {
    Home::default().play(game, input)
}

/// The lines of a script that is written with commas between them.
pub fn lines(input: &str) -> String {
    input.replace(", ", "\n") + "\n"
}

impl Home {
    pub fn with(files: Files) -> Self {
        Self { files, ..Self::default() }
    }

    /// `game` is `menu`, `resume`, or a game's size and options as on the command line.
    pub fn start(&self, game: &str) -> Run {
        let mut environment = Environment {
            store: Store::new(self.files.clone(), self.system.clone()),
            backends: Backends { files: self.files.clone(), ..Backends::default() },
            pace: Pace::LOCKSTEP,
            ..Environment::default()
        };
        let source = match game {
            "menu" => title_screen(),
            "resume" => {
                let last = environment.store.saved_games().remove(0);
                GameSource::Saved(environment.store.claim_saved_game(&last.id).unwrap().into())
            }
            _ => GameSource::New(GameOptions::new(parse(game), &self.files).unwrap().into(), None),
        };
        let mut app = App::new(source, environment, game.contains("--autopilot")).unwrap();
        app.recover();
        let display = TextDisplay { columns: 80, rows: 24, charset: Charset::Ascii, color: false };
        let mut run = Run { app, display, state: Value::Null, has_quit: false };
        run.read_state();
        run
    }

    /// The trace has a line for the start, and one for each line of input until the player quits.
    pub fn play(&self, game: &str, input: &str) -> Vec<Value> {
        self.start(game).play(input)
    }

    pub fn screen(&self, game: &str, input: &str) -> String {
        let mut run = self.start(game);
        run.play(input);
        run.screen()
    }

    pub fn write(&self, name: &str, text: &str) {
        self.files.storage.write(&self.path(name), text.as_bytes()).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        String::from_utf8(self.files.read(&self.path(name), 1 << 30).unwrap()).unwrap()
    }

    fn path(&self, name: &str) -> PathBuf {
        self.files.data(name).unwrap()
    }
}

impl Run {
    pub fn start(game: &str) -> Self {
        Home::default().start(game)
    }

    pub fn send(&mut self, line: &str) -> &Value {
        // Only a click or a hover can name a line of a panel.
        let panels = if line.contains(':') {
            &self.app.scene(self.display.capacity()).panels[..]
        } else {
            &[]
        };
        for event in line.parse::<ScriptLine>().unwrap().events(panels).unwrap() {
            self.app.handle_event(event, true);
        }
        self.has_quit |= self.app.take_requests().contains(&PluginRequest::Quit);
        self.app.step().unwrap();
        self.read_state();
        &self.state
    }

    pub fn play(&mut self, input: &str) -> Vec<Value> {
        let mut trace = vec![self.state.clone()];
        for line in input.lines() {
            self.send(line);
            if self.has_quit {
                break;
            }
            trace.push(self.state.clone());
        }
        trace
    }

    /// Sends the keys that `play` returns until the state is `done`.
    #[track_caller]
    pub fn play_until(
        &mut self,
        done: impl Fn(&Value) -> bool,
        play: impl Fn(&Value) -> &'static str,
    ) {
        for _ in 0..50_000 {
            if done(&self.state) {
                return;
            }
            self.send(play(&self.state));
        }
        panic!("the game never got there: {}", self.state);
    }

    pub fn screen(&mut self) -> String {
        self.app.set_capacity(self.display.capacity());
        self.display.draw(self.app.scene(self.display.capacity())).to_string()
    }

    fn read_state(&mut self) {
        self.state = serde_json::from_slice(&self.app.trace_line("test").unwrap()).unwrap();
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        self.app.finish();
    }
}

/// The seed is 7 unless the text gives one.
fn parse(game: &str) -> PartialOptions {
    let words: Vec<_> = game.split(' ').collect();
    let value = |flag| Some(words[words.iter().position(|&word| word == flag)? + 1]);
    let number = |flag| value(flag).map(|text| text.parse::<usize>().unwrap());
    PartialOptions {
        width: words[0].parse().ok(),
        height: words[1].parse().ok(),
        mode: value("--mode").and_then(Choice::from_name),
        level: value("--level").map(Into::into),
        seed: Some(number("--seed").unwrap_or(7) as u64),
        tick_ms: number("--tick").map(|ms| ms as u32),
        players: number("--players"),
        bots: number("--bots"),
        strength: value("--strength").and_then(Choice::from_name).unwrap_or_default(),
        ..PartialOptions::default()
    }
}
