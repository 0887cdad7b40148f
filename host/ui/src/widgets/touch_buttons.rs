//! The buttons that take the place of the hints, for a player who uses a finger.

use crate::input::{Action, Keymap, SHIP_BUTTONS};
use crate::screen::{Hint, Phase, Screen, ScreenKind};
use crate::state::AppState;
use nibbler_content::mode::Steering;
use nibbler_content::t;
use nibbler_engine::Direction::{Down, Left, Right, Up};

pub fn for_screen(screen: &dyn Screen, state: &AppState) -> Vec<Hint> {
    let session = &state.session;
    let sign = |keys: &str, action| Hint {
        keys: keys.into(),
        meaning: String::new(),
        actions: vec![action],
    };
    let word = |id: &str, action| sign(&t!(state, id), action);
    let (view, menu) = (word("menu-display", Action::NextSlot), word("control-menu", Action::Menu));
    let back = word("back", Action::Back);
    let pause =
        if session.owns_clock() { word("control-pause", Action::Pause) } else { menu.clone() };
    let own = screen.touch_buttons(state).into_iter().map(|(id, action)| word(id, action));
    let is_ship = matches!(session.options().mode.info().steering(), Steering::Ship);
    match (screen.kind(), screen.phase(state)) {
        (ScreenKind::Title, _) => vec![view, menu],
        (ScreenKind::Page, _) => [back].into_iter().chain(own).collect(),
        _ if screen.keymap() == Keymap::Replay => {
            let seek = |text, direction| sign(text, Action::Move(direction));
            let mut buttons = vec![back, seek("<<", Left), pause, seek(">>", Right)];
            buttons.extend([sign("-", Action::Slower), sign("+", Action::Faster)]);
            // A swipe seeks too, so those two buttons can give way.
            if own.len() > 0 {
                buttons.retain(|button| !matches!(button.actions[..], [Action::Move(_)]));
            }
            buttons.into_iter().chain(own).collect()
        }
        (_, Phase::Playing | Phase::Ready) if is_ship && screen.id() == "play" => {
            // A finger that comes down on a key's button holds that key, so those take no click.
            let key =
                |text: String| Hint { keys: text, meaning: String::new(), actions: Vec::new() };
            let button = |direction| match direction {
                Some(Left) => key("<".into()),
                Some(Right) => key(">".into()),
                Some(Down) => key(t!(state, "control-bomb")),
                Some(Up) => key(t!(state, "control-fire")),
                None => pause.clone(),
            };
            SHIP_BUTTONS.map(button).into()
        }
        (_, Phase::Playing) if session.owns_clock() => vec![view, pause, menu],
        (_, Phase::Playing) => vec![view, menu],
        _ => vec![back, view, menu],
    }
}
