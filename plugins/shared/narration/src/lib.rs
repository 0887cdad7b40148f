//! Turns what a scene means into short sentences, for the narrator and for the browser's live region.
//! It says only what has changed, unless the player asks.

#![forbid(unsafe_code)]

mod board;
mod controls;

use board::Board;
use nibbler_plugin_api::Meaning;
use nibbler_plugin_api::abi::{EVENT_KEY_DOWN, Event};
use nibbler_plugin_api::extensions::meaning::{MEANING_GRID, MEANING_IN_PLAY, MEANING_WAITS};

/// The words for what the free keys ask.
const QUESTIONS: [&str; 3] = ["near", "goals", "again"];

#[derive(Default)]
pub struct Narration {
    last: Option<Meaning>,
}

impl Narration {
    /// The sentences for what is new in `meaning`.
    pub fn follow(&mut self, meaning: Meaning) -> Vec<String> {
        let mut said = Vec::new();
        let last = self.last.take();
        match &last {
            None => said.push(help(&meaning)),
            Some(last) => {
                let heard = last.announcements.last().map_or(0, |it| it.0);
                let news = meaning.announcements.iter().filter(|it| it.0 > heard);
                said.extend(news.map(|it| it.1.clone()));
            }
        }
        said.extend(controls::changes(last.as_ref(), &meaning));
        let last = last.filter(|last| last.screen == meaning.screen);
        if let Some(board) = Board::new(&meaning).filter(|_| meaning.has(MEANING_IN_PLAY)) {
            let before = last.as_ref().and_then(Board::new);
            said.extend(match meaning.has(MEANING_WAITS | MEANING_GRID) {
                true => board.after_step(before),
                false => board.in_motion(before),
            });
        }
        self.last = Some(meaning);
        sentences(said)
    }

    /// The answer, if `event` is a key that asks a question. The game is not to get such a key.
    pub fn answer(&self, event: Event) -> Option<Vec<String>> {
        let meaning = self.last.as_ref()?;
        let is_asked = |(key, _): &(char, &str)| {
            u32::from(*key) == event.character && event.kind == EVENT_KEY_DOWN
        };
        let (_, question) = meaning.free_keys.chars().zip(QUESTIONS).find(is_asked)?;
        Some(sentences(match (question, Board::new(meaning)) {
            ("near", Some(board)) => board.surroundings(),
            ("goals", Some(board)) => board.goals(),
            _ => controls::all(meaning).into_iter().chain([help(meaning)]).collect(),
        }))
    }
}

fn help(meaning: &Meaning) -> String {
    let keys = meaning.free_keys.chars().zip(QUESTIONS);
    Vec::from_iter(keys.map(|(key, word)| format!("{key}: {}", meaning.word(word)))).join(", ")
}

/// A screen reader pauses only at a full stop.
fn sentences(mut said: Vec<String>) -> Vec<String> {
    said.retain(|text| !text.is_empty());
    said.dedup();
    let end = |text: String| match text.trim_end() {
        text if text.ends_with(['.', '!', '?', '。', '！', '？']) => text.into(),
        text => format!("{text}."),
    };
    said.into_iter().map(end).collect()
}
