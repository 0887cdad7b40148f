//! The language in a real process: its flag, the system's, and front ends that lack its letters.

use nibbler_test_support::*;

#[test]
fn a_script_is_in_english_unless_its_flag_says_otherwise() {
    let home = Home::new();
    home.write("settings.toml", "language = 'fr'");
    assert_has(&home.screen("20 15", ""), &["Length 4"]);
    assert_has(&home.screen("20 15 --language de_DE.UTF-8", ""), &["Länge 4"]);
    assert_has(&home.screen("20 15 --language ja", ""), &["長さ 4"]);
}

#[test]
fn an_unknown_language_is_refused_as_a_flag_and_replaced_as_a_setting() {
    let home = Home::new();
    home.play("20 15 --language klingon", "").assert_fails(2, &["`klingon`", "pt-BR"]);
    home.write("languages/de.ftl", "\nback Zurück");
    home.run("config --language de").assert_fails(2, &["de.ftl:2:6"]);
    home.write("settings.toml", "language = 'klingon'");
    let outcome = home.run("20 15 --renderer headless --audio none");
    assert_eq!(outcome.status, Some(0));
    assert_has(&outcome.stderr, &["settings.toml:1:1", "`klingon`"]);
}

#[test]
fn a_terminal_has_the_systems_language_if_it_can_show_that() {
    for (variables, expected) in [
        ([("LANG", "ru_RU.UTF-8"), ("LC_ALL", "")], "Жизни 3"),
        ([("LANG", "ru_RU.UTF-8"), ("LC_ALL", "C.UTF-8")], "Lives 3"),
        ([("LANG", "ru_RU.KOI8-R"), ("LC_ALL", "")], "this terminal is not set to UTF-8"),
    ] {
        let pty = Pty::new(80, 24);
        let mut command = pty.nibbler("20 15 --mode arcade --slots terminal --audio none");
        let _game = RunningGame::start(command.envs(variables));
        pty.until_text(expected);
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, OpenGL and fonts-wqy-microhei"]
fn a_window_needs_a_font_for_japanese_but_not_for_russian() {
    let (desktop, home) = (Desktop::start(1280, 900), Home::new());
    home.write("no-fonts.conf", "<fontconfig><dir>/nonexistent</dir></fontconfig>");
    for renderer in ["framebuffer", "gpu"] {
        for (code, has_fonts, status) in [("ja", true, 0), ("ru", false, 0), ("ja", false, 1)] {
            let arguments =
                format!("menu --renderer {renderer} --language {code} --script - --strict");
            let mut command = home.nibbler(&arguments);
            command.envs((!has_fonts).then(|| ("FONTCONFIG_FILE", home.path("no-fonts.conf"))));
            let outcome = run(command.env("DISPLAY", &desktop.name), "\n");
            assert_eq!(outcome.status, Some(status), "{arguments}: {}", outcome.stderr);
            assert_eq!(outcome.stderr.contains("no font"), status == 1, "{}", outcome.stderr);
        }
    }
}
