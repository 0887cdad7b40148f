//! Snapshots and prediction for Zombies.

use super::state::State;
use super::{Bomb, Bullet, Game, PIXEL, Position, Zombie};
use crate::validation::{MAX_COUNT, check_range};
use crate::{Command, SetupError};
use serde::{Deserialize, Serialize};

const MAX_ENTITIES: i64 = 100_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    state: State,
    draws: u64,
}

impl Game {
    pub(crate) fn snapshot(&self) -> Snapshot {
        Snapshot { state: self.state.clone(), draws: self.random.draws() }
    }

    pub(crate) fn restore(&mut self, snapshot: Snapshot) -> Result<(), SetupError> {
        snapshot.state.check(self.corner())?;
        self.random.seek(snapshot.draws);
        self.state = snapshot.state;
        Ok(())
    }

    pub(crate) fn predict_move(&mut self, seat: usize, commands: &[Command]) {
        commands.iter().for_each(|&command| self.apply(command));
        let corner = self.corner();
        self.state.players[seat].turn_and_move(&self.rules, corner);
    }

    pub(crate) fn clear_motion(&mut self) {
        for player in &mut self.state.players {
            player.before = player.at;
            player.heading_before = player.heading;
        }
        self.state.orb.before = self.state.orb.at;
        self.state.zombies.iter_mut().for_each(|zombie| zombie.before = zombie.at);
        self.state.bullets.iter_mut().for_each(|bullet| bullet.before = bullet.at);
    }
}

impl State {
    fn check(&self, corner: Position) -> Result<(), SetupError> {
        let check_on_field = |positions: &[Position]| {
            positions.iter().try_for_each(|position| {
                check_range("an x", position.x, 0..=corner.x.into())?;
                check_range("a y", position.y, 0..=corner.y.into())
            })
        };
        let entities =
            self.zombies.len() + self.bullets.len() + self.bombs.len() + self.blasts.len();
        check_range("the number of things", entities, 0..=MAX_ENTITIES)?;
        check_range("`touches`", self.touches, 0..=10_000)?;
        check_range("`next_id`", self.next_id, 0..=MAX_COUNT)?;
        check_range("`tick`", self.tick, 0..=MAX_COUNT)?;
        check_on_field(&[self.orb.at, self.orb.before])?;
        for player in &self.players {
            check_on_field(&[player.at, player.before])?;
            check_range("a score", player.score, 0..=MAX_COUNT)?;
        }
        for &Zombie { id, at, before, target, speed } in &self.zombies {
            check_on_field(&[at, before])?;
            check_range("an id", id, 0..=MAX_COUNT)?;
            check_range("a target", target, 0..=1)?;
            check_range("a speed", speed, 1..=(20 * PIXEL).into())?;
        }
        for &Bullet { id, at, before, owner, .. } in &self.bullets {
            check_on_field(&[at, before])?;
            check_range("an id", id, 0..=MAX_COUNT)?;
            check_range("an owner", owner, 0..=1)?;
        }
        for &Bomb { at, owner, fuse } in &self.bombs {
            check_on_field(&[at])?;
            check_range("an owner", owner, 0..=1)?;
            check_range("a fuse", fuse, 1..=300)?;
        }
        for blast in &self.blasts {
            check_on_field(&[blast.at])?;
            check_range("an age", blast.age, 0..=300)?;
        }
        Ok(())
    }
}
