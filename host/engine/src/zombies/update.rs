//! One update of the field, in order: move, hit, explode, fire, bite, and touch the orb.

use super::spatial_hash::SpatialHash;
use super::{Blast, Bomb, Bullet, Game, Heading, Orb, PIXEL, Player, Position, Rules, Zombie};
use crate::{BoardSize, Status};

/// Something that happened in a tick, for a sound or a visual effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Shot,
    Killed { zombie: Zombie },
    Exploded { at: Position },
    TouchedOrb { at: Position },
    Bitten { player: usize, at: Position },
}

impl Game {
    /// Runs one update, if the game is running.
    pub fn advance(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        if self.state.status == Status::Running {
            self.state.tick += 1;
            self.move_everything();
            self.kill(&mut events);
            self.use_weapons(&mut events);
            self.bite(&mut events);
            self.touch_orb(&mut events);
        }
        events
    }

    /// Starts a game with many zombies and bullets, for measuring the cost of an update.
    pub fn crowded(size: BoardSize, seed: u64, zombies: usize, bullets: usize) -> Self {
        let mut game = Self::new(Rules::DEFAULT, size, seed);
        (0..zombies).for_each(|index| game.spawn(index % 2));
        for index in 0..bullets {
            let at = Position::random(game.corner(), &mut game.random);
            game.fire(at, Heading::new(index as i32), index % 2);
        }
        game
    }

    fn move_everything(&mut self) {
        let corner = self.corner();
        self.state.players.iter_mut().for_each(|player| player.turn_and_move(&self.rules, corner));
        let heading = self.state.orb.heading.turned(self.random.below(5) as i32 - 2);
        let (at, heading) = self.state.orb.at.bounce(heading, self.rules.orb_speed, corner);
        self.state.orb = Orb { at, before: self.state.orb.at, heading };
        for zombie in &mut self.state.zombies {
            zombie.chase(self.state.players[zombie.target].at);
        }
        for bullet in &mut self.state.bullets {
            bullet.before = bullet.at;
            bullet.at = bullet.at + bullet.heading.step(self.rules.bullet_speed);
        }
        self.state.bombs.iter_mut().for_each(|bomb| bomb.fuse -= 1);
        self.state.blasts.iter_mut().for_each(|blast| blast.age += 1);
        self.state.blasts.retain(|blast| blast.age < self.rules.blast_duration);
    }

    fn kill(&mut self, events: &mut Vec<Event>) {
        let corner = self.corner();
        let spatial_hash = SpatialHash::new(&self.state.zombies, self.rules.bullet_reach);
        let mut dead = vec![false; self.state.zombies.len()];
        self.state.bullets.retain(|bullet| {
            let hit = spatial_hash.first_hit(bullet.before, bullet.at, &dead);
            if let Some(index) = hit {
                dead[index] = true;
                self.state.players[bullet.owner].score += 1;
            }
            hit.is_none() && bullet.at.is_inside(corner)
        });
        let exploding: Vec<_> = self.state.bombs.extract_if(.., |bomb| bomb.fuse == 0).collect();
        let mut shot = dead.into_iter();
        self.state.zombies.retain(|&zombie| {
            let shot = shot.next() == Some(true);
            let near = exploding
                .iter()
                .filter(|bomb| !shot && bomb.at.is_within(self.rules.blast_radius, zombie.at));
            let killer = near.min_by_key(|bomb| (bomb.at - zombie.at).squared());
            if let Some(bomb) = killer {
                self.state.players[bomb.owner].score += 1;
            }
            let dies = shot || killer.is_some();
            if dies {
                events.push(Event::Killed { zombie });
            }
            !dies
        });
        for Bomb { at, .. } in exploding {
            self.state.blasts.push(Blast { at, age: 0 });
            events.push(Event::Exploded { at });
        }
    }

    fn use_weapons(&mut self, events: &mut Vec<Event>) {
        for owner in 0..2 {
            let Player { at, heading, .. } = self.state.players[owner];
            if self.state.players[owner].fires(&self.rules) {
                self.fire(at, heading, owner);
                events.push(Event::Shot);
            }
            if self.state.players[owner].drops_bomb() {
                self.state.bombs.push(Bomb { at, owner, fuse: self.rules.fuse });
            }
        }
    }

    fn fire(&mut self, at: Position, heading: Heading, owner: usize) {
        let id = self.new_id();
        self.state.bullets.push(Bullet { id, at, before: at, heading, owner });
    }

    fn bite(&mut self, events: &mut Vec<Event>) {
        for (index, player) in self.state.players.iter_mut().enumerate() {
            let bites = |zombie: &Zombie| zombie.at.is_within(self.rules.bite_reach, player.at);
            if self.state.zombies.iter().any(bites) {
                player.alive = false;
                events.push(Event::Bitten { player: index, at: player.at });
            }
        }
        let [first, second] =
            self.state.players.each_ref().map(|player| (player.alive, player.score));
        if !(first.0 && second.0) {
            let winner = (first != second).then_some(usize::from(second > first));
            self.state.status = Status::Decided { winner };
        }
    }

    fn touch_orb(&mut self, events: &mut Vec<Event>) {
        let touches = |it: &Player| it.at.is_within(self.rules.orb_reach, self.state.orb.at);
        if self.state.players.iter().any(touches) && self.state.status == Status::Running {
            events.push(Event::TouchedOrb { at: self.state.orb.at });
            let at = self.place_clear_of_players(2 * self.rules.orb_reach);
            self.state.orb = Orb { at, before: at, ..self.state.orb };
            let wave = self.rules.first_wave + self.rules.wave_growth * self.state.touches;
            self.state.touches += 1;
            (0..wave as usize).for_each(|index| self.spawn(index % 2));
        }
    }

    fn spawn(&mut self, target: usize) {
        let id = self.new_id();
        let at = self.place_clear_of_players(self.rules.spawn_clearance);
        let speed =
            self.rules.zombie_speed + self.random.below(self.rules.zombie_speed_spread) as i32;
        self.state.zombies.push(Zombie { id, at, before: at, target, speed });
    }

    /// A random position beyond `clearance` from both players. If sampling finds none, the field is
    /// small, and the position furthest from the players is on its boundary.
    fn place_clear_of_players(&mut self, clearance: i32) -> Position {
        let corner = self.corner();
        let players = self.state.players.each_ref().map(|player| player.at);
        let gap_squared = |position: &Position| {
            (*position - players[0]).squared().min((*position - players[1]).squared())
        };
        for _ in 0..200 {
            let position = Position::random(corner, &mut self.random);
            if gap_squared(&position) > i64::from(clearance).pow(2) {
                return position;
            }
        }
        let along = |side: i32| (0..=side).step_by(PIXEL as usize);
        let horizontal =
            along(corner.x).flat_map(|x| [Position::new(x, 0), Position::new(x, corner.y)]);
        let vertical =
            along(corner.y).flat_map(|y| [Position::new(0, y), Position::new(corner.x, y)]);
        horizontal.chain(vertical).max_by_key(gap_squared).unwrap_or(corner)
    }

    fn new_id(&mut self) -> u32 {
        self.state.next_id += 1;
        self.state.next_id
    }
}
