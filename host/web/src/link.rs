//! What the page's address asks for, such as `?mode=versus&bots=1`.

use nibbler_app::title_screen;
use nibbler_content::daily::{self, Date};
use nibbler_content::file::Files;
use nibbler_content::options::{GameOptions, PartialOptions};
use nibbler_content::{Choice, alternatives, twists};
use nibbler_session::GameSource;
use std::collections::BTreeMap;
use std::str::FromStr;

const GAME_PARAMETERS: [&str; 15] = [
    "width",
    "height",
    "mode",
    "level",
    "players",
    "bots",
    "strength",
    "seed",
    "tick",
    "length",
    "wrap",
    "twist",
    "foods",
    "ruleset",
    "autopilot",
];

#[derive(Default, serde::Deserialize)]
pub struct Link(BTreeMap<String, String>);

impl Link {
    pub fn text(&self, name: &str) -> Option<&String> {
        self.0.get(name)
    }

    /// A switch is on if it is named, unless it is said to be off.
    pub fn is_on(&self, name: &str) -> bool {
        self.text(name).is_some_and(|value| !["0", "false", "no", "off"].contains(&value.as_str()))
    }

    pub fn game(&self, today: Date, files: &Files) -> Result<GameSource, String> {
        let is_named = |value: &&String| !["", "1", "true"].contains(&value.as_str());
        let autopilot = match self.text("autopilot").filter(is_named) {
            Some(_) if self.is_on("autopilot") => self.choice("autopilot")?.unwrap_or_default(),
            _ => Default::default(),
        };
        let options = match self.text("daily") {
            Some(date) => {
                let date = Some(date).filter(is_named).map_or(Ok(today), |date| date.parse());
                GameOptions {
                    autopilot,
                    ..daily::options(date.map_err(|it| format!("daily: {it}"))?)
                }
            }
            None if GAME_PARAMETERS.iter().all(|name| self.text(name).is_none()) => {
                return Ok(title_screen());
            }
            None => {
                let given = PartialOptions {
                    mode: self.choice("mode")?,
                    width: self.number("width")?.or(Some(30)),
                    height: self.number("height")?.or(Some(20)),
                    level: self.text("level").cloned(),
                    tick_ms: self.number("tick")?,
                    length: self.number("length")?,
                    wrap: self.is_on("wrap"),
                    twists: twists::parse(self.text("twist").map_or("", String::as_str))?,
                    foods: self.number("foods")?,
                    ruleset: self.choice("ruleset")?,
                    players: self.number::<u8>("players")?.map(Into::into),
                    bots: self.number::<u8>("bots")?.map(Into::into),
                    outside_bots: 0,
                    strength: self.choice("strength")?.unwrap_or_default(),
                    autopilot,
                    seed: self.number("seed")?,
                };
                GameOptions::new(given, files).map_err(|error| error.to_string())?
            }
        };
        Ok(GameSource::New(options.into(), None))
    }

    fn number<T: FromStr>(&self, name: &str) -> Result<Option<T>, String> {
        let parse = |text: &String| {
            text.trim()
                .parse()
                .map_err(|_| format!("{name}={text}: that is not a number in its range"))
        };
        self.text(name).map(parse).transpose()
    }

    fn choice<T: Choice>(&self, name: &str) -> Result<Option<T>, String> {
        let names = || T::ALL.iter().map(|it| it.name().into()).collect();
        let parse = |text: &String| {
            T::from_word(text)
                .ok_or_else(|| format!("{name}={text}: use one of {}", alternatives(text, names())))
        };
        self.text(name).map(parse).transpose()
    }
}
