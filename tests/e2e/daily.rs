//! The daily challenge, and its streak.

use nibbler_test_support::*;

fn daily(home: &Home, arguments: &str) -> Lockstep {
    Lockstep::spawn(&mut home.headless(&format!("daily --date {arguments}")))
}

/// Wins a day by following the autopilot's game, and returns the end screen.
fn win(home: &Home, date: &str) -> String {
    let other_home = Home::new();
    let mut guide = daily(&other_home, &format!("{date} --autopilot"));
    let frames = "--option frames=. --option keep=last --option size=320x240";
    let mut game = daily(home, &format!("{date} {frames}"));
    while game.state["phase"] == "playing" {
        let before = guide.state.head();
        let (x, y) = guide.send("").head();
        let key = match (x - before.0, y - before.1) {
            (1, 0) | (-29, 0) => "Right",
            (-1, 0) | (29, 0) => "Left",
            (0, 1) | (0, -19) => "Down",
            (0, -1) | (0, 19) => "Up",
            _ => panic!("{date} has a portal"),
        };
        game.send(key);
    }
    assert_eq!(game.state["phase"], "won");
    home.read("frame-last.txt")
}

#[test]
fn a_date_gives_everybody_the_same_game() {
    let play = |date: &str, zone| {
        let mut command = Home::new().headless(&format!("daily --date {date} --autopilot"));
        run(command.env("TZ", zone).env_remove("NIBBLER_HOME").current_dir("/"), &"\n".repeat(60))
            .lines()
    };
    let today = play("2026-12-29", "UTC0");
    assert_eq!(today, play("2026-12-29", "AAA-13"));
    assert_ne!(today[0]["walls"], play("2026-12-30", "UTC0")[0]["walls"]);
}

#[test]
fn another_game_from_its_menu_does_not_keep_the_days_seed() {
    let home = Home::new();
    let keys = format!("Tab\nclick:Level>\nclick:New_game\n{}", "r\n".repeat(12));
    let lines = home.play("daily --date 2026-12-29", &keys).lines();
    assert!(lines[4..].iter().any(|line| line["food"] != lines[3]["food"]));
}

#[test]
fn a_wrong_date_is_refused() {
    for date in ["2026-02-30", "29.12.2026", "26-12-29", "tomorrow"] {
        Home::new().run(&format!("daily --date {date}")).assert_fails(2, &["YYYY-MM-DD"]);
    }
}

#[test]
fn days_in_a_row_make_a_streak_and_each_has_its_own_scores() {
    let home = Home::new();
    assert_has(&win(&home, DAYS[0]), &["Streak: 1 day "]);
    assert_has(&win(&home, DAYS[1]), &["Streak: 2 days"]);
    daily(&home, &format!("{} --autopilot", DAYS[2])).play_until(|it| it["phase"] == "won", |_| "");
    assert_has(&win(&home, DAYS[3]), &["Streak: 1 day "]);
    let levels: Vec<_> = home.scores().iter().map(|score| score["level"].clone()).collect();
    assert_eq!(levels, [3, 2, 1, 0].map(|day| format!("Daily {}", DAYS[day])));
}

#[test]
fn a_day_that_could_not_be_written_counts_later() {
    let home = Home::new();
    std::fs::create_dir(home.path("progress.jsonl")).unwrap();
    win(&home, DAYS[0]);
    std::fs::remove_dir(home.path("progress.jsonl")).unwrap();
    assert_has(&win(&home, DAYS[1]), &["Streak: 2 days"]);
    assert_eq!(home.scores().len(), 2);
}

/// Four days in a row, whose levels have no portal.
const DAYS: [&str; 4] = ["2027-01-06", "2027-01-07", "2027-01-08", "2027-01-09"];
