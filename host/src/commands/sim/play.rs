//! Plays one game, or one round of a match.

use super::plan::Plan;
use super::recording;
use crate::error::Error;
use crate::shell::{OutsideBots, Thinking};
use nibbler_app::OutsideBots as _;
use nibbler_bots::{Bot, OutsideSeats};
use nibbler_content::options::{Answers, OptionsError, build_setup};
use nibbler_engine::snake::Cause;
use nibbler_engine::{AnyGame, Command, Entry, Playthrough, Status, Tape, Tick};
use nibbler_session::seat_skill;
use serde::Serialize;
use std::cmp::{Ordering, Reverse};
use std::time::Instant;

#[derive(Serialize)]
pub struct GameResult {
    pub seed: u64,
    pub ticks: Tick,
    /// The player who won.
    pub winner: Option<usize>,
    #[serde(rename = "draw")]
    pub is_draw: bool,
    pub seats: Vec<Seat>,
    pub replay: Option<String>,
}

#[derive(Default, Serialize)]
pub struct Seat {
    /// Players are counted as they sit in the first game.
    player: usize,
    /// The last tick that the player took part in.
    pub ticks: Tick,
    length: Option<usize>,
    pub cause: Option<Cause>,
    #[serde(flatten)]
    pub thinking: Thinking,
}

impl GameResult {
    pub fn seat_of(&self, player: usize) -> &Seat {
        &self.seats[(player + self.seats.len() - self.seats[0].player) % self.seats.len()]
    }

    /// Of two players, the greater has won the game, or has outlived the other.
    pub fn compare(&self, one: usize, other: usize) -> Ordering {
        let rank = |player| (self.winner == Some(player), self.seat_of(player).ticks);
        rank(one).cmp(&rank(other))
    }

    /// A draw between the last two is a loss for a first player who was out before.
    pub fn is_lost(&self) -> bool {
        self.winner != Some(0) && !(self.is_draw && self.seat_of(0).ticks == self.ticks)
    }
}

/// The bots of one game, and what is noted of their seats.
struct Players {
    own: Vec<(usize, Bot)>,
    outside: OutsideSeats,
    seats: Vec<Seat>,
}

impl Plan {
    /// There is no result if the run stops first. A lone snake that grows no longer for so long that it
    /// could have toured the board many times has lost.
    pub fn play(
        &self,
        outside: &OutsideBots,
        index: u64,
        must_stop: impl Fn() -> bool,
    ) -> Result<Option<GameResult>, Error> {
        let seed = self.options.seed.unwrap_or(0).wrapping_add(index);
        let setup = build_setup(&self.options, Answers::default(), seed)?;
        let mut playthrough = Playthrough::new(setup.start().map_err(OptionsError::from)?);
        let mut players = self.seat(outside, index);
        let mut tape = self.record.as_ref().map(|_| Tape::default());
        let mut apply = |playthrough: &mut Playthrough, entry| {
            if let Some(tape) = tape.as_mut().filter(|_| playthrough.accepts(entry)) {
                tape.push(entry);
            }
            playthrough.apply(entry);
        };
        for seat in 0..self.options.seats() {
            apply(&mut playthrough, Entry::BotControl { seat, is_on: true });
        }

        let starvation = 20 * playthrough.game().size().area().max(600) as Tick;
        let (mut furthest, mut last_progress) = (progress(playthrough.game()), 0);
        while !playthrough.game().status().is_over()
            && (self.options.seats() > 1 || playthrough.ticks() <= last_progress + starvation)
        {
            let commands = players.commands(&playthrough);
            if must_stop() {
                return Ok(None);
            }
            for entry in commands.into_iter().map(Entry::Command).chain([Entry::Tick]) {
                apply(&mut playthrough, entry);
            }
            if progress(playthrough.game()) > furthest {
                (furthest, last_progress) = (progress(playthrough.game()), playthrough.ticks());
            }
        }
        let mut result = players.finish(&playthrough, &outside.thinking());
        if let (Some(folder), Some(tape)) = (&self.record, tape) {
            let names = result.seats.iter().map(|seat| self.name_in_replay(seat.player)).collect();
            let bytes = recording::encode(&self.options, setup, names, &tape, &playthrough);
            result.replay = Some(recording::write(folder, seed, &bytes)?);
        }
        Ok(Some(result))
    }

    /// With outside bots, every player moves on by one seat for each game, as no seat is as good as another.
    fn seat(&self, outside: &OutsideBots, index: u64) -> Players {
        let count = self.options.seats();
        let rotation = if outside.count() > 0 { (index % count as u64) as usize } else { 0 };
        let seat_of = |player: usize| (player + rotation) % count;
        let own = |player| {
            (seat_of(player), Bot::new(seat_of(player), seat_skill(&self.options, player)))
        };
        let mut seats: Vec<_> =
            (0..count).map(|player| Seat { player, ..Seat::default() }).collect();
        seats.rotate_right(rotation);
        Players {
            own: (outside.count()..count).map(own).collect(),
            outside: outside.take_seats(&self.options, (0..count).map(seat_of)),
            seats,
        }
    }
}

impl Players {
    /// The outside bots are asked first, so that they think while ours do.
    fn commands(&mut self, playthrough: &Playthrough) -> Vec<Command> {
        let game = playthrough.game();
        self.outside.iter_mut().for_each(|(_, bot)| bot.show(playthrough));
        let mut commands = Vec::new();
        for (seat, bot) in self.own.iter_mut().filter(|it| game.is_alive(it.0)) {
            let began = Instant::now();
            commands.extend(bot.commands(game));
            self.seats[*seat].thinking.add(began.elapsed());
        }
        commands.extend(self.outside.iter_mut().flat_map(|(_, bot)| bot.commands(playthrough)));
        for (_, seat) in self.seats.iter_mut().enumerate().filter(|it| game.is_alive(it.0)) {
            seat.ticks = game.tick() + 1;
        }
        commands
    }

    fn finish(mut self, playthrough: &Playthrough, outside: &[Thinking]) -> GameResult {
        let (game, status) = (playthrough.game(), playthrough.game().status());
        // This tells the outside bots that the round is over.
        if status.is_over() {
            self.outside.iter_mut().for_each(|(_, bot)| bot.show(playthrough));
        }
        for (index, seat) in self.seats.iter_mut().enumerate() {
            seat.thinking = outside.get(seat.player).copied().unwrap_or(seat.thinking);
            if let AnyGame::Snake(game) = game {
                let snake = &game.arena().snakes()[index];
                (seat.length, seat.cause) = (Some(snake.full_length()), snake.cause_of_death());
            }
        }
        let winner = match status {
            Status::Won => Some(0),
            Status::Decided { winner } => winner.map(|seat| self.seats[seat].player),
            _ => None,
        };
        let is_draw = status == Status::Decided { winner: None };
        let (seed, ticks) = (game.seed(), game.tick());
        GameResult { seed, ticks, winner, is_draw, seats: self.seats, replay: None }
    }
}

/// How far a lone snake has come. Meals are no measure, as a twist can take them back for ever.
fn progress(game: &AnyGame) -> Option<(usize, Reverse<u32>, usize)> {
    let AnyGame::Snake(game) = game else { return None };
    Some((game.levels_cleared(), Reverse(game.lives()), game.arena().snakes()[0].full_length()))
}
