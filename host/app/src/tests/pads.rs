//! What gamepads and the focus mean, on a clock that the test sets.

use crate::{App, Environment};
use nibbler_content::file::Files;
use nibbler_content::mode::Mode;
use nibbler_content::options::{GameOptions, PartialOptions};
use nibbler_engine::{AnyGame, Direction};
use nibbler_plugin_api::abi::{EVENT_FOCUS_GAINED, EVENT_FOCUS_LOST, LINE_SELECTED, PANEL_DIALOG};
use nibbler_plugin_api::events::InputEvent;
use nibbler_plugin_api::extensions::gamepad::*;
use nibbler_plugin_api::extensions::pointer::*;
use nibbler_plugin_api::{Capacity, Event, Point, Size};
use nibbler_session::GameSource;
use nibbler_ui::{Phase, PluginRequest};
use std::time::Duration;

fn start(mode: Mode, players: usize) -> App {
    let mode = Some(mode);
    let players = Some(players);
    let width = Some(20);
    let height = Some(20);
    let given =
        PartialOptions { mode, players, width, height, seed: Some(1), ..Default::default() };
    let options = GameOptions::new(given, &Files::default()).unwrap();
    App::new(GameSource::New(options.into(), None), Environment::default(), false).unwrap()
}

fn send(game: &mut App, kind: u32, pad: u32, button: u32) -> Vec<PluginRequest> {
    game.handle_event(PadEvent { kind, pad, button }, false);
    game.take_requests()
}

fn tap(game: &mut App, pad: u32, button: u32) {
    let requests = send(game, PAD_PRESS, pad, button);
    assert!(!requests.contains(&PluginRequest::Quit));
    send(game, PAD_RELEASE, pad, button);
}

fn wait(game: &mut App, ms: u64) {
    for _ in 0..ms {
        game.set_time(game.state().session.clock().now() + Duration::from_millis(1));
        game.update().unwrap();
    }
}

fn headings(game: &App) -> Vec<Direction> {
    let AnyGame::Snake(game) = game.state().session.game() else { unreachable!() };
    game.arena().snakes().iter().map(|snake| snake.heading()).collect()
}

fn selected(game: &mut App) -> String {
    let panels = &game.scene(Capacity::uniform(Size::square(99.0))).panels;
    let dialog = panels.iter().find(|panel| panel.kind == PANEL_DIALOG).unwrap();
    dialog.lines.iter().find(|line| line.flags & LINE_SELECTED != 0).unwrap().label.clone()
}

#[test]
fn a_pad_keeps_its_seat_when_another_is_unplugged() {
    let mut game = start(Mode::Versus, 2);
    [7, 9].into_iter().for_each(|pad| _ = send(&mut game, PAD_CONNECTED, pad, 0));
    [7, 9].into_iter().for_each(|pad| tap(&mut game, pad, PAD_BUTTON_EXTRA));
    send(&mut game, PAD_DISCONNECTED, 7, 0);
    assert_eq!(game.phase(), Phase::Paused);
    tap(&mut game, 9, PAD_BUTTON_UP);
    tap(&mut game, 4, PAD_BUTTON_DOWN);
    wait(&mut game, 10);
    assert_eq!(headings(&game), [Direction::Down, Direction::Up]);
}

#[test]
fn a_held_direction_repeats_in_a_menu() {
    let mut game = start(Mode::Classic, 1);
    tap(&mut game, 0, PAD_BUTTON_SELECT);
    send(&mut game, PAD_PRESS, 0, PAD_BUTTON_UP);
    wait(&mut game, 399);
    assert_eq!(selected(&mut game), "Quit");
    wait(&mut game, 120);
    send(&mut game, PAD_RELEASE, 0, PAD_BUTTON_UP);
    wait(&mut game, 1000);
    assert_eq!(selected(&mut game), "Settings");
}

#[test]
fn a_pad_counts_only_while_the_game_has_the_focus() {
    let mut game = start(Mode::Classic, 1);
    game.handle_event(Event::new(EVENT_FOCUS_LOST), false);
    tap(&mut game, 0, PAD_BUTTON_START);
    assert_eq!(game.phase(), Phase::Paused);
    game.handle_event(Event::new(EVENT_FOCUS_GAINED), false);
    tap(&mut game, 0, PAD_BUTTON_START);
    assert_eq!(game.phase(), Phase::Playing);
}

#[test]
fn a_button_that_follows_the_last_steering_leaves_the_end_screen_up() {
    let mut game = start(Mode::Classic, 1);
    while game.phase() == Phase::Playing {
        tap(&mut game, 0, PAD_BUTTON_UP);
        wait(&mut game, 100);
    }
    tap(&mut game, 0, PAD_BUTTON_SOUTH);
    assert_eq!(game.phase(), Phase::Over);
    wait(&mut game, 400);
    tap(&mut game, 0, PAD_BUTTON_SOUTH);
    assert_eq!(game.phase(), Phase::Playing);
}

#[test]
fn no_one_button_quits_a_game_of_any_mode() {
    use nibbler_content::Choice;
    for (&mode, button) in Mode::ALL.iter().flat_map(|mode| (0..20).map(move |it| (mode, it))) {
        tap(&mut start(mode, 1), 0, button);
    }
}

#[test]
fn the_click_that_gives_the_focus_turns_no_snake() {
    let place = Place::on_stage(Point::new(10.5, 0.5));
    let click =
        InputEvent::from(PointerEvent { kind: POINTER_PRESS, button: BUTTON_PRIMARY, place });
    let focus = Event::new(EVENT_FOCUS_GAINED).into();
    for order in [[click, focus], [focus, click]] {
        let mut game = start(Mode::Classic, 1);
        game.handle_event(Event::new(EVENT_FOCUS_LOST), false);
        order.into_iter().for_each(|event| game.handle_event(event, false));
        wait(&mut game, 300);
        assert_eq!(headings(&game), [Direction::Right]);
        game.handle_event(click, false);
        wait(&mut game, 300);
        assert_eq!(headings(&game), [Direction::Up]);
    }
}
