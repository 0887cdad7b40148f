//! What a scene means, the sentences that are made of that, and what the header says of scenes.

use super::harness::{Home, Run};
use nibbler_content::Choice;
use nibbler_content::mode::Mode;
use nibbler_engine::snake::Twist;
use nibbler_narration::Narration;
use nibbler_plugin_api::abi::*;
use nibbler_plugin_api::extensions::meaning::*;
use nibbler_plugin_api::{Meaning, Scene};
use nibbler_test_support::{Scripted, assert_has};

fn capacity() -> Capacity {
    Capacity::uniform(Size::new(64.0, 40.0))
}

fn meaning(run: &mut Run) -> Meaning {
    run.app.meaning(capacity())
}

fn scene(game: &str) -> Scene {
    Home::default().start(game).app.scene(capacity()).clone()
}

/// All that is said from the start, through these lines of input.
fn said(home: &Home, game: &str, lines: &[&str]) -> String {
    let (mut run, mut narration) = (home.start(game), Narration::default());
    let mut said = narration.follow(meaning(&mut run));
    for line in lines {
        run.send(line);
        said.extend(narration.follow(meaning(&mut run)));
    }
    said.join(" ")
}

#[test]
fn the_edges_say_whether_they_kill_wrap_or_only_stop() {
    for (game, deadly, wrapping) in
        [("", 15, 0), ("--wrap", 0, 15), ("--twist peaceful", 0, 0), ("--mode zombies", 0, 0)]
    {
        let meaning = meaning(&mut Home::default().start(&format!("20 12 {game}")));
        assert_eq!((meaning.deadly_edges, meaning.wrapping_edges), (deadly, wrapping), "{game}");
    }
}

#[test]
fn every_mode_has_you_first_and_something_to_go_to() {
    for mode in Mode::ALL {
        let things = meaning(
            &mut Home::default().start(&format!("20 12 --mode {} --players 1", mode.name())),
        )
        .things;
        assert_eq!((things[0].role, things[0].name.as_str()), (ROLE_YOU, "You"), "{mode:?}");
        assert!(things.iter().any(|thing| thing.role == ROLE_GOAL), "{mode:?}");
        assert_eq!(
            things.iter().any(|thing| thing.role == ROLE_RIVAL),
            mode.info().is_multiplayer()
        );
    }
}

#[test]
fn the_dark_hides_from_a_listener_what_it_hides_from_the_eye() {
    let walls = |game| {
        meaning(&mut Home::default().start(game))
            .things
            .iter()
            .filter(|it| it.name == "Wall")
            .count()
    };
    assert!(walls("--level rooms --twist dark") * 4 < walls("--level rooms"));
}

#[test]
fn a_menus_lines_have_kinds_and_bare_values() {
    let mut run = Home::default().start("menu");
    run.send("click:#settings Right Right");
    let controls = meaning(&mut run).controls;
    let kind_of = |value: &str| controls.iter().find(|it| it.value == value).map(|it| it.kind);
    let expected = [CONTROL_TABS, CONTROL_SLIDER, CONTROL_SWITCH, CONTROL_CHOICE].map(Some);
    assert_eq!(["Sound", "70%", "on", "automatic"].map(kind_of), expected);
}

#[test]
fn every_stop_of_a_cursor_is_said() {
    for page in
        ["challenges", "levels", "setup", "setup click:#twists", "host", "join Esc", "settings"]
    {
        let (mut run, mut narration) = (Home::default().start("menu"), Narration::default());
        run.send(&format!("click:#{page}"));
        narration.follow(meaning(&mut run));
        let mut moves = 0;
        for key in ["Down", "Down", "Up", "Left", "Left", "Up", "Up"] {
            let selected = |run: &mut Run| {
                meaning(run).controls.into_iter().find(|it| it.is_selected).unwrap()
            };
            let before = selected(&mut run);
            run.send(key);
            let (said, now) = (narration.follow(meaning(&mut run)).join(" "), selected(&mut run));
            if now != before {
                moves += 1;
                assert_has(
                    &said,
                    &[if now.kind == CONTROL_TABS { &now.value } else { now.label.trim() }],
                );
            }
        }
        assert!(moves > 0, "{page}");
    }
}

