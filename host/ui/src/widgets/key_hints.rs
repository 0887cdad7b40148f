//! What the keys do, in words.

use super::sharing;
use crate::input::Action;
use crate::screen::Hint;
use crate::state::{AppState, Destination};
use nibbler_content::keys::{Control, MAX_LOCAL_PLAYERS};
use nibbler_content::mode::{Mode, Steering};
use nibbler_content::t;
use nibbler_content::theme::ColorRole;
use nibbler_engine::{Direction, Side};
use nibbler_plugin_api::Line;

/// Some controls, and the id of their meaning.
pub type Entry = (&'static [Control], &'static str);

pub const SLOTS: &[Control] = &[Control::Switch(0), Control::Switch(1), Control::Switch(2)];
pub const SPEEDS: &[Control] = &[Control::Faster, Control::Slower];
pub const TURNS: &[Control] = &[Control::Turn(Side::Left), Control::Turn(Side::Right)];

pub const AUTOPILOT: Entry = (&[Control::Proceed], "hint-autopilot");
pub const DISPLAY: Entry = (SLOTS, "hint-display");
pub const MENU: Entry = (&[Control::Menu], "hint-menu");
pub const PAUSE: Entry = (&[Control::Pause], "hint-pause");
pub const QUIT: Entry = (&[Control::Back], "hint-quit");
pub const RESTART: Entry = (&[Control::Restart], "hint-restart");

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
            (controls, "hint-skip")
        }
        _ if entry == AUTOPILOT && is_out => return None,
        _ => (controls, meaning),
    };
    let actions: Vec<_> = controls.iter().map(|&control| control.into()).collect();
    Some(clickable(state, &state.bindings().label(controls), meaning, &actions))
}

pub fn working_slots(state: &AppState) -> Vec<Control> {
    state.working_slots.iter().copied().map(Control::Switch).collect()
}

/// The id of what Esc does in a game.
pub fn back_meaning(state: &AppState) -> &'static str {
    match state.way_back.last() {
        Some(Destination::Title) => "hint-title",
        Some(_) => "hint-back",
        None => "hint-quit",
    }
}

/// Translates the names of keys, such as `Arrows, WASD`.
pub fn key_names(state: &AppState, english: &str) -> String {
    let translate = |word: &str| {
        let name = word.trim_end_matches([' ', ',']);
        state.language.translate("key-", name) + &word[name.len()..]
    };
    english.split_inclusive(' ').map(translate).collect()
}

/// The first key of a control, for a sentence.
pub fn key(state: &AppState, control: Control) -> String {
    key_names(state, &state.bindings().label(&[control]))
}

pub fn steering_keys(state: &AppState, player: usize) -> String {
    key_names(state, &state.bindings().steering_label(player))
}

/// A hint that cannot be clicked. `meaning` is a message's id.
pub fn plain(state: &AppState, keys: &str, meaning: &str) -> Hint {
    clickable(state, keys, meaning, &[])
}

pub fn clickable(state: &AppState, keys: &str, meaning: &str, actions: &[Action]) -> Hint {
    Hint { keys: key_names(state, keys), meaning: t!(state, meaning), actions: actions.into() }
}

pub fn fixed(state: &AppState, entries: &[(&str, &str)]) -> Vec<Hint> {
    entries.iter().map(|&(keys, meaning)| plain(state, keys, meaning)).collect()
}

pub fn shortcut(state: &AppState, letter: char, meaning: &str) -> Hint {
    clickable(state, &letter.to_uppercase().to_string(), meaning, &[Action::Shortcut(letter)])
}

pub fn back(state: &AppState) -> Hint {
    clickable(state, "Esc", "hint-back", &[Action::Back])
}

/// The hints for a screen on which nothing can be played.
pub fn waiting(state: &AppState) -> Vec<Hint> {
    bound(state, &[DISPLAY, MENU, QUIT])
}

