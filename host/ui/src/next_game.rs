//! The options of the next game, while the menu's pages change them.

use crate::catalogues::{Catalogue, Catalogues};
use crate::choices::{cycle, optional_choices};
use crate::state::AppState;
use nibbler_content::Choice;
use nibbler_content::daily;
use nibbler_content::file::FileError;
use nibbler_content::file::Files;
use nibbler_content::keys::MAX_LOCAL_PLAYERS;
use nibbler_content::level::{self, NamedLevel};
use nibbler_content::mode::Mode;
use nibbler_content::options::{GameOptions, Strength};
use nibbler_content::{rulesets, t, twists};
use nibbler_engine::snake::{MAX_FOODS, Ruleset, Twist, Twists};
use nibbler_engine::{BoardSize, Edges};

/// The lengths of a tick that the menu offers, besides the mode's own.
const SPEEDS: [(u32, &str); 5] = [
    (220, "speed-slow"),
    (160, "speed-easy"),
    (100, "speed-brisk"),
    (70, "speed-fast"),
    (45, "speed-frantic"),
];

/// The numbers of foods that the menu offers, besides the mode's own.
const FOODS: [usize; 8] = [1, 2, 3, 5, 8, 16, 32, MAX_FOODS];
/// More twists than this are counted, and not named.
const MAX_NAMED_TWISTS: usize = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum GameOption {
    Mode,
    Level,
    Width,
    Height,
    Wrap,
    Speed,
    Players,
    Bots,
    Strength,
    Twists,
    Ruleset,
}

impl GameOption {
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Mode => "mode",
            Self::Level => "level",
            Self::Width => "width",
            Self::Height => "height",
            Self::Wrap => "edges",
            Self::Speed => "speed",
            Self::Players => "players",
            Self::Bots => "bots",
            Self::Strength => "strength",
            Self::Twists => "twists",
            Self::Ruleset => "ruleset",
        }
    }
}

#[derive(Clone)]
pub struct NextGame {
    pub options: GameOptions,
    /// The level is opened only when the game starts, so that a broken one can be stepped past.
    level: Option<String>,
}

impl NextGame {
    pub fn new(mut options: GameOptions) -> Self {
        // A position fits only its own game, and so does the board that was made for it.
        if options.position.take().is_some() {
            options.level = None;
        }
        Self { level: options.level.as_ref().map(|level| level.key.clone()), options }
    }

    /// Opens the chosen level, and returns the options.
    pub fn finish(&self, files: &Files) -> Result<GameOptions, FileError> {
        let level = match self.own_level() {
            Some(own) => Some(own.clone()),
            None => self.level.as_ref().map(|name| level::open(name, files)).transpose()?,
        };
        let maze = self.options.mode.info().has_mazes().then(|| &level::mazes()[0]);
        let size = level.as_ref().or(maze).map_or(self.options.size, |level| level.board.size);
        let is_trial = self.options.is_trial && self.own_level().is_some();
        let mut options = GameOptions { level, size, is_trial, ..self.options.clone() };
        // A day's seed belongs to its challenge alone.
        if daily::has_daily_level(&self.options) && daily::date_of(&options).is_none() {
            options.seed = None;
        }
        Ok(options)
    }

    /// Whether the option means something in the chosen mode.
    pub(crate) fn has(&self, option: GameOption) -> bool {
        use GameOption::*;
        let mode = self.options.mode.info();
        match option {
            Mode => true,
            Level | Twists if self.options.ruleset.is_some() => false,
            Ruleset => mode.has_rulesets(),
            Level => mode.has_board_options(),
            Width | Height => self.level.is_none() && !mode.has_mazes(),
            Twists => mode.has_twists,
            Speed if mode.has_mazes() => true,
            Players => mode.is_multiplayer(),
            Bots => mode.seats.start() < mode.seats.end(),
            Strength => self.options.bots > 0,
            Speed | Wrap => mode.has_board_options() && !mode.asks_speed_and_wrap,
        }
    }

