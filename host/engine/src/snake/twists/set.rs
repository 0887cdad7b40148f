//! A mix of twists.

use super::Twist;
use serde::{Deserialize, Serialize};

/// Files and the trace have it as a list of names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Twist>", into = "Vec<Twist>")]
pub struct Twists(u32);

impl Twists {
    pub const NONE: Self = Self(0);

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn has(self, twist: Twist) -> bool {
        self.0 & 1 << twist as u32 != 0
    }

    /// The mix with `twist` turned on or off.
    pub fn with(self, twist: Twist, is_on: bool) -> Self {
        Self(self.0 & !(1 << twist as u32) | u32::from(is_on) << twist as u32)
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn iter(self) -> impl Iterator<Item = Twist> {
        Twist::ALL.iter().copied().filter(move |&twist| self.has(twist))
    }

    pub(in crate::snake) fn lets_bodies_overlap(self) -> bool {
        self.iter().any(|twist| twist.rules().lets_bodies_overlap)
    }
}

impl FromIterator<Twist> for Twists {
    fn from_iter<I: IntoIterator<Item = Twist>>(twists: I) -> Self {
        twists.into_iter().fold(Self::NONE, |mix, twist| mix.with(twist, true))
    }
}

impl From<Vec<Twist>> for Twists {
    fn from(twists: Vec<Twist>) -> Self {
        twists.into_iter().collect()
    }
}

impl From<Twists> for Vec<Twist> {
    fn from(twists: Twists) -> Self {
        twists.iter().collect()
    }
}
