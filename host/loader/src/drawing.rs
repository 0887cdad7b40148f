//! The host's side of the drawing extension. It checks a plugin's arguments, and calls the code that
//! a Rust plugin would call itself.
#![allow(unsafe_code)]

use crate::context::Context;
use crate::triangles::{cover_line, cover_shape};
use nibbler_plugin_api::abi::{Array, SHAPE_PATH, Scene, Text};
use nibbler_plugin_api::extensions::drawing::*;
use nibbler_plugin_api::extensions::pointer::Place;
use nibbler_plugin_api::layout::{DrawCommand, Metrics};
use nibbler_plugin_api::{Item, Panel, Point, Rect, Size};
use std::ffi::c_void;

/// A plugin's lengths are clamped to this, so that sums of lengths stay finite.
const MAX_LENGTH: f32 = 1e9;

pub static TABLE: HostDrawingTable = HostDrawingTable {
    stage_room,
    viewport,
    blend_item,
    blend_path,
    triangles,
    layout_panels,
    place_at,
};

unsafe extern "C" fn stage_room(metrics: *const DisplayMetrics) -> Size {
    // SAFETY: the plugin keeps the contract of `HostDrawingTable`.
    let Some(given) = (unsafe { metrics.as_ref() }) else { return Size::default() };
    checked_metrics(given, &|_| 0.0).available_size()
}

unsafe extern "C" fn viewport(
    metrics: *const DisplayMetrics,
    scene: *const Scene,
    blend: f32,
) -> Viewport {
    // SAFETY: the plugin keeps the contract of `HostDrawingTable`.
    let (Some(given), Some(scene)) = (unsafe { (metrics.as_ref(), scene.as_ref()) }) else {
        return Viewport::default();
    };
    let blend = if blend.is_nan() { 1.0 } else { blend.clamp(0.0, 1.0) };
    let view = scene.camera.blended(blend);
    let area = checked_metrics(given, &|_| 0.0).fit_stage(view.size);
    let scale = (area.size.width / view.size.width).min(area.size.height / view.size.height);
    Viewport { area, view, scale: if scale.is_finite() { scale.max(0.0) } else { 0.0 }, blend }
}

unsafe extern "C" fn blend_item(viewport: *const Viewport, item: *const Item) -> Item {
    // SAFETY: the plugin keeps the contract of `HostDrawingTable`.
    let given = unsafe { viewport.as_ref().zip(item.as_ref()) };
    given.map(|(viewport, item)| item_on_display(viewport, item)).unwrap_or_default()
}

unsafe extern "C" fn blend_path(
    context: *mut c_void,
    viewport: *const Viewport,
    scene: *const Scene,
    item: *const Item,
) -> Array<Point> {
    // SAFETY: the plugin keeps the contract of `HostDrawingTable`.
    let (Some(context), Some(viewport), Some(scene), Some(item)) =
        (unsafe { (Context::from_raw(context), viewport.as_ref(), scene.as_ref(), item.as_ref()) })
    else {
        return zeroed_array();
    };
    let mut results = context.drawing.borrow_mut();
    // SAFETY: as above.
    results.path = unsafe { line_on_display(viewport, scene, item) };
    Array::new(&results.path)
}

unsafe extern "C" fn triangles(
    context: *mut c_void,
    viewport: *const Viewport,
    scene: *const Scene,
    item: *const Item,
) -> Array<Point> {
    // SAFETY: the plugin keeps the contract of `HostDrawingTable`.
    let (Some(context), Some(viewport), Some(scene), Some(item)) =
        (unsafe { (Context::from_raw(context), viewport.as_ref(), scene.as_ref(), item.as_ref()) })
    else {
        return zeroed_array();
    };
    let shown = item_on_display(viewport, item);
    let mut results = context.drawing.borrow_mut();
    results.triangles = match item.shape {
        // SAFETY: as above.
        SHAPE_PATH => cover_line(&unsafe { line_on_display(viewport, scene, item) }, shown.stroke),
        _ => cover_shape(&shown),
    };
    Array::new(&results.triangles)
}

