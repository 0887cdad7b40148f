//! One game of the master against itself and other bots, as samples to learn from.

use crate::learner::{Sample, chance};
use nibbler_bots::master::{self, Choice, Features, Master};
use nibbler_bots::{Bot, Random, Skill};
use nibbler_engine::snake::{Game, MatchRules, PlacedSnake, Position, Rules, Ruleset, Snake};
use nibbler_engine::{AnyGame, BoardSize, Command, Edges, Level};

/// How much of a position's target comes from what followed it, and not from the next estimate.
const LAMBDA: f32 = 0.97;
/// What a lead in length is worth shows only after hundreds of ticks, which is too faint to learn
/// from. So on each tick this share of the game is awarded by length, with odds that rise by this
/// factor for each section.
const AWARDED: f32 = 0.01;
const ODDS_PER_SECTION: f32 = 1.4;
/// One move in this many is random, so that the networks meet bad positions too.
const MOVES_PER_WHIM: usize = 60;
const MAX_TICKS: u64 = 1200;
/// A game in which a snake has this chance goes on for only this many ticks, on average.
const SETTLED: f32 = 0.85;
const SETTLED_TICKS: usize = 100;

/// One tick of a game.
struct Tick {
    /// Each seat's chance of winning before the tick, by the searches.
    chances: Vec<f32>,
    /// Whether a move was not the master's choice.
    is_whim: bool,
    /// The board after the move and before new food, as the search sees it.
    features: Vec<Option<Features>>,
    /// Each seat's part of what is awarded by length, unless all snakes grow alike.
    awards: Option<Vec<f32>>,
}

/// A game of a crowd ends when it has become a duel, which another network judges.
pub fn play(master: Master, ruleset: Option<Ruleset>, snakes: usize, seed: u64) -> Vec<Sample> {
    let random = &mut Random::new(seed);
    let mut game = new_game(ruleset, snakes, seed, random);
    let seats = game.arena().snakes().len();
    // Another bot opens some games for the last seat, which leads to other kinds of position.
    let mut stand_in =
        Bot::new(seats - 1, [Skill::Easy, Skill::Medium, Skill::Strong][random.below(3)]);
    let stand_in_ticks = if random.below(4) == 0 { random.below(80) as u64 } else { 0 };
    let mut ticks = Vec::new();
    let mut sharers = living(&game);
    loop {
        let alive = living(&game);
        let choose = |seat| alive.contains(&seat).then(|| master.choose(&game, seat))?;
        let choices: Vec<_> = (0..seats).map(choose).collect();
        // The snakes that die together at the end share the win.
        if !alive.is_empty() {
            sharers.clone_from(&alive);
        }
        let chances = chances(master, &game, &choices, &sharers);
        let is_settled = chances.iter().any(|&it| it > SETTLED) && random.below(SETTLED_TICKS) == 0;
        if alive.len() < snakes.min(3) || game.tick() == MAX_TICKS || is_settled {
            return samples(ticks, chances);
        }
        let mut is_whim = game.tick() < stand_in_ticks;
        for &player in &alive {
            let mut direction = choices[player].map(|it| it.direction);
            if random.below(MOVES_PER_WHIM) == 0 {
                let directions = game.arena().snakes()[player].directions();
                let safe: Vec<_> =
                    directions.filter(|&it| game.arena().safe_step(player, it).is_some()).collect();
                let whim = safe.get(random.below(safe.len())).copied();
                is_whim |= whim != direction;
                direction = whim;
            }
            direction
                .into_iter()
                .for_each(|direction| game.apply(Command::Aim { player, direction }));
        }
        if game.tick() < stand_in_ticks {
            let commands = stand_in.commands(&AnyGame::Snake(game.clone().into()));
            commands.into_iter().for_each(|command| game.apply(command));
        }
        let moved = game.clone().after_move();
        let features = (0..seats).map(|seat| features_of(&moved, seat)).collect();
        let awards = (ruleset != Some(Ruleset::Constrictor)).then(|| awards(&moved)).flatten();
        ticks.push(Tick { chances, is_whim, features, awards });
        game.advance(&mut Vec::new());
    }
}

