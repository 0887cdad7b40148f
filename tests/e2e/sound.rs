//! Sound, through its plugins.

use nibbler_test_support::*;
use std::fs;
use std::io::Read;
use std::process::{Command, Stdio};
use tempfile::TempDir;

const RATE: usize = 44_100;

fn record(arguments: &str, input: &str) -> (Vec<Value>, Vec<i16>) {
    let file = tempfile::NamedTempFile::new().unwrap();
    let lines =
        script(&format!("{arguments} --audio wav --option wav={}", file.path().display()), input);
    (lines, hound::WavReader::open(&file).unwrap().samples().flatten().collect())
}

fn loudness(samples: &[i16]) -> u16 {
    samples.iter().map(|sample| sample.unsigned_abs()).max().unwrap_or(0)
}

#[test]
fn a_sound_starts_at_its_tick_by_the_games_clock() {
    for options in ["", "--isolate"] {
        let (lines, samples) =
            record(&format!("20 15 --autopilot --tick 100 --no-music {options}"), &"\n".repeat(30));
        let meal = lines.iter().position(|line| line["snakes"][0]["score"] == 1).unwrap();
        assert_eq!(samples.iter().position(|&sample| sample != 0).unwrap() / 10, meal * RATE / 100);
        assert!((3 * RATE..3 * RATE + RATE / 10).contains(&samples.len()));
    }
}

#[test]
fn music_plays_only_in_play_and_the_volume_scales_it() {
    let input = "\n".repeat(9) + "p" + &"\n".repeat(11);
    let [full, half] =
        [100, 50].map(|volume| record(&format!("100 6 --tick 100 --volume {volume}"), &input).1);
    assert!(loudness(&full[..RATE]) > 2000 && loudness(&full[RATE..]) == 0);
    assert!(loudness(&full).abs_diff(2 * loudness(&half)) <= 2);
}

#[test]
fn each_event_has_a_sound_of_its_own() {
    let wait = "\n".repeat(40);
    let sounds = [
        ("6 6", "\n\n\n"),
        ("20 20", "Tab\n"),
        ("20 20 --mode themed", "1 y Up\nv\n"),
        ("20 20 --mode themed", "1 y Up\n8\n"),
        ("200 200 --mode zombies", "Up\n"),
        ("200 200 --mode zombies", &format!("Down{wait}")),
    ];
    let heard = sounds.map(|(arguments, input)| {
        let samples = record(&format!("{arguments} --no-music"), input).1;
        assert!(loudness(&samples) > 1000, "{arguments}: {input:?}");
        samples.into_iter().skip_while(|&sample| sample == 0).take(1000).collect::<Vec<_>>()
    });
    assert_eq!(std::collections::BTreeSet::from(heard).len(), sounds.len());
}

