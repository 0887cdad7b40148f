//! A replay as a share code. It leaves out all that the game can make again.

use super::error::{MAX_TICKS, ReplayError};
use super::recording::{Header, Replay};
use nibbler_content::daily;
use nibbler_content::file::{FileError, ParseError};
use nibbler_content::level::{self, NamedLevel};
use nibbler_content::mode::Speed;
use nibbler_content::options::{Answers, GameOptions, build_setup};
use nibbler_content::share::{self, CodeError, Kind};
use nibbler_engine::{Outcome, RULES_VERSION, Setup, Tape};
use serde::{Deserialize, Serialize};
use std::path::Path;

/// Postcard stores these fields by position, so a change needs a new version of the codes.
#[derive(Serialize, Deserialize)]
struct Contents {
    names: Vec<String>,
    /// JSON, without the level.
    options: String,
    level: SharedLevel,
    setup: SharedSetup,
    outcome: Outcome,
    tape: Tape,
}

#[derive(Serialize, Deserialize)]
enum SharedLevel {
    None,
    Campaign(usize),
    Daily(String),
    Text(String),
}

#[derive(Serialize, Deserialize)]
enum SharedSetup {
    /// The options give the setup, with this seed and these answers.
    Usual {
        seed: u64,
        speed: usize,
        wraps: bool,
    },
    Json(String),
}

impl Replay {
    /// A code has no date, theme or path.
    pub fn to_code(&self) -> Result<String, CodeError> {
        let Header { names, options, setup, .. } = &self.header;
        let level = SharedLevel::of(options);
        let bare = GameOptions { level: None, theme: None, seed: None, ..options.clone() };
        let rebuilt = level.open().ok().map(|level| GameOptions { level, ..bare.clone() });
        let setup = match rebuilt.and_then(|options| Answers::behind(&options, setup)) {
            Some(Answers { speed, wraps }) => {
                let speed = Speed::ALL.iter().position(|&it| it == speed).unwrap_or(0);
                SharedSetup::Usual { seed: setup.seed, speed, wraps }
            }
            None => SharedSetup::Json(short_json(setup)),
        };
        let (outcome, tape) = (self.outcome.clone(), self.tape.clone());
        let options = short_json(&bare);
        let contents = Contents { names: names.clone(), options, level, setup, outcome, tape };
        let bytes = postcard::to_stdvec(&(RULES_VERSION, contents)).unwrap_or_default();
        share::encode(Kind::Replay, &bytes)
    }

    pub fn from_code(code: &str) -> Result<Self, FileError> {
        let bytes = share::decode(Kind::Replay, code)?;
        let (rules, rest) = postcard::take_from_bytes::<u16>(&bytes).or(Err(CodeError::Damaged))?;
        if rules > RULES_VERSION {
            return Err(CodeError::Newer.into());
        }
        let Contents { names, options, level, setup, outcome, tape } =
            postcard::from_bytes(rest).or(Err(CodeError::Damaged))?;
        let options: GameOptions = serde_json::from_str(&options).or(Err(CodeError::Damaged))?;
        let options = GameOptions { level: level.open()?, theme: None, ..options };
        let setup = setup.open(&options).ok_or(CodeError::Damaged)?;
        let seed = daily::has_daily_level(&options).then_some(setup.seed);
        let options = GameOptions { seed, ..options };
        let header = Header { started: String::new(), names, options, setup };
        let checked = match tape.ticks() {
            ticks if ticks > MAX_TICKS => Err(ReplayError::TooLong(ticks)),
            _ => header.start(),
        };
        checked.map_err(|error| ParseError::new(error).in_file(Path::new("the code")))?;
        Ok(Self { header, tape, outcome })
    }
}

impl SharedLevel {
    fn of(options: &GameOptions) -> Self {
        match (&options.level, daily::date_of(options)) {
            (None, _) => Self::None,
            (Some(level), Some(date)) if daily::options(date).level.as_ref() == Some(level) => {
                Self::Daily(date.to_string())
            }
            (Some(level), _) => match level.campaign_index {
                Some(index) if index < level::campaign().len() => Self::Campaign(index),
                _ => Self::Text(level.to_text()),
            },
        }
    }

    fn open(&self) -> Result<Option<NamedLevel>, FileError> {
        Ok(match self {
            Self::None => None,
            Self::Campaign(index) => {
                Some(level::campaign().get(*index).ok_or(CodeError::Damaged)?.clone())
            }
            Self::Daily(date) => daily::options(date.parse().or(Err(CodeError::Damaged))?).level,
            Self::Text(text) => Some(NamedLevel::from_text(text.as_bytes())?),
        })
    }
}

impl SharedSetup {
    fn open(self, options: &GameOptions) -> Option<Setup> {
        match self {
            Self::Usual { seed, speed, wraps } => {
                build_setup(options, Answers { speed: *Speed::ALL.get(speed)?, wraps }, seed).ok()
            }
            Self::Json(text) => serde_json::from_str(&text).ok(),
        }
    }
}

/// A field that is left out reads as null.
fn short_json(value: &impl Serialize) -> String {
    let mut json = serde_json::to_value(value).unwrap_or_default();
    if let Some(fields) = json.as_object_mut() {
        fields.retain(|_, value| !value.is_null());
    }
    json.to_string()
}
