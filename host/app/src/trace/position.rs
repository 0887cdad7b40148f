//! Reads a line of the trace as the position that a game starts at.

use nibbler_content::file::{Files, ParseError};
use nibbler_content::level::{self, LevelRules, NamedLevel};
use nibbler_content::mode::{GameKind, Mode};
use nibbler_content::options::{Answers, GameOptions, PartialOptions, build_setup};
use nibbler_engine::snake::{
    self, Cause, FoodKind, MAX_FOODS, PlacedSnake, Position, Power, Ruleset, Twists,
};
use nibbler_engine::{Direction, Edges, Level, Portal, Square, Start, Tick};
use serde::Deserialize;

type Pair = (u16, u16);

/// A line that is written by hand needs only the size and the snakes.
#[derive(Deserialize)]
struct Line {
    width: u16,
    height: u16,
    mode: Option<Mode>,
    seed: Option<serde_json::Value>,
    tick_ms: Option<u32>,
    level: Option<usize>,
    wave: Option<usize>,
    lives: Option<u32>,
    time_left: Option<u32>,
    ruleset: Option<Ruleset>,
    #[serde(default)]
    hazards: Vec<Pair>,
    #[serde(default)]
    tick: Tick,
    #[serde(default)]
    wrap: bool,
    #[serde(default)]
    twists: Twists,
    #[serde(default)]
    snakes: Vec<Snake>,
    #[serde(default)]
    food: Vec<Food>,
    #[serde(default)]
    walls: Vec<Pair>,
    #[serde(default)]
    portals: Vec<PortalEnds>,
}

#[derive(Deserialize)]
struct Snake {
    body: Vec<Pair>,
    direction: Direction,
    alive: Option<bool>,
    cause: Option<Cause>,
    health: Option<u8>,
    #[serde(default)]
    owed: u32,
    #[serde(default)]
    score: u64,
    #[serde(default)]
    autopilot: bool,
    #[serde(default)]
    wins: u32,
    #[serde(default)]
    eaten: u32,
    #[serde(default)]
    gaps: Vec<Pair>,
    #[serde(default)]
    effects: Vec<Power>,
    #[serde(default)]
    effects_left: Vec<u32>,
}

#[derive(Deserialize)]
struct Food {
    at: Pair,
    kind: Option<String>,
    ticks_left: Option<u32>,
    pair: Option<Pair>,
    effect: Option<Power>,
    #[serde(default)]
    locked: bool,
    #[serde(default)]
    drift: (i8, i8),
}

#[derive(Deserialize)]
struct PortalEnds {
    from: Pair,
    to: Pair,
}

/// The game that starts at the position in `text`. What the player has `given` outranks the line.
pub fn game_at(text: &str, given: PartialOptions) -> Result<(GameOptions, Answers), ParseError> {
    let mut lines = serde_json::Deserializer::from_str(text).into_iter::<Line>();
    let not_a_line =
        |cause: String| ParseError::new(format!("it is not a line of a trace: {cause}"));
    let line = lines.next().ok_or(not_a_line("it is empty".into()))?;
    let line = line.map_err(|error| not_a_line(error.to_string()))?;
    if lines.next().is_some() {
        return Err(ParseError::new("it has more than one line: choose one, as with `tail -n 1`"));
    }
    let answers = Answers { wraps: line.wrap, ..Answers::default() };
    let options = line.options(given).map_err(ParseError::new)?;
    // A position that the engine refuses is the file's fault, so the error is to name the file.
    let game = build_setup(&options, answers, 0).and_then(|setup| options.start(&setup));
    game.map_err(|error| ParseError::new(error.to_string()))?;
    Ok((options, answers))
}

impl Line {
    fn options(&self, given: PartialOptions) -> Result<GameOptions, String> {
        let ruleset = given.ruleset.or(self.ruleset);
        let given = PartialOptions { mode: given.mode.or(self.mode), ruleset, ..given };
        let mode = given.mode();
        let info = mode.info();
        if !matches!(info.kind, GameKind::Snake(_)) || self.snakes.is_empty() {
            return Err("it has no snakes: only a snake game can start from a position".into());
        }
        let seats = self.snakes.len();
        let people = 1 + self.snakes[1..].iter().take_while(|snake| !snake.autopilot).count();
        let people =
            given.players.or(given.bots.map(|bots| seats.saturating_sub(bots))).unwrap_or(people);
        let is_slowed = self.snakes.iter().any(|snake| snake.effects.contains(&Power::Slow));
        let foods = self.foods()?;
        let meals = foods.iter().filter(|it| it.kind == FoodKind::Normal && !it.is_twin).count();
        let keeps_count = info.has_twists && !info.has_campaign && ruleset.is_none();
        let seed = self.seed.as_ref().map(|seed| {
            seed.to_string()
                .trim_matches('"')
                .parse()
                .map_err(|_| "its `seed` is not a whole number")
        });
        let given = PartialOptions {
            mode: Some(mode),
            width: Some(self.width),
            height: Some(self.height),
            tick_ms: given.tick_ms.or(self.tick_ms.filter(|_| !info.has_mazes() && !is_slowed)),
            twists: given.twists.union(self.twists),
            foods: given.foods.or(keeps_count.then_some(meals.clamp(1, MAX_FOODS))),
            players: Some(people),
            bots: Some(seats.saturating_sub(people + given.outside_bots)),
            seed: given.seed.or(seed.transpose()?),
            ..given
        };
        let mut options =
            GameOptions::new(given, &Files::default()).map_err(|it| it.to_string())?;
        if info.has_board_options() {
            options.wrap = options.wrap.or(Some(self.wrap));
            options.level = self.level(&options);
        }
        options.position = Some(Box::new(Position {
            tick: self.tick,
            levels_cleared: self.wave.unwrap_or(1).saturating_sub(1),
            lives: self.lives,
            time_left: self.time_left,
            snakes: self.snakes.iter().map(Snake::placed).collect(),
            foods,
            hazards: self.hazards.iter().map(|&at| (at.into(), Ruleset::HAZARD_DAMAGE)).collect(),
        }));
        Ok(options)
    }

