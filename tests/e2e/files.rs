//! Levels and themes from files.

use nibbler_test_support::*;
use std::fs;
use std::path::Path;
use tempfile::TempDir;

const LEVEL: &str =
    "name = Yard\nquota = 3\n\n########\n#.>..A.#\n#......#\n........\n#A.....#\n########\n";

fn write(folder: &Path, name: &str, contents: impl AsRef<[u8]>) -> String {
    let path = folder.join(name);
    fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(&path, contents)).unwrap();
    path.display().to_string()
}

fn last_frame(arguments: &str, input: &str) -> (String, Vec<u8>) {
    let folder = TempDir::new().unwrap();
    let frame = script(&format!("{arguments} --option frames={}", folder.path().display()), input)
        .len()
        - 1;
    let read =
        |extension| fs::read(folder.path().join(format!("frame-{frame:06}.{extension}"))).unwrap();
    (String::from_utf8(read("txt")).unwrap(), read("png"))
}

#[test]
fn a_drawn_level_is_played_by_path_and_from_the_users_folder_by_name() {
    let home = TempDir::new().unwrap();
    let path = write(home.path(), "levels/yard.level", LEVEL);
    let lines = script(&format!("--level {path}"), "\n\n\n");
    assert_eq!(
        json!(["arcade", 8, 6]),
        json!(["mode", "width", "height"].map(|field| &lines[0][field]))
    );
    assert_eq!(lines[3].head(), (1, 4));
    assert_eq!(
        run(headless("--level yard").env("NIBBLER_HOME", home.path()), "\n\n\n").lines(),
        lines
    );
    run(&mut headless(&format!("--level {path} --mode versus")), "")
        .assert_fails(2, &["Yard", "1 of the 2"]);
}

#[test]
fn a_mistake_in_a_file_gets_its_name_line_and_column() {
    let folder = TempDir::new().unwrap();
    let level = write(folder.path(), "a.level", LEVEL.replace("#......#", "#..\x1b...#"));
    run(&mut headless(&format!("--level {level}")), "")
        .assert_fails(2, &[&format!("{level}:6:4: "), "not a square"]);
    let theme = write(folder.path(), "a.toml", "[palette]\nfloor = \"green\"\n");
    run(&mut headless(&format!("9 9 --theme {theme}")), "")
        .assert_fails(2, &[&format!("{theme}:2:9: "), "not a colour"]);
}

#[test]
fn a_users_theme_is_found_in_any_letter_case_and_with_its_extension() {
    let home = Home::new();
    for file in ["themes/Cheese.TOML", "themes/Ham/Theme.toml"] {
        home.write(file, "[texts]\nover = \"Out of cre\u{300}me\"");
    }
    for name in ["Cheese", "cheese", "cheese.toml", "HAM"] {
        let screen = home.screen(&format!("6 6 --seed 7 --theme {name}"), "\n\n\n\n");
        // A frame's text has a `?` for each character that is not ASCII.
        assert_has(&screen, &["Out of crème"]);
    }
}

#[test]
fn a_huge_file_is_refused() {
    let folder = TempDir::new().unwrap();
    let huge = write(folder.path(), "huge", "");
    fs::File::create(&huge).unwrap().set_len(1 << 33).unwrap();
    for option in ["--level", "9 9 --theme"] {
        run(&mut headless(&format!("{option} {huge}")), "").assert_fails(2, &[&huge, "limit"]);
    }
}

#[test]
fn an_endless_device_is_refused() {
    for option in ["--level", "9 9 --theme"] {
        run(&mut headless(&format!("{option} /dev/zero")), "")
            .assert_fails(2, &["/dev/zero", "not an ordinary file"]);
    }
    Home::new().run("replay /dev/zero").assert_fails(2, &["not an ordinary file"]);
}

#[test]
fn text_from_a_file_never_reaches_the_terminal_as_a_control_sequence() {
    let folder = TempDir::new().unwrap();
    let level = write(folder.path(), "a.level", LEVEL.replace("Yard", "A\x1b]0evil\x07\u{9b}2J"));
    let theme = write(folder.path(), "a.toml", "[texts]\nover = \"B\\u001b]0;evil\\u0007\"");
    let pty = Pty::new(80, 24);
    let _game = RunningGame::start(&mut pty.nibbler(&format!(
        "--level {level} --theme {theme} --mode classic --renderer terminal --lockstep"
    )));
    pty.until_text("A?]0evil??2J");
    pty.press("Up");
    pty.until_text("B?]0;evil?");
    assert!(!pty.bytes().contains(&7));
}

#[test]
fn every_theme_draws_every_mode_in_its_own_way() {
    for mode in ["classic", "console", "themed", "arcade", "maze", "versus", "zombies"] {
        let picture = |theme| last_frame(&format!("20 12 --mode {mode} --theme {theme}"), "F1\n").1;
        let pictures = std::collections::BTreeSet::from(
            ["default", "ascii", "phone", "contrast", "orchard", "diner"].map(picture),
        );
        assert_eq!(pictures.len(), 6, "{mode}");
    }
}

/// Plays each level of a Debian package, and checks it against a count of its file's characters.
fn check_levels(
    folder: &str,
    count: usize,
    is_wall: fn(char) -> bool,
    grid: fn(&str) -> Vec<&str>,
) {
    let files: Vec<_> =
        fs::read_dir(folder).expect("the game's package is needed").flatten().collect();
    assert_eq!(files.len(), count);
    for path in files.iter().map(fs::DirEntry::path) {
        let text = fs::read_to_string(&path).unwrap();
        let rows = grid(&text);
        let walls = rows.iter().flat_map(|row| row.chars()).filter(|&it| is_wall(it)).count();
        for options in ["", "--wrap"] {
            let mut game = Lockstep::start(&format!("--level {} {options}", path.display()));
            let state = &game.state;
            assert_eq!(
                [&state["width"], &state["height"]],
                [rows[0].chars().count(), rows.len()],
                "{path:?}"
            );
            assert_eq!(state["walls"].as_array().unwrap().len(), walls, "{path:?}");
            let (x, y) = state.head();
            assert!(
                "@▲◀▼▶".contains(rows[y as usize].chars().nth(x as usize).unwrap()),
                "{path:?}"
            );
            if options.is_empty() {
                let wraps = rows.len() == 66;
                game.play_until(
                    |state| state["snakes"][0]["score"] == 1,
                    |state| state.key_towards("normal", wraps),
                );
            }
        }
    }
}

#[test]
#[ignore = "needs Debian's nsnake"]
fn every_nsnake_level_can_be_played() {
    check_levels(
        "/usr/share/games/nsnake/levels",
        31,
        |it| it == '#',
        |text| {
            text.lines()
                .skip_while(|&line| line != "start")
                .skip(1)
                .take_while(|&line| line != "end")
                .collect()
        },
    );
    assert_eq!(script("--level arena00", "")[0]["width"], 78);
}

#[test]
#[ignore = "needs Debian's gnome-nibbles"]
fn every_gnome_nibbles_level_can_be_played() {
    check_levels(
        "/usr/share/gnome-nibbles/levels",
        26,
        |it| "┃━┗┛┏┓┻┣┫┳╋".contains(it),
        |text| text.lines().collect(),
    );
    assert_eq!(
        script("--level level011 --mode versus --players 4", "")[0]["portals"]
            .as_array()
            .unwrap()
            .len(),
        24
    );
}
