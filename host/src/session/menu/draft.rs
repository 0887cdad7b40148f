//! The next game, as the menu has it so far.

use super::{choices, next};
use crate::files::Folders;
use crate::level;
use crate::mode::{Mode, word_for};
use crate::settings::{MOST_PEOPLE, Settings, SettingsError};
use crate::skills::Strength;
use clap::ValueEnum;
use nibbler_engine::BoardSize;

const SPEEDS: [(Option<u32>, &str); 6] = [
    (None, "the mode's"),
    (Some(220), "slow"),
    (Some(160), "easy"),
    (Some(100), "brisk"),
    (Some(70), "fast"),
    (Some(45), "frantic"),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Term {
    Mode,
    Level,
    Width,
    Height,
    Players,
    Bots,
    Strength,
    Speed,
    Wrap,
}

#[derive(Clone)]
pub struct Draft {
    pub settings: Settings,
    /// Opened only when the game starts, so that a broken one can be stepped past.
    level: Option<String>,
    levels: Vec<Option<String>>,
}

impl Draft {
    pub(super) fn new(settings: &Settings, folders: &Folders) -> Self {
        let level = settings.stage.as_ref().map(|stage| stage.key.clone());
        Self { levels: choices(level::names(folders), &level), settings: settings.clone(), level }
    }

    pub fn settings(&self, folders: &Folders) -> Result<Settings, SettingsError> {
        let stage = match (&self.level, &self.settings.stage) {
            // A saved game or a replay has brought its own, whose file may be nowhere.
            (Some(wanted), Some(own)) if *wanted == own.key => Some(own.clone()),
            (wanted, _) => {
                wanted.as_ref().map(|wanted| level::open(wanted, folders)).transpose()?
            }
        };
        let size = stage.as_ref().map_or(self.settings.size, |stage| stage.level.size);
        Ok(Settings { stage, size, ..self.settings.clone() })
    }

    /// Those that mean something in the chosen mode.
    pub(super) fn terms(&self) -> impl Iterator<Item = Term> {
        use Term::*;
        let mode = self.settings.mode;
        let applies = move |term: &Term| match term {
            Mode => true,
            Level => mode != self::Mode::Zombies,
            Width | Height => self.level.is_none(),
            Players => *mode.facts().seats.end() > 1,
            Bots => mode.facts().seats.count() > 1,
            Strength => self.settings.bots > 0,
            Speed | Wrap => !matches!(mode, self::Mode::Themed | self::Mode::Zombies),
        };
        [Mode, Level, Width, Height, Players, Bots, Strength, Speed, Wrap]
            .into_iter()
            .filter(applies)
    }

    pub(super) fn text(&self, term: Term) -> (&'static str, String) {
        let draft = &self.settings;
        let no_level = if draft.mode == Mode::Arcade { "the campaign" } else { "open board" };
        let speed =
            SPEEDS.iter().find(|(ms, _)| *ms == draft.tick_ms).map(|(_, name)| name.to_string());
        match term {
            Term::Mode => ("Mode", draft.mode.facts().title.into()),
            Term::Level => ("Level", self.level.clone().unwrap_or(no_level.into())),
            Term::Width => ("Width", draft.size.width().to_string()),
            Term::Height => ("Height", draft.size.height().to_string()),
            Term::Players => ("Players", draft.people.to_string()),
            Term::Bots => ("Bots", draft.bots.to_string()),
            Term::Strength => ("Strength", word_for(&draft.strength)),
            Term::Speed => {
                ("Speed", speed.unwrap_or(format!("{} ms", draft.tick_ms.unwrap_or_default())))
            }
            Term::Wrap => (
                "Edges",
                draft.wrap.map_or("as usual", |wrap| if wrap { "wrap" } else { "solid" }).into(),
            ),
        }
    }

    pub(super) fn change(&mut self, term: Term, by: i16) {
        let (seats, draft) = (self.settings.seats(), &mut self.settings);
        let resized = |size: BoardSize, width: i16, height: i16| {
            let side = |side: u16, by: i16| {
                let step = if side + by.max(0) as u16 > 60 { 10 } else { 1 };
                side.saturating_add_signed(by * step).min(*BoardSize::SIDES.end()).into()
            };
            BoardSize::new(side(size.width(), width), side(size.height(), height)).unwrap_or(size)
        };
        match term {
            Term::Mode => {
                draft.mode = next(Mode::value_variants(), &draft.mode, by);
                (draft.tick_ms, draft.length, draft.wrap) = (None, None, None);
                (draft.people, draft.bots) = (1, draft.mode.facts().seats.start() - 1);
                self.level.take_if(|_| draft.mode == Mode::Zombies);
            }
            Term::Level => self.level = next(&self.levels, &self.level, by),
            Term::Width => draft.size = resized(draft.size, by, 0),
            Term::Height => draft.size = resized(draft.size, 0, by),
            Term::Players => {
                let (fewest, most) = draft.mode.facts().seats.into_inner();
                draft.people = next(&Vec::from_iter(0..=most.min(MOST_PEOPLE)), &draft.people, by);
                draft.bots = seats.clamp(fewest.max(draft.people), most) - draft.people;
            }
            Term::Bots => {
                let counts: Vec<_> = draft
                    .mode
                    .facts()
                    .seats
                    .filter_map(|seats| seats.checked_sub(draft.people))
                    .collect();
                draft.bots = next(&counts, &draft.bots, by);
            }
            Term::Strength => {
                draft.strength = next(Strength::value_variants(), &draft.strength, by)
            }
            Term::Speed => draft.tick_ms = next(&SPEEDS.map(|(ms, _)| ms), &draft.tick_ms, by),
            Term::Wrap => draft.wrap = next(&[None, Some(true), Some(false)], &draft.wrap, by),
        }
    }
}
