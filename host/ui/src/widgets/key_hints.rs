//! What the keys do, in words.

use crate::input::Action;
use crate::screen::Hint;
use crate::state::{AppState, Destination};
use nibbler_content::keys::{Bindings, Control, MAX_LOCAL_PLAYERS};
use nibbler_content::mode::{Mode, Steering};
use nibbler_engine::{Direction, Side};

/// Some controls, and their meaning.
pub type Entry = (&'static [Control], &'static str);

pub const SLOTS: &[Control] = &[Control::Switch(0), Control::Switch(1), Control::Switch(2)];
pub const SPEEDS: &[Control] = &[Control::Faster, Control::Slower];
pub const TURNS: &[Control] = &[Control::Turn(Side::Left), Control::Turn(Side::Right)];

pub const AUTOPILOT: Entry = (&[Control::Proceed], "autopilot");
pub const DISPLAY: Entry = (SLOTS, "display");
pub const MENU: Entry = (&[Control::Menu], "menu");
pub const PAUSE: Entry = (&[Control::Pause], "pause");
pub const QUIT: Entry = (&[Control::Back], "quit");
pub const RESTART: Entry = (&[Control::Restart], "start again");

const PLAYERS: [&str; MAX_LOCAL_PLAYERS] = ["player 1", "player 2", "player 3", "player 4"];

/// Labels each entry with the keys that the player has bound to it. An entry that would do nothing
/// now is left out.
pub fn bound(state: &AppState, entries: &[Entry]) -> Vec<Hint> {
    entries.iter().filter_map(|&entry| hint(state, entry)).collect()
}

fn hint(state: &AppState, entry @ (controls, meaning): Entry) -> Option<Hint> {
    let (session, slots) = (&state.session, working_slots(state));
    let is_out = session.local_seats().next().is_some_and(|seat| !session.game().is_alive(seat))
        && !session.game().status().is_over();
    let (controls, meaning) = match controls {
        SLOTS => (Some(&slots[..]).filter(|slots| slots.len() > 1)?, meaning),
        [Control::Back] => (controls, back_meaning(state)),
        _ if entry == AUTOPILOT && session.are_all_out() && session.owns_clock() => {
            (controls, "skip")
        }
        _ if entry == AUTOPILOT && is_out => return None,
        _ => (controls, meaning),
    };
    let actions = controls.iter().map(|&control| control.into()).collect();
    Some(Hint { keys: state.bindings().label(controls), meaning, actions })
}

pub fn working_slots(state: &AppState) -> Vec<Control> {
    state.working_slots.iter().copied().map(Control::Switch).collect()
}

/// What Esc does in a game.
pub fn back_meaning(state: &AppState) -> &'static str {
    match state.way_back.last() {
        Some(Destination::Scores) => "back",
        Some(Destination::Title) => "title",
        None => "quit",
    }
}

/// A hint that cannot be clicked.
pub fn plain(keys: impl Into<String>, meaning: &'static str) -> Hint {
    clickable(&keys.into(), meaning, &[])
}

pub fn clickable(keys: &str, meaning: &'static str, actions: &[Action]) -> Hint {
    Hint { keys: keys.into(), meaning, actions: actions.into() }
}

pub fn fixed(entries: &[(&str, &'static str)]) -> Vec<Hint> {
    entries.iter().map(|&(keys, meaning)| plain(keys, meaning)).collect()
}

/// The hints for a screen on which nothing can be played.
pub fn waiting(state: &AppState) -> Vec<Hint> {
    bound(state, &[DISPLAY, MENU, QUIT])
}

/// The hints for a game that is about to be steered.
pub fn steering_and_basics(state: &AppState) -> Vec<Hint> {
    let bindings = state.bindings();
    let people = state.session.local_seats().len();
    let steer = (people > 0).then(|| steering(bindings, people));
    let pause: &[_] = if state.session.owns_clock() { &[PAUSE] } else { &[] };
    let rest = bound(state, &[&[DISPLAY, MENU, AUTOPILOT, QUIT], pause].concat());
    steer.into_iter().chain(rest).collect()
}

pub fn steering(bindings: &Bindings, sets: usize) -> Hint {
    let labels: Vec<_> = (0..sets).map(|player| bindings.steering_label(player)).collect();
    plain(labels.join(", "), "steer")
}

/// Every key that steers in a mode.
pub fn for_steering(bindings: &Bindings, mode: Mode, people: usize) -> Vec<Hint> {
    match (mode.info().steering(), people) {
        (Steering::Ship, people) => ship(bindings, people),
        (Steering::Grid, 1) => vec![
            steering(bindings, bindings.steering_sets(mode, 1)),
            plain(bindings.label(TURNS), "turn left and right"),
        ],
        (Steering::Grid, people) => {
            let hint = |player| plain(bindings.steering_label(player), PLAYERS[player]);
            (0..people.min(PLAYERS.len())).map(hint).collect()
        }
    }
}

pub fn ship(bindings: &Bindings, people: usize) -> Vec<Hint> {
    use Direction::*;
    let hint = |(directions, meaning): (&[Direction], _)| {
        let label = |player| {
            let controls = directions.iter().map(|&direction| Control::Steer { player, direction });
            bindings.label(&Vec::from_iter(controls))
        };
        plain((0..people.max(1)).map(label).collect::<Vec<_>>().join(", "), meaning)
    };
    [(&[Left, Right][..], "turn"), (&[Up], "fire"), (&[Down], "bomb")].map(hint).into()
}

pub fn replay(state: &AppState) -> Vec<Hint> {
    let seeks = [Direction::Left, Direction::Right].map(Action::Move);
    let keys = [(SPEEDS, "speed"), (TURNS, "step"), QUIT, DISPLAY];
    [
        bound(state, &[(&[Control::Proceed], "play, pause")]),
        vec![clickable("Left Right", "seek", &seeks)],
        bound(state, &keys),
        vec![clickable("Home End", "start, end", &[Action::MoveToStart, Action::MoveToEnd])],
        bound(state, &[MENU]),
    ]
    .concat()
}

pub fn menu() -> Vec<Hint> {
    let confirm = clickable("Enter", "confirm", &[Action::Confirm]);
    vec![plain("Arrows", "choose"), confirm, clickable("Esc", "back", &[Action::Back])]
}

/// The hints for a picture of tiles. A display that is too small for the tiles gets arrows to click.
pub fn choosing(has_tiles: bool) -> Vec<Hint> {
    use Direction::*;
    let arrows = match has_tiles {
        true => plain("Arrows", "move"),
        false => clickable("< > ^ v", "move", &[Left, Right, Up, Down].map(Action::Move)),
    };
    vec![arrows, clickable("Enter", "choose", &[Action::Confirm])]
}
