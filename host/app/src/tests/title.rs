//! The title screen, and the pages that it leads to.

use super::harness::{Home, Run, lines as input};
use nibbler_test_support::{Scripted, TraceLine, Value, assert_has, json};

fn last(home: &Home, lines: &str) -> Value {
    home.play("menu", &input(lines)).pop().unwrap()
}

#[test]
fn the_autopilot_plays_behind_it_and_leaves_nothing_behind() {
    let home = Home::default();
    let lines = home.play("menu", &format!("{}r\nEsc\n\n", "\n".repeat(200)));
    assert!(lines.len() == 202 && lines.iter().all(|line| line["phase"] == "title"));
    assert!(lines[201]["snakes"][0]["score"].as_u64() > Some(3));
    assert!(home.files.list_data("").is_empty());
}

#[test]
fn each_card_starts_its_mode_by_key_and_by_click() {
    let modes = ["classic", "console", "themed", "arcade", "maze", "versus", "zombies", "arcade"];
    for (index, mode) in modes.into_iter().enumerate() {
        for line in
            [format!("{}Enter", "Right ".repeat(index)), format!("click:{},10", 3 + 5 * index)]
        {
            let state = last(&Home::default(), &line);
            assert!(state["mode"] == mode && state["phase"] != "title", "{line}: {state}");
        }
    }
}

#[test]
fn a_card_says_what_it_is_its_keys_and_the_best() {
    let home = Home::default();
    assert_has(&home.screen("menu", "\n"), &["Eat and grow", "No best yet", "Arrows, WASD steer"]);
    assert_has(&home.screen("menu", "hover:33,10\n"), &["The orb brings", "Up fire", "> Zombies"]);
    let mut game = home.start("30 20 --seed 7");
    game.play_until(|it| it["snakes"][0]["score"] == 2, |it| it.key_towards("normal", false));
    game.play_until(|it| it["phase"] == "over", |_| "");
    let best = format!("Best {}", game.state["snakes"][0]["score"]);
    assert_has(&home.screen("menu", "\n"), &[&best]);
}

#[test]
fn one_press_starts_the_last_choice_with_its_options() {
    let home = Home::default();
    let options = "Right Right Right Right Right, click:#setup";
    let screen = Home::default().screen("menu", &input(options));
    assert_has(&screen, &["< Versus >", "< 3 >", "< medium >", "Viper, Mamba, Cobra"]);
    let board = Home::default().screen("menu", &input(&format!("{options}, click:#group>")));
    assert_has(&board, &["< 30 >", "< solid >", "< normal, 120 ms a move >", "30 x 20"]);
    last(
        &home,
        &format!("{options}, click:<Bots, click:#group>, click:Width>, click:Speed>, Enter"),
    );
    let state = last(&home, "Enter");
    assert_eq!(
        [&state["mode"], &state["width"], &state["tick_ms"]],
        [&json!("versus"), &json!(31), &json!(100)]
    );
    assert_eq!(state["snakes"].as_array().unwrap().len(), 3);
    // Neither another mode's options nor a game's flags are remembered for Classic.
    home.play("9 9 --tick 50", "r\n");
    let state = last(&home, "click:3,10");
    assert_eq!([&state["width"], &state["tick_ms"]], [30, 120]);
}

#[test]
fn options_hold_for_their_card_and_are_not_the_last_choice() {
    let home = Home::default();
    last(&home, "Right Enter");
    last(&home, "Right Right click:#setup, click:Width>");
    assert_eq!(last(&home, "Enter")["mode"], "console");
    assert_eq!(last(&home, "Right Right Enter")["width"], 31);
}

