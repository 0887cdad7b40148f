//! A game in play, with its countdown.

use super::paused::Paused;
use crate::input::Action;
use crate::scene::{LOW_HEALTH, shown_health};
use crate::screen::{Effect, Hint, Phase, Screen, Viewport};
use crate::state::AppState;
use crate::widgets::key_hints::{self, AUTOPILOT, DISPLAY, MENU, PAUSE, QUIT, SPEEDS};
use crate::widgets::{play_controls, seats, tally};
use nibbler_content::keys::Control;
use nibbler_content::mode::Steering;
use nibbler_content::theme::ColorRole;
use nibbler_content::{t, twists};
use nibbler_engine::{AnyGame, Cheat, Status};
use nibbler_plugin_api::{Line, Panel};
use nibbler_session::Command;

pub struct Play;

impl Screen for Play {
    fn id(&self) -> &'static str {
        "play"
    }

    fn phase(&self, state: &AppState) -> Phase {
        if state.session.game().status() == Status::Ready { Phase::Ready } else { Phase::Playing }
    }

    fn handle(&mut self, action: Action, state: &AppState) -> Vec<Effect> {
        match action {
            Action::Pause if state.session.owns_clock() => vec![Effect::push(Paused)],
            Action::Click(_) | Action::Confirm if state.session.are_all_out() => {
                vec![Effect::Command(Command::SkipRound)]
            }
            Action::Cheat(cheat) if self.phase(state) == Phase::Playing => {
                let command = Command::Input(nibbler_engine::Command::Cheat(cheat));
                vec![Effect::Inform(t!(state, what_it_does(cheat))), Effect::Command(command)]
            }
            _ => play_controls::handle(action, state),
        }
    }

    fn dialog(&self, state: &AppState, viewport: &Viewport) -> Option<Panel> {
        tally::dialog(state, viewport)
    }

    fn hints(&self, state: &AppState) -> Vec<Hint> {
        let session = &state.session;
        let people = session.local_seats().len();
        match session.options().mode.info().steering() {
            _ if self.phase(state) == Phase::Ready => key_hints::steering_and_basics(state),
            _ if session.are_all_out() => {
                key_hints::bound(state, &[AUTOPILOT, DISPLAY, MENU, QUIT])
            }
            _ if session.can_speed_up() => {
                key_hints::bound(state, &[(SPEEDS, "hint-speed"), DISPLAY, MENU, PAUSE, QUIT])
            }
            _ if people == 0 => key_hints::waiting(state),
            Steering::Grid => key_hints::steering_and_basics(state),
            Steering::Ship => {
                [key_hints::ship(state, people), key_hints::bound(state, &[MENU, QUIT])].concat()
            }
        }
    }

    fn pauses_game(&self) -> bool {
        false
    }

    fn auto_pause(&self, state: &AppState) -> Vec<Effect> {
        Vec::from_iter(state.session.owns_clock().then(|| Effect::push(Paused)))
    }

    /// A dialog could hide the food for as long as the player looks for it.
    fn prompt(&self, state: &AppState) -> Option<Line> {
        let session = &state.session;
        let text = match state.bindings().steering_label(0).as_str() {
            _ if let Some(count) = session.countdown() => {
                format!("{} ... {count}", countdown_text(state))
            }
            _ if session.are_all_out() && session.owns_clock() && !state.uses_touch => {
                t!(state, "out-skip", key = key_hints::key(state, Control::Proceed))
            }
            _ if session.are_all_out() => t!(state, "out-waiting"),
            _ if let AnyGame::Snake(game) = session.game()
                && !game.closing_squares().is_empty() =>
            {
                let warning = t!(state, "walls-close");
                return Some(state.panel_builder().sentence(&warning, ColorRole::Danger));
            }
            _ if let AnyGame::Snake(game) = session.game()
                && let Some(..=LOW_HEALTH) =
                    session.local_seats().filter_map(|seat| shown_health(game, seat)).min() =>
            {
                return Some(
                    state.panel_builder().sentence(&t!(state, "hungry"), ColorRole::Danger),
                );
            }
            _ if state.session.next_update().is_some() => return None,
            _ if session.waits_for_step() && session.game().tick() > 0 => return None,
            _ if state.uses_touch => t!(state, "touch-swipe"),
            _ if state.pointer.is_present => {
                t!(state, "start-by-click")
            }
            "Arrows" => t!(state, "start-by-arrows"),
            _ => t!(state, "start-by-keys", keys = key_hints::steering_keys(state, 0)),
        };
        Some(state.panel_builder().sentence(&text, ColorRole::Accent))
    }
}

/// What the countdown leads to. With several people, it says who has which keys.
fn countdown_text(state: &AppState) -> String {
    let session = &state.session;
    let people = session.local_seats();
    if people.len() > 1 && !state.uses_touch {
        let keys = |seat| {
            format!("{}: {}", seats::name(state, seat), key_hints::steering_keys(state, seat))
        };
        return people.map(keys).collect::<Vec<_>>().join(", ");
    }
    let streak = session.records().and_then(|records| records.streak);
    match (session.game(), state.animations.is_after_lost_life) {
        (AnyGame::Snake(game), true) => t!(state, "life-lost", lives = game.lives()),
        (AnyGame::Snake(game), false) if let Some(wave) = game.wave() => {
            t!(state, "wave", number = wave)
        }
        (any, false) if !any.twists().is_empty() => twists::titles(any.twists(), &state.language),
        (AnyGame::Snake(game), false) if session.options().level_rules().par_seconds.is_some() => {
            state.language.level_name(&game.level().name)
        }
        (AnyGame::Snake(game), false)
            if let (Some(quota), Some(_)) = (game.level().quota, streak) =>
        {
            let level = state.language.level_name(&game.level().name);
            t!(state, "level-quota", level = level, count = quota)
        }
        (any @ AnyGame::Snake(game), false) if game.level().quota.is_some() => {
            let level = state.language.level_name(&game.level().name);
            t!(state, "level-number", number = session.level_number(any), level = level)
        }
        _ => t!(state, "get-ready"),
    }
}

fn what_it_does(cheat: Cheat) -> &'static str {
    match cheat {
        Cheat::MoveFood => "cheat-food",
        Cheat::Grow => "cheat-grow",
        Cheat::PlaceSpecial => "cheat-special",
        Cheat::PlaceWinning => "cheat-winning",
        Cheat::Crash => "cheat-crash",
        Cheat::Win => "cheat-win",
    }
}
