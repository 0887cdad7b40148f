//! Finds a theme, reads it, and looks up its entries.

use super::images::{ImageLoader, Source};
use super::schema::*;
use super::skin::Skin;
use super::sounds::{Sound, SoundKey};
use super::values::FileName;
use super::wav;
use crate::assets;
use crate::file::{self, FileError, FileKind, Files, Location, ParseError, name};
use nibbler_plugin_api::Color;
use std::path::{Path, PathBuf};
use std::sync::Arc;

const MAX_FILE_SIZE: u64 = 256 << 10;
const DEFAULT: &str = "default";
/// The file in a theme that is a folder.
const FOLDER_FILE: &str = "theme.toml";

pub struct Theme {
    pub(super) file: ThemeFile,
    pub(super) images: Vec<Source>,
    /// The first player trades looks with the snake of this skin.
    pub skin: Skin,
}

impl Theme {
    /// Looks among the user's themes, then the built-in ones, then for a path, and then for a name
    /// in another letter case or with its extension.
    pub fn open(wanted: &str, files: &Files) -> Result<Self, FileError> {
        let unknown = |name| FileError::unknown("theme", name, Self::names(files));
        let mut reader = Reader { files, images: ImageLoader::default() };
        let mut file = reader.built_in(built_in_file(DEFAULT).ok_or_else(|| unknown(DEFAULT))?)?;
        let name = exact_name(wanted, files);
        let users = user_themes(files).into_iter().find(|(own, _)| *own == name);
        let is_path = wanted.contains(std::path::is_separator) || wanted.contains('.');
        let layer = match (users, built_in_file(&name)) {
            (Some((_, path)), _) => reader.read(&path)?,
            (None, Some(built_in)) => reader.built_in(built_in)?,
            _ if is_path || files.exists(wanted) => reader.read(wanted.as_ref())?,
            _ => return Err(unknown(wanted)),
        };
        file.overlay(layer);
        Ok(Self { file, images: reader.images.sources, skin: Skin::default() })
    }

    /// Every name that [`Theme::open`] knows.
    pub fn names(files: &Files) -> Vec<String> {
        let built_in = assets::THEMES.files().filter_map(|file| file_theme_name(file.path()));
        let mut names: Vec<_> =
            built_in.chain(user_themes(files).into_iter().map(|(name, _)| name)).collect();
        names.sort();
        names.dedup();
        names
    }

    /// Whether everything is drawn as its ASCII character, in windows too.
    pub fn is_lettered(&self) -> bool {
        self.file.lettered
    }

    // The default theme has every entry, as a test shows, so the look-ups below cannot fail.

    pub fn color(&self, role: ColorRole) -> Color {
        self.file.palette[&role].0
    }

    pub fn element(&self, element: Element) -> &Style {
        &self.file.things[&element]
    }

    /// Whether the faces are the built-in ones, which a front end may draw in its own way.
    pub fn has_plain_faces(&self) -> bool {
        let is_built_in = |&(element, name): &(Element, &str)| {
            self.element(element).image.as_ref().is_some_and(|image| {
                image.name == name && matches!(self.images[image.id as usize], Source::BuiltIn(_))
            })
        };
        [(Element::Face, "face.png"), (Element::FaceOut, "face-out.png")].iter().all(is_built_in)
    }

    pub fn text(&self, key: TextKey) -> &str {
        &self.file.texts[&key].0
    }

    pub fn snake(&self, player: usize) -> &SnakeStyle {
        let look = match player {
            0 => self.skin.0,
            _ if player == self.skin.0 => 0,
            _ => player,
        };
        &self.file.snakes[look % self.file.snakes.len()]
    }

    /// `set` wraps round at the number of the theme's food sets.
    pub fn food(&self, set: usize, key: FoodKey) -> &Style {
        &self.file.foods[set % self.file.foods.len()][&key]
    }

