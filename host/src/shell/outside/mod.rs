//! The bots of `--bot`. Only the command line starts one: no file and no peer can.

mod battlesnake;
mod link;
mod player;
mod program;
mod program_output;
mod server;
mod thinking;

use crate::cli::{BotKind, CODE_VARIABLE, OutsideBotArguments};
use crate::disk;
use crate::error::Error;
use link::{Question, TimeLimit};
use nibbler_bots::{OutsideBot, OutsideSeats};
use nibbler_content::options::{Answers, GameOptions, OptionsError, build_setup};
use nibbler_engine::{AnyGame, Command, Playthrough, Status, Tick};
use nibbler_session::FRAME;
use player::Player;
pub use program_output::open_log as open_bot_log;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
pub use thinking::Thinking;

/// The time to think where no clock sets the pace. Battlesnakes count on having it everywhere.
const UNHURRIED_TIMEOUT: Duration = Duration::from_millis(500);
/// By default a bot has this share of a tick, so that one that is late does not make the ticks late too.
const SHARE_OF_TICK: f32 = 0.95;

/// The outside bots of a run. Their programs end when this, and every game that they sit in, is dropped.
pub struct OutsideBots {
    players: Vec<Arc<Mutex<Player>>>,
    timeout: Option<Duration>,
}

/// A bot in its seat of one game.
struct Seated {
    player: Arc<Mutex<Player>>,
    options: GameOptions,
    seat: usize,
    timeout: Option<Duration>,
    /// The ticks of the game, and of its round, when the bot last saw it.
    seen: Option<[Tick; 2]>,
    was_interrupted: bool,
}

impl OutsideBots {
    /// Starts the bots for a game with these options. With a clock, their default time is a tick.
    pub fn start(
        arguments: &OutsideBotArguments,
        options: &GameOptions,
        has_clock: bool,
    ) -> Result<Self, Error> {
        let mode = options.mode.info();
        if !mode.has_board_options() && arguments.has_battlesnake() {
            return Err(
                OptionsError::Unsupported { option: "--bot with a URL", mode: mode.title }.into()
            );
        }
        let mut players = Vec::new();
        // No program starts for a game that cannot.
        if !arguments.addresses.is_empty() {
            build_setup(options, Answers::default(), 0)?;
        }
        let variables = arguments.addresses.iter().filter_map(|address| address.variable.clone());
        let secrets: Vec<_> = variables.chain([CODE_VARIABLE.into()]).collect();
        for (number, address) in (1..).zip(&arguments.addresses) {
            for file in address.files() {
                disk::note_input(&file);
            }
            let player = Player::start(number, address.clone(), secrets.clone())
                .map_err(|error| Error::Bot(address.to_string(), error))?;
            players.push(Arc::new(Mutex::new(player)));
        }
        let timeout = arguments
            .bot_timeout
            .map(Duration::from_millis)
            .or((!has_clock).then_some(UNHURRIED_TIMEOUT));
        Ok(Self { players, timeout })
    }

    /// Puts the bots, in their order, in these seats of a new game.
    pub fn take_seats(
        &self,
        options: &GameOptions,
        seats: impl IntoIterator<Item = usize>,
    ) -> OutsideSeats {
        let seated = |(player, seat): (&Arc<Mutex<Player>>, usize)| {
            lock(player).begin_game();
            let is_battlesnake = matches!(lock(player).address.kind, BotKind::Battlesnake(_));
            let bot = Seated {
                player: player.clone(),
                options: options.clone(),
                seat,
                timeout: self.timeout.or(is_battlesnake.then_some(UNHURRIED_TIMEOUT)),
                seen: None,
                was_interrupted: false,
            };
            (seat, Box::new(bot) as Box<dyn OutsideBot>)
        };
        self.players.iter().zip(seats).map(seated).collect()
    }

    /// Fails if a bot has had no part in the last game, whose result then says nothing.
    pub fn check_presence(&self) -> Result<(), Error> {
        let absence = self.players.iter().find_map(|player| lock(player).absence());
        absence.map_or(Ok(()), |reason| Err(Error::AbsentBot(reason)))
    }

    /// How each bot has used its time in the last game.
    pub fn thinking(&self) -> Vec<Thinking> {
        self.players.iter().map(|player| lock(player).thinking).collect()
    }
}

impl nibbler_app::OutsideBots for OutsideBots {
    fn count(&self) -> usize {
        self.players.len()
    }

    fn seat(&self, options: &GameOptions) -> OutsideSeats {
        self.take_seats(options, options.outside_seats())
    }

    fn take_messages(&self) -> Vec<String> {
        self.players.iter().flat_map(|player| std::mem::take(&mut lock(player).messages)).collect()
    }

    fn slow_starter(&self) -> Option<usize> {
        Some(self.players.iter().position(|player| lock(player).is_slow_to_start())? + 1)
    }
}

impl OutsideBot for Seated {
    fn show(&mut self, playthrough: &Playthrough) {
        let (game, Self { options, seat, .. }) = (playthrough.game(), &*self);
        let ticks = [playthrough.ticks(), game.tick()];
        if self.seen == Some(ticks) {
            return;
        }
        let length = self.timeout.unwrap_or(game.tick_length().max(FRAME).mul_f32(SHARE_OF_TICK));
        let limit = TimeLimit { length, is_firm: self.timeout.is_some() };
        let question = Question { playthrough, options, seat: *seat, limit };
        if game.status().is_over() {
            lock(&self.player).end_round(&question);
        } else if game.is_alive(*seat) {
            lock(&self.player).ask(&question);
        }
        self.seen = Some(ticks);
    }

    fn is_ready(&mut self) -> bool {
        lock(&self.player).is_ready()
    }

    fn commands(&mut self, playthrough: &Playthrough) -> Vec<Command> {
        let (player, answer) = (self.seat, lock(&self.player).take_answer());
        self.was_interrupted = answer.is_none();
        let game = match playthrough.game() {
            AnyGame::Snake(game) => Some(game),
            AnyGame::Zombies(_) => None,
        };
        // A game that waits for a key starts even if the bot presses none.
        let waiting = game
            .filter(|game| game.status() == Status::Ready)
            .map(|game| game.arena().snakes()[player].heading());
        let own = answer.into_iter().flatten().filter_map(|command| match command {
            Command::Press { direction, .. } => Some(Command::Press { player, direction }),
            Command::Release { direction, .. } if game.is_none() => {
                Some(Command::Release { player, direction })
            }
            Command::Aim { direction, .. } => Some(Command::Aim { player, direction }),
            _ => None,
        });
        waiting.map(|direction| Command::Aim { player, direction }).into_iter().chain(own).collect()
    }

    fn was_interrupted(&self) -> bool {
        self.was_interrupted
    }
}

fn lock(player: &Mutex<Player>) -> MutexGuard<'_, Player> {
    player.lock().unwrap_or_else(PoisonError::into_inner)
}
