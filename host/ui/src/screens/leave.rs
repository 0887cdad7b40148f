//! The question before a host leaves, which ends the match for everybody.

use crate::screen::Effect;
use crate::state::AppState;
use crate::widgets::question::Question;
use nibbler_content::t;

/// Leaves at once, unless other people would lose their game.
pub fn ask_before(leave: Vec<Effect>, state: &AppState) -> Vec<Effect> {
    let has_guests = state.session.network().is_some_and(|network| {
        let others =
            network.roster.seats.iter().enumerate().filter(|&(it, _)| Some(it) != network.seat);
        let mut people = others.filter_map(|(_, person)| person.as_ref());
        let is_anybody_here =
            people.any(|it| it.ping_ms.is_some()) || !network.roster.spectators.is_empty();
        network.is_hosting && is_anybody_here
    });
    if !has_guests {
        return leave;
    }
    let answers = vec![("stay", "end-match-stay", Vec::new()), ("end", "end-match-end", leave)];
    let question = Question { id: "end-match", note: t!(state, "end-match-note"), answers };
    vec![Effect::ReleaseKeys, question.ask(state)]
}