    pub fn sound(&self, key: SoundKey) -> Arc<Sound> {
        self.file.sounds[&key].clone()
    }

    pub fn frame(&self) -> &[FramePart] {
        &self.file.frame
    }
}

fn built_in_file(name: &str) -> Option<&'static include_dir::File<'static>> {
    assets::THEMES.files().find(|file| file_theme_name(file.path()).as_deref() == Some(name))
}

/// The known theme that `wanted` stands for. The path of a theme stands for itself.
fn exact_name(wanted: &str, files: &Files) -> String {
    let find = |wanted| name::find(Theme::names(files), wanted, String::clone);
    let found = find(wanted).or_else(|| find(strip_extension(wanted)?));
    let is_path = files.exists(theme_file(wanted.as_ref(), files));
    found.filter(|_| !is_path).unwrap_or(wanted.into())
}

fn file_theme_name(path: &Path) -> Option<String> {
    strip_extension(path.file_name()?.to_str()?).map(Into::into)
}

/// The file of the theme at `path`, which may be a folder.
fn theme_file(path: &Path, files: &Files) -> PathBuf {
    match files.kind(path) {
        Some(FileKind::Folder) => name::find_in(path, FOLDER_FILE, files),
        _ => path.into(),
    }
}

fn strip_extension(name: &str) -> Option<&str> {
    let (stem, extension) = name.rsplit_once('.')?;
    extension.eq_ignore_ascii_case("toml").then_some(stem)
}

/// A theme is `NAME.toml`, or a folder `NAME` with a `theme.toml` in it.
fn user_themes(files: &Files) -> Vec<(String, PathBuf)> {
    let folder_name = |path: &Path| {
        let has_theme = files.exists(name::find_in(path, FOLDER_FILE, files));
        Some(path.file_name()?.to_str()?.to_owned()).filter(|_| has_theme)
    };
    let named =
        |path: PathBuf| Some((file_theme_name(&path).or_else(|| folder_name(&path))?, path));
    files.list_data("themes").into_iter().filter_map(named).collect()
}

/// Reads the layers of one theme, which share their images.
struct Reader<'a> {
    files: &'a Files,
    images: ImageLoader,
}

impl Reader<'_> {
    fn built_in(&mut self, file: &include_dir::File) -> Result<ThemeFile, FileError> {
        self.parse(file.contents(), None).map_err(|error| error.in_file(file.path()))
    }

    fn read(&mut self, path: &Path) -> Result<ThemeFile, FileError> {
        let path = theme_file(path, self.files);
        let bytes = self.files.read(&path, MAX_FILE_SIZE);
        let file = bytes.and_then(|bytes| self.parse(&bytes, path.parent()));
        file.map_err(|error| error.in_file(&path))
    }

    /// Images are looked for in `folder`, and then among the built-in ones.
    fn parse(&mut self, bytes: &[u8], folder: Option<&Path>) -> Result<ThemeFile, ParseError> {
        let text = file::decode(bytes)?;
        let mut file = toml::from_str::<ThemeFile>(&text).map_err(|error| {
            file::explain_toml_error(&text, error.span(), error.message(), value_kind)
        })?;
        let locate = |kind, FileName { name, offset, .. }: &FileName, error: ParseError| {
            Location::at_offset(&text, *offset).error(format!("the {kind} {name}: {}", error.cause))
        };
        for image in file.image_names() {
            let id = self.images.add(&image.name, folder, self.files);
            image.id = id.map_err(|error| locate("image", image, error))?;
        }
        for sound in file.sounds.values_mut().map(Arc::make_mut) {
            let Some(wav_file) = &sound.file else { continue };
            let path = name::find_in(folder.unwrap_or(Path::new("")), &wav_file.name, self.files);
            let recording = self.files.read(&path, wav::MAX_FILE_SIZE).and_then(wav::decode);
            sound.recording = Some(recording.map_err(|error| locate("sound", wav_file, error))?);
        }
        Ok(file)
    }
}
