//! The timing of what is staged over several frames: a death, a tally, a wipe and a wave of zombies.

use crate::animations::{Animation, Trigger};
use crate::state::AppState;
use nibbler_engine::{AnyEvent, snake, zombies};
use nibbler_session::InterludeKind;
use std::ops::Range;

/// In seconds: how long a dead snake lies still, and the most that its sections take to pop.
const DEATH_HOLD: f32 = 0.3;
const MAX_POPPING: f32 = 0.6;
const POP_INTERVAL: f32 = 0.08;
/// The parts of a cleared level's interlude in which the figures count up, and the curtain closes.
const COUNTING: Range<f32> = 0.1..0.55;
const CLOSING: Range<f32> = 0.87..1.0;
/// The share of a celebration that comes before its dialog.
const CHEERING: f32 = 0.6;

/// Whether the scene's items change with time alone, so that each frame needs a new scene.
pub fn is_under_way(state: &AppState) -> bool {
    let is_staged =
        |it: &Animation| is_death(it.trigger) || matches!(it.trigger, Trigger::Unveiled);
    state.session.interlude().is_some()
        || celebration(state).is_some()
        || state.animations.iter().any(is_staged)
}

/// Whether a death or a celebration is still to be seen, which an end screen's dialog would hide. A script does not wait.
pub(crate) fn holds_picture(state: &AppState) -> bool {
    let is_dying = state.animations.iter().any(|it| is_death(it.trigger));
    state.session.clock().pace().has_delays
        && (is_dying || celebration(state).is_some_and(|it| it < CHEERING))
}

/// How far the celebration of a whole match's winner has come, from 0 to 1.
pub(crate) fn celebration(state: &AppState) -> Option<f32> {
    let game = state.session.game();
    let is_match_won = game.seats() > 1 && game.is_finished() && !state.settings.reduced_motion;
    progress_of(state, |it| matches!(it, Trigger::Victory)).filter(|_| is_match_won)
}

fn is_death(trigger: Trigger) -> bool {
    use AnyEvent::{Snake, Zombies};
    matches!(
        trigger,
        Trigger::Game(Snake(snake::Event::Died { .. }) | Zombies(zombies::Event::Bitten { .. }))
    )
}

/// The seconds from a death until this section pops, in a snake of `length`.
pub(crate) fn pop_time(section: usize, length: usize) -> f32 {
    DEATH_HOLD + section as f32 * POP_INTERVAL.min(MAX_POPPING / length as f32)
}

/// The seconds since this snake died, while its death is being shown.
pub(crate) fn time_since_death(state: &AppState, player: usize) -> Option<f32> {
    let death = state.animations.iter().find(|it| {
        matches!(it.trigger, Trigger::Game(AnyEvent::Snake(snake::Event::Died { snake, .. })) if snake == player)
    })?;
    Some(progress(state, death) * death.duration.as_secs_f32())
}

/// How far a cleared level's figures have counted up, from 0 to 1, while they are shown.
pub(crate) fn tally(state: &AppState) -> Option<f32> {
    let progress = clearing(state).filter(|&it| it < CLOSING.start)?;
    Some(if state.settings.reduced_motion { 1.0 } else { share(COUNTING, progress) })
}

/// How far the curtain has come: from -1 to 0 it closes over the old board, and up to 1 it opens on the new one.
pub(crate) fn wipe(state: &AppState) -> Option<f32> {
    let closing =
        clearing(state).filter(|&it| it >= CLOSING.start).map(|it| share(CLOSING, it) - 1.0);
    closing
        .or(progress_of(state, |it| matches!(it, Trigger::Unveiled)))
        .filter(|_| !state.settings.reduced_motion)
}

/// How much of the zombie with this id is above the ground, from 0 to 1.
pub(crate) fn emergence(state: &AppState, id: u32) -> f32 {
    let rising =
        progress_of(state, |it| matches!(it, Trigger::Wave { first_id } if id >= first_id));
    rising.filter(|_| !state.settings.reduced_motion).unwrap_or(1.0)
}

fn clearing(state: &AppState) -> Option<f32> {
    let interlude =
        state.session.interlude().filter(|it| it.kind == InterludeKind::LevelCleared)?;
    Some(interlude.progress(state.session.clock().now()))
}

fn progress_of(state: &AppState, is_wanted: impl Fn(Trigger) -> bool) -> Option<f32> {
    state.animations.iter().filter(|it| is_wanted(it.trigger)).last().map(|it| progress(state, it))
}

fn progress(state: &AppState, animation: &Animation) -> f32 {
    let age = state.session.clock().now().saturating_sub(animation.start);
    age.div_duration_f32(animation.duration).min(1.0)
}

fn share(part: Range<f32>, progress: f32) -> f32 {
    ((progress - part.start) / (part.end - part.start)).clamp(0.0, 1.0)
}
