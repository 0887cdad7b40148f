//! What a bot is told, and the master. These tests hold on every system.

use nibbler_test_support::*;
use serde_json::json;

#[test]
fn the_trace_tells_the_seed_the_seat_the_edges_and_each_heading() {
    let lines = run(
        &mut nibbler(
            "9 9 --slots headless --lockstep --trace - --wrap --seed 18446744073709551615",
        ),
        "Up\n",
    )
    .lines();
    let fields = ["seed", "seat", "wrap", "finished", "closing"].map(|name| &lines[1][name]);
    assert_eq!(json!(fields), json!(["18446744073709551615", 0, true, false, []]));
    assert_eq!(
        json!([&lines[0]["snakes"][0]["direction"], &lines[1]["snakes"][0]["direction"]]),
        json!(["right", "up"])
    );
    let watched = &script("20 15 --mode zombies --bots 2", "")[0];
    assert_eq!(
        json!([&watched["seed"], &watched["seat"], &watched["wrap"]]),
        json!(["7", null, false])
    );
}

#[test]
fn masters_play_the_same_game_with_a_clock_as_without_one() {
    let arguments = "11 11 --mode versus --players 0 --bots 3 --strength master --tick 10";
    let stepped = script(arguments, &"\n".repeat(25));
    let mut command = nibbler(&format!("{arguments} --slots headless --seed 7 --audio none"));
    let mut game = RunningGame::start(command.stdin(std::process::Stdio::piped()));
    assert_eq!(
        game.until("25 ticks", |state| state["tick"] == 25)["snakes"],
        stepped[25]["snakes"]
    );
}

#[test]
fn a_program_steers_on_every_system() {
    let command = if is_windows_build() { "cmd /c echo Up" } else { "echo Up" };
    let lines = run(headless("12 12 --bot-timeout 30000").args(["--bot", command]), "\n").lines();
    assert_eq!(lines[1]["snakes"][0]["direction"], "up");
}

#[test]
fn a_bot_that_cannot_play_is_refused_with_the_reason() {
    // Nothing answers here, and no other program can listen on it meanwhile.
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let url = &*format!("http://{}", listener.local_addr().unwrap());
    for (arguments, bot, reason) in [
        ("12 12", "no-such-program --fast", "--bot no-such-program --fast: it cannot be started"),
        ("12 12", "python3 'bot.py", "a quote is not closed"),
        ("12 12", " ", "give a command"),
        ("12 12", "https://", "write a URL"),
        ("12 12", "mine=", "give a command"),
        ("12 12", "http://", "write a URL"),
        ("12 12 --mode zombies", url, "--bot with a URL makes no sense in Zombies"),
        (&format!("12 12 --bot {url}"), url, "a second --bot makes no sense in Classic"),
        ("12 12 --mode versus --players 2 --bots 6", url, "not 9"),
    ] {
        run(headless(arguments).args(["--bot", bot]), "").assert_fails(2, &[reason]);
    }
}
