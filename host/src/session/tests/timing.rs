//! The session's timing, on a clock that the test turns.

use crate::cli::GameArguments;
use crate::files::Folders;
use crate::mode::Mode;
use crate::session::*;
use nibbler_plugin_api::Event;
use nibbler_plugin_api::abi::*;

fn session(mode: Mode) -> Session {
    let side = Some(400);
    let arguments = GameArguments {
        width: side,
        height: side,
        mode: Some(mode),
        seed: Some(1),
        ..Default::default()
    };
    let settings = Settings {
        wrap: (mode == Mode::Classic).then_some(true),
        ..Settings::new(arguments, &Folders::default()).unwrap()
    };
    Session::new(Opening::New(settings.into(), None), Surroundings::default(), false).unwrap()
}

/// Moves the clock to `ms`, and returns the ticks run so far.
fn at(session: &mut Session, ms: u64) -> u64 {
    session.set_time(Duration::from_millis(ms));
    session.update();
    session.game().tick()
}

fn tap(session: &mut Session, key: impl Into<u32>) -> Option<Order> {
    session.handle(Event::key(EVENT_KEY_DOWN, key.into()), false)
}

#[test]
fn a_game_that_starts_by_itself_counts_down() {
    let mut session = session(Mode::Classic);
    let seen = [0, 500, 1499, 1500].map(|ms| (at(&mut session, ms), session.countdown()));
    assert_eq!(seen, [(0, Some(3)), (0, Some(2)), (0, Some(1)), (1, None)]);
}

#[test]
fn steering_cuts_the_countdown_short_only_for_someone_who_is_alone() {
    for (mode, ticks) in [(Mode::Classic, 1), (Mode::Versus, 0)] {
        let mut session = session(mode);
        tap(&mut session, KEY_UP);
        assert_eq!(at(&mut session, 1), ticks);
    }
}

#[test]
fn late_polls_do_not_add_up_and_a_stall_brings_no_burst() {
    let mut session = session(Mode::Classic);
    let end = 1500 + 999 * 120;
    assert_eq!((0..end).step_by(7).chain([end]).map(|ms| at(&mut session, ms)).last(), Some(1000));
    let after_a_stall = [5000, 5001, 5119, 5120].map(|ms| at(&mut session, end + ms));
    assert_eq!(after_a_stall, [1001, 1001, 1001, 1002]);
}

#[test]
fn a_switch_gives_half_a_second_and_never_pauses() {
    let mut session = session(Mode::Classic);
    at(&mut session, 1500);
    session.front_end_changed();
    assert_eq!([1999, 2000, 2119, 2120].map(|ms| at(&mut session, ms)), [1, 2, 2, 3]);
}

#[test]
fn pausing_and_steering_cannot_make_the_snake_faster() {
    let mut session = session(Mode::Classic);
    at(&mut session, 1500);
    tap(&mut session, 'p');
    tap(&mut session, KEY_UP);
    assert_eq!([1510, 1620].map(|ms| at(&mut session, ms)), [1, 2]);
}

#[test]
fn a_paused_game_comes_to_rest() {
    let mut session = session(Mode::Classic);
    at(&mut session, 1500);
    at(&mut session, 1560);
    assert_eq!(session.moment(0).blend, 0.5);
    tap(&mut session, 'p');
    assert_eq!(
        (at(&mut session, 9000), session.moment(0).blend, session.next_tick()),
        (1, 1.0, None)
    );
    assert!(!session.is_moving_since(session.time()));
}

#[test]
fn a_stray_arrow_does_not_wipe_the_crash_screen() {
    let mut session = session(Mode::Themed);
    "1y.8".chars().for_each(|key| _ = tap(&mut session, key));
    tap(&mut session, KEY_UP);
    assert_eq!(session.phase(), Phase::Crash);
    at(&mut session, 700);
    tap(&mut session, KEY_UP);
    assert_eq!(session.phase(), Phase::Over);
}

#[test]
fn a_key_that_a_terminal_repeats_turns_at_an_even_rate() {
    let mut session = session(Mode::Zombies);
    for ms in (1500..1800).step_by(30) {
        at(&mut session, ms);
        tap(&mut session, KEY_RIGHT);
    }
    at(&mut session, 1840);
    let AnyGame::Zombies(game) = session.game() else { unreachable!() };
    assert_eq!(game.players()[0].heading.tenths_of_a_degree(), 1800 + 4 * 225);
}

#[test]
fn a_watched_game_can_be_hurried_and_taking_over_ends_the_hurry() {
    let mut session = session(Mode::Classic);
    tap(&mut session, '+');
    assert_eq!(session.hurry(), 1.0);
    " +++-".chars().for_each(|key| _ = tap(&mut session, key));
    for ms in (1500..=2700).step_by(16) {
        session.set_time(Duration::from_millis(ms));
        while session.update() {}
    }
    assert_eq!((session.hurry(), session.game().tick()), (16.0, 1 + 10 * 16));
    tap(&mut session, KEY_UP);
    assert_eq!((session.hurry(), session.has_autopilot()), (1.0, false));
}

#[test]
fn a_chord_is_not_its_letter() {
    let mut session = session(Mode::Classic);
    let chord =
        |key: char| Event { modifiers: MODIFIER_CONTROL, ..Event::typed(EVENT_KEY_DOWN, key) };
    assert_eq!((session.handle(chord('p'), true), session.phase()), (None, Phase::Playing));
    assert_eq!(session.handle(chord('c'), true), Some(Order::Quit));
}
