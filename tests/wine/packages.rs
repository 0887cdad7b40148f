//! The two ways to install the game on Windows. `make test-windows` has built the zip.

use nibbler_test_support::*;
use std::fs;
use std::path::Path;

const TARGET: &str = "x86_64-pc-windows-gnu";

/// Plays in both windows, and returns the executable's list of plugins.
fn play(executable: &Path) -> String {
    let desktop = WineDesktop::start();
    let mut command = detached(&[], executable);
    command.args("30 20 --wrap --autopilot --renderer framebuffer".split(' '));
    let mut game = RunningGame::start(desktop.host(&mut command));
    for (renderer, key) in [("framebuffer", "3"), ("gpu", "Escape")] {
        desktop.window(renderer);
        wait_for("a picture", || (desktop.count_central_colours() > 1).then_some(()));
        desktop.press(key);
    }
    assert_eq!(game.exit_status(), Some(0));
    let profile = Home::new();
    let mut lister = detached(&[], executable);
    lister.args(["plugins", "--json"]).env("LOCALAPPDATA", as_printed(profile.path("Local")));
    let list = run(&mut lister, "").stdout;
    assert_eq!(serde_json::from_str::<Vec<Value>>(&list).unwrap().len(), 9);
    list
}

#[test]
fn the_zip_runs_wherever_it_is_unpacked() {
    let scratch = Home::new();
    let name = concat!("nibbler-", env!("CARGO_PKG_VERSION"));
    let unpack =
        format!(r#"unzip -q "$SOURCE/dist/{name}-windows-x86_64.zip"; mv {name}* 'Мои игры'"#);
    shell(&scratch.path(""), &unpack);
    let root = scratch.path("Мои игры");
    assert_eq!(play(&root.join("nibbler.exe")).matches(r"Мои игры\\lib").count(), 9);

    let mut launcher = detached(&[], "cmd.exe");
    launcher.args("/c Play.cmd --renderer headless --lockstep --trace -".split(' '));
    let lines = run(launcher.current_dir(&root), "Enter\n").lines();
    assert_eq!([&lines[0]["phase"], &lines[1]["phase"]], ["title", "playing"]);

    assert_has(&shell(&root, "wrestool --list nibbler.exe"), &["type=group_icon"]);
    assert_has(&fs::read_to_string(root.join("manual/NOTICES.txt")).unwrap(), &["cpal v"]);
    // A player has none of MinGW's own DLLs.
    let imports =
        shell(&root, "x86_64-w64-mingw32-objdump -p nibbler.exe lib/nibbler/* | grep 'DLL Name'");
    assert!(!imports.contains(": lib"), "{imports}");
}

#[test]
fn cargo_install_bundles_the_plugins() {
    let scratch = Home::new();
    let target = executable().ancestors().nth(3).unwrap();
    for profile in ["release", &format!("{TARGET}/release")] {
        copy_compiled_dependencies(target, profile, &scratch.path("build"));
    }
    // The plugins are those that were compiled for the zip.
    let plugins = target.display();
    let install = format!(
        r#"CARGO_TARGET_DIR="$PWD/build" NIBBLER_BUNDLE_TARGET_DIR='{plugins}' \
               cargo install --locked --path "$SOURCE/host" --target {TARGET} --root ."#
    );
    shell(&scratch.path(""), &install);
    let list = play(&scratch.path("bin/nibbler.exe"));
    assert_eq!(list.matches(r"Local\\nibbler\\plugins-").count(), 9, "{list}");
}
