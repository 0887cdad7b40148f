//! `plugins new` and `plugins check`.

mod borrowing;
mod checks;
mod life;
mod sdl2;
mod tutorial;

use nibbler_test_support::*;
use std::process::Command;

/// The report of a check, in which each failure must say what to change.
fn report(command: &mut Command) -> Value {
    let outcome = run(command.arg("--json"), "");
    let report: Value = serde_json::from_str(&outcome.stdout).unwrap();
    let failed = failed_checks(&report);
    println!("{failed:?}");
    assert!(failed.iter().all(|check| check["advice"].is_string() && check["detail"] != ""));
    assert_eq!(
        (outcome.status, &report["passed"]),
        (Some(i32::from(!failed.is_empty())), &json!(failed.is_empty()))
    );
    report
}

fn failed_checks(report: &Value) -> Vec<&Value> {
    report["checks"].as_array().unwrap().iter().filter(|check| check["passed"] == false).collect()
}

/// The names of the checks that fail.
fn failures(command: &mut Command) -> Vec<String> {
    failed_checks(&report(command))
        .iter()
        .map(|check| check["name"].as_str().unwrap().into())
        .collect()
}

fn check(path: impl AsRef<std::ffi::OsStr>) -> Command {
    let mut command = nibbler("plugins check");
    command.arg(path);
    command
}

#[track_caller]
fn assert_passes(command: &mut Command) {
    // The speed check depends on the machine's load, so it may fail.
    assert!(failures(command).iter().all(|name| name == "speed"), "{command:?}");
}
