//! `scripts/install-packages`, on systems whose packages have other names.

use nibbler_test_support::*;
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

/// Runs the script on a system that has all that the game needs but ALSA's library, and the `other`
/// package. Returns what it asks `apt-get` to do.
fn requests(other: &str) -> String {
    let system = Home::new();
    let needed = fs::read_to_string(workspace().join("packaging/depends.txt")).unwrap();
    let to_build = ["gcc", "libc6-dev", "pkg-config", "libudev-dev"];
    let present = needed.lines().filter(|it| !it.contains("asound")).chain(to_build);
    let entry = |name| {
        let fields = "Version: 1\nArchitecture: all\nMaintainer: -\nDescription: -";
        format!("Package: {name}\nStatus: install ok installed\n{fields}\n\n")
    };
    system.write("status", present.chain([other]).map(entry).collect::<String>());
    system.write("requests", "");
    for (program, script) in [("apt-get", r#"echo "$@" >>requests"#), ("id", "echo 0")] {
        system.write(program, format!("#!/bin/sh\n{script}\n"));
        fs::set_permissions(system.path(program), Permissions::from_mode(0o755)).unwrap();
    }
    let path = format!("{}:{}", system.path("").display(), std::env::var("PATH").unwrap());
    let mut script = detached(&[], workspace().join("scripts/install-packages"));
    script.arg("play").env("PATH", path).env("DPKG_ADMINDIR", system.path(""));
    let outcome = run(script.current_dir(system.path("")), "");
    assert_eq!(outcome.status, Some(0), "{}", outcome.stderr);
    system.read("requests")
}

#[test]
#[ignore = "needs dpkg"]
fn a_package_is_not_asked_for_if_it_is_there_under_another_name() {
    for other in ["libasound2", "libasound2t64", "renamed\nProvides: libfoo, libasound2 (= 1.2)"] {
        assert_eq!(requests(other), "", "{other}");
    }
}

#[test]
#[ignore = "needs dpkg"]
fn a_missing_package_is_asked_for_by_all_its_names() {
    let request = "satisfy -qq --no-install-recommends libasound2t64|libasound2\n";
    assert_has(&requests("libasound2-data"), &[request]);
}

#[test]
fn nothing_is_installed_if_the_packager_says_so() {
    let mut script = detached(&[], workspace().join("scripts/install-packages"));
    let system = Home::new();
    // On this system every package is missing.
    script.arg("test").env("NIBBLER_NO_PACKAGES", "1").env("DPKG_ADMINDIR", system.path(""));
    let outcome = run(&mut script, "");
    assert_eq!((outcome.status, outcome.stdout.as_str()), (Some(0), ""));
}
