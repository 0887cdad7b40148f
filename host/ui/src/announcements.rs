//! What has happened in a game, in sentences for a player who cannot see it.

use crate::scene::food_name;
use crate::state::AppState;
use crate::widgets::seats;
use nibbler_content::{t, twists};
use nibbler_engine::snake::{self, Cause, Twist};
use nibbler_engine::{AnyEvent, AnyGame, zombies};
use std::collections::VecDeque;

/// This is more than a tick can have.
const MAX_KEPT: usize = 16;

/// The last events, with their numbers and the player's score or lives after each. They become sentences only
/// if a front end asks.
#[derive(Default)]
pub struct Announcements(VecDeque<(u64, AnyEvent, u64)>);

impl Announcements {
    pub(crate) fn record(state: &mut AppState, event: AnyEvent) {
        let (seats, game) = (state.session.local_seats(), state.session.playthrough().game());
        let seat = match event {
            _ if state.session.is_demo() => return,
            AnyEvent::Snake(snake::Event::Ate { snake, .. }) if !seats.contains(&snake) => return,
            AnyEvent::Snake(snake::Event::Ate { snake, .. }) => snake,
            AnyEvent::Zombies(zombies::Event::Shot | zombies::Event::Exploded { .. }) => return,
            _ => seats.start,
        };
        let count = match (event, game) {
            (AnyEvent::Snake(snake::Event::LifeLost), AnyGame::Snake(game)) => game.lives().into(),
            _ => game.scores().get(seat).copied().unwrap_or(0),
        };
        let kept = &mut state.announcements.0;
        kept.push_back((kept.back().map_or(1, |last| last.0 + 1), event, count));
        kept.drain(..kept.len().saturating_sub(MAX_KEPT));
    }

    pub(crate) fn sentences(&self, state: &AppState) -> Vec<(u64, String)> {
        let said = |&(number, event, count): &_| Some((number, sentence(event, count, state)?));
        self.0.iter().filter_map(said).collect()
    }
}

fn sentence(event: AnyEvent, count: u64, state: &AppState) -> Option<String> {
    let meal = |food: String| t!(state, "told-meal", food = food, score = count);
    let end = |seat, own: &str| match seats::is_you(state, seat) {
        true => t!(state, own),
        false => t!(state, "told-out", name = seats::name(state, seat)),
    };
    Some(match event {
        AnyEvent::Snake(snake::Event::Ate { food, .. }) => meal(food_name(food, state)),
        AnyEvent::Snake(snake::Event::Died { snake, cause, .. }) => {
            end(snake, cause_message(cause))
        }
        AnyEvent::Snake(snake::Event::LifeLost) => t!(state, "life-lost", lives = count),
        AnyEvent::Snake(snake::Event::LevelCleared) => t!(state, "level-cleared"),
        AnyEvent::Snake(snake::Event::Twisted {
            twist: twist @ (Twist::Warp | Twist::Flip),
            ..
        }) if state.session.game().seats() == 1 => twists::title(twist, &state.language),
        AnyEvent::Zombies(zombies::Event::Bitten { player, .. }) => end(player, "told-bitten"),
        AnyEvent::Zombies(zombies::Event::TouchedOrb { .. }) => t!(state, "thing-orb"),
        AnyEvent::Zombies(zombies::Event::Killed { .. }) => meal(t!(state, "thing-zombie")),
        _ => return None,
    })
}

fn cause_message(cause: Cause) -> &'static str {
    match cause {
        Cause::Wall => "told-wall",
        Cause::OwnBody => "told-self",
        Cause::Body => "told-body",
        Cause::Head => "told-head",
        Cause::Time => "told-time",
        Cause::Hunger => "told-hunger",
        Cause::Hazard => "told-hazard",
    }
}
