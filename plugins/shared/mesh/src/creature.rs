//! Draws a creature from tubes and balls, in the flat view and in perspective alike.

use crate::outline::normalize;
use crate::projection::{Projected, Projection};
use crate::rounded::{Ring, RoundedPainter};
use nibbler_layout::{Creatures, Face, SpinePoint, body_color};
use nibbler_plugin_api::abi::ITEM_BODY;
use nibbler_plugin_api::{Color, Item, Point};
use std::f32::consts::PI;

/// How high the middle of a body is above the floor.
pub const BODY_HEIGHT: f32 = 0.36;
/// Bands are further apart where a unit has fewer pixels than this.
const MIN_BAND_SPACING: f32 = 11.0;
/// How far a head rolls into a turn, in radians.
const MAX_BANK: f32 = 0.7;
/// Pairs of a distance ahead of a head's centre, and the head's radius there.
const SKULL: [(f32, f32); 7] = [
    (-0.8, 0.35),
    (-0.6, 0.38),
    (-0.4, 0.46),
    (-0.2, 0.5),
    (-0.02, 0.48),
    (0.14, 0.41),
    (0.28, 0.33),
];
/// The length over which the back of a head fades into the body.
const NECK_LENGTH: f32 = 0.35;
const PUPIL: Color = Color::rgb(0x10131C);
const THROAT: Color = Color::rgb(0x7A1026);
const TONGUE: Color = Color::rgb(0xFF4D6D);

pub struct CreaturePainter<'a> {
    pub rounded: &'a RoundedPainter,
    pub creatures: Creatures<'a>,
    pub projection: Projection,
    pub blend: f32,
    /// The clock of the tongue's flicks, or `None` to keep the tongue in.
    pub seconds: Option<f64>,
}

/// Where a head is, and how it is turned. Lengths on a head are in units of its `size`.
struct Pose {
    at: Point,
    forward: Point,
    bank: f32,
    size: f32,
}

