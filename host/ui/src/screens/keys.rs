//! The menu's page for changing the bindings of keys and of a gamepad's buttons.

use crate::choices::cycle;
use crate::input::Keymap;
use crate::screen::Effect;
use crate::state::AppState;
use crate::widgets::key_hints::key_names;
use crate::widgets::menu::Menu;
use crate::widgets::page::Page;
use crate::widgets::row_text::RowText;
use nibbler_content::keys::{
    Binding, Bindings, Control, Key, MAX_LOCAL_PLAYERS, MenuNeedsKey, PAD_CONTROLS, button_name,
    key_name,
};
use nibbler_content::t;
use nibbler_plugin_api::abi::KEY_ESCAPE;
use nibbler_storage::settings::Settings;

/// The bindings are shown in groups that fit a screen.
#[derive(Clone, Copy, PartialEq)]
enum Group {
    Player(usize),
    Game,
    Pad,
}

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Group,
    /// An index into all the bindings of keys.
    Key(usize),
    /// An index into [`PAD_CONTROLS`].
    Button(usize),
}

struct KeysPage {
    group: Group,
    /// The row that waits for its new key or button.
    waiting: Option<Row>,
}

pub fn open(state: &AppState) -> Effect {
    Effect::push(Menu::new(KeysPage { group: Group::Player(0), waiting: None }, state))
}

impl Page for KeysPage {
    type Row = Row;

    const ID: &str = "keys";
    const TITLE: &str = "keys";

    fn rows(&self, state: &AppState) -> Vec<Row> {
        let group_of = |binding: &Binding| match binding.control {
            Control::Steer { player, .. } => Group::Player(player),
            _ => Group::Game,
        };
        let bindings = &state.bindings().all;
        let keys = (0..bindings.len()).filter(|&index| group_of(&bindings[index]) == self.group);
        let buttons = (0..PAD_CONTROLS.len()).filter(|_| self.group == Group::Pad);
        [Row::Group].into_iter().chain(keys.map(Row::Key)).chain(buttons.map(Row::Button)).collect()
    }

    fn id(&self, row: Row, state: &AppState) -> String {
        match row {
            Row::Group => "group".into(),
            Row::Key(index) => state.bindings().all[index].name.clone(),
            Row::Button(index) => format!("pad.{}", PAD_CONTROLS[index].name),
        }
    }

    fn text(&self, row: Row, state: &AppState) -> RowText {
        let is_waiting = self.waiting == Some(row);
        match row {
            Row::Group => RowText::adjustable(
                t!(state, "keys-for"),
                match self.group {
                    Group::Player(player) => t!(state, "player", number = player + 1),
                    Group::Game => t!(state, "keys-game"),
                    Group::Pad => t!(state, "keys-pads"),
                },
            ),
            Row::Key(index) => {
                let binding = &state.bindings().all[index];
                let value =
                    if is_waiting { t!(state, "keys-press-key") } else { keys(binding, state) };
                RowText::field(title(&binding.name, state), value)
            }
            Row::Button(index) => {
                let value = if is_waiting {
                    t!(state, "keys-press-button")
                } else {
                    button(&state.settings, index, state)
                };
                RowText::field(title(PAD_CONTROLS[index].name, state), value)
            }
        }
    }

    fn footnote(&self, _: Option<Row>, state: &AppState) -> String {
        let id = match (self.waiting, self.group) {
            (Some(_), _) => "keys-waiting-note",
            (None, Group::Pad) => "keys-button-note",
            (None, _) => "keys-key-note",
        };
        t!(state, id)
    }

    fn activate(&mut self, row: &mut Row, state: &AppState) -> Vec<Effect> {
        if *row == Row::Group {
            return self.adjust(row, 1, state);
        }
        self.waiting = Some(*row);
        Vec::new()
    }

    fn adjust(&mut self, row: &mut Row, by: i16, _: &AppState) -> Vec<Effect> {
        if *row == Row::Group {
            let groups = (0..MAX_LOCAL_PLAYERS).map(Group::Player).chain([Group::Game, Group::Pad]);
            self.group = cycle(&Vec::from_iter(groups), &self.group, by);
        }
        Vec::new()
    }

    fn edited_row(&self) -> Option<Row> {
        self.waiting
    }

    fn editing_keymap(&self) -> Keymap {
        if self.group == Group::Pad { Keymap::AnyButton } else { Keymap::Text }
    }

    fn type_key(&mut self, key: Key, _: Option<char>, state: &AppState) -> Vec<Effect> {
        let Some(Row::Key(index)) = self.waiting.take().filter(|_| key != KEY_ESCAPE) else {
            return Vec::new();
        };
        if key_name(key).is_none() || Bindings::is_fixed(key) {
            return vec![Effect::ShowError(t!(state, "keys-unbindable"))];
        }
        let mut settings = state.settings.clone();
        let control = state.bindings().all[index].control;
        let notice = match settings.bindings.rebind(control, key) {
            Ok(displaced) => displaced.map(|it| {
                t!(state, "keys-swapped", control = title(&it.name, state), keys = keys(it, state))
            }),
            Err(MenuNeedsKey) => Some(t!(state, "keys-menu-needed")),
        };
        save(settings, notice)
    }

    fn press_button(&mut self, pressed: u32, state: &AppState) -> Vec<Effect> {
        let Some(Row::Button(index)) = self.waiting.take() else { return Vec::new() };
        if button_name(pressed).is_none() {
            return vec![Effect::ShowError(t!(state, "keys-unbindable"))];
        }
        let mut settings = state.settings.clone();
        let notice = settings.pad.rebind(index, pressed).map(|other| {
            let control = title(PAD_CONTROLS[other].name, state);
            t!(state, "keys-swapped", control = control, keys = button(&settings, other, state))
        });
        save(settings, notice)
    }
}

fn save(settings: Settings, notice: Option<String>) -> Vec<Effect> {
    let mut effects = vec![Effect::SaveSettings(settings.into())];
    effects.extend(notice.map(Effect::ShowError));
    effects
}

/// `name` is a binding's name in the settings file.
fn title(name: &str, state: &AppState) -> String {
    if let Some((number, control)) = name.strip_prefix("player").and_then(|it| it.split_once('.')) {
        return t!(state, "control-of-player", number = number, control = title(control, state));
    }
    match name {
        "up" | "down" | "left" | "right" => t!(state, format!("key-{name}")),
        _ if let Some(number) = name.strip_prefix("slot") => {
            t!(state, "control-slot", number = number)
        }
        _ => t!(state, format!("control-{name}")),
    }
}

fn keys(binding: &Binding, state: &AppState) -> String {
    let names = binding.key_names();
    if names.is_empty() { t!(state, "key-none") } else { key_names(state, &names.join(" ")) }
}

fn button(settings: &Settings, control: usize, state: &AppState) -> String {
    key_names(state, &button_name(settings.pad.0[control]).unwrap_or_default())
}
