//! The box over the board on each screen.

use super::camera::{focus, room_needed};
use super::panels::Pen;
use super::{company, ending, menu};
use crate::keys::Action;
use crate::session::{Occasion, Screen, Session};
use crate::theme::{Saying, Shade};
use nibbler_engine::AnyGame;
use nibbler_engine::snake::Rules;
use nibbler_plugin_api::abi::PANEL_DIALOG;
use nibbler_plugin_api::{Capacity, Line, Panel, Rect};

pub fn of(session: &Session, view: Rect, capacity: Capacity) -> Option<Panel> {
    let pen = Pen(session.theme());
    let dialog = |title: &str, lines| pen.panel(PANEL_DIALOG, title, lines);
    // In the half of the view that the player is not in. A lone snake starts in the lower one.
    let position = if focus(session).y < view.centre().y - 1.0 { 0.85 } else { 0.2 };
    let aside =
        |panel| if session.game().scores().len() > 1 { panel } else { Panel { position, ..panel } };
    Some(match (session.screen(), room_needed(session, capacity)) {
        (Screen::Menu { menu, .. }, _) => menu::page(pen, menu, session),
        (Screen::Paused, Some(_)) => {
            let advice = match session.own_seats().len() {
                0 | 1 => "Enlarge this, or press 1, 2 or 3.".into(),
                _ => format!(
                    "All {} x {} squares must be in view. Enlarge this, press 1, 2 or 3, or choose a smaller board with Tab.",
                    session.game().size().width(),
                    session.game().size().height()
                ),
            };
            dialog("Too small", vec![pen.sentence(&advice, Shade::Text)])
        }
        // It would hide what the viewer has stopped to look at.
        (Screen::Paused, None) if session.reel().is_some() => return None,
        (Screen::Paused, None) => {
            let pause = session.preferences().bindings.label(&[Action::Pause]);
            aside(dialog(
                "Paused",
                vec![pen.sentence(&format!("Steer, or press {pause}, to go on"), Shade::Text)],
            ))
        }
        (Screen::ChooseSpeed, _) => {
            let names = ["Stroll", "Walk", "Jog", "Run", "Sprint"];
            let line = |(&(key, _, times), name): (&(char, u32, u64), &str)| {
                pen.key(&key.to_string(), &format!("{name}: points x{times}"))
            };
            dialog("Choose a speed", Rules::THEMED_SPEEDS.iter().zip(names).map(line).collect())
        }
        (Screen::ChooseWrap { .. }, _) => dialog(
            "Wrap the edges?",
            vec![pen.key("Y", "Yes, go round"), pen.key("N", "No, for double points")],
        ),
        (Screen::Crash { .. }, _) => crash(pen),
        (Screen::End, _) => aside(ending::of(pen, session)),
        (Screen::Play, _) if session.is_in_lobby() => {
            company::lobby(pen, session, session.remote()?)
        }
        (Screen::Play, _) => {
            aside(dialog(&session.countdown()?.to_string(), countdown_lines(pen, session)))
        }
    })
}

fn countdown_lines(pen: Pen, session: &Session) -> Vec<Line> {
    let (people, seats) = (session.settings().people, session.settings().seats());
    let text = match (session.game(), session.notices().occasion) {
        _ if session.remote().is_some() => {
            return (0..seats).map(|seat| company::named(pen, session, seat, "")).collect();
        }
        _ if seats > 1 && people > 0 => {
            let keys =
                |player| pen.player(player, session.preferences().bindings.steering_label(player));
            return (0..people).map(keys).collect();
        }
        (AnyGame::Snake(game), Occasion::LifeLost) if game.lives() == 1 => "Ouch! Last life".into(),
        (AnyGame::Snake(game), Occasion::LifeLost) => format!("Ouch! {} lives left", game.lives()),
        (AnyGame::Snake(game), _) if game.level().quota.is_some() => {
            format!("Level {}: {}", session.level_number(), game.level().name)
        }
        _ => "Get ready".into(),
    };
    vec![pen.sentence(&text, Shade::Text)]
}

fn crash(pen: Pen) -> Panel {
    let white = |text: &str| pen.colored(text, "", nibbler_plugin_api::Color::WHITE);
    let lines = pen
        .0
        .saying(Saying::Crash)
        .lines()
        .chain(["", "Press any key to continue"])
        .map(white)
        .collect();
    let panel = pen.panel(PANEL_DIALOG, pen.0.saying(Saying::CrashTitle), lines);
    Panel {
        background: pen.0.shade(Shade::Crash),
        accent: nibbler_plugin_api::Color::WHITE,
        ..panel
    }
}
