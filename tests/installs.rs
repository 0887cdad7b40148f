//! Each way to install the game, played in all three front ends, with sound, once its source is gone.
#![cfg(target_os = "linux")]

use nibbler_test_support::*;
use std::fs;
use std::path::Path;

/// Plays in each front end, and returns the executable's list of plugins.
fn play(executable: &Path, home: &Path) -> String {
    let desktop = Desktop::start(1280, 900);
    let pty = Pty::new(80, 24);
    let sound = Home::new();
    let samples = sound.path("samples");
    let configuration = sound.path("alsa.conf");
    sound.write(
        "alsa.conf",
        format!(
            "pcm.!default {{ type file; slave.pcm {{ type null }}; file \"{}\"; format raw }}",
            samples.display()
        ),
    );
    let mut command = pty.command(executable);
    command.args("30 20 --wrap --autopilot --renderer terminal --audio speaker".split(' '));
    let mut game = RunningGame::start(
        command
            .env("HOME", home)
            .env("DISPLAY", &desktop.name)
            .env("ALSA_CONFIG_PATH", configuration),
    );
    pty.until_text("Score");
    wait_for("sound", || {
        fs::read(&samples).ok().filter(|bytes| bytes.iter().any(|&byte| byte != 0))
    });
    pty.press("F4 2");
    for (renderer, key) in [("framebuffer", "3"), ("gpu", "1")] {
        game.until_renderer(renderer);
        desktop.window(renderer);
        wait_for("a picture", || (desktop.count_central_colours() > 1).then_some(()));
        desktop.press(key);
    }
    game.until_renderer("terminal");
    pty.press("Escape");
    assert_eq!(game.exit_status(), Some(0));
    let list = run(detached(&[], executable).args(["plugins", "--json"]).env("HOME", home), "");
    assert_eq!(serde_json::from_str::<Vec<Value>>(&list.stdout).unwrap().len(), 9);
    list.stdout
}

fn plays_from(prefix: &Path) {
    let home = Home::new();
    let plugins = play(&prefix.join("bin/nibbler"), &home.path(""));
    assert_eq!(plugins.matches(prefix.join("lib/nibbler").to_str().unwrap()).count(), 9);
    assert!(!home.path(".cache/nibbler").exists());
}

fn assert_links_lead_somewhere(manual: &Path) {
    let links = shell(manual, r"grep -o ']([^):#]*[)#]' *.md docs/*.md");
    assert!(links.contains("docs/playing.md"));
    for (page, link) in links.lines().filter_map(|line| line.split_once(":](")) {
        let target = manual.join(page).with_file_name("").join(link.trim_end_matches([')', '#']));
        assert!(target.exists(), "{page} links to {link}");
    }
}

