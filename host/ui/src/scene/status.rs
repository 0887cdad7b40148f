//! The status line.

use super::builder::AUTOPILOT_COLOR;
use super::coordinates::square_centre;
use super::food::{food_set, power_key};
use super::snake_signs::{LOW_HEALTH, shown_health};
use crate::screen::Phase;
use crate::state::AppState;
use crate::widgets::{seats, times};
use nibbler_content::theme::{ColorRole, FoodKey};
use nibbler_content::{game_ms, rulesets, t};
use nibbler_engine::snake::{self, FoodKind, RACE_FOODS, Twist};
use nibbler_engine::{AnyGame, Edges, Square, Tick, zombies};
use nibbler_plugin_api::abi::PANEL_STATUS;
use nibbler_plugin_api::{Color, Line, Panel, Rect};
use nibbler_session::NetworkStatus;
use unicode_width::UnicodeWidthStr;

/// The columns between two lines of the status.
const GAP: usize = 2;
/// A maze's timer turns red below this.
const SHORT_TIME: u32 = 100;

pub fn build(state: &AppState, phase: Phase, view: Rect) -> Panel {
    let builder = state.panel_builder();
    let session = &state.session;
    let position = session.playback().filter(|_| !state.is_exported).map(|playback| {
        let label = if phase == Phase::Paused { "paused" } else { "status-replay" };
        builder.accented(
            &t!(state, label),
            &format!("{}/{}", session.playthrough().ticks(), playback.length),
        )
    });
    let connection = session.network().and_then(|network| connection_line(state, network));
    let light_pink = AUTOPILOT_COLOR.mix(Color::WHITE, 0.35);
    let autopilot = session
        .has_autopilot()
        .then(|| builder.colored(&t!(state, "control-autopilot"), "", light_pink));
    let speed = session.speed();
    let speed =
        (speed != 1.0).then(|| builder.field(&t!(state, "option-speed"), format!("x{speed}")));
    let mut lines: Vec<_> =
        [position, connection, autopilot, speed].into_iter().flatten().collect();
    match session.game_on_board() {
        AnyGame::Snake(game) if game.arena().snakes().len() == 1 => {
            lines.extend(solo_lines(state, game, view))
        }
        AnyGame::Snake(game) => {
            lines = with_scoreboard(lines, versus_lines(state, game), state, view);
            lines.extend(session.local_seats().flat_map(|seat| power_lines(state, game, seat)));
        }
        AnyGame::Zombies(game) => {
            lines = with_scoreboard(lines, zombies_lines(state, game), state, view);
            lines.extend(best_line(state));
        }
    }
    builder.panel(PANEL_STATUS, &title(state), lines)
}

/// Every seat stays in view. The other lines move behind the seats, where a display drops them, if
/// there is no room for both. Then the longest labels lose a letter until the seats fit.
fn with_scoreboard(
    others: Vec<Line>,
    mut seats: Vec<Line>,
    state: &AppState,
    view: Rect,
) -> Vec<Line> {
    let width = |lines: &[Line]| -> usize {
        lines.iter().map(|line| line.label.width() + 1 + line.value.width() + GAP).sum()
    };
    // Above a wide board in an upright display, the status has several rows.
    let has_rows = state.room.is_upright() && view.size.width >= view.size.height;
    let room = state.room.status_columns * if has_rows { 2 } else { 1 } + GAP;
    if width(&others) + width(&seats) <= room {
        return [others, seats].concat();
    }
    while width(&seats) > room
        && let Some(longest) = seats.iter_mut().max_by_key(|line| line.label.width())
        && longest.label.chars().count() > 1
    {
        longest.label.pop();
    }
    [seats, others].concat()
}

