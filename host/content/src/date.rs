//! The date of a daily challenge.

use chrono::{Datelike, Months, NaiveDate};
use std::fmt;
use std::str::FromStr;

/// A day from the year 1000 to the year 9999. Stored files have it as `YYYY-MM-DD`.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
#[serde(into = "String", try_from = "String")]
pub struct Date(pub(crate) NaiveDate);

impl Date {
    pub fn day_of_month(self) -> u32 {
        self.0.day()
    }

    /// The year and the month, as `YYYY-MM`.
    pub fn month(self) -> String {
        format!("{}-{:02}", self.0.year(), self.0.month())
    }

    pub fn days_from_monday(self) -> u32 {
        self.0.weekday().num_days_from_monday()
    }

    /// The first day of the month that is this many `months` later.
    pub fn first_of_month(self, months: i32) -> Self {
        let (first, count) = (self.0.with_day(1), Months::new(months.unsigned_abs()));
        let moved = match months {
            ..0 => first.and_then(|first| first.checked_sub_months(count)),
            _ => first.and_then(|first| first.checked_add_months(count)),
        };
        moved.map_or(self, Self)
    }

    pub fn previous(self) -> Option<Self> {
        self.0.pred_opt().map(Self)
    }

    pub fn next(self) -> Option<Self> {
        self.0.succ_opt().map(Self)
    }
}

impl FromStr for Date {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let date = text.parse::<NaiveDate>().ok().filter(|it| (1000..=9999).contains(&it.year()));
        date.map(Self).ok_or("write a day that exists as YYYY-MM-DD, such as 2026-12-31")
    }
}

impl fmt::Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl From<NaiveDate> for Date {
    fn from(date: NaiveDate) -> Self {
        Self(date)
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.to_string()
    }
}

impl TryFrom<String> for Date {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}
