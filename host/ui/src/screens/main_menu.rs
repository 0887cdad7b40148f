//! The first page of the menu.

use super::help::Help;
use super::{leave, network, replays, saved_games, scores, settings, setup};
use crate::catalogues::Catalogue;
use crate::choices::wrap;
use crate::next_game::{GameOption, NextGame};
use crate::screen::{EditRequest, EditSource, Effect, PluginRequest};
use crate::state::{AppState, Destination};
use crate::widgets::menu::{self, Menu};
use crate::widgets::page::Page;
use crate::widgets::row_text::RowText;
use crate::widgets::sharing::{self, Offer};
use nibbler_content::options::GameOptions;
use nibbler_content::t;
use nibbler_content::theme::SoundKey;

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Resume,
    Option(GameOption),
    Setup,
    Display,
    Start,
    Title,
    Network,
    Offer(Offer),
    Edit,
    SavedGames,
    Replays,
    Scores,
    Settings,
    Help,
    Quit,
}

struct MainMenu {
    /// How many places the chosen front end is from the current one.
    front_end_offset: isize,
}

pub fn open(state: &AppState) -> Vec<Effect> {
    open_at(Row::Resume, state)
}

/// The page of the replays, or else of the scores.
pub fn open_list(list: Destination) -> Vec<Effect> {
    if list == Destination::Replays { replays::open() } else { scores::open() }
}

pub fn open_at_list(list: Destination, state: &AppState) -> Vec<Effect> {
    let mut effects =
        open_at(if list == Destination::Replays { Row::Replays } else { Row::Scores }, state);
    effects.extend(open_list(list));
    effects.push(Effect::PopWayBack);
    effects
}

fn open_at(row: Row, state: &AppState) -> Vec<Effect> {
    let page = MainMenu { front_end_offset: 0 };
    // The game behind the title screen is nobody's choice.
    let next_game =
        (!state.session.is_demo()).then(|| NextGame::new(state.session.options().clone()));
    let effects = [
        Effect::Read(Catalogue::Levels),
        Effect::ReleaseKeys,
        Effect::Sound(SoundKey::Menu),
        Effect::push(Menu::new(page, state).with_cursor(row)),
        Effect::Plugin(PluginRequest::ListPlugins),
    ];
    next_game.map(|it| Effect::SetNextGame(it.into())).into_iter().chain(effects).collect()
}

impl MainMenu {
    fn front_end(&self, state: &AppState) -> Option<String> {
        let names = &state.plugins.front_ends;
        names.get(wrap(self.front_end_offset, names.len())).cloned()
    }
}

impl Page for MainMenu {
    type Row = Row;

    const ID: &str = "menu";
    const TITLE: &str = "game-name";
    const IS_FIRST: bool = true;

    fn rows(&self, state: &AppState) -> Vec<Row> {
        use Row::*;
        // A network game's menu offers no other game, which one stray key would end this one for.
        if state.session.network().is_some() {
            return vec![Resume, Display, Settings, Help, Quit];
        }
        let mut rows = vec![Resume, Display];
        if !state.session.is_demo() {
            let level = state.next_game.has(GameOption::Level).then_some(Option(GameOption::Level));
            rows = [Resume, Option(GameOption::Mode)].into_iter().chain(level).collect();
            rows.extend([Setup, Display, Start, Title, Network]);
        }
        if state.session.playback().is_some() {
            rows.splice(1..1, sharing::offers(state).into_iter().map(Offer));
        }
        rows.extend(state.session.options().level.as_ref().map(|_| Edit));
        rows.extend([SavedGames, Replays, Scores, Settings, Help, Quit]);
        rows.retain(|row| !state.is_web_page || !matches!(row, Network | Quit));
        rows
    }

    fn id(&self, row: Row, _: &AppState) -> String {
        match row {
            Row::Resume => "resume",
            Row::Option(option) => option.id(),
            Row::Setup => "setup",
            Row::Display => "display",
            Row::Start => "start",
            Row::Title => "title",
            Row::Network => "network",
            Row::SavedGames => "saved-games",
            Row::Offer(offer) => offer.id,
            Row::Edit => "edit",
            Row::Replays => "replays",
            Row::Scores => "scores",
            Row::Settings => "settings",
            Row::Help => "help",
            Row::Quit => "quit",
        }
        .into()
    }

