//! Writes settings into the text of the user's file, and leaves the rest as they wrote it.

use super::parse::parse;
use super::values::{OPTIONS, Settings};
use nibbler_content::file::ParseError;
use nibbler_content::keys::Bindings;
use toml_edit::{DocumentMut, Item, Table, TableLike, Value};

/// A settings file that leaves nothing out.
pub fn to_toml(settings: &Settings) -> String {
    let mut document = DocumentMut::new();
    for (name, value) in settings.entries() {
        put(document.as_table_mut(), &name, value, true);
    }
    edit_options(&mut document, &Settings::default(), settings);
    document.to_string()
}

/// Changes the values in `text` that differ between `before` and `after`.
pub fn edit(text: &str, before: &Settings, after: &Settings) -> Result<String, ParseError> {
    let mut document: DocumentMut = text.parse().map_err(ParseError::new)?;
    let preset = Settings { bindings: Bindings::new(after.bindings.preset), ..after.clone() };
    for (((name, new), (_, old)), (_, default)) in
        after.entries().into_iter().zip(before.entries()).zip(preset.entries())
    {
        let differs = |other: Value| other.to_string() != new.to_string();
        let is_binding = name.starts_with("keys.") && name != "keys.preset";
        // When the preset changes, each binding that the file lists is written again.
        if differs(old) || is_binding && before.bindings.preset != after.bindings.preset {
            let may_add = !is_binding || differs(default);
            put(document.as_table_mut(), &name, new, may_add);
        }
    }
    edit_options(&mut document, before, after);
    // The file may have been edited since it was read, and now conflict with these changes.
    let text = document.to_string();
    parse(&text, Settings::default()).map(|_| text)
}

fn edit_options(document: &mut DocumentMut, before: &Settings, after: &Settings) {
    for (key, value) in
        after.options.iter().filter(|&(key, it)| before.options.get(key) != Some(it))
    {
        put(document.as_table_mut(), &format!("{OPTIONS}.{key}"), value.into(), true);
    }
    if let Some(table) = document.get_mut(OPTIONS).and_then(Item::as_table_like_mut) {
        let removed = before.options.keys().filter(|key| !after.options.contains_key(*key));
        for key in removed {
            table.remove(key);
        }
    }
}

/// Changes a value, and keeps the comments around it. A missing value is added if `may_add`.
fn put(table: &mut dyn TableLike, name: &str, mut value: Value, may_add: bool) {
    if let Some((outer, rest)) = name.split_once('.') {
        if may_add && !table.contains_key(outer) {
            let mut inner = Table::new();
            inner.set_implicit(true);
            table.insert(outer, Item::Table(inner));
        }
        if let Some(inner) = table.get_mut(outer).and_then(Item::as_table_like_mut) {
            put(inner, rest, value, may_add);
        }
    } else if let Some(old) = table.get_mut(name).and_then(Item::as_value_mut) {
        *value.decor_mut() = old.decor().clone();
        *old = value;
    } else if may_add {
        table.insert(name, Item::Value(value));
    }
}
