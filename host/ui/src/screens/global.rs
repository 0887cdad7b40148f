//! The actions that mean the same on every screen. The rest go to the screen on top.

use super::{leave, main_menu, replay};
use crate::input::{Action, PadChange};
use crate::screen::{EditRequest, Effect, Phase, PluginRequest, Screen, ScreenKind};
use crate::state::{AppState, Destination};
use crate::widgets::{buttons, menu};
use nibbler_content::t;
use nibbler_content::theme::SoundKey;
use nibbler_plugin_api::abi::{PANEL_HINTS, PANEL_STATUS};
use nibbler_session::Command;

pub fn respond(action: Action, screen: &mut dyn Screen, state: &AppState) -> Vec<Effect> {
    let request = |request| vec![Effect::Plugin(request)];
    let is_page = screen.kind() == ScreenKind::Page;
    let is_menu = screen.kind() != ScreenKind::Game;
    match action {
        Action::Exit => request(PluginRequest::Quit),
        Action::Copy => {
            request(screen.text_to_copy(state).map_or(PluginRequest::Quit, PluginRequest::Copy))
        }
        Action::Suspend => request(PluginRequest::Suspend),
        Action::Switch(slot) => request(PluginRequest::SwitchToSlot(slot)),
        Action::NextSlot => request(PluginRequest::NextSlot),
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
            PadChange::Connected { pad } => t!(state, "pad-connected", number = pad + 1),
            PadChange::Seated { player } => t!(state, "pad-seated", number = player + 1),
            PadChange::Unplugged { player } => t!(state, "pad-unplugged", number = player + 1),
        })],
        Action::Hover(place) => {
            let in_menu = if is_menu { screen.handle(action, state) } else { Vec::new() };
            buttons::hover(place, screen, state).into_iter().chain(in_menu).collect()
        }
        Action::Click(place) => match buttons::action_at(place, screen, state) {
            Some(action) => respond(action, screen, state),
            None if is_menu && place.panel != PANEL_HINTS => respond_in_menu(action, screen, state),
            None if place.panel == PANEL_STATUS => respond(Action::Menu, screen, state),
            None if screen.phase(state) == Phase::Playing => screen.handle(action, state),
            None => Vec::new(),
        },
        Action::Lift => screen.handle(action, state),
        Action::Accept => respond(buttons::accepted(screen, state), screen, state),
        Action::MoveHighlight(by) => buttons::move_highlight(by, screen, state),
        Action::Cancel if is_page => respond(Action::Back, screen, state),
        Action::Menu if !is_page => main_menu::open(state),
        _ if is_menu => respond_in_menu(action, screen, state),
        Action::Back => leave::ask_before(go_back(state), state),
        _ => screen.handle(action, state),
    }
}

fn go_back(state: &AppState) -> Vec<Effect> {
    match state.way_back[..] {
        [] => vec![Effect::Plugin(PluginRequest::Quit)],
        [.., Destination::Title] => vec![Effect::ShowTitle],
        [.., Destination::End] => vec![Effect::BackToEnd],
        [.., Destination::Editor] => vec![Effect::Editor(EditRequest::Resume)],
        [list] => main_menu::open_at_list(list, state),
        [.., list] => [Effect::ShowTitle].into_iter().chain(main_menu::open_list(list)).collect(),
    }
}

/// What starting again means for each kind of session.
pub fn restart(state: &AppState) -> Vec<Effect> {
    let session = &state.session;
    match (session.playback(), session.network()) {
        _ if session.is_demo() => Vec::new(),
        (Some(_), _) => replay::rewind(),
        (_, Some(_)) if session.game().is_finished() => vec![Effect::Command(Command::Rematch)],
        (_, Some(_)) => {
            vec![Effect::Inform(t!(state, "no-restart"))]
        }
        _ => {
            let new_game = Effect::NewGame(session.options().clone().into(), None);
            vec![Effect::Command(Command::GiveUp), new_game]
        }
    }
}

/// Every key makes a sound in the menu, and the menu's own key closes it from any page.
fn respond_in_menu(action: Action, screen: &mut dyn Screen, state: &AppState) -> Vec<Effect> {
    let effects = if action == Action::Menu { menu::close() } else { screen.handle(action, state) };
    [Effect::Sound(SoundKey::Menu)].into_iter().chain(effects).collect()
}