/// Works back from the chances at the end of the game.
fn samples(ticks: Vec<Tick>, mut targets: Vec<f32>) -> Vec<Sample> {
    let mut samples = Vec::new();
    let mut next_chances = targets.clone();
    for Tick { chances, is_whim, features, awards } in ticks.into_iter().rev() {
        for (seat, target) in targets.iter_mut().enumerate() {
            *target += awards.as_ref().map_or(0.0, |it| AWARDED * (it[seat] - *target));
            samples.extend(features[seat].map(|features| (features, *target)));
            // What a whim has cost is no fault of the positions before it.
            let cost = if is_whim { chances[seat] - next_chances[seat] } else { 0.0 };
            *target = LAMBDA * (*target + cost).clamp(0.0, 1.0) + (1.0 - LAMBDA) * chances[seat];
        }
        next_chances = chances;
    }
    samples
}

/// Each search assumes the worst for its own snake. Making the chances add up to 1 cancels that.
fn chances(master: Master, game: &Game, choices: &[Option<Choice>], sharers: &[usize]) -> Vec<f32> {
    let network = master.networks.get(game.rules().ruleset, sharers.len() - 1);
    let estimate = |(seat, choice): (usize, &Option<Choice>)| {
        let log_odds = choice.as_ref()?.log_odds;
        log_odds.or_else(|| Some(network.run(&features_of(game, seat)?).2)).map(chance)
    };
    let mut chances: Vec<_> =
        choices.iter().enumerate().map(|it| estimate(it).unwrap_or(0.0)).collect();
    let rest = (1.0 - chances.iter().sum::<f32>()) / sharers.len() as f32;
    sharers.iter().for_each(|&seat| chances[seat] = (chances[seat] + rest).clamp(0.0, 1.0));
    chances
}

fn awards(game: &Game) -> Option<Vec<f32>> {
    let snakes = game.arena().snakes();
    let longest = living(game).into_iter().map(|seat| snakes[seat].full_length()).max()?;
    let odds = |it: &Snake| match it.is_alive() {
        true => ODDS_PER_SECTION.powi(it.full_length() as i32 - longest as i32),
        false => 0.0,
    };
    let total: f32 = snakes.iter().map(odds).sum();
    Some(snakes.iter().map(|it| odds(it) / total).collect())
}

fn features_of(game: &Game, seat: usize) -> Option<Features> {
    game.arena().snakes()[seat].is_alive().then(|| master::features(game, seat))?
}

fn living(game: &Game) -> Vec<usize> {
    let snakes = game.arena().snakes();
    (0..snakes.len()).filter(|&seat| snakes[seat].is_alive()).collect()
}

/// Most games are on 11 x 11, and the others vary in all that a player can choose.
fn new_game(ruleset: Option<Ruleset>, snakes: usize, seed: u64, random: &mut Random) -> Game {
    let sizes = [(7, 7), (8, 8), (9, 9), (12, 10), (13, 13), (16, 12), (19, 19), (30, 20)];
    let (width, height) = sizes.get(random.below(48)).copied().unwrap_or((11, 11));
    let edges = if random.below(6) == 0 { Edges::Wrap } else { Edges::Solid };
    let snakes = if snakes > 2 && random.below(5) == 0 { 3 + random.below(5) } else { snakes };
    let usual = Rules::versus(snakes);
    let walls_close_after_ms = (30 + random.below(600) as u32) * usual.tick_ms;
    let match_rules = usual.match_rules.map(|it| MatchRules { walls_close_after_ms, ..it });
    let foods = if random.below(10) == 0 { 1 + random.below(6) } else { usual.foods };
    let level = Level::open(BoardSize::new(width, height).unwrap(), edges);
    let mut game =
        Game::new(Rules { match_rules, foods, ruleset, ..usual }, vec![level], seed).unwrap();
    if random.below(3) == 0 && ruleset != Some(Ruleset::Constrictor) {
        handicap(&mut game, random);
    }
    game
}

/// Gives the snakes lengths and healths that even play seldom leads to.
fn handicap(game: &mut Game, random: &mut Random) {
    let growth = random.below(game.level().size.area().min(150) / 2 / game.rules().snakes);
    let placed = |snake: &Snake| PlacedSnake {
        owed: snake.owed() + (growth + random.below(2 + growth / 2)) as u32,
        health: snake.health().map(|_| 5 + random.below(60) as u8),
        ..PlacedSnake::new(snake.body().iter().copied().collect(), snake.heading())
    };
    let snakes = game.arena().snakes().iter().map(placed).collect();
    game.place(&Position { snakes, ..Position::default() }).unwrap();
}
