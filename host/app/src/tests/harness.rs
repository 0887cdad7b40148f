//! A shell for tests. It runs the app in lockstep, on files in memory, with lines of a script.

use crate::{App, Backends, Environment, StoredSettings, title_screen};
use nibbler_bots::{Bot, Skill};
use nibbler_cells::{Charset, TextDisplay};
use nibbler_content::file::Files;
use nibbler_content::options::{GameOptions, PartialOptions};
use nibbler_content::system::FakeSystem;
use nibbler_content::{Choice, daily, level, twists};
use nibbler_engine::Command;
use nibbler_platform::backend::Udp;
use nibbler_plugin_api::abi::{EVENT_PASTE, Event};
use nibbler_plugin_api::script::ScriptLine;
use nibbler_session::{GameSource, Pace};
use nibbler_storage::scores::RankedScore;
use nibbler_storage::{Store, settings};
use nibbler_test_support::{Scripted, wait_for};
use nibbler_ui::PluginRequest;
use serde_json::Value;
use std::path::PathBuf;
use std::sync::Arc;

/// A player's files, which last from one run to the next.
#[derive(Default)]
pub struct Home {
    pub files: Files,
    pub locales: Vec<String>,
    /// `None` is lockstep.
    pub pace: Option<Pace>,
    system: Arc<FakeSystem>,
}

/// One run of the app.
pub struct Run {
    pub app: App,
    pub display: TextDisplay,
    /// The last line of the trace.
    pub state: Value,
    /// What the game last put on the clipboard.
    pub clipboard: String,
    pub has_quit: bool,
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

    /// A home whose games run in real time, as a person's do, but on a clock that each line advances.
    pub fn in_real_time() -> Self {
        Self { pace: Some(Pace::REAL_TIME), ..Self::default() }
    }

    /// `game` is `menu`, `resume`, or a game's options as on the command line, with `--date` for
    /// the daily challenge.
    pub fn start(&self, game: &str) -> Run {
        let mut store = self.store();
        let settings = settings::load(&mut store).unwrap();
        let mut environment = Environment {
            stored_settings: StoredSettings::new(settings.clone(), settings.clone()),
            settings,
            store,
            backends: Backends {
                files: self.files.clone(),
                network: Some(Arc::new(Udp)),
                ..Backends::default()
            },
            pace: self.pace.unwrap_or(Pace::LOCKSTEP),
            locales: self.locales.clone(),
            ..Environment::default()
        };
        let source = match game {
            "menu" => title_screen(),
            "resume" => {
                let last = environment.store.saved_games().remove(0);
                GameSource::Saved(environment.store.claim_saved_game(&last.id).unwrap().into())
            }
            _ => GameSource::New(self.options(game).unwrap().into(), None),
        };
        let mut app = App::new(source, environment, game.contains("--autopilot")).unwrap();
        app.recover();
        let display =
            TextDisplay { columns: 80, rows: 24, charset: Charset::Letters, color: false };
        let mut run =
            Run { app, display, state: Value::Null, clipboard: String::new(), has_quit: false };
        run.read_state();
        run
    }

    /// The trace has a line for the start, and one for each line of input until the player quits.
    pub fn play(&self, game: &str, input: &str) -> Vec<Value> {
        self.start(game).play(input)
    }

    /// Wins a game by the keys that the autopilot would press, after the lines of `detour`.
    pub fn win(&self, game: &str, detour: &str) -> Run {
        let mut run = self.start(game);
        run.play(detour);
        run.follow_bot(|_| false);
        assert_eq!(run.state["phase"], "won");
        run
    }

    pub fn screen(&self, game: &str, input: &str) -> String {
        let mut run = self.start(game);
        run.play(input);
        run.screen()
    }

    /// The error is the message for the player.
    pub fn options(&self, game: &str) -> Result<GameOptions, String> {
        match value_of("--date", game) {
            Some(date) => Ok(daily::options(date.parse().unwrap())),
            None => GameOptions::new(parse(game), &self.files).map_err(|error| error.to_string()),
        }
    }

    /// Every table's scores, with the table that was played in last first.
    pub fn scores(&self) -> Vec<RankedScore> {
        self.recovered_store().score_tables(usize::MAX).concat()
    }

    /// Each level that has stars, as `GROUP NAME STARS`.
    pub fn starred_levels(&self) -> Vec<String> {
        let mut store = self.recovered_store();
        let with_stars = |listed: level::ListedLevel| {
            let stars = store.achievements().stars(&listed.open(&self.files).unwrap());
            (stars > 0).then(|| format!("{:?} {} {stars}", listed.group, listed.name))
        };
        level::list(&self.files).into_iter().filter_map(with_stars).collect()
    }

