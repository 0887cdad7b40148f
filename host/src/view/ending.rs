//! The box at the end of a game or a round.

use super::company;
use super::panels::Pen;
use crate::keys::Action;
use crate::session::Session;
use crate::store::Placing;
use crate::theme::{Saying, Shade};
use nibbler_engine::Status;
use nibbler_plugin_api::abi::PANEL_DIALOG;
use nibbler_plugin_api::{Line, Panel};

const PLACES_SHOWN: usize = 3;

pub fn of(pen: Pen, session: &Session) -> Panel {
    let (game, theme) = (session.game(), pen.0);
    let wins = game.wins();
    let match_goes_on = wins.is_some() && !game.is_finished();
    let (title, accent) = match game.status() {
        Status::Decided { winner: Some(player) } => {
            let prize = match (&wins, match_goes_on) {
                (Some(_), true) => "wins the round",
                (Some(_), false) => "takes the match!",
                (None, _) => "survives!",
            };
            let name = company::name(session, player).unwrap_or(format!("Player {}", player + 1));
            (format!("{name} {prize}"), theme.snake(player).body())
        }
        Status::Decided { winner: None } => ("A draw".into(), theme.shade(Shade::Accent)),
        Status::Won => (theme.saying(Saying::Won).into(), theme.shade(Shade::Accent)),
        Status::Ready | Status::Running => {
            ("The replay ends here".into(), theme.shade(Shade::Accent))
        }
        _ => (theme.saying(Saying::Over).into(), theme.shade(Shade::Danger)),
    };
    let mut lines: Vec<_> = match (wins, &game.scores()[..]) {
        (Some(wins), _) => wins
            .into_iter()
            .enumerate()
            .map(|(player, wins)| company::named(pen, session, player, counted(wins, "round")))
            .collect(),
        (None, &[score]) => vec![pen.sentence(&counted(score, "point"), Shade::Text)],
        (None, scores) => scores
            .iter()
            .enumerate()
            .map(|(player, &score)| company::named(pen, session, player, counted(score, "zombie")))
            .collect(),
    };
    lines.extend(standing(pen, session));
    let proceed = match session.reel() {
        _ if match_goes_on
            && game.status().is_over()
            && session.reel().is_none_or(|reel| !reel.has_ended()) =>
        {
            "next round"
        }
        Some(_) => "watch again",
        None => "play again",
    };
    let key = session.preferences().bindings.label(&[Action::Proceed]);
    let next = session
        .remote()
        .map_or(pen.key(&key, proceed), |remote| company::outlook(pen, session, remote));
    lines.extend([pen.gap(), next, pen.key("Esc", "quit")]);
    Panel { accent, ..pen.panel(PANEL_DIALOG, &title, lines) }
}

/// The top of the table, and this game's place in it.
fn standing(pen: Pen, session: &Session) -> Vec<Line> {
    let Some(first) = session.standing().first() else { return Vec::new() };
    let line = |placing: &Placing| {
        let (label, value) = placing.text();
        if placing.is_new { pen.key(&label, &value) } else { pen.figure(&label, value) }
    };
    let heading = if first.score.is_aided() { "High scores, aided" } else { "High scores" };
    let shown = session.standing().iter().filter(|it| it.rank <= PLACES_SHOWN || it.is_new);
    [pen.gap(), pen.sentence(heading, Shade::Dim)].into_iter().chain(shown.map(line)).collect()
}

fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
