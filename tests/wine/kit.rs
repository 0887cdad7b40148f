//! `plugins new` and `plugins check`, for DLLs.

use nibbler_test_support::*;
use std::process::Command;

/// The names of the checks that fail, apart from the one that depends on the machine's load.
fn failures(home: &Home, library: &str) -> Vec<String> {
    let outcome = run(home.nibbler("plugins check --json").arg(library), "");
    let report: Value = serde_json::from_str(&outcome.stdout).unwrap();
    assert_eq!(outcome.status, Some((report["passed"] != true).into()));
    let checks = report["checks"].as_array().unwrap().iter();
    let failed = checks.filter(|check| check["passed"] == false && check["name"] != "speed");
    failed
        .inspect(|check| println!("{check}"))
        .map(|it| it["name"].as_str().unwrap().into())
        .collect()
}

/// Writes a plugin, and returns the words of the command that is said to build it.
fn new_plugin(home: &Home, language: &str, built: &str) -> Vec<String> {
    let stdout = home.run(&format!("plugins new my-own --lang {language}")).stdout;
    assert_has(&stdout, &["cd my-own", &format!("nibbler.exe plugins check {built}")]);
    stdout.lines().nth(2).unwrap().split_whitespace().map(Into::into).collect()
}

/// Builds, checks and plays. Wine garbles the examples' escape sequences, so the trace is read.
fn follow_the_tutorial(home: &Home, build: &mut Command, built: &str) {
    let outcome = run(build.current_dir(home.path("my-own")), "");
    assert!(outcome.status == Some(0) && !outcome.stderr.contains("warning"), "{}", outcome.stderr);
    assert_eq!(failures(home, built), [""; 0]);

    let pty = Pty::new(80, 24);
    let mut command =
        pty.nibbler(&format!("30 20 --lockstep --renderer terminal --slots terminal,{built}"));
    let mut game = RunningGame::start(command.current_dir(home.path("")));
    pty.press("2");
    game.until_renderer(built);
    pty.press("w");
    assert_eq!(game.next_line().heading(), Some("Up"));
    pty.press("ctrl+c");
    assert_eq!(game.exit_status(), Some(0));
}

#[test]
fn the_c_tutorial_works_with_no_make() {
    let home = Home::new();
    let words = new_plugin(&home, "c", "./nibbler_my_own.dll");
    let mut compiler = Command::new(format!("x86_64-w64-mingw32-{}", words[0]));
    follow_the_tutorial(&home, compiler.args(&words[1..]), "my-own/nibbler_my_own.dll");
}

#[test]
fn the_rust_tutorial_works() {
    let home = Home::new();
    assert_eq!(new_plugin(&home, "rust", "target/debug/nibbler_my_own.dll"), ["cargo", "build"]);
    // The lock file makes Cargo use the cached versions, so the test needs no network.
    std::fs::copy(workspace().join("Cargo.lock"), home.path("my-own/Cargo.lock")).unwrap();
    // The dependencies are kept between runs.
    let folder = format!("{}/tutorial", env!("CARGO_TARGET_TMPDIR"));
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--offline", "--target=x86_64-pc-windows-gnu", "--target-dir", &folder]);
    let built = format!("{folder}/x86_64-pc-windows-gnu/debug/nibbler_my_own.dll");
    follow_the_tutorial(&home, &mut cargo, &built);
}

#[test]
fn the_shipped_plugins_without_a_window_pass() {
    for name in ["terminal", "headless", "narrator", "speaker", "bell", "wav"] {
        let path = library(&format!("nibbler_{name}"));
        assert_eq!(failures(&Home::new(), path.to_str().unwrap()), [""; 0], "{name}");
    }
}

#[test]
fn a_guard_page_catches_a_dll_that_ignores_a_stride() {
    let home = Home::new();
    for (definition, failed) in [("IGNORES=items", &["stride"][..]), ("COPIES", &[])] {
        let path = compile_c("tests/strides.c", "plugin-api/include", &home.path(""), definition);
        assert_eq!(failures(&home, &path), failed, "{definition}");
    }
}

/// These are the checks whose measurements differ between systems, and one crash.
#[test]
fn a_faulty_dll_fails_the_check_for_its_fault() {
    let home = Home::new();
    for (fault, name) in [
        ("FIXED_ARRAY", "huge"),
        ("LEAKS_MEMORY", "memory"),
        ("LEAKS_DESCRIPTORS", "descriptors"),
        ("LEAVES_A_THREAD", "unload"),
    ] {
        let failed = failures(&home, &c_plugin(&home.path(""), fault));
        assert!(failed.contains(&name.into()), "{fault}: {failed:?}");
    }
}
