//! What a shell can count on.

use super::harness::Home;
use crate::{App, Backends, Environment, title_screen};
use nibbler_content::file::{ClaimedFile, Files, MemoryStorage, Metadata, Storage};
use nibbler_content::system::FakeSystem;
use nibbler_plugin_api::Event;
use nibbler_plugin_api::abi::{EVENT_KEY_DOWN, KEY_ENTER};
use nibbler_storage::Store;
use nibbler_test_support::{Scripted, TraceLine, assert_has};
use nibbler_ui::Phase;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

#[test]
fn a_whole_game_needs_no_plugin_file_or_clock() {
    let home = Home::default();
    let mut run = home.start("menu");
    assert_has(&run.screen(), &["> Classic", "No best yet"]);

    assert_eq!(run.send("Enter")["phase"], "playing");
    run.play_until(|it| it["snakes"][0]["score"] == 3, |it| it.key_towards("normal", false));
    run.play_until(|it| it["phase"] == "over", |_| "");
    assert_has(&run.screen(), &["New best!", "1. Player"]);

    run.play("Space\nUp\n");
    let left = run.state["snakes"].clone();
    drop(run);

    let mut run = home.start("menu");
    assert_has(&run.screen(), &["Continue", "Best 3"]);
    assert_eq!(run.send("Up Enter")["phase"], "paused");
    assert_eq!(run.state["snakes"], left);
}

#[test]
fn a_shell_that_wakes_only_at_deadlines_misses_nothing_and_then_sleeps() {
    let mut app = App::new(title_screen(), Environment::default(), false).unwrap();
    // The first press opens the mode's rules.
    for _ in 0..2 {
        app.handle_event(Event::key(EVENT_KEY_DOWN, KEY_ENTER), true);
    }
    let mut countdown = vec![app.state().session.countdown()];
    while let Some(deadline) = app.next_deadline() {
        assert!(deadline < Duration::from_secs(10), "the app never rests");
        app.set_time(deadline);
        app.update().unwrap();
        countdown.push(app.state().session.countdown());
    }
    countdown.dedup();
    assert_eq!((countdown, app.phase()), (vec![Some(3), Some(2), Some(1), None], Phase::Over));
}

/// Lists the names of the files that are read, and of those that are changed.
#[derive(Clone, Default)]
struct Spy {
    memory: MemoryStorage,
    calls: Arc<Mutex<Vec<String>>>,
}

impl Spy {
    fn note(&self, call: &str, path: &Path) -> &MemoryStorage {
        let name = path.file_name().unwrap().display();
        self.calls.lock().unwrap().push(format!("{call} {name}"));
        &self.memory
    }

    fn take(&self) -> Vec<String> {
        std::mem::take(&mut self.calls.lock().unwrap())
    }

    /// A home with a level, a score and a saved game.
    fn home(&self) -> Home {
        let home = Home::with(Files::under(Path::new("home"), self.clone()));
        home.write("levels/yard.level", &format!(".>....\n{}", "......\n".repeat(5)));
        home.play("6 6", &"\n".repeat(9));
        home.play("20 15", "\n");
        self.take();
        home
    }
}

impl Storage for Spy {
    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        self.note("look", path).metadata(path)
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        self.note("list", folder).list(folder)
    }

    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        self.note("read", path).read(path, limit)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<Box<dyn ClaimedFile>> {
        self.note("change", path).write(path, bytes)
    }

    fn claim(&self, path: &Path) -> io::Result<Box<dyn ClaimedFile>> {
        self.note("look", path).claim(path)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.note("change", from).rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.note("change", path).remove(path)
    }
}

#[test]
fn drawing_and_moving_a_cursor_touch_no_file_and_opening_a_page_changes_none() {
    let spy = Spy::default();
    let home = spy.home();
    for (game, page) in [
        ("menu", ""),
        ("menu", "click:3,14\nclick:33,0"),
        ("menu", "click:23,14"),
        ("20 15", "Tab\nclick:<Level"),
        ("20 15", "Tab\nclick:Saved_games"),
    ] {
        let mut run = home.start(game);
        spy.take();
        run.play(page);
        assert!(spy.take().iter().all(|call| !call.starts_with("change")), "{page}");
        for _ in 0..4 {
            run.send(if page.contains("33,0") { "" } else { "Down" });
            run.screen();
        }
        assert_eq!(spy.take(), [""; 0], "{page}");
    }
}

#[test]
fn a_start_reads_no_score_level_or_saved_game() {
    let spy = Spy::default();
    let files = spy.home().files;
    let environment = Environment {
        store: Store::new(files.clone(), Arc::new(FakeSystem::default())),
        backends: Backends { files, ..Backends::default() },
        ..Environment::default()
    };
    App::new(title_screen(), environment, false).unwrap().recover();
    let is_costly = |call: &String| {
        call == "read scores.jsonl"
            || call == "list levels"
            || call.starts_with("read") && call.ends_with(".saved")
    };
    assert_eq!(spy.take().into_iter().find(is_costly), None);
}
