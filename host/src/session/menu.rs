//! The menu: a draft of the settings, and a cursor.

use crate::files::Folders;
use crate::level;
use crate::mode::Mode;
use crate::settings::{MOST_PEOPLE, Settings, SettingsError};
use crate::skills::Strength;
use crate::theme::Theme;
use clap::ValueEnum;
use nibbler_engine::{BoardSize, Direction};

const SPEEDS: [(Option<u32>, &str); 6] = [
    (None, "the mode's"),
    (Some(220), "slow"),
    (Some(160), "easy"),
    (Some(100), "brisk"),
    (Some(70), "fast"),
    (Some(45), "frantic"),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Row {
    Resume,
    Mode,
    Level,
    Width,
    Height,
    Players,
    Bots,
    Strength,
    Speed,
    Wrap,
    Display,
    Volume,
    Music,
    Theme,
    Start,
    Help,
    Quit,
}

/// What the session must do after a key.
pub enum Choice {
    Stay,
    Close,
    /// A theme shows at once, and the game goes on in it.
    Theme(Option<String>),
    FrontEnd(String),
    Start,
    Quit,
}

pub struct Menu {
    pub draft: Settings,
    /// Opened only when the game starts, so that a broken one can be stepped past.
    level: Option<String>,
    pub cursor: Row,
    /// While the help page is up: how many lines its cursor has moved, so that it can scroll.
    pub help: Option<isize>,
    pub problem: Option<String>,
    levels: Vec<Option<String>>,
    themes: Vec<Option<String>>,
    /// The chosen one first.
    pub(super) front_ends: Vec<String>,
}

impl Menu {
    pub(super) fn new(settings: &Settings, folders: &Folders) -> Self {
        let level = settings.stage.as_ref().map(|stage| stage.key.clone());
        Self {
            levels: choices(level::names(folders), &level),
            themes: choices(Theme::names(folders), &settings.theme),
            draft: settings.clone(),
            level,
            cursor: Row::Resume,
            help: None,
            problem: None,
            front_ends: Vec::new(),
        }
    }

    /// Those that mean something in the chosen mode.
    pub fn rows(&self) -> Vec<Row> {
        use Row::*;
        let mode = self.draft.mode;
        let applies = |row: &Row| match row {
            Level => mode != self::Mode::Zombies,
            Width | Height => self.level.is_none(),
            Players => *mode.facts().seats.end() > 1,
            Bots => mode.facts().seats.count() > 1,
            Strength => self.draft.bots > 0,
            Speed | Wrap => !matches!(mode, self::Mode::Themed | self::Mode::Zombies),
            _ => true,
        };
        [
            Resume, Mode, Level, Width, Height, Players, Bots, Strength, Speed, Wrap, Display,
            Volume, Music, Theme, Start, Help, Quit,
        ]
        .into_iter()
        .filter(applies)
        .collect()
    }

    /// A row's label, and its value if it has one.
    pub fn text(&self, row: Row) -> (&'static str, String) {
        let draft = &self.draft;
        let no_level = if draft.mode == Mode::Arcade { "the campaign" } else { "open board" };
        let speed =
            SPEEDS.iter().find(|(ms, _)| *ms == draft.tick_ms).map(|(_, name)| name.to_string());
        match row {
            Row::Resume => ("Resume", String::new()),
            Row::Mode => ("Mode", draft.mode.facts().title.into()),
            Row::Level => ("Level", self.level.clone().unwrap_or(no_level.into())),
            Row::Width => ("Width", draft.size.width().to_string()),
            Row::Height => ("Height", draft.size.height().to_string()),
            Row::Players => ("Players", draft.people.to_string()),
            Row::Bots => ("Bots", draft.bots.to_string()),
            Row::Strength => ("Strength", format!("{:?}", draft.strength).to_lowercase()),
            Row::Speed => {
                ("Speed", speed.unwrap_or(format!("{} ms", draft.tick_ms.unwrap_or_default())))
            }
            Row::Wrap => (
                "Edges",
                draft.wrap.map_or("as usual", |wrap| if wrap { "wrap" } else { "solid" }).into(),
            ),
            Row::Theme => ("Theme", draft.theme.clone().unwrap_or("the mode's".into())),
            Row::Display => ("Display", self.front_ends.first().cloned().unwrap_or_default()),
            Row::Volume => ("Volume", format!("{}%", draft.volume)),
            Row::Music => ("Music", if draft.music { "on" } else { "off" }.into()),
            Row::Start => ("New game", String::new()),
            Row::Help => ("Help", String::new()),
            Row::Quit => ("Quit", String::new()),
        }
    }

    pub(super) fn settings(&self, folders: &Folders) -> Result<Settings, SettingsError> {
        let stage = self.level.as_ref().map(|wanted| level::open(wanted, folders)).transpose()?;
        Ok(Settings { stage, ..self.draft.clone() })
    }

    pub(super) fn steer(&mut self, direction: Direction) -> Choice {
        match (&mut self.help, direction.step()) {
            (Some(line), (_, down)) => *line += isize::from(down),
            (None, (0, down)) => self.cursor = next(&self.rows(), &self.cursor, down),
            (None, (right, _)) => return self.change(right),
        }
        Choice::Stay
    }

    pub(super) fn confirm(&mut self) -> Choice {
        match self.cursor {
            Row::Resume | Row::Theme | Row::Volume | Row::Music => Choice::Close,
            Row::Display => self.front_ends.first().cloned().map_or(Choice::Stay, Choice::FrontEnd),
            Row::Quit => Choice::Quit,
            Row::Help => {
                self.help = self.help.xor(Some(0));
                Choice::Stay
            }
            _ => Choice::Start,
        }
    }

    pub(super) fn back(&mut self) -> Choice {
        if self.help.take().is_some() { Choice::Stay } else { Choice::Close }
    }

    fn change(&mut self, by: i16) -> Choice {
        let (seats, draft) = (self.draft.seats(), &mut self.draft);
        let resized = |size: BoardSize, width: i16, height: i16| {
            let side = |side: u16, by: i16| {
                let step = if side + by.max(0) as u16 > 60 { 10 } else { 1 };
                side.saturating_add_signed(by * step).min(*BoardSize::SIDES.end()).into()
            };
            BoardSize::new(side(size.width(), width), side(size.height(), height)).unwrap_or(size)
        };
        match self.cursor {
            Row::Mode => {
                draft.mode = next(Mode::value_variants(), &draft.mode, by);
                (draft.tick_ms, draft.length, draft.wrap) = (None, None, None);
                (draft.people, draft.bots) = (1, draft.mode.facts().seats.start() - 1);
                self.level.take_if(|_| draft.mode == Mode::Zombies);
            }
            Row::Level => self.level = next(&self.levels, &self.level, by),
            Row::Width => draft.size = resized(draft.size, by, 0),
            Row::Height => draft.size = resized(draft.size, 0, by),
            Row::Players => {
                let (fewest, most) = draft.mode.facts().seats.into_inner();
                draft.people = next(&Vec::from_iter(0..=most.min(MOST_PEOPLE)), &draft.people, by);
                draft.bots = seats.clamp(fewest.max(draft.people), most) - draft.people;
            }
            Row::Bots => {
                let counts: Vec<_> = draft
                    .mode
                    .facts()
                    .seats
                    .filter_map(|seats| seats.checked_sub(draft.people))
                    .collect();
                draft.bots = next(&counts, &draft.bots, by);
            }
            Row::Strength => draft.strength = next(Strength::value_variants(), &draft.strength, by),
            Row::Speed => draft.tick_ms = next(&SPEEDS.map(|(ms, _)| ms), &draft.tick_ms, by),
            Row::Wrap => draft.wrap = next(&[None, Some(true), Some(false)], &draft.wrap, by),
            Row::Theme => {
                draft.theme = next(&self.themes, &draft.theme, by);
                return Choice::Theme(draft.theme.clone());
            }
            Row::Display => {
                let count = self.front_ends.len();
                self.front_ends.rotate_left(if by > 0 {
                    count.min(1)
                } else {
                    count.saturating_sub(1)
                });
            }
            Row::Volume => {
                draft.volume = draft.volume.saturating_add_signed(10 * by as i8).min(100)
            }
            Row::Music => draft.music ^= true,
            Row::Resume | Row::Start | Row::Help | Row::Quit => {}
        }
        Choice::Stay
    }
}

/// None, the names, and the current one if it came by a path.
fn choices(names: Vec<String>, current: &Option<String>) -> Vec<Option<String>> {
    let mut choices: Vec<_> = [None].into_iter().chain(names.into_iter().map(Some)).collect();
    if !choices.contains(current) {
        choices.insert(1, current.clone());
    }
    choices
}

/// The choice `by` places on from `current`, going round at the ends.
fn next<T: Clone + PartialEq>(choices: &[T], current: &T, by: i16) -> T {
    let index =
        choices.iter().position(|choice| choice == current).unwrap_or(0) as isize + isize::from(by);
    choices[index.rem_euclid(choices.len() as isize) as usize].clone()
}
