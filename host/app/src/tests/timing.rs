//! The game's timing, on a clock that the test sets.

use crate::{App, Environment};
use nibbler_content::file::Files;
use nibbler_content::mode::Mode;
use nibbler_content::options::{GameOptions, PartialOptions};
use nibbler_engine::AnyGame;
use nibbler_plugin_api::Event;
use nibbler_plugin_api::abi::*;
use nibbler_session::GameSource;
use nibbler_ui::{Phase, PluginRequest, scene};
use std::time::Duration;

fn new_game(mode: Mode) -> App {
    let side = Some(400);
    let given = PartialOptions {
        width: side,
        height: side,
        mode: Some(mode),
        seed: Some(1),
        ..Default::default()
    };
    let options = GameOptions {
        wrap: (mode == Mode::Classic).then_some(true),
        ..GameOptions::new(given, &Files::default()).unwrap()
    };
    App::new(GameSource::New(options.into(), None), Environment::default(), false).unwrap()
}

/// Moves the clock to `ms`, and returns the ticks run so far.
fn at(game: &mut App, ms: u64) -> u64 {
    game.set_time(Duration::from_millis(ms));
    game.update().unwrap();
    game.state().session.game().tick()
}

fn tap(game: &mut App, key: impl Into<u32>) {
    game.handle_event(Event::key(EVENT_KEY_DOWN, key.into()), false);
}

#[test]
fn a_game_that_starts_by_itself_counts_down() {
    let mut game = new_game(Mode::Classic);
    let seen = [0, 500, 1499, 1500].map(|ms| (at(&mut game, ms), game.state().session.countdown()));
    assert_eq!(seen, [(0, Some(3)), (0, Some(2)), (0, Some(1)), (1, None)]);
}

#[test]
fn steering_cuts_the_countdown_short_only_for_someone_who_is_alone() {
    for (mode, ticks) in [(Mode::Classic, 1), (Mode::Versus, 0)] {
        let mut game = new_game(mode);
        tap(&mut game, KEY_UP);
        assert_eq!(at(&mut game, 1), ticks);
    }
}

#[test]
fn late_polls_do_not_add_up_and_a_stall_brings_no_burst() {
    let mut game = new_game(Mode::Classic);
    let end = 1500 + 999 * 120;
    assert_eq!((0..end).step_by(7).chain([end]).map(|ms| at(&mut game, ms)).last(), Some(1000));
    let after_a_stall = [5000, 5001, 5119, 5120].map(|ms| at(&mut game, end + ms));
    assert_eq!(after_a_stall, [1001, 1001, 1001, 1002]);
}

#[test]
fn a_switch_gives_half_a_second_and_never_pauses() {
    let mut game = new_game(Mode::Classic);
    at(&mut game, 1500);
    game.notify(crate::Notification::FrontEndChanged);
    assert_eq!([1999, 2000, 2119, 2120].map(|ms| at(&mut game, ms)), [1, 2, 2, 3]);
}

#[test]
fn pausing_and_steering_cannot_make_the_snake_faster() {
    let mut game = new_game(Mode::Classic);
    at(&mut game, 1500);
    tap(&mut game, 'p');
    tap(&mut game, KEY_UP);
    assert_eq!([1510, 1620].map(|ms| at(&mut game, ms)), [1, 2]);
}

#[test]
fn a_paused_game_comes_to_rest() {
    let mut game = new_game(Mode::Classic);
    at(&mut game, 1500);
    at(&mut game, 1560);
    assert_eq!(scene::moment(game.state(), 0).blend, 0.5);
    tap(&mut game, 'p');
    assert_eq!(
        (
            at(&mut game, 9000),
            scene::moment(game.state(), 0).blend,
            game.state().session.next_update()
        ),
        (1, 1.0, None)
    );
    assert!(!scene::is_moving_since(game.state(), game.state().session.clock().now()));
}

#[test]
fn a_stray_arrow_does_not_wipe_the_crash_screen() {
    let mut game = new_game(Mode::Themed);
    "1y.8".chars().for_each(|key| tap(&mut game, key));
    tap(&mut game, KEY_UP);
    assert_eq!(game.phase(), Phase::Crash);
    at(&mut game, 700);
    tap(&mut game, KEY_UP);
    assert_eq!(game.phase(), Phase::Over);
}

#[test]
fn a_key_that_a_terminal_repeats_turns_at_an_even_rate() {
    let mut game = new_game(Mode::Zombies);
    for ms in (1500..1800).step_by(30) {
        at(&mut game, ms);
        tap(&mut game, KEY_RIGHT);
    }
    at(&mut game, 1840);
    let AnyGame::Zombies(game) = game.state().session.game() else { unreachable!() };
    assert_eq!(game.players()[0].heading.tenths_of_a_degree(), 1800 + 4 * 225);
}

#[test]
fn a_watched_game_can_be_sped_up_until_a_person_takes_over() {
    let mut game = new_game(Mode::Classic);
    tap(&mut game, '+');
    assert_eq!(game.state().session.speed(), 1.0);
    " +++-".chars().for_each(|key| tap(&mut game, key));
    for ms in (1500..=2700).step_by(16) {
        game.set_time(Duration::from_millis(ms));
        while game.update().unwrap() {}
    }
    assert_eq!(
        (game.state().session.speed(), game.state().session.game().tick()),
        (16.0, 1 + 10 * 16)
    );
    tap(&mut game, KEY_UP);
    assert_eq!((game.state().session.speed(), game.state().session.has_autopilot()), (1.0, false));
}

#[test]
fn a_chord_is_not_its_letter() {
    let mut game = new_game(Mode::Classic);
    let chord =
        |key: char| Event { modifiers: MODIFIER_CONTROL, ..Event::typed(EVENT_KEY_DOWN, key) };
    game.handle_event(chord('p'), true);
    assert_eq!((game.take_requests().pop(), game.phase()), (None, Phase::Playing));
    game.handle_event(chord('c'), true);
    assert_eq!(game.take_requests(), [PluginRequest::Quit]);
}
