//! The menu's page of settings. Each change is saved at once.

use super::keys;
use crate::catalogues::Catalogue;
use crate::choices::{cycle, optional_choices, wrap};
use crate::screen::{Effect, PluginRequest};
use crate::state::{AppState, PluginOption};
use crate::widgets::menu::Menu;
use crate::widgets::page::Page;
use crate::widgets::row_text::{RowText, SLIDER_STEP};
use crate::widgets::text_field::TextField;
use crate::widgets::{key_hints, plugin_options};
use nibbler_content::Choice;
use nibbler_content::keys::{Control, Key, Preset};
use nibbler_content::t;
use nibbler_content::theme::Skin;
use nibbler_plugin_api::abi::KEY_ENTER;
use nibbler_storage::settings::{MAX_NAME_LENGTH, MAX_SLOTS, Settings, check_name};

const MAX_OPTION_LENGTH: usize = 200;

#[derive(Clone, Copy, PartialEq)]
enum Group {
    Player,
    Picture,
    Sound,
    Plugins,
}

const GROUPS: [(Group, &str); 4] = [
    (Group::Player, "settings-player"),
    (Group::Picture, "settings-picture"),
    (Group::Sound, "settings-sound"),
    (Group::Plugins, "settings-plugins"),
];

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Group,
    Name,
    Language,
    Preset,
    Keys,
    Steps,
    Export,
    Import,
    Theme,
    Motion,
    Skin,
    Ghost,
    Slot(usize),
    Volume(Volume),
    Music,
    Audio,
    /// An index into the plugins' options.
    Option(usize),
}

#[derive(Clone, Copy, PartialEq)]
enum Volume {
    All,
    Effects,
    Music,
}

struct SettingsPage {
    /// An index into [`GROUPS`].
    group: usize,
    editing: Option<TextField<Row>>,
    /// It may be a theme that fails to open, so that a broken one can be stepped past.
    theme: Option<String>,
    /// The theme when the page opened, which is on offer even if it came by a path.
    first_theme: Option<String>,
}

pub fn open(state: &AppState) -> Vec<Effect> {
    let theme = state.active_theme.choice().clone();
    let page = SettingsPage { group: 0, editing: None, first_theme: theme.clone(), theme };
    vec![
        Effect::Read(Catalogue::Languages),
        Effect::Read(Catalogue::Records),
        Effect::Read(Catalogue::Themes),
        Effect::push(Menu::new(page, state)),
        Effect::Plugin(PluginRequest::ListPlugins),
    ]
}

impl Page for SettingsPage {
    type Row = Row;

    const ID: &str = "settings";
    const TITLE: &str = "settings";

    fn rows(&self, state: &AppState) -> Vec<Row> {
        let mut rows = vec![Row::Group];
        match GROUPS[self.group].0 {
            Group::Player => {
                rows.extend([Row::Name, Row::Language, Row::Preset, Row::Keys, Row::Steps]);
                rows.extend([Row::Export, Row::Import].into_iter().filter(|_| state.is_web_page));
            }
            Group::Picture => {
                rows.extend([Row::Theme, Row::Skin, Row::Ghost, Row::Motion]);
                // The first empty slot is offered too.
                rows.extend((0..=state.settings.slots.len()).take(MAX_SLOTS).map(Row::Slot));
            }
            Group::Sound => {
                rows.extend([Volume::All, Volume::Effects, Volume::Music].map(Row::Volume));
                rows.extend([Row::Music, Row::Audio]);
            }
            Group::Plugins => rows.extend((0..state.plugins.options.len()).map(Row::Option)),
        }
        rows
    }

    fn id(&self, row: Row, state: &AppState) -> String {
        match row {
            Row::Group => "group",
            Row::Name => "name",
            Row::Language => "language",
            Row::Preset => "keyboard",
            Row::Keys => "keys",
            Row::Steps => "step-by-step",
            Row::Export => "export",
            Row::Import => "import",
            Row::Theme => "theme",
            Row::Motion => "reduced-motion",
            Row::Skin => "skin",
            Row::Ghost => "ghost",
            Row::Slot(slot) => return format!("slot-{}", slot + 1),
            Row::Volume(Volume::All) => "volume",
            Row::Volume(Volume::Effects) => "effects-volume",
            Row::Volume(Volume::Music) => "music-volume",
            Row::Music => "music",
            Row::Audio => "audio",
            Row::Option(index) => {
                return format!("option.{}", state.plugins.options[index].key.to_lowercase());
            }
        }
        .into()
    }

