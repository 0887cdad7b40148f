//! The menu's page that lists every key of a mode.

use crate::choices::wrap;
use crate::input::Action;
use crate::screen::{Effect, Hint, Phase, Screen, ScreenKind, Viewport};
use crate::state::AppState;
use crate::widgets::key_hints::{self, AUTOPILOT, MENU, PAUSE, QUIT, RESTART, SLOTS, SPEEDS};
use nibbler_content::keys::Control;
use nibbler_content::mode::{Mode, Steering};
use nibbler_content::theme::ColorRole;
use nibbler_plugin_api::Panel;
use nibbler_plugin_api::abi::LINE_SELECTED;
use nibbler_plugin_api::extensions::pointer::PART_MORE;

const LINES_ABOVE_KEYS: usize = 2;
const CHEATS: [(&str, &str); 4] = [
    ("M, A", "cheat: other food"),
    ("G", "cheat: grow"),
    ("W, L", "cheat: special, winning food"),
    ("8, V", "cheat: crash, victory"),
];

const GRID_DEVICES: [(&str, &str); 2] =
    [("Mouse", "steer; right button: menu"), ("Gamepad", "steer; Start: pause; B: menu")];
const SHIP_DEVICES: [(&str, &str); 2] =
    [("Mouse", "aim and fire; middle: bomb"), ("Gamepad", "A: fire; B: bomb; Select: menu")];

pub struct Help {
    mode: Mode,
    people: usize,
    /// The cursor chooses nothing, but lets a small display scroll.
    cursor: isize,
}

impl Help {
    pub fn new(mode: Mode, people: usize) -> Self {
        Self { mode, people, cursor: 0 }
    }

    fn game_keys(&self, state: &AppState) -> Vec<Hint> {
        let steering = key_hints::for_steering(state.bindings(), self.mode, self.people);
        let cheats = key_hints::fixed(if self.mode.info().has_cheats { &CHEATS } else { &[] });
        let common = [
            (SLOTS, "display, or the F keys"),
            (&[Control::NextSound], "next sound, or none"),
            PAUSE,
            AUTOPILOT,
            (SPEEDS, "speed, while watching"),
            RESTART,
            MENU,
            QUIT,
        ];
        let devices = match self.mode.info().steering() {
            Steering::Grid => GRID_DEVICES,
            Steering::Ship => SHIP_DEVICES,
        };
        let others = key_hints::fixed(&[&[("F11", "full screen")], &devices[..]].concat());
        [steering, cheats, key_hints::bound(state, &common), others].concat()
    }
}

impl Screen for Help {
    fn id(&self) -> &'static str {
        "help"
    }

    fn phase(&self, _: &AppState) -> Phase {
        Phase::Menu
    }

    fn kind(&self) -> ScreenKind {
        ScreenKind::Page
    }

    fn handle(&mut self, action: Action, _: &AppState) -> Vec<Effect> {
        match action {
            Action::Move(direction) => self.cursor += isize::from(direction.step().1),
            Action::Scroll(by) => self.cursor += isize::from(by),
            Action::Click(place) if place.part == PART_MORE => {
                self.cursor = place.line as isize - LINES_ABOVE_KEYS as isize;
            }
            Action::Confirm | Action::Proceed | Action::Back | Action::Click(_) => {
                return vec![Effect::Pop];
            }
            _ => {}
        }
        Vec::new()
    }

    fn dialog(&self, state: &AppState, _: &Viewport) -> Option<Panel> {
        let builder = state.panel_builder();
        let mode = self.mode.info();
        let keys = match state.session.playback() {
            Some(_) => key_hints::replay(state),
            None => self.game_keys(state),
        };
        let mut lines: Vec<_> =
            keys.iter().map(|hint| builder.accented(&hint.keys, hint.meaning)).collect();
        lines[wrap(self.cursor, keys.len())].flags = LINE_SELECTED;
        let goal: [_; LINES_ABOVE_KEYS] =
            [builder.sentence(mode.goal, ColorRole::Text), builder.gap()];
        Some(builder.dialog(mode.title, [goal.into(), lines].concat()))
    }

    fn hints(&self, _: &AppState) -> Vec<Hint> {
        key_hints::menu()
    }
}
