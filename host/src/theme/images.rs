//! Loads a theme's PNG files, each once.

use crate::files::{self, Mistake, built_in};
use nibbler_plugin_api::{Color, Image};
use std::io::Cursor;
use std::path::{Path, PathBuf};

const LARGEST_FILE: u64 = 8 << 20;
const LONGEST_SIDE: u32 = 2048;
/// Of all images together: 64 MiB once decoded.
const MOST_PIXELS: usize = 16 << 20;

#[derive(Default)]
pub struct Images {
    /// `None` stands for the folder of the built-in ones.
    sources: Vec<(Option<PathBuf>, String)>,
    /// The user's are decoded at once, to find their faults. The built-in ones wait until they are needed.
    own: Vec<Option<Image>>,
}

impl Images {
    /// Returns the image's id.
    pub fn add(&mut self, name: &str, folder: Option<&Path>) -> Result<u32, Mistake> {
        let own = built_in::IMAGES.get_file(name);
        let folder = folder.filter(|folder| own.is_none() || folder.join(name).exists());
        let source = (folder.map(Path::to_owned), name.to_owned());
        if let Some(id) = self.sources.iter().position(|known| *known == source) {
            return Ok(id as u32);
        }
        let image = match folder {
            Some(folder) => Some(decode(&files::read(&folder.join(name), LARGEST_FILE)?)?),
            None => own.map(|_| None).ok_or(Mistake::whole("it is not built in"))?,
        };
        self.sources.push(source);
        self.own.push(image);
        if self.own.iter().flatten().map(|image| image.pixels.len()).sum::<usize>() > MOST_PIXELS {
            return Err(Mistake::whole(format!(
                "with it the theme is over the limit of {MOST_PIXELS} pixels"
            )));
        }
        Ok(self.own.len() as u32 - 1)
    }

    /// Every id, if any image is the user's.
    pub fn all_if_customised(&self) -> Vec<u32> {
        let is_customised = self.sources.iter().any(|(folder, _)| folder.is_some());
        (0..self.sources.len() as u32).filter(|_| is_customised).collect()
    }

    /// Once for each id.
    pub fn take(&mut self, id: u32) -> Image {
        let built_in =
            || decode(built_in::IMAGES.get_file(&self.sources[id as usize].1)?.contents()).ok();
        self.own[id as usize].take().or_else(built_in).unwrap_or_default()
    }
}

fn decode(bytes: &[u8]) -> Result<Image, Mistake> {
    let broken = |error| Mistake::whole(format!("it is not a valid PNG file: {error}"));
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info().map_err(broken)?.size();
    if width.max(height) > LONGEST_SIDE {
        let cause =
            format!("it has {width} x {height} pixels, and the limit is {LONGEST_SIDE} a side");
        return Err(Mistake::whole(cause));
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