fn title(state: &AppState) -> String {
    let session = &state.session;
    let mode = session.options().mode.info();
    let level = match session.game_on_board() {
        AnyGame::Snake(game) => state.language.level_name(&game.level().name),
        AnyGame::Zombies(_) => String::new(),
    };
    let has_own_level =
        session.options().level.as_ref().is_some_and(|it| it.campaign_index.is_none());
    let is_numbered = mode.has_campaign && !has_own_level;
    match level.as_str() {
        _ if let AnyGame::Snake(game) = session.game_on_board()
            && let Some(wave) = game.wave() =>
        {
            t!(state, "wave", number = wave)
        }
        _ if let Some(ruleset) = session.options().ruleset => {
            rulesets::title(ruleset, &state.language)
        }
        "" => session.options().mode.title(&state.language),
        name if is_numbered => format!("{}. {name}", session.level_number(session.game_on_board())),
        name => name.into(),
    }
}

fn connection_line(state: &AppState, network: NetworkStatus) -> Option<Line> {
    let builder = state.panel_builder();
    let Some(seat) = network.seat else {
        return Some(builder.sentence(&t!(state, "status-watching"), ColorRole::Dim));
    };
    if network.is_hosting {
        return None;
    }
    let ping = network.roster.seats.get(seat)?.as_ref()?.ping_ms?;
    Some(builder.field(&t!(state, "status-ping"), ping))
}

fn solo_lines(state: &AppState, game: &snake::Game, view: Rect) -> Vec<Line> {
    let builder = state.panel_builder();
    let snake = &game.arena().snakes()[0];
    let is_race = game.rules().twists.has(Twist::Race);
    let par = state.session.options().level_rules().par();
    let mut lines = Vec::new();
    // In a race or against a par, the time is all that counts.
    if !is_race && par.is_none() {
        lines.push(builder.field(&t!(state, "status-score"), snake.score()));
        lines.extend(best_line(state));
    }
    let time = times::elapsed(&state.session)
        .map(|it| it + &par.map_or(String::new(), |par| format!("/{par}")));
    lines.extend(time.map(|time| builder.field(&t!(state, "status-time"), time)));
    if let Some(left) = game.time_left() {
        let color = state.theme().color(if left < SHORT_TIME {
            ColorRole::Danger
        } else {
            ColorRole::Text
        });
        let line = Line { value_color: color, ..builder.field(&t!(state, "status-time"), left) };
        lines.insert(1, line);
    }
    if game.rules().lives > 1 {
        lines.push(builder.field(&t!(state, "status-lives"), game.lives()));
    }
    let food = |eaten, goal| builder.field(&t!(state, "status-food"), format!("{eaten}/{goal}"));
    lines.extend(match game.level().quota {
        _ if is_race => Some(food(snake.eaten(), RACE_FOODS)),
        _ if game.rules().is_maze => None,
        Some(quota) => Some(food(game.eaten(), quota)),
        None => Some(builder.field(&t!(state, "status-length"), snake.full_length())),
    });
    // A theme's frame can hide the border, which otherwise shows that the edges wrap.
    if !state.theme().frame().is_empty() && game.level().edges != Edges::Solid {
        lines.push(builder.field(&t!(state, "option-edges"), t!(state, "edges-wrap")));
    }
    for food in game.arena().foods() {
        if let FoodKind::Bonus { until, .. } = food.kind {
            let color = state.theme().food(food_set(&state.session), FoodKey::Bonus).color();
            let left = seconds(state, game, until.saturating_sub(game.tick()));
            lines.push(builder.colored(&t!(state, "status-bonus"), left, color));
        }
    }
    // A narrow display drops the last lines.
    lines.splice(1..1, power_lines(state, game, 0));
    let is_wanted =
        |it: &&snake::Food| matches!(it.kind, FoodKind::Normal | FoodKind::Key) && !it.is_locked;
    let wanted = game.arena().foods().iter().filter(is_wanted).map(|food| food.at);
    let nearest = wanted.min_by_key(|at| at.distance(snake.head()));
    if let Some(at) = nearest.filter(|&at| !view.contains(square_centre(at))) {
        lines.insert(
            1,
            builder.field(&t!(state, "status-food"), directions(state, snake.head(), at)),
        );
    }
    lines
}

