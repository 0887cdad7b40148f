//! A round that goes on without its people, and double taps, on a clock that the test sets.

use crate::{App, Environment};
use nibbler_content::file::Files;
use nibbler_content::mode::Mode;
use nibbler_content::options::{GameOptions, PartialOptions};
use nibbler_plugin_api::Event;
use nibbler_plugin_api::abi::{EVENT_KEY_DOWN, KEY_UP};
use nibbler_session::GameSource;
use nibbler_ui::Phase;
use std::time::Duration;

/// A match against three bots, in which the person has just hit the wall.
fn out_of_a_round() -> App {
    let mode = Some(Mode::Versus);
    let bots = Some(3);
    let width = Some(30);
    let height = Some(20);
    let given = PartialOptions { mode, bots, width, height, seed: Some(1), ..Default::default() };
    let options = GameOptions::new(given, &Files::default()).unwrap();
    let mut game =
        App::new(GameSource::New(options.into(), None), Environment::default(), false).unwrap();
    press(&mut game, KEY_UP);
    while game.state().session.game().is_alive(0) {
        wait(&mut game, 1);
    }
    game
}

fn press(game: &mut App, key: impl Into<u32>) {
    game.handle_event(Event::key(EVENT_KEY_DOWN, key.into()), true);
}

fn wait(game: &mut App, ms: u64) {
    for _ in 0..ms {
        game.set_time(game.state().session.clock().now() + Duration::from_millis(1));
        while game.update().unwrap() {}
    }
}

#[test]
fn the_rest_of_the_round_is_hurried() {
    let mut game = out_of_a_round();
    let tick = game.state().session.game().tick();
    wait(&mut game, 1200);
    assert_eq!(game.state().session.game().tick() - tick, 40);
}

#[test]
fn space_skips_the_round_and_a_double_tap_does_no_more() {
    let mut game = out_of_a_round();
    press(&mut game, ' ');
    wait(&mut game, 200);
    press(&mut game, ' ');
    assert_eq!(game.phase(), Phase::Over);
    wait(&mut game, 1000);
    for _ in 0..2 {
        press(&mut game, ' ');
        wait(&mut game, 200);
    }
    let session = &game.state().session;
    assert_eq!(
        (game.phase(), session.has_autopilot(), session.speed()),
        (Phase::Playing, false, 1.0)
    );
    wait(&mut game, 200);
    press(&mut game, ' ');
    assert!(game.state().session.has_autopilot());
}
