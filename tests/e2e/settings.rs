//! The settings file, and the menu that writes it.

use nibbler_test_support::*;

const TO_PICTURE_SETTINGS: &str = "Tab\nclick:#settings click:#group>\n";

#[test]
fn the_file_is_in_the_xdg_folder_and_flags_override_it() {
    let home = Home::new();
    home.write("config/nibbler/settings.toml", "volume = 20\nmusic = false\n");
    let config = |flags: &str| {
        run(nibbler(&format!("config {flags}")).env("XDG_CONFIG_HOME", home.path("config")), "")
            .stdout
    };
    assert_has(&config(""), &["config/nibbler/settings.toml\n", "volume = 20", "music = false"]);
    assert_has(&config("--volume 30 --music"), &["volume = 30", "music = true"]);

    run(headless("6 6").env("HOME", home.path("")), "\n\n\n\n").lines();
    assert!(!home.path(".local").exists());
}

#[test]
fn a_mistake_stops_the_start_with_its_line_and_changes_nothing() {
    let home = Home::new();
    home.write("settings.toml", "# mine\nvolme = 3\n");
    for outcome in [home.play("20 15", ""), home.run("config")] {
        outcome.assert_fails(2, &["settings.toml:2:1", "did you mean `volume`?"]);
    }
    assert_eq!(home.read("settings.toml"), "# mine\nvolme = 3\n");
}

#[test]
fn a_setting_that_names_something_gone_gives_a_message_and_a_flag_an_error() {
    let home = Home::new();
    home.write("broken.toml", "[palette]\nfloor = 'green'");
    for (setting, flag) in [
        ("theme = 'nope'", "--theme nope"),
        ("theme = 'broken.toml'", "--theme broken.toml"),
        ("audio = 'nope'", "--audio nope"),
        ("slots = ['terminal', 'nope']", "--slots terminal,nope"),
        ("slots = ['terminal', './nope.so']", "--slots terminal,./nope.so"),
    ] {
        let text = format!("name = 'nope'\n{setting}");
        home.write("settings.toml", &text);
        let outcome = home.run("20 15 --renderer headless");
        outcome.assert_fails(0, &["settings.toml:2:1"]);
        assert_has(&outcome.stdout, &["Final score"]);
        assert_ne!(home.run(&format!("20 15 --renderer headless {flag}")).status, Some(0));
        assert_eq!(home.read("settings.toml"), text);
    }
}

#[test]
fn a_slot_that_is_changed_in_the_menu_holds_at_once() {
    let home = Home::new();
    let plugin = std::fs::read(c_plugin(&home.path(""), "NONE")).unwrap();
    home.write(&format!("plugins/{}", library_file("i")), plugin);
    let lines =
        home.play("20 15", &format!("{TO_PICTURE_SETTINGS}click:#slot-2> Tab\n2\n")).lines();
    assert_eq!(lines[4]["renderer"], "i");
    assert_has(&home.read("settings.toml"), &["slots = [\"terminal\", \"i\", \"gpu\"]"]);
}

#[test]
fn only_displays_are_offered_for_a_slot() {
    let home = Home::new();
    let offered = (1..=6).map(|presses| {
        home.write("settings.toml", "");
        home.play("20 15", &format!("{TO_PICTURE_SETTINGS}{}", "click:#slot-2>\n".repeat(presses)))
            .lines();
        home.read("settings.toml")
    });
    let offered: String = offered.collect();
    assert!(offered.contains("\"gpu\", \"gpu\"") && !offered.contains("headless"), "{offered}");
}

#[test]
fn reduced_motion_has_no_sparks() {
    let home = Home::new();
    let frames = ["", "--reduced-motion"].map(|flag| {
        let text = home.screen(
            &format!("20 15 --seed 1 --mode themed --theme default {flag}"),
            "1\nY\nUp\nV\n\n\n",
        );
        (text.contains("Space"), std::fs::read(home.path("frames/frame-000006.png")).unwrap())
    });
    assert!(frames[0].0 && frames[1].0 && frames[0].1 != frames[1].1);
}

/// A command that runs elsewhere than in the folder of the settings, which is `config`.
fn elsewhere(home: &Home, arguments: &str) -> std::process::Command {
    let mut command = nibbler(arguments);
    command.env("HOME", home.path("")).env("NIBBLER_HOME", home.path("config"));
    command
}

