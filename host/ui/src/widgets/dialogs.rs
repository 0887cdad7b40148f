//! Where a dialog stands, and the one for a display that is too small.

use super::key_hints;
use crate::screen::Viewport;
use crate::state::AppState;
use nibbler_content::keys::Control;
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
    let label = |control| state.bindings().label(&[control]);
    let slots: Vec<_> = key_hints::working_slots(state).into_iter().map(label).collect();
    let enlarge = match slots.as_slice() {
        [] | [_] => "Enlarge this.".into(),
        [others @ .., last] => format!("Enlarge this, or press {} or {last}.", others.join(", ")),
    };
    let menu = label(Control::Menu);
    let advice = match state.session.local_seats().len() {
        _ if !viewport.is_too_small => return None,
        0 | 1 => enlarge,
        _ => format!(
            "All {size} squares must be in view. {enlarge} For a smaller board, press {menu}."
        ),
    };
    Some(builder.dialog("Too small", vec![builder.sentence(&advice, ColorRole::Text)]))
}
