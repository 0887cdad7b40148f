//! The question before a host leaves, which ends the match for everybody.

use crate::screen::Effect;
use crate::state::AppState;
use crate::widgets::menu::Menu;
use crate::widgets::page::Page;
use crate::widgets::row_text::RowText;
use nibbler_content::t;

/// Gives the effects that leave the game.
type Leave = fn(&AppState) -> Vec<Effect>;

struct Question(Leave);

#[derive(Clone, Copy, PartialEq)]
enum Answer {
    Stay,
    End,
}

/// Leaves at once, unless other people would lose their game.
pub fn ask_before(leave: Leave, state: &AppState) -> Vec<Effect> {
    let has_guests = state.session.network().is_some_and(|network| {
        let others =
            network.roster.seats.iter().enumerate().filter(|&(it, _)| Some(it) != network.seat);
        let mut people = others.filter_map(|(_, person)| person.as_ref());
        let is_anybody_here =
            people.any(|it| it.ping_ms.is_some()) || !network.roster.spectators.is_empty();
        network.is_hosting && is_anybody_here
    });
    if has_guests {
        vec![Effect::ReleaseKeys, Effect::push(Menu::new(Question(leave), state))]
    } else {
        leave(state)
    }
}

impl Page for Question {
    type Row = Answer;

    const ID: &str = "end-match";
    const TITLE: &str = "end-match";
    const HAS_BACK: bool = false;

    fn rows(&self, _: &AppState) -> Vec<Answer> {
        vec![Answer::Stay, Answer::End]
    }

    fn id(&self, answer: Answer, _: &AppState) -> String {
        if answer == Answer::Stay { "stay" } else { "end" }.into()
    }

    fn text(&self, answer: Answer, state: &AppState) -> RowText {
        RowText::button(t!(
            state,
            if answer == Answer::Stay { "end-match-stay" } else { "end-match-end" }
        ))
    }

    fn footnote(&self, _: Option<Answer>, state: &AppState) -> String {
        t!(state, "end-match-note")
    }

    fn activate(&mut self, answer: &mut Answer, state: &AppState) -> Vec<Effect> {
        match answer {
            Answer::Stay => vec![Effect::Pop],
            Answer::End => self.0(state),
        }
    }
}
