//! What one scene passes on to the next: the camera's position, and the images decoded so far.

use super::build::build;
use super::camera::FollowCamera;
use crate::screen::Screen;
use crate::state::AppState;
use nibbler_content::theme::ImageCache;
use nibbler_plugin_api::abi::CAN_DO_WITHOUT_IMAGES;
use nibbler_plugin_api::{Capacity, Scene};

#[derive(Default)]
pub struct SceneCache {
    scene: Scene,
    /// The state's revision and the capacity that `scene` was built for.
    built_for: Option<(u64, Capacity)>,
    camera: FollowCamera,
    images: ImageCache,
    theme_revision: u64,
}

impl SceneCache {
    /// Builds a scene only if `revision` or `capacity` differs from the last call's.
    pub fn scene(
        &mut self,
        state: &AppState,
        screen: &dyn Screen,
        revision: u64,
        capacity: Capacity,
    ) -> &Scene {
        if self.built_for != Some((revision, capacity)) {
            self.built_for = Some((revision, capacity));
            self.camera = self.camera.followed(state, capacity);
            let scene = build(state, screen, self.camera.camera, capacity);
            self.scene = Scene { revision: self.scene.revision + 1, ..scene };
            self.attach_images(state, capacity);
        }
        &self.scene
    }

    fn attach_images(&mut self, state: &AppState, capacity: Capacity) {
        if self.theme_revision != state.active_theme.revision() {
            self.theme_revision = state.active_theme.revision();
            self.images = ImageCache::default();
        }
        if capacity.flags & CAN_DO_WITHOUT_IMAGES == 0 {
            self.scene.images = self.images.resolve(state.theme(), &mut self.scene.items);
        }
        self.scene.images_revision = self.theme_revision << 32 | self.scene.images.len() as u64;
    }
}
