//! One update of the field, in order: move, hit, explode, fire, bite, and touch the orb.

use super::horde::Census;
use super::*;
use crate::random::Random;
use crate::{BoardSize, Command, Status, Tick};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Orb {
    pub at: Spot,
    pub before: Spot,
    heading: Heading,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Bullet {
    pub id: u32,
    pub at: Spot,
    pub before: Spot,
    pub heading: Heading,
    pub owner: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Bomb {
    pub at: Spot,
    pub owner: usize,
    /// Updates until it explodes.
    pub fuse: u32,
}

/// What is seen after an explosion. It kills nothing more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Blast {
    pub at: Spot,
    pub age: u32,
}

/// Something that deserves a sound or an effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Shot,
    Killed { zombie: Zombie },
    Exploded { at: Spot },
    TouchedOrb { at: Spot },
    Bitten { player: usize, at: Spot },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) rules: Rules,
    pub(super) size: BoardSize,
    pub(super) players: [Player; 2],
    pub(super) orb: Orb,
    pub(super) touches: u32,
    pub(super) zombies: Vec<Zombie>,
    pub(super) bullets: Vec<Bullet>,
    pub(super) bombs: Vec<Bomb>,
    pub(super) blasts: Vec<Blast>,
    pub(super) next_id: u32,
    pub(super) random: Random,
    pub(super) status: Status,
    pub(super) tick: Tick,
}

impl Game {
    pub fn new(rules: Rules, size: BoardSize, seed: u64) -> Self {
        let (corner, mut random) = (far_corner(size), Random::new(seed));
        // The first player has the arrow keys, and so starts on the right.
        let (left, centre) = (corner.scaled(1, 5), corner.scaled(1, 2));
        let players = [(corner - left, Heading::STEPS / 2), (left, 0)];
        let heading = Heading::new(random.below(Heading::STEPS as u32) as i32);
        Self {
            rules,
            size,
            players: players.map(|(at, steps)| Player::new(at, Heading::new(steps), rules.bombs)),
            orb: Orb { at: centre, before: centre, heading },
            touches: 0,
            zombies: Vec::new(),
            bullets: Vec::new(),
            bombs: Vec::new(),
            blasts: Vec::new(),
            next_id: 0,
            random,
            status: Status::Running,
            tick: 0,
        }
    }

