//! Where a dialog stands, and the one for a display that is too small.

use super::key_hints;
use crate::screen::Viewport;
use crate::state::AppState;
use nibbler_content::keys::Control;
use nibbler_content::t;
use nibbler_content::theme::ColorRole;
use nibbler_plugin_api::Panel;

/// Moves a dialog to the half of the view that a lone player, or a winner, is not in.
pub fn clear_of_player(dialog: Panel, state: &AppState, viewport: &Viewport) -> Panel {
    // A lone snake starts in the lower half.
    let position = if viewport.focus.y < viewport.view.centre().y - 1.0 { 0.85 } else { 0.2 };
    let game = state.session.game();
    if game.seats() > 1 && !game.status().is_over() { dialog } else { Panel { position, ..dialog } }
}

pub fn too_small(state: &AppState, viewport: &Viewport) -> Option<Panel> {
    let builder = state.panel_builder();
    let size = state.session.game().size();
    if !viewport.is_too_small {
        return None;
    }
    let slots = key_hints::working_slots(state);
    let mut advice = vec![match slots.len() {
        0 | 1 => t!(state, "enlarge"),
        _ => t!(state, "enlarge-or-switch", keys = state.bindings().label(&slots)),
    }];
    if state.session.local_seats().len() > 1 {
        let key = key_hints::key(state, Control::Menu);
        advice.push(t!(state, "needs-whole-board", size = size.to_string(), key = key));
    }
    let lines = advice.iter().map(|text| builder.sentence(text, ColorRole::Text));
    Some(builder.dialog(&t!(state, "too-small"), lines.collect()))
}
