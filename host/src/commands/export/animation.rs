//! Writes a GIF in which each frame holds only the pixels that have changed.

use color_quant::NeuQuant;
use gif::{Encoder, Frame, Repeat};
use nibbler_plugin_api::Color;
use std::collections::BTreeSet;
use std::io::{self, Write};
use std::time::Duration;

/// The palette's first entry leaves a pixel as it was, so this many remain.
const MAX_COLORS: usize = 255;
/// NeuQuant learns from about this many pixels.
const SAMPLES: usize = 20_000;
/// How long the last frame stays before the animation repeats, in hundredths of a second.
const LAST_DELAY: u16 = 100;

pub struct Animation<W: Write> {
    encoder: Encoder<W>,
    width: usize,
    shown: Vec<Color>,
    /// The last frame and its time. How long it stays is known only when the next one comes.
    pending: Option<(Frame<'static>, Duration)>,
}

impl<W: Write> Animation<W> {
    pub fn new(writer: W, width: u16, height: u16) -> io::Result<Self> {
        let mut encoder = Encoder::new(writer, width, height, &[]).map_err(io::Error::other)?;
        encoder.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;
        Ok(Self { encoder, width: width.into(), shown: Vec::new(), pending: None })
    }

    pub fn add(&mut self, pixels: Vec<Color>, time: Duration) -> io::Result<()> {
        let changed: Vec<_> =
            (0..pixels.len()).filter(|&at| self.shown.get(at) != Some(&pixels[at])).collect();
        self.shown = pixels;
        let Some(frame) = self.frame_of(&changed) else { return Ok(()) };
        let Some((last, since)) = self.pending.replace((frame, time)) else { return Ok(()) };
        let delay = time.as_millis() / 10 - since.as_millis() / 10;
        self.write(last, delay.try_into().unwrap_or(u16::MAX))
    }

    pub fn finish(mut self) -> io::Result<()> {
        if let Some((last, _)) = self.pending.take() {
            self.write(last, LAST_DELAY)?;
        }
        self.encoder.into_inner().map_err(io::Error::other)?.flush()
    }

    fn write(&mut self, frame: Frame, delay: u16) -> io::Result<()> {
        self.encoder.write_frame(&Frame { delay, ..frame }).map_err(io::Error::other)
    }

    /// The smallest frame round the pixels at these rising indices.
    fn frame_of(&self, changed: &[usize]) -> Option<Frame<'static>> {
        let columns = || changed.iter().map(|at| at % self.width);
        let (left, top) = (columns().min()?, changed.first()? / self.width);
        let (width, height) = (columns().max()? + 1 - left, changed.last()? / self.width + 1 - top);
        let colors: Vec<_> = changed.iter().map(|&at| self.shown[at]).collect();
        let (palette, indices) = quantize(&colors);
        let mut buffer = vec![0; width * height];
        for (at, index) in changed.iter().zip(indices) {
            buffer[(at / self.width - top) * width + at % self.width - left] = index as u8 + 1;
        }
        Some(Frame {
            left: left as u16,
            top: top as u16,
            width: width as u16,
            height: height as u16,
            palette: Some([vec![0; 3], palette].concat()),
            transparent: Some(0),
            buffer: buffer.into(),
            ..Frame::default()
        })
    }
}

/// A palette of red, green and blue bytes, and each pixel's entry. It is exact if the colours fit.
fn quantize(pixels: &[Color]) -> (Vec<u8>, Vec<usize>) {
    let runs = || pixels.chunk_by(Color::eq);
    let colors = Vec::from_iter(runs().map(|run| run[0]).collect::<BTreeSet<_>>());
    let indices = |index_of: &dyn Fn(&Color) -> usize| {
        runs().flat_map(|run| std::iter::repeat_n(index_of(&run[0]), run.len())).collect()
    };
    if colors.len() <= MAX_COLORS {
        let palette = colors.iter().flat_map(|it| [it.r, it.g, it.b]).collect();
        return (palette, indices(&|color| colors.partition_point(|it| it < color)));
    }
    let rgba = |it: &Color| [it.r, it.g, it.b, it.a];
    // Learning from runs keeps a wide background from crowding out a small sprite.
    let bytes: Vec<_> = runs().flat_map(|run| rgba(&run[0])).collect();
    let network =
        NeuQuant::new((bytes.len() / 4 / SAMPLES).clamp(1, 30) as i32, MAX_COLORS, &bytes);
    (network.color_map_rgb(), indices(&|color| network.index_of(&rgba(color))))
}