#[test]
fn a_theme_brings_its_own_sounds() {
    let folder = TempDir::new().unwrap();
    let format = hound::WavSpec {
        channels: 2,
        sample_rate: 44_100,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut writer = hound::WavWriter::create(folder.path().join("click.wav"), format).unwrap();
    [100_i16, 300, -500, -500].into_iter().for_each(|sample| writer.write_sample(sample).unwrap());
    writer.finalize().unwrap();
    let theme = folder.path().join("theme.toml");
    let arguments = format!("20 20 --no-music --volume 100 --theme {}", theme.display());
    fs::write(&theme, "[sounds]\nmenu.file = \"click.wav\"").unwrap();
    assert!(record(&arguments, "Tab\n").1.ends_with(&[0, 200, -500]));
    for (entry, cause) in [
        ("file = \"theme.toml\"", "not a valid WAV"),
        (
            "voices = [{ wave = \"sine\", notes = \"H2\", ms = 9, volume = 1 }]",
            "`H2` is not a note",
        ),
    ] {
        fs::write(&theme, format!("[sounds]\nmenu.{entry}")).unwrap();
        run(&mut headless(&arguments), "").assert_fails(2, &["theme.toml:2:", cause]);
    }
}

#[test]
fn f4_goes_through_the_sound_plugins_and_then_silence_and_the_bell_rings() {
    let pty = Pty::new(80, 24);
    let mut game = RunningGame::start(
        &mut pty.nibbler("6 6 --renderer terminal --lockstep --seed 7 --audio speaker"),
    );
    pty.press("F4");
    pty.until_text("Sound: bell");
    assert!(!pty.bytes().contains(&7));
    while game.next_line()["phase"] != "over" {
        pty.press("x");
    }
    wait_for("the bell", || pty.bytes().contains(&7).then_some(()));
    for name in ["wav", "none", "speaker"] {
        pty.press("F4");
        pty.until_text(&format!("Sound: {name}"));
    }
}

#[test]
fn a_sound_plugin_that_fails_means_silence_and_a_message() {
    let folder = TempDir::new().unwrap();
    for (fault, options, reason) in [
        ("SOUND_FAILS", "", "out of tune"),
        ("SOUND_CRASHES", "--isolate", "crashed"),
        ("SOUND_HANGS", "--isolate", "froze"),
    ] {
        let pty = Pty::new(200, 24);
        let path = c_plugin(folder.path(), fault);
        let mut game = RunningGame::start(
            &mut pty.nibbler(&format!("30 20 --renderer terminal --wrap --audio {path} {options}")),
        );
        pty.until_texts(&[reason, "there is no sound"]);
        game.until("play to go on", |state| state["tick"] == 3);
    }
}

#[test]
fn a_script_whose_recording_is_lost_fails() {
    for path in ["/no/such/folder/a.wav", "/dev/full"] {
        run(&mut headless(&format!("6 6 --audio wav --option wav={path}")), "\n\n\n\n")
            .assert_fails(1, &["cannot be written", "output may be missing"]);
    }
}

#[test]
fn a_sound_plugin_that_hangs_delays_no_tick() {
    let folder = TempDir::new().unwrap();
    let arguments = format!(
        "30 20 --slots headless --autopilot --tick 1 --audio {}",
        c_plugin(folder.path(), "SOUND_HANGS")
    );
    let mut game =
        RunningGame::start(nibbler(&arguments).stdin(Stdio::piped()).stdout(Stdio::null()));
    game.until("more sounds than the queue holds", |state| state["snakes"][0]["score"] == 70);
}

#[test]
fn watch_reloads_a_sound_plugin() {
    let (folder, pty) = (TempDir::new().unwrap(), Pty::new(200, 24));
    let path = folder.path().join("mine.so");
    fs::copy(library("nibbler_wav"), &path).unwrap();
    let _game =
        RunningGame::start(&mut pty.nibbler(&format!(
            "30 20 --renderer terminal --wrap --watch --audio {}",
            path.display()
        )));
    fs::write(&path, "half written").unwrap();
    pty.until_text("The new build is not used");
    fs::rename(c_plugin(folder.path(), "SOUND_FAILS"), &path).unwrap();
    pty.until_text("out of tune");
}

#[test]
fn with_no_sound_card_the_game_is_silent_and_says_nothing() {
    let outcome = run(&mut nibbler("20 20 --renderer headless"), "\n\n");
    assert_eq!((outcome.status, &*outcome.stderr), (Some(0), ""));
}

#[test]
fn a_plugin_of_the_other_kind_is_refused() {
    run(&mut headless("20 20 --audio gpu"), "").assert_fails(1, &["not a sound plugin"]);
    run(&mut headless("20 20 --renderer wav"), "").assert_fails(1, &["not a renderer"]);
}

#[test]
#[ignore = "needs libasound2"]
fn the_speaker_plays_through_alsa() {
    let folder = TempDir::new().unwrap();
    let pipe = folder.path().join("pipe");
    let config = folder.path().join("alsa.conf");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    // ALSA's file plugin does not run in real time, so a pipe slows it down.
    fs::write(
        &config,
        format!("pcm.!default {{ type file slave.pcm {{ type null }} file {pipe:?} format raw }}"),
    )
    .unwrap();
    let mut command = headless("100 6 --audio speaker --volume 100");
    let _game = RunningGame::start(
        command.env("ALSA_CONFIG_PATH", &config).stdin(Stdio::piped()).stdout(Stdio::null()),
    );
    let reader = std::thread::spawn(move || {
        let mut pipe = std::io::BufReader::new(fs::File::open(pipe).unwrap());
        let mut sample = [0; 2];
        let samples = std::iter::from_fn(|| {
            pipe.read_exact(&mut sample).ok().map(|()| i16::from_ne_bytes(sample))
        });
        samples.skip_while(|&sample| sample == 0).take(RATE / 2).collect::<Vec<_>>()
    });
    wait_for("sound", || reader.is_finished().then_some(()));
    let expected = record("100 6 --volume 100", &"\n".repeat(9))
        .1
        .into_iter()
        .skip_while(|&sample| sample == 0);
    assert!(reader.join().unwrap().into_iter().eq(expected.take(RATE / 2)));
}
