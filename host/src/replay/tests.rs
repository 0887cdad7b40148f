use super::format::{self, record};
use super::*;
use crate::fuzz;
use crate::session::{Opening, Session, Surroundings};
use crate::view::View;
use nibbler_plugin_api::{Capacity, Size};
use proptest::prelude::*;
use serde_json::{Value, json};
use std::sync::LazyLock;

/// One of each mode.
static SOUND: LazyLock<Vec<Replay>> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/stored-v1/modes");
    files::list(&folder).iter().map(|path| Replay::open(path).unwrap()).collect()
});

fn bytes_of(replay: &Replay) -> Vec<u8> {
    format::encode(&replay.header, &replay.tape, &replay.outcome)
}

/// With checksums that are right, as a stranger's would be.
fn forged(model: &Replay, header: &[u8], tape: &[u8]) -> Vec<u8> {
    let outcome = serde_json::to_vec(&model.outcome).unwrap();
    [
        &bytes_of(model)[..format::PREAMBLE],
        &record(b'H', header),
        &record(b'E', tape),
        &record(b'O', &outcome),
    ]
    .concat()
}

fn refusal(mode: Mode, pointer: &str, value: Value) -> String {
    let model = SOUND.iter().find(|replay| replay.header.settings.mode == mode).unwrap();
    let mut header = serde_json::to_value(&model.header).unwrap();
    *header.pointer_mut(pointer).unwrap() = value;
    format::decode(&forged(model, header.to_string().as_bytes(), &[])).unwrap_err().to_string()
}

#[test]
fn no_cut_and_no_changed_bit_goes_unnoticed() {
    let sound = bytes_of(SOUND.iter().min_by_key(|replay| bytes_of(replay).len()).unwrap());
    for at in 0..sound.len() {
        assert!(
            format::decode(&sound[..at]).unwrap_err().to_string().contains("cut short"),
            "{at}"
        );
        let mut bytes = sound.clone();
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
    let header = serde_json::to_vec(&SOUND[0].header).unwrap();
    assert_eq!(
        format::decode(&forged(&SOUND[0], &header, &[0xFF; 400_000])),
        Err(Flaw::TooLong(25_600_000))
    );
}

proptest! {
    #![proptest_config(fuzz::config(3000))]

    #[test]
    fn a_spoilt_replay_is_refused_or_can_be_watched_to_its_end(
        model: prop::sample::Index,
        in_header in fuzz::edits(),
        in_tape in fuzz::edits(),
    ) {
        let model = model.get(&SOUND);
        let header = fuzz::spoil(&serde_json::to_vec(&model.header).unwrap(), &in_header);
        let bytes = forged(model, &header, &fuzz::spoil(model.tape.bytes(), &in_tape));
        let Ok(replay) = format::decode(&bytes) else { return Ok(()) };
        let (end, steps) =
            (replay.header.play(&replay.tape).unwrap(), replay.tape.entries().count());
        let surroundings = Surroundings { lockstep: true, ..Default::default() };
        let (mut session, mut view) = (
            Session::new(Opening::Replay(replay.into()), surroundings, false).unwrap(),
            View::default(),
        );
        let room = Size::new(60.0, 40.0);
        for step in 0..=steps {
            session.step();
            if step % 50 == 0 {
                view.scene(&session, Capacity { most: room, playable: room, ..Default::default() });
            }
        }
        prop_assert_eq!(session.game().status(), end.game().status());
    }
}
