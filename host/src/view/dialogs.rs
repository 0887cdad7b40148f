//! The box over the board on each screen.

use super::camera::{focus, room_needed};
use super::help;
use super::panels::Pen;
use crate::session::menu::{Menu, Row};
use crate::session::{Occasion, Screen, Session, steering_name};
use crate::settings::Settings;
use crate::theme::{Saying, Shade};
use nibbler_engine::snake::Rules;
use nibbler_engine::{AnyGame, Status};
use nibbler_plugin_api::abi::{LINE_SELECTED, PANEL_DIALOG};
use nibbler_plugin_api::{Capacity, Line, Panel, Rect};

pub fn of(session: &Session, view: Rect, capacity: Capacity) -> Option<Panel> {
    let pen = Pen(session.theme());
    let dialog = |title: &str, lines| pen.panel(PANEL_DIALOG, title, lines);
    // In the half of the view that the player is not in. A lone snake starts in the lower one.
    let position = if focus(session).y < view.centre().y - 1.0 { 0.9 } else { 0.1 };
    let aside =
        |panel| if session.game().scores().len() > 1 { panel } else { Panel { position, ..panel } };
    Some(match (session.screen(), room_needed(session, capacity)) {
        (Screen::Menu { menu, .. }, _) => match menu.help {
            Some(cursor) => help_page(pen, &menu.draft, cursor),
            None => menu_page(pen, menu),
        },
        (Screen::Paused, Some(size)) => {
            let advice = match session.settings().people {
                0 | 1 => "Enlarge this, or press 1, 2 or 3.".into(),
                _ => format!(
                    "All {} x {} squares must be in view. Enlarge this, press 1, 2 or 3, or choose a smaller board with Tab.",
                    size.width, size.height
                ),
            };
            dialog("Too small", vec![pen.sentence(&advice, Shade::Text)])
        }
        (Screen::Paused, None) => {
            aside(dialog("Paused", vec![pen.sentence("Steer, or press P, to go on", Shade::Text)]))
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
        (Screen::End, _) => aside(ending(pen, session)),
        (Screen::Play, _) => {
            aside(dialog(&session.countdown()?.to_string(), countdown_lines(pen, session)))
        }
    })
}

fn countdown_lines(pen: Pen, session: &Session) -> Vec<Line> {
    let (people, seats) = (session.settings().people, session.settings().seats());
    let text = match (session.game(), session.notices().occasion) {
        _ if seats > 1 && people > 0 => {
            return (0..people).map(|player| pen.player(player, steering_name(player))).collect();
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

fn ending(pen: Pen, session: &Session) -> Panel {
    let (game, theme) = (session.game(), pen.0);
    let (wins, match_goes_on) = match game {
        AnyGame::Snake(game) if game.rules().contest.is_some() => (
            Some(game.arena().snakes().iter().map(|snake| snake.wins()).collect::<Vec<_>>()),
            game.champion().is_none(),
        ),
        _ => (None, false),
    };
    let (title, accent) = match game.status() {
        Status::Decided { winner: Some(player) } => {
            let prize = match (&wins, match_goes_on) {
                (Some(_), true) => "wins the round",
                (Some(_), false) => "takes the match!",
                (None, _) => "survives!",
            };
            (format!("Player {} {prize}", player + 1), theme.snake(player).body())
        }
        Status::Decided { winner: None } => ("A draw".into(), theme.shade(Shade::Accent)),
        Status::Won => (theme.saying(Saying::Won).into(), theme.shade(Shade::Accent)),
        _ => (theme.saying(Saying::Over).into(), theme.shade(Shade::Danger)),
    };
    let mut lines: Vec<_> = match (wins, &game.scores()[..]) {
        (Some(wins), _) => wins
            .into_iter()
            .enumerate()
            .map(|(player, wins)| pen.player(player, counted(wins.into(), "round")))
            .collect(),
        (None, &[score]) => vec![pen.sentence(&counted(score, "point"), Shade::Text)],
        (None, scores) => scores
            .iter()
            .enumerate()
            .map(|(player, &score)| pen.player(player, counted(score, "zombie")))
            .collect(),
    };
    let proceed = if match_goes_on { "next round" } else { "play again" };
    lines.extend([pen.gap(), pen.key("Space", proceed), pen.key("Esc", "quit")]);
    Panel { accent, ..pen.panel(PANEL_DIALOG, &title, lines) }
}

fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn menu_page(pen: Pen, menu: &Menu) -> Panel {
    let mut lines = Vec::new();
    for row in menu.rows() {
        if matches!(row, Row::Mode | Row::Start) {
            lines.push(pen.gap());
        }
        let (label, value) = menu.text(row);
        let line = match value.as_str() {
            "" => pen.sentence(label, Shade::Text),
            value => pen.figure(label, format!("< {value} >")),
        };
        lines.push(Line { flags: if row == menu.cursor { LINE_SELECTED } else { 0 }, ..line });
    }
    lines.push(pen.gap());
    lines.push(match &menu.problem {
        Some(problem) => pen.sentence(problem, Shade::Danger),
        None => pen.sentence(help::aim(menu.draft.mode), Shade::Dim),
    });
    pen.panel(PANEL_DIALOG, "Nibbler", lines)
}

fn help_page(pen: Pen, settings: &Settings, cursor: isize) -> Panel {
    let aim = [pen.sentence(help::aim(settings.mode), Shade::Text), pen.gap()];
    let mut keys: Vec<_> =
        help::keys(settings).iter().map(|(key, meaning)| pen.key(key, meaning)).collect();
    let selected = cursor.rem_euclid(keys.len() as isize) as usize;
    keys[selected].flags = LINE_SELECTED;
    pen.panel(PANEL_DIALOG, settings.mode.facts().title, aim.into_iter().chain(keys).collect())
}
