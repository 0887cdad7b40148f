use crate::grid::lines;
use nibbler_plugin_api::{Point, Rect};

fn vertical(origin: f32, spacing: f32) -> Vec<f32> {
    let lines = lines(Rect::new(100.0, 0.0, 70.0, 50.0), Point::new(origin, 0.0), spacing, 1.0);
    lines.iter().filter(|line| line.size.width == 1.0).map(|line| line.origin.x).collect()
}

#[test]
fn lines_stay_aligned_with_the_squares_at_any_origin() {
    assert_eq!(vertical(100.0, 30.0), [130.0, 160.0]);
    assert_eq!(vertical(-1075.4, 30.0), [125.0, 155.0]);
}

#[test]
fn small_squares_share_a_line() {
    assert_eq!(vertical(100.0, 10.0), [120.0, 140.0, 160.0]);
    assert_eq!(vertical(100.0, 12.0), [112.0, 124.0, 136.0, 148.0, 160.0]);
}
