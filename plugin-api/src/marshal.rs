//! Converts an owned scene or cue to its C form, and a scene back again.
#![allow(unsafe_code)]

use crate::abi::{self, Array, Text};
use crate::plugin::Cue;
use crate::scene::{Image, Line, Panel, Scene};

impl Scene {
    /// Lends the scene in its C form, whose pointers live until `borrower` returns.
    pub fn lend<R>(&self, borrower: impl FnOnce(&abi::Scene) -> R) -> R {
        let lines: Vec<Vec<_>> =
            self.panels.iter().map(|panel| panel.lines.iter().map(line_to_abi).collect()).collect();
        let panels: Vec<_> = self.panels.iter().zip(&lines).map(panel_to_abi).collect();
        let images: Vec<_> = self.images.iter().map(image_to_abi).collect();
        borrower(&abi::Scene {
            revision: self.revision,
            images_revision: self.images_revision,
            stage: self.stage,
            camera: self.camera,
            items: Array::new(&self.items),
            points: Array::new(&self.points),
            text: Text::new(&self.text),
            effects: Array::new(&self.effects),
            panels: Array::new(&panels),
            images: Array::new(&images),
        })
    }

    /// Copies what has changed in `lent`.
    ///
    /// # Safety
    /// Every pointer in `lent` is valid.
    pub(crate) unsafe fn update_from_abi(&mut self, lent: &abi::Scene) {
        if self.revision == lent.revision {
            return;
        }
        // SAFETY: the caller guarantees that every pointer is valid.
        unsafe {
            let images = if self.images_revision == lent.images_revision {
                self.images.clone()
            } else {
                lent.images.read().map(|image| image_from_abi(image)).collect()
            };
            *self = Self {
                revision: lent.revision,
                images_revision: lent.images_revision,
                stage: lent.stage,
                camera: lent.camera,
                items: lent.items.read().collect(),
                points: lent.points.read().collect(),
                text: lent.text.read().into_owned(),
                effects: lent.effects.read().collect(),
                panels: lent.panels.read().map(|panel| Panel::from_abi(panel)).collect(),
                images,
            };
        }
    }
}

impl Panel {
    /// Copies a panel in its C form.
    ///
    /// # Safety
    /// Every pointer in `panel` is valid.
    pub unsafe fn from_abi(panel: abi::Panel) -> Self {
        let abi::Panel { kind, position, background, accent, title, lines } = panel;
        // SAFETY: the caller guarantees that every pointer is valid.
        let (title, lines) = unsafe {
            (title.read().into(), lines.read().map(|line| line_from_abi(line)).collect())
        };
        Self { kind, position, background, accent, title, lines }
    }
}

impl Cue {
    /// Lends the cue in its C form, whose pointers live until `borrower` returns.
    pub fn lend<R>(&self, borrower: impl FnOnce(&abi::Cue) -> R) -> R {
        let Self { seconds, sample_rate, volume, flags, .. } = *self;
        let name = Text::new(&self.name);
        let samples = Array::new(&self.samples);
        borrower(&abi::Cue { seconds, name, samples, sample_rate, volume, flags })
    }
}

fn line_to_abi(line: &Line) -> abi::Line {
    let Line { label_color, value_color, flags, .. } = *line;
    let label = Text::new(&line.label);
    let value = Text::new(&line.value);
    abi::Line { label, value, label_color, value_color, flags }
}

fn panel_to_abi((panel, lines): (&Panel, &Vec<abi::Line>)) -> abi::Panel {
    let Panel { kind, position, background, accent, .. } = *panel;
    let title = Text::new(&panel.title);
    let lines = Array::new(lines);
    abi::Panel { kind, position, background, accent, title, lines }
}

fn image_to_abi(image: &Image) -> abi::Image {
    abi::Image { width: image.width, height: image.height, pixels: Array::new(&image.pixels) }
}

unsafe fn line_from_abi(line: abi::Line) -> Line {
    let abi::Line { label_color, value_color, flags, .. } = line;
    // SAFETY: the caller guarantees that every pointer is valid.
    let (label, value) = unsafe { (line.label.read().into(), line.value.read().into()) };
    Line { label, value, label_color, value_color, flags }
}

unsafe fn image_from_abi(image: abi::Image) -> Image {
    // SAFETY: the caller guarantees that every pointer is valid.
    let pixels = unsafe { image.pixels.read() }.collect();
    Image { width: image.width, height: image.height, pixels }
}
