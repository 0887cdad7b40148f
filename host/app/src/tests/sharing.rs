//! Share codes of replays, and the screens that copy and open codes.

use super::harness::{Home, Run};
use nibbler_content::level::{self, NamedLevel};
use nibbler_content::options::{Answers, build_setup};
use nibbler_content::share::{self, Kind};
use nibbler_storage::replay::{self, Replay};
use nibbler_test_support::{Scripted, assert_has, fuzz};
use proptest::prelude::*;
use std::sync::LazyLock;

fn recorded(game: &str, input: &str) -> Replay {
    let home = Home::default();
    home.write("levels/yard.level", "quota = 500\n>.........\n.\n..##\n.\n.\n.\n.\n.\n.\n.\n");
    home.play(game, &format!("{input}{}", "\n".repeat(300)));
    replay::open(&home.files.list_data("replays")[0], &home.files).unwrap()
}

fn lose(home: &Home, game: &str) -> Run {
    let mut run = home.start(game);
    run.follow_bot(|state| state["snakes"][0]["score"] == 2);
    run.play_until(|state| state["phase"] == "over", |_| "");
    run
}

#[test]
fn the_code_of_300_ticks_has_under_1000_characters_and_gives_the_same_game() {
    for (game, input) in [
        ("20 15", ""),
        ("20 15 --twist warp,drift --foods 5 --tick 90 --length 7 --wrap", ""),
        ("20 15 --mode themed", "3\nY\n"),
        ("30 20 --mode arcade", ""),
        ("--level portals", ""),
        ("--level yard", ""),
        ("--level eruption --own-seed", ""),
        ("--mode maze", ""),
        ("--date 2027-01-04", ""),
        ("30 20 --mode versus --bots 3", ""),
        ("30 20 --mode zombies --bots 1", ""),
    ] {
        let replay = recorded(&format!("{game} --autopilot"), input);
        let code = replay.to_code().unwrap();
        let shared = Replay::from_code(&code).unwrap();
        assert!(code.len() < 1000, "{game}: {}", code.len());
        assert_eq!(
            (&shared.header.setup, &shared.tape),
            (&replay.header.setup, &replay.tape),
            "{game}"
        );
        assert_eq!(shared.verify(), Ok(()));
        assert_eq!(shared.race().is_some(), !game.contains("--bots"), "{game}");
    }
}

#[test]
fn a_code_has_no_path_theme_or_date_and_keeps_a_setup_that_no_options_give() {
    let mut replay = recorded("--level nibbler/levels/yard.level --autopilot", "");
    replay.header.options.theme = Some("/home/secret.toml".into());
    replay.header.options.length = Some(9);
    let code = replay.to_code().unwrap();
    let contents =
        String::from_utf8_lossy(&share::decode(Kind::Replay, &code).unwrap()).into_owned();
    assert!(!contents.contains("secret") && !contents.contains("levels/"));
    assert!(!contents.contains("1970"));
    let shared = Replay::from_code(&code).unwrap();
    assert_eq!((&shared.header.setup, shared.race()), (&replay.header.setup, None));
}

#[test]
fn the_end_screen_and_the_scores_copy_a_code_that_is_pasted_watched_and_raced() {
    let mut run = lose(&Home::default(), "12 10 --own-seed");
    run.send("c");
    let code = std::mem::take(&mut run.clipboard);
    run.send("Tab click:#scores Down c");
    assert_eq!(std::mem::take(&mut run.clipboard), code);
    run.send("click:#rank-1>");
    assert_eq!(run.clipboard, code);

    let home = Home::default();
    home.write("settings.toml", "ghost = false");
    let mut friend = home.start("menu");
    assert_eq!(
        friend.paste(&format!("Nibbler: {code} ! Nibbler: Daily"))["screen"]["id"],
        "replay"
    );
    let food = friend.state["food"].clone();
    assert!(food.is_array());
    assert_eq!(friend.send("g")["screen"]["id"], "play");
    assert_eq!(friend.state["food"], food);
    friend.play("Up\nLeft\nDown\n\n");
    assert_has(&friend.screen(), &[": : :"]);
    assert!(friend.app.state().session.records().unwrap().is_race_of_replay);
    assert_eq!(friend.send("Esc")["phase"], "title");
}

#[test]
fn a_pasted_level_is_played_and_can_be_kept_and_a_bad_paste_says_why() {
    let code = level::campaign()[2].to_code().unwrap();
    let home = Home::default();
    let mut run = home.start("menu");
    for (text, cause) in
        [(&code[..40], "cut short"), ("nibbler:2Labc", "later version"), ("hi", "no share code")]
    {
        assert_eq!(run.paste(text)["phase"], "title");
        assert_has(&run.screen(), &[cause]);
    }
    assert_eq!(run.paste(&code)["screen"]["id"], "play");
    run.send("Tab click:#edit k");
    assert_eq!(level::open("gates-copy", &home.files).unwrap().board, level::campaign()[2].board);
}

