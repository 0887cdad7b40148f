//! Says what a scene means, for a front end that speaks it.

mod controls;
mod things;

use super::builder::flag_if;
use crate::input::Keymap;
use crate::screen::{Phase, Screen};
use crate::state::AppState;
use nibbler_content::t;
use nibbler_plugin_api::abi::{PANEL_DIALOG, PANEL_STATUS};
use nibbler_plugin_api::extensions::meaning::*;
use nibbler_plugin_api::{Meaning, Scene};
pub(crate) use things::food_name;

/// No screen has a use for these keys, unless the player binds them.
const FREE_KEYS: &str = "890?!*#%&";

/// Each word's key, and the id of its message.
const WORDS: [(&str, &str); 13] = [
    ("up", "key-up"),
    ("down", "key-down"),
    ("left", "key-left"),
    ("right", "key-right"),
    ("to-up", "to-up"),
    ("to-down", "to-down"),
    ("to-left", "to-left"),
    ("to-right", "to-right"),
    ("edge", "thing-edge"),
    ("clear", "word-clear"),
    ("near", "word-near"),
    ("goals", "word-goals"),
    ("again", "word-again"),
];

/// `scene` is the one that has been built for this state and this screen.
pub fn meaning(state: &AppState, screen: &dyn Screen, scene: &Scene) -> Meaning {
    let picture = screen.picture(state);
    let shows_game = picture.is_none() && !state.session.is_demo() && screen.backdrop().is_none();
    let board =
        if shows_game { things::board(state, scene.camera.view) } else { Meaning::default() };
    let is_in_play = matches!(screen.phase(state), Phase::Ready | Phase::Playing);
    let waits = state.session.clock().pace().ticks_by_step || state.session.waits_for_step();
    let title_of = |kind| scene.panels.iter().find(|it| it.kind == kind && !it.title.is_empty());
    let is_typing = matches!(screen.keymap(), Keymap::Text | Keymap::AnyButton);
    let is_bound = |key: char| state.bindings().all.iter().any(|it| it.keys.contains(&key.into()));
    let is_free = |&key: &char| !is_typing && !is_bound(key);
    let word = |(key, id): (&str, &str)| (key.into(), t!(state, id, count = "{}"));
    Meaning {
        screen: screen.id().into(),
        title: title_of(PANEL_DIALOG)
            .or(title_of(PANEL_STATUS).filter(|_| is_in_play || !shows_game))
            .map(|it| it.title.clone())
            .unwrap_or_default(),
        flags: board.flags | flag_if(is_in_play, MEANING_IN_PLAY) | flag_if(waits, MEANING_WAITS),
        free_keys: FREE_KEYS.chars().filter(is_free).take(3).collect(),
        controls: controls::controls(state, picture, scene, is_typing),
        announcements: state.announcements.sentences(state),
        words: WORDS.map(word).into(),
        ..board
    }
}
