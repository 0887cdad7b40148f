use crate::event::{FrameMap, WindowEvent, coalesce_moves};
use crate::inbox::Inbox;
use crate::pointer::PointerInput::{self, *};
use nibbler_plugin_api::abi::{EVENT_KEY_DOWN, KEY_UP};
use nibbler_plugin_api::events::InputEvent;
use nibbler_plugin_api::extensions::pointer::*;
use nibbler_plugin_api::layout::Metrics;
use nibbler_plugin_api::{Event, Point, Rect, Size};

/// A window of 100 x 100 units that is filled by a stage of 10 x 10.
fn frame_map() -> FrameMap {
    let screen = Size::square(100.0);
    let measure = &|_: &str| 0.0;
    let [row, gap, padding, inset, title_scale] = [1.0; 5];
    let metrics = Metrics { screen, row, gap, padding, inset, title_scale, measure };
    let layout = metrics.layout(&[], Rect::of(screen), Rect::of(Size::square(10.0)));
    FrameMap { hit_map: layout.hit_map, size: screen }
}

fn drain(inbox: &mut Inbox, scale: f32) -> Vec<InputEvent> {
    let mut events = Vec::<WindowEvent>::new();
    inbox.drain(&mut events);
    let mut events = events.into_iter().map(|it| frame_map().locate(it, scale)).collect();
    coalesce_moves(&mut events);
    events
}

fn events(inputs: &[PointerInput], scale: f32) -> Vec<InputEvent> {
    let mut inbox = Inbox::default();
    for &input in inputs {
        inbox.push_pointer(input);
    }
    drain(&mut inbox, scale)
}

fn event(kind: u32, button: u32, on_stage: Option<f32>) -> InputEvent {
    let place = on_stage.map_or_else(Place::default, |at| Place::on_stage(diagonal(at)));
    PointerEvent { kind, button, place }.into()
}

fn diagonal(distance: f32) -> Point {
    Point::new(distance, distance)
}

#[test]
fn only_moves_in_a_row_are_coalesced_and_keys_keep_their_turn() {
    let mut inbox = Inbox::default();
    inbox.push_pointer(Move(diagonal(10.0)));
    inbox.push_pointer(Move(diagonal(20.0)));
    inbox.keyboard.press(Some(1), Some(KEY_UP), None, 0);
    for input in [Move(diagonal(30.0)), Button(BUTTON_MIDDLE, true), Button(BUTTON_MIDDLE, false)] {
        inbox.push_pointer(input);
    }
    let expected = [
        event(POINTER_MOVE, 0, Some(2.0)),
        Event::key(EVENT_KEY_DOWN, KEY_UP).into(),
        event(POINTER_MOVE, 0, Some(3.0)),
        event(POINTER_PRESS, BUTTON_MIDDLE, Some(3.0)),
        event(POINTER_RELEASE, BUTTON_MIDDLE, Some(3.0)),
    ];
    assert_eq!(drain(&mut inbox, 1.0), expected);
}

#[test]
fn a_position_is_scaled_and_is_nowhere_outside_the_window() {
    assert_eq!(events(&[Move(diagonal(150.0))], 2.0), [event(POINTER_MOVE, 0, Some(7.5))]);
    for input in [Move(diagonal(200.0)), Move(diagonal(-1.0)), Leave] {
        assert_eq!(events(&[input], 2.0), [event(POINTER_MOVE, 0, None)]);
    }
}

#[test]
fn a_held_button_is_released_once() {
    let inputs = [Position(diagonal(10.0)), Button(BUTTON_PRIMARY, true), ReleaseAll, ReleaseAll];
    let expected = [POINTER_PRESS, POINTER_RELEASE].map(|it| event(it, BUTTON_PRIMARY, Some(1.0)));
    assert_eq!(events(&inputs, 1.0), expected);
}

#[test]
fn smooth_scrolling_adds_up_to_notches_in_one_direction() {
    let [up, down] = [POINTER_WHEEL_UP, POINTER_WHEEL_DOWN].map(|kind| event(kind, 0, None));
    assert_eq!(events(&[0.4; 2].map(Scroll), 1.0), []);
    assert_eq!(events(&[0.4; 6].map(Scroll), 1.0), [down; 2]);
    assert_eq!(events(&[0.9, -0.5, -0.5, -2.0].map(Scroll), 1.0), [up; 3]);
    assert_eq!(events(&[Scroll(1e9)], 1.0).len(), 32);
}
