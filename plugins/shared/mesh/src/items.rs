//! Paints single items and particles, for both views.

use crate::outline::{Ray, disc, polygon, rounded_box, stroke};
use crate::projection::{Projected, Projection};
use crate::quality::Quality;
use crate::rounded::RoundedPainter;
use crate::shading::highlight;
use crate::shapes::{ShapePainter, corners};
use crate::text::TextPainter;
use crate::texture_cache::TextureCache;
use macroquad::prelude::{Texture2D, screen_dpi_scale};
use nibbler_layout::{Particle, opaque_rect, rects_around};
use nibbler_plugin_api::Scene;
use nibbler_plugin_api::abi::*;
use nibbler_plugin_api::shapes::{arrow_outline, effective_shape};

/// With fewer pixels per unit than this, glow and tiles are too small to see, and too many to
/// afford.
pub const MIN_PIXELS_FOR_DETAIL: f32 = 7.0;

/// The state for drawing one frame.
pub struct ItemPainter<'a> {
    pub shapes: &'a ShapePainter,
    pub rounded: &'a RoundedPainter,
    pub textures: &'a TextureCache,
    pub text: &'a TextPainter,
    pub scene: &'a Scene,
    pub moment: Moment,
    pub projection: Projection,
    /// The stage's area of the screen.
    pub area: Rect,
    pub screen: Size,
    pub quality: Quality,
}