#[test]
fn make_install_and_uninstall() {
    let scratch = Home::new();
    let make = |goal| {
        shell(
            &scratch.path(""),
            &format!(r#"make -C "$SOURCE" {goal} DESTDIR="$PWD/a stage" PREFIX=/opt/game"#),
        )
    };
    make("install-built");
    let files = || shell(&scratch.path(""), "find . -type f");
    assert_has(
        &files(),
        &[
            "include/nibbler.h",
            "man6/nibbler.6",
            "nibbler-host.6",
            "completions/nibbler",
            "_nibbler",
            "nibbler.fish",
            "nibbler.desktop",
            "nibbler-open.desktop",
            "mime/packages/nibbler.xml",
            "Nibbler.metainfo.xml",
            "apps/nibbler.svg",
            "doc/nibbler/NOTICES.txt",
        ],
    );
    assert!(
        !shell(&scratch.path("a stage/opt/game/share"), "cat man/*/* bash-completion/*/*")
            .contains("internal")
    );
    assert_links_lead_somewhere(&scratch.path("a stage/opt/game/share/doc/nibbler"));
    plays_from(&scratch.path("a stage/opt/game"));
    make("uninstall");
    assert_eq!(files(), "");
}

#[test]
fn a_libdir_holds_the_plugins_and_pkg_config_names_their_folder() {
    for libdir in ["lib64".into(), format!("lib/{}-linux-gnu", std::env::consts::ARCH)] {
        let scratch = Home::new();
        let make = |goal| {
            shell(
                &scratch.path(""),
                &format!(r#"make -C "$SOURCE" {goal} PREFIX="$PWD" LIBDIR="$PWD/{libdir}""#),
            )
        };
        make("install-built");
        let query =
            format!("PKG_CONFIG_PATH={libdir}/pkgconfig pkg-config --variable=plugindir nibbler");
        let folder = shell(&scratch.path(""), &query);
        let list = run(detached(&[], scratch.path("bin/nibbler")).arg("plugins"), "").stdout;
        assert_eq!(list.matches(folder.trim()).count(), 9, "{folder}: {list}");
        make("uninstall");
        assert_eq!(shell(&scratch.path(""), "find . -type f"), "");
    }
}

/// An install takes these from the source, since in a cross build it cannot run the game.
#[test]
fn the_man_pages_and_the_completions_are_not_stale() {
    let script = r#"out=$PWD/manual; cd "$SOURCE"; scripts/manual "$out"; diff -r "$out" packaging/manual || true"#;
    let scratch = Home::new();
    assert_eq!(shell(&scratch.path(""), script), "", "run `make manual`");
}

#[test]
fn the_api_crate_can_be_packaged() {
    let scratch = Home::new();
    copy_compiled_dependencies(
        linux_executable().ancestors().nth(2).unwrap(),
        "debug",
        &scratch.path("target"),
    );
    let script = r#"cargo package --manifest-path "$SOURCE/plugin-api/Cargo.toml" --target-dir target --allow-dirty --all-features --offline
        tar -tf target/package/*.crate"#;
    assert_has(
        &shell(&scratch.path(""), script),
        &["include/nibbler.h", "README.md", "samples.bin"],
    );
}

#[test]
fn the_tarball_and_the_debian_package() {
    let scratch = Home::new();
    let here = scratch.path("");
    shell(&here, r#"out=$PWD; cd "$SOURCE"; scripts/dist "$out""#);
    shell(&here, "tar -xf ./*.tar.gz; mv nibbler-*-linux moved; dpkg-deb --extract ./*.deb root");
    plays_from(&scratch.path("moved"));
    plays_from(&scratch.path("root/usr"));
    assert_has(
        &shell(&here, "dpkg-deb --field ./*.deb Depends"),
        &["libc6 (>= 2.", "libx11-6", "libgl1", "libasound2"],
    );
    assert_has(&scratch.read("root/usr/share/doc/nibbler/copyright"), &["OFL", "minifb v"]);
    assert_has(&shell(&here, "apt-get install --simulate ./*.deb"), &["Inst nibbler"]);
}

#[test]
fn cargo_run_and_cargo_install_from_git() {
    let scratch = Home::new();
    let here = scratch.path("");
    shell(
        &here,
        r#"mkdir clone; tar -c -C "$SOURCE" --exclude-vcs --exclude=./target . | tar -x --no-same-owner -C clone"#,
    );
    let commit =
        "git -c user.name=test -c user.email=test@localhost commit --quiet --message Source";
    shell(
        &scratch.path("clone"),
        &format!(
            "printf '/nibbler\n/lib\n/dist\n' >.gitignore; git init --quiet; git add .; {commit}; git clean -fdxq"
        ),
    );
    let target = linux_executable().ancestors().nth(2).unwrap();
    for folder in ["clone/target", "plugins"] {
        copy_compiled_dependencies(target, "debug", &scratch.path(folder));
    }
    let script = "export NIBBLER_HOME=$PWD/home NIBBLER_BUNDLE_TARGET_DIR=$PWD/../plugins
        echo Up | cargo run -- 30 20 --renderer headless --lockstep --trace -";
    assert_has(&shell(&scratch.path("clone"), script), &["\"tick\":1,"]);
    for folder in ["host", "plugins"] {
        copy_compiled_dependencies(target, "release", &scratch.path(folder));
    }
    let log = shell(
        &here,
        r#"export CARGO_TARGET_DIR="$PWD/host" NIBBLER_BUNDLE_TARGET_DIR="$PWD/plugins"
           cargo install --locked --git "file://$PWD/clone" --root . nibbler 2>&1
           rm -rf clone host plugins"#,
    );
    assert!(!log.contains("warning: unused") && !log.contains("multiple packages"), "{log}");

    let (executable, home) = (scratch.path("bin/nibbler"), Home::new());
    assert_eq!(play(&executable, &home.path("")).matches("/.cache/nibbler/plugins-").count(), 9);
    let unpacked = home.files(".cache/nibbler", "").remove(0).join("libnibbler_gpu.so");
    fs::write(&unpacked, "cut short").unwrap();
    assert_has(&play(&executable, &home.path("")), &[unpacked.to_str().unwrap()]);
    let intact = fs::read(&unpacked).unwrap();
    fs::write(&unpacked, vec![0; intact.len()]).unwrap();
    run(detached(&[], &executable).arg("plugins").env("HOME", home.path("")), "");
    assert!(fs::read(&unpacked).unwrap() == intact);
    assert_has(&play(&executable, Path::new("/proc/read-only")), &["/fd/"]);
}