    /// A game that begins in the thick of it, for measuring the cost of an update.
    pub fn crowded(size: BoardSize, seed: u64, zombies: usize, bullets: usize) -> Self {
        let mut game = Self::new(Rules::USUAL, size, seed);
        (0..zombies).for_each(|index| game.spawn(index % 2));
        for index in 0..bullets {
            let at = Spot::random(game.corner(), &mut game.random);
            game.fire(at, Heading::new(index as i32), index % 2);
        }
        game
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn size(&self) -> BoardSize {
        self.size
    }

    /// The bottom right corner of the field.
    pub fn corner(&self) -> Spot {
        far_corner(self.size)
    }

    pub fn players(&self) -> &[Player; 2] {
        &self.players
    }

    pub fn orb(&self) -> Orb {
        self.orb
    }

    pub fn touches(&self) -> u32 {
        self.touches
    }

    pub fn zombies(&self) -> &[Zombie] {
        &self.zombies
    }

    pub fn bullets(&self) -> &[Bullet] {
        &self.bullets
    }

    pub fn bombs(&self) -> &[Bomb] {
        &self.bombs
    }

    pub fn blasts(&self) -> &[Blast] {
        &self.blasts
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn tick(&self) -> Tick {
        self.tick
    }

    pub fn apply(&mut self, command: Command) {
        match command {
            Command::Press { player: player @ 0..2, direction } => {
                self.players[player].press(direction)
            }
            Command::Release { player: player @ 0..2, direction } => {
                self.players[player].release(direction)
            }
            _ => {}
        }
    }

    /// Runs one update, if the game is running.
    pub fn advance(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        if self.status == Status::Running {
            self.tick += 1;
            self.move_everything();
            self.kill(&mut events);
            self.use_weapons(&mut events);
            self.bite(&mut events);
            self.touch_orb(&mut events);
        }
        events
    }

    fn move_everything(&mut self) {
        let corner = self.corner();
        self.players.iter_mut().for_each(|player| player.turn_and_move(&self.rules, corner));
        let heading = self.orb.heading.turned(self.random.below(5) as i32 - 2);
        let (at, heading) = self.orb.at.bounce(heading, self.rules.orb_speed, corner);
        self.orb = Orb { at, before: self.orb.at, heading };
        self.zombies.iter_mut().for_each(|zombie| zombie.chase(self.players[zombie.target].at));
        for bullet in &mut self.bullets {
            (bullet.before, bullet.at) =
                (bullet.at, bullet.at + bullet.heading.step(self.rules.bullet_speed));
        }
        self.bombs.iter_mut().for_each(|bomb| bomb.fuse -= 1);
        self.blasts.iter_mut().for_each(|blast| blast.age += 1);
        self.blasts.retain(|blast| blast.age < self.rules.blast_shows);
    }

    fn kill(&mut self, events: &mut Vec<Event>) {
        let (corner, census) = (self.corner(), Census::new(&self.zombies, self.rules.bullet_reach));
        let mut dead = vec![false; self.zombies.len()];
        self.bullets.retain(|bullet| {
            let hit = census.first_hit(bullet.before, bullet.at, &dead);
            if let Some(index) = hit {
                dead[index] = true;
                self.players[bullet.owner].score += 1;
            }
            hit.is_none() && bullet.at.is_inside(corner)
        });
        let exploding: Vec<_> = self.bombs.extract_if(.., |bomb| bomb.fuse == 0).collect();
        let mut shot = dead.into_iter();
        self.zombies.retain(|&zombie| {
            let shot = shot.next() == Some(true);
            let near = exploding
                .iter()
                .filter(|bomb| !shot && bomb.at.is_within(self.rules.blast_radius, zombie.at));
            let killer = near.min_by_key(|bomb| (bomb.at - zombie.at).squared());
            if let Some(bomb) = killer {
                self.players[bomb.owner].score += 1;
            }
            let dies = shot || killer.is_some();
            events.extend(dies.then_some(Event::Killed { zombie }));
            !dies
        });
        for Bomb { at, .. } in exploding {
            self.blasts.push(Blast { at, age: 0 });
            events.push(Event::Exploded { at });
        }
    }

    fn use_weapons(&mut self, events: &mut Vec<Event>) {
        for owner in 0..2 {
            let Player { at, heading, .. } = self.players[owner];
            if self.players[owner].fires(&self.rules) {
                self.fire(at, heading, owner);
                events.push(Event::Shot);
            }
            if self.players[owner].drops_a_bomb() {
                self.bombs.push(Bomb { at, owner, fuse: self.rules.fuse });
            }
        }
    }

    fn fire(&mut self, at: Spot, heading: Heading, owner: usize) {
        let id = self.new_id();
        self.bullets.push(Bullet { id, at, before: at, heading, owner });
    }

    fn bite(&mut self, events: &mut Vec<Event>) {
        for (index, player) in self.players.iter_mut().enumerate() {
            if self
                .zombies
                .iter()
                .any(|zombie| zombie.at.is_within(self.rules.bite_reach, player.at))
            {
                player.alive = false;
                events.push(Event::Bitten { player: index, at: player.at });
            }
        }
        let [first, second] = self.players.each_ref().map(|player| (player.alive, player.score));
        if !(first.0 && second.0) {
            let winner = (first != second).then_some(usize::from(second > first));
            self.status = Status::Decided { winner };
        }
    }

    fn touch_orb(&mut self, events: &mut Vec<Event>) {
        let touched = self
            .players
            .iter()
            .any(|player| player.at.is_within(self.rules.orb_reach, self.orb.at));
        if touched && self.status == Status::Running {
            events.push(Event::TouchedOrb { at: self.orb.at });
            let at = self.place_clear_of_players(2 * self.rules.orb_reach);
            self.orb = Orb { at, before: at, ..self.orb };
            let wave = self.rules.first_wave + self.rules.wave_growth * self.touches;
            self.touches += 1;
            (0..wave as usize).for_each(|index| self.spawn(index % 2));
        }
    }

    fn spawn(&mut self, target: usize) {
        let (id, at) = (self.new_id(), self.place_clear_of_players(self.rules.spawn_clearance));
        let speed =
            self.rules.zombie_speed + self.random.below(self.rules.zombie_speed_spread) as i32;
        self.zombies.push(Zombie { id, at, before: at, target, speed });
    }

    /// A random place beyond `clearance` from both players. Where chance finds none, the field is
    /// small, and the place furthest from them is on its boundary.
    fn place_clear_of_players(&mut self, clearance: i32) -> Spot {
        let (corner, players) = (self.corner(), self.players.each_ref().map(|player| player.at));
        let room = |spot: &Spot| (*spot - players[0]).squared().min((*spot - players[1]).squared());
        let mut tries = (0..200).map(|_| Spot::random(corner, &mut self.random));
        tries.find(|spot| room(spot) > i64::from(clearance).pow(2)).unwrap_or_else(|| {
            let along = |side: i32| (0..=side).step_by(PIXEL as usize);
            let level = along(corner.x).flat_map(|x| [Spot::new(x, 0), Spot::new(x, corner.y)]);
            let upright = along(corner.y).flat_map(|y| [Spot::new(0, y), Spot::new(corner.x, y)]);
            level.chain(upright).max_by_key(room).unwrap_or(corner)
        })
    }

    fn new_id(&mut self) -> u32 {
        self.next_id += 1;
        self.next_id
    }
}

fn far_corner(size: BoardSize) -> Spot {
    let side = |squares: u16| i32::from(squares) * PIXELS_A_SQUARE * PIXEL;
    Spot::new(side(size.width()), side(size.height()))
}
