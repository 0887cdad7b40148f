//! Writes settings into the user's file, and leaves the rest of it as they wrote it.

use super::{AUTO, LARGEST_FILE, Preferences, VERSION, read};
use crate::files::disk::{self, Trouble};
use crate::files::{self, Folders, Mistake};
use crate::keys::Bindings;
use crate::mode::word_for;
use std::path::Path;
use toml_edit::{DocumentMut, Item, Table, TableLike, Value};

const PREAMBLE: &str = "# Nibbler's settings. `nibbler config` lists them all.\n";

impl Preferences {
    /// Every setting, under its full name.
    pub(super) fn values(&self) -> Vec<(String, Value)> {
        let plain = [
            ("version", VERSION.into()),
            ("name", self.name.as_str().into()),
            ("slots", Value::from_iter(&self.slots)),
            ("theme", self.theme.as_deref().unwrap_or(AUTO).into()),
            ("audio", self.audio.as_deref().unwrap_or(AUTO).into()),
            ("volume", i64::from(self.volume).into()),
            ("music", self.music.into()),
            ("reduced-motion", self.reduced_motion.into()),
            ("keys.preset", word_for(&self.bindings.preset).into()),
        ];
        let keys = self.bindings.all.iter().map(|binding| {
            let names = binding.key_names();
            let value = if let [name] = &names[..] { name.into() } else { Value::from_iter(names) };
            (format!("keys.{}", binding.name), value)
        });
        plain.into_iter().map(|(name, value)| (name.into(), value)).chain(keys).collect()
    }

    /// The file holds in every directory, so a path that came by a flag goes into it whole.
    fn anchored(&self) -> Self {
        let mut anchored = self.clone();
        for name in anchored.slots.iter_mut().chain(&mut anchored.theme).chain(&mut anchored.audio)
        {
            if name.contains(['/', '.'])
                && Path::new(name).is_file()
                && let Ok(path) = std::path::absolute(&name)
            {
                *name = path.display().to_string();
            }
        }
        anchored
    }

    /// As a settings file that leaves nothing out.
    pub fn to_toml(&self) -> String {
        let mut document = DocumentMut::new();
        self.values()
            .into_iter()
            .for_each(|(name, value)| put(document.as_table_mut(), &name, value, true));
        document.to_string()
    }
}

/// Writes what differs between `before` and `after`, so that a flag's value stays out of the file.
pub fn save(folders: &Folders, before: &Preferences, after: &Preferences) -> Result<(), Trouble> {
    let Some(path) = folders.settings_file() else { return Ok(()) };
    let _lock = disk::lock(&path)?;
    let unusable = |mistake: Mistake| {
        let line = mistake.place.map(|it| format!("line {}: ", it.line)).unwrap_or_default();
        disk::writing(&path)(std::io::Error::other(line + &mistake.cause))
    };
    let text = match path.exists() {
        true => {
            files::read(&path, LARGEST_FILE).and_then(|it| files::decode(&it)).map_err(unusable)?
        }
        false => format!("{PREAMBLE}version = {VERSION}\n"),
    };
    read::parse(&text).map_err(unusable)?.ok_or(Trouble::Newer(path.clone()))?;
    let text = edit(&text, &before.anchored(), &after.anchored()).map_err(unusable)?;
    disk::store(&path, text.as_bytes()).map(drop)
}

pub(super) fn edit(
    text: &str,
    before: &Preferences,
    after: &Preferences,
) -> Result<String, Mistake> {
    let mut document: DocumentMut = text.parse().map_err(Mistake::whole)?;
    let preset = Preferences { bindings: Bindings::new(after.bindings.preset), ..after.clone() };
    for (((name, new), (_, old)), (_, usual)) in
        after.values().into_iter().zip(before.values()).zip(preset.values())
    {
        let differs = |other: Value| other.to_string() != new.to_string();
        let is_binding = name.starts_with("keys.") && name != "keys.preset";
        // A key that the file has pinned must follow a new preset too.
        if differs(old) || is_binding && before.bindings.preset != after.bindings.preset {
            let adds = !is_binding || differs(usual);
            put(document.as_table_mut(), &name, new, adds);
        }
    }
    // The file may have been edited since it was read, into something that clashes with this.
    let text = document.to_string();
    read::parse(&text).map(|_| text)
}

/// Changes a value, and keeps the comments around it. One that is not there is added if `adds`.
fn put(table: &mut dyn TableLike, name: &str, mut value: Value, adds: bool) {
    match name.split_once('.') {
        Some((outer, rest)) => {
            if adds && !table.contains_key(outer) {
                let mut inner = Table::new();
                inner.set_implicit(true);
                table.insert(outer, Item::Table(inner));
            }
            if let Some(inner) = table.get_mut(outer).and_then(Item::as_table_like_mut) {
                put(inner, rest, value, adds);
            }
        }
        None => match table.get_mut(name).and_then(Item::as_value_mut) {
            Some(old) => {
                *value.decor_mut() = old.decor().clone();
                *old = value;
            }
            None if adds => _ = table.insert(name, Item::Value(value)),
            None => {}
        },
    }
}
