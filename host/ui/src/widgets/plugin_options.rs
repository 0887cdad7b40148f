//! The rows of the Settings page for the options that plugins declare.

use super::row_text::RowText;
use crate::choices::cycle;
use crate::screen::{Effect, PluginRequest};
use crate::state::{AppState, PluginOption};
use nibbler_content::t;

/// `shown` gives what a text field shows for a text and its default.
pub fn text(
    option: &PluginOption,
    shown: impl Fn(&str, &str) -> String,
    state: &AppState,
) -> RowText {
    let label = state.language.translate("plugin-", &format!("{} {}", option.plugin, option.key));
    let value = value(option, state);
    if option.values.is_empty() {
        // A plugin's text may be a password.
        RowText::field(label, shown(&value, &t!(state, "not-set"))).secret()
    } else {
        RowText::adjustable(label, state.language.translate("plugin-", &value))
    }
}

pub fn adjust(option: &PluginOption, by: i16, state: &AppState) -> Vec<Effect> {
    if option.values.is_empty() {
        return Vec::new();
    }
    set(option, cycle(&option.values, &value(option, state), by), state)
}

pub fn value(option: &PluginOption, state: &AppState) -> String {
    state.settings.options.get(&option.key).or(option.values.first()).cloned().unwrap_or_default()
}

/// An option that is empty or at its default is not stored, so that the plugin chooses its value.
pub fn set(option: &PluginOption, value: String, state: &AppState) -> Vec<Effect> {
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
