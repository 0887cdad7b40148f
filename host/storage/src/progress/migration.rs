//! Finds the levels of the stars that the second release stored under a name or a path.

use super::achievements::Achievement;
use crate::scores::Conditions;
use crate::store::Store;
use nibbler_content::file::name;
use nibbler_content::level::{self, NamedLevel};
use std::collections::BTreeMap;
use std::path::Path;

/// A name whose level is not found now gets no line, and is tried again by a later run.
pub fn identify(stars_by_name: BTreeMap<String, u8>, store: &mut Store) -> Vec<Achievement> {
    let mut lines = Vec::new();
    for (name, &stars) in &stars_by_name {
        for level in levels_called(name, &stars_by_name, store) {
            lines.push(Achievement::Stars { level: level.id(), stars, was: Some(name.clone()) });
        }
    }
    lines
}

/// A campaign level and a file of the same name shared one line. Clearing a file ended the game, so
/// the scores show whether that file can have earned the stars.
fn levels_called(name: &str, all: &BTreeMap<String, u8>, store: &mut Store) -> Vec<NamedLevel> {
    let (campaign, file) = (level::campaign(), file_called(name, store));
    let Some(index) = campaign.iter().position(|level| level.key == name) else {
        return Vec::from_iter(file);
    };
    let bests = store.bests();
    let file = file.filter(|file| bests.highest(|it| it.is_on(file)).is_some());
    // The file may have been renamed since, and then the title of its scores still has the name.
    let is_namesake = |it: &Conditions| {
        !it.is_campaign() && it.level.as_ref().is_some_and(|title| name::is_same(title, name))
    };
    if file.is_none() && bests.highest(is_namesake).is_none() {
        return vec![campaign[index].clone()];
    }
    let has_reached_it = match index.checked_sub(1) {
        Some(before) if all.contains_key(&campaign[before].key) => true,
        Some(_) => bests.highest(|it| it.is_on(&campaign[index])).is_some(),
        None => {
            all.contains_key(&campaign[1].key) || bests.highest(|it| it.is_campaign()).is_some()
        }
    };
    file.into_iter().chain(has_reached_it.then(|| campaign[index].clone())).collect()
}

/// A relative path may have been typed in another directory, and then its last part must do.
fn file_called(name: &str, store: &Store) -> Option<NamedLevel> {
    let open = |name: &str| level::open(name, &store.files).ok();
    let level = open(name).or_else(|| open(Path::new(name).file_name()?.to_str()?))?;
    level.campaign_index.is_none().then_some(level)
}
