//! The actions that mean the same on every screen. The rest go to the screen on top.

use super::main_menu;
use super::restart::restart;
use crate::input::{Action, PadChange};
use crate::screen::{Effect, Phase, PluginRequest, Screen};
use crate::state::AppState;
use crate::widgets::{buttons, menu};
use nibbler_content::theme::SoundKey;
use nibbler_plugin_api::abi::{PANEL_HINTS, PANEL_STATUS};
use nibbler_session::Command;

pub fn respond(action: Action, screen: &mut dyn Screen, state: &AppState) -> Vec<Effect> {
    let request = |request| vec![Effect::Plugin(request)];
    let phase = screen.phase(state);
    let is_menu = matches!(phase, Phase::Menu | Phase::Title);
    match action {
        Action::Exit => request(PluginRequest::Quit),
        Action::Suspend => request(PluginRequest::Suspend),
        Action::Switch(slot) => request(PluginRequest::SwitchToSlot(slot)),
        Action::NextSound => request(PluginRequest::NextSound),
        Action::FullScreen => request(PluginRequest::ToggleFullScreen),
        Action::AutoPause => screen.auto_pause(state),
        Action::Restart => restart(state),
        Action::Release { player, direction } => {
            let release = |player| nibbler_engine::Command::Release { player, direction };
            let seat = state.session.local_seats().nth(player);
            Vec::from_iter(seat.map(|seat| Effect::Command(Command::Input(release(seat)))))
        }
        Action::PadChanged(change) => vec![Effect::Inform(match change {
            PadChange::Connected { pad } => format!("Gamepad {} is connected", pad + 1),
            PadChange::Seated { player } => format!("That gamepad is player {}", player + 1),
            PadChange::Unplugged { player } => format!("Gamepad {} is unplugged", player + 1),
        })],
        Action::Hover(place) => {
            let in_menu = if is_menu { screen.handle(action, state) } else { Vec::new() };
            buttons::hover(place, screen, state).into_iter().chain(in_menu).collect()
        }
        Action::Click(place) => match buttons::action_at(place, screen, state) {
            Some(action) => respond(action, screen, state),
            None if is_menu && place.panel != PANEL_HINTS => respond_in_menu(action, screen, state),
            None if place.panel == PANEL_STATUS => respond(Action::Menu, screen, state),
            None if phase == Phase::Playing => screen.handle(action, state),
            None => Vec::new(),
        },
        Action::Accept => respond(buttons::accepted(screen, state), screen, state),
        Action::MoveHighlight(by) => buttons::move_highlight(by, screen, state),
        Action::Cancel if phase == Phase::Menu => respond(Action::Back, screen, state),
        Action::Menu if phase != Phase::Menu => main_menu::open(state),
        _ if is_menu => respond_in_menu(action, screen, state),
        Action::Back if state.has_title && state.returns_to_scores => {
            vec![Effect::ShowTitle, Effect::ShowScores]
        }
        Action::Back if state.returns_to_scores => main_menu::open_at_scores(state),
        Action::Back if state.has_title => vec![Effect::ShowTitle],
        Action::Back => request(PluginRequest::Quit),
        _ => screen.handle(action, state),
    }
}

/// Every key makes a sound in the menu, and the menu's own key closes it from any page.
fn respond_in_menu(action: Action, screen: &mut dyn Screen, state: &AppState) -> Vec<Effect> {
    let effects = if action == Action::Menu { menu::close() } else { screen.handle(action, state) };
    [Effect::Sound(SoundKey::Menu)].into_iter().chain(effects).collect()
}
