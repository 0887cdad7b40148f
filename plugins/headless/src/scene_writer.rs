//! Saves each frame's scene as JSON.

use crate::frame_files::FrameFiles;
use nibbler_plugin_api::{Image, Moment, Result, Scene};

pub struct SceneWriter(FrameFiles);

impl SceneWriter {
    pub fn new(folder: &str, keeps_all: bool) -> Result<Self> {
        FrameFiles::new(folder, keeps_all).map(Self)
    }

    /// The images keep only their sizes, since their pixels would take megabytes in every file.
    pub fn save(&self, scene: &Scene, moment: Moment) -> Result<()> {
        let images = scene.images.iter().map(|image| Image { pixels: Vec::new(), ..*image });
        let scene = Scene { images: images.collect(), ..scene.clone() };
        self.0.write(moment, "json", &serde_json::to_vec(&scene)?)
    }
}
