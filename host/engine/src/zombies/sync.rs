//! Zombies over a network: the state to send, and a player's own movement ahead of it.

use super::*;
use crate::setup::within;
use crate::sync::LARGE;
use crate::{Command, SetupError, Status, Tick};
use serde::{Deserialize, Serialize};

const MOST_THINGS: i64 = 100_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    players: [Player; 2],
    orb: Orb,
    touches: u32,
    zombies: Vec<Zombie>,
    bullets: Vec<Bullet>,
    bombs: Vec<Bomb>,
    blasts: Vec<Blast>,
    next_id: u32,
    draws: u64,
    status: Status,
    tick: Tick,
}

impl Game {
    pub(crate) fn snapshot(&self) -> Snapshot {
        let Self {
            players,
            orb,
            touches,
            zombies,
            bullets,
            bombs,
            blasts,
            next_id,
            random,
            status,
            tick,
            ..
        } = self.clone();
        Snapshot {
            players,
            orb,
            touches,
            zombies,
            bullets,
            bombs,
            blasts,
            next_id,
            draws: random.draws(),
            status,
            tick,
        }
    }

    pub(crate) fn restore(&mut self, snapshot: Snapshot) -> Result<(), SetupError> {
        snapshot.check(self.corner())?;
        let Snapshot {
            players,
            orb,
            touches,
            zombies,
            bullets,
            bombs,
            blasts,
            next_id,
            draws,
            status,
            tick,
        } = snapshot;
        let (mut random, rules, size) = (self.random.clone(), self.rules, self.size);
        random.wind_to(draws);
        *self = Self {
            rules,
            size,
            players,
            orb,
            touches,
            zombies,
            bullets,
            bombs,
            blasts,
            next_id,
            random,
            status,
            tick,
        };
        Ok(())
    }

    pub(crate) fn move_alone(&mut self, seat: usize, commands: &[Command]) {
        commands.iter().for_each(|&command| self.apply(command));
        let corner = self.corner();
        self.players[seat].turn_and_move(&self.rules, corner);
    }

    pub(crate) fn settle(&mut self) {
        for player in &mut self.players {
            (player.before, player.heading_before) = (player.at, player.heading);
        }
        self.orb.before = self.orb.at;
        self.zombies.iter_mut().for_each(|zombie| zombie.before = zombie.at);
        self.bullets.iter_mut().for_each(|bullet| bullet.before = bullet.at);
    }
}

impl Snapshot {
    fn check(&self, corner: Spot) -> Result<(), SetupError> {
        let on_field = |spots: &[Spot]| {
            spots.iter().try_for_each(|spot| {
                within("an x", spot.x, 0..=corner.x.into()).and(within(
                    "a y",
                    spot.y,
                    0..=corner.y.into(),
                ))
            })
        };
        let things = self.zombies.len() + self.bullets.len() + self.bombs.len() + self.blasts.len();
        within("the number of things", things, 0..=MOST_THINGS)?;
        within("`touches`", self.touches, 0..=10_000)?;
        within("`next_id`", self.next_id, 0..=LARGE)?;
        within("`tick`", self.tick, 0..=LARGE)?;
        on_field(&[self.orb.at, self.orb.before])?;
        for player in &self.players {
            on_field(&[player.at, player.before]).and(within(
                "a score",
                player.score,
                0..=LARGE,
            ))?;
        }
        for &Zombie { id, at, before, target, speed } in &self.zombies {
            on_field(&[at, before]).and(within("an id", id, 0..=LARGE))?;
            within("a target", target, 0..=1).and(within(
                "a speed",
                speed,
                1..=(20 * PIXEL).into(),
            ))?;
        }
        for &Bullet { id, at, before, owner, .. } in &self.bullets {
            on_field(&[at, before]).and(within("an id", id, 0..=LARGE)).and(within(
                "an owner",
                owner,
                0..=1,
            ))?;
        }
        for &Bomb { at, owner, fuse } in &self.bombs {
            on_field(&[at]).and(within("an owner", owner, 0..=1)).and(within(
                "a fuse",
                fuse,
                1..=300,
            ))?;
        }
        self.blasts
            .iter()
            .try_for_each(|blast| on_field(&[blast.at]).and(within("an age", blast.age, 0..=300)))
    }
}
