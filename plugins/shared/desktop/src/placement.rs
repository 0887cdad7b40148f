//! Chooses the size and the place in which a window opens.

use crate::setup::WindowSetup;
use nibbler_plugin_api::extensions::window::*;
use nibbler_plugin_api::{Point, Rect, Size};

/// The flags under which the window system decides a window's size.
pub const ENLARGED: u32 = WINDOW_MAXIMIZED | WINDOW_FULL_SCREEN;

/// A smaller window would be hard to find and to resize.
const MIN_SIZE: Size = Size::new(160.0, 120.0);
/// The room that is left above a window that has to be moved, at a scale factor of 1.
const TITLE_BAR_HEIGHT: f32 = 32.0;

/// The desktop's monitors, in the units of a window's size.
pub struct Monitors {
    pub all: Vec<Rect>,
    /// The monitor for a window that has no place yet.
    pub current: Rect,
    /// The factor is 2 on a desktop that is scaled to 200%, and 1 where the window system scales a
    /// window's size itself.
    pub scale_factor: f32,
}

impl Monitors {
    /// The last window's state, brought onto a monitor, or else a centred window for the stage.
    pub fn place(&self, setup: &WindowSetup) -> WindowState {
        let Some(saved) = setup.state.filter(|it| it.width > 0 && it.height > 0) else {
            return to_state(Rect::around(self.current.centre(), self.size_for(setup.stage)), 0);
        };
        let mut bounds = to_bounds(saved);
        bounds.size.width = bounds.size.width.max(MIN_SIZE.width);
        bounds.size.height = bounds.size.height.max(MIN_SIZE.height);
        let bounds = match self.with_most_of(bounds).filter(|_| saved.has(WINDOW_HAS_POSITION)) {
            Some(_) if self.show_corners_of(bounds) => bounds,
            Some(monitor) => self.move_onto(monitor, bounds),
            None => self.centre(bounds.size),
        };
        to_state(bounds, saved.flags & (ENLARGED | WINDOW_FLOATING))
    }

    /// The size of a new window for a stage of this size, with room for the bars of text.
    fn size_for(&self, stage: Size) -> Size {
        let scale = self.scale_factor;
        let monitor = self.current.size;
        let unit = 32.0 * scale;
        let bars = 72.0 * scale;
        let max =
            Size::new(monitor.width.min(1500.0 * scale), monitor.height.min(1040.0 * scale)) * 0.92;
        let fit = unit.min(max.width / stage.width).min((max.height - bars) / stage.height).floor();
        let scrolls = fit < unit / 4.0;
        let wanted = if scrolls { stage * unit } else { stage * fit };
        let width = wanted.width.max(860.0 * scale).min(max.width);
        let height = (wanted.height + bars).max(620.0 * scale).min(max.height);
        Size::new(width.floor(), height.floor())
    }

    fn with_most_of(&self, bounds: Rect) -> Option<Rect> {
        let overlaps = self.all.iter().map(|&monitor| (monitor, overlap(monitor, bounds)));
        let largest =
            overlaps.filter(|it| it.1 > 0.0).max_by(|one, other| one.1.total_cmp(&other.1));
        largest.map(|(monitor, _)| monitor)
    }

    /// A window may lie across several monitors.
    fn show_corners_of(&self, bounds: Rect) -> bool {
        let (first, last) = (bounds.origin, bounds.end() - Point::new(1.0, 1.0));
        let corners = [first, Point::new(last.x, first.y), Point::new(first.x, last.y), last];
        corners.iter().all(|&corner| self.all.iter().any(|monitor| monitor.contains(corner)))
    }

    /// Keeps a size that fits any monitor, since a window system may choose the monitor itself.
    fn centre(&self, size: Size) -> Rect {
        let mut monitors = std::iter::once(&self.current).chain(&self.all);
        match monitors.find(|monitor| size.fits(monitor.size)) {
            Some(monitor) => Rect::around(monitor.centre(), size),
            None => self.move_onto(self.current, Rect::around(self.current.centre(), size)),
        }
    }

    fn move_onto(&self, monitor: Rect, Rect { origin, size }: Rect) -> Rect {
        let first = monitor.origin + Point::new(0.0, TITLE_BAR_HEIGHT * self.scale_factor);
        let room = Rect::between(first, monitor.end());
        let (width, height) = (size.width.min(room.size.width), size.height.min(room.size.height));
        let last = room.end() - Point::new(width, height);
        let (x, y) = (origin.x.min(last.x).max(first.x), origin.y.min(last.y).max(first.y));
        Rect::new(x, y, width, height)
    }
}

pub fn to_bounds(state: WindowState) -> Rect {
    Rect::new(state.x as f32, state.y as f32, state.width as f32, state.height as f32)
}

/// The state of a window whose content has these bounds on the desktop.
pub fn to_state(Rect { origin, size }: Rect, flags: u32) -> WindowState {
    WindowState {
        x: origin.x as i32,
        y: origin.y as i32,
        width: size.width as u32,
        height: size.height as u32,
        flags: flags | WINDOW_HAS_POSITION,
    }
}

/// The area that two rectangles share.
pub fn overlap(one: Rect, other: Rect) -> f32 {
    let width = one.end().x.min(other.end().x) - one.origin.x.max(other.origin.x);
    let height = one.end().y.min(other.end().y) - one.origin.y.max(other.origin.y);
    width.max(0.0) * height.max(0.0)
}
