//! A lone player's time, and how it compares with the par and the best.

use nibbler_content::language::Language;
use nibbler_content::{daily, format_time, game_ms, t};
use nibbler_engine::snake::{FOODS_PER_SPLIT, Game, Twist};
use nibbler_engine::{AnyGame, Status, Tick};
use nibbler_session::Session;

/// The game, if it is played against the clock.
fn timed_game(session: &Session) -> Option<&Game> {
    let AnyGame::Snake(game) = session.game_on_board() else { return None };
    let options = session.options();
    let is_timed = game.rules().twists.has(Twist::Race)
        || options.level_rules().par_seconds.is_some()
        || daily::has_daily_level(options);
    (is_timed && options.seats() == 1).then_some(game)
}

pub fn elapsed(session: &Session) -> Option<String> {
    timed_game(session).map(|game| format_time(game.tick(), game.rules().tick_ms))
}

/// A race's time so far, against that of the best race at the same food.
pub fn split(session: &Session, language: &Language) -> Option<String> {
    let game = timed_game(session)?;
    let eaten = game.arena().snakes()[0].eaten();
    let index = (eaten / FOODS_PER_SPLIT).checked_sub(1)? as usize;
    let best = session.records().and_then(|records| records.best.as_ref()?.splits.get(index));
    let lead = best.map(|&best| format!(" ({})", difference(game, best))).unwrap_or_default();
    Some(t!(language, "split", count = eaten, time = elapsed(session)? + &lead))
}

/// For a game that has been won: its time against the par, and whether that is met.
pub fn against_par(session: &Session, language: &Language) -> Option<(String, bool)> {
    let game = timed_game(session).filter(|game| game.status() == Status::Won)?;
    let (rules, time) = (session.options().level_rules(), elapsed(session)?);
    Some(match rules.par().zip(rules.is_within_par(game.tick(), game.rules().tick_ms)) {
        Some((par, is_met)) => (t!(language, "time-and-par", time = time, par = par), is_met),
        None => (t!(language, "time-taken", time = time), false),
    })
}

/// For a game that has been won without help: its time against the best, and whether it is quicker.
pub fn against_best(session: &Session, language: &Language) -> Option<(String, bool)> {
    let game = timed_game(session).filter(|game| game.status() == Status::Won)?;
    let records = session.records().filter(|records| records.score_before_help.is_none())?;
    let best = records.best.as_ref()?.ticks?;
    let time = format_time(best, game.rules().tick_ms);
    let text = t!(language, "time-and-best", difference = difference(game, best), best = time);
    Some((text, game.tick() < best))
}

/// The seconds by which the game is behind `other`, such as `+1.3` or `-0.5`.
fn difference(game: &Game, other: Tick) -> String {
    let tenths = game_ms(game.tick().abs_diff(other), game.rules().tick_ms).div_ceil(100);
    format!("{}{}.{}", if game.tick() < other { '-' } else { '+' }, tenths / 10, tenths % 10)
}
