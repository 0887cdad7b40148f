//! The menu's page for hosting a network game.

use super::setup;
use crate::choices::cycle;
use crate::next_game::{GameOption, NextGame};
use crate::screen::{Effect, NetworkRequest};
use crate::state::AppState;
use crate::widgets::menu::Menu;
use crate::widgets::page::Page;
use crate::widgets::row_text::RowText;
use crate::widgets::text_field::TextField;
use nibbler_content::Choice;
use nibbler_content::keys::Key;
use nibbler_content::mode::Mode;
use nibbler_content::t;
use nibbler_plugin_api::abi::KEY_ENTER;

const MAX_TEXT_LENGTH: usize = 200;

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Start,
    Option(GameOption),
    Page,
    Address,
    Code,
}

struct HostPage {
    game: NextGame,
    address: String,
    code: String,
    serves_page: bool,
    editing: Option<TextField<Row>>,
}

pub fn open(state: &AppState) -> Effect {
    let mut game = NextGame::new(state.remembered.options(Mode::Versus));
    game.set_people(2, 2);
    let page = HostPage {
        game,
        address: String::new(),
        code: String::new(),
        serves_page: false,
        editing: None,
    };
    Effect::push(Menu::new(page, state))
}

impl HostPage {
    fn text_of(&mut self, row: Row) -> Option<&mut String> {
        match row {
            Row::Address => Some(&mut self.address),
            Row::Code => Some(&mut self.code),
            Row::Start | Row::Page | Row::Option(_) => None,
        }
    }
}

impl Page for HostPage {
    type Row = Row;

    const ID: &str = "host";
    const TITLE: &str = "host";

    fn rows(&self, _: &AppState) -> Vec<Row> {
        use GameOption::*;
        let options =
            [Mode, Players, Bots, Strength, Level, Width, Height, Wrap, Speed, Ruleset, Twists]
                .into_iter();
        let options = options.filter(|&option| self.game.has(option)).map(Row::Option);
        [Row::Start, Row::Page]
            .into_iter()
            .chain(options)
            .chain([Row::Address, Row::Code])
            .collect()
    }

    fn id(&self, row: Row, _: &AppState) -> String {
        match row {
            Row::Start => "start",
            Row::Option(option) => option.id(),
            Row::Page => "web",
            Row::Address => "address",
            Row::Code => "code",
        }
        .into()
    }

    fn text(&self, row: Row, state: &AppState) -> RowText {
        let shown =
            |text, default: &str| TextField::shown(&self.editing, row, text, &t!(state, default));
        match row {
            Row::Start => RowText::button(t!(state, "host-start")),
            Row::Page => RowText::switch(t!(state, "host-page"), self.serves_page, state),
            Row::Option(option) => setup::text(&self.game, option, state),
            Row::Address => {
                RowText::field(t!(state, "host-address"), shown(&self.address, "host-any-address"))
            }
            Row::Code => {
                RowText::field(t!(state, "code"), shown(&self.code, "host-new-code")).secret()
            }
        }
    }

    fn footnote(&self, cursor: Option<Row>, state: &AppState) -> String {
        let id = match cursor {
            Some(Row::Option(GameOption::Players)) => "host-players-note",
            Some(Row::Page) => "host-page-note",
            Some(Row::Address) => "host-address-note",
            Some(Row::Code) => "host-code-note",
            _ => "host-note",
        };
        t!(state, id)
    }

    fn activate(&mut self, row: &mut Row, state: &AppState) -> Vec<Effect> {
        if *row == Row::Page {
            return self.adjust(row, 1, state);
        }
        if let Some(text) = self.text_of(*row) {
            self.editing = Some(TextField::new(*row, text, MAX_TEXT_LENGTH));
            return Vec::new();
        }
        let game = self.game.clone().into();
        let (address, code) = (self.address.clone(), self.code.clone());
        vec![Effect::Network(NetworkRequest::Host {
            game,
            address,
            code,
            serves_page: self.serves_page,
        })]
    }

    fn adjust(&mut self, row: &mut Row, by: i16, state: &AppState) -> Vec<Effect> {
        let options = &self.game.options;
        match *row {
            Row::Option(GameOption::Mode) => {
                let modes = Mode::ALL.iter().copied().filter(|mode| mode.info().is_multiplayer());
                self.game.set_mode(cycle(&Vec::from_iter(modes), &options.mode, by));
                self.game.set_people(2, 2);
            }
            Row::Option(GameOption::Players) => {
                let counts = Vec::from_iter(1..=*options.mode.info().seats.end());
                let people = cycle(&counts, &options.people, by);
                self.game.set_people(people, people + options.bots);
            }
            Row::Option(option) => {
                let needed = self.game.adjust(option, by, &state.catalogues);
                return Vec::from_iter(needed.map(Effect::Read));
            }
            Row::Page => self.serves_page = !self.serves_page,
            Row::Start | Row::Address | Row::Code => {}
        }
        Vec::new()
    }

    fn edited_row(&self) -> Option<Row> {
        self.editing.as_ref().map(|field| field.row)
    }

    fn type_key(&mut self, key: Key, typed: Option<char>, state: &AppState) -> Vec<Effect> {
        match key {
            KEY_ENTER => return self.finish_editing(state),
            _ => TextField::type_key(&mut self.editing, key, typed),
        }
        Vec::new()
    }

    fn finish_editing(&mut self, _: &AppState) -> Vec<Effect> {
        if let Some(field) = self.editing.take()
            && let Some(text) = self.text_of(field.row)
        {
            *text = field.text.trim().into();
        }
        Vec::new()
    }

    fn paste(&mut self, cursor: Row, character: char) {
        if self.text_of(cursor).is_some() {
            self.editing.get_or_insert(TextField::new(cursor, "", MAX_TEXT_LENGTH)).push(character);
        }
    }
}
