//! Who gets the confetti and the fanfare.

use crate::cli::GameArguments;
use crate::files::Folders;
use crate::mode::Mode;
use crate::session::*;
use crate::theme::SoundKey;
use nibbler_engine::Status;

/// Nobody presses a key. Returns the winner, and whether there was cheering.
fn round(mode: Mode, people: usize, has_autopilot: bool) -> (usize, bool) {
    let arguments = GameArguments {
        width: Some(20),
        height: Some(15),
        mode: Some(mode),
        players: Some(people),
        bots: Some(2 - people),
        seed: Some(1),
        ..Default::default()
    };
    let settings = Settings::new(arguments, &Folders::default()).unwrap();
    let surroundings = Surroundings { lockstep: true, ..Surroundings::default() };
    let opening = Opening::New(settings.into(), None);
    let mut session = Session::new(opening, surroundings, has_autopilot).unwrap();
    while !session.game().status().is_over() {
        session.step();
    }
    let Status::Decided { winner: Some(winner) } = session.game().status() else {
        panic!("a draw")
    };
    let has_confetti = session.notices().happenings().any(|happening| happening.event.is_none());
    assert_eq!(session.take_sounds().contains(&SoundKey::Victory), has_confetti);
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