#[test]
fn the_name_in_a_code_names_no_file() {
    let text = "name = ../../\u{1b}[2Jetc/passwd\n>.....\n.\n.\n.\n.\n.\n";
    let level =
        NamedLevel::from_code(&share::encode(Kind::Level, text.as_bytes()).unwrap()).unwrap();
    assert_eq!((&*level.key, &*level.board.name), ("2jetc-passwd", "../../?[2Jetc/passwd"));
}

#[test]
fn the_daily_result_has_two_lines() {
    let mut run = Home::default().win("--date 2027-01-02", "");
    run.send("click:#copy");
    let lines: Vec<_> = run.clipboard.lines().collect();
    assert_eq!((lines[0], lines.len()), ("Nibbler: Daily 2027-01-02", 2));
    assert_has(lines[1], &[&"🟩".repeat(10), " points, "]);
}

#[test]
fn a_kept_replay_outlasts_the_recent_ones_and_is_deleted_only_when_asked() {
    let home = Home::default();
    lose(&home, "12 10").send("Tab click:#replays f");
    for _ in 0..22 {
        home.play("9 9", "\n\n");
    }
    let mut run = home.start("menu");
    run.send("Tab click:#replays click:<Page");
    assert_has(&run.screen(), &["3 of 3", "* Classic 12 x 10"]);
    assert_eq!(run.send("click:#replay-5")["screen"]["id"], "replay");
    assert_eq!(run.send("Esc")["screen"]["id"], "replays");
    assert_eq!(run.send("click:<Page Up f")["screen"]["id"], "delete-replay");
    run.send("click:#delete");
    assert!(home.files.list_data("kept").is_empty());
}

#[test]
fn a_replay_that_was_kept_unfinished_grows_with_its_game() {
    let home = Home::default();
    let mut run = home.start("12 10 --own-seed");
    run.follow_bot(|state| state["snakes"][0]["score"] == 1);
    run.send("Tab click:#title");
    run.send("Tab click:#replays f Esc Esc");
    assert_eq!(run.send("click:#continue")["snakes"][0]["score"], 1);
    run.send("p");
    run.play_until(|state| state["phase"] == "over", |_| "");
    let [kept, recent] = ["kept", "replays"]
        .map(|folder| replay::open(&home.files.list_data(folder)[0], &home.files).unwrap());
    assert!(kept.header.play(&kept.tape).unwrap().game().is_finished());
    assert_eq!(kept, recent);
}

#[test]
fn a_race_on_a_campaign_level_earns_stars_only_among_its_own_walls() {
    for has_walls in [true, false] {
        let Replay { mut header, tape, outcome } = recorded("--level gates", "");
        if !has_walls {
            header.options.level.as_mut().unwrap().board.walls.clear();
            header.setup =
                build_setup(&header.options, Answers::default(), header.setup.seed).unwrap();
        }
        let home = Home::default();
        let mut run = home.start("menu");
        run.app
            .open_file("race.replay".as_ref(), &replay::format::encode(&header, &tape, &outcome));
        let first = run.send("g")["level"].clone();
        run.follow_bot(|state| state["level"] != first);
        assert_ne!(run.state["phase"], "over");
        assert_eq!(home.starred_levels().len(), usize::from(has_walls));
    }
}

#[test]
fn the_boards_that_a_code_only_names_never_change() {
    let levels = level::campaign().iter().chain(level::mazes());
    let checksums = levels.flat_map(|level| level.id().board.to_le_bytes());
    assert_eq!(crc32fast::hash(&Vec::from_iter(checksums)), 3_305_952_431);
}

static CONTENTS: LazyLock<[Vec<u8>; 2]> = LazyLock::new(|| {
    ["--level yard --autopilot", "20 15 --mode zombies --bots 1 --autopilot"]
        .map(|game| share::decode(Kind::Replay, &recorded(game, "").to_code().unwrap()).unwrap())
});

proptest! {
    #![proptest_config(fuzz::config(2000))]

    /// The changes get past the checksum.
    #[test]
    fn no_change_to_a_replays_contents_panics(
        sample in 0..2_usize,
        changes in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..4),
    ) {
        let mut contents = CONTENTS[sample].clone();
        for (index, byte) in changes {
            *index.get_mut(&mut contents) = byte;
        }
        match Replay::from_code(&share::encode(Kind::Replay, &contents).unwrap()) {
            Ok(replay) => prop_assert!(replay.header.play(&replay.tape).is_ok()),
            Err(error) => prop_assert!(!error.to_string().is_empty()),
        }
    }
}
