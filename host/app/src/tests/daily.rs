//! Ten years of daily challenges, and the change from one day to the next.

use crate::{App, Environment, title_screen};
use nibbler_content::daily::{self, Date};
use nibbler_content::level;
use nibbler_content::options::{Answers, GameOptions, build_setup};
use nibbler_content::system::FakeSystem;
use nibbler_engine::{GameConfig, Setup};
use nibbler_plugin_api::Event;
use nibbler_plugin_api::abi::{EVENT_KEY_DOWN, KEY_ENTER, KEY_LEFT};
use nibbler_storage::Store;
use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

/// The days of the list that come before 2027-01-03.
const PLAIN_DAYS: usize = 33;

fn days() -> impl Iterator<Item = Date> {
    std::iter::successors("2026-12-01".parse().ok(), |day: &Date| day.next()).take(3653)
}

fn setup(day: Date) -> Setup {
    let options = daily::options(day);
    build_setup(&options, Answers::default(), options.seed.unwrap()).unwrap()
}

/// Players of different versions compare their scores, so these digests may never change.
#[test]
fn the_game_of_a_date_never_changes() {
    let digest = |days: Vec<Date>| {
        let games = days.into_iter().map(|day| {
            let Setup { seed, config: GameConfig::Snake { rules, levels } } = setup(day) else {
                unreachable!()
            };
            let level = &levels[0];
            let layout = level::layout(level, &level::LevelRules::default());
            (seed, rules.twists, rules.foods, rules.tick_ms, level.edges, layout)
        });
        crc32fast::hash(&serde_json::to_vec(&Vec::from_iter(games)).unwrap())
    };
    assert_eq!(digest(days().take(PLAIN_DAYS).collect()), 3795962424);
    assert_eq!(digest(days().skip(PLAIN_DAYS).step_by(10).collect()), 633414369);
}

#[test]
fn from_its_first_varied_day_no_two_days_in_a_row_are_alike() {
    let levels = Vec::from_iter(days().take(400).map(|day| daily::options(day).level.unwrap()));
    assert!(levels[..PLAIN_DAYS].iter().all(|level| level.rules.is_default()));
    for [one, next] in levels[PLAIN_DAYS..].array_windows() {
        assert!(!one.rules.twists.is_empty(), "{}", one.key);
        assert_ne!((one.rules, one.board.quota), (next.rules, next.board.quota));
        assert_ne!(one.board.scenery, next.board.scenery);
    }
    let starts = levels[PLAIN_DAYS..].iter().map(|level| level.board.starts[0].head);
    assert!(BTreeSet::from_iter(starts).len() > 200);
}

#[test]
fn a_game_with_a_rule_changed_is_no_challenge() {
    let day = days().next().unwrap();
    let options = GameOptions { theme: Some("diner".into()), ..daily::options(day) };
    assert_eq!(daily::date_of(&options), Some(day));
    assert_eq!(daily::date_of(&GameOptions { tick_ms: Some(900), ..options }), None);
}

#[test]
fn a_title_screen_that_stays_open_over_midnight_starts_the_new_days_challenge() {
    let system = Arc::new(FakeSystem::default());
    let store = Store::new(Default::default(), system.clone());
    let mut game =
        App::new(title_screen(), Environment { store, ..Default::default() }, false).unwrap();
    system.unix_time.store(24 * 60 * 60, Ordering::Relaxed);
    game.set_time(Duration::from_millis(1));
    game.update().unwrap();
    for key in [KEY_LEFT, KEY_ENTER, KEY_ENTER] {
        game.handle_event(Event::key(EVENT_KEY_DOWN, key), false);
    }
    assert_eq!(daily::date_of(game.state().session.options()), "1970-01-02".parse().ok());
}
