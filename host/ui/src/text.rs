//! Sentences that are also printed outside of a front end, and the cutting of names.

use nibbler_content::language::Language;
use nibbler_content::t;
use nibbler_engine::AnyGame;
use nibbler_net::Roster;
use unicode_width::UnicodeWidthStr;

/// The line that is printed when the program ends.
pub fn final_score(game: &AnyGame) -> String {
    let scores: Vec<_> = match game.wins() {
        Some(wins) => wins.iter().map(|wins| format!("{wins} won")).collect(),
        None => game.scores().iter().map(u64::to_string).collect(),
    };
    let named = |(index, score): (usize, &String)| {
        if scores.len() == 1 { score.clone() } else { format!("P{} {score}", index + 1) }
    };
    format!("Final score: {}", scores.iter().enumerate().map(named).collect::<Vec<_>>().join(", "))
}

/// A sentence for each person who has joined, left or come back.
pub fn roster_changes(before: &Roster, after: &Roster, language: &Language) -> Vec<String> {
    let seats = before.seats.iter().zip(&after.seats).filter_map(|pair| {
        let (person, change) = match pair {
            (None, Some(new)) => (new, "has-joined"),
            (Some(old), None) => (old, "has-left"),
            (Some(old), Some(new)) if old.ping_ms.is_some() == new.ping_ms.is_some() => {
                return None;
            }
            (_, Some(new)) if new.ping_ms.is_some() => (new, "is-back"),
            (_, new) => (new.as_ref()?, "is-away"),
        };
        Some(t!(language, change, name = &person.name))
    });
    let mut spectators = after.spectators.clone();
    for known in &before.spectators {
        if let Some(index) = spectators.iter().position(|name| name == known) {
            spectators.remove(index);
        }
    }
    seats
        .chain(spectators.into_iter().map(|name| t!(language, "is-watching", name = name)))
        .collect()
}

/// The start of `text` that fits in this many columns of a terminal.
pub(crate) fn cut(text: &str, columns: usize) -> &str {
    let too_far =
        text.char_indices().find(|&(at, it)| text[..at + it.len_utf8()].width() > columns);
    &text[..too_far.map_or(text.len(), |(at, _)| at)]
}
