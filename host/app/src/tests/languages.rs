use super::harness::Home;
use crate::Notification;
use nibbler_test_support::{Scripted, assert_has};

fn on_system(locales: &[&str]) -> Home {
    let mut home = Home::default();
    home.locales = locales.iter().map(ToString::to_string).collect();
    home
}

#[test]
fn the_game_follows_the_system_until_settings_changes_it_at_once() {
    let home = on_system(&["nl-NL", "fr-CA", "de"]);
    let mut run = home.start("menu");
    assert_has(&run.screen(), &["Niveaux", "Quitter"]);
    run.send("click:#settings Down Down Right");
    assert_has(&run.screen(), &["Sprache", "< Deutsch >"]);
    assert!(home.read("settings.toml").contains("language = \"de\""));
    assert_has(&home.screen("20 15", ""), &["Punkte 0", "Länge 4"]);
}

#[test]
fn the_trace_is_the_same_in_every_language() {
    let input = "click:#versus\nUp\nTab\nclick:#setup\nRight\nEsc\nclick:#settings\nRight\n";
    let english = on_system(&[]).play("menu", input);
    assert_eq!(on_system(&["ja"]).play("menu", input), english);
    assert_eq!(english[4]["screen"]["rows"][3]["value"], "medium");
}

#[test]
fn a_display_without_the_letters_gets_english_and_the_next_one_is_asked_again() {
    let mut run = on_system(&["ru"]).start("20 15");
    assert!(run.app.take_letters_to_check().unwrap().contains('ж'));
    run.app.notify(Notification::LettersChecked(Some(Err("no font".into()))));
    assert_has(&run.screen(), &["Score 0", "English, and not in `ru`: no font"]);
    assert_eq!(run.app.take_letters_to_check(), None);
    run.app.notify(Notification::FrontEndChanged);
    assert!(run.app.take_letters_to_check().is_some());
    run.app.notify(Notification::LettersChecked(Some(Ok(()))));
    assert_has(&run.screen(), &["Счёт 0"]);
}

#[test]
fn a_plugin_that_cannot_say_gets_only_a_language_that_the_player_chose() {
    let home = on_system(&["ru"]);
    for (settings, expected) in [("", "Score 0"), ("language = 'ru'", "Счёт 0")] {
        home.write("settings.toml", settings);
        let mut run = home.start("20 15");
        run.app.notify(Notification::LettersChecked(None));
        assert_has(&run.screen(), &[expected]);
    }
}

#[test]
fn a_bad_file_is_reported_and_its_other_messages_are_used() {
    let home = Home::default();
    home.write("languages/en.ftl", "status-score = Apples\nstatus-length Size\n");
    let mut run = home.start("20 15");
    assert_has(&run.screen(), &["Apples 0", "Length 4"]);
    assert_has(&run.app.warnings()[0], &["en.ftl:2:15: Expected"]);
    assert_eq!(run.app.take_letters_to_check(), None);
}
