use super::*;
use crate::theme::{TextKey, Theme};
use crate::{level, t};

fn open(code: &str, files: &Files) -> (Language, Option<String>) {
    let (language, error) = Language::open(&[code.into()], files);
    (language, error.map(|error| error.to_string().replace('\\', "/")))
}

fn with_file(name: &str, bytes: impl AsRef<[u8]>) -> Files {
    let files = Files::default();
    files.storage.write(&files.data("languages").unwrap().join(name), bytes.as_ref()).unwrap();
    files
}

#[test]
fn every_language_has_every_message_with_its_variables() {
    let codes = codes(&Files::default());
    assert_eq!(codes.join(" "), "de en es fr it ja ko pl pt-BR ru tr uk zh-CN");
    let variables = |messages: &Messages, id| {
        let errors = messages.references(id)?;
        Some(BTreeSet::from_iter(errors.iter().map(ToString::to_string)))
    };
    for code in codes {
        let messages = Messages::built_in(&code).unwrap();
        assert_eq!(messages.check_against(&ENGLISH), Ok(()), "{code}");
        for id in ENGLISH.ids() {
            assert_eq!(variables(&messages, id), variables(&ENGLISH, id), "`{id}` in {code}");
        }
    }
}

#[test]
fn the_built_in_levels_and_themes_are_translated_and_other_names_are_not() {
    let files = Files::default();
    let (japanese, _) = open("ja", &files);
    for level in level::campaign().iter().chain(level::challenges()) {
        assert!(!japanese.level_name(&level.board.name).is_ascii(), "{}", level.board.name);
    }
    for name in Theme::names(&files) {
        for key in [TextKey::Over, TextKey::Won, TextKey::Crash] {
            let text = japanese.translate("text-", Theme::open(&name, &files).unwrap().text(key));
            assert!(!text.is_ascii(), "{name}: {text}");
        }
    }
    assert_eq!(japanese.level_name("Daily 2027-01-03"), "日替わり 2027-01-03");
    assert_eq!(japanese.level_name("Daily bread"), "Daily bread");
}

#[test]
fn a_count_takes_its_languages_plural() {
    let (russian, _) = open("ru", &Files::default());
    let points = [1, 3, 11, 21].map(|count| t!(russian, "points", count = count));
    assert_eq!(points, ["1 очко", "3 очка", "11 очков", "21 очко"]);
    assert_eq!(t!(Language::default(), "points", count = 1), "1 point");
}

#[test]
fn a_locale_finds_its_language_or_that_of_another_region() {
    let files = with_file("pt_PT.FTL", "back = Recuar");
    for (locale, code) in
        [("de_AT.UTF-8", "de"), ("ZH", "zh-CN"), ("pt-br", "pt-BR"), ("pt-PT", "pt-PT")]
    {
        assert_eq!(find(locale, &files).unwrap(), code);
    }
    assert!(find("nl", &files).unwrap_err().to_string().contains("there is no language `nl`"));
    let (language, _) = Language::open(&["nl".into(), "fr-CA".into()], &files);
    assert_eq!(language.code(), "fr");
}

#[test]
fn a_users_file_overrides_a_language_or_adds_one_however_it_was_saved() {
    let utf16 = "\u{FEFF}back = Retour à\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [utf16, Vec::from("\u{FEFF}back=Retour a\u{300}  \r\n"), "back = Retour à".into()]
    {
        let (german, error) = open("de", &with_file("de.ftl", &bytes));
        assert_eq!(
            (t!(german, "back"), t!(german, "next"), error),
            ("Retour à".into(), "Weiter".into(), None)
        );
        let (added, _) = open("oc", &with_file("oc.ftl", &bytes));
        assert_eq!([t!(added, "back"), t!(added, "next")], ["Retour à", "Next"]);
    }
}

#[test]
fn a_bad_file_gets_its_line_and_column_and_the_game_still_has_every_message() {
    let deep = format!("back = {}", "{".repeat(50_000));
    for (line, expected) in [
        ("back Zurück", ":2:6: Expected a token starting with \"=\""),
        ("bakc = Zurück", ":2:1: there is no message `bakc`: did you mean `back`?"),
        ("back = { $wo }", ":2:1: in `back`: Unknown variable: $wo"),
        ("back = { back }", ":2:1: in `back`: Cyclical dependency"),
        ("back = { \"\\u00ü\" }", ":2:11: write the letter itself"),
        (&deep, ":2:1: a message may have at most 100 brackets"),
    ] {
        let (german, error) = open("de", &with_file("de.ftl", format!("# Mine\n{line}\n")));
        assert!(error.as_ref().is_some_and(|it| it.contains(expected)), "{error:?}");
        assert_eq!(t!(german, "back"), "Zurück");
    }
}

#[test]
fn no_mix_of_fluents_signs_and_wide_letters_panics() {
    let parts = [
        "\n", " ", "back", "=", "{", "}", "\"", "\\", "u0", "U", "ü", "蛇", "$", "->", "*[", "]",
        "(", "-", ".", "#", "1",
    ];
    let mut state = 1_u64;
    for _ in 0..20_000 {
        let mut text = String::from("back = {");
        for _ in 0..10 {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            text += parts[(state >> 33) as usize % parts.len()];
        }
        if let Ok(messages) = Messages::parse("de", text.as_bytes()) {
            let has_text = messages.format("back", &FluentArgs::new()).is_some();
            assert!(has_text || messages.check_against(&ENGLISH).is_err(), "{text:?}");
        }
    }
}
