//! The view in perspective. It is painted from the floor upwards with no depth buffer, which is slow
//! in software OpenGL. That order also keeps a wall from ever hiding a figure.

mod backdrop;
mod floor;
mod lean;
mod shadows;
mod walls;

pub use floor::FloorPainter;
pub use lean::Lean;
#[cfg(test)]
pub use walls::WALL_HEIGHT;

use crate::context::clear;
use crate::creature::{BODY_HEIGHT, CreaturePainter};
use crate::items::ItemPainter;
use crate::quality::Quality;
use crate::shapes::Plane;
use nibbler_layout::{Occluders, Particle, bounding_box, clip_rect, opaque_rect, particles};
use nibbler_plugin_api::abi::*;

/// The height of the pattern on a body's back.
const BACK_HEIGHT: f32 = 0.55;
/// The height of sparks, and of the middle of an upright item.
const UPRIGHT_HEIGHT: f32 = 0.38;
/// Half of the height through which a lively item bobs.
const BOB_HEIGHT: f32 = 0.1;
/// More figures than this stay in the scene's order, which needs fewer changes of texture.
const MAX_SORTED: usize = 100;

/// The parts of the picture, in the order in which they are painted.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Ground,
    Wall,
    /// A translucent line, through which the walls show.
    Line,
    Body,
    /// A head, or what lies on a creature.
    Back,
    /// A level item above the floor.
    Airborne,
    /// An upright item with an id.
    Figure,
    /// A text, or an upright mark with no id.
    Label,
    Curtain,
    /// A bulge or a face, which `CreaturePainter` draws with the body or the head.
    Replaced,
}

/// The state for drawing one frame.
struct Pass<'a> {
    painter: &'a ItemPainter<'a>,
    parts: Vec<Part>,
    /// The part of the stage that is drawn.
    bounds: Rect,
}

pub fn draw(painter: &ItemPainter, creatures: &CreaturePainter, floor: &FloorPainter) {
    let &ItemPainter { scene, projection, moment, screen, quality, .. } = painter;
    let view = scene.camera.view;
    let known = view.grown(1.0 + view.size.width.max(view.size.height) / 3.0);
    let bounds = clip_rect(projection.visible_floor(screen).grown(2.0), known);
    let parts = scene.items.iter().map(|item| classify(item, creatures)).collect();
    let pass = Pass { painter, parts, bounds };
    let bodies: Vec<_> = pass.items(Part::Body).map(|body| (body, creatures.spine(body))).collect();
    let walls = walls::blocks(scene, pass.items(Part::Wall), bounds, projection.eye_x());
    let (rings, airborne): (Vec<_>, Vec<_>) =
        particles(scene, moment).into_iter().partition(|it| matches!(it, Particle::Ring { .. }));

    pass.draw_ground(floor);
    pass.on_plane(0.0, || {
        rings.iter().for_each(|ring| painter.draw_particle(ring, 0.0));
        if quality == Quality::High {
            walls.iter().for_each(|block| shadows::draw_for_block(painter, block));
            bodies.iter().for_each(|(_, spine)| shadows::draw_for_body(painter, spine));
            pass.shadow_casters().for_each(|item| shadows::draw_for_figure(painter, item));
        }
    });
    walls::draw(painter, &walls);
    let wall_images = pass.items(Part::Wall).filter(|item| item.shape == SHAPE_IMAGE);
    pass.draw_level(wall_images, walls::WALL_HEIGHT);
    pass.draw_level(pass.items(Part::Line), walls::WALL_HEIGHT);
    bodies.iter().for_each(|(body, spine)| creatures.draw_body(body, spine));
    for item in pass.items(Part::Back) {
        if item.has(ITEM_HEAD) {
            creatures.draw_head(item)
        } else {
            pass.draw_level([item], BACK_HEIGHT)
        }
    }
    pass.draw_upright(pass.sorted_figures());
    pass.draw_level(pass.items(Part::Airborne), BODY_HEIGHT);
    pass.draw_upright(pass.items(Part::Label));
    airborne.iter().for_each(|particle| painter.draw_particle(particle, UPRIGHT_HEIGHT));
    pass.draw_curtain();
}

fn classify(item: &Item, creatures: &CreaturePainter) -> Part {
    match item.shape {
        _ if item.flags & (ITEM_BULGE | ITEM_FACE) != 0 => Part::Replaced,
        _ if item.has(ITEM_CURTAIN) => Part::Curtain,
        _ if item.has(ITEM_WALL) => Part::Wall,
        SHAPE_PATH if item.has(ITEM_BODY) => Part::Body,
        SHAPE_PATH if item.color.a < u8::MAX => Part::Line,
        SHAPE_PATH => Part::Ground,
        SHAPE_TEXT => Part::Label,
        _ if item.has(ITEM_UPRIGHT) && item.id == 0 => Part::Label,
        _ if item.has(ITEM_UPRIGHT) => Part::Figure,
        _ if creatures.creatures.part(item, ITEM_HEAD).is_some() => Part::Back,
        _ if item.has(ITEM_RAISED) => Part::Airborne,
        _ => Part::Ground,
    }
}

