//! Builds one scene from the state. Nothing is changed.

use super::builder::{Layer, MIN_MARGIN, SceneBuilder, flag_if, item, player_id};
use super::{
    animations, board, camera, countdown, curtain, darkness, food, frame, ghost, map, outcome,
    panels, picture, snake_signs, snakes, status, zombies,
};
use crate::moments;
use crate::picture::Picture;
use crate::screen::{Screen, Viewport};
use crate::state::AppState;
use nibbler_content::theme::ColorRole;
use nibbler_engine::AnyGame;
use nibbler_plugin_api::abi::*;
use nibbler_plugin_api::{Camera, Capacity, Scene};

/// The scene has no images yet, and its items have the theme's ids for them.
pub fn build(state: &AppState, screen: &dyn Screen, camera: Camera, capacity: Capacity) -> Scene {
    if let Some(picture) = screen
        .picture(state)
        .or_else(|| state.session.is_demo().then(|| Picture::behind_page(state)))
    {
        let scene = picture::build(&picture, state, capacity);
        let view = scene.camera.view;
        let viewport = Viewport { view, focus: view.centre(), is_too_small: false };
        return Scene { panels: panels::build(state, screen, picture.status, &viewport), ..scene };
    }
    let theme = state.theme();
    let game = state.session.game_on_board();
    let scenery = frame::scenery(state, game);
    let shows_game = screen.backdrop().is_none();
    let has_depth = shows_game && !theme.is_lettered();
    let stage = Stage {
        bounds: frame::stage_bounds(state),
        backdrop: screen.backdrop().map_or(scenery.backdrop, |role| theme.color(role)),
        flags: flag_if(frame::is_on_grid(game), STAGE_GRID)
            | flag_if(theme.is_lettered(), STAGE_LETTERED)
            | flag_if(has_depth, STAGE_DEPTH)
            | flag_if(state.settings.reduced_motion, STAGE_STILL),
    };
    let mut builder = SceneBuilder::new(state, stage, camera);
    builder.scenery = scenery;
    if has_depth && capacity.flags & CAN_SEE_BEYOND_VIEW != 0 {
        builder.margin = MIN_MARGIN + camera.view.size.width.max(camera.view.size.height) / 3.0;
    }
    if shows_game {
        draw_game(&mut builder, state);
        // A front end that does not animate shows no effects.
        if capacity.flags & CAN_ANIMATE == 0
            && let Some(progress) = moments::celebration(state)
        {
            outcome::draw_text_confetti(&mut builder, progress);
        }
    }
    let mut scene = builder.finish();
    if state.settings.reduced_motion {
        for item in &mut scene.items {
            item.flags &= !ITEM_LIVELY;
        }
    } else if has_depth {
        scene.effects = animations::effects(state, camera.view);
    }
    let viewport = Viewport {
        view: camera.view,
        focus: camera::focus(&state.session),
        is_too_small: camera::is_too_small(state, capacity),
    };
    let status = status::build(state, screen.phase(state), viewport.view);
    Scene { panels: panels::build(state, screen, Some(status), &viewport), ..scene }
}

fn draw_game(builder: &mut SceneBuilder, state: &AppState) {
    let session = &state.session;
    frame::draw(builder, session.game_on_board());
    match session.game_on_board() {
        AnyGame::Snake(game) => {
            darkness::draw(builder, state, game);
            board::draw(builder, game);
            ghost::draw(builder, state, game);
            food::draw(builder, game, food::food_set(session));
            snakes::draw(builder, state, game);
            snake_signs::draw(builder, game);
            snakes::draw_names(builder, state, game);
            builder.lit = None;
        }
        AnyGame::Zombies(game) => zombies::draw(builder, state, game),
    }
    map::draw(builder, state, frame::stage_bounds(state), camera::focus(session));
    if let Some(count) = session.countdown() {
        countdown::draw(builder, count);
    }
    let in_play = session.local_seats().filter(|&seat| session.game_on_board().is_alive(seat));
    for seat in in_play.chain([camera::focused_seat(session)]) {
        builder.add_flags(player_id(seat), Layer::Head, ITEM_FOCUS);
    }
    outcome::draw_trophy(builder, session.game_on_board());
    if let Some(progress) = moments::wipe(state) {
        curtain::draw(builder, frame::scenery(state, session.game()), progress);
    }
    if let Some(goal) = state.pointer.goal {
        let color = state.theme().color(ColorRole::Accent).faded(0.6);
        builder.add(Item { stroke: 0.1, ..item(SHAPE_RING, Layer::Scenery, goal, 0.8, color) });
    }
}
