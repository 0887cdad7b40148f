//! What the pointer means on each screen.

use super::harness::{Home, Run, lines, script};
use nibbler_test_support::{Scripted, TraceLine, Value, assert_has, json};

fn phases(lines: &[Value]) -> Vec<&str> {
    lines.iter().map(|line| line["phase"].as_str().unwrap()).collect()
}

fn play(game: &str, input: &str) -> Vec<Value> {
    script(game, &lines(input))
}

#[test]
fn a_click_steers_the_snake_to_its_square() {
    // The head starts at (10, 7), and points right.
    for (x, y) in [(15, 3), (11, 1), (2, 12), (3, 7), (10, 14), (19, 7)] {
        let mut game = Run::start("20 15");
        game.send(&format!("click:{x},{y}"));
        let detour = if (x, y) == (3, 7) { 2 } else { 0 };
        let distance = (x - 10_i64).abs() + (y - 7_i64).abs() + detour;
        game.play(&"\n".repeat(distance as usize - 1));
        assert_eq!((game.state.head(), &game.state["phase"]), ((x, y), &json!("playing")));
    }
}

#[test]
fn a_drag_steers_and_a_hover_does_not() {
    let lines = play("20 15", "hover:10,0, +click:11,0, hover:0,5, -click hover:10,14");
    let headings: Vec<_> = lines[1..].iter().map(|line| line.heading().unwrap()).collect();
    assert_eq!(headings, ["Right", "Up", "Left", "Left"]);
}

#[test]
fn many_moves_in_a_tick_queue_one_turn() {
    let lines = play("20 15", "+click:10,0 hover:0,7 hover:10,14 hover:10,0, , ");
    assert_eq!(lines[3].head(), (10, 4));
}

#[test]
fn a_key_takes_over_from_a_click() {
    let lines = play("20 15", "click:13,5, Down, , , , ");
    assert_eq!(lines[6].head(), (11, 12));
}

#[test]
fn a_click_resumes_the_game_and_ends_the_autopilot() {
    let lines = play("20 15 --autopilot", "click:pause, hover:3,3, click:10,0");
    assert_eq!(phases(&lines), ["playing", "paused", "paused", "playing"]);
    assert_eq!(lines[3]["snakes"][0]["autopilot"], false);
}

#[test]
fn a_ship_turns_to_a_click_and_fires() {
    let mut game = Run::start("30 20 --mode zombies --players 1 --bots 1");
    let ship = |state: &Value, field: &str| state["players"][0][field].clone();
    let x = ship(&game.state, "at")[0].as_f64().unwrap() / 20.0;
    game.send(&format!("click:{x},-200"));
    assert!(game.state["bullets"].as_array().unwrap().iter().any(|it| it["owner"] == 0));
    game.play(&"\n".repeat(8));
    assert!(
        (ship(&game.state, "heading").as_f64().unwrap() - 270.0).abs() < 12.0,
        "{}",
        game.state
    );
    assert_eq!(ship(game.send("middleclick"), "bombs"), 2);
}

#[test]
fn the_menu_chooses_and_starts_a_game() {
    let lines = play(
        "20 15",
        "rightclick, click:<Mode, click:<Mode, click:#setup, click:#group>, click:Width>, click:Width, click:<Height, click:New_game",
    );
    let last = lines.last().unwrap();
    assert_eq!(
        [&last["mode"], &last["width"], &last["height"]],
        [&json!("versus"), &json!(22), &json!(14)]
    );
    assert_eq!(last["phase"], "playing");
}

#[test]
fn every_page_of_the_menu_can_be_entered_and_left() {
    let home = Home::default();
    let mut input = String::from("click:menu\n");
    for (clicks, shown) in [
        ("click:Saved_games", "waits here"),
        ("click:Back, click:High_scores", "listed here"),
        ("rightclick, click:Help", "right button"),
        ("click:pause, click:Settings, click:#group> click:#group>, click:<Volume", "60%"),
        ("click:<#group click:<#group, click:Name", "Type and press Enter"),
        ("click:Keyboard, click:Keys, click:#player1.up", "press a key"),
        ("rightclick", "Press Enter on a row"),
        ("click:back, click:back, click:Resume", "Tab menu"),
    ] {
        input += &lines(clicks);
        assert_has(&home.screen("20 15", &input), &[shown]);
    }
    assert_eq!(home.play("20 15", "rightclick\nclick:Quit\n\n").len(), 2);
}

#[test]
fn hovering_and_the_wheel_move_the_cursor() {
    let screen = |input| Home::default().screen("20 15", input);
    assert_has(&screen("Tab\nhover:Settings\n"), &["> Settings"]);
    assert_has(&screen("Tab\nhover:Help\nwheelup wheelup\n"), &["> High scores"]);
    assert_has(&screen("Tab\nhover:Help\nwheeldown wheeldown wheeldown\n"), &["> Quit"]);
}

#[test]
fn the_questions_and_the_crash_screen_take_clicks() {
    let lines = play("20 15 --mode themed", "click:3, click:Y, Up, 8, click");
    assert_eq!(phases(&lines[..2]), ["choose-speed", "choose-wrap"]);
    assert_eq!(lines[2], play("20 15 --mode themed", "3, y")[2]);
    assert_eq!(phases(&lines[4..]), ["crash", "over"]);
}

#[test]
fn the_end_screen_plays_again_or_quits() {
    let lines = play("8 8", "click:4,-5, , , , , click:4,4, click:play_again");
    assert_eq!(phases(&lines[5..]), ["over", "over", "playing"]);
    assert_eq!(play("8 8", "Up, , , , , click:quit, , ").len(), 6);
    assert_has(&Home::default().screen("8 8", "Up\n\n\n\n\nhover:quit\n"), &["> Esc"]);
}
