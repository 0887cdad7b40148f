//! Random play in every mode, recorded and replayed, and stopped and resumed.

use crate::cli::GameArguments;
use crate::files::Folders;
use crate::mode::Mode;
use crate::replay::Replay;
use crate::session::*;
use crate::settings::Answers;
use clap::ValueEnum;
use nibbler_engine::Tick;
use nibbler_plugin_api::Event;
use nibbler_plugin_api::abi::*;
use proptest::prelude::*;
use proptest::sample::select;
use std::path::Path;
use tempfile::TempDir;

type Script = Vec<Option<u32>>;

fn settings() -> impl Strategy<Value = Settings> {
    (select(Mode::value_variants()), 8..20_u16, 8..14_u16, any::<u64>(), any::<bool>(), 1..=2_usize)
        .prop_map(|(mode, width, height, seed, wrap, people)| {
            let arguments = GameArguments {
                width: Some(width),
                height: Some(height),
                mode: Some(mode),
                seed: Some(seed),
                wrap: wrap && mode != Mode::Zombies,
                players: Some(people.min(*mode.facts().seats.end())),
                ..Default::default()
            };
            Settings::new(arguments, &Folders::default()).unwrap()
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

fn open(opening: Opening, home: &Path) -> Session {
    let store = Store::new(Folders::under(home), Some(home.join("game")));
    Session::new(opening, Surroundings { store, lockstep: true, ..Default::default() }, false)
        .unwrap()
}

fn start(settings: &Settings, home: &Path) -> Session {
    open(Opening::New(settings.clone().into(), Some(Answers { speed: 2, wraps: true })), home)
}

/// The game after each step, up to its end.
fn play(session: &mut Session, script: &[Option<u32>]) -> Vec<Playthrough> {
    let step = |key: &Option<u32>| {
        (!session.game().is_finished()).then(|| {
            key.map(|key| session.handle(Event::key(EVENT_KEY_DOWN, key), false));
            session.step();
            session.run.clone()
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
    #![proptest_config(ProptestConfig { cases: 200, failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_replay_has_the_same_state_at_every_tick(
        settings in settings(),
        script in script(),
        seeks in prop::collection::vec(any::<prop::sample::Index>(), 4),
    ) {
        let home = TempDir::new().unwrap();
        let mut live = start(&settings, home.path());
        let lived = at_each_tick(play(&mut live, &script));
        live.put_away();

        let replay = Replay::open(&home.path().join("game")).unwrap();
        prop_assert_eq!(replay.verify(), Ok(()));
        let mut watched = open(Opening::Replay(replay.into()), home.path());
        prop_assert!(at_each_tick(play(&mut watched, &[None; 420])) == lived);
        prop_assert!(watched.run == live.run);
        for state in seeks.iter().filter(|_| !lived.is_empty()).map(|index| index.get(&lived)) {
            watched.seek(state.ticks());
            prop_assert!(watched.run == *state);
        }
        watched.seek(Tick::MAX);
        prop_assert!(watched.run == live.run);
    }

    #[test]
    fn a_resumed_game_goes_on_as_if_never_stopped(
        settings in settings(),
        script in script(),
        stop: prop::sample::Index,
        is_killed: bool,
    ) {
        let homes = [(); 2].map(|()| TempDir::new().unwrap());
        let unbroken = play(&mut start(&settings, homes[0].path()), &script);
        let (before, after) = script.split_at(stop.index(unbroken.len()));
        let mut first = start(&settings, homes[1].path());
        let mut states = play(&mut first, before);
        let (was, has_moved) = (first.phase(), first.run.ticks() > 0);
        if !is_killed {
            first.put_away();
        }
        drop(first);

        let saved = Store::new(Folders::under(homes[1].path()), None).saved_games().next();
        prop_assert_eq!(saved.is_some(), has_moved);
        let Some(saved) = saved else { return Ok(()) };
        let mut second = open(Opening::Saved(saved.into()), homes[1].path());
        prop_assert_eq!(second.phase(), if was == Phase::Over { was } else { Phase::Paused });
        if was == Phase::Playing {
            second.resume();
        }
        states.extend(play(&mut second, after));
        prop_assert!(states == unbroken);
    }
}
