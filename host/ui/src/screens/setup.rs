//! The page that sets up the next game: who plays, the board and the speed.

use super::twists;
use crate::choices::cycle;
use crate::next_game::{GameOption, NextGame};
use crate::picture::{Art, Picture, Tile};
use crate::screen::Effect;
use crate::state::AppState;
use crate::widgets::menu::Menu;
use crate::widgets::page::Page;
use crate::widgets::row_text::RowText;
use crate::widgets::{key_hints, seats};
use nibbler_content::Choice;
use nibbler_content::mode::Mode;
use nibbler_content::options::{Answers, build_setup};
use nibbler_content::{rulesets, t};
use nibbler_engine::AnyGame;
use nibbler_plugin_api::{Point, Rect, Size};

/// The preview keeps its size while the rows change.
const MAX_ROWS: f32 = 8.0;
const MIN_PREVIEW_HEIGHT: f32 = 5.0;
const MAX_PREVIEW_HEIGHT: f32 = 9.0;

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Option(GameOption),
    Tabs,
    Start,
}

const TABS: [&str; 2] = ["option-players", "setup-board"];

struct SetupPage {
    /// An index into [`TABS`]. A mode for one player has only the board.
    tab: usize,
}

/// The page shows [`AppState::next_game`].
pub fn open(state: &AppState) -> Effect {
    Effect::push(Menu::new(SetupPage { tab: 0 }, state))
}

pub fn text(next_game: &NextGame, option: GameOption, state: &AppState) -> RowText {
    let label = t!(state, format!("option-{}", option.id()));
    let text = RowText::adjustable(label, next_game.value(option, state));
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

impl Page for SetupPage {
    type Row = Row;

    const ID: &str = "setup";
    const TITLE: &str = "setup";

    /// On the title screen each mode has its own options. In a game the first page has the mode.
    fn rows(&self, state: &AppState) -> Vec<Row> {
        use GameOption::*;
        let mut rows = Vec::from_iter(state.session.is_demo().then_some(Row::Option(Mode)));
        let has_tabs = state.next_game.has(Players);
        rows.extend(has_tabs.then_some(Row::Tabs));
        let options: &[_] = match self.tab {
            0 if has_tabs => &[Players, Bots, Strength, Ruleset, Twists],
            _ if has_tabs => &[Width, Height, Wrap, Speed],
            _ => &[Width, Height, Wrap, Speed, Twists],
        };
        let options = options.iter().copied().filter(|&option| state.next_game.has(option));
        rows.extend(options.map(Row::Option).chain([Row::Start]));
        rows
    }

    fn id(&self, row: Row, _: &AppState) -> String {
        match row {
            Row::Option(option) => option.id(),
            Row::Tabs => "group",
            Row::Start => "start",
        }
        .into()
    }

    fn text(&self, row: Row, state: &AppState) -> RowText {
        match row {
            Row::Option(option @ GameOption::Twists) => {
                RowText::field(t!(state, "option-twists"), state.next_game.value(option, state))
            }
            Row::Option(option) => text(&state.next_game, option, state),
            Row::Tabs => RowText::tabs(&TABS.map(|id| t!(state, id)), self.tab),
            Row::Start => RowText::button(t!(state, "menu-start")).with_gap_above(),
        }
    }

    fn summary(&self, state: &AppState) -> Option<String> {
        let options = &state.next_game.options;
        let person = |player: usize| {
            if state.uses_touch && player == 0 {
                return t!(state, "you");
            }
            let keys = key_hints::steering_keys(state, player);
            t!(state, "setup-person", keys = keys, number = player + 1)
        };
        let bots = (options.people..options.seats()).map(seats::bot_name).map(Into::into);
        let players: Vec<_> = (0..options.people).map(person).chain(bots).collect();
        (players.len() > 1).then(|| players.join(", "))
    }

    fn footnote(&self, cursor: Option<Row>, state: &AppState) -> String {
        if let (Some(Row::Option(GameOption::Ruleset)), Some(ruleset)) =
            (cursor, state.next_game.options.ruleset)
        {
            return rulesets::rule(ruleset, &state.language);
        }
        let is_on_twists = cursor == Some(Row::Option(GameOption::Twists));
        state.key_note(if is_on_twists { "setup-twists-note" } else { "setup-note" })
    }

    /// In a game's menu, that game stays in view.
    fn picture(&self, state: &AppState) -> Option<Picture> {
        let options = &state.next_game.options;
        let Size { width, height } = state.room.size;
        // A row of a dialog is no higher than a button, and the rest of the dialog takes eight rows.
        let free = height - MAX_ROWS * state.room.button_height - 8.5;
        let side = free.min(width * 0.6).min(MAX_PREVIEW_HEIGHT).floor();
        if !state.session.is_demo() || side < MIN_PREVIEW_HEIGHT {
            return None;
        }
        let art = match build_setup(options, Answers::default(), 0).ok()?.start().ok()? {
            AnyGame::Snake(game) => {
                let bodies =
                    game.arena().snakes().iter().map(|it| it.body().iter().copied().collect());
                Art::Board(game.level().clone(), bodies.collect())
            }
            AnyGame::Zombies(_) => Art::Mode(options.mode),
        };
        let size = match art {
            Art::Mode(_) => Size::new(4.0, 5.0),
            _ => Size::new(2.0 * (0.7 * side).floor(), side),
        };
        let rect = Rect { origin: Point::new((width - size.width) / 2.0, 0.0), size };
        let tile = Tile {
            rect,
            art,
            caption: options.size.to_string(),
            is_selected: false,
            is_marked: false,
        };
        Some(Picture { is_detailed: true, tiles: vec![tile], ..Picture::default() })
    }

    fn activate(&mut self, row: &mut Row, state: &AppState) -> Vec<Effect> {
        vec![if *row == Row::Option(GameOption::Twists) { twists::open() } else { start(state) }]
    }

    fn adjust(&mut self, row: &mut Row, by: i16, state: &AppState) -> Vec<Effect> {
        match *row {
            Row::Option(GameOption::Mode) => {
                let mode = cycle(Mode::ALL, &state.next_game.options.mode, by);
                vec![Effect::SetNextGame(NextGame::new(state.remembered.options(mode)).into())]
            }
            Row::Option(GameOption::Twists) => vec![twists::open()],
            Row::Option(option) => adjust(option, by, state),
            Row::Tabs => self.set(*row, 1 - self.tab, state),
            Row::Start => Vec::new(),
        }
    }

    fn set(&mut self, _: Row, tab: usize, _: &AppState) -> Vec<Effect> {
        self.tab = tab;
        Vec::new()
    }
}
