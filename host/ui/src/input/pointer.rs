//! What the pointer means on each kind of screen.

use super::action::Action;
use super::context::Context;
use super::keymap::Keymap;
use super::pointer_steering::PointerSteering;
use nibbler_engine::Direction;
use nibbler_plugin_api::abi::KEY_ESCAPE;
use nibbler_plugin_api::extensions::pointer::*;

pub fn translate(
    event: PointerEvent,
    steering: &mut PointerSteering,
    context: Context,
) -> Vec<Action> {
    let PointerEvent { kind, button, place } = event;
    let on_stage =
        (place.target == PLACE_STAGE && place.at.length().is_finite()).then_some(place.at);
    match (kind, button, context.keymap) {
        (POINTER_MOVE, ..) => {
            let steers = on_stage.map(|at| steering.drag(at, context));
            [vec![Action::Hover(place)], steers.unwrap_or_default()].concat()
        }
        (POINTER_RELEASE, _, Keymap::Editor) => vec![Action::Lift],
        (POINTER_PRESS, BUTTON_SECONDARY, Keymap::Editor) => vec![Action::SecondClick(place)],
        (POINTER_RELEASE, BUTTON_PRIMARY, _) => steering.release(),
        (POINTER_PRESS, _, Keymap::AnyKey) => vec![Action::Unbound],
        (POINTER_PRESS, BUTTON_PRIMARY, keymap) => match (on_stage, keymap) {
            (Some(at), Keymap::Game) if !context.state.session.are_all_out() => {
                steering.press(at, context)
            }
            (Some(_), Keymap::Replay) => vec![Action::Pause],
            _ => vec![Action::Click(place)],
        },
        (POINTER_PRESS, BUTTON_SECONDARY, Keymap::Text | Keymap::AnyButton) => {
            vec![Action::Type(KEY_ESCAPE, None)]
        }
        (POINTER_PRESS, BUTTON_SECONDARY, Keymap::Menu) => vec![Action::Cancel],
        (POINTER_PRESS, BUTTON_SECONDARY, _) => vec![Action::Menu],
        (POINTER_PRESS, BUTTON_MIDDLE, _) if context.is_in_play() && context.steers_ships() => {
            let (player, direction) = (0, Direction::Down);
            vec![Action::Steer { player, direction }, Action::Release { player, direction }]
        }
        (POINTER_WHEEL_UP, _, Keymap::Menu | Keymap::Editor) => vec![Action::Scroll(-1)],
        (POINTER_WHEEL_DOWN, _, Keymap::Menu | Keymap::Editor) => vec![Action::Scroll(1)],
        (POINTER_WHEEL_UP, _, Keymap::Game | Keymap::Replay) => vec![Action::Faster],
        (POINTER_WHEEL_DOWN, _, Keymap::Game | Keymap::Replay) => vec![Action::Slower],
        _ => Vec::new(),
    }
}
