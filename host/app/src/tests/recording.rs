//! Random play in every mode, recorded and replayed, and stopped and resumed.

use crate::{App, Environment};
use nibbler_content::Choice;
use nibbler_content::file::Files;
use nibbler_content::mode::Mode;
use nibbler_content::mode::Speed;
use nibbler_content::options::Answers;
use nibbler_content::options::{GameOptions, PartialOptions};
use nibbler_content::system::FakeSystem;
use nibbler_engine::snake::Twist;
use nibbler_engine::{Playthrough, Tick};
use nibbler_plugin_api::Event;
use nibbler_plugin_api::abi::*;
use nibbler_session::Command;
use nibbler_session::GameSource;
use nibbler_storage::Store;
use nibbler_storage::replay::{self, RecordTarget};
use nibbler_test_support::fuzz;
use nibbler_ui::{Effect, Phase};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use std::sync::Arc;

type Script = Vec<Option<u32>>;

fn options() -> impl Strategy<Value = GameOptions> {
    (
        select(Mode::ALL),
        8..20_u16,
        8..14_u16,
        any::<u64>(),
        any::<bool>(),
        1..=2_usize,
        subsequence(Twist::ALL, 0..4),
    )
        .prop_map(|(mode, width, height, seed, wrap, people, twists)| {
            let given = PartialOptions {
                width: Some(width),
                height: Some(height),
                mode: Some(mode),
                seed: Some(seed),
                wrap: wrap && mode.info().has_board_options(),
                twists: twists
                    .into_iter()
                    .filter(|it| mode.info().has_twists && !it.is_for_one_player())
                    .collect(),
                players: Some(people.min(*mode.info().seats.end())),
                ..Default::default()
            };
            GameOptions::new(given, &Files::default()).unwrap()
        })
}

/// A key or none for each step: both players' steering, the autopilot, pause and cheats.
fn script() -> impl Strategy<Value = Script> {
    let keys: Vec<_> = "wasd,.   pgml"
        .chars()
        .map(u32::from)
        .chain([KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT])
        .collect();
    prop::collection::vec(prop::option::weighted(0.25, select(keys)), 1..400)
}

fn store(home: &Files) -> Store {
    Store::new(home.clone(), Arc::new(FakeSystem::default()))
}

fn open(source: GameSource, home: &Files) -> App {
    let mut store = store(home);
    let storage = home.storage.clone();
    store.record =
        Some(RecordTarget { storage, path: "game".into(), has_fixed_date: true, is_written: None });
    App::new(
        source,
        Environment { store, pace: nibbler_session::Pace::LOCKSTEP, ..Default::default() },
        false,
    )
    .unwrap()
}

fn start(options: &GameOptions, home: &Files) -> App {
    open(
        GameSource::New(
            options.clone().into(),
            Some(Answers { speed: Speed::ALL[2], wraps: true }),
        ),
        home,
    )
}

/// The game after each step, up to its end.
fn play(game: &mut App, script: &[Option<u32>]) -> Vec<Playthrough> {
    let step = |key: &Option<u32>| {
        (!game.state().session.game().is_finished()).then(|| {
            key.map(|key| game.handle_event(Event::key(EVENT_KEY_DOWN, key), false));
            game.step().unwrap();
            game.state().session.playthrough().clone()
        })
    };
    script.iter().map_while(step).collect()
}

/// Each state that a tick has just left.
fn at_each_tick(mut states: Vec<Playthrough>) -> Vec<Playthrough> {
    states.dedup_by_key(|state| state.ticks());
    states.into_iter().filter(|state| state.ticks() > 0).collect()
}

proptest! {
    #![proptest_config(fuzz::config(200))]

    #[test]
    fn a_replay_has_the_same_state_at_every_tick(
        options in options(),
        script in script(),
        seeks in prop::collection::vec(any::<prop::sample::Index>(), 4),
    ) {
        let home = Files::default();
        let mut live = start(&options, &home);
        let lived = at_each_tick(play(&mut live, &script));
        live.finish();

        let replay = replay::open("game".as_ref(), &home).unwrap();
        prop_assert_eq!(replay.verify(), Ok(()));
        let mut watched = open(GameSource::Replay(replay.into()), &home);
        prop_assert!(at_each_tick(play(&mut watched, &[None; 420])) == lived);
        prop_assert!(watched.state().session.playthrough() == live.state().session.playthrough());
        for state in seeks.iter().filter(|_| !lived.is_empty()).map(|index| index.get(&lived)) {
            watched.carry_out(Effect::Command(Command::Seek(state.ticks())));
            prop_assert!(watched.state().session.playthrough() == state);
        }
        watched.carry_out(Effect::Command(Command::Seek(Tick::MAX)));
        prop_assert!(watched.state().session.playthrough() == live.state().session.playthrough());
    }

    #[test]
    fn a_resumed_game_goes_on_as_if_never_stopped(
        options in options(),
        script in script(),
        stop: prop::sample::Index,
        is_killed: bool,
    ) {
        let homes = [(); 2].map(|()| Files::default());
        let unbroken = play(&mut start(&options, &homes[0]), &script);
        let (before, after) = script.split_at(stop.index(unbroken.len()));
        let mut first = start(&options, &homes[1]);
        let mut states = play(&mut first, before);
        let was = first.phase();
        let has_moved = first.state().session.playthrough().ticks() > 0;
        if !is_killed {
            first.finish();
        }
        drop(first);

        let mut store = store(&homes[1]);
        let saved = store.saved_games().first().and_then(|game| store.claim_saved_game(&game.id));
        prop_assert_eq!(saved.is_some(), has_moved);
        let Some(saved) = saved else { return Ok(()) };
        let mut second = open(GameSource::Saved(saved.into()), &homes[1]);
        prop_assert_eq!(second.phase(), if was == Phase::Over { was } else { Phase::Paused });
        if was == Phase::Playing {
            second.handle_event(Event::key(EVENT_KEY_DOWN, 'p'.into()), false);
        }
        states.extend(play(&mut second, after));
        prop_assert!(states == unbroken);
    }
}