    pub(crate) fn value(&self, option: GameOption, state: &AppState) -> String {
        let (options, mode) = (&self.options, self.options.mode.info());
        match option {
            GameOption::Mode => options.mode.title(&state.language),
            GameOption::Level => match &self.level {
                None if mode.has_campaign => t!(state, "the-campaign"),
                None => t!(state, "open-board"),
                Some(name) => match state.catalogues.board(name) {
                    Some(NamedLevel { campaign_index: Some(_), board, .. }) => {
                        state.language.level_name(&board.name)
                    }
                    _ => name.clone(),
                },
            },
            GameOption::Width => options.size.width().to_string(),
            GameOption::Height => options.size.height().to_string(),
            GameOption::Players => options.people.to_string(),
            GameOption::Bots => options.bots.to_string(),
            GameOption::Strength => options.strength.title(&state.language),
            GameOption::Speed => {
                let ms = self.tick_ms();
                let listed = SPEEDS.iter().find(|it| it.0 == ms).map(|it| it.1);
                let id = (ms == self.usual_tick_ms()).then_some("speed-normal").or(listed);
                t!(state, "speed-value", speed = t!(state, id.unwrap_or("speed-custom")), ms = ms)
            }
            GameOption::Wrap => self.edges(state),
            GameOption::Ruleset => match options.ruleset {
                Some(ruleset) => rulesets::title(ruleset, &state.language),
                None => t!(state, "ruleset-own"),
            },
            GameOption::Twists => match options.twists.iter().count() {
                0 if options.foods.is_some() => t!(state, "food-count", count = self.foods()),
                0 => t!(state, "no-twists"),
                1..=MAX_NAMED_TWISTS => twists::titles(options.twists, &state.language),
                count => t!(state, "twist-count", count = count),
            },
        }
    }

