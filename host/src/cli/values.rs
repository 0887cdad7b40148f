//! Reads the value of an option, or says what it should be.

use crate::preferences;
use std::fmt::Display;
use std::ops::RangeInclusive;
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

pub fn slots(text: &str) -> Result<Vec<String>, &'static str> {
    preferences::slots(text.split(',').map(|slot| slot.trim().into()).collect())
}

pub fn code(text: &str) -> Result<String, &'static str> {
    let is_sound = (1..=200).contains(&text.len()) && crate::files::printable(text) == text;
    is_sound.then(|| text.into()).ok_or("a code has 1 to 200 printable characters")
}

pub fn key_and_value(text: &str) -> Result<(String, String), &'static str> {
    let pair = text.split_once('=').filter(|(key, _)| !key.is_empty());
    pair.map(|(key, value)| (key.into(), value.into())).ok_or("write it as KEY=VALUE")
}
