//! Themes: colours, images, glyphs, a frame and texts. Each is laid over the default one.

mod album;
mod file;
mod images;
mod sounds;
#[cfg(test)]
mod tests;
mod values;

use crate::files::{self, FileError, Folders, Mistake, Place, built_in};
use album::Album;
pub use file::{FoodKey, Look, Part, PartShape, Saying, Shade, SnakeLook, Thing};
use file::{FoodSet, ThemeFile};
use nibbler_plugin_api::{Color, Image, Item};
pub use sounds::{Sound, SoundKey};
use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::sync::Arc;
pub use values::FileName;

const LARGEST_FILE: u64 = 256 << 10;
const DEFAULT: &str = "default";

pub struct Theme {
    file: ThemeFile,
    album: RefCell<Album>,
}

impl Theme {
    /// By name: the user's themes, then the built-in ones. Otherwise by path.
    pub fn open(wanted: &str, folders: &Folders) -> Result<Self, FileError> {
        let mut images = images::Images::default();
        let default = built_in_file(DEFAULT).ok_or_else(|| unknown(DEFAULT, folders))?;
        let mut file = parse(default.path(), default.contents(), None, &mut images)?;
        let users = user_themes(folders).into_iter().find(|(name, _)| name == wanted);
        let layer = match (users, built_in_file(wanted)) {
            (Some((_, path)), _) => read(&path, &mut images)?,
            (None, Some(own)) => parse(own.path(), own.contents(), None, &mut images)?,
            _ if wanted.contains(['/', '.']) || Path::new(wanted).exists() => {
                read(wanted.as_ref(), &mut images)?
            }
            _ => return Err(unknown(wanted, folders)),
        };
        file.overlay(layer);
        Ok(Self { file, album: Album::new(images).into() })
    }

    /// Every name that `open` knows.
    pub fn names(folders: &Folders) -> Vec<String> {
        let own = built_in::THEMES.files().filter_map(|file| name_of(file.path()));
        let mut names: Vec<_> =
            own.chain(user_themes(folders).into_iter().map(|(name, _)| name)).collect();
        names.sort();
        names.dedup();
        names
    }

    pub fn images_for(&self, items: &mut [Item]) -> Arc<[Image]> {
        self.album.borrow_mut().gather_for(items)
    }

    /// Whether everything is drawn as its ASCII character, in windows too.
    pub fn is_lettered(&self) -> bool {
        self.file.lettered
    }

    // The default theme has every entry, as a test shows, so these cannot miss.

    pub fn shade(&self, shade: Shade) -> Color {
        self.file.palette[&shade].0
    }

    pub fn thing(&self, thing: Thing) -> &Look {
        &self.file.things[&thing]
    }

    pub fn saying(&self, saying: Saying) -> &str {
        &self.file.texts[&saying].0
    }

    pub fn snake(&self, player: usize) -> &SnakeLook {
        &self.file.snakes[player % self.file.snakes.len()]
    }

    /// `set` counts on for ever, round and round the theme's sets.
    pub fn food(&self, set: usize, key: FoodKey) -> &Look {
        let set: &FoodSet = &self.file.foods[set % self.file.foods.len()];
        &set[&key]
    }

    pub fn sound(&self, key: SoundKey) -> Arc<Sound> {
        self.file.sounds[&key].clone()
    }

    pub fn frame(&self) -> &[Part] {
        &self.file.frame
    }
}

fn unknown(name: &str, folders: &Folders) -> FileError {
    FileError::Unknown { kind: "theme", name: name.into(), known: Theme::names(folders) }
}

fn built_in_file(name: &str) -> Option<&'static include_dir::File<'static>> {
    built_in::THEMES.files().find(|file| name_of(file.path()).as_deref() == Some(name))
}

/// A theme is `NAME.toml`, or a folder `NAME` with a `theme.toml` in it.
fn name_of(path: &Path) -> Option<String> {
    let name = path.file_name()?.to_str()?;
    let as_folder = || path.join("theme.toml").is_file().then_some(name);
    name.strip_suffix(".toml").or_else(as_folder).map(Into::into)
}

fn user_themes(folders: &Folders) -> Vec<(String, PathBuf)> {
    let paths = folders.data("themes").map(|folder| files::list(&folder)).unwrap_or_default();
    paths.into_iter().filter_map(|path| Some((name_of(&path)?, path))).collect()
}

fn read(path: &Path, images: &mut images::Images) -> Result<ThemeFile, FileError> {
    let path = if path.is_dir() { path.join("theme.toml") } else { path.into() };
    let bytes = files::read(&path, LARGEST_FILE).map_err(|mistake| mistake.in_file(&path))?;
    parse(&path, &bytes, path.parent(), images)
}

/// Images are looked for in `folder`, and then among the built-in ones.
fn parse(
    path: &Path,
    bytes: &[u8],
    folder: Option<&Path>,
    images: &mut images::Images,
) -> Result<ThemeFile, FileError> {
    let mut parse = || {
        let text = files::decode(bytes)?;
        let mut file: ThemeFile = toml::from_str(&text).map_err(|error| Mistake {
            place: error.span().map(|span| Place::of(&text, span.start)),
            cause: error.message().into(),
        })?;
        for picture in file.pictures() {
            let blame = |cause| {
                Place::of(&text, picture.offset)
                    .blame(format!("the image {}: {cause}", picture.name))
            };
            picture.id =
                images.add(&picture.name, folder).map_err(|mistake| blame(mistake.cause))?;
        }
        for sound in file.sounds.values_mut().map(Arc::make_mut) {
            let (place, name) =
                sound.file.as_ref().map(|it| (it.offset, it.name.clone())).unwrap_or_default();
            let blame = |mistake: Mistake| {
                Place::of(&text, place).blame(format!("the sound {name}: {}", mistake.cause))
            };
            sound.read_file(folder.unwrap_or(Path::new(""))).map_err(blame)?;
        }
        Ok(file)
    };
    parse().map_err(|mistake: Mistake| mistake.in_file(path))
}