impl ItemPainter<'_> {
    /// The item as it is in this frame, in the pixels of the projection's plan.
    pub fn on_plan(&self, item: &Item) -> Item {
        let item = item.blended(self.moment.blend);
        let at = self.projection.stage_to_plan(item.at);
        self.to_pixels(item, Projected { at, scale: self.projection.scale })
    }

    /// The item as it is in this frame, in the window's pixels, facing the viewer at this height.
    pub fn upright(&self, item: &Item, height: f32) -> Item {
        let item = item.blended(self.moment.blend);
        self.to_pixels(item, self.projection.project(item.at, height))
    }

    /// `shown` is `item` in pixels. The `occluded` area need not be painted.
    pub fn draw(&self, item: &Item, shown: &Item, occluded: Rect) {
        match item.shape {
            SHAPE_PATH => self.draw_path(shown, self.scene.blended_path(item, self.moment.blend)),
            SHAPE_TEXT => self.draw_text(shown, self.scene.text_of(item)),
            SHAPE_IMAGE => {
                match self.textures.get(self.scene, shown, shown.size.width * screen_dpi_scale()) {
                    Some(texture) => self.draw_image(shown, &texture),
                    None => self.draw_shape(shown, occluded),
                }
            }
            _ => self.draw_shape(shown, occluded),
        }
    }

    /// A ring lies in the plan, and every other particle faces the viewer at `height`.
    pub fn draw_particle(&self, particle: &Particle, height: f32) {
        let item = |shape, at, size, color| Item {
            shape,
            at,
            size,
            color,
            flags: ITEM_JUMPED,
            stroke: 0.1,
            ..Item::default()
        };
        match *particle {
            Particle::Spark { at, radius, color } => {
                let Projected { at, scale } = self.projection.project(at, height);
                self.rounded.draw_ball(at, 1.25 * radius * scale, color);
            }
            Particle::Ring { at, radius, color } => {
                let ring = item(SHAPE_RING, at, Size::square(2.0 * radius), color);
                self.draw_shape(&self.on_plan(&ring), Rect::default());
            }
            Particle::Confetti { at, radius, color, rotation } => {
                let Projected { at, scale } = self.projection.project(at, height);
                let corners =
                    corners(Rect::around(Point::default(), Size::new(2.8, 1.6) * (radius * scale)));
                self.rounded.draw_face(corners.map(|it| at + it.rotated(rotation)), 0.8, color);
            }
            Particle::Number { at, ref text, color } => {
                let shown = self.upright(&item(SHAPE_TEXT, at, Size::new(8.0, 1.0), color), height);
                let shadow = Color { a: color.a, ..self.scene.stage.backdrop };
                let below = shown.at + Point::new(1.0, 1.5);
                self.draw_text(&Item { at: below, color: shadow, ..shown }, text);
                self.draw_text(&shown, text);
            }
        }
    }

    fn to_pixels(&self, item: Item, Projected { at, scale }: Projected) -> Item {
        let pulse = (self.moment.seconds * 5.0).sin() as f32;
        let size =
            item.size * scale * if item.has(ITEM_LIVELY) { 1.04 + 0.06 * pulse } else { 1.0 };
        Item { at, size, corner: item.corner * scale, stroke: item.stroke * scale, ..item }
    }

    fn draw_glow(&self, outline: &[Ray], item: &Item) {
        let scale = self.projection.scale;
        if item.glow > 0.0 && self.quality == Quality::High && scale >= MIN_PIXELS_FOR_DETAIL {
            let radius = scale * (0.3 + 0.5 * item.glow);
            self.shapes.draw_glow(outline, item.color.faded(0.5 * item.glow), radius);
        }
    }

    fn fill(&self, outline: &[Ray], item: &Item) {
        self.draw_glow(outline, item);
        if item.has(ITEM_RAISED) {
            self.shapes.fill_raised(outline, item.color)
        } else {
            self.shapes.fill_flat(outline, item.color)
        }
    }

    fn draw_shape(&self, item: &Item, occluded: Rect) {
        let outline = match effective_shape(item) {
            SHAPE_BOX => rounded_box(item.at, item.size, item.corner, item.rotation),
            SHAPE_DISC => disc(item.at, item.size.width / 2.0),
            SHAPE_ARROW => {
                polygon(&arrow_outline(item.size).map(|it| item.at + it.rotated(item.rotation)))
            }
            SHAPE_RING => {
                let outline = disc(item.at, item.size.width / 2.0);
                self.draw_glow(&outline, item);
                return self.shapes.draw_border(&outline, item.color, item.stroke);
            }
            _ => return,
        };
        self.fill(&outline, item);
        match opaque_rect(item) {
            Some(rect) => self.shapes.fill_rects(rects_around(occluded, rect), centre_color(item)),
            None => self.shapes.fill_interior(&outline, item.at, centre_color(item)),
        }
    }

    fn draw_path(&self, item: &Item, mut line: Vec<Point>) {
        for point in &mut line {
            *point = self.projection.stage_to_plan(*point);
        }
        let scale = self.projection.scale;
        let radius = (item.stroke / 2.0).max(0.75);
        let taper = if item.has(ITEM_TAPERED) { 2.5 * scale } else { 0.0 };
        let corner_radius = (scale / 2.0).min(4.0 * radius).max(1.5 * radius);
        self.fill(&stroke(&line, radius, corner_radius, taper), item);
    }

    fn draw_image(&self, item: &Item, texture: &Texture2D) {
        self.draw_glow(&disc(item.at, item.size.width * 0.15), item);
        let tint = if item.has(ITEM_TINTED) { item.color } else { Color::WHITE };
        let share = if item.has(ITEM_SUNK) { item.size.height / item.size.width } else { 1.0 };
        let corners = corners(Rect::around(Point::default(), item.size))
            .map(|it| item.at + it.rotated(item.rotation));
        self.shapes.draw_texture(texture, corners, share, tint);
    }

    fn draw_text(&self, item: &Item, text: &str) {
        let size =
            item.size.height * (item.size.width / self.text.width(text, item.size.height)).min(1.0);
        let left = item.at - Point::new(self.text.width(text, size) / 2.0, 0.0);
        self.text.draw(self.shapes, left, text, size, item.color);
    }
}

pub fn centre_color(item: &Item) -> Color {
    if item.has(ITEM_RAISED) { highlight(item.color) } else { item.color }
}
