//! Paints the items and effects of a scene.

use crate::brush::{Brush, stamp};
use crate::context::{clear, clip_to};
use crate::grid;
use crate::mesh::highlight;
use crate::outline::{Spoke, polygon, rounded_box, stroke};
use crate::text::Typeface;
use crate::textures::Textures;
use macroquad::prelude::screen_dpi_scale;
use nibbler_layout::{
    Cover, Particle, around, arrow_outline, clipped, particles, plain_shape, shake, solid_within,
};
use nibbler_plugin_api::Scene;
use nibbler_plugin_api::abi::*;

/// With fewer pixels a unit than this, glow and tiles are too small to see, and too many to afford.
const FEWEST_PIXELS_FOR_DETAIL: f32 = 7.0;

pub struct StagePainter {
    pub brush: Brush,
    textures: Textures,
    /// The stage's part of the window, where its origin is, and the pixels in a unit.
    place: Rect,
    origin: Point,
    scale: f32,
}

impl StagePainter {
    pub fn new(brush: Brush) -> Self {
        Self {
            brush,
            textures: Textures::default(),
            place: Rect::default(),
            origin: Point::default(),
            scale: 1.0,
        }
    }

    /// Paints all of `screen`, with the stage at `place`.
    pub fn draw(
        &mut self,
        scene: &Scene,
        moment: Moment,
        place: Rect,
        screen: Size,
        typeface: &Typeface,
    ) {
        let view = scene.camera.blended(moment.blend);
        (self.place, self.scale) = (place, place.size.width / view.size.width);
        self.origin = place.origin - (view.origin + shake(scene, moment)) * self.scale;
        let shown: Vec<_> = scene
            .items
            .iter()
            .map(|item| self.in_pixels(item.blended(moment.blend), moment))
            .collect();
        let cover = Cover::of(&shown);
        let backdrop = Color { a: u8::MAX, ..scene.stage.backdrop };
        // Clearing is ten times as quick as painting.
        clear(cover.base().map_or(backdrop, |_| middle_of(&scene.items[0])));
        if let Some(base) = cover.base() {
            self.brush.fill(around(clipped(base, place), Rect::of(screen)), backdrop);
        }
        clip_to(Some(place));
        for (index, (item, shown)) in scene.items.iter().zip(&shown).enumerate() {
            // The middle of the base has been painted by clearing.
            let spared =
                cover.base().filter(|_| index == 0).unwrap_or_else(|| cover.hidden_from(index + 1));
            match item.shape {
                SHAPE_PATH => self.path(shown, scene.blended_path(item, moment.blend)),
                SHAPE_TEXT => text(shown, scene.text_of(item), typeface),
                SHAPE_IMAGE if self.image(scene, shown).is_some() => {}
                _ => self.shape(shown, spared),
            }
        }
        particles(scene, moment).into_iter().for_each(|particle| self.particle(particle));
        clip_to(None);
    }

    fn in_window(&self, point: Point) -> Point {
        self.origin + point * self.scale
    }

    fn in_pixels(&self, item: Item, moment: Moment) -> Item {
        let beat = (moment.seconds * 5.0).sin() as f32;
        let size =
            item.size * self.scale * if item.has(ITEM_LIVELY) { 1.04 + 0.06 * beat } else { 1.0 };
        let (corner, stroke) = (item.corner * self.scale, item.stroke * self.scale);
        Item { at: self.in_window(item.at), size, corner, stroke, ..item }
    }

    fn glow(&self, outline: &[Spoke], item: &Item) {
        if item.glow > 0.0 && self.scale >= FEWEST_PIXELS_FOR_DETAIL {
            self.brush.glow(
                outline,
                item.color.faded(0.5 * item.glow),
                self.scale * (0.3 + 0.5 * item.glow),
            );
        }
    }

    fn fill(&self, outline: &[Spoke], item: &Item) {
        self.glow(outline, item);
        if item.has(ITEM_RAISED) {
            self.brush.raised(outline, item.color)
        } else {
            self.brush.flat(outline, item.color)
        }
    }

    /// `spared` need not be painted.
    fn shape(&self, item: &Item, spared: Rect) {
        let outline = match plain_shape(item) {
            SHAPE_BOX => rounded_box(item.at, item.size, item.corner, item.rotation),
            SHAPE_DISC => disc(item.at, item.size.width / 2.0),
            SHAPE_ARROW => {
                polygon(&arrow_outline(item.size).map(|it| item.at + it.rotated(item.rotation)))
            }
            SHAPE_RING => {
                let outline = disc(item.at, item.size.width / 2.0);
                self.glow(&outline, item);
                return self.brush.rim(&outline, item.color, item.stroke);
            }
            _ => return,
        };
        self.fill(&outline, item);
        let middle = middle_of(item);
        let Some(rect) = solid_within(item) else {
            return self.brush.core(&outline, item.at, middle);
        };
        self.brush.fill(around(spared, rect), middle);
        if item.has(ITEM_TILED) && self.scale >= FEWEST_PIXELS_FOR_DETAIL {
            let lines =
                grid::lines(clipped(rect, self.place), self.origin, self.scale, screen_dpi_scale());
            self.brush.fill(lines, grid::ink(item.ink, middle));
        }
    }

    fn path(&self, item: &Item, mut line: Vec<Point>) {
        line.iter_mut().for_each(|point| *point = self.in_window(*point));
        let taper = if item.has(ITEM_TAPERED) { 2.5 * self.scale } else { 0.0 };
        self.fill(&stroke(&line, (item.stroke / 2.0).max(0.75), self.scale / 2.0, taper), item);
    }

    fn image(&mut self, scene: &Scene, item: &Item) -> Option<()> {
        let texture = self.textures.get(scene, item, item.size.width * screen_dpi_scale())?.clone();
        self.glow(&disc(item.at, item.size.width * 0.15), item);
        let tint = if item.has(ITEM_TINTED) { item.color } else { Color::WHITE };
        stamp(&texture, Rect::around(item.at, item.size), item.rotation, tint);
        Some(())
    }

    fn particle(&self, particle: Particle) {
        let (shape, at, size, color, rotation, glow) = match particle {
            Particle::Spark { at, radius, color } => {
                (SHAPE_DISC, at, Size::square(2.0 * radius), color, 0.0, radius * 2.0)
            }
            Particle::Ring { at, radius, color } => {
                (SHAPE_RING, at, Size::square(2.0 * radius), color, 0.0, 0.0)
            }
            Particle::Scrap { at, radius, color, rotation } => {
                (SHAPE_BOX, at, Size::new(2.6 * radius, 1.4 * radius), color, rotation, 0.0)
            }
        };
        let item = Item { shape, at, size, color, rotation, glow, stroke: 0.1, ..Item::default() };
        self.shape(&self.in_pixels(item, Moment::default()), Rect::default());
    }
}

fn middle_of(item: &Item) -> Color {
    if item.has(ITEM_RAISED) { highlight(item.color) } else { item.color }
}

fn disc(centre: Point, radius: f32) -> Vec<Spoke> {
    rounded_box(centre, Size::square(2.0 * radius), radius, 0.0)
}

fn text(item: &Item, text: &str, typeface: &Typeface) {
    let size =
        item.size.height * (item.size.width / typeface.width(text, item.size.height)).min(1.0);
    let left = item.at - Point::new(typeface.width(text, size) / 2.0, 0.0);
    typeface.write(left, text, size, item.color);
}
