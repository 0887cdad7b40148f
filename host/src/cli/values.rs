//! Reads the value of an option, or says what it should be.

use clap::builder::{PathBufValueParser, PossibleValue, PossibleValuesParser, TypedValueParser};
use nibbler_content::Choice;
use nibbler_engine::BoardSize;
use nibbler_platform::user::expand_home;
use nibbler_storage::settings::check_slots;
use std::convert::Infallible;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::str::FromStr;

pub fn within<T>(range: RangeInclusive<T>) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: FromStr + PartialOrd + Display + Clone,
{
    move |text| {
        let number = text.parse().ok().filter(|number| range.contains(number));
        number
            .ok_or_else(|| format!("use a whole number from {} to {}", range.start(), range.end()))
    }
}

/// Reads the width or the height. clap also passes it any first word that is not a command.
pub fn side(text: &str) -> Result<u16, String> {
    within(BoardSize::SIDES)(text).map_err(|advice| {
        let number = |text: &str| text.trim().parse::<u16>().ok();
        match text.split_once(['x', 'X', '×', '*', ',', ' ']).map(|(a, b)| (number(a), number(b)))
        {
            Some((Some(width), Some(height))) => {
                format!("write the size as two arguments: `{width} {height}`")
            }
            _ if text.starts_with(['–', '—']) => {
                "start an option with two hyphens: `--`".into()
            }
            _ => format!("{advice}, as in `nibbler 30 20`. `nibbler help` lists the commands"),
        }
    })
}

pub fn path() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().map(|path| expand_home(&path))
}

/// Asking for the ending also keeps swapped arguments from overwriting a replay.
pub fn gif_path() -> impl TypedValueParser<Value = PathBuf> {
    path().try_map(|path| {
        let is_gif = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("gif"));
        is_gif.then_some(path).ok_or("the file will be a GIF, so its name must end in .gif")
    })
}

pub fn ticks(text: &str) -> Result<RangeInclusive<u64>, &'static str> {
    let end = |text: &str, open| if text.is_empty() { Some(open) } else { text.parse().ok() };
    text.split_once("..")
        .and_then(|(first, last)| Some(end(first.trim(), 0)?..=end(last.trim(), u64::MAX)?))
        .filter(|range| !range.is_empty())
        .ok_or("give the first tick and the last, as in `100..250`")
}

pub fn name_or_path(text: &str) -> Result<String, Infallible> {
    Ok(with_home(text))
}

fn with_home(text: &str) -> String {
    expand_home(Path::new(text)).display().to_string()
}

/// Reads a [`Choice`] by its name. An option that uses this parser must also set `ignore_case`.
pub fn choice<T: Choice + Send + Sync>() -> impl TypedValueParser<Value = T> {
    let values = T::ALL.iter().map(|choice| PossibleValue::new(choice.name()).help(choice.about()));
    PossibleValuesParser::new(values).try_map(|name| T::from_word(&name).ok_or("it is not known"))
}

pub fn slots(text: &str) -> Result<Vec<String>, &'static str> {
    check_slots(text.split(',').map(|slot| with_home(slot.trim())).collect())
}

pub fn key_and_value(text: &str) -> Result<(String, String), &'static str> {
    let pair = text.split_once('=').filter(|(key, _)| !key.is_empty());
    pair.map(|(key, value)| (key.into(), value.into())).ok_or("write it as KEY=VALUE")
}
