//! Plays one game, or one round of a match.

use crate::shell::OutsideBots;
use nibbler_app::OutsideBots as _;
use nibbler_backend::Immediate;
use nibbler_bots::Bots;
use nibbler_content::options::{Answers, GameOptions, OptionsError, build_setup};
use nibbler_engine::{AnyGame, Entry, Playthrough, Status, Tick};
use nibbler_session::seat_skill;
use std::cmp::Reverse;

pub struct GameResult {
    pub seed: u64,
    /// The player who won, counted as in the first game.
    pub winner: Option<usize>,
    pub is_draw: bool,
    pub ticks: Tick,
}

/// With outside bots, every player moves on by one seat for each game, as no seat is as good as another.
/// A lone snake that grows no longer for so long that it could have toured the board many times has lost.
pub fn play(
    options: &GameOptions,
    outside: &OutsideBots,
    index: u64,
    seed: u64,
) -> Result<GameResult, OptionsError> {
    let mut playthrough =
        Playthrough::new(build_setup(options, Answers::default(), seed)?.start()?);
    let seats = options.seats();
    let rotation = if outside.count() > 0 { (index % seats as u64) as usize } else { 0 };
    let player_in = |seat: usize| (seat + seats - rotation) % seats;
    let skill = |seat| seat_skill(options, player_in(seat));
    let players_seats = (0..seats).map(|player| (player + rotation) % seats);
    let mut bots = Bots::with_outside(outside.take_seats(options, players_seats));
    for seat in 0..seats {
        playthrough.apply(Entry::BotControl { seat, is_on: true });
    }

    let starvation = 20 * playthrough.game().size().area().max(600) as Tick;
    let mut last_progress = 0;
    let mut furthest = progress(playthrough.game());
    while !playthrough.game().status().is_over()
        && (seats > 1 || playthrough.ticks() <= last_progress + starvation)
    {
        for command in bots.commands(&playthrough, skill) {
            playthrough.apply(Entry::Command(command));
        }
        playthrough.apply(Entry::Tick);
        if progress(playthrough.game()) > furthest {
            furthest = progress(playthrough.game());
            last_progress = playthrough.ticks();
        }
    }
    let status = playthrough.game().status();
    // This tells the outside bots that the round is over.
    if status.is_over() {
        bots.think_ahead(&playthrough, skill, &Immediate);
    }
    let winner = match status {
        Status::Won => Some(0),
        Status::Decided { winner } => winner.map(player_in),
        _ => None,
    };
    let is_draw = status == Status::Decided { winner: None };
    Ok(GameResult { seed, winner, is_draw, ticks: playthrough.game().tick() })
}

/// How far a lone snake has come. Meals are no measure, as a twist can take them back for ever.
fn progress(game: &AnyGame) -> Option<(usize, Reverse<u32>, usize)> {
    let AnyGame::Snake(game) = game else { return None };
    Some((game.levels_cleared(), Reverse(game.lives()), game.arena().snakes()[0].full_length()))
}
