//! The keys of a replay.

use super::steering::MOST_HURRY;
use crate::keys::{Action, Key};
use crate::mode::Mode;
use crate::session::{Phase, Screen, Session};
use nibbler_engine::{Direction, Side, Tick};
use nibbler_plugin_api::abi::{KEY_END, KEY_HOME};
use std::time::Duration;

const SLOWEST: f64 = 0.125;
/// A seek goes this far, or this share of a replay that is long.
const SHORTEST_SEEK: Duration = Duration::from_secs(5);
const MOST_SEEKS: Tick = 50;

impl Session {
    pub(super) fn press_in_replay(&mut self, key: Key, action: Option<Action>) {
        let Some(length) = self.reel().map(|reel| reel.length()) else { return };
        let leap = (SHORTEST_SEEK.div_duration_f64(self.tick_length()) as Tick)
            .max(length / MOST_SEEKS)
            .max(1);
        let (now, phase) = (self.run.ticks(), self.phase());
        let target = match (
            action,
            self.preferences.bindings.cursor_direction(key),
            self.replay_step(key),
        ) {
            (Some(Action::Pause | Action::Proceed | Action::Confirm), ..) => {
                return match phase {
                    Phase::Paused => self.resume(),
                    Phase::Ready | Phase::Playing => self.pause(),
                    _ if self.next_tick().is_some() => self.unreel(),
                    _ if action == Some(Action::Pause) => {}
                    _ => self.start_again(None),
                };
            }
            (Some(Action::Faster), ..) | (_, Some(Direction::Up), _) => {
                return self.change_speed(2.0);
            }
            (Some(Action::Slower), ..) | (_, Some(Direction::Down), _) => {
                return self.change_speed(0.5);
            }
            (_, Some(Direction::Left), _) => now.saturating_sub(leap),
            (_, Some(Direction::Right), _) => now + leap,
            (.., Some(side)) => {
                self.show(Screen::Paused);
                if side == Side::Left { now.saturating_sub(1) } else { now + 1 }
            }
            _ if key == KEY_HOME => 0,
            _ if key == KEY_END => Tick::MAX,
            _ => return,
        };
        self.keys.screen_key = true;
        self.seek(target);
    }

    /// The keys that turn a lone snake step back and forth, in any mode.
    pub(super) fn replay_step(&self, key: Key) -> Option<Side> {
        match self.preferences.bindings.action(key, Mode::Classic, 1)? {
            Action::Turn(side) => Some(side),
            _ => None,
        }
    }

    fn change_speed(&mut self, factor: f64) {
        self.pace.hurry = (self.pace.hurry * factor).clamp(SLOWEST, MOST_HURRY);
        self.revision += 1;
    }
}
