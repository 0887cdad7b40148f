//! The outline and the colours of a creature, which both windows draw in their own ways.

use nibbler_plugin_api::abi::*;
use nibbler_plugin_api::{Color, Item, Point, Scene};

/// A tail narrows over this length, to this share of the body's width.
const TAPER_LENGTH: f32 = 3.0;
const TIP_WIDTH: f32 = 0.3;
/// A bulge reaches this far along the body, each way.
const BULGE_REACH: f32 = 0.9;
/// The spacing of the points where the body's width changes.
const FINE_STEP: f32 = 0.25;
/// The spacing of the points where the width is even, which still follows a perspective closely enough.
const MAX_STEP: f32 = 5.0;
/// Half of the body's darkening towards the tail has happened at this distance from the head.
const FADE_DISTANCE: f32 = 14.0;
/// The most that a channel of a head's colour may differ from its body's.
const MAX_SKIN_DIFFERENCE: u8 = 140;

/// A point on the middle line of a body.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SpinePoint {
    pub at: Point,
    /// The distance from the head, along the body.
    pub distance: f32,
    pub radius: f32,
    /// How hard the body turns here: 1 in the middle of a clockwise corner, seen from the head.
    pub bend: f32,
}

/// A face at one instant.
#[derive(Clone, Copy)]
pub struct Face {
    /// How far the mouth is open, from 0 to 1.
    pub mouth: f32,
    pub is_knocked_out: bool,
}

/// The parts of a scene's creatures, by which each part finds the others.
pub struct Creatures<'a> {
    scene: &'a Scene,
    parts: Vec<&'a Item>,
}

impl<'a> Creatures<'a> {
    pub fn find(scene: &'a Scene) -> Self {
        let is_part =
            |item: &&Item| item.flags & (ITEM_BODY | ITEM_HEAD | ITEM_FACE | ITEM_BULGE) != 0;
        Self { scene, parts: scene.items.iter().filter(is_part).collect() }
    }

    /// The first part with this flag of the creature that `item` belongs to.
    pub fn part(&self, item: &Item, flag: u32) -> Option<&'a Item> {
        self.parts(item.id, flag).next()
    }

    /// The head's face, unless the theme has one of its own.
    pub fn face(&self, head: &Item, blend: f32) -> Option<Face> {
        self.part(head, ITEM_FACE).map(|face| Face {
            mouth: (face.stroke + (face.corner - face.stroke) * blend).clamp(0.0, 1.0),
            is_knocked_out: face.has(ITEM_KNOCKED_OUT),
        })
    }

    /// The colour of a head's skin, and that of its collar. A colour that is far from the body's would not
    /// look like the same creature's, so it is worn as a collar.
    pub fn head_colors(&self, head: &Item) -> (Color, Option<Color>) {
        let is_awake = self.face(head, 1.0).is_some_and(|face| !face.is_knocked_out);
        let differs = |body: Color| {
            let gaps = [
                body.r.abs_diff(head.color.r),
                body.g.abs_diff(head.color.g),
                body.b.abs_diff(head.color.b),
            ];
            gaps.into_iter().any(|gap| gap > MAX_SKIN_DIFFERENCE)
        };
        match self.part(head, ITEM_BODY) {
            Some(body) if is_awake && differs(body.color) => {
                (body.color.mix(Color::WHITE, 0.25), Some(head.color))
            }
            _ => (head.color, None),
        }
    }

    /// The middle line of a body, with each corner rounded in `corner_steps`.
    pub fn spine(&self, body: &Item, blend: f32, corner_steps: usize) -> Vec<SpinePoint> {
        let line = self.scene.blended_path(body, blend);
        // A later piece's first point stays where it is, while the head is still on its way.
        let start = if body.corner > 0.0 { body.corner - 1.0 + blend.min(1.0) } else { 0.0 };
        let distances = distances_along(&line, start);
        let bulge = |disc: &Item| {
            let index = line.iter().position(|&at| at == disc.at)?;
            Some((distances[index], disc.size.width / body.stroke))
        };
        let profile = Profile {
            tip: if body.has(ITEM_TAPERED) { distances.last().copied() } else { None },
            bulges: self.parts(body.id, ITEM_BULGE).filter_map(bulge).collect(),
        };
        let mut spine = profile.refine(round_corners(&line, &distances, corner_steps));
        for point in &mut spine {
            point.radius = body.stroke / 2.0 * profile.width(point.distance);
        }
        thin_out(&spine)
    }

    fn parts(&self, id: u32, flag: u32) -> impl Iterator<Item = &'a Item> {
        self.parts.iter().copied().filter(move |part| part.id == id && part.has(flag))
    }
}

