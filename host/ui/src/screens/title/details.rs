//! What the title screen's cards start, and what it says of the entry under its cursor.

use super::entries::{Button, Entry};
use crate::next_game::NextGame;
use crate::screens::levels;
use crate::state::AppState;
use crate::widgets::key_hints;
use nibbler_content::daily;
use nibbler_content::level;
use nibbler_content::mode::{Mode, Steering};
use nibbler_content::options::GameOptions;
use nibbler_content::theme::ColorRole;
use nibbler_content::{t, twists};
use nibbler_engine::snake::Twist;
use nibbler_plugin_api::{Line, Panel};
use nibbler_storage::SavedGameSummary;
use nibbler_storage::scores::Conditions;

/// The game that a mode's card starts. A campaign goes on at its first level without stars.
pub fn options(mode: Mode, state: &AppState) -> GameOptions {
    let options = state.remembered.options(mode);
    // The campaign's first level takes its size from the options.
    match state.catalogues.achievements.next_in_campaign() {
        Some(index @ 1..) if mode.info().has_campaign => {
            let level = level::campaign()[index].clone();
            GameOptions { size: level.board.size, level: Some(level), ..options }
        }
        _ => options,
    }
}

/// The run that a campaign's card goes on with: the one with the most points of those that have come
/// as far as the stars have, and beyond the first level.
pub fn saved_run(mode: Mode, state: &AppState) -> Option<&SavedGameSummary> {
    let reached = state.catalogues.achievements.next_in_campaign().max(Some(1));
    let runs = state.catalogues.saved_games.iter().filter(|run| run.campaign_index >= reached);
    runs.rev().max_by_key(|run| &run.scores).filter(|_| mode.info().has_campaign)
}

/// `mode` is the one that the Setup button is for.
pub fn dialog(entry: Entry, mode: Mode, state: &AppState) -> Panel {
    let builder = state.panel_builder();
    let achievements = &state.catalogues.achievements;
    let dim = |text: &str| builder.sentence(text, ColorRole::Dim);
    let go_on = |index: Option<usize>, name| {
        let level = state.language.level_name(name);
        t!(state, "about-campaign", number = index.unwrap_or(0) + 1, level = level)
    };
    let (about, facts): (String, _) = match entry {
        Entry::Continue => {
            let saved = &state.catalogues.saved_games[0];
            (saved.title(&state.language), dim(&saved.details(&state.language)))
        }
        Entry::Mode(mode) if let Some(run) = saved_run(mode, state) => {
            (go_on(run.campaign_index, &run.level), dim(&run.details(&state.language)))
        }
        Entry::Mode(mode) => {
            let options = options(mode, state);
            let about = match &options.level {
                Some(level) => go_on(level.campaign_index, &level.board.name),
                None if !options.twists.is_empty() => {
                    twists::titles(options.twists, &state.language)
                }
                None => mode.goal(&state.language),
            };
            (about, best_and_keys(&options, state))
        }
        Entry::Daily => {
            let days = achievements.streak(state.today);
            let options = daily::options(state.today);
            let twists = options.level_rules().twists;
            let id = match days {
                _ if achievements.has_won(state.today) => "about-daily-won",
                0 if twists.is_empty() => "about-daily",
                0 => "about-daily-twists",
                _ => "about-daily-streak",
            };
            let twists = twists::titles(twists, &state.language);
            (t!(state, id, days = days, twists = twists), best_and_keys(&options, state))
        }
        Entry::Challenges => {
            (t!(state, "about-challenges"), dim(&levels::star_count(level::challenges(), state)))
        }
        Entry::Calendar => {
            let streak = t!(state, "streak", days = achievements.streak(state.today));
            (t!(state, "about-calendar"), dim(&streak))
        }
        Entry::Button(button) => {
            (t!(state, format!("about-{}", entry.id())), dim(&fact(button, mode, state)))
        }
    };
    builder.dialog(&entry.name(state), vec![builder.sentence(&about, ColorRole::Text), facts])
}

fn fact(button: Button, mode: Mode, state: &AppState) -> String {
    match button {
        Button::Levels => levels::star_count(level::campaign(), state),
        Button::Edit => t!(state, "fact-editor"),
        Button::Setup => {
            let summary = NextGame::new(state.remembered.options(mode)).summary(state);
            format!("{}: {summary}", mode.title(&state.language))
        }
        Button::Host => t!(state, "fact-host"),
        Button::Join => t!(state, "fact-join"),
        Button::Scores => t!(state, "fact-scores", count = state.catalogues.bests.tables),
        Button::Settings => t!(state, "fact-settings", name = &state.settings.name),
        Button::Quit => t!(state, "fact-quit"),
    }
}

/// The best score is the highest on this board, or anywhere in the campaign, with these twists and at any speed.
fn best_and_keys(options: &GameOptions, state: &AppState) -> Line {
    let level = options.level.as_ref().map(|level| &level.board.name);
    let board = (options.mode, options.size.width(), options.size.height(), level);
    let is_campaign = options.mode.info().has_campaign && !daily::has_daily_level(options);
    let twists = options.twists.union(options.level_rules().twists);
    let counts = |it: &Conditions| match is_campaign {
        _ if it.twists != twists => false,
        true => it.is_campaign(),
        false => (it.mode, it.width, it.height, it.level.as_ref()) == board,
    };
    let bests = &state.catalogues.bests;
    let best = match (bests.highest(counts), bests.quickest(counts)) {
        (None | Some(0), _) => t!(state, "no-best"),
        (_, Some(time)) if twists.has(Twist::Race) => t!(state, "best-score", score = time),
        (Some(best), _) => t!(state, "best-score", score = best),
    };
    let (bindings, people) = (state.bindings(), options.people.max(1));
    let hints = match options.mode.info().steering() {
        Steering::Grid => {
            vec![key_hints::steering(state, bindings.steering_sets(options.mode, people))]
        }
        Steering::Ship => key_hints::ship(state, 1),
    };
    let hints = hints.iter().filter(|_| !state.uses_touch);
    let keys: Vec<_> = hints.map(|hint| format!("{} {}", hint.keys, hint.meaning)).collect();
    let builder = state.panel_builder();
    Line {
        value_color: state.theme().color(ColorRole::Dim),
        ..builder.accented(&best, &keys.join(", "))
    }
}
