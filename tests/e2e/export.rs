//! `nibbler export`, and `replay --once`.

use nibbler_test_support::*;
use std::fs::{self, File};
use std::process::Stdio;

/// Each frame's picture as a viewer shows it, and its delay in hundredths of a second.
fn frames(home: &Home, arguments: &str) -> Vec<(Vec<u8>, u16)> {
    let outcome = home.run(&format!("export game out.gif {arguments}"));
    assert_eq!((outcome.status, outcome.stderr.as_str()), (Some(0), ""));
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let decoder = options.read_info(File::open(home.path("out.gif")).unwrap()).unwrap();
    let width = usize::from(decoder.width());
    let mut picture = vec![0; width * usize::from(decoder.height()) * 4];
    let show = |frame: Result<gif::Frame, _>| {
        let frame = frame.unwrap();
        for (index, pixel) in frame.buffer.chunks(4).enumerate().filter(|(_, it)| it[3] != 0) {
            let x = usize::from(frame.left) + index % usize::from(frame.width);
            let y = usize::from(frame.top) + index / usize::from(frame.width);
            picture[(y * width + x) * 4..][..4].copy_from_slice(pixel);
        }
        (picture.clone(), frame.delay)
    };
    decoder.into_iter().map(show).collect()
}

fn home_with_game(arguments: &str, ticks: usize) -> Home {
    let home = Home::new();
    home.play(&format!("{arguments} --seed 4 --record game"), &"\n".repeat(ticks)).lines();
    home
}

#[test]
fn a_gif_has_the_games_pace_and_a_part_has_the_same_pictures() {
    let home = home_with_game("20 15 --wrap --tick 130", 8);
    let whole = frames(&home, "");
    assert_eq!(Vec::from_iter(whole.iter().map(|it| it.1)), [50, 13, 13, 13, 13, 13, 13, 13, 100]);
    assert!(whole[0].0.chunks(4).all(|pixel| pixel[3] == 255));
    let pictures = |frames: &[(Vec<u8>, u16)]| Vec::from_iter(frames.iter().map(|it| it.0.clone()));
    assert!(pictures(&frames(&home, "--ticks 3..5")) == pictures(&whole[3..=5]));
    assert!(pictures(&frames(&home, "--ticks 7..")) == pictures(&whole[7..]));
    assert!(pictures(&frames(&home, "--ticks ..0")) == pictures(&whole[..1]));
}

#[test]
fn every_kind_of_game_is_exported_to_its_end_and_a_usual_one_is_small() {
    for game in ["--mode maze", "9 9 --mode versus", "20 15 --mode zombies", "9 9 --tick 0"] {
        assert!(frames(&home_with_game(game, 40), "").len() > 2, "{game}");
    }
    let home = home_with_game("20 15 --autopilot", 300);
    assert_eq!(home.run("export game out.gif").status, Some(0));
    assert!((100_000..3_000_000).contains(&fs::metadata(home.path("out.gif")).unwrap().len()));
}

#[test]
fn a_refused_export_changes_no_file() {
    let home = home_with_game("20 15", 5);
    let game = fs::read(home.path("game")).unwrap();
    home.write("old.gif", "old");
    fs::hard_link(home.path("game"), home.path("link.gif")).unwrap();
    for (arguments, status, cause) in [
        ("game old.gif --ticks 6..", 2, "ends at tick 5"),
        ("game old.gif --ticks 4..2", 2, "100..250"),
        ("game old.gif --theme gone", 2, "gone"),
        ("old.gif game", 2, "must end in .gif"),
        ("gone old.gif", 2, "gone"),
        ("game link.gif", 2, "an input of this run"),
        ("game gone/new.gif", 1, "cannot write there"),
    ] {
        home.run(&format!("export {arguments}")).assert_fails(status, &[cause]);
    }
    assert_eq!((fs::read(home.path("game")).unwrap(), home.read("old.gif")), (game, "old".into()));
}

#[test]
fn once_ends_a_replay_after_its_last_tick() {
    let home = home_with_game("20 15 --tick 20", 5);
    let lines = home.play("replay game --once", &"\n".repeat(50)).lines();
    assert_eq!((lines.len(), &lines[5]["tick"]), (6, &json!(5)));
    // By the clock, standard input stays open, so nothing else ends this run.
    let arguments = "replay game --once --renderer headless --audio none";
    let mut by_clock = RunningGame::start(home.nibbler(arguments).stdin(Stdio::piped()));
    by_clock.until("the last tick", |line| line["tick"] == 5);
    assert_eq!(by_clock.exit_status(), Some(0));
}
