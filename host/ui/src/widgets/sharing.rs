//! What can be done with a game's replay or its result: to watch it, race it or share it.

use super::times;
use crate::screen::{Effect, PluginRequest};
use crate::state::AppState;
use nibbler_content::share::CodeError;
use nibbler_content::{daily, t};
use nibbler_engine::{AnyGame, Status};

const BAR_LENGTH: u32 = 10;

pub const KEYS: [char; 2] = [WATCH.key, SHARE.key];
const WATCH: Offer = Offer { id: "replay", key: 'v', meaning: "hint-watch-replay" };
const RACE: Offer = Offer { id: "race", key: 'g', meaning: "hint-race" };
pub const SHARE: Offer = Offer { id: "copy", key: 'c', meaning: "hint-share" };

#[derive(Clone, Copy, PartialEq)]
pub struct Offer {
    pub id: &'static str,
    pub key: char,
    /// The id of a message.
    pub meaning: &'static str,
}

/// What there is for a replay that is being watched, or for a game that has ended.
pub fn offers(state: &AppState) -> Vec<Offer> {
    let session = &state.session;
    match (session.playback(), session.records().and_then(|records| records.replay.as_ref())) {
        (Some(_), _) if session.options().is_lone_snake() => vec![RACE, SHARE],
        (Some(_), _) => vec![SHARE],
        (_, Some(_)) if daily::date_of(session.options()).is_some() => {
            vec![WATCH, Offer { meaning: "hint-share-result", ..SHARE }]
        }
        (_, Some(_)) => vec![WATCH, SHARE],
        (None, None) => Vec::new(),
    }
}

/// Takes up the offer that has this key.
pub fn take_offer(key: char, state: &AppState) -> Option<Effect> {
    let offer = offers(state).into_iter().find(|offer| offer.key == key)?;
    let own = || state.session.records()?.replay.clone();
    match state.session.playback() {
        _ if offer == WATCH => own().map(Effect::WatchOwnReplay),
        _ if offer == RACE => Some(Effect::RaceReplay),
        Some(playback) => Some(copy_code(playback.replay.to_code(), state)),
        None if offer == SHARE => own().map(Effect::ShareReplay),
        None => daily_result(state).map(|text| Effect::Plugin(PluginRequest::Copy(text))),
    }
}

pub fn copy_code(code: Result<String, CodeError>, state: &AppState) -> Effect {
    match code {
        Ok(code) => Effect::Plugin(PluginRequest::Copy(code)),
        Err(error) => Effect::ShowError(error.explain(&state.language)),
    }
}

/// Two lines that say how far the player came and how fast, and nothing of the level.
fn daily_result(state: &AppState) -> Option<String> {
    let session = &state.session;
    let date = daily::date_of(session.options())?;
    let (AnyGame::Snake(game), Some(records)) = (session.game(), session.records()) else {
        return None;
    };
    let quota = game.level().quota?;
    let eaten = if game.status() == Status::Won { quota } else { game.eaten() };
    let square = |index| if index < eaten * BAR_LENGTH / quota { '🟩' } else { '⬛' };
    let facts = [
        Some(t!(state, "points", count = session.game().scores()[0])),
        times::elapsed(session),
        records.streak.filter(|&days| days > 1).map(|days| t!(state, "streak", days = days)),
        records.score_before_help.map(|_| t!(state, "hint-autopilot")),
    ];
    let bar: String = (0..BAR_LENGTH).map(square).collect();
    let facts = Vec::from_iter(facts.into_iter().flatten()).join(", ");
    let day = t!(state, "daily-level", date = date.to_string());
    Some(format!("{}: {day}\n{bar} {facts}", t!(state, "game-name")))
}
