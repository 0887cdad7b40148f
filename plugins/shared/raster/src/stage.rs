//! Draws the items and effects of a scene, at a few dots per unit.

use crate::canvas::Canvas;
use crate::creature::{BodyPainter, draw_head};
use crate::font::{Font, TextStyle};
use crate::mask::Mask;
use crate::ramp::Ramp;
use crate::sprite::SpritePainter;
use crate::{floor, wall};
use nibbler_layout::*;
use nibbler_plugin_api::Scene;
use nibbler_plugin_api::abi::*;
use nibbler_plugin_api::shapes::{clamp_corner_radius, effective_shape};

/// With fewer dots per unit than this, there is no room for outlines, or for images that must be shrunk.
const MIN_DOTS_FOR_DETAIL: f32 = 6.0;
const CORNER_STEPS: usize = 3;
const SHADOW: Color = Color { a: 128, ..Color::rgb(0x0C0A22) };

/// Holds the buffers that are reused from frame to frame.
#[derive(Default)]
pub struct StagePainter {
    canvas: Canvas,
    mask: Mask,
    bodies: BodyPainter,
    sprites: SpritePainter,
}

/// The state for drawing one frame.
struct FramePass<'a> {
    canvas: &'a mut Canvas,
    mask: &'a mut Mask,
    bodies: &'a mut BodyPainter,
    sprites: &'a mut SpritePainter,
    scene: &'a Scene,
    creatures: Creatures<'a>,
    blend: f32,
    origin: Point,
    dots_per_unit: f32,
}

impl StagePainter {
    /// Paints the camera's view, with one pixel for each dot.
    pub fn draw(
        &mut self,
        font: &Font,
        scene: &Scene,
        moment: Moment,
        dots_per_unit: f32,
    ) -> &Canvas {
        let Self { canvas, mask, bodies, sprites } = self;
        let size = scene.camera.view.size * dots_per_unit;
        canvas.resize(size.width as usize, size.height as usize);
        let corner =
            (scene.camera.blended(moment.blend).origin + shake(scene, moment)) * dots_per_unit;
        let origin = Point::new(corner.x.round(), corner.y.round());
        let creatures = Creatures::find(scene);
        let mut pass = FramePass {
            canvas,
            mask,
            bodies,
            sprites,
            scene,
            creatures,
            blend: moment.blend,
            origin,
            dots_per_unit,
        };
        pass.draw_items();
        for particle in particles(scene, moment) {
            pass.draw_particle(particle, font);
        }
        canvas
    }
}