    /// A level of the campaign goes on to the next one, and any other board has no quota.
    fn level(&self, options: &GameOptions) -> Option<NamedLevel> {
        let start = |snake: &Snake| {
            Some(Start { head: (*snake.body.first()?).into(), heading: snake.direction })
        };
        let board = Level {
            walls: self.walls.iter().copied().map(Square::from).collect(),
            portals: self
                .portals
                .iter()
                .map(|it| Portal { from: it.from.into(), to: it.to.into() })
                .collect(),
            starts: self.snakes.iter().filter_map(start).collect(),
            ..Level::open(options.size, Edges::Solid)
        };
        let in_campaign =
            self.level.and_then(|number| level::campaign().get(number.checked_sub(1)?));
        match in_campaign
            .filter(|it| (it.board.size, &it.board.walls) == (board.size, &board.walls))
        {
            Some(level) => Some(level.clone()),
            None if board.walls.is_empty()
                && board.portals.is_empty()
                && (board.starts.len() == 1 || options.ruleset.is_some()) =>
            {
                None
            }
            None => Some(NamedLevel::generated("position".into(), board, LevelRules::default())),
        }
    }

    /// The trace does not say which key or poison goes with which food, so they are matched in order.
    fn foods(&self) -> Result<Vec<snake::Food>, String> {
        let mut foods = Vec::<snake::Food>::new();
        for (food, id) in self.food.iter().zip(0..) {
            let twin = foods.iter().find(|it| food.pair.map(Square::from) == Some(it.at));
            foods.push(snake::Food {
                at: food.at.into(),
                kind: food.kind(self.tick)?,
                id: twin.map_or(id, |twin| twin.id),
                is_twin: twin.is_some(),
                is_locked: food.locked,
                drift: food.drift,
                last_move: None,
            });
        }
        let meals = Vec::from_iter(
            foods.iter().copied().filter(|it| it.kind == FoodKind::Normal && !it.is_twin),
        );
        for kind in [FoodKind::Key, FoodKind::Poison] {
            let owners = meals.iter().filter(|meal| meal.is_locked || kind == FoodKind::Poison);
            for (food, owner) in foods.iter_mut().filter(|it| it.kind == kind).zip(owners) {
                food.id = owner.id;
            }
        }
        Ok(foods)
    }
}

impl Snake {
    fn placed(&self) -> PlacedSnake {
        let Self { owed, score, wins, eaten, health, .. } = *self;
        PlacedSnake {
            body: self.body.iter().copied().map(Square::from).collect(),
            heading: self.direction,
            owed,
            death: (self.alive == Some(false)).then(|| self.cause.unwrap_or(Cause::Wall)),
            score,
            wins,
            eaten,
            health,
            gaps: self.gaps.iter().copied().map(Square::from).collect(),
            powers: self.effects.iter().copied().zip(self.effects_left.iter().copied()).collect(),
        }
    }
}

impl Food {
    fn kind(&self, since: Tick) -> Result<FoodKind, String> {
        let until = self.ticks_left.map(|ticks| since.saturating_add(ticks.into()));
        Ok(match (self.kind.as_deref().unwrap_or("normal"), until, self.effect) {
            ("normal", ..) => FoodKind::Normal,
            ("special", ..) => FoodKind::Special,
            ("winning", ..) => FoodKind::Winning,
            ("poison", ..) => FoodKind::Poison,
            ("key", ..) => FoodKind::Key,
            ("bonus", Some(until), _) => FoodKind::Bonus { since, until },
            ("pickup", Some(until), Some(power)) => FoodKind::Pickup { power, since, until },
            (kind, ..) => {
                return Err(format!(
                    "a food of the kind {kind:?} is unknown, or lacks its `ticks_left` or `effect`"
                ));
            }
        })
    }
}