    /// The options of the page of their own, in a few words.
    pub(crate) fn summary(&self, state: &AppState) -> String {
        let options = &self.options;
        let parts = [
            self.has(GameOption::Width).then(|| options.size.to_string()),
            self.has(GameOption::Wrap).then(|| self.edges(state)),
            self.has(GameOption::Speed).then(|| t!(state, "milliseconds", ms = self.tick_ms())),
            self.has(GameOption::Players)
                .then(|| t!(state, "player-count", count = options.seats())),
            (!options.twists.is_empty()).then(|| self.value(GameOption::Twists, state)),
            options.ruleset.map(|_| self.value(GameOption::Ruleset, state)),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }

    /// Returns the catalogue that the new value needs.
    pub(crate) fn adjust(
        &mut self,
        option: GameOption,
        by: i16,
        catalogues: &Catalogues,
    ) -> Option<Catalogue> {
        let seats = self.options.seats();
        let allowed_seats = self.options.mode.info().seats.clone();
        match option {
            GameOption::Mode => self.set_mode(cycle(Mode::ALL, &self.options.mode, by)),
            GameOption::Level => {
                let own = self.options.level.as_ref().map(|level| level.key.clone());
                let names = catalogues.levels.iter().map(|level| level.name.clone()).collect();
                self.level = cycle(&optional_choices(names, &own), &self.level, by);
                return self.level.clone().map(|name| Catalogue::Boards(vec![name]));
            }
            GameOption::Width => self.options.size = resized(self.options.size, by, 0),
            GameOption::Height => self.options.size = resized(self.options.size, 0, by),
            GameOption::Players => {
                let counts = Vec::from_iter(0..=MAX_LOCAL_PLAYERS.min(*allowed_seats.end()));
                self.set_people(cycle(&counts, &self.options.people, by), seats);
            }
            GameOption::Bots => {
                let counts =
                    allowed_seats.filter_map(|seats| seats.checked_sub(self.options.people));
                self.options.bots = cycle(&Vec::from_iter(counts), &self.options.bots, by);
            }
            GameOption::Strength => {
                self.options.strength = cycle(Strength::ALL, &self.options.strength, by);
            }
            GameOption::Speed => {
                let usual = self.usual_tick_ms();
                let mut lengths = SPEEDS.map(|it| it.0).to_vec();
                lengths.extend([usual, self.tick_ms()]);
                lengths.sort_by(|a, b| b.cmp(a));
                lengths.dedup();
                self.options.tick_ms =
                    Some(cycle(&lengths, &self.tick_ms(), by)).filter(|&it| it != usual);
            }
            GameOption::Twists => {
                let singles = self.possible_twists().into_iter().map(|it| Twists::from_iter([it]));
                let mixes = Vec::from_iter([Twists::NONE].into_iter().chain(singles));
                self.options.twists = cycle(&mixes, &self.options.twists, by);
            }
            GameOption::Ruleset => {
                let all = Vec::from_iter([None].into_iter().chain(Ruleset::ALL.map(Some)));
                self.options.ruleset = cycle(&all, &self.options.ruleset, by);
                // A ruleset fixes all of these.
                self.options.twists = Twists::NONE;
                (self.level, self.options.foods, self.options.length) = (None, None, None);
            }
            GameOption::Wrap => {
                let usual = self.usually_wraps(catalogues);
                self.options.wrap =
                    Some(!self.options.wrap.unwrap_or(usual)).filter(|&it| it != usual);
            }
        }
        None
    }

    pub(crate) fn set_mode(&mut self, mode: Mode) {
        let bots = mode.info().seats.start() - 1;
        self.options = GameOptions {
            mode,
            tick_ms: None,
            length: None,
            wrap: None,
            ruleset: None,
            people: 1,
            bots,
            ..self.options.clone()
        };
        if !mode.info().has_board_options() {
            self.level = None;
        }
        let possible = self.possible_twists();
        self.options.twists =
            self.options.twists.iter().filter(|it| possible.contains(it)).collect();
        self.options.foods.take_if(|_| !mode.info().has_twists);
    }

    /// Picks two or three twists by `seed`, and never the mix that was there.
    pub fn shuffle_twists(&mut self, seed: u64) {
        // A game without an end is no surprise that anybody wants.
        let mut possible = self.possible_twists();
        possible.retain(|&twist| twist != Twist::Peaceful);
        let sizes = 2..=3;
        let mix = |bits: u32| {
            let chosen = possible.iter().zip(0..).filter(|(_, index)| bits >> index & 1 == 1);
            chosen.map(|(&twist, _)| twist).collect::<Twists>()
        };
        let mixes = (0..1 << possible.len()).filter(|it: &u32| sizes.contains(&it.count_ones()));
        let mixes: Vec<_> = mixes.map(mix).filter(|&it| it != self.options.twists).collect();
        self.options.twists = mixes[(seed % mixes.len() as u64) as usize];
    }

    pub(crate) fn possible_twists(&self) -> Vec<Twist> {
        let mode = self.options.mode.info();
        let suits =
            |it: &Twist| mode.has_twists && !(mode.is_multiplayer() && it.is_for_one_player());
        Twist::ALL.iter().copied().filter(suits).collect()
    }

    pub(crate) fn foods(&self) -> usize {
        self.options.foods.unwrap_or(self.usual_foods())
    }

    /// After the most foods comes one.
    pub(crate) fn add_food(&mut self) {
        let usual = self.usual_foods();
        let more = FOODS.into_iter().chain([usual]).filter(|&it| it > self.foods()).min();
        self.options.foods = Some(more.unwrap_or(1)).filter(|&it| it != usual);
    }

    fn usual_foods(&self) -> usize {
        self.options.mode.info().snake_rules(self.options.seats()).map_or(1, |rules| rules.foods)
    }

    /// Bots take the rest of `seats`, as far as the mode allows.
    pub(crate) fn set_people(&mut self, people: usize, seats: usize) {
        let (min, max) = self.options.mode.info().seats.clone().into_inner();
        self.options.people = people;
        self.options.bots = seats.clamp(min.max(people), max) - people;
    }

    /// The level that the options came with, while that is the chosen one. A saved game or a replay
    /// brings a level whose file may be nowhere.
    fn own_level(&self) -> Option<&NamedLevel> {
        self.options.level.as_ref().filter(|own| self.level.as_ref() == Some(&own.key))
    }

    fn tick_ms(&self) -> u32 {
        self.options.tick_ms.unwrap_or(self.usual_tick_ms())
    }

    fn usual_tick_ms(&self) -> u32 {
        match self.options.mode.info().snake_rules(self.options.seats()) {
            Some(rules) => {
                self.own_level().and_then(|it| it.rules.tick_ms).unwrap_or(rules.tick_ms)
            }
            None => nibbler_engine::zombies::Rules::DEFAULT.update_micros / 1000,
        }
    }

    fn edges(&self, state: &AppState) -> String {
        let wraps = self.options.wrap.unwrap_or_else(|| self.usually_wraps(&state.catalogues));
        t!(state, if wraps { "edges-wrap" } else { "edges-solid" })
    }

    fn usually_wraps(&self, catalogues: &Catalogues) -> bool {
        let level = self.own_level().or_else(|| catalogues.board(self.level.as_ref()?));
        level.map_or(self.options.mode.info().wraps, |level| level.board.edges != Edges::Solid)
    }
}

/// A side over 60 squares changes in steps of ten.
pub(crate) fn resized(size: BoardSize, wider: i16, taller: i16) -> BoardSize {
    let side = |side: u16, by: i16| {
        let step = if side + by.max(0) as u16 > 60 { 10 } else { 1 };
        side.saturating_add_signed(by * step).min(*BoardSize::SIDES.end()).into()
    };
    BoardSize::new(side(size.width(), wider), side(size.height(), taller)).unwrap_or(size)
}
