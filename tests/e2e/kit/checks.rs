//! `plugins check` passes correct plugins, and names the fault of each faulty one.

use super::{assert_passes, check, failed_checks, failures, report};
use nibbler_test_support::*;
use std::process::Command;
use tempfile::TempDir;

/// Checks that one check fails, and that its detail and its advice have these parts between them.
#[track_caller]
fn assert_one_failure(command: &mut Command, name: &str, parts: &[&str]) -> Value {
    let report = report(command);
    // The speed check depends on the machine's load, so it may fail.
    let failed: Vec<_> =
        failed_checks(&report).into_iter().filter(|it| it["name"] != "speed").collect();
    assert!(failed.len() == 1 && failed[0]["name"] == name, "{command:?}: {failed:?}");
    assert_has(&format!("{} {}", failed[0]["detail"], failed[0]["advice"]), parts);
    report
}

fn with_extensions(folder: &TempDir, fault: &str) -> String {
    compile_c("tests/faulty_extensions.c", "plugin-api/include", folder.path(), fault)
}

fn reading_arrays(folder: &TempDir, definition: &str) -> String {
    compile_c("tests/strides.c", "tests/abi-v1", folder.path(), definition)
}

fn names(report: &Value) -> Vec<&str> {
    report["checks"].as_array().unwrap().iter().map(|it| it["name"].as_str().unwrap()).collect()
}

#[test]
fn the_shipped_plugins_without_a_window_pass() {
    for name in ["terminal", "headless", "narrator", "speaker", "bell", "wav", "example_rust"] {
        assert_passes(&mut check(library(&format!("nibbler_{name}"))));
    }
    assert_has(
        &run(&mut check(library("nibbler_headless")), "").stdout,
        &["ok    unload              it unloads"],
    );
}

#[test]
#[ignore = "needs libudev"]
fn the_gamepad_plugin_passes() {
    assert_passes(&mut check(library("nibbler_gamepad")));
}

#[test]
#[ignore = "needs Xvfb, openbox and OpenGL"]
fn the_shipped_windows_pass() {
    let desktop = Desktop::start(1280, 900);
    for name in ["nibbler_framebuffer", "nibbler_gpu"] {
        assert_passes(check(library(name)).env("DISPLAY", &desktop.name));
    }
}

#[test]
fn each_fault_fails_its_own_check() {
    let folder = TempDir::new().unwrap();
    for (fault, name, is_alone) in [
        ("OTHER_VERSION", "version and layout", true),
        ("CANNOT_OPEN", "open and close", true),
        ("OPENS_ONCE", "open and close", true),
        ("NEEDS_A_GRID", "every mode", true),
        ("NEEDS_ITEMS", "empty", true),
        ("FIXED_ARRAY", "huge", true),
        ("KNOWS_EVERY_SHAPE", "unknown kinds", true),
        ("ASCII_ONLY", "any text", true),
        ("SLOW", "speed", true),
        ("LEAKS_MEMORY", "memory", true),
        ("LEAKS_DESCRIPTORS", "descriptors", true),
        ("LEAVES_A_THREAD", "unload", false),
    ] {
        let failed = failures(&mut check(c_plugin(folder.path(), fault)));
        assert!(
            failed.contains(&name.into()) && (!is_alone || failed.len() == 1),
            "{fault}: {failed:?}"
        );
    }
}

#[test]
fn correct_plugins_of_the_first_release_pass() {
    let folder = TempDir::new().unwrap();
    for variant in ["NO_FAULT", "STEP_BLOCKS", "STEP_STAYS_PENDING"] {
        assert_passes(&mut check(c_plugin(folder.path(), variant)));
    }
    for variant in ["IGNORES=nothing", "COPIES"] {
        assert_passes(&mut check(reading_arrays(&folder, variant)));
    }
    let example = compile_c("plugins/example-c/plugin.c", "tests/abi-v1", folder.path(), "EXAMPLE");
    assert_passes(&mut check(example));
}

#[test]
fn a_wrong_answer_fails_its_own_check() {
    let folder = TempDir::new().unwrap();
    for (fault, name, detail) in [
        ("NO_CAPACITY", "capacity", "less than 1"),
        ("CAPACITY_IS_NAN", "capacity", "`lettered`"),
        ("CAPACITY_IS_INFINITE", "capacity", "`most` is infinite"),
        ("CAPACITY_BEYOND_MOST", "capacity", "`comfortable` is 800 x 100"),
        ("ALWAYS_PENDING", "poll", "STATUS_PENDING without POLL_STEP"),
        ("STEP_NEVER_RETURNS", "step", "signals did not make it return"),
        ("STEP_NEVER_COMPLETES", "step", "none completed a step"),
        ("STEP_READS_NO_KEYS", "step", "none completed a step"),
        ("NEEDS_A_BLEND", "blends", "at a blend of 0"),
    ] {
        assert_one_failure(&mut check(c_plugin(folder.path(), fault)), name, &[detail]);
    }
}

#[test]
fn an_array_that_is_read_without_its_stride_is_named() {
    let folder = TempDir::new().unwrap();
    for array in "options items points effects panels lines images pixels samples".split(' ') {
        let mut command = check(reading_arrays(&folder, &format!("IGNORES={array}")));
        // The quote ends the detail, so no other array is blamed.
        let detail = format!("it ignores the stride of `{array}`\"");
        assert_one_failure(command.args(["--only", "stride"]), "stride", &[&detail, "NIBBLER_AT"]);
    }
    assert_one_failure(&mut check(reading_arrays(&folder, "IGNORES=items")), "stride", &[]);
}

