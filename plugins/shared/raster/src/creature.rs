//! A creature, shaded dot by dot at whatever size a square has.

use crate::canvas::Canvas;
use crate::ramp::Ramp;
use nibbler_layout::{Creatures, Face, SpinePoint};
use nibbler_plugin_api::abi::ITEM_BODY;
use nibbler_plugin_api::{Color, Item, Point, Rect, Size};

/// The direction to the light.
const LIGHT: Point = Point::new(-0.6, -0.8);
/// A thinner body has no room for an outline.
const MIN_RADIUS_FOR_OUTLINE: f32 = 2.6;
const PUPIL: Color = Color::rgb(0x1B1626);
const THROAT: Color = Color::rgb(0xA3202F);
const TONGUE: Color = Color::rgb(0xE8393F);

/// Where a dot lies on a body.
#[derive(Clone, Copy)]
struct Sample {
    /// How far the dot is inside the edge, in dots.
    depth: f32,
    /// The way from the middle line to the dot, in dots.
    offset: Point,
    /// The distance from the head, in units.
    distance: f32,
}

#[derive(Default)]
pub struct BodyPainter {
    /// A sample for each dot of the canvas. All are `None` between bodies.
    samples: Vec<Option<Sample>>,
    indices: Vec<usize>,
}

impl BodyPainter {
    /// The positions and radii of `spine` are in dots.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        spine: &[SpinePoint],
        color: Color,
        dots_per_unit: f32,
    ) {
        self.samples.resize(canvas.pixels().len(), None);
        for (index, &from) in spine.iter().enumerate() {
            self.add_segment(canvas, from, *spine.get(index + 1).unwrap_or(&from));
        }
        let ramp = Ramp::from(color);
        let width = canvas.width();
        let has_outline = spine.first().is_some_and(|it| it.radius >= MIN_RADIUS_FOR_OUTLINE);
        for index in self.indices.drain(..) {
            let Some(Sample { depth, offset, distance }) = self.samples[index].take() else {
                continue;
            };
            // Each band is a chevron, with its point towards the head.
            let is_band =
                (distance - 0.9 * offset.length() / dots_per_unit + 0.75).rem_euclid(1.0) < 0.2;
            let light = dot_product(offset, LIGHT) / (depth + offset.length());
            let color = match depth {
                ..1.0 if has_outline => ramp.outline,
                _ if is_band || light < -0.4 && has_outline => ramp.shade,
                _ if light > 0.32 && has_outline => ramp.light,
                _ => ramp.base,
            };
            canvas.plot(index % width, index / width, color);
        }
    }

    fn add_segment(&mut self, canvas: &Canvas, from: SpinePoint, to: SpinePoint) {
        let along = to.at - from.at;
        let bounds =
            Rect::around(from.at.towards(to.at, 0.5), Size::new(along.x.abs(), along.y.abs()));
        let (columns, rows) = canvas.clip(bounds.grown(from.radius.max(to.radius) + 0.5));
        let inverse = dot_product(along, along).max(1e-6).recip();
        for (x, y) in rows.flat_map(|y| columns.clone().map(move |x| (x, y))) {
            let dot = Point::new(x as f32 + 0.5, y as f32 + 0.5) - from.at;
            let share = (dot_product(dot, along) * inverse).clamp(0.0, 1.0);
            let offset = dot - along * share;
            let depth = from.radius + (to.radius - from.radius) * share - offset.length();
            let index = y * canvas.width() + x;
            if depth > self.samples[index].map_or(0.0, |it| it.depth) {
                let distance = from.distance + (to.distance - from.distance) * share;
                if self.samples[index].replace(Sample { depth, offset, distance }).is_none() {
                    self.indices.push(index);
                }
            }
        }
    }
}

/// Draws a head that is given in dots. Its back runs into its body, if it has one.
pub fn draw_head(canvas: &mut Canvas, head: &Item, creatures: &Creatures, blend: f32) {
    let face = creatures.face(head, blend);
    let (skin, collar) = creatures.head_colors(head);
    let neck = creatures.part(head, ITEM_BODY).map(|body| body.color);
    let unit = head.size.width;
    let forward = Point::new(1.0, 0.0).rotated(head.rotation);
    let mouth = face.map_or(0.0, |face| face.mouth);
    // In units of the head: x is forwards, and y to either side.
    let to_local = |dot: Point| {
        let offset = (dot - head.at) * unit.recip();
        Point::new(
            dot_product(offset, forward),
            (offset.y * forward.x - offset.x * forward.y).abs(),
        )
    };
    let is_inside = |dot: Point| {
        let Point { x, y } = to_local(dot);
        let snout = if x > -0.08 { 0.64 } else { 0.56 };
        Point::new((x + 0.08) / snout, y / (0.5 + 0.05 * mouth)).length() < 1.0
    };
    canvas.shade(Rect::around(head.at, head.size * 2.0), |dot| {
        let local @ Point { x, y } = to_local(dot);
        let is_edge = [(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)]
            .into_iter()
            .any(|(x, y)| !is_inside(dot + Point::new(x, y)));
        let is_neck = neck.is_some() && x < -0.3 && y < 0.37 - unit.recip();
        let color = match (collar, neck) {
            (Some(collar), _) if x < -0.3 => collar,
            (_, Some(neck)) if x + 0.5 * y < -0.3 => neck,
            _ => skin,
        };
        let ramp = Ramp::from(color);
        let feature = face.and_then(|face| feature(face, local, unit, is_inside(dot)));
        match feature {
            Some(color) => Some(color),
            None if !is_inside(dot) => None,
            None if is_edge && !is_neck && unit >= 7.0 => Some(ramp.outline),
            None if !is_neck && !is_inside(dot - LIGHT * (0.2 * unit)) => Some(ramp.shade),
            None => Some(ramp.base),
        }
    });
}

/// The colour of the eye, the mouth or the tongue at a place on a head that is `unit` dots wide.
fn feature(
    Face { mouth, is_knocked_out }: Face,
    at: Point,
    unit: f32,
    is_on_head: bool,
) -> Option<Color> {
    let dot = unit.recip();
    let eye = at - Point::new(-0.02 - 0.1 * mouth, 0.25);
    let eye_radius = f32::max(if is_knocked_out { 0.24 } else { 0.19 }, dot);
    // How far the place is inside the open mouth.
    let gape = (at.x - 0.56 + 0.44 * mouth) * 0.95 - at.y;
    if eye.length() < eye_radius {
        let is_pupil = if is_knocked_out {
            (eye.x.abs() - eye.y.abs()).abs() < 0.6 * dot
        } else {
            (eye - Point::new(0.06, -0.02)).length() < 0.1_f32.max(0.7 * dot)
        };
        return Some(if is_pupil { PUPIL } else { Color::WHITE });
    }
    if mouth > 0.0 && is_on_head && gape > 0.0 {
        let lip = if at.x > 0.36 { Color::WHITE } else { PUPIL };
        return Some(if gape < dot { lip } else { THROAT });
    }
    if mouth > 0.0 || is_on_head || unit < 9.0 {
        return None;
    }
    let is_tongue =
        (0.5..0.82).contains(&at.x) && (at.y - (at.x - 0.68).max(0.0)).abs() < 0.6 * dot;
    is_tongue.then_some(TONGUE)
}

fn dot_product(one: Point, other: Point) -> f32 {
    one.x * other.x + one.y * other.y
}