    pub fn write(&self, name: &str, text: &str) {
        self.files.storage.write(&self.path(name), text.as_bytes()).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        String::from_utf8(self.files.read(&self.path(name), 1 << 30).unwrap()).unwrap()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.files.data(name).unwrap()
    }

    fn store(&self) -> Store {
        Store::new(self.files.clone(), self.system.clone())
    }

    fn recovered_store(&self) -> Store {
        let mut store = self.store();
        store.recover();
        store
    }
}

impl Run {
    pub fn start(game: &str) -> Self {
        Home::default().start(game)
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

    pub fn screen(&mut self) -> String {
        self.app.set_capacity(self.display.capacity());
        self.display.draw(self.app.scene(self.display.capacity())).to_string()
    }

    /// Presses the keys that the autopilot would, until the game ends or `is_done`.
    pub fn follow_bot(&mut self, is_done: impl Fn(&Value) -> bool) {
        let mut bot = Bot::new(0, Skill::Strong);
        while self.state["phase"] == "playing" && !is_done(&self.state) {
            let [Command::Aim { direction, .. }] =
                bot.commands(self.app.state().session.game())[..]
            else {
                unreachable!()
            };
            self.send(&format!("{direction:?}"));
        }
    }

    pub fn paste(&mut self, text: &str) -> &Value {
        for character in text.chars() {
            let event = Event { character: character.into(), ..Event::new(EVENT_PASTE) };
            self.app.handle_event(event, true);
        }
        self.send("")
    }

    /// Opens a lobby on loopback, from the title screen.
    pub fn host(&mut self) {
        self.send("click:#host click:#address 1 2 7 . 0 . 0 . 1 : 0 Enter click:#start");
        wait_for("the lobby", || (self.send("")["screen"]["id"] == "lobby").then_some(()));
    }

    fn read_state(&mut self) {
        self.state = serde_json::from_slice(&self.app.trace_line("test").unwrap()).unwrap();
    }
}

impl Scripted for Run {
    fn state(&self) -> &Value {
        &self.state
    }

    /// A click names a line of the screen that the words before it have led to.
    fn send(&mut self, line: &str) -> &Value {
        for word in line.split_whitespace() {
            let capacity = self.display.capacity();
            let panels = if word.len() > 1 && word.contains(':') {
                &self.app.scene(capacity).panels[..]
            } else {
                &[]
            };
            for event in word.parse::<ScriptLine>().unwrap().events(panels).unwrap() {
                self.app.handle_event(event, true);
            }
        }
        for request in self.app.take_requests() {
            assert!(!matches!(request, PluginRequest::Fail(_)), "{request:?}");
            self.has_quit |= request == PluginRequest::Quit;
            if let PluginRequest::Copy(text) = request {
                self.clipboard = text;
            }
        }
        self.app.step().unwrap();
        self.read_state();
        &self.state
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        self.app.finish();
    }
}

fn value_of<'a>(flag: &str, game: &'a str) -> Option<&'a str> {
    game.split([' ', '=']).skip_while(|&word| word != flag).nth(1)
}

/// The seed is 7 unless the text gives one, or has `--own-seed`.
fn parse(game: &str) -> PartialOptions {
    let value = |flag| value_of(flag, game);
    let number = |flag| value(flag).map(|text| text.parse::<usize>().unwrap());
    let side = |index| game.split(' ').nth(index)?.parse().ok();
    PartialOptions {
        width: side(0),
        height: side(1),
        mode: value("--mode").and_then(Choice::from_name),
        level: value("--level").map(Into::into),
        seed: number("--seed").or((!game.contains("--own-seed")).then_some(7)).map(|it| it as u64),
        tick_ms: number("--tick").map(|ms| ms as u32),
        length: number("--length").map(|length| length as u32),
        wrap: game.contains("--wrap"),
        twists: twists::parse(value("--twist").unwrap_or("")).unwrap(),
        foods: number("--foods"),
        ruleset: value("--ruleset").and_then(Choice::from_name),
        players: number("--players"),
        bots: number("--bots"),
        outside_bots: 0,
        strength: value("--strength").and_then(Choice::from_name).unwrap_or_default(),
        autopilot: value("--autopilot").and_then(Choice::from_name).unwrap_or_default(),
    }
}
