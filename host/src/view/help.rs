//! What the keys do, in words.

use crate::keys::{Action, Bindings};
use crate::mode::Mode;
use crate::session::{Phase, Session};

use nibbler_engine::{Direction, Side};

type Entry = (String, &'static str);

const SLOTS: &[Action] = &[Action::Switch(0), Action::Switch(1), Action::Switch(2)];
const SPEEDS: &[Action] = &[Action::Faster, Action::Slower];
const TURNS: &[Action] = &[Action::Turn(Side::Left), Action::Turn(Side::Right)];

/// The row under the board, with the most needed first.
pub fn hints(session: &Session) -> Vec<Entry> {
    let (bindings, people) = (&session.preferences().bindings, session.own_seats().len());
    let entry = |actions: &[Action], meaning| (bindings.label(actions), meaning);
    let (display, menu) = (entry(SLOTS, "display"), entry(&[Action::Menu], "menu"));
    let (pause, quit) = (entry(&[Action::Pause], "pause"), entry(&[Action::Quit], "quit"));
    match session.phase() {
        Phase::Menu => fixed(&[("Arrows", "choose"), ("Enter", "confirm"), ("Esc", "back")]),
        _ if session.reel().is_some() => replay_keys(bindings),
        _ if session.remote().is_some() && (people == 0 || session.phase() != Phase::Playing) => {
            vec![display, menu, quit]
        }
        Phase::ChooseSpeed => vec![("F1 F2 F3".into(), "display"), menu, quit],
        Phase::ChooseWrap => vec![display, menu, quit],
        Phase::Over | Phase::Won => vec![display, menu, entry(&[Action::Restart], "start again")],
        Phase::Playing if session.is_watched() => {
            vec![entry(SPEEDS, "speed"), display, menu, pause, quit]
        }
        Phase::Playing if session.settings().mode == Mode::Zombies => {
            [weapons(bindings, people), vec![menu, quit]].concat()
        }
        _ => {
            let steer = (people > 0).then(|| (steering(bindings, people), "steer"));
            let pause = Some(pause).filter(|_| session.remote().is_none());
            steer
                .into_iter()
                .chain([display, menu, entry(&[Action::Proceed], "autopilot"), quit])
                .chain(pause)
                .collect()
        }
    }
}

pub fn aim(mode: Mode) -> &'static str {
    match mode {
        Mode::Classic => "Eat and grow. Keep off the edges and yourself.",
        Mode::Console => "Eat and grow. The edges wrap.",
        Mode::Themed => "Never eat the special food. The one after it wins.",
        Mode::Arcade => "Eat each level's quota. Bonuses do not wait.",
        Mode::Versus => "Outlive the others three times. Head on, length wins.",
        Mode::Zombies => "The orb brings zombies. Shoot them, and stay clear.",
    }
}

/// Every key of a mode.
pub fn keys(mode: Mode, people: usize, bindings: &Bindings) -> Vec<Entry> {
    const PLAYERS: [&str; 4] = ["player 1", "player 2", "player 3", "player 4"];
    let entry = |actions: &[Action], meaning| (bindings.label(actions), meaning);
    let mut keys = match (mode, people) {
        (Mode::Zombies, people) => weapons(bindings, people),
        (mode, 1) => vec![
            (steering(bindings, bindings.sets(mode, 1)), "steer"),
            entry(TURNS, "turn left and right"),
        ],
        (_, people) => {
            (0..people).map(|player| bindings.steering_label(player)).zip(PLAYERS).collect()
        }
    };
    if mode == Mode::Themed {
        keys.extend(fixed(&[
            ("M, A", "cheat: other food"),
            ("G", "cheat: grow"),
            ("W, L", "cheat: special, winning food"),
            ("8, V", "cheat: crash, victory"),
        ]));
    }
    keys.extend([
        entry(SLOTS, "display, or F1 F2 F3"),
        entry(&[Action::NextSound], "next sound, or none"),
        entry(&[Action::Pause], "pause"),
        entry(&[Action::Proceed], "autopilot"),
        entry(SPEEDS, "speed, while watching"),
        entry(&[Action::Restart], "start again"),
        entry(&[Action::Menu], "menu"),
        entry(&[Action::Quit], "quit"),
    ]);
    keys
}

pub fn replay_keys(bindings: &Bindings) -> Vec<Entry> {
    let entry = |actions: &[Action], meaning| (bindings.label(actions), meaning);
    vec![
        entry(&[Action::Proceed], "play, pause"),
        ("Left Right".into(), "seek"),
        entry(SPEEDS, "speed"),
        entry(TURNS, "step"),
        entry(&[Action::Quit], "leave"),
        entry(SLOTS, "display"),
        ("Home End".into(), "start, end"),
        entry(&[Action::Menu], "menu"),
    ]
}

fn fixed(table: &[(&str, &'static str)]) -> Vec<Entry> {
    table.iter().map(|&(key, meaning)| (key.into(), meaning)).collect()
}

fn steering(bindings: &Bindings, sets: usize) -> String {
    (0..sets).map(|player| bindings.steering_label(player)).collect::<Vec<_>>().join(", ")
}

fn weapons(bindings: &Bindings, people: usize) -> Vec<Entry> {
    use Direction::*;
    let entry = |(directions, meaning): (&[Direction], _)| {
        let of = |player| {
            bindings.label(&Vec::from_iter(
                directions.iter().map(|&direction| Action::Steer { player, direction }),
            ))
        };
        ((0..people.max(1)).map(of).collect::<Vec<_>>().join(", "), meaning)
    };
    [(&[Left, Right][..], "turn"), (&[Up], "fire"), (&[Down], "bomb")].map(entry).into()
}
