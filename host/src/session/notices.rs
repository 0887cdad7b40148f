//! What is shown for a little while: a message, and things that have just happened.

use crate::files::printable;
use crate::theme::SoundKey;
use nibbler_engine::{AnyEvent, snake, zombies};
use std::collections::VecDeque;
use std::time::Duration;

const WARNING_LASTS: Duration = Duration::from_secs(7);
const NEWS_LASTS: Duration = Duration::from_millis(1800);
/// A blast can kill hundreds at once, and more bursts than this would only cost frames.
const MOST_HAPPENINGS: usize = 40;

/// Why a board was laid out.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Occasion {
    #[default]
    Start,
    LifeLost,
    NextLevel,
}

#[derive(Clone, Copy)]
pub struct Happening {
    /// `None` is a victory.
    pub event: Option<AnyEvent>,
    pub id: u32,
    pub start: Duration,
    pub length: Duration,
}

pub struct Message {
    pub text: String,
    pub is_warning: bool,
    ends: Duration,
}

#[derive(Default)]
pub struct Notices {
    pub occasion: Occasion,
    message: Option<Message>,
    happenings: VecDeque<Happening>,
    recorded: u32,
    pub(super) sounds: Vec<SoundKey>,
}

impl Notices {
    pub fn message(&self) -> Option<&Message> {
        self.message.as_ref()
    }

    pub fn happenings(&self) -> impl Iterator<Item = &Happening> {
        self.happenings.iter()
    }

    pub(super) fn warn(&mut self, text: &str, now: Duration) {
        self.message =
            Some(Message { text: printable(text), is_warning: true, ends: now + WARNING_LASTS });
    }

    pub(super) fn say(&mut self, text: &str, now: Duration) {
        self.message =
            Some(Message { text: text.into(), is_warning: false, ends: now + NEWS_LASTS });
    }

    /// Each sound once, however many things make it at the same time.
    pub(super) fn hear(&mut self, sound: SoundKey) {
        if !self.sounds.contains(&sound) {
            self.sounds.push(sound);
        }
    }

    pub(super) fn record(&mut self, event: Option<AnyEvent>, start: Duration) {
        if let Some(sound) = sound_of(event) {
            self.hear(sound);
        }
        let length = Duration::from_millis(match event {
            None => 2600,
            Some(
                AnyEvent::Snake(snake::Event::Died { .. })
                | AnyEvent::Zombies(zombies::Event::Bitten { .. }),
            ) => 800,
            Some(AnyEvent::Snake(snake::Event::LevelCleared)) => 1500,
            Some(
                AnyEvent::Snake(snake::Event::LifeLost) | AnyEvent::Zombies(zombies::Event::Shot),
            ) => return,
            Some(_) => 500,
        });
        self.recorded = self.recorded.wrapping_add(1);
        self.happenings.push_back(Happening { event, id: self.recorded, start, length });
        if self.happenings.len() > MOST_HAPPENINGS {
            self.happenings.pop_front();
        }
    }

    pub(super) fn clear_happenings(&mut self) {
        self.happenings.clear();
    }

    /// Drops what has had its time, and says whether there was any.
    pub(super) fn expire(&mut self, now: Duration) -> bool {
        let count = self.happenings.len();
        self.happenings.retain(|happening| now < happening.start + happening.length);
        self.message.take_if(|message| message.ends <= now).is_some()
            || self.happenings.len() < count
    }
}

fn sound_of(event: Option<AnyEvent>) -> Option<SoundKey> {
    let Some(event) = event else { return Some(SoundKey::Victory) };
    Some(match event {
        AnyEvent::Snake(snake::Event::Ate { food, .. }) => match food.kind {
            snake::FoodKind::Normal => SoundKey::Eat,
            snake::FoodKind::Bonus { .. } => SoundKey::Bonus,
            snake::FoodKind::Special | snake::FoodKind::Winning => return None,
        },
        AnyEvent::Snake(snake::Event::Died { .. })
        | AnyEvent::Zombies(zombies::Event::Bitten { .. }) => SoundKey::Death,
        AnyEvent::Snake(snake::Event::LevelCleared) => SoundKey::Victory,
        AnyEvent::Zombies(zombies::Event::Shot) => SoundKey::Shot,
        AnyEvent::Zombies(zombies::Event::Exploded { .. }) => SoundKey::Explosion,
        AnyEvent::Zombies(zombies::Event::TouchedOrb { .. }) => SoundKey::Orb,
        AnyEvent::Snake(snake::Event::LifeLost)
        | AnyEvent::Zombies(zombies::Event::Killed { .. }) => return None,
    })
}
