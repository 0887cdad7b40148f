//! Positions and headings, in fixed point.

use crate::random::Random;
use std::ops::{Add, Sub};

/// The number of fixed-point units in a pixel.
pub const PIXEL: i32 = 1024;
pub const PIXELS_PER_SQUARE: i32 = 20;

/// A position or a displacement, in units of which [`PIXEL`] make a pixel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Position {
    pub x: i32,
    pub y: i32,
}

impl Position {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub fn dot(self, other: Self) -> i64 {
        i64::from(self.x) * i64::from(other.x) + i64::from(self.y) * i64::from(other.y)
    }

    pub fn squared(self) -> i64 {
        self.dot(self)
    }

    pub fn length(self) -> i32 {
        self.squared().isqrt() as i32
    }

    pub fn is_within(self, reach: i32, other: Self) -> bool {
        (self - other).squared() <= i64::from(reach).pow(2)
    }

    /// This vector times `numerator / denominator`.
    pub fn scaled(self, numerator: i64, denominator: i64) -> Self {
        let scale = |part: i32| (i64::from(part) * numerator / denominator.max(1)) as i32;
        Self::new(scale(self.x), scale(self.y))
    }

    /// Whether this position is on a field whose far corner is `corner`.
    pub fn is_inside(self, corner: Self) -> bool {
        (0..=corner.x).contains(&self.x) && (0..=corner.y).contains(&self.y)
    }

    pub(super) fn random(corner: Self, random: &mut Random) -> Self {
        Self::new(random.below(corner.x as u32) as i32, random.below(corner.y as u32) as i32)
    }

    /// Takes a step, and reflects off the boundary of a field whose far corner is `corner`.
    pub fn bounce(self, mut heading: Heading, speed: i32, corner: Self) -> (Self, Heading) {
        let mut to = self + heading.step(speed);
        if !(0..=corner.x).contains(&to.x) {
            to.x = if to.x < 0 { -to.x } else { 2 * corner.x - to.x };
            heading = Heading::new(Heading::STEPS / 2 - heading.0);
        }
        if !(0..=corner.y).contains(&to.y) {
            to.y = if to.y < 0 { -to.y } else { 2 * corner.y - to.y };
            heading = Heading::new(-heading.0);
        }
        (to, heading)
    }
}

impl Add for Position {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Position {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

/// Steps of 7.5 degrees, clockwise from the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(from = "i32")]
pub struct Heading(i32);

impl From<i32> for Heading {
    fn from(steps: i32) -> Self {
        Self::new(steps)
    }
}

/// The sine of each step of a quarter turn, times 65,536.
const SINES: [i64; 13] =
    [0, 8554, 16962, 25080, 32768, 39896, 46341, 51993, 56756, 60547, 63303, 64975, 65536];

impl Heading {
    pub const STEPS: i32 = 48;

    pub const fn new(steps: i32) -> Self {
        Self(steps.rem_euclid(Self::STEPS))
    }

    pub fn turned(self, steps: i32) -> Self {
        Self::new(self.0 + steps)
    }

    pub fn tenths_of_a_degree(self) -> i32 {
        self.0 * 3600 / Self::STEPS
    }

    pub fn step(self, length: i32) -> Position {
        let part = |Self(steps): Self| {
            let sine = SINES[(12 - (steps % 24 - 12).abs()) as usize];
            (i64::from(length) * if steps < 24 { sine } else { -sine } / SINES[12]) as i32
        };
        Position::new(part(self.turned(12)), part(self))
    }
}