impl<'a> Pass<'a> {
    fn items(&self, wanted: Part) -> impl Iterator<Item = &'a Item> {
        let items = self.painter.scene.items.iter().zip(&self.parts);
        items.filter(move |&(_, &part)| part == wanted).map(|(item, _)| item)
    }

    /// The small things that cast a round shadow.
    fn shadow_casters(&self) -> impl Iterator<Item = &'a Item> {
        self.items(Part::Figure)
            .chain(self.items(Part::Airborne))
            .chain(self.items(Part::Back).filter(|item| item.has(ITEM_HEAD)))
    }

    fn on_plane(&self, height: f32, draw: impl FnOnce()) {
        let plane = Plane { projection: self.painter.projection, height, bounds: self.bounds };
        self.painter.shapes.on_plane(plane, draw);
    }

    fn draw_level(&self, items: impl IntoIterator<Item = &'a Item>, height: f32) {
        let draw = |item| self.painter.draw(item, &self.painter.on_plan(item), Rect::default());
        self.on_plane(height, || items.into_iter().for_each(draw));
    }

    /// Paints the whole window: the backdrop, the board's edge, and all that lies on the floor.
    fn draw_ground(&self, floor: &FloorPainter) {
        let &ItemPainter { scene, projection, .. } = self.painter;
        let items: Vec<_> = self.items(Part::Ground).collect();
        let shown: Vec<_> = items.iter().map(|item| self.painter.on_plan(item)).collect();
        let occluders = Occluders::find(&shown);
        let area = |item: &&&Item| (item.size.width * item.size.height) as u64;
        let board = items.iter().filter(|item| opaque_rect(item).is_some()).max_by_key(area);
        clear(Color { a: u8::MAX, ..scene.stage.backdrop });
        if let Some(&board) = board {
            let rim = self.items(Part::Wall).find(|item| item.shape == SHAPE_PATH);
            let tint = self.items(Part::Wall).next().unwrap_or(board).color;
            let rect = clip_rect(opaque_rect(board).unwrap_or_default(), self.bounds);
            backdrop::draw(self.painter, rect, tint);
            backdrop::draw_slab(self.painter, board, rim, self.bounds);
        }
        for (index, (item, shown)) in items.iter().zip(&shown).enumerate() {
            let occluded = occluders.occluded_from(index + 1);
            if item.has(ITEM_TILED) {
                let hidden = Rect::between(
                    projection.plan_to_stage(occluded.origin),
                    projection.plan_to_stage(occluded.end()),
                );
                let rect = bounding_box(item);
                let is_covered = hidden.grown(0.5).contains(rect.origin)
                    && hidden.grown(0.5).contains(rect.end());
                if !is_covered {
                    floor.draw(self.painter, item, clip_rect(rect, self.bounds));
                }
            } else {
                self.on_plane(0.0, || self.painter.draw(item, shown, occluded));
            }
        }
    }

    /// The figures in view, from the farthest to the nearest.
    fn sorted_figures(&self) -> Vec<&'a Item> {
        let mut figures: Vec<_> =
            self.items(Part::Figure).filter(|item| self.bounds.contains(item.at)).collect();
        if figures.len() <= MAX_SORTED {
            figures.sort_by(|one, other| one.at.y.total_cmp(&other.at.y));
        }
        figures
    }

    fn draw_upright(&self, items: impl IntoIterator<Item = &'a Item>) {
        let bob = BOB_HEIGHT * (1.0 + (self.painter.moment.seconds * 3.0).sin() as f32);
        for item in items.into_iter().filter(|item| self.bounds.contains(item.at)) {
            let height = if item.has(ITEM_UPRIGHT) {
                UPRIGHT_HEIGHT + if item.has(ITEM_LIVELY) { bob } else { 0.0 }
            } else {
                0.0
            };
            self.painter.draw(item, &self.painter.upright(item, height), Rect::default());
        }
    }

    fn draw_curtain(&self) {
        let view = self.painter.scene.camera.view;
        let Rect { origin, size } = self.painter.area;
        let stretch = |at: Point| {
            let Point { x, y } = at - view.origin;
            origin
                + Point::new(x * size.width / view.size.width, y * size.height / view.size.height)
        };
        for item in self.items(Part::Curtain) {
            let rect = bounding_box(item);
            self.painter
                .shapes
                .fill_rects([Rect::between(stretch(rect.origin), stretch(rect.end()))], item.color);
        }
    }
}
