//! No file that a run writes harms another, and a run that is refused changes none.

use nibbler_test_support::*;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| match path.is_dir() {
        true => contents(&path),
        false => BTreeMap::from([(path.clone(), fs::read(path).unwrap())]),
    };
    paths.flat_map(read).collect()
}

/// A home with a file of every kind.
fn full_home() -> Home {
    let home = Home::new();
    home.write("e.level", "......\n.>....\n......\n......\n......\n");
    home.write("skin.toml", "# mine\n");
    home.write("settings.toml", "volume = 5\n");
    home.write("s", "Up\n");
    home.play("6 6 --record a.replay", &"\n".repeat(9)).lines();
    home.play("20 15", "\n").lines();
    fs::hard_link(home.path("e.level"), home.path("hard")).unwrap();
    std::os::unix::fs::symlink("e.level", home.path("soft")).unwrap();
    home
}

#[test]
fn an_output_replaces_no_input_and_none_of_the_games_files() {
    let home = full_home();
    let before = contents(&home.path(""));
    let saved = home.files("saved", "").remove(0);
    for arguments in [
        "replay a.replay --verify --trace a.replay",
        "replay a.replay --slots headless --log ./saved/../a.replay",
        "--level e.level --slots headless --record e.level",
        "--level e.level --slots headless --trace hard",
        "--level hard --slots headless --log soft",
        "9 9 --slots headless --script s --trace s",
        "9 9 --slots headless --theme skin.toml --record skin.toml",
        "9 9 --slots headless --trace settings.toml",
        "9 9 --slots headless --record scores.jsonl",
        "9 9 --slots headless --record progress.jsonl",
        "9 9 --slots headless --trace new --log new",
        "9 9 --slots headless --script s --audio wav --option wav=s",
        &format!("9 9 --slots headless --trace {}", saved.display()),
    ] {
        let outcome = home.run(arguments);
        assert_eq!(outcome.status, Some(2), "{arguments}: {}", outcome.stderr);
        assert!(contents(&home.path("")) == before, "{arguments}");
    }
}

#[test]
fn a_run_that_is_refused_changes_no_file() {
    let home = full_home();
    ["t", "l", "r"].into_iter().for_each(|name| home.write(name, "mine"));
    let before = contents(&home.path(""));
    for refused in [
        "9 9 --renderer nosuch",
        "9 9 --renderer headless --option size=1",
        "9 9 --script gone",
        "--level x",
    ] {
        for outputs in ["--trace t --log l --record r", "--trace t2 --log l2 --record r2"] {
            assert_ne!(home.run(&format!("{refused} {outputs} --slots gpu")).status, Some(0));
            assert!(contents(&home.path("")) == before, "{refused} {outputs}");
        }
    }
    home.run("9 9 --slots headless --lockstep --trace t --log l");
    assert_eq!((home.read("t").starts_with('{'), home.read("l")), (true, String::new()));
}

#[test]
fn a_file_that_a_plugin_cannot_finish_is_a_failure() {
    let home = Home::new();
    let plugin = c_plugin(&home.path(""), "FAILS_IN_CLOSE");
    for options in ["", "--isolate"] {
        home.run(&format!("9 9 --slots {plugin} {options}")).assert_fails(1, &["fails_in_close"]);
    }
}

#[test]
fn a_script_file_with_a_huge_line_is_refused() {
    let home = Home::new();
    home.write("s", "Up ".repeat(5_000_000));
    home.run("9 9 --slots headless --lockstep --script s").assert_fails(2, &["s:1", "65536"]);
}

#[test]
fn a_ghost_is_not_overwritten() {
    let home = Home::new();
    home.write("ghosts/best.replay", "a run");
    home.run("9 9 --slots headless --trace ghosts/best.replay").assert_fails(2, &["own files"]);
    assert_eq!(home.read("ghosts/best.replay"), "a run");
}
