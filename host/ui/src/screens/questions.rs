//! The questions before a game: how fast it is to be, and then whether the edges wrap.

use crate::input::{Action, Keymap};
use crate::screen::{Button, Effect, Hint, Phase, Screen, Viewport};
use crate::state::AppState;
use crate::widgets::key_hints::{self, DISPLAY, MENU, QUIT};
use nibbler_content::mode::Speed;
use nibbler_content::options::Answers;
use nibbler_content::t;
use nibbler_plugin_api::Panel;

/// The key for each speed. The last speed has no name, and is not listed.
const KEYS: [char; Speed::ALL.len()] = ['1', '2', '3', '4', '5', '9'];
const SPEED_IDS: [&str; 5] = ["stroll", "walk", "jog", "run", "sprint"];
const WRAP_ANSWERS: [(&str, &str); 2] = [("Y", "wrap-yes"), ("N", "wrap-no")];

#[derive(Clone, Copy, PartialEq)]
pub enum Question {
    Speed,
    /// The speed is the answer to the first question.
    Wrap(Speed),
}

impl Screen for Question {
    fn id(&self) -> &'static str {
        if *self == Self::Speed { "choose-speed" } else { "choose-wrap" }
    }

    fn phase(&self, _: &AppState) -> Phase {
        if *self == Self::Speed { Phase::ChooseSpeed } else { Phase::ChooseWrap }
    }

    fn keymap(&self) -> Keymap {
        Keymap::Answers(if *self == Self::Speed { &KEYS } else { &['y', 'n'] })
    }

    fn handle(&mut self, action: Action, state: &AppState) -> Vec<Effect> {
        let Action::Choose(index) = action else { return Vec::new() };
        let options = state.session.options();
        let answers = match (*self, options.wrap) {
            (Self::Speed, None) => return vec![Effect::push(Self::Wrap(Speed::ALL[index]))],
            // `--wrap` has answered the second question already.
            (Self::Speed, Some(wraps)) => Answers { speed: Speed::ALL[index], wraps },
            (Self::Wrap(speed), _) => Answers { speed, wraps: index == 0 },
        };
        vec![Effect::NewGame(options.clone().into(), Some(answers))]
    }

    fn dialog(&self, state: &AppState, _: &Viewport) -> Option<Panel> {
        let builder = state.panel_builder();
        if let Self::Wrap(_) = self {
            let lines = WRAP_ANSWERS.map(|(key, meaning)| builder.keyed(key, &t!(state, meaning)));
            return Some(builder.dialog(&t!(state, "choose-wrap"), lines.into()));
        }
        let line = |((key, speed), name): ((char, Speed), &str)| {
            let name = t!(state, format!("speed-{name}"));
            let text = t!(state, "speed-points", speed = name, factor = speed.multiplier);
            builder.keyed(&key.to_string(), &text)
        };
        let lines = KEYS.into_iter().zip(Speed::ALL).zip(SPEED_IDS).map(line).collect();
        Some(builder.dialog(&t!(state, "choose-speed"), lines))
    }

    fn buttons(&self, _: &AppState) -> Vec<Button> {
        let ids = if *self == Self::Speed { &SPEED_IDS[..] } else { &["yes", "no"] };
        let button = |(line, &id)| Button { id, line, action: Action::Choose(line) };
        ids.iter().enumerate().map(button).collect()
    }

    fn hints(&self, state: &AppState) -> Vec<Hint> {
        if let Self::Wrap(_) = self {
            return key_hints::waiting(state);
        }
        // The digits choose a speed, so only the function keys switch the front end.
        let keys: Vec<_> =
            state.working_slots.iter().map(|slot| format!("F{}", slot + 1)).collect();
        let display = key_hints::bound(state, &[DISPLAY]).into_iter();
        let display = display.map(|hint| Hint { keys: keys.join(" "), ..hint });
        display.chain(key_hints::bound(state, &[MENU, QUIT])).collect()
    }
}