#[test]
fn a_path_starts_at_the_home_folder_or_beside_the_file() {
    let home = Home::new();
    for file in ["mine.toml", "config/near.toml", "config/skin/theme.toml"] {
        home.write(file, "");
    }
    home.write("config/own.so", std::fs::read(library("nibbler_headless")).unwrap());
    for (theme, slot) in
        [("~/mine.toml", "./own.so"), ("near.toml", "own.so"), ("skin", "~/config/own.so")]
    {
        home.write("config/settings.toml", format!("theme = '{theme}'\nslots = ['{slot}']"));
        run(&mut elsewhere(&home, "9 9 --lockstep --trace -"), "").lines();
    }
}

#[test]
fn a_change_in_the_menu_leaves_a_path_as_it_was_written() {
    let home = Home::new();
    home.write("own.so", std::fs::read(library("nibbler_headless")).unwrap());
    home.write("config/settings.toml", "slots = ['~/own.so', 'headless']");
    let input = format!("{TO_PICTURE_SETTINGS}click:#slot-2>\n");
    run(&mut elsewhere(&home, "20 15 --lockstep --trace -"), &input).lines();
    assert_has(&home.read("config/settings.toml"), &["slots = [\"~/own.so\", "]);
}

#[test]
fn config_fails_with_the_message_that_a_game_gives_at_the_line_of_the_setting() {
    let home = Home::new();
    for (setting, status, part) in [
        ("audio = 'off'", 2, "audio = \"none\""),
        ("audio = 'headless'", 1, "not a sound plugin"),
        ("theme = 'plaid'", 2, "plaid"),
        ("theme = 'gone.toml'", 2, "gone.toml"),
        ("theme = '~/gone.toml'", 2, "gone.toml"),
        ("slots = ['headless', './gone.so']", 1, "gone.so"),
    ] {
        home.write("config/settings.toml", format!("volume = 5\n{setting}"));
        let [game, config] =
            ["9 9 --renderer headless", "config"].map(|it| run(&mut elsewhere(&home, it), ""));
        config.assert_fails(status, &["settings.toml:2:1", part]);
        game.assert_fails(0, &[config.stderr.trim_end()]);
    }
}

#[test]
fn a_line_that_is_not_toml_is_shown_as_it_should_be() {
    let home = Home::new();
    for (line, advice) in [
        ("music = no", "`music = false`"),
        ("music = True # loud", "`music = true`"),
        ("name = “Ada”", "`name = \"Ada\"`"),
        ("name = Ada Lovelace", "`name = \"Ada Lovelace\"`"),
        ("name = \"Ada", "`name = \"Ada\"`"),
        ("volume = 50%", "`volume = 50`"),
        ("volume: 50", "`volume = 50`"),
        ("slots = terminal, gpu", "`slots = [\"terminal\", \"gpu\"]`"),
        ("keys.pause = [P, F5]", "`keys.pause = [\"P\", \"F5\"]`"),
        ("volume = 5 ; quiet", "comment with #"),
        ("volume =\u{A0}5", "no-break space"),
        ("// mine", "comment with #"),
        ("My settings", "comment with #"),
    ] {
        home.write("settings.toml", format!("version = 1\n{line}\n"));
        home.run("config").assert_fails(2, &["settings.toml:2:", advice]);
    }
}

#[test]
fn a_file_of_many_settings_is_refused_by_the_limit() {
    let home = Home::new();
    home.write("settings.toml", (0..28_000).map(|it| format!("k{it}=1\n")).collect::<String>());
    home.run("config").assert_fails(2, &["settings.toml:1:1", "limit of 200 settings", "`k0`"]);
    let options: String = (0..300).map(|it| format!("k{it} = '1'\n")).collect();
    home.write("settings.toml", format!("[options]\n{options}[keys]\npause = 'F5'"));
    home.run("config").assert_fails(2, &["limit of 200 settings"]);
    home.write("settings.toml", format!("keys.pause = [{}]", "'p',".repeat(28_000)));
    home.run("config").assert_fails(2, &["settings.toml:1:", "at most 100 keys"]);
}

#[test]
fn an_option_that_a_front_end_refuses_does_not_stop_the_start() {
    let home = Home::new();
    home.write("settings.toml", "[options]\nkeep = 'gone'");
    home.run("9 9 --slots headless").assert_fails(0, &["settings.toml", "keep=gone"]);
    home.run("9 9 --slots headless --option keep=gone").assert_fails(1, &["keep=gone"]);
}
