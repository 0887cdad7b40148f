//! The first question before a game: how fast it is to be.

use super::choose_wrap::ChooseWrap;
use crate::input::{Action, Keymap};
use crate::screen::{Button, Effect, Hint, Phase, Screen, Viewport};
use crate::state::AppState;
use crate::widgets::key_hints::{self, DISPLAY, MENU, QUIT};
use nibbler_content::mode::Speed;
use nibbler_content::options::Answers;
use nibbler_plugin_api::Panel;

/// The key for each speed. The last speed has no name, and is not listed.
const KEYS: [char; Speed::ALL.len()] = ['1', '2', '3', '4', '5', '9'];
const NAMES: [&str; 5] = ["Stroll", "Walk", "Jog", "Run", "Sprint"];

pub struct ChooseSpeed;

impl Screen for ChooseSpeed {
    fn phase(&self, _: &AppState) -> Phase {
        Phase::ChooseSpeed
    }

    fn keymap(&self) -> Keymap {
        Keymap::Answers(&KEYS)
    }

    fn handle(&mut self, action: Action, state: &AppState) -> Vec<Effect> {
        let Action::Choose(index) = action else { return Vec::new() };
        let (speed, options) = (Speed::ALL[index], state.session.options());
        // `--wrap` has answered the second question already.
        vec![match options.wrap {
            Some(wraps) => Effect::NewGame(options.clone().into(), Some(Answers { speed, wraps })),
            None => Effect::push(ChooseWrap { speed }),
        }]
    }

    fn dialog(&self, state: &AppState, _: &Viewport) -> Option<Panel> {
        let builder = state.panel_builder();
        let line = |((key, speed), name): ((char, Speed), &str)| {
            builder.accented(&key.to_string(), &format!("{name}: points x{}", speed.multiplier))
        };
        let lines = KEYS.into_iter().zip(Speed::ALL).zip(NAMES).map(line).collect();
        Some(builder.dialog("Choose a speed", lines))
    }

    fn buttons(&self, _: &AppState) -> Vec<Button> {
        (0..NAMES.len()).map(|index| (index, Action::Choose(index))).collect()
    }

    /// The digits choose a speed here, so only the function keys switch the front end.
    fn hints(&self, state: &AppState) -> Vec<Hint> {
        let keys: Vec<_> =
            state.working_slots.iter().map(|slot| format!("F{}", slot + 1)).collect();
        let display = key_hints::bound(state, &[DISPLAY]).into_iter();
        let display = display.map(|hint| Hint { keys: keys.join(" "), ..hint });
        display.chain(key_hints::bound(state, &[MENU, QUIT])).collect()
    }
}
