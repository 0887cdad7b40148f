//! Replays that are cut, changed or forged.

use crate::{App, Environment};
use nibbler_content::mode::Mode;
use nibbler_plugin_api::{Capacity, Size};
use nibbler_session::GameSource;
use nibbler_storage::replay::format::{self, record};
use nibbler_storage::replay::{Replay, ReplayError};
use nibbler_test_support::fuzz;
use proptest::prelude::*;
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::path::Path;
use std::sync::LazyLock;

/// A valid replay of each mode.
static VALID: LazyLock<Vec<Replay>> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/stored-v1/modes");
    let paths: BTreeSet<_> = folder.read_dir().unwrap().map(|it| it.unwrap().path()).collect();
    paths.iter().map(|path| format::decode(&std::fs::read(path).unwrap()).unwrap()).collect()
});

fn bytes_of(replay: &Replay) -> Vec<u8> {
    format::encode(&replay.header, &replay.tape, &replay.outcome)
}

/// A replay whose checksums are right, as those of a forged file would be.
fn forged(model: &Replay, header: &[u8], tape: &[u8]) -> Vec<u8> {
    let outcome = serde_json::to_vec(&model.outcome).unwrap();
    [
        &bytes_of(model)[..format::PREAMBLE_SIZE],
        &record(b'H', header),
        &record(b'E', tape),
        &record(b'O', &outcome),
    ]
    .concat()
}

fn refusal(mode: Mode, pointer: &str, value: Value) -> String {
    let model = VALID.iter().find(|replay| replay.header.options.mode == mode).unwrap();
    let mut header = serde_json::to_value(&model.header).unwrap();
    *header.pointer_mut(pointer).unwrap() = value;
    format::decode(&forged(model, header.to_string().as_bytes(), &[])).unwrap_err().to_string()
}

#[test]
fn no_cut_and_no_changed_bit_goes_unnoticed() {
    let valid = bytes_of(VALID.iter().min_by_key(|replay| bytes_of(replay).len()).unwrap());
    for at in 0..valid.len() {
        assert!(
            format::decode(&valid[..at]).unwrap_err().to_string().contains("cut short"),
            "{at}"
        );
        let mut bytes = valid.clone();
        bytes[at] ^= 1 << (at % 8);
        assert!(format::decode(&bytes).is_err(), "{at}");
    }
}

#[test]
fn what_is_beyond_a_limit_is_named() {
    for (mode, pointer, value, part) in [
        (
            Mode::Classic,
            "/setup/terms/snake/rules/foods",
            json!(4_000_000_000_u64),
            "beyond the limit",
        ),
        (Mode::Classic, "/setup/terms/snake/levels", json!([]), "no level"),
        (Mode::Classic, "/setup/terms/snake/rules/length", json!(u32::MAX), "length"),
        (
            Mode::Zombies,
            "/setup/terms/zombies/rules/first_wave",
            json!(u32::MAX),
            "beyond the limit",
        ),
        (Mode::Versus, "/settings/people", json!(u64::MAX), "not those of its game"),
        (Mode::Zombies, "/settings/mode", json!("versus"), "not those of its game"),
    ] {
        let refusal = refusal(mode, pointer, value);
        assert!(refusal.contains(part), "{refusal}");
    }
    let header = serde_json::to_vec(&VALID[0].header).unwrap();
    assert_eq!(
        format::decode(&forged(&VALID[0], &header, &[0xFF; 400_000])),
        Err(ReplayError::TooLong(25_600_000))
    );
}

proptest! {
    #![proptest_config(fuzz::config(3000))]

    #[test]
    fn a_mutated_replay_is_refused_or_can_be_watched_to_its_end(
        model: prop::sample::Index,
        in_header in fuzz::edits(),
        in_tape in fuzz::edits(),
    ) {
        let model = model.get(&VALID);
        let header = fuzz::mutate(&serde_json::to_vec(&model.header).unwrap(), &in_header);
        let bytes = forged(model, &header, &fuzz::mutate(model.tape.bytes(), &in_tape));
        let Ok(replay) = format::decode(&bytes) else { return Ok(()) };
        let end = replay.header.play(&replay.tape).unwrap();
        let steps = replay.tape.entries().count();
        let environment = Environment { pace: nibbler_session::Pace::LOCKSTEP, ..Default::default() };
        let mut game = App::new(GameSource::Replay(replay.into()), environment, false).unwrap();
        let room = Size::new(60.0, 40.0);
        for step in 0..=steps {
            game.step().unwrap();
            if step % 50 == 0 {
                game.scene(Capacity { most: room, playable: room, ..Default::default() });
            }
        }
        prop_assert_eq!(game.state().session.game().status(), end.game().status());
    }
}
