//! A snake's head, with its face.

use super::builder::{Layer, SceneBuilder, flag_if, item, with_image};
use nibbler_content::theme::{ColorRole, Element, SnakeStyle};
use nibbler_engine::Direction;
use nibbler_plugin_api::abi::*;

/// Each pair is the value now, and one tick ago.
pub struct Head<'a> {
    pub id: u32,
    pub style: &'a SnakeStyle,
    pub color: Color,
    pub at: [Point; 2],
    pub heading: [Direction; 2],
    /// How far the mouth is open, from 0 to 1.
    pub mouth: [f32; 2],
    pub is_alive: bool,
}

impl Head<'_> {
    pub fn draw(&self, builder: &mut SceneBuilder, [head_layer, face_layer]: [Layer; 2]) {
        let theme = builder.theme;
        let Self { id, at: [at, before], is_alive, .. } = *self;
        let [rotation, rotation_before] = self.heading.map(|it| 90.0 * f32::from(it as u8));
        let placed = |item| Item { id, before, rotation, rotation_before, ..item };
        let face = theme.element(if is_alive { Element::Face } else { Element::FaceOut });
        let (color, glyph) = if is_alive {
            (self.color, self.style.head_glyph(GLYPH_INKED, self.heading[0]))
        } else {
            (theme.color(ColorRole::Danger), face.glyph(GLYPH_INKED))
        };
        let disc = placed(item(SHAPE_DISC, head_layer, at, 1.06, color));
        let flags = ITEM_RAISED | ITEM_HEAD;
        builder.add(Item { glyph, ink: face.color(), glow: 0.6, flags, ..disc });

        let features = match face.image {
            Some(_) => with_image(item(0, face_layer, at, 1.75, face.color()), face.image.as_ref()),
            None => item(SHAPE_ARROW, face_layer, at, 0.55, face.color()),
        };
        let plain = Item {
            flags: ITEM_FACE | flag_if(!is_alive, ITEM_KNOCKED_OUT),
            corner: self.mouth[0],
            stroke: self.mouth[1],
            ..features
        };
        builder.add(placed(if theme.has_plain_faces() { plain } else { features }));
    }
}