#[test]
fn a_lost_life_is_announced_with_its_cause_in_the_players_language() {
    let mut home = Home::default();
    let bite = ["Up", "Left", "Down"];
    assert_has(
        &said(&home, "20 12 --mode arcade --length 6", &bite),
        &["You bit yourself. Ouch! 2 lives left."],
    );
    home.locales = vec!["de".into()];
    assert_has(
        &said(&home, "20 12 --length 6", &bite),
        &["Runter: Dein Körper.", "Du hast dich selbst gebissen."],
    );
}

#[test]
fn a_game_that_moves_by_itself_gets_one_warning_of_an_edge() {
    let said = said(&Home::in_real_time(), "30 12", &[&["Right"][..], &[""; 20]].concat());
    assert_eq!(said.matches("Right: Edge").count(), 1, "{said}");
    assert_has(&said, &["Right: Edge, 5.", "You ran into a wall or an edge."]);
}

#[test]
fn step_by_step_each_key_is_one_move_and_time_is_none() {
    let home = Home::in_real_time();
    home.write("settings.toml", "step-by-step = true");
    let mut run = home.start("30 12");
    (0..40).for_each(|_| _ = run.send(""));
    assert_eq!(run.state["tick"], 0);
    assert_eq!(run.send("Right Right Up Down")["snakes"][0]["body"][0], serde_json::json!([17, 5]));
    assert_eq!(run.send("")["tick"], 3);
    run.send("Space");
    assert!(run.send("")["tick"].as_u64() > Some(3));
}

#[test]
fn an_edge_inside_a_frame_has_a_glyph() {
    let is_edge =
        |item: &Item| item.shape == SHAPE_PATH && item.id == 0 && item.glyph.style != GLYPH_NONE;
    assert!(scene("20 12 --mode themed").items.iter().any(is_edge));
}

#[test]
fn each_local_player_has_the_focus() {
    let count = |game| scene(game).items.iter().filter(|item| item.has(ITEM_FOCUS)).count();
    assert_eq!(
        ["20 12", "20 12 --mode versus --players 2 --bots 1", "20 12 --mode zombies --players 2"]
            .map(count),
        [1, 2, 2]
    );
}

#[test]
fn the_header_names_every_cue() {
    let header = include_str!("../../../../plugin-api/include/nibbler.h");
    let theme = include_str!("../../../../assets/themes/default.toml");
    let sounds =
        Vec::from_iter(theme.lines().filter_map(|line| {
            Some(line.split_once(".voices")?.0.trim_start_matches("[[sounds."))
        }));
    assert!(sounds.len() > Twist::ALL.len());
    for name in sounds {
        assert!(header.contains(&format!("`{name}`")), "{name}");
    }
}

#[test]
fn a_key_that_the_player_has_bound_is_not_free() {
    let home = Home::default();
    assert_eq!(meaning(&mut home.start("20 12")).free_keys, "890");
    home.write("settings.toml", "[keys]\npause = \"8\"");
    assert_has(
        &said(&home, "20 12", &[]),
        &["9: what is near, 0: where to go, ?: read everything."],
    );
    let mut run = home.start("menu");
    run.send("click:#settings click:#name");
    let typing = meaning(&mut run);
    assert!(typing.free_keys.is_empty() && typing.controls.iter().any(|it| it.value == "Player"));
}

#[test]
fn the_calendar_reads_only_the_days_that_were_won() {
    let home = Home::default();
    let today = home.start("menu").app.state().today;
    home.win(&format!("--date {today}"), "");
    let said = said(&home, "menu", &["click:#calendar"]);
    assert!(said.contains(&format!("{today}: won.")) && !said.contains("Mo."), "{said}");
}
