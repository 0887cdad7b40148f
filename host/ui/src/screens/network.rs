//! The menu's page that leads to hosting or joining a game.

use super::{host, join};
use crate::screen::Effect;
use crate::state::AppState;
use crate::widgets::menu::Menu;
use crate::widgets::page::Page;
use crate::widgets::row_text::RowText;
use nibbler_content::t;

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Host,
    Join,
}

struct NetworkPage;

pub fn open(state: &AppState) -> Effect {
    Effect::push(Menu::new(NetworkPage, state))
}

impl Page for NetworkPage {
    type Row = Row;

    const ID: &str = "network";
    const TITLE: &str = "menu-network";

    fn rows(&self, _: &AppState) -> Vec<Row> {
        vec![Row::Host, Row::Join]
    }

    fn id(&self, row: Row, _: &AppState) -> String {
        if row == Row::Host { "host" } else { "join" }.into()
    }

    fn text(&self, row: Row, state: &AppState) -> RowText {
        RowText::button(t!(state, self.id(row, state)))
    }

    fn footnote(&self, _: Option<Row>, state: &AppState) -> String {
        t!(state, "network-note")
    }

    fn activate(&mut self, row: &mut Row, state: &AppState) -> Vec<Effect> {
        vec![if *row == Row::Host { host::open(state) } else { join::open(state) }]
    }
}
