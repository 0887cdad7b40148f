//! Checks which crates and libraries the host and the plugins depend on.

use nibbler_test_support::*;
use std::collections::BTreeSet;
use std::process::Command;

fn dependencies(package: &str) -> BTreeSet<String> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args([
        "tree",
        "--locked",
        "--edges",
        "normal,build",
        "--prefix",
        "none",
        "--package",
        package,
    ]);
    let outcome = run(cargo.current_dir(workspace()), "");
    assert_eq!(outcome.status, Some(0), "{}", outcome.stderr);
    outcome.stdout.lines().filter_map(|line| line.split(' ').next()).map(Into::into).collect()
}

#[test]
fn the_host_depends_on_no_display_input_or_audio_crate() {
    let host = dependencies("nibbler");
    assert!(
        ["clap", "thiserror", "libloading", "abi_stable"].iter().all(|&name| host.contains(name))
    );
    let banned = "crossterm termion curses minifb macroquad miniquad winit sdl glfw wgpu x11 xcb wayland gilrs \
                  evdev rodio cpal kira alsa audio nibbler-mixer nibbler-cells nibbler-desktop nibbler-layout nibbler-mesh nibbler-raster";
    for word in banned.split_whitespace() {
        assert!(!host.iter().any(|name| name.contains(word)), "the host depends on {word}");
    }
}

#[test]
fn the_app_and_the_painters_depend_on_nothing_of_the_desktops() {
    let desktop = ["nibbler-platform", "nibbler-loader", "nibbler-desktop", "clap", "minifb"];
    for package in ["nibbler-app", "nibbler-cells", "nibbler-raster", "nibbler-mesh"] {
        let used = dependencies(package);
        assert!(used.contains("nibbler-plugin-api"));
        assert!(desktop.iter().all(|&name| !used.contains(name)), "{package}");
    }
}

#[test]
fn the_host_links_only_the_c_runtime() {
    let linked = run(Command::new("ldd").arg(executable()), "").stdout;
    assert_has(&linked, &["libc.so"]);
    let runtime =
        ["vdso", "ld-linux", "libc.so", "libm.so", "libgcc_s.so", "libdl.so", "libpthread.so"];
    assert!(linked.lines().all(|line| runtime.iter().any(|name| line.contains(name))), "{linked}");
}

#[test]
fn no_plugin_depends_on_the_host_or_the_engine() {
    let folders = std::fs::read_dir(workspace().join("plugins")).unwrap().flatten();
    let plugins: Vec<_> =
        folders.filter(|folder| folder.path().join("Cargo.toml").exists()).collect();
    assert!(plugins.len() >= 4);
    for plugin in plugins {
        let used = dependencies(&format!("nibbler-{}", plugin.file_name().display()));
        assert!(used.contains("nibbler-plugin-api"));
        assert!(
            ["nibbler", "nibbler-engine", "nibbler-bots", "nibbler-net"]
                .iter()
                .all(|&host| !used.contains(host)),
            "{plugin:?}"
        );
    }
}

#[test]
fn the_notices_name_every_crate_that_is_shipped() {
    let read = |name| std::fs::read_to_string(workspace().join(name)).unwrap();
    let notices = read("NOTICES.txt");
    let plugins = read("plugins/shipped.txt");
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args("tree --locked --edges normal --prefix none --package nibbler".split(' '));
    cargo.args(["--target=x86_64-unknown-linux-gnu", "--target=x86_64-pc-windows-gnu"]);
    cargo.arg("--features=nibbler-gamepad/udev");
    cargo.args(plugins.lines().map(|name| format!("--package=nibbler-{name}")));
    let tree = run(cargo.current_dir(workspace()), "").stdout;
    assert_has(&tree, &["minifb v", "cpal v", "libudev-sys v"]);
    for line in tree.lines().filter(|line| !line.is_empty() && !line.starts_with("nibbler")) {
        let name = line.split(" (").next().unwrap();
        assert!(notices.contains(&format!("  {name} ")), "{name} is missing: run `make notices`");
    }
}

#[test]
#[ignore = "needs g++"]
fn the_header_compiles_as_cpp() {
    let mut compiler = Command::new("g++");
    compiler.args([
        "-Wall",
        "-Wextra",
        "-pedantic",
        "-Werror",
        "-fsyntax-only",
        "-Iplugin-api/include",
        "-xc++",
        "-",
    ]);
    let outcome =
        run(compiler.current_dir(workspace()), "#include \"nibbler.h\"\n#include \"nibbler.h\"\n");
    assert_eq!(outcome.status, Some(0), "{}", outcome.stderr);
}

#[test]
fn the_hosts_crates_depend_on_each_other_in_one_direction() {
    let forbidden = [
        ("ui", "clap nibbler-loader"),
        ("session", "clap nibbler-loader nibbler-ui"),
        ("storage", "nibbler-net nibbler-bots"),
        ("loader", "clap nibbler-engine"),
        ("net", "nibbler-content nibbler-plugin-api"),
        ("platform", "nibbler-engine nibbler-plugin-api"),
        ("engine", "nibbler-platform"),
    ];
    for (name, others) in forbidden {
        let used = dependencies(&format!("nibbler-{name}"));
        assert!(!others.split(' ').any(|other| used.contains(other)), "{name}: {used:?}");
    }
}
