//! The fields of the trace that are there for bots.

use super::harness::script;
use nibbler_test_support::json;

#[test]
fn the_trace_tells_why_a_snake_died_and_whether_the_match_is_over() {
    let last = |arguments, keys: &str| script(arguments, &keys.replace(';', "\n")).pop().unwrap();
    let own = last("12 12 --length 6", "Up;Left;Down;");
    assert_eq!(json!([&own["snakes"][0]["cause"], &own["finished"]]), json!(["self", true]));
    let round = last("12 12 --mode versus", "Up;;;;");
    assert_eq!(
        json!([&round["snakes"][0]["cause"], &round["snakes"][1]["cause"], &round["finished"]]),
        json!(["wall", null, false])
    );
}

#[test]
fn the_trace_marks_each_square_for_sixteen_ticks_before_it_becomes_wall() {
    let lines = script("12 12 --mode versus --wrap --tick 6000 --length 1", &"\n".repeat(21));
    let count = |tick: usize, name| lines[tick][name].as_array().unwrap().len();
    assert_eq!(
        [4, 5, 20, 21].map(|tick| [count(tick, "closing"), count(tick, "walls")]),
        [[0, 0], [44, 0], [44, 0], [0, 44]]
    );
    assert_eq!(lines[20]["closing"], lines[21]["walls"]);
}