#[test]
fn a_faulty_extension_fails_its_own_check() {
    let folder = TempDir::new().unwrap();
    assert_passes(&mut check(with_extensions(&folder, "NO_FAULT")));
    for (fault, name, detail) in [
        ("MATCHES_A_PREFIX", "extensions", "nibbler.option"),
        ("OPTION_KEY_HAS_A_SPACE", "options", "`dump file`"),
        ("OPTION_IS_DECLARED_TWICE", "options", "declared twice"),
        ("OPTION_VALUE_IS_REFUSED", "options", "with grid=off"),
        ("WINDOW_HAS_NO_SIZE", "window", "640 x 0"),
        ("WINDOW_HAS_NO_STATE", "window", "no `state` function"),
        ("WINDOW_NEEDS_ITS_MONITOR", "window", "a monitor that is gone"),
        ("FULL_SCREEN_FAILS", "window", "`set_full_screen` failed"),
        ("RATE_IN_MILLIHERTZ", "refresh rate", "59940 Hz"),
        ("MEANING_HAS_NO_FUNCTION", "meaning", "no `describe`"),
        ("MEANING_NEEDS_YOU", "meaning", "an empty meaning"),
        ("MEANING_KNOWS_EVERY_ROLE", "meaning", "unknown roles"),
        ("MEANING_IGNORES_STRIDE", "stride", "`things`"),
        ("TRUSTS_THE_PAINTERS", "painters", "no painters to borrow"),
        ("VERSION_HAS_A_SPACE", "version", "1.2 beta"),
        ("POINTER_HAS_NO_BUTTON", "events", "the button 0"),
        ("POINTER_BEYOND_LAST_LINE", "events", "line 99"),
        ("POINTER_AT_NAN", "events", "not finite"),
        ("TOUCH_HAS_UNKNOWN_KIND", "events", "a touch has the unknown kind 5"),
    ] {
        assert_one_failure(&mut check(with_extensions(&folder, fault)), name, &[detail]);
    }
}

#[test]
fn an_input_plugin_gets_the_checks_that_apply_to_it() {
    let folder = TempDir::new().unwrap();
    let correct = with_extensions(&folder, "INPUT_WITHOUT_FAULT");
    assert_passes(&mut check(&correct));
    assert_eq!(
        names(&report(&mut check(&correct))).join(", "),
        "version and layout, open and close, poll, stride, extensions, options, version, events, speed, memory, descriptors, unload"
    );
    for (fault, name, detail) in [
        ("INPUT_HAS_UNKNOWN_BUTTON", "events", "the button 13"),
        ("INPUT_IS_PENDING", "poll", "STATUS_PENDING"),
    ] {
        assert_one_failure(&mut check(with_extensions(&folder, fault)), name, &[detail]);
    }
}

#[test]
fn one_crash_is_one_failure_with_its_cause_and_the_rest_is_skipped() {
    let folder = TempDir::new().unwrap();
    for (fault, name, parts) in [
        ("CRASHES_IN_OPEN", "open and close", ["SIGABRT", "Look in open"]),
        ("CRASHES_IN_DRAW", "every mode", ["SIGABRT", "Look in draw"]),
        ("BAD_POINTER_IN_PLAY", "poll", ["SIGSEGV", "Look in poll"]),
        ("HANGS_IN_PLAY", "poll", ["froze", "patience_ms"]),
        ("EXITS_IN_PLAY", "poll", ["exited", "Look in poll"]),
        ("CRASHES_IN_CLOSE", "open and close", ["SIGABRT", "Look in close"]),
        ("SOUND_CRASHES", "every mode", ["SIGABRT", "Look in play"]),
        ("NEEDS_A_GRID", "every mode", ["the mode zombies", "each shape"]),
        ("THREAD_RUNS_ON", "unload", ["a thread ran on", "Stop your threads"]),
    ] {
        let report = assert_one_failure(&mut check(c_plugin(folder.path(), fault)), name, &parts);
        assert_eq!(names(&report).last(), Some(&name), "{fault}");
        assert!(report["skipped"].as_array().unwrap().contains(&json!("memory")), "{fault}");
    }
}

#[test]
fn only_the_named_checks_run() {
    let folder = TempDir::new().unwrap();
    let plugin = c_plugin(folder.path(), "FIXED_ARRAY");
    let chosen = report(check(&plugin).args(["--only", "any text", "--only", "Every-Mode"]));
    assert_eq!(names(&chosen), ["version and layout", "every mode", "any text"]);
    assert_eq!((&chosen["passed"], &chosen["skipped"]), (&json!(true), &json!([])));
    assert_one_failure(check(&plugin).args(["--only", "huge"]), "huge", &["--only huge --log"]);
    run(check(&plugin).args(["--only", "hug"]), "").assert_fails(2, &["hug", "huge", "stride"]);
}

#[test]
fn the_log_has_what_the_plugin_printed_before_it_crashed() {
    let home = Home::new();
    let plugin = c_plugin(&home.path(""), "CRASHES_IN_DRAW");
    let outcome = home.run(&format!("plugins check {plugin} --log log --option a=b"));
    assert_has(&outcome.stdout, &["FAIL  every mode", "skip  open and close, capacity"]);
    assert_has(&home.read("log"), &["== first use ==", "option a is b", "last words"]);
    home.run(&format!("plugins check {plugin} --log no/log")).assert_fails(1, &["--log no/log"]);
}
