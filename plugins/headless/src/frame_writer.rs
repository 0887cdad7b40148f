//! Saves each frame as a picture and as text.

use crate::frame_files::FrameFiles;
use nibbler_cells::{Charset, TextDisplay};
use nibbler_plugin_api::{Capacity, Moment, Result, Scene, Size};
use nibbler_raster::Rasterizer;
use std::ops::RangeInclusive;
use std::str::FromStr;

const SIDES: RangeInclusive<usize> = 64..=8192;

/// The size of a picture, in pixels.
#[derive(Clone, Copy)]
pub struct FrameSize {
    width: usize,
    height: usize,
}

impl Default for FrameSize {
    fn default() -> Self {
        Self { width: 1280, height: 720 }
    }
}

impl FromStr for FrameSize {
    type Err = String;

    fn from_str(text: &str) -> std::result::Result<Self, String> {
        let side = |text: &str| text.trim().parse().ok().filter(|side| SIDES.contains(side));
        let size = text
            .split_once(['x', 'X', '×'])
            .and_then(|(width, height)| Some(Self { width: side(width)?, height: side(height)? }));
        let (min, max) = SIDES.into_inner();
        size.ok_or(format!(
            "size={text}: write it as in size=640x480, with sides from {min} to {max}"
        ))
    }
}

impl FrameSize {
    pub fn capacity(self) -> Capacity {
        // No board is refused as too large, since a script can read the trace.
        Capacity { most: Size::square(f32::MAX), ..Rasterizer::capacity(self.width, self.height) }
    }
}

pub struct FrameWriter {
    files: FrameFiles,
    size: FrameSize,
    rasterizer: Rasterizer,
}

impl FrameWriter {
    pub fn new(folder: &str, size: FrameSize, keeps_all: bool) -> Result<Self> {
        Ok(Self {
            files: FrameFiles::new(folder, keeps_all)?,
            size,
            rasterizer: Rasterizer::default(),
        })
    }

    pub fn save(&mut self, scene: &Scene, moment: Moment) -> Result<()> {
        let picture = self.render_png(scene, moment)?;
        self.files.write(moment, "png", &picture)?;
        self.files.write(moment, "txt", render_text(scene).as_bytes())
    }

    fn render_png(&mut self, scene: &Scene, moment: Moment) -> Result<Vec<u8>> {
        let FrameSize { width, height } = self.size;
        let pixels = self.rasterizer.draw(scene, moment, width, height).pixels();
        let mut rgb = Vec::with_capacity(3 * pixels.len());
        pixels.iter().for_each(|pixel| rgb.extend_from_slice(&pixel.to_be_bytes()[1..]));
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, width as u32, height as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fast);
        encoder.write_header()?.write_image_data(&rgb)?;
        Ok(file)
    }
}

/// Draws the scene as on a plain terminal of at least 80 x 24 that is large enough for the view.
fn render_text(scene: &Scene) -> String {
    let view = scene.camera.view.size;
    let (columns, rows) = ((2.0 * view.width.ceil()) as u16, (view.height.ceil() + 2.0) as u16);
    let display = TextDisplay {
        columns: columns.max(80),
        rows: rows.max(24),
        charset: Charset::Letters,
        color: false,
    };
    display.draw(scene).to_string()
}
