//! The dialog at the end of a game or a round.

use super::{dialogs, key_hints, seats, sharing, times};
use crate::input::Action;
use crate::moments;
use crate::screen::{Button, Phase, Viewport};
use crate::state::AppState;
use nibbler_content::Choice;
use nibbler_content::keys::Control;
use nibbler_content::t;
use nibbler_content::theme::{ColorRole, Skin, TextKey};
use nibbler_engine::Status;
use nibbler_plugin_api::{Color, Line, Panel};
use nibbler_session::Session;
use nibbler_storage::scores::{RankedScore, is_race};

const RANKS_SHOWN: usize = 3;
/// A lower room has no space for the high scores.
const MIN_HEIGHT_FOR_RANKS: f32 = 18.0;
/// A lower room has a line for the first offer alone.
const MIN_HEIGHT_FOR_OFFERS: f32 = 12.0;

pub fn phase(state: &AppState) -> Phase {
    if state.session.game().status() == Status::Won { Phase::Won } else { Phase::Over }
}

/// `next` says what comes after this screen. There is no dialog while a death is being shown.
pub fn dialog(state: &AppState, viewport: &Viewport, next: Line) -> Option<Panel> {
    let builder = state.panel_builder();
    let (title, accent) = title(state);
    let mut lines = [body(state), vec![builder.gap(), next]].concat();
    for offer in offers(state) {
        lines.push(builder.keyed(&offer.key.to_uppercase().to_string(), &t!(state, offer.meaning)));
    }
    lines.push(builder.keyed("Esc", &t!(state, key_hints::back_meaning(state))));
    let dialog = Panel { accent, ..builder.dialog(&title, lines) };
    (!moments::holds_picture(state)).then(|| dialogs::clear_of_player(dialog, state, viewport))
}

/// The last lines of the [`dialog`].
pub fn buttons(state: &AppState) -> Vec<Button> {
    let offers = offers(state).map(|it| (it.id, Action::Shortcut(it.key)));
    let all =
        [("go-on", Action::Confirm)].into_iter().chain(offers).chain([("back", Action::Back)]);
    let lines = all.zip(body(state).len() + 1..);
    lines.map(|((id, action), line)| Button { id, line, action }).collect()
}

/// A line that names the key that goes on.
pub fn proceed_line(state: &AppState, meaning: &str) -> Line {
    state.panel_builder().keyed(&key_hints::key(state, Control::Proceed), meaning)
}

fn offers(state: &AppState) -> impl Iterator<Item = sharing::Offer> {
    let most = if state.room.size.height < MIN_HEIGHT_FOR_OFFERS { 1 } else { usize::MAX };
    sharing::offers(state).into_iter().take(most)
}

fn body(state: &AppState) -> Vec<Line> {
    [scores(state), records(state), high_scores(state)].concat()
}

/// Whether the game has ended with a higher score than any before it.
pub fn is_new_best(session: &Session) -> bool {
    session.records().is_some_and(|records| records.is_new_best(session.playthrough()))
}

