//! The twists, which combine. Each is a file with its stages, and a row in the table below.

mod dark;
mod drift;
mod flip;
mod gaps;
mod keys;
mod peaceful;
mod pickups;
mod poison;
mod race;
mod set;
mod walls;
mod warp;

pub use dark::Light;
pub use race::{FOODS_PER_SPLIT, RACE_FOODS};
pub use set::Twists;

use super::Game;
use super::tick::{Stage, TickState};

/// A twist's stages, by their place in a tick. Within a place, twists run in the table's order.
struct TwistRules {
    /// Each head has its target, and nothing has moved yet.
    after_aim: Stage,
    after_move: Stage,
    /// What was eaten is off the board. Neither this stage nor those before it may draw a random number.
    after_meal: Stage,
    /// New food has been placed, in a tick or on a new board.
    spawn: Stage,
    lets_bodies_overlap: bool,
    is_for_one_player: bool,
}

/// The rules of a twist that changes nothing.
const PLAIN: TwistRules = TwistRules {
    after_aim: |_, _| {},
    after_move: |_, _| {},
    after_meal: |_, _| {},
    spawn: |_, _| {},
    lets_bodies_overlap: false,
    is_for_one_player: false,
};

/// Defines [`Twist`] from its rows, so that no second list of the twists can fall out of step.
macro_rules! twists {
    ($($variant:ident => $file:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[derive(serde::Serialize, serde::Deserialize)]
        #[serde(rename_all = "lowercase")]
        pub enum Twist { $($variant,)* }

        impl Twist {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];
            const ROWS: &[(&str, TwistRules)] = &[$((stringify!($file), $file::RULES),)*];
        }
    };
}

twists! {
    Walls => walls,
    Warp => warp,
    Flip => flip,
    Drift => drift,
    Poison => poison,
    Keys => keys,
    Gaps => gaps,
    Dark => dark,
    Peaceful => peaceful,
    Pickups => pickups,
    Race => race,
}

impl Twist {
    /// The word for the twist on the command line, in the trace and in stored files.
    pub fn name(self) -> &'static str {
        Self::ROWS[self as usize].0
    }

    pub fn is_for_one_player(self) -> bool {
        self.rules().is_for_one_player
    }

    fn rules(self) -> &'static TwistRules {
        &Self::ROWS[self as usize].1
    }
}

#[inline(always)]
pub(super) fn after_aim(game: &mut Game, tick: &mut TickState) {
    run(game, tick, |rules| rules.after_aim);
}

#[inline(always)]
pub(super) fn after_move(game: &mut Game, tick: &mut TickState) {
    run(game, tick, |rules| rules.after_move);
}

#[inline(always)]
pub(super) fn after_meal(game: &mut Game, tick: &mut TickState) {
    run(game, tick, |rules| rules.after_meal);
}

#[inline(always)]
pub(super) fn spawn(game: &mut Game, tick: &mut TickState) {
    run(game, tick, |rules| rules.spawn);
}

#[inline(always)]
fn run(game: &mut Game, tick: &mut TickState, stage: fn(&TwistRules) -> Stage) {
    if !game.rules.twists.is_empty() {
        run_each(game, tick, stage);
    }
}

/// This is kept apart, so that it costs a game without twists nothing.
#[cold]
fn run_each(game: &mut Game, tick: &mut TickState, stage: fn(&TwistRules) -> Stage) {
    for twist in game.rules.twists.iter() {
        stage(twist.rules())(game, tick);
    }
}
