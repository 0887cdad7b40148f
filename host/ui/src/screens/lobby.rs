//! A network game that waits for its seats to fill.

use crate::input::Action;
use crate::picture::{Label, Picture};
use crate::room::USUAL_SIZE;
use crate::screen::{Effect, Hint, Phase, Screen, Viewport};
use crate::state::AppState;
use crate::widgets::{key_hints, play_controls, seats};
use nibbler_content::theme::ColorRole::{Accent, Dim, Text};
use nibbler_plugin_api::Panel;
use nibbler_session::{Invitation, NetworkStatus};

pub struct Lobby;

impl Screen for Lobby {
    fn id(&self) -> &'static str {
        "lobby"
    }

    fn phase(&self, _: &AppState) -> Phase {
        Phase::Ready
    }

    fn handle(&mut self, action: Action, state: &AppState) -> Vec<Effect> {
        play_controls::handle(action, &state.session)
    }

    fn dialog(&self, state: &AppState, _: &Viewport) -> Option<Panel> {
        let builder = state.panel_builder();
        let NetworkStatus { roster, invitation, .. } = state.session.network()?;
        let seat = |seat: usize| {
            let status = match roster.seats.get(seat) {
                Some(Some(person)) => {
                    person.ping_ms.map(|ms| format!("{ms} ms")).unwrap_or_default()
                }
                Some(None) => "open".into(),
                None => "ready".into(),
            };
            seats::line(state, seat, status)
        };
        let mut lines: Vec<_> = (0..state.session.game().seats()).map(seat).collect();
        if !roster.spectators.is_empty() {
            lines.push(
                builder.sentence(&format!("Watching: {}", roster.spectators.join(", ")), Dim),
            );
        }
        lines.extend([
            builder.gap(),
            builder.sentence("Friends choose Join on the title screen, or type", Dim),
            builder.sentence(&invitation.command(), Accent),
        ]);
        let code = invitation.code.iter().map(|code| format!("with the code {code}"));
        lines.extend(code.map(|text| builder.sentence(&text, Accent)));
        let position = if has_banner(state) { 0.85 } else { 0.5 };
        Some(Panel { position, ..builder.dialog("Lobby: waiting for players", lines) })
    }

    fn picture(&self, state: &AppState) -> Option<Picture> {
        let Invitation { address, code } = state.session.network()?.invitation;
        if !has_banner(state) {
            return Some(Picture::default());
        }
        let mut labels = vec![
            Label::in_row(state.room, 0.0, 0.7, "Address", Dim),
            Label::in_row(state.room, 1.7, 2.2, address.to_string(), Text),
        ];
        if let Some(code) = code {
            labels.push(Label::in_row(state.room, 4.0, 0.7, "Code", Dim));
            labels.push(Label::in_row(state.room, 5.7, 2.2, code, Accent));
        }
        Some(Picture { labels, ..Picture::default() })
    }

    fn hints(&self, state: &AppState) -> Vec<Hint> {
        key_hints::waiting(state)
    }
}

/// Whether there is room to show the address and the code in large letters, above the dialog.
fn has_banner(state: &AppState) -> bool {
    state.room.size.height >= USUAL_SIZE.height
}
