//! The animations of what has just happened on the board.

use crate::board_history::BoardHistory;
use nibbler_engine::snake::Twist;
use nibbler_engine::{AnyEvent, snake, zombies};
use std::collections::VecDeque;
use std::time::Duration;

/// A blast can kill hundreds at once, and more bursts than this would only cost frames.
const MAX_ANIMATIONS: usize = 40;

#[derive(Clone, Copy)]
pub enum Trigger {
    Game(AnyEvent),
    Victory,
    PassedBest,
    /// The curtain opens on a new level.
    Unveiled,
    /// The zombies from this id on rise from the ground.
    Wave {
        first_id: u32,
    },
}

#[derive(Clone, Copy)]
pub struct Animation {
    pub trigger: Trigger,
    pub id: u32,
    pub start: Duration,
    pub duration: Duration,
}

#[derive(Default)]
pub struct Animations {
    running: VecDeque<Animation>,
    last_animation_id: u32,
    /// Rises whenever the pieces are set up anew, so that the camera cuts and does not pan.
    pub(crate) board_revision: u64,
    pub(crate) is_after_lost_life: bool,
    pub(crate) history: BoardHistory,
}

impl Animations {
    /// Drops what has been shown for long enough, and says whether there was any.
    pub fn expire(&mut self, now: Duration) -> bool {
        let count = self.running.len();
        self.running.retain(|animation| now < animation.start + animation.duration);
        self.running.len() < count
    }

    /// When an animation next expires.
    pub fn next_expiry(&self) -> Option<Duration> {
        self.iter().map(|animation| animation.start + animation.duration).min()
    }

    /// Drops the animations, as they belong to a board that is no longer shown.
    pub fn leave_board(&mut self) {
        self.change_board(false);
    }

    pub fn shows_victory(&self) -> bool {
        self.iter().any(|animation| matches!(animation.trigger, Trigger::Victory))
    }

    pub(crate) fn change_board(&mut self, is_after_lost_life: bool) {
        self.running.clear();
        self.history = BoardHistory::default();
        self.board_revision += 1;
        self.is_after_lost_life = is_after_lost_life;
    }

    pub(crate) fn start(&mut self, trigger: Trigger, start: Duration) {
        let Some(duration) = duration_ms(trigger).map(Duration::from_millis) else { return };
        self.last_animation_id = self.last_animation_id.wrapping_add(1);
        self.running.push_back(Animation { trigger, id: self.last_animation_id, start, duration });
        if self.running.len() > MAX_ANIMATIONS {
            self.running.pop_front();
        }
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &Animation> {
        self.running.iter()
    }
}

fn duration_ms(trigger: Trigger) -> Option<u64> {
    use AnyEvent::{Snake, Zombies};
    let event = match trigger {
        Trigger::Game(event) => event,
        Trigger::Victory => return Some(3400),
        Trigger::PassedBest => return Some(900),
        Trigger::Unveiled => return Some(300),
        Trigger::Wave { .. } => return Some(550),
    };
    match event {
        Snake(snake::Event::Died { .. }) | Zombies(zombies::Event::Bitten { .. }) => Some(1100),
        Snake(snake::Event::LevelCleared) => Some(1900),
        Snake(snake::Event::Ate { .. }) | Zombies(zombies::Event::Killed { .. }) => Some(800),
        Snake(snake::Event::Twisted { twist: Twist::Drift | Twist::Dark, .. }) => None,
        Snake(snake::Event::LifeLost) | Zombies(zombies::Event::Shot) => None,
        _ => Some(500),
    }
}
