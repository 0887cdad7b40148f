//! The instance that runs macroquad, which can start only once and cannot outlive its WebGL context.

use macroquad::miniquad::conf::Conf;
use nibbler_mesh::Painter;
use nibbler_plugin_api::layout::HitMap;
use nibbler_plugin_api::{Moment, Point, Scene, Size};
use std::cell::RefCell;

#[derive(serde::Serialize, serde::Deserialize)]
pub enum Request {
    Start,
    /// The scene if it has changed, with its images only if those have changed too. The page then has
    /// macroquad run a frame.
    Draw(Option<Box<Scene>>, Moment, Size),
    Locate(Point),
}

#[derive(Default)]
struct State {
    is_started: bool,
    painter: Option<Painter>,
    scene: Scene,
    moment: Moment,
    screen: Size,
    hit_map: HitMap,
}

thread_local!(static STATE: RefCell<State> = RefCell::default());

pub fn answer(request: &[u8]) -> Vec<u8> {
    STATE.with_borrow_mut(|state| {
        match postcard::from_bytes(request) {
            Ok(Request::Start) if !std::mem::replace(&mut state.is_started, true) => {
                let conf = nibbler_mesh::macroquad_conf(Conf {
                    high_dpi: true,
                    icon: None,
                    ..Conf::default()
                });
                macroquad::Window::from_config(conf, draw_frames());
            }
            Ok(Request::Draw(changed, moment, screen)) => {
                if let Some(mut scene) = changed {
                    if scene.images.is_empty()
                        && scene.images_revision == state.scene.images_revision
                    {
                        scene.images = state.scene.images.clone();
                    }
                    state.scene = *scene;
                }
                (state.moment, state.screen) = (moment, screen);
            }
            Ok(Request::Locate(point)) if let Some(painter) = &state.painter => {
                return postcard::to_stdvec(&painter.unproject(state.hit_map.place_at(point)))
                    .unwrap_or_default();
            }
            _ => {}
        }
        Vec::new()
    })
}

async fn draw_frames() {
    loop {
        STATE.with_borrow_mut(|state| {
            state.painter = state.painter.take().or_else(|| Painter::load().ok());
            if let Some(painter) = &mut state.painter {
                state.hit_map = painter.draw(&state.scene, state.moment, state.screen);
            }
        });
        macroquad::window::next_frame().await;
    }
}
