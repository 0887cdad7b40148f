//! The options that plugins declare: their list, the Settings page, and warnings.

use nibbler_test_support::*;

const SETTINGS: &str = "Tab\nclick:#settings click:<#group\n";

#[test]
fn the_list_of_plugins_has_their_options() {
    let listed = Home::new().run("plugins --json").stdout;
    let plugins: Vec<Value> = serde_json::from_str(&listed).unwrap();
    let plugin = |name: &str| plugins.iter().find(|it| it["name"] == name).unwrap();
    assert_eq!(plugin("gamepad")["kind"], "input");
    assert_eq!(plugin("terminal")["options"][1]["values"], json!(["auto", "on", "off"]));
    assert_has(
        &Home::new().run("plugins").stdout,
        &["--option frames=DIR: Saves", "mouse=auto|on|off"],
    );
}

#[test]
fn an_option_that_no_plugin_understands_gets_a_warning() {
    let play = |options: &str| run(&mut headless(&format!("20 15 {options}")), "Up\n");
    for (options, warning) in [
        ("--option frmaes=x", "no plugin has the option `frmaes`: did you mean `frames`?"),
        ("--option zzz=1", "`nibbler plugins` lists them"),
        ("--option colors=17", "no plugin takes `colors=17`: use colors=auto|true|256|16|none"),
    ] {
        play(options).assert_fails(0, &[warning]);
        play(&format!("{options} --strict")).assert_fails(1, &[warning]);
    }
    assert_eq!(play("--option colors=16 --option keep=last --strict").stderr, "Final score: 0\n");
}

#[test]
fn a_plugin_that_declares_nothing_may_read_any_option() {
    let home = Home::new();
    home.write("settings.toml", "[options]\nfont = \"big\"\nzoom = 2\n");
    let plugin = moments_plugin(&home.path(""));
    let outcome = home
        .run(&format!("20 15 --slots {plugin} --lockstep --strict --log log --option font=small"));
    assert_eq!((outcome.status, outcome.stderr.as_str()), (Some(0), ""));
    let log = home.read("log");
    let options: Vec<_> = log.lines().filter(|line| line.starts_with("option")).collect();
    assert_eq!(options, ["option zoom=2", "option font=small"]);
}

#[test]
fn the_settings_page_saves_an_option_but_never_a_flag() {
    let home = Home::new();
    let screen =
        home.screen("20 15 --option mouse=off", &format!("{SETTINGS}click:<terminal_colors\n"));
    assert_has(&screen, &["< none >", "< off >", "How many colours"]);
    assert!(!screen.contains("frames"), "{screen}");
    assert!(home.read("settings.toml").ends_with("[options]\ncolors = \"none\"\n"));
    assert_has(&home.run("config").stdout, &["colors = \"none\""]);
    assert_has(
        &home.screen("20 15", &format!("{SETTINGS}click:terminal_colors>\n")),
        &["< auto >"],
    );
    assert!(!home.read("settings.toml").contains("colors"));
}

#[test]
fn an_option_that_is_not_text_is_refused_at_its_line() {
    let home = Home::new();
    home.write("settings.toml", "[options]\ncolors = [16]\n");
    home.run("config").assert_fails(2, &["settings.toml:2:", "`options.colors` must be a text"]);
}

#[test]
fn each_kind_of_plugin_names_its_own_flag() {
    let play = |arguments: &str| run(&mut headless(&format!("20 15 {arguments}")), "");
    play("--input bell").assert_fails(1, &["a sound plugin, not an input plugin: use --audio"]);
    play("--audio gamepad").assert_fails(1, &["an input plugin, not a sound plugin: use --input"]);
    play("--input joystick").assert_fails(1, &["no plugin named `joystick`"]);
    assert_eq!(play("--input NONE").status, Some(0));
}
