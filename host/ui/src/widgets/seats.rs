//! Who has each seat.

use crate::state::AppState;
use nibbler_content::t;
use nibbler_engine::MAX_SEATS;
use nibbler_plugin_api::Line;
use nibbler_storage::settings::MAX_NAME_LENGTH;

/// The bots' names are short, so that eight fit the status line of a terminal.
const BOT_NAMES: [&str; MAX_SEATS] =
    ["Boa", "Viper", "Mamba", "Cobra", "Adder", "Krait", "Asp", "Racer"];

/// Whether the seat is that of the only person at this keyboard.
pub fn is_you(state: &AppState, seat: usize) -> bool {
    state.session.local_seats() == (seat..seat + 1)
}

pub fn bot_name(seat: usize) -> &'static str {
    BOT_NAMES[seat % MAX_SEATS]
}

pub fn name(state: &AppState, seat: usize) -> String {
    let session = &state.session;
    if let Some(index) =
        session.options().outside_seats().position(|it| it == seat && !is_you(state, seat))
    {
        return t!(state, "outside-bot", number = index + 1);
    }
    let known = match (session.network(), session.playback()) {
        _ if is_you(state, seat) => return t!(state, "you"),
        // The replay of a tournament's game names its bots too.
        (None, Some(playback)) if let Some(name) = playback.replay.header.names.get(seat) => {
            Some(name.as_str())
        }
        _ if seat >= session.options().people => Some(bot_name(seat)),
        (Some(network), _) => {
            network.roster.seats.get(seat).and_then(|it| Some(it.as_ref()?.name.as_str()))
        }
        (_, Some(_)) => None,
        _ => (seat == 0).then_some(state.settings.name.as_str()),
    };
    known.map_or(t!(state, "player", number = seat + 1), |name| {
        name.chars().take(MAX_NAME_LENGTH).collect()
    })
}

/// A line with the seat's name in its colour.
pub fn line(state: &AppState, seat: usize, value: impl ToString) -> Line {
    let person = state.session.network().and_then(|it| it.roster.seats.get(seat)?.as_ref());
    let is_away = person.is_some_and(|it| it.ping_ms.is_none()) && !is_you(state, seat);
    let name = name(state, seat);
    let name = if is_away { t!(state, "seat-away", name = name) } else { name };
    state.panel_builder().colored(&name, value, state.theme().snake(seat).body())
}