impl CreaturePainter<'_> {
    pub fn spine(&self, body: &Item) -> Vec<SpinePoint> {
        let corner_steps = (self.projection.scale / 7.0).clamp(2.0, 8.0) as usize;
        self.creatures.spine(body, self.blend, corner_steps)
    }

    pub fn draw_body(&self, body: &Item, spine: &[SpinePoint]) {
        let spacing = (MIN_BAND_SPACING / self.projection.scale).ceil();
        let ring = |point: &SpinePoint| {
            let Projected { at, scale } = self.projection.project(point.at, BODY_HEIGHT);
            // Perspective narrows the gaps between rows, and a body must not close them.
            let plumpness = if self.projection.is_flat() { 1.04 } else { 0.97 };
            let radius = (point.radius * scale * plumpness).max(1.0);
            let color = body_color(body.color, point.distance);
            Ring {
                at,
                radius,
                color,
                phase: Some(point.distance / spacing + 1.1),
                roll: 0.6 * point.bend,
            }
        };
        self.rounded.draw_tube(&spine.iter().map(ring).collect::<Vec<_>>());
    }

    pub fn draw_head(&self, head: &Item) {
        // The head has turned by the middle of a step.
        let turning = (2.0 * self.blend).min(1.0);
        let turn = (head.rotation - head.rotation_before).to_radians().sin();
        let pose = Pose {
            at: head.blended(self.blend).at,
            forward: Point::new(1.0, 0.0).rotated(head.blended(turning).rotation),
            bank: MAX_BANK * turn * (PI * self.blend).sin(),
            size: head.size.width,
        };
        let face = self.creatures.face(head, self.blend);
        let mouth = face.map_or(0.0, |face| face.mouth);
        let (skin, collar) = self.creatures.head_colors(head);
        if let Some(face) = face {
            self.draw_mouth(&pose, face, skin);
        }
        self.draw_skull(&pose, mouth, skin, self.creatures.part(head, ITEM_BODY).is_some());
        if let Some(collar) = collar {
            self.draw_collar(&pose, collar);
        }
        if let Some(face) = face {
            self.draw_eye(&pose, face, -1.0);
            self.draw_eye(&pose, face, 1.0);
        }
    }

    /// The skull is a short tube that fades into the neck. Its snout lifts as the mouth opens.
    fn draw_skull(&self, pose: &Pose, mouth: f32, color: Color, has_neck: bool) {
        let ring = |&(ahead, radius): &(f32, f32)| {
            let lift = mouth * (ahead + 0.2).max(0.0);
            let opacity =
                if has_neck { ((ahead - SKULL[0].0) / NECK_LENGTH).min(1.0) } else { 1.0 };
            self.ring(pose, [ahead - 0.7 * lift, 0.0, 0.3 * lift], radius, color.faded(opacity))
        };
        let first = if has_neck { 0 } else { 3 };
        self.rounded.draw_tube(&SKULL[first..].iter().map(ring).collect::<Vec<_>>());
    }

    /// Only the middle of this short tube is opaque, so it has no round ends.
    fn draw_collar(&self, pose: &Pose, color: Color) {
        let ring = |(ahead, opacity)| self.ring(pose, [ahead, 0.0, 0.0], 0.5, color.faded(opacity));
        self.rounded.draw_tube(&[(-0.68, 0.0), (-0.64, 1.0), (-0.4, 1.0), (-0.36, 0.0)].map(ring));
    }

    /// The lower jaw juts out from under the snout.
    fn draw_mouth(&self, pose: &Pose, Face { mouth, is_knocked_out }: Face, skin: Color) {
        let flick = self.seconds.map_or(0.0, |it| (4.0 * (2.6 * it).sin() as f32 - 3.0).max(0.0));
        let tongue = if is_knocked_out { 0.6 } else { flick * (1.0 - mouth) };
        if tongue > 0.0 {
            let root = [0.4, 0.0, -0.05];
            let fork = [0.5 + 0.35 * tongue, 0.0, -0.05];
            for side in [-1.0, 1.0] {
                let tip = [0.5 + 0.52 * tongue, 0.11 * side, 0.0];
                self.draw_line(pose, &[root, fork, tip], 0.05, TONGUE);
            }
        }
        if mouth > 0.0 {
            let reach = 0.16 + 0.16 * mouth;
            let width = 0.3 + 0.14 * mouth;
            self.draw_part(pose, [reach, 0.0, -0.1], [0.44, width], skin);
            self.draw_part(pose, [reach, 0.0, -0.08], [0.36, width - 0.08], THROAT);
            self.draw_part(pose, [reach + 0.1, 0.0, -0.08], [0.2, 0.1], TONGUE);
            for side in [-0.2, 0.2] {
                let fang = [0.3 + 0.06 * mouth, side, 0.0];
                self.draw_part(pose, fang, [0.13 * mouth, 0.05], Color::WHITE);
            }
        }
    }

    fn draw_eye(&self, pose: &Pose, face: Face, side: f32) {
        let [x, y, z] = [-0.08 - 0.14 * face.mouth, 0.27 * side, 0.24];
        let radius = if face.is_knocked_out { 0.25 } else { 0.2 };
        self.draw_part(pose, [x, y, z], [radius; 2], Color::WHITE);
        if face.is_knocked_out {
            for slant in [-0.12, 0.12] {
                let ends = [[x - 0.12, y - slant, z], [x + 0.12, y + slant, z]];
                self.draw_line(pose, &ends, 0.045, PUPIL);
            }
        } else {
            self.draw_part(pose, [x + 0.07, y - 0.015 * side, z + 0.02], [0.115; 2], PUPIL);
        }
    }

    /// An ellipsoid with these half lengths along and across the head.
    fn draw_part(&self, pose: &Pose, place: [f32; 3], [length, width]: [f32; 2], color: Color) {
        let Projected { at, scale } = self.project(pose, place);
        let ahead = self.project(pose, [place[0] + 1.0, place[1], place[2]]).at - at;
        // Only what exceeds a ball is foreshortened.
        let axis = normalize(ahead) * (width * scale) + ahead * (length - width);
        self.rounded.draw_ellipsoid(at, axis, width * scale, color);
    }

    fn draw_line(&self, pose: &Pose, places: &[[f32; 3]], radius: f32, color: Color) {
        let ring = |&place| self.ring(pose, place, radius, color);
        self.rounded.draw_tube(&places.iter().map(ring).collect::<Vec<_>>());
    }

    fn ring(&self, pose: &Pose, place: [f32; 3], radius: f32, color: Color) -> Ring {
        let Projected { at, scale } = self.project(pose, place);
        Ring { at, radius: radius * scale, color, phase: None, roll: 0.0 }
    }

    /// A place on a head is given as forwards, to the right, and up.
    fn project(&self, pose: &Pose, [ahead, right, up]: [f32; 3]) -> Projected {
        let (sin, cos) = pose.bank.sin_cos();
        let (right, up) = (right * cos + up * sin, up * cos - right * sin);
        let offset = pose.forward * ahead + Point::new(-pose.forward.y, pose.forward.x) * right;
        let point =
            self.projection.project(pose.at + offset * pose.size, BODY_HEIGHT + up * pose.size);
        Projected { scale: point.scale * pose.size, ..point }
    }
}
