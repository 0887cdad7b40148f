//! The menu's page that leads to hosting or joining a game.

use super::{host, join};
use crate::screen::Effect;
use crate::state::AppState;
use crate::widgets::menu::Menu;
use crate::widgets::page::Page;
use crate::widgets::row_text::RowText;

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
    const TITLE: &str = "Play with friends";

    fn rows(&self, _: &AppState) -> Vec<Row> {
        vec![Row::Host, Row::Join]
    }

    fn id(&self, row: Row, _: &AppState) -> String {
        if row == Row::Host { "host" } else { "join" }.into()
    }

    fn text(&self, row: Row, _: &AppState) -> RowText {
        RowText::button(if row == Row::Host { "Host a game" } else { "Join a game" })
    }

    fn footnote(&self, _: Option<Row>, _: &AppState) -> String {
        "One of you hosts, and the others join.".into()
    }

    fn activate(&mut self, row: &mut Row, state: &AppState) -> Vec<Effect> {
        vec![if *row == Row::Host { host::open(state) } else { join::open(state) }]
    }
}
