//! Chooses the sounds.

use crate::screen::{Phase, Screen};
use crate::session_events::is_victory;
use crate::state::AppState;
use crate::widgets::results;
use nibbler_content::theme::SoundKey;
use nibbler_engine::{AnyEvent, Status, snake, zombies};
use nibbler_session::{Session, SessionEvent};

pub fn sound_for(event: &SessionEvent, session: &Session) -> Option<SoundKey> {
    match event {
        SessionEvent::Game(AnyEvent::Snake(event)) => snake_sound(event),
        SessionEvent::Game(AnyEvent::Zombies(event)) => zombies_sound(event),
        SessionEvent::PassedBest => Some(SoundKey::Record),
        SessionEvent::RoundEnded if is_victory(session) => Some(SoundKey::Victory),
        SessionEvent::RoundEnded if results::is_new_best(session) => Some(SoundKey::Record),
        SessionEvent::RoundEnded if session.game().status() == Status::Crashed => {
            Some(SoundKey::Crash)
        }
        _ => None,
    }
}

pub fn has_music(state: &AppState, screen: &dyn Screen) -> bool {
    state.settings.music && screen.phase(state) == Phase::Playing
}

fn snake_sound(event: &snake::Event) -> Option<SoundKey> {
    match event {
        snake::Event::Ate { food, .. } => match food.kind {
            snake::FoodKind::Normal => Some(SoundKey::Eat),
            snake::FoodKind::Bonus { .. } => Some(SoundKey::Bonus),
            _ => None,
        },
        snake::Event::Died { .. } => Some(SoundKey::Death),
        snake::Event::LevelCleared => Some(SoundKey::Victory),
        &snake::Event::Twisted { twist, .. } => Some(SoundKey::Twist(twist)),
        snake::Event::LifeLost => None,
    }
}

fn zombies_sound(event: &zombies::Event) -> Option<SoundKey> {
    match event {
        zombies::Event::Bitten { .. } => Some(SoundKey::Death),
        zombies::Event::Shot => Some(SoundKey::Shot),
        zombies::Event::Exploded { .. } => Some(SoundKey::Explosion),
        zombies::Event::TouchedOrb { .. } => Some(SoundKey::Orb),
        zombies::Event::Killed { .. } => None,
    }
}
