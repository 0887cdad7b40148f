//! Works out what a game earns, entry by entry. A live game and a saved one go through the same
//! steps, so whatever could not be written can be had again from the saved game.

use crate::progress::Achievement;
use crate::replay::Header;
use crate::scores::{Conditions, Score, Standing, is_race};
use nibbler_content::daily::{self, Date};
use nibbler_content::level::{self, NamedLevel};
use nibbler_content::options::{Answers, GameOptions, build_setup};
use nibbler_engine::snake::{self, FOODS_PER_SPLIT, FoodKind};
use nibbler_engine::{AnyGame, Cheat, Command, Entry, GameConfig, MAX_SEATS, Playthrough};
use nibbler_engine::{Square, Status, Tick};

#[derive(Default)]
pub struct Earnings {
    /// For each person whom the autopilot or a cheat has helped, the score before that.
    score_before_help: [Option<u64>; MAX_SEATS],
    level: LevelSoFar,
    splits: Vec<Tick>,
    pub(crate) achievements: Vec<Achievement>,
}

/// What has happened on the level that is being played.
#[derive(Default)]
struct LevelSoFar {
    has_lost_life: bool,
    has_missed_bonus: bool,
    is_aided: bool,
    /// These three are as they were before the tick.
    levels_cleared: usize,
    lives: u32,
    bonus: Option<Square>,
}

/// What a level that was cleared without help has earned.
#[derive(Clone, Copy)]
pub enum Reward {
    /// One, and one more each for losing no life and for missing no bonus or keeping within par.
    Stars(u8),
    Day(Date),
    /// Nothing, since the rules, the edges, the size or the seed were not the level's own.
    ChangedRules,
}

impl Earnings {
    /// Call this before `entry` is applied to `playthrough`.
    pub fn before(&mut self, entry: Entry, header: &Header, playthrough: &Playthrough) {
        let is_cheat = matches!(entry, Entry::Command(Command::Cheat(_)));
        for seat in 0..header.options.people {
            if is_cheat || entry == Entry::Tick && playthrough.is_bot_controlled(seat) {
                let score = || playthrough.game().scores()[seat];
                self.score_before_help[seat].get_or_insert_with(score);
            }
        }
        if let (Entry::Tick, Some(game)) = (entry, campaign_game(header, playthrough)) {
            let level = &mut self.level;
            level.is_aided |= playthrough.is_bot_controlled(0) || has_cheated(playthrough);
            level.levels_cleared = game.levels_cleared();
            level.lives = game.lives();
            level.bonus = bonus(game);
        }
    }

    pub fn after_tick(&mut self, header: &Header, playthrough: &Playthrough) -> Option<Reward> {
        if let AnyGame::Snake(game) = playthrough.game()
            && is_race(playthrough.game())
            && (game.arena().snakes()[0].eaten() / FOODS_PER_SPLIT) as usize > self.splits.len()
            && self.score_before_help[0].is_none()
        {
            self.splits.push(playthrough.ticks());
        }
        let game = campaign_game(header, playthrough)?;
        let level = &mut self.level;
        if game.levels_cleared() > level.levels_cleared || game.status() == Status::Won {
            let level = std::mem::take(level);
            return (!level.is_aided).then(|| self.reward(&level, header, game));
        }
        let is_gone = |at| bonus(game) != Some(at) && game.arena().snakes()[0].head() != at;
        level.has_lost_life |= game.lives() < level.lives;
        level.has_missed_bonus |= game.lives() == level.lives && level.bonus.is_some_and(is_gone);
        None
    }

    /// The score that the person in `seat` had when help first came, if any has.
    pub fn score_before_help(&self, seat: usize) -> Option<u64> {
        self.score_before_help[seat]
    }

    /// A score for each person. One who had help gets two: one from before it, and one with it.
    pub(crate) fn scores(
        &self,
        id: &str,
        header: &Header,
        playthrough: &Playthrough,
        date: &str,
    ) -> Vec<Score> {
        let mut scores = Vec::new();
        let finals = playthrough.game().scores();
        let ticks = Standing::from(&playthrough.outcome()).ticks;
        for (seat, (name, &last)) in header.names.iter().zip(&finals).enumerate() {
            let unaided = Score {
                conditions: Conditions::unaided(header),
                score: self.score_before_help[seat].unwrap_or(last),
                ticks: ticks.filter(|_| self.score_before_help[seat].is_none()),
                splits: if finals.len() == 1 { self.splits.clone() } else { Vec::new() },
                name: name.clone(),
                date: date.into(),
                autopilot: false,
                cheat: false,
                game: id.into(),
                seat,
                earned: Vec::new(),
            };
            let aided = Score {
                conditions: Conditions::from_header(header),
                score: last,
                ticks,
                autopilot: playthrough.was_bot_controlled(seat),
                cheat: has_cheated(playthrough),
                ..unaided.clone()
            };
            match self.score_before_help[seat] {
                Some(0) => scores.push(aided),
                Some(before) if before != last => scores.extend([unaided, aided]),
                _ => scores.push(unaided),
            }
        }
        scores
    }

    fn reward(&mut self, so_far: &LevelSoFar, header: &Header, game: &snake::Game) -> Reward {
        if let Some(daily) = daily::date_of(&header.options) {
            self.achievements.push(Achievement::Daily { daily });
            return Reward::Day(daily);
        }
        let Some(level) = unchanged_level(header, so_far.levels_cleared) else {
            return Reward::ChangedRules;
        };
        let is_within_par = level.rules.is_within_par(game.tick(), game.rules().tick_ms);
        let is_flawless = is_within_par.unwrap_or(!so_far.has_missed_bonus);
        let stars = 1 + u8::from(!so_far.has_lost_life) + u8::from(is_flawless);
        self.achievements.push(Achievement::Stars { level: level.id(), stars, was: None });
        Reward::Stars(stars)
    }
}

/// The game's level with this index, if it is played on its own board and by its own rules.
fn unchanged_level(Header { options, setup, .. }: &Header, index: usize) -> Option<&NamedLevel> {
    let GameConfig::Snake { rules, levels } = &setup.config else { return None };
    let level = match &options.level {
        _ if daily::has_daily_level(options) => return None,
        Some(level) if level.campaign_index.is_none() => level,
        _ => level::campaign().get(options.first_level() - 1 + index)?,
    };
    let (played, own) = (levels.get(index)?, &level.board);
    let own_setup =
        build_setup(&GameOptions::on_level(level.clone()), Answers::default(), 0).ok()?;
    let is_same = matches!(own_setup.config, GameConfig::Snake { rules: own, .. } if own == *rules)
        && (played.size, played.edges, played.quota) == (own.size, own.edges, own.quota)
        && (&played.walls, &played.portals) == (&own.walls, &own.portals)
        && level.rules.seed.is_none_or(|seed| seed == setup.seed);
    is_same.then_some(level)
}

/// Only a mode with a campaign has levels to clear.
fn campaign_game<'a>(header: &Header, playthrough: &'a Playthrough) -> Option<&'a snake::Game> {
    match playthrough.game() {
        AnyGame::Snake(game) if header.options.mode.info().has_campaign => Some(game),
        _ => None,
    }
}

fn has_cheated(playthrough: &Playthrough) -> bool {
    Cheat::ALL.iter().any(|&cheat| playthrough.cheat_count(cheat) > 0)
}

fn bonus(game: &snake::Game) -> Option<Square> {
    let mut foods = game.arena().foods().iter();
    foods.find(|food| matches!(food.kind, FoodKind::Bonus { .. })).map(|food| food.at)
}