/// How the score compares with the best, and what a won level has earned.
fn records(state: &AppState) -> Vec<Line> {
    let builder = state.panel_builder();
    let session = &state.session;
    let role = |(text, is_good)| (text, if is_good { ColorRole::Accent } else { ColorRole::Text });
    let time = times::against_par(session, &state.language).map(role);
    let Some(records) = session.records() else {
        return Vec::from_iter(time.map(|(text, role)| builder.sentence(&text, role)));
    };
    let score = records.own_score(session.playthrough());
    let has_won = session.game().status() == Status::Won;
    let before_help =
        records.score_before_help.filter(|&it| it > 0 && it != session.game().scores()[0]);
    let before_help =
        before_help.map(|score| (t!(state, "without-help", score = score), ColorRole::Text));
    let best = records.best.as_ref().map(|best| best.score);
    let comparison = match best.filter(|_| records.score_before_help != Some(0)) {
        Some(best)
            if let Some(times) = times::against_best(session, &state.language)
                && (score == best || is_race(session.game())) =>
        {
            Some(role(times))
        }
        Some(0) if score > 0 => Some((t!(state, "first-score"), ColorRole::Accent)),
        None | Some(0) => None,
        Some(best) if score > best => {
            Some((t!(state, "above-best", count = score - best, best = best), ColorRole::Accent))
        }
        Some(best) if score == best => Some((t!(state, "equals-best"), ColorRole::Accent)),
        Some(best) => {
            Some((t!(state, "below-best", count = best - score, best = best), ColorRole::Dim))
        }
    };
    let streak =
        records.streak.filter(|&days| days > 0).map(|days| t!(state, "streak", days = days));
    let stars = records.stars.filter(|_| has_won).map(|stars| t!(state, "stars", count = stars));
    let [before, now] = records.unlocked;
    let world =
        (now.worlds > before.worlds).then(|| t!(state, "world-opened", number = now.worlds));
    let skin = Skin::ALL[before.skins..now.skins.max(before.skins)].last();
    let skin = skin.map(|skin| t!(state, "skin-earned", skin = skin.title(&state.language)));
    let earned =
        [streak, stars, world, skin].into_iter().flatten().map(|it| (it, ColorRole::Accent));
    let lines = time.into_iter().chain(before_help).chain(comparison).chain(earned);
    lines.map(|(text, role)| builder.sentence(&text, role)).collect()
}

fn title(state: &AppState) -> (String, Color) {
    let (game, theme) = (state.session.game(), state.theme());
    let accent = theme.color(ColorRole::Accent);
    match game.status() {
        Status::Decided { winner: Some(seat) } => {
            let [own, other] = match (game.wins(), game.is_finished()) {
                (Some(_), false) => ["you-win-round", "wins-round"],
                (Some(_), true) => ["you-win-match", "wins-match"],
                (None, _) => ["you-survive", "survives"],
            };
            let id = if seats::is_you(state, seat) { own } else { other };
            (t!(state, id, name = seats::name(state, seat)), theme.snake(seat).body())
        }
        Status::Decided { winner: None } => (t!(state, "draw"), accent),
        Status::Won => (state.theme_text(TextKey::Won), accent),
        Status::Ready | Status::Running => (t!(state, "replay-ends"), accent),
        Status::Lost if is_new_best(&state.session) => (t!(state, "new-best"), accent),
        Status::Lost | Status::Crashed => {
            (state.theme_text(TextKey::Over), theme.color(ColorRole::Danger))
        }
    }
}

fn scores(state: &AppState) -> Vec<Line> {
    let game = state.session.game();
    let by_seat = |counts: Vec<u64>, id: &str| {
        let line = |(seat, count): (_, u64)| seats::line(state, seat, t!(state, id, count = count));
        counts.into_iter().enumerate().map(line).collect()
    };
    match (game.wins(), &game.scores()[..]) {
        (Some(wins), _) => by_seat(wins, "rounds"),
        (None, &[score]) => {
            vec![
                state
                    .panel_builder()
                    .sentence(&t!(state, "points", count = score), ColorRole::Text),
            ]
        }
        (None, scores) => by_seat(scores.into(), "zombies"),
    }
}

/// The top of the table, and this game's rank in it. No score of 0 is a high score.
fn high_scores(state: &AppState) -> Vec<Line> {
    let builder = state.panel_builder();
    let table = state.session.score_table();
    let has_room = state.room.size.height >= MIN_HEIGHT_FOR_RANKS;
    let Some(first) = table.first().filter(|it| it.score.score > 0 && has_room) else {
        return Vec::new();
    };
    let line = |score: &RankedScore| {
        let (label, value) = score.label_and_value();
        if score.is_new { builder.accented(&label, &value) } else { builder.field(&label, value) }
    };
    let heading = match t!(state, "scores") {
        table if first.score.is_aided() => t!(state, "scores-aided", table = table),
        table => table,
    };
    let shown = table
        .iter()
        .filter(|it| (it.rank <= RANKS_SHOWN || it.is_new) && it.score.score > 0)
        .map(line);
    [builder.gap(), builder.sentence(&heading, ColorRole::Dim)].into_iter().chain(shown).collect()
}
