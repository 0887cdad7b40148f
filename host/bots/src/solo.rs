//! Shows whether a game for one can be won.

use crate::{Bot, Skill};
use nibbler_engine::{AnyGame, Entry, Playthrough, Tick};
use std::time::Duration;

/// Has the autopilot play until the game ends or `max_ticks` have passed. Returns the game, and the time
/// that it would have taken.
pub fn play_alone(game: AnyGame, max_ticks: Tick) -> (Playthrough, Duration) {
    let mut playthrough = Playthrough::new(game);
    let mut bot = Bot::new(0, Skill::Strong);
    let mut time = Duration::ZERO;
    while !playthrough.game().status().is_over() && playthrough.ticks() < max_ticks {
        time += playthrough.game().tick_length();
        let commands = bot.commands(playthrough.game()).into_iter().map(Entry::Command);
        commands.chain([Entry::Tick]).for_each(|entry| _ = playthrough.apply(entry));
    }
    (playthrough, time)
}
