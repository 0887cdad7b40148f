//! The menu's pages of replays: the recent ones, and those that are kept for good.

use crate::catalogues::Catalogue;
use crate::choices::wrap;
use crate::screen::Effect;
use crate::state::{AppState, Destination};
use crate::widgets::menu::Menu;
use crate::widgets::page::Page;
use crate::widgets::question::Question;
use crate::widgets::row_text::RowText;
use crate::widgets::sharing::SHARE;
use nibbler_content::t;
use nibbler_storage::replay::ListedReplay;

const KEEP_KEY: char = 'f';
/// What choosing a replay can do, and the key that does it at once.
const TABS: [(&str, Option<char>); 3] =
    [("replays-watch", None), ("replays-keep", Some(KEEP_KEY)), ("card-share", Some(SHARE.key))];

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Tabs,
    /// An index into the page.
    Replay(usize),
    Page,
}

struct Replays {
    tab: usize,
}

pub fn open() -> Vec<Effect> {
    vec![
        Effect::Read(Catalogue::Replays(0)),
        Effect::Open(|state| {
            Box::new(Menu::new(Replays { tab: 0 }, state).with_cursor(Row::Replay(0)))
        }),
    ]
}

fn title(replay: &ListedReplay, state: &AppState) -> String {
    match &replay.summary {
        Some(game) => game.title(&state.language),
        None => replay.path.file_stem().unwrap_or_default().display().to_string(),
    }
}

impl Page for Replays {
    type Row = Row;

    const ID: &str = "replays";
    const TITLE: &str = "replays";

    fn rows(&self, state: &AppState) -> Vec<Row> {
        let page = &state.catalogues.replays;
        let tabs = page.replays.first().map(|_| Row::Tabs);
        let replays = (0..page.replays.len()).map(Row::Replay);
        tabs.into_iter().chain(replays).chain((page.count > 1).then_some(Row::Page)).collect()
    }

    fn id(&self, row: Row, _: &AppState) -> String {
        match row {
            Row::Tabs => "action".into(),
            Row::Replay(index) => format!("replay-{}", index + 1),
            Row::Page => "page".into(),
        }
    }

    fn text(&self, row: Row, state: &AppState) -> RowText {
        let page = &state.catalogues.replays;
        match row {
            Row::Tabs => RowText::tabs(&TABS.map(|(id, _)| t!(state, id)), self.tab),
            Row::Replay(index) => {
                let replay = &page.replays[index];
                let details = replay.summary.as_ref().map(|game| game.details(&state.language));
                let mark = if replay.is_kept { "* " } else { "" };
                RowText::field(
                    format!("{mark}{}", title(replay, state)),
                    details.unwrap_or_default(),
                )
            }
            Row::Page => {
                let number = t!(state, "number-of", number = page.index + 1, count = page.count);
                RowText::adjustable(t!(state, "saved-page"), number).with_gap_above()
            }
        }
    }

    fn footnote(&self, cursor: Option<Row>, state: &AppState) -> String {
        let is_on_replay = matches!(cursor, Some(Row::Replay(_))) && self.tab == 0;
        t!(
            state,
            if is_on_replay && !state.uses_touch { "replays-keys-note" } else { "replays-note" }
        )
    }

    fn activate(&mut self, row: &mut Row, state: &AppState) -> Vec<Effect> {
        match (*row, TABS[self.tab].1) {
            (Row::Replay(_), Some(letter)) => self.shortcut(*row, letter, state),
            (Row::Replay(index), None) => {
                let path = state.catalogues.replays.replays[index].path.clone();
                vec![Effect::WatchReplay(path, Destination::Replays)]
            }
            _ => self.adjust(row, 1, state),
        }
    }

    fn adjust(&mut self, row: &mut Row, by: i16, state: &AppState) -> Vec<Effect> {
        let page = &state.catalogues.replays;
        if *row == Row::Page {
            let index = wrap(page.index as isize + isize::from(by), page.count);
            return vec![Effect::Read(Catalogue::Replays(index))];
        }
        self.set(*row, wrap(self.tab as isize + isize::from(by), TABS.len()), state)
    }

    fn set(&mut self, _: Row, tab: usize, _: &AppState) -> Vec<Effect> {
        self.tab = tab;
        Vec::new()
    }

    fn shortcut(&mut self, row: Row, letter: char, state: &AppState) -> Vec<Effect> {
        let Row::Replay(index) = row else { return Vec::new() };
        let replay = &state.catalogues.replays.replays[index];
        let toggle = vec![Effect::KeepReplay(replay.path.clone(), !replay.is_kept)];
        match letter {
            KEEP_KEY if replay.is_recent => toggle,
            KEEP_KEY => {
                vec![
                    Question::before_deleting("delete-replay", title(replay, state), toggle)
                        .ask(state),
                ]
            }
            _ if letter == SHARE.key => vec![Effect::ShareReplay(replay.path.clone())],
            _ => Vec::new(),
        }
    }
}
