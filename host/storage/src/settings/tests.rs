use super::edit::edit;
use super::file::is_binary;
use super::parse::parse;
use super::*;
use nibbler_content::keys::{Bindings, Control, Preset};
use nibbler_engine::Direction;

fn read(text: &str) -> Settings {
    parse(text, Settings::default()).unwrap().unwrap()
}

#[test]
fn what_config_prints_reads_back_the_same() {
    let mut settings = read("name = 'Zoë'\ntheme = 'phone'\nmusic = false\nkeys.preset = 'vi'");
    settings.bindings.rebind(Control::Pause, '\\'.into()).unwrap();
    assert_eq!(read(&to_toml(&settings)), settings);
    assert_eq!(read(&to_toml(&Settings::default())), Settings::default());
}

#[test]
fn each_error_gets_its_line_and_a_way_out() {
    for (text, line, parts) in [
        ("\nvolme = 3", 2, &["no setting `volme`", "did you mean `volume`?"][..]),
        ("reduced_motion = true", 1, &["`reduced-motion`?"]),
        ("[keys]\npause = 'x'\nvolume = 3", 3, &["`volume` belongs at the top"]),
        ("pause = 'x'", 1, &["`pause` belongs under [keys]"]),
        ("[keys.player5]\nup = 'x'", 2, &["did you mean `keys.player"]),
        ("zzz = 1", 1, &["`nibbler config`"]),
        ("volume = 101", 1, &["0 to 100"]),
        ("music = 'yes'", 1, &["true or false"]),
        ("name = \"a\\u001b[2J\"", 1, &["printable"]),
        ("slots = []", 1, &["one to seven"]),
        ("[keys]\npreset = 'colemak'", 2, &["\"azerty\""]),
        ("[keys]\npause = 'Spcae'", 2, &["did you mean \"Space\"?"]),
        ("[keys]\npause = 'Esc'", 2, &["cannot be bound"]),
        ("[keys]\nmenu = []", 2, &["needs a key"]),
        (
            "[keys]\n\npause = 'r'",
            3,
            &["R is the key of both `keys.pause` and `keys.restart`", "`restart = \"P\"`"],
        ),
        ("[keys]\npause = 'x'\nplayer2.up = 'X'", 3, &["`keys.player2.up` and `keys.pause`"]),
        ("name = 'a'\nname = 'b'", 2, &["duplicate"]),
    ] {
        let error = parse(text, Settings::default()).unwrap_err();
        assert_eq!(error.location.map(|it| it.line), Some(line), "{text}");
        assert!(parts.iter().all(|part| error.cause.contains(part)), "{}", error.cause);
    }
}

#[test]
fn a_change_keeps_the_comments_and_writes_nothing_else() {
    let text =
        "# mine\nvolume = 20 # at night\n\n[keys] # left hand\n# to rest\npause = 'x' # near\n";
    let before = Settings { theme: Some("by-flag".into()), ..read(text) };
    let mut after = Settings { volume: 30, ..before.clone() };
    after.bindings.rebind(Control::Pause, 'r'.into()).unwrap();
    let expected = "# mine\nvolume = 30 # at night\n\n[keys] # left hand\n# to rest\npause = \"R\" # near\nrestart = \"X\"\n";
    assert_eq!(edit(text, &before, &after).unwrap(), expected);
}

#[test]
fn every_way_to_write_a_table_takes_a_change() {
    for text in [
        "",
        "# only this\n",
        "keys = { pause = 'x' }",
        "keys.pause = 'x'",
        "[keys.player2]\nup = 'z'",
    ] {
        let before = read(text);
        let mut after = Settings { music: false, ..before.clone() };
        after
            .bindings
            .rebind(Control::Steer { player: 0, direction: Direction::Up }, 'y'.into())
            .unwrap();
        assert_eq!(read(&edit(text, &before, &after).unwrap()), after, "{text}");
        after.bindings = Bindings::new(Preset::Azerty);
        assert_eq!(read(&edit(text, &before, &after).unwrap()), after, "{text}");
    }
}

#[test]
fn only_what_no_editor_writes_is_binary() {
    assert!(is_binary(&[0; 40]) && is_binary(b"\x9f\x01\xfe\x88a\x03"));
    assert!(
        !is_binary(b"name = 'Zo\xeb'") && !is_binary(b"\xff\xfea\0=\x001\0") && !is_binary(b"")
    );
}
