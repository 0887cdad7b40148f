//! A Zombies game: its initial state, its accessors and its commands.

use super::state::State;
use super::{
    Blast, Bomb, Bullet, Heading, Orb, PIXEL, PIXELS_PER_SQUARE, Player, Position, Rules, Zombie,
};
use crate::random::Random;
use crate::{BoardSize, Command, Status, Tick};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) rules: Rules,
    pub(super) size: BoardSize,
    pub(super) random: Random,
    pub(super) state: State,
}

impl Game {
    pub fn new(rules: Rules, size: BoardSize, seed: u64) -> Self {
        let corner = far_corner(size);
        let mut random = Random::new(seed);
        // The first player has the arrow keys, and so starts on the right.
        let (left, centre) = (corner.scaled(1, 5), corner.scaled(1, 2));
        let players = [(corner - left, Heading::STEPS / 2), (left, 0)];
        let heading = Heading::new(random.below(Heading::STEPS as u32) as i32);
        let state = State {
            players: players.map(|(at, steps)| Player::new(at, Heading::new(steps), rules.bombs)),
            orb: Orb { at: centre, before: centre, heading },
            touches: 0,
            zombies: Vec::new(),
            bullets: Vec::new(),
            bombs: Vec::new(),
            blasts: Vec::new(),
            next_id: 0,
            status: Status::Running,
            tick: 0,
        };
        Self { rules, size, random, state }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn size(&self) -> BoardSize {
        self.size
    }

    /// The bottom right corner of the field.
    pub fn corner(&self) -> Position {
        far_corner(self.size)
    }

    pub fn players(&self) -> &[Player; 2] {
        &self.state.players
    }

    pub fn orb(&self) -> Orb {
        self.state.orb
    }

    pub fn touches(&self) -> u32 {
        self.state.touches
    }

    pub fn zombies(&self) -> &[Zombie] {
        &self.state.zombies
    }

    pub fn bullets(&self) -> &[Bullet] {
        &self.state.bullets
    }

    pub fn bombs(&self) -> &[Bomb] {
        &self.state.bombs
    }

    pub fn blasts(&self) -> &[Blast] {
        &self.state.blasts
    }

    pub fn seed(&self) -> u64 {
        self.random.seed()
    }

    pub fn status(&self) -> Status {
        self.state.status
    }

    pub fn tick(&self) -> Tick {
        self.state.tick
    }

    pub fn apply(&mut self, command: Command) {
        match command {
            Command::Press { player: player @ 0..2, direction } => {
                self.state.players[player].press(direction)
            }
            Command::Release { player: player @ 0..2, direction } => {
                self.state.players[player].release(direction)
            }
            _ => {}
        }
    }
}

fn far_corner(size: BoardSize) -> Position {
    let side = |squares: u16| i32::from(squares) * PIXELS_PER_SQUARE * PIXEL;
    Position::new(side(size.width()), side(size.height()))
}
