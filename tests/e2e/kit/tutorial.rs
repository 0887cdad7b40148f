//! The two plugins for the terminal that `plugins new` writes.

use super::{assert_passes, check};
use nibbler_test_support::*;
use std::process::Command;
use tempfile::TempDir;

/// The tutorial, in an empty folder: write, build, check, and play every mode.
fn follow_the_tutorial(language: &str, build: &mut Command, built: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    let outcome =
        run(nibbler(&format!("plugins new my-own --lang {language}")).current_dir(&folder), "");
    assert_has(&outcome.stdout, &["cd my-own", &format!("plugins check {built}"), "--watch"]);
    let project = folder.path().join("my-own");
    // The lock file makes Cargo use the cached versions, so the test needs no network.
    std::fs::copy(workspace().join("Cargo.lock"), project.join("Cargo.lock")).unwrap();
    let outcome = run(build.current_dir(&project), "");
    assert!(outcome.status == Some(0) && !outcome.stderr.contains("warning"), "{}", outcome.stderr);
    assert_passes(check(built).current_dir(&project));

    for (mode, keys, text) in [
        ("classic", "Up", "^^"),
        ("console", "Up", "F"),
        ("themed", "1", "Wrap the edges?"),
        ("arcade", "Up", "Lives 3"),
        ("versus", "Up", "%%"),
        ("zombies", "Up", "O"),
    ] {
        let pty = Pty::new(80, 24);
        let mut game = RunningGame::start(
            pty.nibbler(&format!("30 20 --lockstep --mode {mode} --renderer {built}"))
                .current_dir(&project),
        );
        pty.press(keys);
        pty.until_text(text);
        pty.press("Escape");
        assert_eq!(game.exit_status(), Some(0));
        pty.assert_restored();
    }
    run(nibbler(&format!("plugins new . --lang {language}")).current_dir(&project), "")
        .assert_fails(1, &["not empty"]);
    folder
}

#[test]
#[ignore = "needs make"]
fn the_c_tutorial_works() {
    follow_the_tutorial("c", &mut Command::new("make"), "./libnibbler_my_own.so");
}

#[test]
fn the_rust_tutorial_works_and_a_changed_field_is_then_refused_by_name() {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--offline"]).env_remove("CARGO_TARGET_DIR");
    let built = "target/debug/libnibbler_my_own.so";
    let folder = follow_the_tutorial("rust", &mut cargo, built);

    let project = folder.path().join("my-own");
    let mut test = Command::new(env!("CARGO"));
    test.args(["test", "--offline"]).env_remove("CARGO_TARGET_DIR").current_dir(&project);
    assert_has(&run(&mut test, "").stdout, &["test result: ok. 1 passed"]);

    let source = project.join("nibbler-plugin-api/src/abi/item.rs");
    std::fs::write(
        &source,
        std::fs::read_to_string(&source).unwrap().replace("glow: f32", "glow: u32"),
    )
    .unwrap();
    assert_eq!(run(&mut cargo, "").status, Some(0));
    run(headless(&format!("20 20 --renderer {built}")).current_dir(&project), "")
        .assert_fails(1, &["`Item.glow: u32`"]);
}
