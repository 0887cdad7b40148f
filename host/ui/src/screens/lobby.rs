//! A network game that waits for its seats to fill, and for its players to be ready.

use crate::input::Action;
use crate::picture::{Label, Picture, QUIET_MODULES};
use crate::room::USUAL_SIZE;
use crate::screen::{Button, Effect, Hint, Phase, PluginRequest, Screen, Viewport};
use crate::state::AppState;
use crate::widgets::{buttons, key_hints, play_controls, seats};
use nibbler_content::t;
use nibbler_content::theme::ColorRole::{Accent, Dim, Text};
use nibbler_engine::Direction;
use nibbler_plugin_api::abi::PANEL_STATUS;
use nibbler_plugin_api::{Line, Panel};
use nibbler_session::{Command, Invitation, NetworkStatus};
use qrcodegen::{QrCode, QrCodeEcc};

const TOGGLE_READY: Action = Action::Choose(0);
/// With more seats than this, the dialog needs the room of the large letters.
const MAX_SEATS_UNDER_BANNER: usize = 4;

/// The dialog under a QR code has the link and two buttons.
const HEIGHT_UNDER_CODE: f32 = 5.0;

pub struct Lobby;

impl Screen for Lobby {
    fn id(&self) -> &'static str {
        "lobby"
    }

    fn phase(&self, _: &AppState) -> Phase {
        Phase::Ready
    }

    fn handle(&mut self, action: Action, state: &AppState) -> Vec<Effect> {
        let action =
            if action == Action::Confirm { buttons::accepted(self, state) } else { action };
        match action {
            TOGGLE_READY => {
                vec![Effect::Command(Command::SetReady(is_ready(state) == Some(false)))]
            }
            Action::Copy => {
                let copy = |text| Effect::Plugin(PluginRequest::Copy(text));
                Vec::from_iter(self.text_to_copy(state).map(copy))
            }
            Action::Steer { direction: Direction::Up, .. } => {
                buttons::move_highlight(-1, self, state)
            }
            Action::Steer { direction: Direction::Down, .. } => {
                buttons::move_highlight(1, self, state)
            }
            _ => play_controls::handle(action, state),
        }
    }

    fn dialog(&self, state: &AppState, _: &Viewport) -> Option<Panel> {
        let builder = state.panel_builder();
        let mut lines = body(state);
        lines.extend(self.buttons(state).iter().map(|button| {
            let label = match (button.action, is_ready(state)) {
                (Action::Copy, _) => "lobby-copy",
                (_, Some(true)) => "lobby-unready",
                _ => "ready",
            };
            builder.sentence(&t!(state, label), Text)
        }));
        if qr_code(state).is_some() {
            return Some(Panel { position: 1.0, ..builder.dialog("", lines) });
        }
        let position = if has_banner(state) { 1.0 } else { 0.5 };
        Some(Panel { position, ..builder.dialog(&t!(state, "lobby"), lines) })
    }

    fn buttons(&self, state: &AppState) -> Vec<Button> {
        let ready = is_ready(state).map(|_| ("ready", TOGGLE_READY));
        let button = |((id, action), line)| Button { id, line, action };
        ready
            .into_iter()
            .chain((!state.is_web_page).then_some(("copy", Action::Copy)))
            .zip(body(state).len()..)
            .map(button)
            .collect()
    }

    fn picture(&self, state: &AppState) -> Option<Picture> {
        if let qr_code @ Some(_) = qr_code(state) {
            let status = state.panel_builder().panel(
                PANEL_STATUS,
                &t!(state, "lobby-scan"),
                seat_lines(state),
            );
            return Some(Picture { qr_code, status: Some(status), ..Picture::default() });
        }
        let Invitation { address, code, .. } = state.session.network()?.invitation;
        let label =
            |row, height, text: &str, role| Label::in_row(state.room, row, height, text, role);
        let mut labels = Vec::new();
        if has_banner(state) {
            labels.push(label(0.0, 0.7, &t!(state, "address"), Dim));
            labels.push(label(1.7, 1.6, &address.to_string(), Text));
            if let Some(code) = code {
                labels.push(label(4.0, 0.7, &t!(state, "code"), Dim));
                labels.push(label(5.7, 1.6, code, Accent));
            }
        }
        Some(Picture { labels, ..Picture::default() })
    }

    fn text_to_copy(&self, state: &AppState) -> Option<String> {
        Some(state.session.network()?.invitation.to_share())
    }

    fn hints(&self, state: &AppState) -> Vec<Hint> {
        [key_hints::choosing(state, true), key_hints::waiting(state)].concat()
    }
}

/// Whether this player is ready, if the lobby asks for that.
fn is_ready(state: &AppState) -> Option<bool> {
    let NetworkStatus { roster, seat, .. } = state.session.network()?;
    let own = roster.seats.get(seat?)?.as_ref()?;
    roster.awaits_ready.then_some(own.is_ready)
}

/// The link as a QR code, if there is room for that.
fn qr_code(state: &AppState) -> Option<QrCode> {
    let link = state.session.network()?.invitation.link()?;
    let code = QrCode::encode_text(&link, QrCodeEcc::Low).ok()?;
    let side = (code.size() + 2 * QUIET_MODULES) as f32 / 2.0;
    let room = state.room.size;
    (side <= room.width && side + HEIGHT_UNDER_CODE <= room.height).then_some(code)
}

fn seat_lines(state: &AppState) -> Vec<Line> {
    let Some(NetworkStatus { roster, .. }) = state.session.network() else { return Vec::new() };
    let seat = |seat: usize| {
        let status = match roster.seats.get(seat) {
            Some(Some(person)) if roster.awaits_ready && !person.is_ready => {
                t!(state, "seat-not-ready")
            }
            Some(Some(person)) if !roster.awaits_ready => {
                person.ping_ms.map(|ms| t!(state, "milliseconds", ms = ms)).unwrap_or_default()
            }
            Some(None) => t!(state, "seat-open"),
            _ => t!(state, "seat-ready"),
        };
        seats::line(state, seat, status)
    };
    (0..state.session.game().seats()).map(seat).collect()
}

/// The lines above the buttons.
fn body(state: &AppState) -> Vec<Line> {
    let builder = state.panel_builder();
    let Some(NetworkStatus { roster, invitation, .. }) = state.session.network() else {
        return Vec::new();
    };
    let link = Vec::from_iter(invitation.link().map(|link| builder.sentence(&link, Accent)));
    if qr_code(state).is_some() {
        return link;
    }
    let mut lines = seat_lines(state);
    if !roster.spectators.is_empty() {
        lines.push(
            builder
                .sentence(&t!(state, "lobby-watching", names = roster.spectators.join(", ")), Dim),
        );
    }
    if !link.is_empty() || state.is_web_page {
        return [lines, vec![builder.gap()], link].concat();
    }
    lines.extend([
        builder.gap(),
        builder.sentence(&t!(state, "lobby-advice"), Dim),
        builder.sentence(&invitation.command(), Accent),
    ]);
    let code = invitation.code.iter().map(|code| t!(state, "lobby-code", code = code));
    lines.extend(code.map(|text| builder.sentence(&text, Accent)));
    lines.push(builder.gap());
    lines
}

/// Whether there is room to show the address and the code in large letters, above the dialog.
fn has_banner(state: &AppState) -> bool {
    state.room.can_scale
        && !state.is_web_page
        && state.room.size.height >= USUAL_SIZE.height
        && state.session.game().seats() <= MAX_SEATS_UNDER_BANNER
}
