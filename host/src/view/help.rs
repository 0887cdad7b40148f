//! What the keys do, in words.

use crate::mode::Mode;
use crate::session::{Phase, Session, steering_name};
use crate::settings::Settings;

type Entry = (String, &'static str);

fn entries(table: &[(&str, &'static str)]) -> Vec<Entry> {
    table.iter().map(|&(key, meaning)| (key.into(), meaning)).collect()
}

/// The row under the board, with the most needed first.
pub fn hints(session: &Session) -> Vec<Entry> {
    match session.phase() {
        Phase::Menu => entries(&[("Arrows", "choose"), ("Enter", "confirm"), ("Esc", "back")]),
        Phase::ChooseSpeed => entries(&[("F1 F2 F3", "display"), ("Tab", "menu"), ("Esc", "quit")]),
        Phase::Over | Phase::Won => {
            entries(&[("1 2 3", "display"), ("Tab", "menu"), ("R", "start again")])
        }
        Phase::Playing if session.is_watched() => entries(&[
            ("+ -", "speed"),
            ("1 2 3", "display"),
            ("Tab", "menu"),
            ("P", "pause"),
            ("Esc", "quit"),
        ]),
        Phase::Playing if session.settings().mode == Mode::Zombies => entries(&[
            ("Left Right, A D", "turn"),
            ("Up, W", "fire"),
            ("Down, S", "bomb"),
            ("Tab", "menu"),
            ("Esc", "quit"),
        ]),
        _ => {
            let steering: Vec<_> = (0..session.settings().people).map(steering_name).collect();
            let steer = (!steering.is_empty()).then(|| (steering.join(", "), "steer"));
            let rest = [
                ("1 2 3", "display"),
                ("Tab", "menu"),
                ("Space", "autopilot"),
                ("Esc", "quit"),
                ("P", "pause"),
            ];
            steer.into_iter().chain(entries(&rest)).collect()
        }
    }
}

pub fn aim(mode: Mode) -> &'static str {
    match mode {
        Mode::Classic => "Eat and grow. Keep off the edges and yourself.",
        Mode::Console => "Eat and grow. The edges wrap.",
        Mode::Themed => "Never eat the special food. The one after it wins.",
        Mode::Arcade => "Eat each level's quota. Bonuses do not wait.",
        Mode::Versus => "Outlive the others three times. The longer head wins.",
        Mode::Zombies => "The orb brings zombies. Shoot them, and stay clear.",
    }
}

/// Every key of a mode.
pub fn keys(settings: &Settings) -> Vec<Entry> {
    const PLAYERS: [&str; 4] = ["player 1", "player 2", "player 3", "player 4"];
    let mut keys = match (settings.mode, settings.people) {
        (Mode::Themed, _) => entries(&[("Arrows", "steer")]),
        (_, 1) => entries(&[("Arrows, WASD", "steer")]),
        (_, people) => (0..people)
            .zip(PLAYERS)
            .map(|(player, name)| (steering_name(player).into(), name))
            .collect(),
    };
    keys.extend(entries(match settings.mode {
        Mode::Zombies => {
            &[("Left, Right", "turn: tap or hold"), ("Up", "fire"), ("Down", "drop a bomb")]
        }
        _ if settings.people == 1 => &[(", and .", "turn left and right")],
        _ => &[],
    }));
    if settings.mode == Mode::Themed {
        keys.extend(entries(&[
            ("M, A", "cheat: other food"),
            ("G", "cheat: grow"),
            ("W, L", "cheat: special, winning food"),
            ("8, V", "cheat: crash, victory"),
        ]));
    }
    keys.extend(entries(&[
        ("1 2 3", "display, or F1 F2 F3"),
        ("F4", "next sound, or none"),
        ("P", "pause"),
        ("Space", "autopilot"),
        ("+ and -", "speed, while watching"),
        ("R", "start again"),
        ("Tab", "menu"),
        ("Esc", "quit"),
    ]));
    keys
}
