//! `nibbler daily`.

use nibbler_test_support::*;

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
fn a_wrong_date_is_refused() {
    for date in ["2026-02-30", "29.12.2026", "26-12-29", "tomorrow"] {
        Home::new().run(&format!("daily --date {date}")).assert_fails(2, &["YYYY-MM-DD"]);
    }
}
