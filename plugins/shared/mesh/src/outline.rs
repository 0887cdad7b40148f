//! Describes the edge of a shape as a loop of rays, so that one drawing routine serves every shape.

use nibbler_plugin_api::shapes::clamp_corner_radius;
use nibbler_plugin_api::{Point, Size};

/// A segment from a point inside the shape to the shape's edge.
#[derive(Clone, Copy)]
pub struct Ray {
    pub origin: Point,
    pub direction: Point,
    pub length: f32,
}

/// The number of steps that makes a quarter circle of `radius` pixels look round.
fn quarter_steps(radius: f32) -> usize {
    (radius.max(0.0).sqrt() * 1.2).ceil().clamp(1.0, 24.0) as usize
}

pub fn normalize(vector: Point) -> Point {
    vector * (1.0 / vector.length().max(1e-6))
}

pub fn left_normal(vector: Point) -> Point {
    Point::new(vector.y, -vector.x)
}

/// Rays from `origin`, clockwise through `quarters` quarter turns from `first`.
fn arc(origin: Point, first: Point, length: f32, quarters: usize) -> impl Iterator<Item = Ray> {
    let steps = quarter_steps(length);
    (0..=quarters * steps).map(move |step| Ray {
        origin,
        direction: first.rotated(90.0 * step as f32 / steps as f32),
        length,
    })
}

/// The box becomes a disc if `corner` is large enough.
pub fn rounded_box(centre: Point, size: Size, corner: f32, rotation: f32) -> Vec<Ray> {
    let corner = clamp_corner_radius(corner, size);
    let Point { x, y } = size.half() - Point::new(corner, corner);
    let origins = [(x, y), (-x, y), (-x, -y), (x, -y)]
        .map(|(x, y)| centre + Point::new(x, y).rotated(rotation));
    let first = |quarter: usize| Point::new(1.0, 0.0).rotated(rotation + 90.0 * quarter as f32);
    (0..4).flat_map(|quarter| arc(origins[quarter], first(quarter), corner, 1)).collect()
}

/// `corners` must be in clockwise order.
pub fn polygon(corners: &[Point]) -> Vec<Ray> {
    let ray = |index: usize| {
        let [before, origin, after] =
            [corners.len() - 1, 0, 1].map(|by| corners[(index + by) % corners.len()]);
        let direction = normalize(
            left_normal(normalize(origin - before)) + left_normal(normalize(after - origin)),
        );
        Ray { origin, direction: direction * 1.4, length: 0.0 }
    };
    (0..corners.len()).map(ray).collect()
}

/// A line with round ends and corners, that narrows over its last `taper` pixels.
pub fn stroke(line: &[Point], radius: f32, corner_radius: f32, taper: f32) -> Vec<Ray> {
    let centre_line = round_corners(line, corner_radius);
    let mut side = Vec::with_capacity(centre_line.len());
    let mut to_end = 0.0;
    for (index, &origin) in centre_line.iter().enumerate().rev() {
        let before = centre_line[index.saturating_sub(1)];
        let after = *centre_line.get(index + 1).unwrap_or(&origin);
        to_end += (after - origin).length();
        let along = if centre_line.len() > 1 {
            normalize(normalize(before - origin) + normalize(origin - after))
        } else {
            Point::new(1.0, 0.0)
        };
        let thinning = if to_end < taper { (1.0 - to_end / taper).powi(2) } else { 0.0 };
        side.push(Ray {
            origin,
            direction: left_normal(along),
            length: radius * (1.0 - 0.55 * thinning),
        });
    }
    let (Some(&end), Some(&start)) = (side.first(), side.last()) else { return side };
    let flipped = |ray: &Ray| Ray { direction: ray.direction * -1.0, ..*ray };
    // The ends of a closed line meet, and caps would double the glow there.
    let quarters = if centre_line.len() > 2 && start.origin == end.origin { 0 } else { 2 };
    let cap = |ray: Ray| arc(ray.origin, ray.direction, ray.length, quarters);
    let other_side = side.iter().rev().map(flipped);
    side.iter().copied().chain(cap(start)).chain(other_side).chain(cap(flipped(&end))).collect()
}

/// Replaces the line's corners with curves, and drops the inner points of straight runs.
fn round_corners(line: &[Point], corner_radius: f32) -> Vec<Point> {
    const TAPER_POINTS: usize = 6;
    let mut centre_line = Vec::from_iter(line.first().copied());
    for (index, three) in line.windows(3).enumerate() {
        let back = three[0] - three[1];
        let corner = three[1];
        let ahead = three[2] - three[1];
        if (normalize(back) + normalize(ahead)).length() < 0.01 {
            if index + TAPER_POINTS > line.len() {
                centre_line.push(corner);
            }
            continue;
        }
        let cut_length = |segment: Point, is_end: bool| {
            corner_radius.min(segment.length() * if is_end { 1.0 } else { 0.5 })
        };
        let from = corner + normalize(back) * cut_length(back, index == 0);
        let to = corner + normalize(ahead) * cut_length(ahead, index + 3 == line.len());
        let steps = quarter_steps(corner_radius) + 1;
        let on_curve = |fraction: f32| {
            from.towards(corner, fraction).towards(corner.towards(to, fraction), fraction)
        };
        centre_line.extend((0..=steps).map(|step| on_curve(step as f32 / steps as f32)));
    }
    centre_line.extend(line.last());
    centre_line.dedup_by(|a, b| (*a - *b).length() < 0.05);
    centre_line
}

pub fn disc(centre: Point, radius: f32) -> Vec<Ray> {
    rounded_box(centre, Size::square(2.0 * radius), radius, 0.0)
}

/// A unit vector across the line at each of its points.
pub fn normals(line: &[Point]) -> impl Iterator<Item = Point> {
    line.iter().enumerate().map(|(index, &at)| {
        let before = line[index.saturating_sub(1)];
        let after = *line.get(index + 1).unwrap_or(&at);
        left_normal(normalize(normalize(at - before) + normalize(after - at)))
    })
}
