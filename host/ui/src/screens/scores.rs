//! The menu's page of high scores.

use crate::catalogues::Catalogue;
use crate::choices::wrap;
use crate::screen::Effect;
use crate::state::{AppState, Destination};
use crate::widgets::menu::Menu;
use crate::widgets::page::Page;
use crate::widgets::row_text::RowText;
use crate::widgets::sharing::SHARE;
use nibbler_content::t;
use nibbler_storage::scores::{RankedScore, Totals};

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Table,
    Score(usize),
}

struct Scores {
    shown: usize,
}

pub fn open() -> Vec<Effect> {
    vec![
        Effect::Read(Catalogue::ScoreTables),
        Effect::Open(|state| Box::new(Menu::new(Scores { shown: 0 }, state))),
    ]
}

impl Scores {
    /// The table is empty only if there are no scores at all.
    fn table<'a>(&self, state: &'a AppState) -> &'a [RankedScore] {
        state.catalogues.score_tables.get(self.shown).map_or(&[], |table| table)
    }
}

impl Page for Scores {
    type Row = Row;

    const ID: &str = "scores";
    const TITLE: &str = "scores";

    fn rows(&self, state: &AppState) -> Vec<Row> {
        let scores = (0..self.table(state).len()).map(Row::Score);
        self.table(state).first().map(|_| Row::Table).into_iter().chain(scores).collect()
    }

    fn id(&self, row: Row, _: &AppState) -> String {
        match row {
            Row::Table => "table".into(),
            Row::Score(index) => format!("rank-{}", index + 1),
        }
    }

    fn text(&self, row: Row, state: &AppState) -> RowText {
        let Row::Score(index) = row else {
            return RowText::adjustable(
                t!(state, "scores-table"),
                self.table(state)[0].score.title(&state.language),
            );
        };
        let table = self.table(state);
        let ranked = &table[index];
        let (label, score) = ranked.label_and_value();
        let width = table.iter().map(|it| it.score.result().len()).max().unwrap_or(0);
        let replay = if ranked.replay.is_some() { t!(state, "scores-share") } else { "-".into() };
        let cells = [format!("{score:>width$}"), ranked.score.day(), replay];
        let text = RowText::cells(label, &cells).with_last_cell(SHARE.key);
        if index == 0 { text.with_gap_above() } else { text }
    }

    fn summary(&self, state: &AppState) -> Option<String> {
        let Totals { games, points } = state.catalogues.totals;
        (games > 0).then(|| t!(state, "scores-totals", points = points, games = games))
    }

    fn footnote(&self, cursor: Option<Row>, state: &AppState) -> String {
        match (cursor, self.table(state)) {
            (Some(Row::Score(index)), table)
                if table[index].replay.is_some() && !state.uses_touch =>
            {
                t!(
                    state,
                    "scores-replay-note",
                    remarks = table[index].score.remarks(&state.language)
                )
            }
            (_, [best, ..]) => best.score.conditions.details(&state.language),
            (_, []) => t!(state, "scores-empty-note"),
        }
    }

    fn activate(&mut self, row: &mut Row, state: &AppState) -> Vec<Effect> {
        let Row::Score(index) = *row else { return self.adjust(row, 1, state) };
        vec![match &self.table(state)[index].replay {
            Some(path) => Effect::WatchReplay(path.clone(), Destination::Scores),
            None => Effect::ShowError(t!(state, "scores-no-replay")),
        }]
    }

    fn shortcut(&mut self, row: Row, letter: char, state: &AppState) -> Vec<Effect> {
        let (Row::Score(index), true) = (row, letter == SHARE.key) else { return Vec::new() };
        let replay = self.table(state)[index].replay.clone();
        vec![replay.map_or(Effect::ShowError(t!(state, "scores-no-replay")), Effect::ShareReplay)]
    }

    fn adjust(&mut self, row: &mut Row, by: i16, state: &AppState) -> Vec<Effect> {
        self.shown =
            wrap(self.shown as isize + isize::from(by), state.catalogues.score_tables.len());
        *row = Row::Table;
        Vec::new()
    }
}
