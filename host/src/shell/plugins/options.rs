//! The options that plugins are given, and those that they declare.

use super::Plugins;
use nibbler_app::Notification;
use nibbler_content::closest;
use nibbler_loader::probe::PluginInfo;
use nibbler_loader::{BackgroundProbe, PluginError, Slots};
use nibbler_ui::{AppState, PluginOption};
use std::collections::BTreeMap;
use std::time::Duration;

pub type Options = Vec<(String, String)>;

impl Plugins {
    /// Warns of each option that no plugin understands, as soon as that is known. Any option may be
    /// meant for a plugin in use that declares none.
    pub fn check_options(&mut self, state: &AppState) {
        let in_use = self.in_use();
        if in_use.iter().all(|(_, info)| info.options.is_some()) {
            let is_doubtful = |option: &&_| !is_understood(option, &in_use);
            self.doubtful_options = self.options.iter().filter(is_doubtful).cloned().collect();
        }
        if !self.doubtful_options.is_empty() {
            self.start_probing(Duration::ZERO);
            self.take_probe_results(state);
        }
    }

    pub(super) fn report_doubtful_options(&mut self) {
        for option in std::mem::take(&mut self.doubtful_options) {
            if !is_understood(&option, &self.known()) {
                self.notify(Notification::Failure(warning(&option, &self.known())));
            }
        }
    }

    /// A plugin reads its options as it opens, so each one that declares this key is reopened.
    pub(super) fn set_option(
        &mut self,
        key: String,
        value: Option<String>,
        state: &AppState,
    ) -> Result<(), PluginError> {
        self.options.retain(|(other, _)| *other != key);
        self.options.extend(value.map(|value| (key.clone(), value)));
        for params in [&mut self.slots.params, &mut self.sound.params, &mut self.input.params] {
            params.options.clone_from(&self.options);
        }
        let known = self.known();
        let reads_it =
            |name: &str| known.iter().any(|&(other, info)| other == name && declares(info, &key));
        let sound = reads_it(self.sound.name());
        let input = self.input.name().is_some_and(reads_it);
        if sound {
            self.restart_sound(state);
        }
        if input {
            self.restart_input();
        }
        if declares(self.slots.info(), &key)
            && let Some(failure) = self.change_front_end(state, Slots::restart)?
        {
            self.warn(failure);
        }
        Ok(())
    }

    /// Whether the plugin has an option for a file, and that option is set.
    pub(super) fn is_given_a_file(&self, plugin: &str) -> bool {
        let infos = self.known().into_iter().filter(|&(name, _)| name == plugin);
        infos.flat_map(|(_, info)| info.valid_options()).any(|option| {
            option.placeholder.as_deref() == Some("FILE")
                && self.options.iter().any(|(key, _)| *key == option.key)
        })
    }

    /// The plugins of this run that have been probed, with their names.
    fn in_use(&self) -> Vec<(&str, &PluginInfo)> {
        let sound = Some(self.sound.name()).zip(self.sound.info());
        self.slots.infos().chain(sound).chain(self.input.name().zip(self.input.info())).collect()
    }

    /// Those, and the installed ones that have been probed so far.
    pub(super) fn known(&self) -> Vec<(&str, &PluginInfo)> {
        let installed = self.probe.iter().flat_map(BackgroundProbe::valid);
        self.in_use()
            .into_iter()
            .chain(installed.map(|(name, info)| (name.as_str(), info)))
            .collect()
    }
}

/// The stored options that no flag overrides, and then the flags in their order.
pub fn combine(stored: &BTreeMap<String, String>, flags: &Options) -> Options {
    let kept = stored.iter().filter(|(key, _)| flags.iter().all(|(flag, _)| flag != *key));
    kept.map(|(key, value)| (key.clone(), value.clone())).chain(flags.iter().cloned()).collect()
}

fn declares(info: &PluginInfo, key: &str) -> bool {
    info.valid_options().any(|option| option.key == key)
}

/// Whether one of the plugins declares the key, and takes the value.
fn is_understood((key, value): &(String, String), plugins: &[(&str, &PluginInfo)]) -> bool {
    let mut declared = plugins.iter().flat_map(|(_, info)| info.valid_options());
    declared.any(|it| it.key == *key && (it.values.is_empty() || it.values.contains(value)))
}

/// What to say of an option that none of the plugins understands.
fn warning((key, value): &(String, String), plugins: &[(&str, &PluginInfo)]) -> String {
    let declared = || plugins.iter().flat_map(|(_, info)| info.valid_options());
    let advice = match declared().find(|option| option.key == *key) {
        Some(option) => return format!("no plugin takes `{key}={value}`: use {}", option.usage()),
        None => closest(key, declared().map(|option| option.key.as_str())),
    };
    let advice =
        advice.map_or("`nibbler plugins` lists them".into(), |it| format!("did you mean `{it}`?"));
    format!("no plugin has the option `{key}`: {advice}")
}

/// The options for the Settings page. Of two with one key, the first plugin's counts.
pub fn for_settings(plugins: &[(&str, &PluginInfo)]) -> Vec<PluginOption> {
    let mut by_key = BTreeMap::new();
    for (name, info) in plugins {
        for option in info.valid_options().filter(|option| option.in_settings) {
            by_key.entry(&option.key).or_insert_with(|| PluginOption {
                plugin: name.rsplit(std::path::is_separator).next().unwrap_or(name).into(),
                key: option.key.clone(),
                values: option.values.clone(),
                help: option.help.clone(),
            });
        }
    }
    by_key.into_values().collect()
}