    fn text(&self, row: Row, state: &AppState) -> RowText {
        let settings = &state.settings;
        let shown = |text: &str, default: &str| TextField::shown(&self.editing, row, text, default);
        let auto = t!(state, "auto");
        let text = match row {
            Row::Group => RowText::tabs(
                &Vec::from_iter(groups(state).iter().map(|(_, id)| t!(state, id))),
                self.group,
            ),
            Row::Name => RowText::field(t!(state, "setting-name"), shown(&settings.name, "")),
            Row::Language => {
                let name = match &settings.language {
                    None => auto,
                    Some(code) if code == state.language.code() => t!(state, "language-name"),
                    Some(code) => code.clone(),
                };
                RowText::adjustable(t!(state, "setting-language"), name)
            }
            Row::Preset => {
                RowText::adjustable(t!(state, "setting-keyboard"), settings.bindings.preset.name())
            }
            Row::Export => RowText::button(t!(state, "setting-export")),
            Row::Import => RowText::button(t!(state, "setting-import")),
            Row::Keys => RowText::button(t!(state, "keys")),
            Row::Theme => RowText::adjustable(
                t!(state, "setting-theme"),
                self.theme.as_deref().unwrap_or(&auto),
            ),
            Row::Skin => {
                RowText::adjustable(t!(state, "setting-skin"), settings.skin.title(&state.language))
            }
            Row::Steps => RowText::switch(t!(state, "setting-steps"), settings.step_by_step, state),
            Row::Ghost => RowText::switch(t!(state, "setting-ghost"), settings.ghost, state),
            Row::Motion => {
                RowText::switch(t!(state, "setting-motion"), settings.reduced_motion, state)
            }
            Row::Slot(slot) => RowText::front_end(
                t!(state, "setting-slot", key = key_hints::key(state, Control::Switch(slot))),
                settings.slots.get(slot).unwrap_or(&t!(state, "not-set")),
                state,
            ),
            Row::Volume(Volume::All) => {
                RowText::slider(t!(state, "setting-volume"), settings.volume)
            }
            Row::Volume(Volume::Effects) => {
                RowText::slider(t!(state, "setting-effects"), settings.effects_volume)
            }
            Row::Volume(Volume::Music) => {
                RowText::slider(t!(state, "setting-music"), settings.music_volume)
            }
            Row::Music => RowText::switch(t!(state, "setting-play-music"), settings.music, state),
            Row::Audio => RowText::adjustable(
                t!(state, "setting-output"),
                state.language.translate("plugin-", settings.audio.as_ref().unwrap_or(&auto)),
            ),
            Row::Option(index) => plugin_options::text(&state.plugins.options[index], shown, state),
        };
        if self.rows(state).get(1) == Some(&row) { text.with_gap_above() } else { text }
    }

    fn footnote(&self, cursor: Option<Row>, state: &AppState) -> String {
        let id = match cursor {
            _ if self.is_editing() => return state.key_note("settings-typing-note"),
            Some(row) if let Some(option) = row.option(state) => {
                return state.language.translate("plugin-", &option.help);
            }
            Some(Row::Language) => "settings-language-note",
            Some(Row::Group) => return state.key_note("settings-group-note"),
            Some(Row::Theme) if self.theme.is_none() => "settings-theme-note",
            Some(Row::Skin) => match Skin::ALL.get(state.catalogues.achievements.skins().len()) {
                Some(next) => return t!(state, "settings-skin-note", count = next.stars()),
                None => "settings-skins-note",
            },
            Some(Row::Steps) => "settings-steps-note",
            Some(Row::Ghost) => "settings-ghost-note",
            Some(Row::Slot(_)) => "settings-slot-note",
            Some(Row::Export | Row::Import) => "settings-data-note",
            _ => return state.key_note("settings-note"),
        };
        t!(state, id)
    }

    fn activate(&mut self, row: &mut Row, state: &AppState) -> Vec<Effect> {
        let text = match (*row, row.option(state)) {
            (Row::Name, _) => state.settings.name.clone(),
            (Row::Export, _) => return vec![Effect::Plugin(PluginRequest::Export)],
            (Row::Import, _) => return vec![Effect::Plugin(PluginRequest::Import)],
            (Row::Keys, _) => return vec![keys::open(state)],
            (_, Some(option)) if option.values.is_empty() => plugin_options::value(option, state),
            _ => return self.adjust(row, 1, state),
        };
        let max_length = if *row == Row::Name { MAX_NAME_LENGTH } else { MAX_OPTION_LENGTH };
        self.editing = Some(TextField::new(*row, &text, max_length));
        Vec::new()
    }

