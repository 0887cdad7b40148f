//! Ten years of daily challenges, and the change from one day to the next.

use crate::{App, Environment, title_screen};
use nibbler_bots::{Bots, Skill};
use nibbler_content::daily::{self, Date};
use nibbler_content::options::{Answers, GameOptions, build_setup};
use nibbler_content::system::FakeSystem;
use nibbler_engine::{Entry, Playthrough, Setup, Status};
use nibbler_plugin_api::Event;
use nibbler_plugin_api::abi::{EVENT_KEY_DOWN, KEY_ENTER, KEY_LEFT};
use nibbler_storage::Store;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

fn days() -> impl Iterator<Item = Date> {
    std::iter::successors("2026-12-01".parse().ok(), |day: &Date| day.next()).take(3653)
}

fn setup(day: Date) -> Setup {
    let options = daily::options(day);
    build_setup(&options, Answers::default(), options.seed.unwrap()).unwrap()
}

#[test]
fn the_autopilot_wins_every_day() {
    for day in days() {
        let mut game = Playthrough::new(setup(day).start().unwrap());
        let mut bots = Bots::default();
        game.apply(Entry::BotControl { seat: 0, is_on: true });
        while !game.game().status().is_over() && game.ticks() < 20_000 {
            let commands = bots.commands(&game, |_| Skill::Strong).into_iter().map(Entry::Command);
            commands.chain([Entry::Tick]).for_each(|entry| _ = game.apply(entry));
        }
        assert_eq!(game.game().status(), Status::Won, "{day}");
    }
}

/// Players of different versions compare their scores, so this digest may never change.
#[test]
fn the_game_of_a_date_never_changes() {
    let setups: Vec<_> = days().step_by(10).map(setup).collect();
    assert_eq!(crc32fast::hash(&serde_json::to_vec(&setups).unwrap()), 3293358434);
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
