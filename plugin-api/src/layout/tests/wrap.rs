use crate::layout::metrics::Metrics;

fn wrap(text: &str, max_width: f32) -> Vec<String> {
    let screen = Default::default();
    let measure = &|text: &str| text.chars().count() as f32;
    Metrics { screen, row: 1.0, gap: 2.0, padding: 0.0, inset: 1.0, title_scale: 1.0, measure }
        .wrap(text, max_width)
}

#[test]
fn rows_end_at_spaces_or_inside_a_long_word() {
    assert_eq!(wrap("one two three", 7.0), ["one two", "three"]);
    assert_eq!(wrap("a größenwahn", 5.0), ["a", "größe", "nwahn"]);
}

#[test]
fn wrapping_ends_even_with_a_negative_width() {
    assert_eq!(wrap("ab", -3.0), ["a", "b"]);
    assert_eq!(wrap("", -3.0), [""]);
}
