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
    ("M, A", "help-cheat-food"),
    ("G", "help-cheat-grow"),
    ("W, L", "help-cheat-special"),
    ("8, V", "help-cheat-end"),
];

const GRID_DEVICES: [(&str, &str); 2] = [("Mouse", "help-mouse"), ("Gamepad", "help-pad")];
const SHIP_DEVICES: [(&str, &str); 2] =
    [("Mouse", "help-mouse-ship"), ("Gamepad", "help-pad-ship")];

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
        let steering = key_hints::for_steering(state, self.mode, self.people);
        let cheats =
            key_hints::fixed(state, if self.mode.info().has_cheats { &CHEATS } else { &[] });
        let common = [
            (SLOTS, "help-display"),
            (&[Control::NextSound], "help-sound"),
            PAUSE,
            AUTOPILOT,
            (SPEEDS, "help-speed"),
            RESTART,
            MENU,
            QUIT,
        ];
        let devices = match self.mode.info().steering() {
            Steering::Grid => GRID_DEVICES,
            Steering::Ship => SHIP_DEVICES,
        };
        let others =
            key_hints::fixed(state, &[&[("F11", "help-full-screen")], &devices[..]].concat());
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
        let keys = match state.session.playback() {
            Some(_) => key_hints::replay(state),
            None => self.game_keys(state),
        };
        let mut lines = match state.uses_touch {
            true => key_hints::how_to_steer(state, self.mode, 1),
            false => keys.iter().map(|hint| builder.accented(&hint.keys, &hint.meaning)).collect(),
        };
        let cursor = wrap(self.cursor, lines.len());
        lines[cursor].flags = LINE_SELECTED;
        let goal: [_; LINES_ABOVE_KEYS] =
            [builder.sentence(&self.mode.goal(&state.language), ColorRole::Text), builder.gap()];
        Some(builder.dialog(&self.mode.title(&state.language), [goal.into(), lines].concat()))
    }

    fn hints(&self, state: &AppState) -> Vec<Hint> {
        key_hints::menu(state)
    }
}
