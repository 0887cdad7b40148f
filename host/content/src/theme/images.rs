//! Loads a theme's PNG files, each once.

use super::sprites::sprites;
use crate::assets;
use crate::file::{Files, ParseError, name};
use include_dir::File;
use nibbler_plugin_api::{Color, Image};
use std::io::Cursor;
use std::path::{Path, PathBuf};

const MAX_FILE_SIZE: u64 = 8 << 20;
const MAX_SIDE: u32 = 2048;
/// The limit for all of a theme's images together, which is 64 MiB once decoded.
const MAX_PIXELS: usize = 16 << 20;

/// A built-in image is decoded when it is needed. The user's images are decoded at once, so that
/// their errors are found.
pub enum Source {
    BuiltIn(&'static File<'static>),
    User(Image),
}

impl Source {
    /// The image, followed by its sprites. A test shows that every built-in image is valid.
    pub fn images(&self) -> Vec<Image> {
        match self {
            Self::User(image) => vec![image.clone()],
            Self::BuiltIn(file) => {
                let image = decode(file.contents()).unwrap_or_default();
                [image].into_iter().chain(sprites(&file.path().to_string_lossy())).collect()
            }
        }
    }
}

#[derive(Default)]
pub struct ImageLoader {
    /// The theme's images, by id.
    pub sources: Vec<Source>,
    /// Each image's folder and name. A built-in image has no folder.
    keys: Vec<(Option<PathBuf>, String)>,
    user_pixels: usize,
}

impl ImageLoader {
    /// Returns the image's id.
    pub fn add(
        &mut self,
        name: &str,
        folder: Option<&Path>,
        files: &Files,
    ) -> Result<u32, ParseError> {
        let built_in = assets::IMAGES.get_file(name);
        let folder = folder.filter(|folder| built_in.is_none() || files.exists(folder.join(name)));
        let key = (folder.map(Path::to_owned), name.to_owned());
        if let Some(id) = self.keys.iter().position(|known| *known == key) {
            return Ok(id as u32);
        }
        self.sources.push(match folder {
            Some(folder) => {
                let image =
                    decode(&files.read(&name::find_in(folder, name, files), MAX_FILE_SIZE)?)?;
                self.user_pixels += image.pixels.len();
                Source::User(image)
            }
            None => Source::BuiltIn(built_in.ok_or(ParseError::new("it is not built in"))?),
        });
        self.keys.push(key);
        if self.user_pixels > MAX_PIXELS {
            let cause = format!("with it the theme is over the limit of {MAX_PIXELS} pixels");
            return Err(ParseError::new(cause));
        }
        Ok(self.sources.len() as u32 - 1)
    }
}

fn decode(bytes: &[u8]) -> Result<Image, ParseError> {
    let broken = |error| ParseError::new(format!("it is not a valid PNG file: {error}"));
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info().map_err(broken)?.size();
    if width.max(height) > MAX_SIDE {
        let cause = format!("it has {width} x {height} pixels, and the limit is {MAX_SIDE} a side");
        return Err(ParseError::new(cause));
    }
    let mut reader = decoder.read_info().map_err(broken)?;
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let frame = reader.next_frame(&mut samples).map_err(broken)?;
    let color = |samples: &[u8]| match *samples {
        [grey] => Color { r: grey, g: grey, b: grey, a: 255 },
        [grey, a] => Color { r: grey, g: grey, b: grey, a },
        [r, g, b] => Color { r, g, b, a: 255 },
        [r, g, b, a] => Color { r, g, b, a },
        _ => Color::default(),
    };
    let pixels =
        samples[..frame.buffer_size()].chunks(frame.color_type.samples()).map(color).collect();
    Ok(Image { width: frame.width, height: frame.height, pixels })
}
