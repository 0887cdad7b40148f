//! Shows what the session reports: as an animation, a message, or another screen.

use crate::animations::Trigger;
use crate::announcements::Announcements;
use crate::screens::{self, Crash, ReplayScreen};
use crate::stack::ScreenStack;
use crate::state::AppState;
use crate::text;
use crate::widgets::{results, times};
use nibbler_content::keys::Control;
use nibbler_content::t;
use nibbler_engine::snake::{self, Twist};
use nibbler_engine::{AnyEvent, AnyGame, Status, zombies};
use nibbler_session::{InterludeKind, Session, SessionEvent};

pub fn show_event(event: &SessionEvent, state: &mut AppState, stack: &mut ScreenStack) {
    if let &SessionEvent::Game(event) = event {
        Announcements::record(state, event);
    }
    let AppState { session, settings, notices, animations, language, uses_touch, .. } = state;
    let now = session.clock().now();
    match event {
        SessionEvent::Changed => {}
        &SessionEvent::Game(event) => {
            animations.start(Trigger::Game(event), now);
            match (event, session.playthrough().game()) {
                (AnyEvent::Snake(snake::Event::Twisted { twist: Twist::Race, .. }), _) => {
                    if let Some(text) = times::split(session, language) {
                        notices.inform(&text, now);
                    }
                }
                (AnyEvent::Snake(event), game) => animations.history.record(event, game.tick()),
                (AnyEvent::Zombies(zombies::Event::TouchedOrb { .. }), AnyGame::Zombies(game)) => {
                    let newest =
                        game.zombies().iter().rev().take_while(|it| it.at == it.before).last();
                    if let Some(first) = newest {
                        animations.start(Trigger::Wave { first_id: first.id }, now);
                    }
                }
                _ => {}
            }
        }
        &SessionEvent::BoardChanged(kind) => {
            animations.change_board(kind == InterludeKind::LifeLost);
            if kind == InterludeKind::LevelCleared && session.clock().pace().has_delays {
                animations.start(Trigger::Unveiled, now);
            }
        }
        SessionEvent::RoundStarted => {
            animations.leave_board();
            stack.set_base(screens::base_screen(session));
        }
        SessionEvent::RoundEnded => {
            if is_victory(session) || results::is_new_best(session) {
                animations.start(Trigger::Victory, now);
            }
            stack.set_base(screens::base_screen(session));
            if session.game().status() == Status::Crashed {
                stack.push(Box::new(Crash::new(now)));
            }
        }
        SessionEvent::PassedBest => {
            notices.inform(&t!(language, "new-best"), now);
            animations.start(Trigger::PassedBest, now);
        }
        &SessionEvent::EarnedStars(stars) if session.interlude().is_some() => {
            animations.history.stars = Some(stars)
        }
        &SessionEvent::EarnedStars(stars) => {
            notices.inform(&t!(language, "cleared-with-stars", count = stars), now);
        }
        SessionEvent::ClearedChangedLevel => {
            notices.inform(&t!(language, "stars-need-level"), now);
        }
        SessionEvent::OutsideBotsReplaced if session.game().seats() == 1 => {
            notices.inform(&t!(language, "bot-replaced"), now);
        }
        SessionEvent::OutsideBotsReplaced => {
            notices.inform(&t!(language, "bots-replaced"), now);
        }
        SessionEvent::AutopilotChanged(true) if session.can_speed_up() && !*uses_touch => {
            let faster = settings.bindings.label(&[Control::Faster]);
            let text = t!(language, "autopilot-hurry", key = language.translate("key-", &faster));
            notices.inform(&text, now);
        }
        SessionEvent::AutopilotChanged(true) => {
            notices.inform(&t!(language, "autopilot-on"), now);
        }
        SessionEvent::AutopilotChanged(false) => {
            notices.inform(&t!(language, "autopilot-off"), now)
        }
        SessionEvent::Seeked => animations.leave_board(),
        SessionEvent::ReplayEnded => stack.set_base(Box::new(ReplayScreen::Ended)),
        SessionEvent::RosterChanged { previous } => {
            let changes =
                session.network().map(|it| text::roster_changes(previous, it.roster, language));
            // More than one message would cover the board.
            if let Some(text) = changes.iter().flatten().next() {
                notices.inform(text, now);
            }
            stack.set_base(screens::base_screen(session));
        }
    }
}

/// Whether the round's end is to be celebrated here. Somebody who only watches cheers any winner.
pub fn is_victory(session: &Session) -> bool {
    let seats = session.local_seats();
    match session.game().status() {
        Status::Won => true,
        Status::Decided { winner: Some(winner) } => seats.is_empty() || seats.contains(&winner),
        _ => false,
    }
}
