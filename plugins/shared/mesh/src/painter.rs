//! Paints a whole frame: the stage in the view that suits it, and then the panels.

use crate::context::clear;
use crate::creature::CreaturePainter;
use crate::items::ItemPainter;
use crate::perspective::{self, FloorPainter, Lean};
use crate::projection::Projection;
use crate::quality::QualityGovernor;
use crate::rounded::RoundedPainter;
use crate::shapes::ShapePainter;
use crate::text::TextPainter;
use crate::texture_cache::TextureCache;
use crate::{flat, panels};
use nibbler_layout::{Creatures, rects_around, shake};
use nibbler_plugin_api::abi::{STAGE_DEPTH, STAGE_STILL};
use nibbler_plugin_api::extensions::pointer::{PLACE_STAGE, Place};
use nibbler_plugin_api::layout::HitMap;
use nibbler_plugin_api::{Capacity, Moment, Rect, Result, Scene, Size};
use std::time::Duration;

/// Keeps shaders, textures and the camera's motion between frames.
pub struct Painter {
    /// Whether the player has chosen the flat view.
    pub prefers_flat: bool,
    shapes: ShapePainter,
    rounded: RoundedPainter,
    floor: FloorPainter,
    text: TextPainter,
    textures: TextureCache,
    governor: QualityGovernor,
    lean: Lean,
    /// The last frame's projection, or `None` if that frame showed no stage.
    projection: Option<Projection>,
}

impl Painter {
    /// Compiles the shaders. macroquad must be running on this thread.
    pub fn load() -> Result<Self> {
        Ok(Self {
            prefers_flat: false,
            shapes: ShapePainter::load()?,
            rounded: RoundedPainter::load()?,
            floor: FloorPainter::load()?,
            text: TextPainter::default(),
            textures: TextureCache::default(),
            governor: QualityGovernor::default(),
            lean: Lean::default(),
            projection: None,
        })
    }

    pub fn capacity(screen: Size) -> Capacity {
        let room = panels::metrics(screen, &|_| 0.0).available_size();
        let at = |pixels_per_unit: f32| room * (1.0 / pixels_per_unit);
        let zoom = (screen.height / 1080.0).max(1.0);
        Capacity {
            comfortable: at(30.0 * zoom),
            playable: at(8.0 * zoom),
            lettered: at(8.0),
            most: at(2.0),
            flags: 0,
        }
    }

    /// Paints all of `screen`, which is in logical pixels. The map gives a place on the stage as a
    /// point of the screen, which [`Self::unproject`] converts.
    pub fn draw(&mut self, scene: &Scene, moment: Moment, screen: Size) -> HitMap {
        self.text.evict_unused();
        let view = scene.camera.view.size;
        let metrics = panels::metrics(screen, &|_| 0.0);
        let mut stage = metrics.fit_stage(view);
        if self.has_perspective(scene) {
            stage = metrics.place_stage(Size { width: screen.width, ..stage.size });
        }
        let scale = (stage.size.width / view.width).min(stage.size.height / view.height);
        if scale.is_finite() && scale > 0.0 {
            let projection = self.place_camera(scene, moment, stage);
            self.draw_stage(&ItemPainter {
                shapes: &self.shapes,
                rounded: &self.rounded,
                textures: &self.textures,
                text: &self.text,
                scene,
                moment,
                projection,
                area: stage,
                screen,
                quality: self.governor.quality(),
            });
            self.projection = Some(projection);
        } else {
            clear(scene.stage.backdrop);
            self.projection = None;
        }
        panels::draw(&self.shapes, &self.text, &scene.panels, stage, screen)
    }

    /// Converts a place from the last frame's map to the stage's units. A place on a panel is unchanged.
    pub fn unproject(&self, place: Place) -> Place {
        if place.target != PLACE_STAGE {
            return place;
        }
        match self.projection {
            Some(projection) => Place::on_stage(projection.unproject(place.at)),
            None => Place::default(),
        }
    }

    /// Takes the time that a frame took to draw and to present. While frames are late, effects are left out.
    pub fn record_frame_time(&mut self, time: Duration, refresh_rate: Option<f32>) {
        self.governor.record(time, refresh_rate);
    }

    fn has_perspective(&self, scene: &Scene) -> bool {
        !self.prefers_flat && scene.stage.flags & STAGE_DEPTH != 0
    }

    /// The projection that shows the camera's view in `area`.
    fn place_camera(&mut self, scene: &Scene, moment: Moment, area: Rect) -> Projection {
        let mut view = scene.camera.blended(moment.blend);
        view.origin = view.origin + shake(scene, moment);
        if self.has_perspective(scene) {
            Projection::tilted(view, area, self.lean.follow(scene, moment))
        } else {
            Projection::flat(view, area)
        }
    }

    fn draw_stage(&self, items: &ItemPainter) {
        let &ItemPainter { shapes, rounded, scene, moment, projection, area, screen, .. } = items;
        let creatures = CreaturePainter {
            rounded,
            creatures: Creatures::find(scene),
            projection,
            blend: moment.blend,
            seconds: (scene.stage.flags & STAGE_STILL == 0).then_some(moment.seconds),
        };
        if projection.is_flat() {
            flat::draw(items, &creatures);
        } else {
            perspective::draw(items, &creatures, &self.floor);
        }
        // A board that scrolls runs on under the bars of text, where it is dimmed.
        if self.has_perspective(scene) && scene.camera.view.size != scene.stage.bounds.size {
            let dimming = scene.stage.backdrop.faded(0.85);
            shapes.fill_rects(rects_around(area, Rect::of(screen)), dimming);
        }
    }
}
