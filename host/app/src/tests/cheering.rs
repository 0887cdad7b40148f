//! Who gets the confetti and the fanfare.

use crate::{App, Environment};
use nibbler_content::file::Files;
use nibbler_content::mode::Mode;
use nibbler_content::options::{GameOptions, PartialOptions};
use nibbler_content::theme::SoundKey;
use nibbler_engine::Status;
use nibbler_session::GameSource;

/// Nobody presses a key. Returns the winner, and whether there was cheering.
fn round(mode: Mode, people: usize, has_autopilot: bool) -> (usize, bool) {
    let given = PartialOptions {
        width: Some(20),
        height: Some(15),
        mode: Some(mode),
        players: Some(people),
        bots: Some(2 - people),
        seed: Some(1),
        ..Default::default()
    };
    let options = GameOptions::new(given, &Files::default()).unwrap();
    let environment =
        Environment { pace: nibbler_session::Pace::LOCKSTEP, ..Environment::default() };
    let source = GameSource::New(options.into(), None);
    let mut game = App::new(source, environment, has_autopilot).unwrap();
    while !game.state().session.game().status().is_over() {
        game.step().unwrap();
    }
    let Status::Decided { winner: Some(winner) } = game.state().session.game().status() else {
        panic!("a draw")
    };
    let has_confetti = game.state().animations.shows_victory();
    assert_eq!(
        game.take_cues(false).iter().any(|it| it.cue.name == SoundKey::Victory.name()),
        has_confetti
    );
    (winner, has_confetti)
}

#[test]
fn a_person_who_loses_to_a_bot_is_not_cheered() {
    assert_eq!(round(Mode::Versus, 1, false), (1, false));
    assert_eq!(round(Mode::Zombies, 1, false), (1, false));
}

#[test]
fn a_winner_at_this_keyboard_is_cheered_and_so_is_one_among_bots() {
    assert!(round(Mode::Zombies, 2, true).1);
    assert!(round(Mode::Zombies, 0, false).1);
}
