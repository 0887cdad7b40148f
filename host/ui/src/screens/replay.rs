//! A replay that is being watched.

use crate::input::{Action, Keymap};
use crate::screen::{Button, Effect, Hint, Phase, Screen, Viewport};
use crate::state::AppState;
use crate::widgets::play_controls::MAX_SPEED;
use crate::widgets::{dialogs, key_hints, results, sharing, tally};
use nibbler_content::t;
use nibbler_engine::{Direction, Side, Status, Tick};
use nibbler_plugin_api::Panel;
use nibbler_session::{Command, Session};
use std::time::Duration;

const MIN_SPEED: f64 = 0.125;
/// The shortest distance of a seek, and the most seeks that it takes to cross a replay.
const MIN_SEEK: Duration = Duration::from_secs(5);
const MAX_SEEKS: Tick = 50;

#[derive(Clone, Copy, PartialEq)]
pub enum ReplayScreen {
    Playing,
    Paused,
    /// At the end of a round, or of the replay.
    Ended,
}

pub fn rewind() -> Vec<Effect> {
    ReplayScreen::Playing.show_at(0)
}

impl ReplayScreen {
    fn show(self) -> Effect {
        Effect::Reset(Box::new(self))
    }

    fn show_at(self, tick: Tick) -> Vec<Effect> {
        vec![self.show(), Effect::Command(Command::Seek(tick))]
    }

    fn toggle(self, action: Action, session: &Session) -> Vec<Effect> {
        match self {
            Self::Playing => vec![Self::Paused.show()],
            Self::Paused => vec![Self::Playing.show(), Effect::Command(Command::ResumeAfterTick)],
            Self::Ended if has_next_round(session) => vec![Effect::Command(Command::NextRound)],
            Self::Ended if action == Action::Pause => Vec::new(),
            Self::Ended => rewind(),
        }
    }
}

impl Screen for ReplayScreen {
    fn id(&self) -> &'static str {
        "replay"
    }

    fn phase(&self, state: &AppState) -> Phase {
        match self {
            Self::Playing if state.session.game().status() == Status::Ready => Phase::Ready,
            Self::Playing => Phase::Playing,
            Self::Paused => Phase::Paused,
            Self::Ended => results::phase(state),
        }
    }

    fn keymap(&self) -> Keymap {
        Keymap::Replay
    }

    fn handle(&mut self, action: Action, state: &AppState) -> Vec<Effect> {
        let session = &state.session;
        let now = state.session.playthrough().ticks();
        let set_speed = |factor: f64| {
            let speed = (session.speed() * factor).clamp(MIN_SPEED, MAX_SPEED);
            vec![Effect::Command(Command::SetSpeed(speed))]
        };
        let after_seek = if *self == Self::Playing { Self::Playing } else { Self::Paused };
        match action {
            Action::Pause | Action::Proceed | Action::Confirm => self.toggle(action, session),
            Action::Faster => set_speed(2.0),
            Action::Slower => set_speed(0.5),
            Action::Move(Direction::Left) => {
                after_seek.show_at(now.saturating_sub(seek_length(session)))
            }
            Action::Move(Direction::Right) => after_seek.show_at(now + seek_length(session)),
            Action::Turn(Side::Left) => Self::Paused.show_at(now.saturating_sub(1)),
            Action::Turn(Side::Right) => Self::Paused.show_at(now + 1),
            Action::Shortcut(key) => Vec::from_iter(sharing::take_offer(key, state)),
            Action::MoveToStart => after_seek.show_at(0),
            Action::MoveToEnd => after_seek.show_at(Tick::MAX),
            _ => Vec::new(),
        }
    }

    fn dialog(&self, state: &AppState, viewport: &Viewport) -> Option<Panel> {
        match self {
            Self::Playing => tally::dialog(state, viewport),
            // A dialog that says "Paused" would hide what the viewer has stopped to look at.
            Self::Paused => dialogs::too_small(state, viewport),
            Self::Ended => {
                let next = if has_next_round(&state.session) {
                    "hint-next-round"
                } else {
                    "hint-watch-again"
                };
                results::dialog(state, viewport, results::proceed_line(state, &t!(state, next)))
            }
        }
    }

    fn buttons(&self, state: &AppState) -> Vec<Button> {
        if *self == Self::Ended { results::buttons(state) } else { Vec::new() }
    }

    fn hints(&self, state: &AppState) -> Vec<Hint> {
        key_hints::replay(state)
    }

    fn touch_buttons(&self, state: &AppState) -> Vec<(&'static str, Action)> {
        let race = sharing::offers(state).into_iter().filter(|&offer| offer != sharing::SHARE);
        race.map(|offer| ("twist-race", Action::Shortcut(offer.key))).collect()
    }

    /// The next round follows by itself.
    fn pauses_game(&self) -> bool {
        *self == Self::Paused
    }

    fn auto_pause(&self, _: &AppState) -> Vec<Effect> {
        Vec::from_iter((*self == Self::Playing).then(|| Self::Paused.show()))
    }
}

fn has_next_round(session: &Session) -> bool {
    !session.game().is_finished() && session.playback().is_some_and(|it| !it.has_ended)
}

fn seek_length(session: &Session) -> Tick {
    let length = session.playback().map_or(0, |playback| playback.length);
    (MIN_SEEK.div_duration_f64(session.tick_length()) as Tick).max(length / MAX_SEEKS).max(1)
}
