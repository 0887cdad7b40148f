//! The settings, their defaults and their limits.

use nibbler_content::Choice;
use nibbler_content::file::{ValueKind, compose, printable};
use nibbler_content::keys::{Bindings, PAD_CONTROLS, PadBindings, Preset, button_name};
use nibbler_content::theme::Skin;
use std::collections::BTreeMap;
use toml_edit::Value;

pub(super) const VERSION: i64 = 1;
/// As the name of a language, a theme or a sound plugin, this word chooses the default.
pub const AUTO: &str = "auto";
/// As the name of a sound plugin, this word chooses none.
const SILENCE: &str = "none";
/// The table of the plugins' options.
pub(super) const OPTIONS: &str = "options";
/// The table of a gamepad's bindings.
pub(super) const PAD: &str = "pad";
pub const MAX_NAME_LENGTH: usize = 16;
pub const MAX_SLOTS: usize = 7;

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub name: String,
    /// `None` is the system's language.
    pub language: Option<String>,
    pub slots: Vec<String>,
    pub theme: Option<String>,
    /// `None` is the default sound plugin, whose failure is not reported.
    pub audio: Option<String>,
    /// The volume of all sound, in percent.
    pub volume: u8,
    /// These two are percentages of `volume`.
    pub effects_volume: u8,
    pub music_volume: u8,
    pub music: bool,
    pub reduced_motion: bool,
    /// Whether a snake moves only when it is steered.
    pub step_by_step: bool,
    pub skin: Skin,
    /// Whether the best run plays beside the player, where the seed is fixed.
    pub ghost: bool,
    pub bindings: Bindings,
    pub pad: PadBindings,
    /// The plugins' options, by key.
    pub options: BTreeMap<String, String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            name: "Player".into(),
            language: None,
            slots: ["terminal", "framebuffer", "gpu"].map(Into::into).into(),
            theme: None,
            audio: None,
            volume: 70,
            effects_volume: 100,
            music_volume: 100,
            music: true,
            reduced_motion: false,
            step_by_step: false,
            skin: Skin::default(),
            ghost: true,
            bindings: Bindings::new(Preset::default()),
            pad: PadBindings::default(),
            options: BTreeMap::new(),
        }
    }
}

impl Settings {
    /// Every setting's full name and value, as the file has them, but for the plugins' options.
    pub(super) fn entries(&self) -> Vec<(String, Value)> {
        let plain = [
            ("version", VERSION.into()),
            ("name", self.name.as_str().into()),
            ("language", self.language.as_deref().unwrap_or(AUTO).into()),
            ("slots", Value::from_iter(&self.slots)),
            ("theme", self.theme.as_deref().unwrap_or(AUTO).into()),
            ("audio", self.audio.as_deref().unwrap_or(AUTO).into()),
            ("volume", i64::from(self.volume).into()),
            ("effects-volume", i64::from(self.effects_volume).into()),
            ("music-volume", i64::from(self.music_volume).into()),
            ("music", self.music.into()),
            ("reduced-motion", self.reduced_motion.into()),
            ("step-by-step", self.step_by_step.into()),
            ("skin", self.skin.name().into()),
            ("ghost", self.ghost.into()),
            ("keys.preset", self.bindings.preset.name().into()),
        ];
        let keys = self.bindings.all.iter().map(|binding| {
            let names = binding.key_names();
            let value = if let [name] = &names[..] { name.into() } else { Value::from_iter(names) };
            (format!("keys.{}", binding.name), value)
        });
        let buttons = PAD_CONTROLS.iter().zip(self.pad.0).map(|(control, button)| {
            (format!("{PAD}.{}", control.name), button_name(button).unwrap_or_default().into())
        });
        let plain = plain.into_iter().map(|(name, value)| (name.into(), value));
        plain.chain(keys).chain(buttons).collect()
    }
}

/// What a setting's value is, for advice on one that cannot be parsed.
pub(super) fn value_kind(key: &str) -> ValueKind {
    match key {
        "music" | "reduced-motion" | "step-by-step" | "ghost" => ValueKind::Switch,
        "version" | "volume" | "effects-volume" | "music-volume" => ValueKind::Number,
        "slots" => ValueKind::List,
        _ => ValueKind::Text,
    }
}

/// Returns a player's name as others will see it.
pub fn check_name(text: &str) -> Result<String, String> {
    let name = compose(text.trim());
    let is_valid =
        (1..=MAX_NAME_LENGTH).contains(&name.chars().count()) && printable(&name) == name;
    is_valid
        .then_some(name)
        .ok_or(format!("a name has 1 to {MAX_NAME_LENGTH} printable characters"))
}

pub fn check_slots(names: Vec<String>) -> Result<Vec<String>, &'static str> {
    let is_valid =
        (1..=MAX_SLOTS).contains(&names.len()) && names.iter().all(|slot| !slot.is_empty());
    is_valid.then_some(names).ok_or("give one to seven names or paths, with commas between")
}

pub fn unless_auto(name: String) -> Option<String> {
    Some(name).filter(|name| !name.eq_ignore_ascii_case(AUTO))
}

/// Like [`unless_auto`], and takes the word for silence in any letter case.
pub fn choose_audio(name: String) -> Option<String> {
    if name.eq_ignore_ascii_case(SILENCE) { Some(SILENCE.into()) } else { unless_auto(name) }
}