/// A body darkens towards its tail, which shows where on a long coil one is.
pub fn body_color(color: Color, distance: f32) -> Color {
    let shadow = color.tinted(Color::rgb(0x5080B0));
    color.mix(shadow, 0.6 * distance / (distance + FADE_DISTANCE))
}

/// Drops most points of a straight, even run, since a long snake's cost is in its points.
fn thin_out(spine: &[SpinePoint]) -> Vec<SpinePoint> {
    let mut kept = Vec::from_iter(spine.first().copied());
    for &[before, point, after] in spine.array_windows() {
        let (back, ahead) = (point.at - before.at, after.at - point.at);
        let is_plain = back.x * ahead.y == back.y * ahead.x
            && before.radius == point.radius
            && point.radius == after.radius;
        if !is_plain || kept.last().is_some_and(|last| after.distance - last.distance > MAX_STEP) {
            kept.push(point);
        }
    }
    if let [_, .., last] = *spine {
        kept.push(last);
    }
    kept
}

/// The distance of each point along `line`, counted from `start`.
fn distances_along(line: &[Point], start: f32) -> Vec<f32> {
    let mut distances = Vec::with_capacity(line.len());
    let mut distance = start;
    for (index, &at) in line.iter().enumerate() {
        distance += (at - line[index.saturating_sub(1)]).length();
        distances.push(distance);
    }
    distances
}

/// Replaces each corner with an arc. Distances stay those of the sharp line, so that bands do not slip.
fn round_corners(line: &[Point], distances: &[f32], steps: usize) -> Vec<SpinePoint> {
    let mut spine = Vec::with_capacity(2 * line.len());
    for (index, (&at, &distance)) in line.iter().zip(distances).enumerate() {
        let point = SpinePoint { at, distance, radius: 0.0, bend: 0.0 };
        let back = line[index.saturating_sub(1)] - at;
        let ahead = *line.get(index + 1).unwrap_or(&at) - at;
        let turn = (back.y * ahead.x - back.x * ahead.y) / (back.length() * ahead.length());
        if turn.is_nan() || turn.abs() < 0.01 {
            spine.push(point);
            continue;
        }
        let [before, after] = [back, ahead].map(|side| side.length().min(0.5));
        let (from, to) = (back * (before / back.length()), ahead * (after / ahead.length()));
        spine.extend((0..=steps).map(|step| {
            let share = step as f32 / steps as f32;
            let (sin, cos) = (share * std::f32::consts::FRAC_PI_2).sin_cos();
            SpinePoint {
                at: at + from * (1.0 - sin) + to * (1.0 - cos),
                distance: distance - before + (before + after) * share,
                bend: turn * 2.0 * sin * cos,
                ..point
            }
        }));
    }
    spine.dedup_by(|one, other| (one.at - other.at).length() < 0.01);
    spine
}

/// How a body's width changes along it.
struct Profile {
    /// The distance of a tapered end from the head.
    tip: Option<f32>,
    /// The distance of each bulge, and its width as a multiple of the body's.
    bulges: Vec<(f32, f32)>,
}

impl Profile {
    fn width(&self, distance: f32) -> f32 {
        let thinning = self.tip.map_or(0.0, |tip| {
            (1.0 - (tip - distance) / TAPER_LENGTH.min(0.7 * tip).max(0.1)).max(0.0).powi(2)
        });
        let swelling = |&(at, width): &(f32, f32)| {
            let nearness = (1.0 - ((distance - at) / BULGE_REACH).powi(2)).max(0.0);
            1.0 + (width - 1.0) * nearness * nearness
        };
        (1.0 - (1.0 - TIP_WIDTH) * thinning) * self.bulges.iter().map(swelling).fold(1.0, f32::max)
    }

    /// Adds points between those of `spine` where the width is not constant.
    fn refine(&self, spine: Vec<SpinePoint>) -> Vec<SpinePoint> {
        let mut fine = Vec::from_iter(spine.first().copied());
        for &[from, to] in spine.array_windows() {
            let length = to.distance - from.distance;
            let is_even = self.width(from.distance + length / 2.0) == 1.0;
            let steps = if is_even { 1.0 } else { (length / FINE_STEP).ceil().min(8.0) };
            for step in 1..steps as usize {
                let share = step as f32 / steps;
                let at = from.at.towards(to.at, share);
                fine.push(SpinePoint { at, distance: from.distance + length * share, ..from });
            }
            fine.push(to);
        }
        fine
    }
}