    fn text(&self, row: Row, state: &AppState) -> RowText {
        match row {
            Row::Resume if state.session.is_demo() || state.session.game().status().is_over() => {
                RowText::button(t!(state, "menu-close"))
            }
            Row::Resume => RowText::button(t!(state, "menu-resume")),
            Row::Option(option) => setup::text(&state.next_game, option, state),
            Row::Setup => RowText::field(t!(state, "setup"), state.next_game.summary(state)),
            Row::Display => {
                let name = self.front_end(state).unwrap_or_default();
                RowText::front_end(t!(state, "menu-display"), &name, state)
            }
            Row::Start => RowText::button(t!(state, "menu-start")).with_gap_above(),
            Row::Title => RowText::button(t!(state, "menu-title")),
            Row::Network => RowText::button(t!(state, "menu-network")),
            Row::SavedGames => RowText::button(t!(state, "saved-games")),
            Row::Offer(offer) => RowText::button(t!(state, format!("menu-{}", offer.id))),
            Row::Edit => RowText::button(t!(state, "menu-edit")),
            Row::Replays => RowText::button(t!(state, "replays")),
            Row::Scores => RowText::button(t!(state, "scores")),
            Row::Settings => RowText::button(t!(state, "settings")),
            Row::Help => RowText::button(t!(state, "menu-help")),
            Row::Quit => RowText::button(t!(state, "menu-quit")),
        }
    }

    fn footnote(&self, cursor: Option<Row>, state: &AppState) -> String {
        let is_other = wrap(self.front_end_offset, state.plugins.front_ends.len()) != 0;
        match cursor {
            Some(Row::Display) if is_other => state.key_note("menu-display-note"),
            _ if state.session.network().is_some() => t!(state, "menu-network-note"),
            _ => state.next_game.options.mode.goal(&state.language),
        }
    }

    fn activate(&mut self, row: &mut Row, state: &AppState) -> Vec<Effect> {
        let next = &state.next_game.options;
        vec![match row {
            Row::Resume => return menu::close(),
            Row::Option(_) | Row::Start => setup::start(state),
            Row::Setup => setup::open(state),
            Row::Title => Effect::ShowTitle,
            Row::Network => network::open(state),
            Row::Display => match self.front_end(state) {
                Some(name) => Effect::Plugin(PluginRequest::SwitchTo(name)),
                None => return Vec::new(),
            },
            Row::SavedGames => return saved_games::open(),
            Row::Offer(offer) => return Vec::from_iter(sharing::take_offer(offer.key, state)),
            Row::Edit => match state.session.options() {
                GameOptions { level: Some(level), is_trial: false, .. } => {
                    Effect::Editor(EditRequest::Open(EditSource::Played(level.clone().into())))
                }
                _ => Effect::Editor(EditRequest::Resume),
            },
            Row::Replays => return replays::open(),
            Row::Scores => return scores::open(),
            Row::Settings => return settings::open(state),
            Row::Help if state.session.network().is_some() => Effect::push(Help::new(next.mode, 1)),
            Row::Help => Effect::push(Help::new(next.mode, next.people)),
            Row::Quit => {
                return leave::ask_before(vec![Effect::Plugin(PluginRequest::Quit)], state);
            }
        }]
    }

    fn adjust(&mut self, row: &mut Row, by: i16, state: &AppState) -> Vec<Effect> {
        match *row {
            Row::Option(option) => return setup::adjust(option, by, state),
            Row::Display => self.front_end_offset += isize::from(by),
            _ => {}
        }
        Vec::new()
    }

    fn click_adjustable(&mut self, row: &mut Row, state: &AppState) -> Vec<Effect> {
        if *row == Row::Display { self.activate(row, state) } else { self.adjust(row, 1, state) }
    }

    fn front_end_changed(&mut self) {
        self.front_end_offset = 0;
    }
}
