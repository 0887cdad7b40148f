//! What an audio plugin is asked to play.

use super::memory::{Array, Text};

/// Repeat the sound until another cue with this flag replaces it. Such a cue without samples stops
/// the loop.
pub const CUE_LOOP: u32 = 1 << 0;
/// An important cue, for which a plugin that can only beep should beep.
pub const CUE_ALERT: u32 = 1 << 1;

/// A sound to mix with those already playing.
#[repr(C)]
#[derive(Clone, Copy)]
#[cfg_attr(not(target_family = "wasm"), derive(abi_stable::StableAbi))]
pub struct Cue {
    /// The start time, on the game's clock. A cue without samples or flags only reports the time.
    pub seconds: f64,
    /// The sound's name: `eat`, `bonus`, `death`, `victory`, `record`, `crash`, `shot`, `explosion`,
    /// `orb`, `menu` or `music`, or that of a twist: `walls`, `warp`, `flip`, `drift`, `poison`, `keys`,
    /// `gaps`, `dark`, `peaceful`, `pickups` or `race`. A cue without samples has none.
    pub name: Text,
    /// The theme's sound, in one channel.
    pub samples: Array<i16>,
    /// Samples per second.
    pub sample_rate: u32,
    /// The volume, from 0 to 1.
    pub volume: f32,
    /// `CUE_` flags.
    pub flags: u32,
}