unsafe extern "C" fn layout_panels(
    context: *mut c_void,
    metrics: *const DisplayMetrics,
    viewport: *const Viewport,
    scene: *const Scene,
) -> Array<PanelCommand> {
    // SAFETY: the plugin keeps the contract of `HostDrawingTable`.
    let (Some(context), Some(&given), Some(&viewport), Some(scene)) = (unsafe {
        (Context::from_raw(context), metrics.as_ref(), viewport.as_ref(), scene.as_ref())
    }) else {
        return zeroed_array();
    };
    // SAFETY: as above.
    let panels: Vec<_> = unsafe { scene.panels.read().map(|it| Panel::from_abi(it)).collect() };
    let measure = |text: &str| match given.measure {
        _ if text.is_empty() => 0.0,
        // SAFETY: the function is the plugin's, and the text outlives the call.
        Some(measure) => at_least(0.0, unsafe { measure(given.font, Text::new(text)) }),
        None => text.chars().count() as f32 * at_least(1.0, given.row) / 2.0,
    };
    let metrics = checked_metrics(&given, &measure);
    let layout = metrics.layout(&panels, viewport.area, viewport.view);
    let commands = to_abi(&layout.commands, &metrics);
    // The results are borrowed only now, since `measure` may call this extension itself.
    let mut results = context.drawing.borrow_mut();
    results.layout = layout;
    results.commands = commands;
    Array::new(&results.commands)
}

unsafe extern "C" fn place_at(context: *mut c_void, point: Point) -> Place {
    // SAFETY: the plugin keeps the contract of `HostDrawingTable`.
    let Some(context) = (unsafe { Context::from_raw(context) }) else { return Place::default() };
    context.drawing.borrow().layout.hit_map.place_at(point)
}

fn checked_metrics<'a>(given: &DisplayMetrics, measure: &'a dyn Fn(&str) -> f32) -> Metrics<'a> {
    let DisplayMetrics { screen, gap, padding, inset, .. } = *given;
    let [width, height, gap, padding, inset] =
        [screen.width, screen.height, gap, padding, inset].map(|length| at_least(0.0, length));
    let [row, title_scale] = [given.row, given.title_scale].map(|length| at_least(1.0, length));
    Metrics { screen: Size::new(width, height), row, gap, padding, inset, title_scale, measure }
}

fn at_least(least: f32, length: f32) -> f32 {
    if length.is_nan() { least } else { length.clamp(least, MAX_LENGTH) }
}

fn to_display(viewport: &Viewport, point: Point) -> Point {
    viewport.area.origin + (point - viewport.view.origin) * viewport.scale
}

fn item_on_display(viewport: &Viewport, item: &Item) -> Item {
    let item = item.blended(viewport.blend);
    let scale = viewport.scale;
    let [at, before, end_before] =
        [item.at, item.before, item.end_before].map(|point| to_display(viewport, point));
    let size = item.size * scale;
    let corner = item.corner * scale;
    let stroke = item.stroke * scale;
    Item { at, before, end_before, size, corner, stroke, ..item }
}

/// An item that is not a path, or whose range is wrong, has no points.
///
/// # Safety
/// The scene's `points` are valid.
unsafe fn line_on_display(viewport: &Viewport, scene: &Scene, item: &Item) -> Vec<Point> {
    let all = scene.points;
    let first = item.first as usize;
    let count = item.count as usize;
    if item.shape != SHAPE_PATH || all.data.is_null() || first.saturating_add(count) > all.count {
        return Vec::new();
    }
    // SAFETY: the range lies within the array.
    let points =
        unsafe { Array { data: all.data.byte_add(first * all.stride), count, ..all }.read() };
    let mut line = item.blended_line(points.collect(), viewport.blend);
    for point in &mut line {
        *point = to_display(viewport, *point);
    }
    line.dedup();
    line
}

/// The results point to the text in `commands`.
fn to_abi(commands: &[DrawCommand], metrics: &Metrics) -> Vec<PanelCommand> {
    let mut results = Vec::new();
    let mut push = |kind, rect, color, text| {
        results.push(PanelCommand { kind, rect, color, text: Text::new(text) });
    };
    for command in commands {
        match *command {
            DrawCommand::Background { rect, fill, edge } => {
                push(COMMAND_FILL, rect, fill, "");
                if let Some(edge) = edge {
                    push(COMMAND_BORDER, rect, edge, "");
                }
            }
            DrawCommand::Selection { rect, color } => push(COMMAND_SELECTION, rect, color, ""),
            DrawCommand::Text { at, ref text, color, scale } => {
                if !text.is_empty() {
                    let size = Size::new((metrics.measure)(text), metrics.row) * scale;
                    push(COMMAND_TEXT, Rect { origin: at, size }, color, text);
                }
            }
        }
    }
    results
}

fn zeroed_array<T>() -> Array<T> {
    Array { data: std::ptr::null(), count: 0, stride: 0 }
}
