//! The dialog that counts up a cleared level's figures.

use super::dialogs;
use crate::moments;
use crate::screen::Viewport;
use crate::state::AppState;
use nibbler_content::t;
use nibbler_engine::AnyGame;
use nibbler_plugin_api::Panel;
use nibbler_storage::progress::MAX_STARS;

pub fn dialog(state: &AppState, viewport: &Viewport) -> Option<Panel> {
    let builder = state.panel_builder();
    let share = moments::tally(state)?;
    let AnyGame::Snake(game) = state.session.game_on_board() else { return None };
    let snake = &game.arena().snakes()[0];
    let counted = |total: u64| (total as f64 * f64::from(share)) as u64;
    let mut lines = vec![
        builder.field(&t!(state, "status-length"), counted(snake.full_length() as u64)),
        builder.field(&t!(state, "status-score"), counted(snake.score())),
    ];
    let stars =
        |stars: u8| t!(state, "number-of", number = counted(stars.into()), count = MAX_STARS);
    lines.extend(
        state
            .animations
            .history
            .stars
            .map(|it| builder.accented(&t!(state, "status-stars"), &stars(it))),
    );
    Some(dialogs::clear_of_player(
        builder.dialog(&t!(state, "level-cleared"), lines),
        state,
        viewport,
    ))
}
