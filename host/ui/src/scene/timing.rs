//! How far a scene's motion has come.

use crate::state::AppState;
use nibbler_plugin_api::Moment;
use std::time::Duration;

pub fn moment(state: &AppState, frame: u64) -> Moment {
    let clock = state.session.clock();
    let (blend, blend_per_second) =
        if state.settings.reduced_motion { (1.0, 0.0) } else { clock.blend() };
    Moment { frame, seconds: clock.now().as_secs_f64(), blend, blend_per_second }
}

/// Whether a frame of the same scene that is drawn now could differ from one drawn `then`.
pub fn is_moving_since(state: &AppState, then: Duration) -> bool {
    !state.settings.reduced_motion
        && (state.session.clock().is_moving_at(then)
            || state.session.interlude().is_some()
            || state.animations.iter().next().is_some())
}
