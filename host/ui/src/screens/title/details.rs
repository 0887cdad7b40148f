//! What the title screen's cards start, and what it says of the entry under its cursor.

use super::entries::{Button, Entry};
use crate::next_game::NextGame;
use crate::screens::levels;
use crate::state::AppState;
use crate::text::counted;
use crate::widgets::key_hints;
use nibbler_content::daily;
use nibbler_content::level;
use nibbler_content::mode::{Mode, Steering};
use nibbler_content::options::GameOptions;
use nibbler_content::theme::ColorRole;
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
    let go_on =
        |index: Option<usize>, name| format!("Go on at level {}, {name}.", index.unwrap_or(0) + 1);
    let (about, facts): (String, _) = match entry {
        Entry::Continue => {
            let saved = &state.catalogues.saved_games[0];
            (saved.title(), dim(&saved.details()))
        }
        Entry::Mode(mode) if let Some(run) = saved_run(mode, state) => {
            (go_on(run.campaign_index, &run.level), dim(&run.details()))
        }
        Entry::Mode(mode) => {
            let options = options(mode, state);
            let about = match &options.level {
                Some(level) => go_on(level.campaign_index, &level.board.name),
                None => mode.info().goal.into(),
            };
            (about, best_and_keys(&options, state))
        }
        Entry::Daily => {
            let streak = counted(achievements.streak(state.today) as u64, "day");
            let about = match (achievements.has_won(state.today), achievements.streak(state.today))
            {
                (true, _) => format!("You have won today's level. Streak: {streak}."),
                (false, 0) => "A new level every day, the same for everybody.".into(),
                (false, _) => format!("Win today to keep your streak of {streak}."),
            };
            (about, best_and_keys(&daily::options(state.today), state))
        }
        Entry::Button(button) => {
            let (about, facts) = about_button(button, mode, state);
            (about.into(), dim(&facts))
        }
    };
    builder.dialog(entry.name(), vec![builder.sentence(&about, ColorRole::Text), facts])
}

fn about_button(button: Button, mode: Mode, state: &AppState) -> (&'static str, String) {
    match button {
        Button::Levels => ("The campaign, and levels of your own.", levels::star_count(state)),
        Button::Setup => {
            let summary = NextGame::new(state.remembered.options(mode)).summary(&state.catalogues);
            (
                "The size, edges, speed and players of each mode.",
                format!("{}: {summary}", mode.info().title),
            )
        }
        Button::Host => ("Start a game that your friends can join.", "Versus or Zombies".into()),
        Button::Join => {
            ("Play in the game that a friend hosts.", "You need its address and its code".into())
        }
        Button::Scores => (
            "Your high scores, and their replays.",
            counted(state.catalogues.bests.tables as u64, "table"),
        ),
        Button::Settings => (
            "Your name and keys, the theme and the sound.",
            format!("You play as {}", state.settings.name),
        ),
        Button::Quit => ("Leave Nibbler.", "An unfinished game stays saved".into()),
    }
}

/// The best score is the highest on this board, or anywhere in the campaign, at any speed.
fn best_and_keys(options: &GameOptions, state: &AppState) -> Line {
    let level = options.level.as_ref().map(|level| &level.board.name);
    let board = (options.mode, options.size.width(), options.size.height(), level);
    let is_campaign = options.mode.info().has_campaign && !daily::has_daily_level(options);
    let counts = |it: &Conditions| match is_campaign {
        true => it.is_campaign(),
        false => (it.mode, it.width, it.height, it.level.as_ref()) == board,
    };
    let best = match state.catalogues.bests.highest(counts) {
        None | Some(0) => "No best yet".into(),
        Some(best) => format!("Best {best}"),
    };
    let (bindings, people) = (state.bindings(), options.people.max(1));
    let hints = match options.mode.info().steering() {
        Steering::Grid => {
            vec![key_hints::steering(bindings, bindings.steering_sets(options.mode, people))]
        }
        Steering::Ship => key_hints::ship(bindings, 1),
    };
    let keys: Vec<_> = hints.iter().map(|hint| format!("{} {}", hint.keys, hint.meaning)).collect();
    let builder = state.panel_builder();
    Line {
        value_color: state.theme().color(ColorRole::Dim),
        ..builder.accented(&best, &keys.join(", "))
    }
}
