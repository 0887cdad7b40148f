//! Parses the settings file, and says where an error is and how to fix it.

use super::values::{
    OPTIONS, PAD, Settings, VERSION, check_name, check_slots, choose_audio, unless_auto, value_kind,
};
use nibbler_content::file::{Location, ParseError, compose, explain_toml_error};
use nibbler_content::keys::{
    Binding, Bindings, Control, Key, PAD_CONTROLS, PadBindings, key_name, named_keys, parse_button,
    parse_key,
};
use nibbler_content::{Choice, closest};
use toml_edit::{Document, Item, TableLike};

/// Both limits are far above any real need. They keep a huge file from holding up the start.
const MAX_SETTINGS: usize = 200;
const MAX_KEYS_PER_SETTING: usize = 100;

/// A value in the file, under its full name, such as `keys.player1.up`.
struct Entry<'a> {
    name: String,
    item: &'a Item,
    /// The byte offset of the entry's key.
    offset: usize,
}

/// Returns `None` for a file from a newer version, whose settings may mean something else.
pub fn parse(text: &str, defaults: Settings) -> Result<Option<Settings>, ParseError> {
    let document = Document::parse(text)
        .map_err(|error| explain_toml_error(text, error.span(), error.message(), value_kind))?;
    if document.get("version").and_then(Item::as_integer).is_some_and(|it| it > VERSION) {
        return Ok(None);
    }
    let mut entries = Vec::new();
    let mut settings = defaults;
    flatten(document.as_table(), "", &mut entries);
    let error_at = |entry: &Entry, cause| Location::at_offset(text, entry.offset).error(cause);
    let excess = if entries.len() > MAX_SETTINGS {
        format!("the file is over the limit of {MAX_SETTINGS} settings, and ")
    } else {
        String::new()
    };
    // The preset goes first, wherever it stands, since the other keys are laid over it.
    entries.sort_by_key(|entry| (entry.name != "keys.preset", entry.offset));
    for entry in &entries {
        settings.set(entry).map_err(|cause| error_at(entry, format!("{excess}{cause}")))?;
    }
    if let Some(entry) = entries.get(MAX_SETTINGS) {
        return Err(error_at(entry, format!("{excess}this is one too many")));
    }
    for entry in entries.iter().rev() {
        if let Some(conflict) =
            conflict(&settings.bindings, entry).or(pad_conflict(&settings.pad, entry))
        {
            return Err(error_at(entry, conflict));
        }
    }
    Ok(Some(settings))
}

/// The error lists the choices.
fn choose<T: Choice>(word: &str) -> Result<T, String> {
    let names = T::ALL.iter().map(|it| format!("{:?}", it.name()));
    T::from_word(word).ok_or_else(|| format!("one of {}", Vec::from_iter(names).join(", ")))
}

/// Where the file has the top-level setting `name`.
pub fn locate_setting(text: &str, name: &str) -> Option<Location> {
    let span = Document::parse(text).ok()?.key(name)?.span()?;
    Some(Location::at_offset(text, span.start))
}

/// Collects the values of a table and its subtables. Stops at the first entry that is over the limit.
fn flatten<'a>(table: &'a dyn TableLike, prefix: &str, entries: &mut Vec<Entry<'a>>) {
    for (key, item) in table.iter() {
        if entries.len() > MAX_SETTINGS {
            return;
        }
        let name = format!("{prefix}{key}");
        let offset = table.key(key).and_then(|key| key.span()).map_or(0, |span| span.start);
        match item.as_table_like() {
            Some(inner) => flatten(inner, &format!("{name}."), entries),
            None => entries.push(Entry { name, item, offset }),
        }
    }
}