fn power_lines(state: &AppState, game: &snake::Game, seat: usize) -> Vec<Line> {
    let line = |&(power, ticks): &(snake::Power, u32)| {
        let color = state.theme().food(0, power_key(power)).color();
        let name = t!(state, format!("power-{power:?}").to_lowercase());
        state.panel_builder().colored(&name, seconds(state, game, ticks.into()), color)
    };
    game.arena().snakes()[seat].powers().iter().map(line).collect()
}

fn seconds(state: &AppState, game: &snake::Game, ticks: Tick) -> String {
    t!(state, "seconds", count = game_ms(ticks, game.tick_ms()).div_ceil(1000))
}

/// The way between two squares, such as `3 left, 12 up`.
fn directions(state: &AppState, from: Square, to: Square) -> String {
    let along = |from: u16, to: u16, less: &str, more| {
        (from != to)
            .then(|| t!(state, if to < from { less } else { more }, count = from.abs_diff(to)))
    };
    let parts =
        [along(from.x, to.x, "to-left", "to-right"), along(from.y, to.y, "to-up", "to-down")];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// A best that has been passed rises with the score.
fn best_line(state: &AppState) -> Option<Line> {
    let builder = state.panel_builder();
    let session = &state.session;
    let records = session.records()?;
    let best = records.best_score()?;
    Some(if records.is_new_best(session.playthrough()) {
        builder.accented(
            &t!(state, "status-best"),
            &records.own_score(session.playthrough()).to_string(),
        )
    } else {
        builder.field(&t!(state, "status-best"), best)
    })
}

/// A player without a name has only a number, which must not be cut off.
fn seat_line(state: &AppState, seat: usize, value: impl ToString) -> Line {
    let line = seats::line(state, seat, value);
    let is_nameless = line.label == t!(state, "player", number = seat + 1);
    let is_tight = state.room.status_columns < 20 * state.session.game().seats();
    let label = if is_nameless && is_tight { format!("P{}", seat + 1) } else { line.label };
    // Two numbers side by side would read as one.
    let needs_colon = !is_tight && label.ends_with(|it: char| it.is_ascii_digit());
    Line { label: if needs_colon { label + ":" } else { label }, ..line }
}

fn versus_lines(state: &AppState, game: &snake::Game) -> Vec<Line> {
    let builder = state.panel_builder();
    let is_crowded = game.arena().snakes().len() > 5;
    let needed = game.rules().match_rules.map_or(0, |rules| rules.rounds_to_win);
    let dim = builder.theme.color(ColorRole::Dim);
    let line = |(seat, snake): (usize, &snake::Snake)| {
        let wins = snake.wins();
        let value = if is_crowded { wins.to_string() } else { format!("{wins}/{needed}") };
        let is_race = game.rules().twists.has(Twist::Race);
        let health = shown_health(game, seat);
        let value = match health {
            Some(health) if game.arena().snakes().len() > 2 => format!("{wins} {health:3}%"),
            Some(health) => format!("{value} {health:3}%"),
            None if is_race => format!("{wins} ({})", snake.eaten()),
            None => value,
        };
        let mut line = seat_line(state, seat, value);
        if health.is_some_and(|it| it <= LOW_HEALTH) {
            line.value_color = builder.theme.color(ColorRole::Danger);
        }
        if snake.is_alive() { line } else { Line { value_color: dim, label_color: dim, ..line } }
    };
    game.arena().snakes().iter().enumerate().map(line).collect()
}

fn zombies_lines(state: &AppState, game: &zombies::Game) -> Vec<Line> {
    let builder = state.panel_builder();
    let lines = |(seat, player): (usize, &zombies::Player)| {
        [
            seat_line(state, seat, player.score),
            builder.field(&t!(state, "status-bombs"), player.bombs),
        ]
    };
    game.players().iter().enumerate().flat_map(lines).collect()
}
