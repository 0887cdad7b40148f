//! Paints the items and effects of a scene.

use crate::ground::{Grid, Ground, around};
use crate::mesh::{self, native};
use crate::outline::{Spoke, polygon, rounded_box, stroke};
use crate::text::Typeface;
use crate::textures::Textures;
use macroquad::prelude::{DrawTextureParams, draw_texture_ex, screen_dpi_scale, vec2};
use nibbler_layout::{Particle, arrow_outline, particles, plain_shape, shake};
use nibbler_plugin_api::Scene;
use nibbler_plugin_api::abi::*;

/// With fewer pixels a unit than this, glow and tiles are too small to see, and too many to afford.
const FEWEST_PIXELS_FOR_DETAIL: f32 = 7.0;

/// A box with fewer pixels than this is not worth a change of shader.
const LARGE: f32 = 20_000.0;
/// That are looked at for what they cover.
const MOST_GROUNDS: usize = 16;

pub struct StagePainter {
    ground: Ground,
    textures: Textures,
    /// Where the stage's origin is in the window, and the pixels in a unit.
    origin: Point,
    scale: f32,
}

impl StagePainter {
    pub fn new(ground: Ground) -> Self {
        Self { ground, textures: Textures::default(), origin: Point::default(), scale: 1.0 }
    }

    pub fn draw(&mut self, scene: &Scene, moment: Moment, place: Rect, typeface: &Typeface) {
        let view = scene.camera.blended(moment.blend);
        self.scale = place.size.width / view.size.width;
        self.origin = place.origin - (view.origin + shake(scene, moment)) * self.scale;
        let grounds = scene
            .items
            .iter()
            .map(|item| self.ground_of(&self.in_pixels(item.blended(moment.blend), moment)));
        let grounds: Vec<_> = grounds
            .enumerate()
            .filter_map(|(index, rect)| Some((index, rect?)))
            .take(MOST_GROUNDS)
            .collect();
        let largest_after = |index: usize| {
            let later = grounds
                .iter()
                .filter(|&&(other, _)| other > index)
                .map(|&(_, rect)| rect.grown(-1.0));
            later.max_by_key(|rect| (rect.size.width * rect.size.height) as u64)
        };
        for (index, item) in scene.items.iter().enumerate() {
            let shown = self.in_pixels(item.blended(moment.blend), moment);
            match item.shape {
                SHAPE_PATH => self.path(&shown, scene.blended_path(item, moment.blend)),
                SHAPE_TEXT => text(&shown, scene.text_of(item), typeface),
                SHAPE_IMAGE if self.image(scene, &shown).is_some() => {}
                _ => self.shape(&shown, largest_after(index)),
            }
        }
        particles(scene, moment).into_iter().for_each(|particle| self.particle(particle));
    }

    fn place(&self, point: Point) -> Point {
        self.origin + point * self.scale
    }

    fn in_pixels(&self, item: Item, moment: Moment) -> Item {
        let beat = (moment.seconds * 5.0).sin() as f32;
        let size =
            item.size * self.scale * if item.has(ITEM_LIVELY) { 1.04 + 0.06 * beat } else { 1.0 };
        let (corner, stroke) = (item.corner * self.scale, item.stroke * self.scale);
        Item { at: self.place(item.at), size, corner, stroke, ..item }
    }

    fn glow(&self, outline: &[Spoke], item: &Item) {
        if item.glow > 0.0 && self.scale >= FEWEST_PIXELS_FOR_DETAIL {
            mesh::glow(
                outline,
                item.color.faded(0.5 * item.glow),
                self.scale * (0.3 + 0.5 * item.glow),
            );
        }
    }

    fn fill(&self, outline: &[Spoke], item: &Item) {
        self.glow(outline, item);
        if item.has(ITEM_RAISED) {
            mesh::raised(outline, item.color)
        } else {
            mesh::flat(outline, item.color)
        }
    }

    /// `covered` will be painted over later.
    fn shape(&self, item: &Item, covered: Option<Rect>) {
        let outline = match plain_shape(item) {
            SHAPE_BOX => rounded_box(item.at, item.size, item.corner, item.rotation),
            SHAPE_DISC => disc(item.at, item.size.width / 2.0),
            SHAPE_ARROW => {
                polygon(&arrow_outline(item.size).map(|it| item.at + it.rotated(item.rotation)))
            }
            SHAPE_RING => {
                let outline = disc(item.at, item.size.width / 2.0);
                self.glow(&outline, item);
                return mesh::rim(&outline, item.color, item.stroke);
            }
            _ => return,
        };
        self.fill(&outline, item);
        let middle = if item.has(ITEM_RAISED) { mesh::highlight(item.color) } else { item.color };
        let Some(rect) = self.ground_of(item) else { return mesh::core(&outline, item.at, middle) };
        let grid = self.is_tiled(item).then_some(Grid {
            origin: self.origin,
            pitch: self.scale,
            ink: item.ink,
        });
        // A theme's frame is layer upon layer of boxes, and what a later one covers need not be painted.
        self.ground.fill(&around(covered.unwrap_or_default(), rect), middle, grid);
    }

    fn is_tiled(&self, item: &Item) -> bool {
        item.has(ITEM_TILED) && self.scale >= FEWEST_PIXELS_FOR_DETAIL
    }

    /// The part of an item that [`Ground`] is to paint.
    fn ground_of(&self, item: &Item) -> Option<Rect> {
        let is_plain = item.shape == SHAPE_BOX && item.rotation == 0.0 && item.color.a == u8::MAX;
        let corner = item.corner.min(item.size.width / 2.0).min(item.size.height / 2.0).max(0.0);
        let is_worth_it = self.is_tiled(item) || item.size.width * item.size.height >= LARGE;
        (is_plain && is_worth_it).then(|| Rect::around(item.at, item.size).grown(-corner))
    }

    fn path(&self, item: &Item, mut line: Vec<Point>) {
        line.iter_mut().for_each(|point| *point = self.place(*point));
        let taper = if item.has(ITEM_TAPERED) { 2.5 * self.scale } else { 0.0 };
        self.fill(&stroke(&line, (item.stroke / 2.0).max(0.75), self.scale / 2.0, taper), item);
    }

    fn image(&mut self, scene: &Scene, item: &Item) -> Option<()> {
        let texture = self.textures.get(scene, item, item.size.width * screen_dpi_scale())?.clone();
        self.glow(&disc(item.at, item.size.width * 0.15), item);
        let corner = item.at - item.size.half();
        let tint = if item.has(ITEM_TINTED) { item.color } else { Color::WHITE };
        let (dest_size, rotation) =
            (Some(vec2(item.size.width, item.size.height)), item.rotation.to_radians());
        let style = DrawTextureParams { dest_size, rotation, ..DrawTextureParams::default() };
        draw_texture_ex(&texture, corner.x, corner.y, native(tint), style);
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
        self.shape(&self.in_pixels(item, Moment::default()), None);
    }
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