/// The hints for a game that is about to be steered.
pub fn steering_and_basics(state: &AppState) -> Vec<Hint> {
    let people = state.session.local_seats().len();
    let steer = (people > 0).then(|| steering(state, people));
    let pause: &[_] = if state.session.owns_clock() { &[PAUSE] } else { &[] };
    let rest = bound(state, &[&[DISPLAY, MENU, AUTOPILOT, QUIT], pause].concat());
    steer.into_iter().chain(rest).collect()
}

pub fn steering(state: &AppState, sets: usize) -> Hint {
    let labels: Vec<_> = (0..sets).map(|player| state.bindings().steering_label(player)).collect();
    plain(state, &labels.join(", "), "hint-steer")
}

/// Every key that steers in a mode.
pub fn for_steering(state: &AppState, mode: Mode, people: usize) -> Vec<Hint> {
    let bindings = state.bindings();
    match (mode.info().steering(), people) {
        (Steering::Ship, people) => ship(state, people),
        (Steering::Grid, 1) => vec![
            steering(state, bindings.steering_sets(mode, 1)),
            plain(state, &bindings.label(TURNS), "hint-turn-sides"),
        ],
        (Steering::Grid, people) => {
            let hint = |player| Hint {
                keys: steering_keys(state, player),
                meaning: t!(state, "player", number = player + 1),
                actions: Vec::new(),
            };
            (0..people.min(MAX_LOCAL_PLAYERS)).map(hint).collect()
        }
    }
}

/// The lines of a dialog that say how a mode is steered, by keys or by a finger.
pub fn how_to_steer(state: &AppState, mode: Mode, people: usize) -> Vec<Line> {
    let builder = state.panel_builder();
    if state.uses_touch {
        let is_ship = matches!(mode.info().steering(), Steering::Ship);
        let advice = t!(state, if is_ship { "touch-ship" } else { "touch-swipe" });
        return vec![builder.sentence(&advice, ColorRole::Accent)];
    }
    let hints = for_steering(state, mode, people);
    hints.iter().map(|hint| builder.accented(&hint.keys, &hint.meaning)).collect()
}

pub fn ship(state: &AppState, people: usize) -> Vec<Hint> {
    use Direction::*;
    let hint = |(directions, meaning): (&[Direction], _)| {
        let label = |player| {
            let controls = directions.iter().map(|&direction| Control::Steer { player, direction });
            state.bindings().label(&Vec::from_iter(controls))
        };
        plain(state, &(0..people.max(1)).map(label).collect::<Vec<_>>().join(", "), meaning)
    };
    [(&[Left, Right][..], "hint-turn"), (&[Up], "hint-fire"), (&[Down], "hint-bomb")]
        .map(hint)
        .into()
}

pub fn replay(state: &AppState) -> Vec<Hint> {
    let seeks = [Direction::Left, Direction::Right].map(Action::Move);
    let keys = [(SPEEDS, "hint-speed"), (TURNS, "hint-step"), QUIT, DISPLAY];
    [
        bound(state, &[(&[Control::Proceed], "hint-play-pause")]),
        vec![clickable(state, "Left Right", "hint-seek", &seeks)],
        sharing::offers(state).iter().map(|it| shortcut(state, it.key, it.meaning)).collect(),
        bound(state, &keys),
        vec![clickable(
            state,
            "Home End",
            "hint-start-end",
            &[Action::MoveToStart, Action::MoveToEnd],
        )],
        bound(state, &[MENU]),
    ]
    .concat()
}

pub fn menu(state: &AppState) -> Vec<Hint> {
    let confirm = clickable(state, "Enter", "hint-confirm", &[Action::Confirm]);
    vec![plain(state, "Arrows", "hint-choose"), confirm, back(state)]
}

/// The hints for a picture of tiles. A display that is too small for the tiles gets arrows to click.
pub fn choosing(state: &AppState, has_tiles: bool) -> Vec<Hint> {
    use Direction::*;
    let arrows = match has_tiles {
        true => plain(state, "Arrows", "hint-move"),
        false => {
            clickable(state, "< > ^ v", "hint-move", &[Left, Right, Up, Down].map(Action::Move))
        }
    };
    vec![arrows, clickable(state, "Enter", "hint-choose", &[Action::Confirm])]
}
