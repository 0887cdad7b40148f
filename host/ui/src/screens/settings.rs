//! The menu's page of settings. Each change is saved at once.

use super::keys;
use crate::choices::{cycle, optional_choices};
use crate::screen::{Effect, PluginRequest};
use crate::state::{AppState, PluginOption};
use crate::widgets::menu::Menu;
use crate::widgets::page::Page;
use crate::widgets::row_text::RowText;
use crate::widgets::text_field::TextField;
use nibbler_content::Choice;
use nibbler_content::keys::{Key, Preset};
use nibbler_plugin_api::abi::KEY_ENTER;
use nibbler_storage::settings::{AUTO, MAX_NAME_LENGTH, Settings, check_name};

const MAX_OPTION_LENGTH: usize = 200;

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Name,
    Slot(usize),
    Sound,
    Volume,
    Music,
    Motion,
    Preset,
    Keys,
    /// An index into the plugins' options.
    Option(usize),
}

struct SettingsPage {
    editing: Option<TextField<Row>>,
}

pub fn open(state: &AppState) -> Effect {
    Effect::push(Menu::new(SettingsPage { editing: None }, state))
}

impl Page for SettingsPage {
    type Row = Row;

    const ID: &str = "settings";
    const TITLE: &str = "Settings";

    fn rows(&self, state: &AppState) -> Vec<Row> {
        use Row::*;
        // The first empty slot is offered too.
        let slots = (0..=state.settings.slots.len()).take(3).map(Slot);
        [Name]
            .into_iter()
            .chain(slots)
            .chain([Sound, Volume, Music, Motion, Preset, Keys])
            .chain((0..state.plugins.options.len()).map(Option))
            .collect()
    }

    fn id(&self, row: Row, state: &AppState) -> String {
        match row {
            Row::Name => "name".into(),
            Row::Slot(slot) => format!("slot-{}", slot + 1),
            Row::Sound => "audio".into(),
            Row::Volume => "volume".into(),
            Row::Music => "music".into(),
            Row::Motion => "motion".into(),
            Row::Preset => "keyboard".into(),
            Row::Keys => "keys".into(),
            Row::Option(index) => {
                format!("option.{}", state.plugins.options[index].key.to_lowercase())
            }
        }
    }

    fn text(&self, row: Row, state: &AppState) -> RowText {
        let settings = &state.settings;
        let shown = |text: &str, default| TextField::shown(&self.editing, row, text, default);
        match row {
            Row::Name => RowText::field("Name", shown(&settings.name, "")),
            Row::Slot(slot) => RowText::adjustable(
                format!("Slot {}", slot + 1),
                settings.slots.get(slot).map_or("empty", |name| name),
            ),
            Row::Sound => RowText::adjustable("Sound", settings.audio.as_deref().unwrap_or(AUTO)),
            Row::Volume => RowText::adjustable("Volume", format!("{}%", settings.volume)),
            Row::Music => RowText::adjustable("Music", if settings.music { "on" } else { "off" }),
            Row::Motion => RowText::adjustable(
                "Motion",
                if settings.reduced_motion { "reduced" } else { "full" },
            ),
            Row::Preset => RowText::adjustable("Keyboard", settings.bindings.preset.name()),
            Row::Keys => RowText::button("Keys"),
            Row::Option(index) => {
                let option = &state.plugins.options[index];
                let label = format!("{} {}", option.plugin, option.key);
                let value = value(option, state);
                let text = if option.values.is_empty() {
                    // A plugin's text may be a password.
                    RowText::field(label, shown(&value, "not set")).secret()
                } else {
                    RowText::adjustable(label, value)
                };
                if index == 0 { text.with_gap_above() } else { text }
            }
        }
    }

    fn footnote(&self, cursor: Option<Row>, state: &AppState) -> String {
        match cursor.and_then(|row| row.option(state)) {
            _ if self.is_editing() => "Type and press Enter, or Esc for no change".into(),
            Some(option) => option.help.clone(),
            None => "Left and Right change a row. Enter edits it.".into(),
        }
    }

    fn activate(&mut self, row: &mut Row, state: &AppState) -> Vec<Effect> {
        let text = match (*row, row.option(state)) {
            (Row::Name, _) => state.settings.name.clone(),
            (Row::Keys, _) => return vec![keys::open(state)],
            (_, Some(option)) if option.values.is_empty() => value(option, state),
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
            Row::Name | Row::Keys => return Vec::new(),
            Row::Option(_) => {
                let option = row.option(state).filter(|option| !option.values.is_empty());
                let next =
                    |it: &PluginOption| set(it, cycle(&it.values, &value(it, state), by), state);
                return option.map(next).unwrap_or_default();
            }
            Row::Slot(slot) => {
                let name = cycle_slot(&mut settings.slots, slot, by, &state.plugins.displays);
                request = Some(PluginRequest::BindSlot(slot, name));
            }
            Row::Sound => {
                let choices = optional_choices(state.plugins.sounds.clone(), &settings.audio);
                settings.audio = cycle(&choices, &settings.audio, by);
                request = Some(PluginRequest::SetSound(settings.audio.clone()));
            }
            Row::Volume => {
                settings.volume = settings.volume.saturating_add_signed(10 * by as i8).min(100);
            }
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
            (Some(option), _) => set(option, field.text, state),
            _ if field.row != Row::Name => Vec::new(),
            (_, Ok(name)) => {
                vec![Effect::SaveSettings(Settings { name, ..state.settings.clone() }.into())]
            }
            (_, Err(error)) => {
                self.editing = Some(field);
                vec![Effect::ShowError(error)]
            }
        }
    }

    fn paste(&mut self, _: Row, character: char) {
        if let Some(field) = &mut self.editing {
            field.push(character);
        }
    }
}

impl Row {
    /// The list of options changes while plugins are being found, so the index may be stale.
    fn option(self, state: &AppState) -> Option<&PluginOption> {
        if let Self::Option(index) = self { state.plugins.options.get(index) } else { None }
    }
}

fn value(option: &PluginOption, state: &AppState) -> String {
    state.settings.options.get(&option.key).or(option.values.first()).cloned().unwrap_or_default()
}

/// An option that is empty or at its default is not stored, so that the plugin chooses its value.
fn set(option: &PluginOption, value: String, state: &AppState) -> Vec<Effect> {
    let value = Some(value).filter(|it| !it.is_empty() && Some(it) != option.values.first());
    let mut settings = state.settings.clone();
    let key = option.key.clone();
    settings.options.remove(&key);
    settings.options.extend(value.clone().map(|value| (key.clone(), value)));
    vec![
        Effect::SaveSettings(settings.into()),
        Effect::Plugin(PluginRequest::SetOption(key, value)),
    ]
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