    fn adjust(&mut self, row: &mut Row, by: i16, state: &AppState) -> Vec<Effect> {
        let mut settings = state.settings.clone();
        let mut request = None;
        match *row {
            Row::Name | Row::Keys | Row::Export | Row::Import => return Vec::new(),
            Row::Group => {
                return self.set(
                    *row,
                    wrap(self.group as isize + isize::from(by), groups(state).len()),
                    state,
                );
            }
            Row::Theme => {
                let themes = optional_choices(state.catalogues.themes.clone(), &self.first_theme);
                self.theme = cycle(&themes, &self.theme, by);
                return vec![Effect::SetTheme(self.theme.clone())];
            }
            Row::Option(_) => {
                let next = |option| plugin_options::adjust(option, by, state);
                return row.option(state).map(next).unwrap_or_default();
            }
            Row::Slot(slot) => {
                let name = cycle_slot(&mut settings.slots, slot, by, &state.plugins.displays);
                request = Some(PluginRequest::BindSlot(slot, name));
            }
            Row::Audio => {
                let choices = optional_choices(state.plugins.sounds.clone(), &settings.audio);
                settings.audio = cycle(&choices, &settings.audio, by);
                request = Some(PluginRequest::SetSound(settings.audio.clone()));
            }
            Row::Volume(volume) => {
                let percent = volume.in_settings(&mut settings);
                *percent = percent.saturating_add_signed(SLIDER_STEP as i8 * by as i8).min(100);
            }
            Row::Language => {
                let codes = state.catalogues.languages.clone();
                let choices = optional_choices(codes, &settings.language);
                settings.language = cycle(&choices, &settings.language, by);
            }
            Row::Skin => {
                settings.skin = cycle(state.catalogues.achievements.skins(), &settings.skin, by)
            }
            Row::Ghost => settings.ghost = !settings.ghost,
            Row::Steps => settings.step_by_step = !settings.step_by_step,
            Row::Music => settings.music = !settings.music,
            Row::Motion => settings.reduced_motion = !settings.reduced_motion,
            Row::Preset => {
                let preset = cycle(Preset::ALL, &settings.bindings.preset, by);
                settings.bindings = settings.bindings.with_preset(preset);
            }
        }
        let mut effects = vec![Effect::SaveSettings(settings.into())];
        effects.extend(request.map(Effect::Plugin));
        effects
    }

    fn set(&mut self, row: Row, value: usize, state: &AppState) -> Vec<Effect> {
        let Row::Volume(volume) = row else {
            self.group = value;
            return Vec::new();
        };
        let mut settings = state.settings.clone();
        *volume.in_settings(&mut settings) = value as u8;
        vec![Effect::SaveSettings(settings.into())]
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

    fn finish_editing(&mut self, state: &AppState) -> Vec<Effect> {
        let Some(field) = self.editing.take() else { return Vec::new() };
        match (field.row.option(state), check_name(&field.text)) {
            (Some(option), _) => plugin_options::set(option, field.text, state),
            _ if field.row != Row::Name => Vec::new(),
            (_, Ok(name)) => {
                vec![Effect::SaveSettings(Settings { name, ..state.settings.clone() }.into())]
            }
            (_, Err(_)) => {
                self.editing = Some(field);
                vec![Effect::ShowError(t!(state, "wrong-name", most = MAX_NAME_LENGTH))]
            }
        }
    }

    fn paste(&mut self, _: Row, character: char) {
        if let Some(field) = &mut self.editing {
            field.push(character);
        }
    }
}

/// A web page has no plugins.
fn groups(state: &AppState) -> &'static [(Group, &'static str)] {
    &GROUPS[..GROUPS.len() - usize::from(state.is_web_page)]
}

impl Row {
    /// The list of options changes while plugins are being found, so the index may be stale.
    fn option(self, state: &AppState) -> Option<&PluginOption> {
        if let Self::Option(index) = self { state.plugins.options.get(index) } else { None }
    }
}

impl Volume {
    fn in_settings(self, settings: &mut Settings) -> &mut u8 {
        match self {
            Self::All => &mut settings.volume,
            Self::Effects => &mut settings.effects_volume,
            Self::Music => &mut settings.music_volume,
        }
    }
}

/// Puts the next front end in a slot, and returns its name.
fn cycle_slot(slots: &mut Vec<String>, slot: usize, by: i16, installed: &[String]) -> String {
    if slot == slots.len() {
        slots.push(slots[0].clone());
    }
    let mut names = [installed, &slots[slot..=slot]].concat();
    names.sort();
    names.dedup();
    slots[slot] = cycle(&names, &slots[slot], by);
    slots[slot].clone()
}
