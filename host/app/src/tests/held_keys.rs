//! Keys that are held where releases are not reported, and pasted text, on a clock that the test sets.

use crate::{App, Environment};
use nibbler_content::file::Files;
use nibbler_content::mode::Mode;
use nibbler_content::options::{GameOptions, PartialOptions};
use nibbler_plugin_api::Event;
use nibbler_plugin_api::abi::*;
use nibbler_session::GameSource;
use nibbler_ui::{Phase, PluginRequest};
use std::time::Duration;

/// The delays and intervals of repeats that systems have by default, and a stream with no delay.
const KEYBOARDS: [(u64, u64); 5] = [(660, 40), (500, 30), (250, 33), (500, 84), (30, 30)];

/// A game, and all that it has been through.
struct Player {
    game: App,
    now: u64,
    phases: Vec<Phase>,
    requests: Vec<PluginRequest>,
}

impl Player {
    fn new(mode: Mode) -> Self {
        let mode = Some(mode);
        let width = Some(400);
        let height = Some(400);
        let given = PartialOptions { mode, width, height, seed: Some(1), ..Default::default() };
        let source =
            GameSource::New(GameOptions::new(given, &Files::default()).unwrap().into(), None);
        let game = App::new(source, Environment::default(), false).unwrap();
        Self { phases: vec![game.phase()], game, now: 0, requests: Vec::new() }
    }

    fn note(&mut self) {
        let requests = self.game.take_requests();
        self.requests.extend(requests.into_iter().filter(|it| *it != PluginRequest::ListPlugins));
        self.phases.push(self.game.phase());
        self.phases.dedup();
    }

    fn wait(&mut self, ms: u64) {
        for _ in 0..ms {
            self.now += 1;
            self.game.set_time(Duration::from_millis(self.now));
            self.game.update().unwrap();
            self.note();
        }
    }

    fn send(&mut self, event: Event) {
        self.game.handle_event(event, false);
        self.note();
    }

    fn type_keys(&mut self, keys: &[u32]) {
        keys.iter().for_each(|&key| self.send(Event::key(EVENT_KEY_DOWN, key)));
    }

    fn hold(&mut self, key: impl Into<u32> + Copy, (delay, interval): (u64, u64)) {
        // A stream with no delay that soon follows another cannot be told from a gap in it.
        let rest = if delay == interval { 1200 } else { 400 };
        for ms in [delay].into_iter().chain([interval; 30]).chain([rest]) {
            self.type_keys(&[key.into()]);
            self.wait(ms);
        }
    }
}

#[test]
fn a_held_key_toggles_once() {
    for keyboard in KEYBOARDS {
        let mut player = Player::new(Mode::Classic);
        player.hold('p', keyboard);
        player.hold('p', keyboard);
        player.hold(KEY_TAB, keyboard);
        player.hold(KEY_F1 + 3, keyboard);
        assert_eq!(player.phases, [Phase::Playing, Phase::Paused, Phase::Playing, Phase::Menu]);
        assert_eq!(player.requests, [PluginRequest::NextSound]);
    }
}

#[test]
fn a_held_key_does_not_fall_through_to_the_next_screen() {
    for keyboard in KEYBOARDS {
        let mut player = Player::new(Mode::Themed);
        player.hold('1', keyboard);
        player.type_keys(&[KEY_TAB]);
        player.hold(KEY_ESCAPE, keyboard);
        player.type_keys(&['y'.into(), KEY_UP]);
        player.hold('8', keyboard);
        use Phase::*;
        assert_eq!(
            player.phases,
            [ChooseSpeed, ChooseWrap, Menu, ChooseWrap, Ready, Playing, Crash]
        );
        assert_eq!(player.requests, []);
    }
}

#[test]
fn every_tap_counts_however_soon_it_follows_another() {
    for gap in [0, 70, 120, 200, 400, 660, 2000] {
        let mut player = Player::new(Mode::Classic);
        for _ in 0..5 {
            player.type_keys(&['p'.into()]);
            player.wait(gap);
        }
        player.wait(110);
        assert_eq!(player.phases.len(), 6, "{gap}");
    }
}

#[test]
fn a_tap_that_is_held_back_still_comes_before_the_next_key() {
    let mut player = Player::new(Mode::Classic);
    player.type_keys(&['p'.into()]);
    player.wait(300);
    player.type_keys(&['p'.into(), KEY_TAB, KEY_TAB]);
    assert_eq!(player.phases, [Phase::Playing, Phase::Paused, Phase::Menu, Phase::Playing]);
}

#[test]
fn pasted_text_goes_into_a_text_field_and_nowhere_else() {
    let mut player = Player::new(Mode::Classic);
    let paste = |player: &mut Player, text: &str| {
        text.chars().for_each(|it| player.send(Event::typed(EVENT_PASTE, it)));
    };
    paste(&mut player, "rp2\t \x1b");
    assert_eq!((&player.phases[..], &player.requests[..]), (&[Phase::Playing][..], &[][..]));
    player.type_keys(&[KEY_TAB, KEY_UP, KEY_UP, KEY_UP, KEY_ENTER, KEY_DOWN, KEY_ENTER]);
    player.type_keys(&[KEY_BACKSPACE; 16]);
    paste(&mut player, "Ada\n Lovelace, Countess");
    player.type_keys(&[KEY_ENTER]);
    assert_eq!(player.game.state().settings.name, "Ada Lovelace, Co");
}