impl Settings {
    fn set(&mut self, Entry { name, item, .. }: &Entry) -> Result<(), String> {
        let wanted = |what: &str| format!("`{name}` must be {what}");
        let text = || {
            item.as_str()
                .filter(|it| !it.is_empty())
                .map(String::from)
                .ok_or(wanted("a text in quotes, and not an empty one"))
        };
        let switch = || {
            let advice = format!("true or false, without quotes, as in `{name} = false`");
            item.as_bool().ok_or(wanted(&advice))
        };
        let percentage = || {
            let percent = item.as_integer().filter(|percent| (0..=100).contains(percent));
            percent.map(|it| it as u8).ok_or(wanted("a whole number from 0 to 100, without quotes"))
        };
        let texts = || {
            let list = || item.as_array()?.iter().map(|it| it.as_str().map(String::from)).collect();
            let single = text().ok().map(|text| vec![text]);
            single.or_else(list).ok_or(wanted("a text in quotes, or a list of them"))
        };
        match name.as_str() {
            "version" if item.as_integer() == Some(VERSION) => {}
            "version" => return Err(wanted(&VERSION.to_string())),
            "name" => self.name = check_name(&text()?)?,
            "language" => self.language = unless_auto(text()?),
            "slots" => self.slots = check_slots(texts()?)?,
            "theme" => self.theme = unless_auto(text()?),
            "audio" => self.audio = choose_audio(text()?),
            "volume" => self.volume = percentage()?,
            "effects-volume" => self.effects_volume = percentage()?,
            "music-volume" => self.music_volume = percentage()?,
            "music" => self.music = switch()?,
            "reduced-motion" => self.reduced_motion = switch()?,
            "step-by-step" => self.step_by_step = switch()?,
            "ghost" => self.ghost = switch()?,
            "skin" => self.skin = choose(&text()?).map_err(|names| wanted(&names))?,
            "keys.preset" => {
                self.bindings = Bindings::new(choose(&text()?).map_err(|names| wanted(&names))?);
            }
            _ if let Some(control) = pad_control(name) => {
                let buttons =
                    "Up, Down, Left, Right, A, B, X, Y, LB, RB, Start, Select, or Extra1 and up";
                self.pad.0[control] = parse_button(&text()?).ok_or(wanted(buttons))?;
            }
            _ if let Some((OPTIONS, key)) = name.split_once('.') => {
                let value = item.as_str().map(String::from);
                let value = value.or(item.as_integer().map(|it| it.to_string()));
                let value = value.or(item.as_bool().map(|it| it.to_string()));
                self.options.insert(key.into(), value.ok_or(wanted("a text in quotes"))?);
            }
            _ => {
                let unknown = self.unknown_name_error(name);
                let binding =
                    self.bindings.all.iter_mut().find(|it| is_named(it, name)).ok_or(unknown)?;
                let names = texts()?;
                if names.len() > MAX_KEYS_PER_SETTING {
                    return Err(wanted(&format!("a list of at most {MAX_KEYS_PER_SETTING} keys")));
                }
                binding.keys = names.iter().map(|name| key(name)).collect::<Result<_, _>>()?;
                if binding.keys.is_empty() && binding.control == Control::Menu {
                    return Err("the menu needs a key, such as \"Tab\"".into());
                }
            }
        }
        Ok(())
    }

    fn unknown_name_error(&self, name: &str) -> String {
        let known: Vec<_> = self.entries().into_iter().map(|(name, _)| name).collect();
        // A line added at the end of the file lands in whichever table came last.
        let last = |name: &str| name.rsplit('.').next().unwrap_or_default().to_owned();
        let mut same_name =
            known.iter().filter(|it| last(it) == last(name) && pad_control(it).is_none());
        let advice = match (same_name.next(), same_name.next()) {
            (Some(only), None) => match only.rsplit_once('.') {
                Some((table, own)) => format!("`{own}` belongs under [{table}]"),
                None => format!("`{only}` belongs at the top, above any [table]"),
            },
            _ => match closest(name, known.iter().map(String::as_str)) {
                Some(close) => format!("did you mean `{close}`?"),
                None => "`nibbler config` lists them all, once this line is gone".into(),
            },
        };
        format!("there is no setting `{name}`: {advice}")
    }
}

fn is_named(binding: &Binding, name: &str) -> bool {
    name.strip_prefix("keys.") == Some(&binding.name)
}

fn key(name: &str) -> Result<Key, String> {
    let names = named_keys();
    match (parse_key(&compose(name)), closest(name, names.clone())) {
        (Some(key), _) if Bindings::is_fixed(key) => {
            Err(format!("{name} cannot be bound: Esc, Enter and F1 to F3 keep their meaning"))
        }
        (Some(key), _) => Ok(key),
        (None, Some(close)) => {
            Err(format!("there is no key \"{name}\": did you mean \"{close}\"?"))
        }
        (None, None) => Err(format!(
            "there is no key \"{name}\": use one character, F4 to F12, or one of {}",
            names.join(", ")
        )),
    }
}

/// Returns an error message if this entry's key is also bound to something else.
fn conflict(bindings: &Bindings, entry: &Entry) -> Option<String> {
    let own = bindings.all.iter().find(|it| is_named(it, &entry.name))?;
    let shared = |other: &Binding| own.keys.iter().copied().find(|key| other.keys.contains(key));
    let others = bindings.all.iter().filter(|other| other.control != own.control);
    let (other, key) = others.filter_map(|other| Some((other, shared(other)?))).next()?;
    let is_free = |key: &Key| bindings.all.iter().all(|it| !it.keys.contains(key));
    let preset_keys = Bindings::new(bindings.preset).keys(own.control).to_vec();
    let free = preset_keys.into_iter().chain(('a'..='z').map(Key::from)).find(is_free);
    let example = free.and_then(key_name).map_or("[]".into(), |name| format!("\"{name}\""));
    Some(format!(
        "{} is the key of both `{}` and `keys.{}`: choose another, or move that one too, as in `{} = {example}` under [keys]",
        key_name(key)?,
        entry.name,
        other.name,
        other.name
    ))
}

/// The index of the gamepad's control that the setting `name` binds.
fn pad_control(name: &str) -> Option<usize> {
    PAD_CONTROLS.iter().position(|control| name.split_once('.') == Some((PAD, control.name)))
}

fn pad_conflict(PadBindings(buttons): &PadBindings, entry: &Entry) -> Option<String> {
    let own = pad_control(&entry.name)?;
    let other = (0..buttons.len()).find(|&other| other != own && buttons[other] == buttons[own])?;
    let name = &entry.name;
    let other = PAD_CONTROLS[other].name;
    Some(format!(
        "`{name}` has the button of `{PAD}.{other}`: choose another, or move that one too"
    ))
}
