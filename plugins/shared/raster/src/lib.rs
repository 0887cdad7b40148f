//! Draws a scene as pixel art, for the framebuffer window and for the headless plugin's pictures.
//!
//! A dot is one pixel of the art. The stage and the text have dots of one size, which is a whole
//! number of the screen's pixels.

#![forbid(unsafe_code)]

mod backdrop;
mod bitmap_font;
mod canvas;
mod creature;
mod floor;
mod font;
mod mask;
mod ramp;
mod scaling;
mod sprite;
mod stage;
#[cfg(test)]
mod tests;
mod wall;

pub use canvas::Canvas;
use font::{Font, TextStyle, snap};
use nibbler_plugin_api::abi::{SHAPE_TEXT, STAGE_DEPTH, STAGE_GRID, STAGE_LETTERED};
use nibbler_plugin_api::layout::{DrawCommand, HitMap, Metrics};
use nibbler_plugin_api::{Capacity, Color, Moment, Point, Rect, Scene, Size};
use ramp::Ramp;

/// A stage that would have fewer dots in a unit gets smaller dots than the text.
const MIN_DOTS_PER_UNIT: f32 = 4.0;
/// A text item with fewer dots of height than this is written in small capitals.
const MIN_DOTS_FOR_LETTERS: f32 = 9.0;

/// Keeps buffers and sprites between frames.
#[derive(Default)]
pub struct Rasterizer {
    screen: Canvas,
    stage: stage::StagePainter,
    hit_map: HitMap,
    font: Font,
}

/// How many pixels wide a dot is.
fn text_zoom(screen: Size) -> f32 {
    (screen.width / 420.0).min(screen.height / 280.0).floor().max(1.0)
}

pub fn metrics(screen: Size, measure: &dyn Fn(&str) -> f32) -> Metrics<'_> {
    let zoom = text_zoom(screen);
    let row = 12.0 * zoom;
    let gap = 12.0 * zoom;
    let padding = 2.0 * zoom;
    let inset = 8.0 * zoom;
    Metrics { screen, row, gap, padding, inset, title_scale: 2.0, measure }
}

impl Rasterizer {
    pub fn capacity(width: usize, height: usize) -> Capacity {
        let screen = Size::new(width as f32, height as f32);
        let room = metrics(screen, &|_| 0.0).available_size();
        let zoom = text_zoom(screen);
        let at = |pixels_per_unit: f32| room * (1.0 / pixels_per_unit);
        let playable = at(4.0 * zoom.max(1.5));
        Capacity {
            comfortable: at(12.0 * zoom),
            playable,
            lettered: at(8.0),
            most: at(2.0),
            flags: 0,
        }
    }

    /// Whether the picture of `scene` changes between ticks. A grid moves by whole squares.
    pub fn is_animated(scene: &Scene) -> bool {
        scene.stage.flags & STAGE_GRID == 0 || !scene.effects.is_empty()
    }

    pub fn draw(&mut self, scene: &Scene, moment: Moment, width: usize, height: usize) -> &Canvas {
        let blend = if scene.stage.flags & STAGE_GRID == 0 { moment.blend } else { 1.0 };
        let screen = Size::new(width as f32, height as f32);
        let view = scene.camera.blended(blend);
        self.screen.resize(width, height);
        let measure = |text: &str| self.text_width(text, screen);
        let metrics = metrics(screen, &measure);
        let room = metrics.available_size();
        let fit = (room.width / view.size.width).min(room.height / view.size.height).floor();
        let is_drawable = fit.is_finite() && fit >= 1.0;
        let zoom = (fit / MIN_DOTS_PER_UNIT).floor().min(text_zoom(screen)).max(1.0);
        let dots = (fit / zoom).floor();
        let size = if is_drawable { view.size * (dots * zoom) } else { room };
        let area = Rect { origin: snap(metrics.place_stage(size).origin, text_zoom(screen)), size };
        let layout = metrics.layout(&scene.panels, area, view);
        let between_bars = metrics.place_stage(room);
        if is_drawable {
            let unscaled = self.stage.draw(&self.font, scene, Moment { blend, ..moment }, dots);
            let drawn = self.screen.blit_scaled(unscaled, area.origin, zoom as usize);
            self.screen.clear_around(drawn, Rect::of(screen), scene.stage.backdrop);
            if scene.stage.flags & STAGE_DEPTH != 0 {
                let color = scene.stage.backdrop;
                backdrop::draw(&mut self.screen, drawn, between_bars, color, text_zoom(screen));
            }
            self.draw_text_items(scene, blend, area, text_zoom(screen));
        } else {
            self.screen.clear_around(Rect::default(), Rect::of(screen), scene.stage.backdrop);
        }
        self.hit_map = layout.hit_map;
        for command in layout.commands {
            self.draw_command(command, text_zoom(screen));
        }
        &self.screen
    }

