//! A plugin's life after its first build: installing, upgrading, rebuilding, debugging and crashing.

use nibbler_test_support::*;
use std::fs;
use std::time::Duration;

fn with_extensions(home: &Home, fault: &str) -> String {
    compile_c("tests/faulty_extensions.c", "plugin-api/include", &home.path(""), fault)
}

#[test]
fn a_plugin_is_installed_replaced_checked_by_name_and_removed() {
    let home = Home::new();
    let version = || {
        let list: Vec<Value> = serde_json::from_str(&home.run("plugins --json").stdout).unwrap();
        list.into_iter().find(|it| it["name"] == "mine").map(|it| it["version"].clone())
    };
    fs::rename(c_plugin(&home.path(""), "NO_FAULT"), home.path("libmine.so")).unwrap();
    assert_has(
        &home.run("plugins install libmine.so").stdout,
        &["Installed mine", "--renderer mine"],
    );
    assert_eq!(version(), Some(Value::Null));

    fs::rename(with_extensions(&home, "NO_FAULT"), home.path("libnibbler_mine.so")).unwrap();
    assert_has(
        &home.run("plugins install libnibbler_mine.so").stdout,
        &["Replaced with mine 1.2.0"],
    );
    assert_eq!((version(), home.files("plugins", "").len()), (Some(json!("1.2.0")), 1));
    assert_eq!(home.run("plugins install plugins/libnibbler_mine.so").status, Some(0));
    home.write("Mine/plugin.c", "");
    assert_has(&home.run("plugins check Mine --only version").stdout, &["1.2.0"]);

    home.write("libmine.so", "no library");
    home.run("plugins install libmine.so").assert_fails(1, &["libmine.so"]);
    assert_eq!(version(), Some(json!("1.2.0")));
    home.run("plugins remove terminal").assert_fails(1, &["not in your own folder"]);
    home.run("plugins remove ../libnibbler_mine.so").assert_fails(1, &["left alone"]);
    assert_eq!((home.run("plugins remove mine").status, version()), (Some(0), None));
    home.run("plugins check mine").assert_fails(1, &["no plugin named `mine`"]);
}

#[test]
fn an_upgrade_replaces_only_the_copy_of_the_api_and_keeps_the_old_one() {
    let home = Home::new();
    for (language, copy, backup, own) in [
        ("c", "nibbler.h", "nibbler.h.1.bak", "plugin.c"),
        (
            "rust",
            "nibbler-plugin-api/src/lib.rs",
            "nibbler-plugin-api.1.bak/src/lib.rs",
            "src/lib.rs",
        ),
    ] {
        let path = |name| format!("{language}/{name}");
        home.run(&format!("plugins new {language} --lang {language}"));
        assert_has(
            &(home.read(&path("README.md")) + &home.read(&path(".gitignore"))),
            &["plugins check", "*.so"],
        );
        let new = home.read(&path(copy));
        assert_has(&home.run(&format!("plugins upgrade {language}")).stdout, &["up to date"]);
        [copy, own].iter().for_each(|name| home.write(&path(name), "old"));
        assert_eq!(home.run(&format!("plugins upgrade {language}")).status, Some(0));
        assert_eq!([copy, backup, own].map(|name| home.read(&path(name))), [&new, "old", "old"]);
    }
    home.run("plugins upgrade").assert_fails(1, &["neither nibbler.h"]);
}

#[test]
fn seven_slots_have_the_keys_1_to_7_and_a_digit_without_a_slot_means_nothing() {
    let home = Home::new();
    let names = ["a", "b", "c", "d", "e", "f", "g"].map(|name| format!("./{name}.so"));
    let plugin = c_plugin(&home.path(""), "NO_FAULT");
    names.iter().for_each(|name| _ = fs::copy(&plugin, home.path(name)).unwrap());
    let renderers = |count: usize| {
        let game = format!(
            "20 20 --wrap --script - --trace - --strict --slots {}",
            names[..count].join(",")
        );
        let lines = run(&mut home.nibbler(&game), "7\n4\n1\n").lines();
        String::from_iter(lines.iter().map(|line| &line["renderer"].as_str().unwrap()[2..3]))
    };
    assert_eq!([7, 4].map(renderers), ["cgda", "ccda"]);
    home.write("settings.toml", "[keys]\npause = \"4\"");
    assert_eq!(renderers(7), "cgga");
}

#[test]
fn a_library_that_stays_in_memory_runs_its_new_code_after_a_rebuild() {
    let home = Home::new();
    let build = |definition| {
        fs::rename(with_extensions(&home, definition), home.path("mine.so")).unwrap();
    };
    build("STAYS_IN_MEMORY=1");
    let options = "20 20 --wrap --slots headless,./mine.so --script - --trace - --log log";
    let mut game = Lockstep::spawn(&mut home.nibbler(options));
    game.send("1");
    build("STAYS_IN_MEMORY=2");
    assert_eq!(game.send("2")["renderer"], "./mine.so");
    assert_eq!(home.read("log"), "build 1\nbuild 2\n");
}

#[test]
#[allow(unsafe_code)]
fn no_timeout_ends_a_plugin_that_a_debugger_has_stopped() {
    let pty = Pty::new(80, 24);
    let mut game = RunningGame::start(
        &mut pty.nibbler("20 20 --wrap --isolate --audio none --input none --slots terminal"),
    );
    game.until("play", |state| state["tick"] == 1);
    let relay = game.children()[0].as_raw_pid();
    // A system may let only an ancestor attach, so the test itself is the debugger.
    // SAFETY: these requests take no memory.
    let trace = |request| assert_eq!(unsafe { libc::ptrace(request, relay, 0_usize, 0_usize) }, 0);
    trace(libc::PTRACE_ATTACH);
    // Nothing is to happen, for longer than the timeout of a call.
    std::thread::sleep(Duration::from_secs(5));
    trace(libc::PTRACE_DETACH);
    let tick = game.latest()["tick"].as_u64();
    game.until("more play", |state| state["tick"].as_u64() > tick);
    assert_eq!(game.children()[0].as_raw_pid(), relay);
    game.ask_to_quit();
    assert_eq!(game.exit_status(), Some(0));
}

#[test]
fn a_crash_names_the_log_once() {
    let home = Home::new();
    let plugin = c_plugin(&home.path(""), "CRASHES_IN_DRAW");
    for options in ["", "--isolate", "--isolate --lockstep"] {
        let outcome = home.run(&format!("20 20 --slots {plugin} {options}"));
        assert_eq!(outcome.stderr.matches("crashed").count(), 1, "{}", outcome.stderr);
        assert_eq!(
            (outcome.status, outcome.stderr.matches("--log").count()),
            (Some(1), 1),
            "{}",
            outcome.stderr
        );
    }
}
