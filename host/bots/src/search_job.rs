//! The masters' searches for one tick, as bytes, so that a browser's worker can do them.

use crate::{Bot, Skill};
use nibbler_engine::{AnyGame, Command, Direction, GameConfig, Playthrough, Setup, Snapshot};

/// There is none for a game that has no snakes.
pub fn encode(playthrough: &Playthrough, seats: &[usize]) -> Option<Vec<u8>> {
    let AnyGame::Snake(game) = playthrough.game() else { return None };
    let config =
        GameConfig::Snake { rules: game.rules().clone(), levels: vec![game.level().clone()] };
    let setup = Setup { seed: playthrough.game().seed(), config };
    postcard::to_stdvec(&(setup, playthrough.snapshot(), seats)).ok()
}

/// The result is empty for a game that has not begun, which no snapshot can restore.
pub fn run(job: &[u8]) -> Vec<u8> {
    let search = || {
        let (setup, snapshot, seats): (Setup, Snapshot, Vec<usize>) =
            postcard::from_bytes(job).ok()?;
        let playthrough = Playthrough::restore(&setup, snapshot).ok()?;
        let choose = |seat| match Bot::new(seat, Skill::Master).commands(playthrough.game())[..] {
            [Command::Aim { direction, .. }] => Some((seat, direction)),
            _ => None,
        };
        postcard::to_stdvec(&Vec::from_iter(seats.into_iter().filter_map(choose))).ok()
    };
    search().unwrap_or_default()
}

/// The direction of each seat that has been searched for.
pub fn decode(result: &[u8]) -> Vec<(usize, Direction)> {
    postcard::from_bytes(result).unwrap_or_default()
}