    /// The width of a panel's text on this screen, in pixels.
    pub fn text_width(&self, text: &str, screen: Size) -> f32 {
        self.font.width(text) * text_zoom(screen)
    }

    /// What lies where in the picture that was drawn last.
    pub fn hit_map(&self) -> &HitMap {
        &self.hit_map
    }

    /// Text items are drawn straight on the screen, since other scripts need its finer pixels.
    fn draw_text_items(&mut self, scene: &Scene, blend: f32, area: Rect, zoom: f32) {
        let view = scene.camera.blended(blend);
        let scale = area.size.width / view.size.width;
        let items =
            scene.items.iter().filter(|item| item.shape == SHAPE_TEXT && view.contains(item.at));
        // A lettered stage tells its pieces apart by their letters' case. Captions are all alike.
        let may_be_small = scene.stage.flags & STAGE_LETTERED == 0
            && items.clone().all(|item| self.font.has_small_letters(scene.text_of(item)));
        for item in items {
            let text = scene.text_of(item);
            let (style, dot) = self.fit_text(text, item.size * scale, may_be_small, zoom);
            let centre = area.origin + (item.blended(blend).at - view.origin) * scale;
            let corner = centre - self.font.size(text, style).half() * dot;
            let color = Color { a: u8::MAX, ..item.color };
            self.font.draw(&mut self.screen, corner, text, color, style, dot);
        }
    }

    /// The largest style in which `text` fits `room`, and the size of its dots. The dots are
    /// smaller than `zoom` only if no style fits otherwise.
    fn fit_text(&self, text: &str, room: Size, may_be_small: bool, zoom: f32) -> (TextStyle, f32) {
        let is_low = may_be_small && room.height < MIN_DOTS_FOR_LETTERS * zoom;
        let mut styles = Vec::new();
        if !is_low {
            styles.extend((0..4).rev().map(TextStyle::Doubled));
        }
        if may_be_small {
            styles.push(TextStyle::Small);
        }
        let dots = (1..=zoom as u8).rev().map(f32::from);
        let mut choices = dots.flat_map(|dot| styles.iter().map(move |&style| (style, dot)));
        choices
            .find(|&(style, dot)| (self.font.size(text, style) * dot).fits(room))
            .unwrap_or((TextStyle::PLAIN, 1.0))
    }

    fn draw_command(&mut self, command: DrawCommand, zoom: f32) {
        let screen = &mut self.screen;
        let snapped = |rect: Rect| Rect::between(snap(rect.origin, zoom), snap(rect.end(), zoom));
        match command {
            DrawCommand::Background { rect, fill, edge: None } => screen.fill(snapped(rect), fill),
            DrawCommand::Background { rect, fill, edge: Some(edge) } => {
                let rect = snapped(rect);
                let shadow = Rect { origin: rect.origin + Point::new(3.0, 3.0) * zoom, ..rect };
                screen.fill(shadow, Ramp::from(fill).outline);
                screen.fill(rect, fill);
                screen.draw_border(rect.grown(-2.0 * zoom), zoom, edge);
            }
            DrawCommand::Selection { rect, color } => {
                screen.tint(snapped(rect), color.faded(0.25));
                let corner =
                    Point::new(rect.origin.x, rect.centre().y) + Point::new(3.0, -4.0) * zoom;
                self.font.draw(screen, corner, ">", color, TextStyle::PLAIN, zoom);
            }
            DrawCommand::Text { at, text, color, scale } => {
                let corner = at + Point::new(0.0, 2.0 * zoom * scale);
                let style = TextStyle::Doubled(if scale > 1.0 { 1 } else { 0 });
                self.font.draw(screen, corner, &text, color, style, zoom);
            }
        }
    }
}
