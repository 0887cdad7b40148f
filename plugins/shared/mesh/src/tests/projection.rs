use crate::perspective::{Lean, WALL_HEIGHT};
use crate::projection::Projection;
use nibbler_plugin_api::Scene;
use nibbler_plugin_api::abi::*;

const AREAS: [Rect; 2] = [Rect::new(0.0, 36.0, 1280.0, 648.0), Rect::new(0.0, 20.0, 500.0, 900.0)];

/// Views of many shapes, in two windows, at the extremes of the camera's lean.
fn cases() -> impl Iterator<Item = (Rect, Rect, Projection)> {
    let sizes = [(8.0, 8.0), (32.0, 22.0), (97.0, 65.0), (8.0, 60.0), (120.0, 8.0)];
    let leans = [(0.0, 0.0), (-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)];
    let case = |(width, height), area, (x, y)| {
        let view = Rect::new(199.0, -1.0, width, height);
        (view, area, Projection::tilted(view, area, Point::new(x, y)))
    };
    sizes.into_iter().flat_map(move |size| {
        AREAS.into_iter().flat_map(move |area| leans.map(|lean| case(size, area, lean)))
    })
}

fn squares(view: Rect) -> impl Iterator<Item = Point> {
    let row = move |y| {
        (0..view.size.width as u16)
            .map(move |x| view.origin + Point::new(f32::from(x) + 0.5, f32::from(y) + 0.5))
    };
    (0..view.size.height as u16).flat_map(row)
}

#[test]
fn every_square_is_in_the_window_and_the_pointer_finds_it_again() {
    for (view, area, projection) in cases() {
        for square in squares(view) {
            let shown = projection.project(square, 0.0).at;
            assert!(area.contains(shown), "{square:?} of {view:?}");
            assert!((projection.unproject(shown) - square).length() < 0.01);
        }
    }
}

#[test]
fn rows_are_level_and_up_is_up() {
    for (view, _, projection) in cases() {
        for square in squares(view) {
            let step = |x, y| {
                projection.project(square + Point::new(x, y), 0.0).at
                    - projection.project(square, 0.0).at
            };
            let (right, up) = (step(1.0, 0.0), step(0.0, -1.0));
            assert!(right.x > 0.0 && right.y == 0.0);
            assert!(up.x.abs() < 0.35 * -up.y, "{up:?} in {view:?}");
        }
    }
}

#[test]
fn no_wall_hides_the_middle_of_the_square_behind_it() {
    for (view, _, projection) in cases() {
        for wall in squares(view) {
            let covered = projection.unproject(projection.project(wall, WALL_HEIGHT).at) - wall;
            assert!(covered.x.abs() < 0.5 && covered.y.abs() < 0.5, "{covered:?} in {view:?}");
        }
    }
}

#[test]
fn a_pointer_in_the_sky_is_far_up_the_stage() {
    let projection = Projection::tilted(Rect::new(0.0, 0.0, 8.0, 8.0), AREAS[1], Point::default());
    let at = projection.unproject(Point::new(250.0, -5000.0));
    assert!(at.y < -8.0 && (at.x - 4.0).abs() < 0.01, "{at:?}");
}

#[test]
fn the_camera_leans_towards_the_focus_unless_motion_is_reduced() {
    let lean = |flags| {
        let view = Rect::new(0.0, 0.0, 20.0, 20.0);
        let at = Point::new(20.0, 10.0);
        let scene = Scene {
            stage: Stage { flags, ..Stage::default() },
            camera: Camera { view, before: view.origin },
            items: vec![Item { at, before: at, flags: ITEM_FOCUS, ..Item::default() }],
            ..Scene::default()
        };
        let mut lean = Lean::default();
        let frames =
            (0..300).map(|frame| Moment { seconds: f64::from(frame) / 60.0, ..Moment::default() });
        frames.fold(Point::default(), |_, moment| lean.follow(&scene, moment))
    };
    assert!((lean(0) - Point::new(1.0, 0.0)).length() < 0.01);
    assert_eq!(lean(STAGE_STILL), Point::default());
}
