//! The menu's pages of unfinished games, and the question before one is deleted.

use crate::catalogues::Catalogue;
use crate::choices::wrap;
use crate::screen::Effect;
use crate::state::AppState;
use crate::widgets::menu::Menu;
use crate::widgets::page::Page;
use crate::widgets::question::Question;
use crate::widgets::row_text::RowText;
use nibbler_content::t;

const PAGE_SIZE: usize = 8;

#[derive(Clone, Copy, PartialEq)]
enum Row {
    /// An index into all the games.
    Game(usize),
    Page,
    Delete,
}

#[derive(Default)]
struct SavedGames {
    page: usize,
    /// Whether the next game that is chosen is to be deleted, and not resumed.
    is_deleting: bool,
}

pub fn open() -> Vec<Effect> {
    vec![
        Effect::Read(Catalogue::SavedGames),
        Effect::Open(|state| Box::new(Menu::new(SavedGames::default(), state))),
    ]
}

impl SavedGames {
    /// The page in view and the number of pages. A deletion may have emptied the last one.
    fn page(&self, state: &AppState) -> (usize, usize) {
        let count = state.catalogues.saved_games.len().div_ceil(PAGE_SIZE).max(1);
        (self.page.min(count - 1), count)
    }
}

impl Page for SavedGames {
    type Row = Row;

    const ID: &str = "saved-games";
    const TITLE: &str = "saved-games";

    fn rows(&self, state: &AppState) -> Vec<Row> {
        let (count, (page, pages)) = (state.catalogues.saved_games.len(), self.page(state));
        let games = (0..count).skip(page * PAGE_SIZE).take(PAGE_SIZE).map(Row::Game);
        games
            .chain((pages > 1).then_some(Row::Page))
            .chain((count > 0).then_some(Row::Delete))
            .collect()
    }

    fn id(&self, row: Row, _: &AppState) -> String {
        match row {
            Row::Game(index) => format!("game-{}", index + 1),
            Row::Page => "page".into(),
            Row::Delete => "delete".into(),
        }
    }

    fn text(&self, row: Row, state: &AppState) -> RowText {
        let (page, pages) = self.page(state);
        match row {
            Row::Game(index) => {
                let game = &state.catalogues.saved_games[index];
                RowText::field(game.title(&state.language), game.details(&state.language))
            }
            Row::Page => RowText::adjustable(
                t!(state, "saved-page"),
                t!(state, "number-of", number = page + 1, count = pages),
            )
            .with_gap_above(),
            Row::Delete if self.is_deleting => {
                RowText::button(t!(state, "saved-stop-deleting")).with_gap_above()
            }
            Row::Delete => RowText::button(t!(state, "saved-delete")).with_gap_above(),
        }
    }

    fn footnote(&self, cursor: Option<Row>, state: &AppState) -> String {
        let id = match cursor {
            _ if state.catalogues.saved_games.is_empty() => "saved-empty-note",
            _ if self.is_deleting => "saved-choose-note",
            Some(Row::Delete) => "saved-delete-note",
            _ if state.uses_touch => return String::new(),
            Some(Row::Page) => "saved-page-note",
            _ if state.session.is_demo() => "saved-title-note",
            _ => "saved-game-note",
        };
        t!(state, id)
    }

    fn activate(&mut self, row: &mut Row, state: &AppState) -> Vec<Effect> {
        match *row {
            Row::Game(_) if self.is_deleting => self.delete(*row, state),
            Row::Game(index) => {
                vec![Effect::ResumeGame(state.catalogues.saved_games[index].id.clone())]
            }
            Row::Page => self.adjust(row, 1, state),
            Row::Delete => {
                self.is_deleting = !self.is_deleting;
                *row = self.rows(state)[0];
                Vec::new()
            }
        }
    }

    fn adjust(&mut self, row: &mut Row, by: i16, state: &AppState) -> Vec<Effect> {
        let (page, pages) = self.page(state);
        self.page = wrap(page as isize + isize::from(by), pages);
        if matches!(row, Row::Game(_)) && self.page != page {
            *row = self.rows(state)[0];
        }
        Vec::new()
    }

    fn delete(&mut self, row: Row, state: &AppState) -> Vec<Effect> {
        let Row::Game(index) = row else { return Vec::new() };
        self.is_deleting = false;
        let game = &state.catalogues.saved_games[index];
        let note = format!("{}, {}", game.title(&state.language), game.details(&state.language));
        let delete = vec![Effect::DeleteSavedGame(game.id.clone())];
        vec![Question::before_deleting("delete-game", note, delete).ask(state)]
    }
}
