//! The view in 3D, as the game's instance sees it. It sends its scenes to the [`painter`](super::painter).

use super::Display;
use super::painter::Request;
use crate::page;
use nibbler_mesh::Painter;
use nibbler_plugin_api::abi::{CAN_ANIMATE, CAN_SEE_BEYOND_VIEW};
use nibbler_plugin_api::extensions::pointer::Place;
use nibbler_plugin_api::{Capacity, Moment, Point, Scene, Size};

/// The revisions of the scene that the painter has, and of its images.
pub struct Mesh(Option<(u64, u64)>);

fn send(function: &str, request: &Request) -> Result<Vec<u8>, String> {
    page::call(function, (), &postcard::to_stdvec(request).unwrap_or_default())
}

impl Mesh {
    pub fn open() -> Option<Self> {
        send("startPainter", &Request::Start).ok().map(|_| Self(None))
    }
}

impl Display for Mesh {
    fn capacity(&self, screen: Size) -> Capacity {
        Capacity { flags: CAN_ANIMATE | CAN_SEE_BEYOND_VIEW, ..Painter::capacity(screen) }
    }

    fn draw(&mut self, scene: &Scene, moment: Moment, screen: Size) {
        let (revision, images_revision) =
            self.0.replace((scene.revision, scene.images_revision)).unzip();
        let changed = (revision != Some(scene.revision)).then(|| {
            let has_images = images_revision == Some(scene.images_revision);
            let images = if has_images { Default::default() } else { scene.images.clone() };
            Box::new(Scene { images, ..scene.clone() })
        });
        _ = send("paintFrame", &Request::Draw(changed, moment, screen));
    }

    fn animates(&self, _: &Scene) -> bool {
        true
    }

    fn place_at(&self, point: Point) -> Place {
        let answer = send("askPainter", &Request::Locate(point)).unwrap_or_default();
        postcard::from_bytes(&answer).unwrap_or_default()
    }
}
