//! Reads the settings file, and says where and how to mend a mistake.

use super::{Preferences, VERSION, unless_auto};
use crate::files::{Mistake, Place};
use crate::keys::{Action, Binding, Bindings, Key, Preset, key_named, key_names, name_of};
use clap::ValueEnum;
use toml_edit::{Document, Item, TableLike};

/// A value in the file, under its full name, such as `keys.player1.up`.
struct Setting<'a> {
    name: String,
    item: &'a Item,
    place: Place,
}

/// `None` if it is from a newer version, whose settings may mean something else.
pub fn parse(text: &str) -> Result<Option<Preferences>, Mistake> {
    let document = Document::parse(text).map_err(|error| Mistake {
        place: error.span().map(|span| Place::of(text, span.start)),
        cause: error.message().trim().into(),
    })?;
    if document.get("version").and_then(Item::as_integer).is_some_and(|it| it > VERSION) {
        return Ok(None);
    }
    let (mut settings, mut preferences) = (Vec::new(), Preferences::default());
    flatten(document.as_table(), "", text, &mut settings);
    // The preset goes first, wherever it stands, since the other keys are laid over it.
    settings.sort_by_key(|setting| (setting.name != "keys.preset", setting.place.line));
    for setting in &settings {
        preferences.set(setting).map_err(|cause| setting.place.blame(cause))?;
    }
    for setting in settings.iter().rev() {
        if let Some(clash) = clash(&preferences.bindings, setting) {
            return Err(setting.place.blame(clash));
        }
    }
    Ok(Some(preferences))
}

pub fn place_of_name(text: &str, name: &str) -> Option<Place> {
    let (document, mut settings) = (Document::parse(text).ok()?, Vec::new());
    flatten(document.as_table(), "", text, &mut settings);
    let has_it = |item: &Item| {
        item.as_str() == Some(name)
            || item.as_array().is_some_and(|list| list.iter().any(|it| it.as_str() == Some(name)))
    };
    settings
        .iter()
        .find(|it| ["theme", "audio", "slots"].contains(&&*it.name) && has_it(it.item))
        .map(|it| it.place)
}

fn flatten<'a>(
    table: &'a dyn TableLike,
    prefix: &str,
    text: &str,
    settings: &mut Vec<Setting<'a>>,
) {
    for (key, item) in table.iter() {
        let name = format!("{prefix}{key}");
        let start = table.key(key).and_then(|key| key.span()).map_or(0, |span| span.start);
        match item.as_table_like() {
            Some(inner) => flatten(inner, &format!("{name}."), text, settings),
            None => settings.push(Setting { name, item, place: Place::of(text, start) }),
        }
    }
}

impl Preferences {
    fn set(&mut self, Setting { name, item, .. }: &Setting) -> Result<(), String> {
        let wanted = |what: &str| format!("`{name}` must be {what}");
        let text = || {
            item.as_str()
                .filter(|it| !it.is_empty())
                .map(String::from)
                .ok_or(wanted("a text in quotes, and not an empty one"))
        };
        let switch = || item.as_bool().ok_or(wanted("true or false, without quotes"));
        let texts = || {
            let list = || item.as_array()?.iter().map(|it| it.as_str().map(String::from)).collect();
            text()
                .ok()
                .map(|one| vec![one])
                .or_else(list)
                .ok_or(wanted("a text in quotes, or a list of them"))
        };
        match name.as_str() {
            "version" if item.as_integer() == Some(VERSION) => {}
            "version" => return Err(wanted(&VERSION.to_string())),
            "name" => self.name = super::name(&text()?)?,
            "slots" => self.slots = super::slots(texts()?)?,
            "theme" => self.theme = unless_auto(text()?),
            "audio" => self.audio = unless_auto(text()?),
            "volume" => {
                let volume = item.as_integer().filter(|volume| (0..=100).contains(volume));
                self.volume = volume.ok_or(wanted("a whole number from 0 to 100"))? as u8;
            }
            "music" => self.music = switch()?,
            "reduced-motion" => self.reduced_motion = switch()?,
            "keys.preset" => {
                let preset = Preset::from_str(&text()?, true);
                self.bindings =
                    Bindings::new(preset.map_err(|_| wanted(r#""qwerty", "azerty" or "vi""#))?);
            }
            _ => {
                let unknown = self.unknown(name);
                let binding =
                    self.bindings.all.iter_mut().find(|it| is_named(it, name)).ok_or(unknown)?;
                binding.keys = texts()?.iter().map(|name| key(name)).collect::<Result<_, _>>()?;
                if binding.keys.is_empty() && binding.action == Action::Menu {
                    return Err("the menu needs a key, such as \"Tab\"".into());
                }
            }
        }
        Ok(())
    }

    fn unknown(&self, name: &str) -> String {
        let known: Vec<_> = self.values().into_iter().map(|(name, _)| name).collect();
        // A line added at the end of the file lands in whichever table came last.
        let last = |name: &str| name.rsplit('.').next().unwrap_or_default().to_owned();
        let mut namesakes = known.iter().filter(|it| last(it) == last(name));
        let advice = match (namesakes.next(), namesakes.next()) {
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
    let names = key_names();
    match (key_named(name), closest(name, names.clone())) {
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

fn closest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let likeness = |known: &str| {
        strsim::normalized_damerau_levenshtein(&word.to_lowercase(), &known.to_lowercase())
    };
    known
        .into_iter()
        .filter(|it| likeness(it) >= 0.5)
        .max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
}

/// What is wrong, if this setting's key also does something else.
fn clash(bindings: &Bindings, setting: &Setting) -> Option<String> {
    let own = bindings.all.iter().find(|it| is_named(it, &setting.name))?;
    let shared = |other: &Binding| own.keys.iter().copied().find(|key| other.keys.contains(key));
    let others = bindings.all.iter().filter(|other| other.action != own.action);
    let (other, key) = others.filter_map(|other| Some((other, shared(other)?))).next()?;
    let is_free = |key: &Key| bindings.all.iter().all(|it| !it.keys.contains(key));
    let given_up = Bindings::new(bindings.preset).keys(own.action).to_vec();
    let free = given_up.into_iter().chain(('a'..='z').map(Key::from)).find(is_free);
    let example = free.and_then(name_of).map_or("[]".into(), |name| format!("\"{name}\""));
    Some(format!(
        "{} is the key of both `{}` and `keys.{}`: choose another, or move that one too, as in `{} = {example}` under [keys]",
        name_of(key)?,
        setting.name,
        other.name,
        other.name
    ))
}