#[test]
fn esc_leaves_a_game_for_the_title_screen_where_it_can_be_continued() {
    let home = Home::default();
    assert_has(&home.screen("menu", "Enter\n"), &["Esc title"]);
    let mut run = home.start("menu");
    let lines = run.play(&input("Enter, Up, , Esc, Up Enter, Esc, Esc, "));
    assert_eq!([&lines[4]["phase"], &lines[5]["phase"]], ["title", "paused"]);
    assert_eq!((lines[5].head(), lines.len()), (lines[3].head(), 7));
    assert_has(&run.app.final_score().unwrap(), &["Final score"]);
    drop(run);
    assert_has(&home.screen("menu", "Up\n"), &["Continue", "Classic 30 x 20"]);
    assert_eq!(home.play("20 15", "Tab\nclick:Title_screen\n")[2]["phase"], "title");
}

#[test]
fn every_button_opens_its_page_and_a_right_click_never_quits() {
    let pages = [
        "0 of 39 stars",
        "Mirror",
        "Edges",
        "Open the lobby",
        "Address",
        "listed here",
        "Keyboard",
    ];
    for (index, shown) in pages.into_iter().enumerate() {
        let home = Home::default();
        let click = format!("click:{},14", 2 + 5 * index);
        assert_has(&home.screen("menu", &input(&click)), &[shown]);
        // In the editor a right click erases.
        let back = if shown == "Mirror" { "click:back" } else { "rightclick" };
        let lines = home.play("menu", &input(&format!("{click}, {back}, rightclick, rightclick")));
        assert_eq!([&lines[1]["phase"], &lines[4]["phase"]], ["menu", "title"]);
    }
    assert_eq!(Home::default().play("menu", "click:37,14\n\n").len(), 1);
}

#[test]
fn the_grid_of_levels_has_a_group_for_the_players_own() {
    let home = Home::default();
    home.write(
        "levels/mine.level",
        &format!("name = Garden\n\n....>...\n{}", "........\n".repeat(7)),
    );
    home.write("levels/wrong.level", "quota = many\n");
    assert_eq!(last(&home, "Down Enter, Down Right Enter")["level"], 7);
    let own = "click:2,14, click:3,0";
    assert_has(&home.screen("menu", &input(own)), &["Your levels", "Garden", "wrong"]);
    assert_eq!(last(&home, &format!("{own}, click:4,3"))["width"], 8);
    assert_has(&home.screen("menu", &input(&format!("{own}, Enter"))), &["wrong.level"]);
}

#[test]
fn a_tiny_display_shows_one_entry_at_a_time() {
    let play = |input| {
        let mut run = Run::start("menu");
        run.display.columns = 28;
        run.display.rows = 9;
        run.screen();
        run.play(input);
        run
    };
    assert_has(
        &play("click:>\nclick:3,14\n").screen(),
        &["Console", "Eat and grow. The", "edges wrap"],
    );
    assert_eq!(play("Down Enter\nclick:>\nclick:Food\n").state["level"], 2);
}

#[test]
fn people_and_bots_have_names() {
    let screen = |arguments: &str, input: &str| {
        Home::default().screen(&format!("20 15 --mode versus --seed 7 {arguments}"), input)
    };
    let ten_ticks = format!("Up\n{}", "\n".repeat(10));
    assert_has(&screen("--bots 1", &ten_ticks), &["Viper wins the round", "You 0/3"]);
    assert_has(
        &screen("--players 2", &format!("w\n{}", "\n".repeat(12))),
        &["Player wins the round", "Player 2"],
    );
    assert_has(&screen("--bots 7", ""), &["You 0", "Racer 0"]);
    let won = screen("--bots 1 --strength easy --autopilot", &"\n".repeat(600));
    assert_has(&won, &["You win the round"]);
}

#[test]
fn space_does_not_give_a_snake_that_is_out_to_the_autopilot() {
    let home = Home::default();
    let keys = format!("Up\n{}Space\n", "\n".repeat(10));
    let lines = home.play("20 15 --mode versus --bots 3 --seed 7", &keys);
    let snake = &lines[12]["snakes"][0];
    assert_eq!([&snake["alive"], &snake["autopilot"]], [false, false]);
    assert_eq!([&lines[12]["tick"], &lines[12]["phase"]], [&json!(12), &json!("playing")]);
    assert_has(&home.screen("20 15 --mode versus --bots 3 --seed 7", &keys), &["You are out"]);
}
