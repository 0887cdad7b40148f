//! The pixel art, with a pixel for each CSS pixel.

use super::Display;
use crate::page;
use nibbler_plugin_api::abi::CAN_ANIMATE;
use nibbler_plugin_api::extensions::pointer::Place;
use nibbler_plugin_api::{Capacity, Moment, Point, Scene, Size};
use nibbler_raster::Rasterizer;

#[derive(Default)]
pub struct Pixels {
    rasterizer: Rasterizer,
    rgba: Vec<[u8; 4]>,
}

impl Display for Pixels {
    fn capacity(&self, screen: Size) -> Capacity {
        Capacity {
            flags: CAN_ANIMATE,
            ..Rasterizer::capacity(screen.width as usize, screen.height as usize)
        }
    }

    fn draw(&mut self, scene: &Scene, moment: Moment, screen: Size) {
        let (width, height) = (screen.width as usize, screen.height as usize);
        let pixels = self.rasterizer.draw(scene, moment, width, height).pixels();
        self.rgba.clear();
        self.rgba.extend(pixels.iter().map(|rgb| (rgb << 8 | 0xFF).to_be_bytes()));
        page::send_bytes("drawPixels", (width, height), self.rgba.as_flattened());
    }

    fn animates(&self, scene: &Scene) -> bool {
        Rasterizer::is_animated(scene)
    }

    fn place_at(&self, point: Point) -> Place {
        self.rasterizer.hit_map().place_at(point)
    }
}
