//! Turns the session into a scene. This is the last place that knows what a snake is.

mod board;
mod camera;
mod company;
mod dialogs;
mod easel;
mod effects;
mod ending;
mod field;
mod frame;
mod help;
mod menu;
mod panels;
mod snakes;

use crate::session::{Screen, Session};
use crate::theme::Shade;
pub use camera::room_needed;
use easel::Easel;
pub use frame::stage_bounds;
use nibbler_engine::AnyGame;
use nibbler_plugin_api::abi::{
    CAN_DO_WITHOUT_IMAGES, ITEM_LIVELY, STAGE_GRID, STAGE_LETTERED, Stage,
};
use nibbler_plugin_api::{Capacity, Color, Scene};
pub use panels::final_score;

/// The colour of a head that the autopilot steers, in every theme.
const AUTOPILOT: Color = Color::rgb(0xCC006D);

#[derive(Default)]
pub struct View {
    scene: Scene,
    follower: camera::Follower,
    /// The session's revision and the capacity that the scene was made for.
    made_for: Option<(u64, Capacity)>,
}

impl View {
    /// Builds a scene only when something has changed.
    pub fn scene(&mut self, session: &Session, capacity: Capacity) -> &Scene {
        let wanted = Some((session.revision(), capacity));
        if std::mem::replace(&mut self.made_for, wanted) != wanted {
            self.scene =
                Scene { revision: self.scene.revision + 1, ..self.build(session, capacity) };
        }
        &self.scene
    }

    fn build(&mut self, session: &Session, capacity: Capacity) -> Scene {
        let theme = session.theme();
        let is_crash = matches!(session.screen(), Screen::Crash { .. });
        let flag = |is_set: bool, flag| if is_set { flag } else { 0 };
        let stage = Stage {
            bounds: stage_bounds(session),
            backdrop: theme.shade(if is_crash { Shade::Crash } else { Shade::Backdrop }),
            flags: flag(matches!(session.game(), AnyGame::Snake(_)), STAGE_GRID)
                | flag(theme.is_lettered(), STAGE_LETTERED),
        };
        let camera = self.follower.aim(session, stage.bounds, capacity);
        let mut easel = Easel::new(theme, stage, camera);
        let pink = |seat| session.is_on_autopilot(seat).then_some(AUTOPILOT);
        if !is_crash {
            frame::draw(&mut easel, session);
            match session.game() {
                AnyGame::Snake(game) => {
                    board::draw(&mut easel, game, session.food_set());
                    snakes::draw(&mut easel, game, pink);
                }
                AnyGame::Zombies(game) => field::draw(&mut easel, game, pink),
            }
        }
        let (mut scene, is_calm) = (easel.finish(), session.preferences().reduced_motion);
        if capacity.flags & CAN_DO_WITHOUT_IMAGES == 0 {
            scene.images = theme.images_for(&mut scene.items);
        }
        if is_calm {
            scene.items.iter_mut().for_each(|item| item.flags &= !ITEM_LIVELY);
        }
        Scene {
            images_revision: session.theme_revision() << 32 | scene.images.len() as u64,
            effects: if is_crash || is_calm {
                Vec::new()
            } else {
                effects::of(session, camera.view)
            },
            panels: panels::of(session, camera.view, capacity),
            ..scene
        }
    }
}