impl FramePass<'_> {
    fn draw_items(&mut self) {
        let scene = self.scene;
        let area = Rect::of(self.scene.camera.view.size * self.dots_per_unit);
        let shown: Vec<_> =
            scene.items.iter().map(|item| self.to_dots(item.blended(self.blend))).collect();
        let occluders = Occluders::find(&shown);
        self.canvas.clear_around(occluders.occluded_from(0), area, scene.stage.backdrop);
        for (index, (item, shown)) in scene.items.iter().zip(&shown).enumerate() {
            match item.shape {
                SHAPE_PATH if item.has(ITEM_BODY) => self.draw_body(item),
                SHAPE_PATH if item.has(ITEM_WALL) => self.draw_wall_line(item),
                SHAPE_PATH => self.draw_path(item, &scene.blended_path(item, self.blend)),
                _ if item.flags & (ITEM_BULGE | ITEM_FACE) != 0 => {}
                SHAPE_DISC if item.has(ITEM_HEAD) => {
                    draw_head(self.canvas, shown, &self.creatures, self.blend)
                }
                SHAPE_BOX if item.has(ITEM_WALL) => self.draw_wall(item, bounding_box(shown)),
                _ => self.draw_item(shown, occluders.occluded_from(index + 1)),
            }
        }
    }

    fn to_canvas(&self, point: Point) -> Point {
        point * self.dots_per_unit - self.origin
    }

    fn to_dots(&self, item: Item) -> Item {
        let scale = self.dots_per_unit;
        let corner = item.corner * scale;
        let stroke = (item.stroke * scale).max(1.0);
        let size =
            Size::new((item.size.width * scale).max(1.0), (item.size.height * scale).max(1.0));
        Item { at: self.to_canvas(item.at), size, corner, stroke, ..item }
    }

    fn is_detailed(&self) -> bool {
        self.dots_per_unit >= MIN_DOTS_FOR_DETAIL
    }

    fn draw_item(&mut self, item: &Item, hidden: Rect) {
        if item.shape == SHAPE_IMAGE && (self.is_detailed() || item.has(ITEM_SPRITES)) {
            self.draw_shadow(item);
            if self.sprites.draw(self.canvas, self.scene, item).is_some() {
                return;
            }
        }
        let is_raised = item.has(ITEM_RAISED) && self.is_detailed();
        if effective_shape(item) == SHAPE_BOX && !is_raised && item.rotation == 0.0 {
            for part in rects_around(hidden, bounding_box(item)) {
                self.draw_flat_box(item, part);
            }
        } else {
            self.draw_shape(item, is_raised);
        }
    }

    fn draw_shape(&mut self, item: &Item, is_raised: bool) {
        self.mask.add(self.canvas, bounding_box(item), |dot| covers(item, dot));
        self.mask.paint(self.canvas, item.color, is_raised);
    }

    fn draw_shadow(&mut self, item: &Item) {
        if item.has(ITEM_UPRIGHT) && self.scene.stage.flags & STAGE_DEPTH != 0 {
            let feet = item.at + Point::new(0.0, item.size.height / 2.0 - 0.1 * item.size.width);
            let reach = Size::new(0.76 * item.size.width, 0.3 * item.size.width);
            let is_inside =
                |it: Point| Point::new(it.x / reach.width, it.y / reach.height).length() < 0.5;
            self.canvas
                .shade(Rect::around(feet, reach), |dot| is_inside(dot - feet).then_some(SHADOW));
        }
    }

    /// Boxes can be as large as the stage, so they are filled row by row.
    fn draw_flat_box(&mut self, item: &Item, part: Rect) {
        let rect = bounding_box(item);
        if item.has(ITEM_TILED) && self.dots_per_unit >= 3.0 {
            let origin = self.to_canvas(Point::default());
            return floor::draw(self.canvas, item, part, origin, self.dots_per_unit as usize);
        }
        let corner = clamp_corner_radius(item.corner, rect.size);
        for y in self.canvas.clip(part).1 {
            let into =
                ((y as f32 + 0.5 - item.at.y).abs() - rect.size.height / 2.0 + corner).max(0.0);
            let inset = corner - (corner * corner - into * into).max(0.0).sqrt();
            let (columns, _) = self.canvas.clip(clip_rect(rect.grown(-inset), part));
            self.canvas.fill_row(columns, y, item.color);
        }
    }

    fn draw_wall(&mut self, item: &Item, rect: Rect) {
        if self.is_detailed() {
            let origin = self.to_canvas(Point::default());
            wall::draw(self.canvas, item, rect, origin, self.dots_per_unit);
        } else {
            self.canvas.fill(rect, item.color);
        }
    }

    fn draw_wall_line(&mut self, item: &Item) {
        let view = self.scene.camera.blended(self.blend);
        for block in wall_blocks(self.scene.points_of(item), item.stroke, view) {
            let rect = Rect::between(self.to_canvas(block.origin), self.to_canvas(block.end()));
            self.draw_wall(item, rect);
        }
    }

    fn draw_body(&mut self, item: &Item) {
        let mut spine = self.creatures.spine(item, self.blend, CORNER_STEPS);
        for point in &mut spine {
            point.at = self.to_canvas(point.at);
            point.radius = (point.radius * self.dots_per_unit).max(0.75);
        }
        self.bodies.draw(self.canvas, &spine, item.color, self.dots_per_unit);
    }

    fn draw_path(&mut self, item: &Item, line: &[Point]) {
        let radius = (item.stroke * self.dots_per_unit / 2.0).max(0.6);
        let tapers = item.has(ITEM_TAPERED) && self.is_detailed();
        for (index, &from) in line.iter().enumerate() {
            let to = self.to_canvas(*line.get(index + 1).unwrap_or(&from));
            let from = self.to_canvas(from);
            let radius_at = |dot: Point| match line.len() - index {
                1 if tapers && index > 0 => 0.0,
                2 if tapers => {
                    radius * (1.0 - 0.45 * ((dot - from).length() / self.dots_per_unit).min(1.0))
                }
                _ => radius,
            };
            let span = Size::new((to.x - from.x).abs(), (to.y - from.y).abs());
            let within = Rect::around(from.towards(to, 0.5), span).grown(radius);
            self.mask.add(self.canvas, within, |dot| {
                distance_to_segment(dot, from, to) < radius_at(dot)
            });
        }
        let is_raised = item.has(ITEM_RAISED) && self.is_detailed();
        self.mask.paint(self.canvas, item.color, is_raised);
    }

    fn draw_particle(&mut self, particle: Particle, font: &Font) {
        match particle {
            Particle::Number { at, text, color } => {
                let style =
                    if self.dots_per_unit < 10.0 { TextStyle::Small } else { TextStyle::PLAIN };
                let corner = self.to_canvas(at) - font.size(&text, style).half();
                let color = Color { a: u8::MAX, ..color };
                let is_dark = brightness(color) < 128.0;
                let edge = if is_dark { Color::WHITE } else { Ramp::from(color).outline };
                for (x, y) in [(-1.0, 0.0), (1.0, 0.0), (0.0, -1.0), (0.0, 1.0)] {
                    let corner = corner + Point::new(x, y);
                    font.draw(self.canvas, corner, &text, edge, style, 1.0);
                }
                font.draw(self.canvas, corner, &text, color, style, 1.0);
            }
            Particle::Spark { at, radius, color } if radius * self.dots_per_unit >= 2.0 => {
                let size = Size::square(2.0 * radius);
                let ball = Item { shape: SHAPE_DISC, at, size, color, ..Item::default() };
                let ball = self.to_dots(ball);
                self.draw_shape(&ball, ball.size.width >= 7.0);
            }
            Particle::Spark { at, radius, color }
            | Particle::Confetti { at, radius, color, .. } => {
                let side = (2.0 * radius * self.dots_per_unit).round();
                self.canvas.fill(Rect::around(self.to_canvas(at), Size::square(side)), color);
            }
            Particle::Ring { at, radius, color } => {
                let size = Size::square(2.0 * radius);
                let ring = Item { shape: SHAPE_RING, at, size, color, ..Item::default() };
                self.draw_shape(&self.to_dots(Item { stroke: 0.1, ..ring }), false);
            }
        }
    }
}
