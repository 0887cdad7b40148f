//! The menu's page for the next game's size, edges, speed and players.

use crate::choices::cycle;
use crate::next_game::{GameOption, NextGame};
use crate::screen::Effect;
use crate::state::AppState;
use crate::widgets::menu::Menu;
use crate::widgets::page::Page;
use crate::widgets::row_text::RowText;
use nibbler_content::Choice;
use nibbler_content::mode::Mode;

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Option(GameOption),
    Start,
}

struct OptionsPage;

/// The page shows [`AppState::next_game`].
pub fn open(state: &AppState) -> Effect {
    Effect::push(Menu::new(OptionsPage, state))
}

pub fn text(next_game: &NextGame, option: GameOption, state: &AppState) -> RowText {
    let (label, value) = next_game.label_and_value(option, &state.catalogues);
    let text = RowText::adjustable(label, value);
    if option == GameOption::Mode { text.with_gap_above() } else { text }
}

pub fn adjust(option: GameOption, by: i16, state: &AppState) -> Vec<Effect> {
    let mut next_game = state.next_game.clone();
    let needed = next_game.adjust(option, by, &state.catalogues).map(Effect::Read);
    needed.into_iter().chain([Effect::SetNextGame(next_game.into())]).collect()
}

pub fn start(state: &AppState) -> Effect {
    Effect::StartGame(state.next_game.clone().into())
}

impl Page for OptionsPage {
    type Row = Row;

    const ID: &str = "options";
    const TITLE: &str = "Options";

    /// On the title screen each mode has its own options. In a game the first page has the mode.
    fn rows(&self, state: &AppState) -> Vec<Row> {
        use GameOption::*;
        let mode = state.session.is_demo().then_some(Mode);
        let options = mode.into_iter().chain([Width, Height, Wrap, Speed, Players, Bots, Strength]);
        options.filter(|&it| state.next_game.has(it)).map(Row::Option).chain([Row::Start]).collect()
    }

    fn id(&self, row: Row, _: &AppState) -> String {
        match row {
            Row::Option(option) => option.id(),
            Row::Start => "start",
        }
        .into()
    }

    fn text(&self, row: Row, state: &AppState) -> RowText {
        match row {
            Row::Option(option) => text(&state.next_game, option, state),
            Row::Start => RowText::button("New game").with_gap_above(),
        }
    }

    fn footnote(&self, _: Option<Row>, _: &AppState) -> String {
        "Left and Right change a row. Enter starts.".into()
    }

    fn activate(&mut self, _: &mut Row, state: &AppState) -> Vec<Effect> {
        vec![start(state)]
    }

    fn adjust(&mut self, row: &mut Row, by: i16, state: &AppState) -> Vec<Effect> {
        match *row {
            Row::Option(GameOption::Mode) => {
                let mode = cycle(Mode::ALL, &state.next_game.options.mode, by);
                vec![Effect::SetNextGame(NextGame::new(state.remembered.options(mode)).into())]
            }
            Row::Option(option) => adjust(option, by, state),
            Row::Start => Vec::new(),
        }
    }
}
