use crate::outline::stroke;
use nibbler_plugin_api::Point;

#[test]
fn a_stroke_is_its_radius_away_from_its_line() {
    let (from, to) = (Point::new(0.0, 0.0), Point::new(40.0, 0.0));
    for line in [&[from, Point::new(20.0, 0.0), to][..], &[to, from]] {
        for ray in stroke(line, 5.0, 10.0, 0.0) {
            let edge = ray.origin + ray.direction * ray.length;
            assert!((nibbler_layout::distance_to_segment(edge, from, to) - 5.0).abs() < 0.01);
        }
    }
    assert!(stroke(&[], 5.0, 10.0, 0.0).is_empty());
}
