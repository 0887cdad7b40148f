//! The loop round the app: the page's events in, and ticks, sounds and frames out.

mod requests;
mod start;

use crate::display::Display;
use crate::events::{Keyboard, Report, pad_event};
use crate::sound::Speaker;
use crate::{background, network, page, system};
use nibbler_app::{App, Notification};
use nibbler_content::file::Files;
use nibbler_content::t;
use nibbler_narration::Narration;
use nibbler_plugin_api::abi::*;
use nibbler_plugin_api::events::InputEvent;
use nibbler_plugin_api::extensions::pointer::PointerEvent;
use nibbler_plugin_api::extensions::touch::TouchEvent;
use nibbler_ui::scene;
use std::time::Duration;

/// A game that is sped up runs ticks for no longer than this in a frame.
const MAX_TIME_FOR_TICKS: Duration = Duration::from_millis(6);
/// The longest share code fits.
const MAX_PASTE_LENGTH: usize = 1 << 17;

pub struct Shell {
    app: App,
    files: Files,
    display: Box<dyn Display>,
    display_name: String,
    screen: Size,
    keyboard: Keyboard,
    speaker: Speaker,
    narration: Narration,
    /// The page's time when the game began.
    origin: Duration,
    /// The app's revision in the last frame, and that frame's time.
    shown: Option<(u64, Duration)>,
    frame_count: u64,
}

impl Shell {
    pub fn step(&mut self) {
        network::serve();
        let began = system::uptime();
        self.app.set_time(began - self.origin);
        for report in page::get::<Vec<Report>>("takeReports", ()) {
            self.handle(report);
            self.carry_out_requests();
        }
        let session = &self.app.state().session;
        let comes_in_bursts = session.speed() > 1.0 || !session.owns_clock();
        // The title screen has been shown before any network game, so none ends in an error.
        while self.app.update().unwrap_or(false)
            && comes_in_bursts
            && system::uptime() - began < MAX_TIME_FOR_TICKS
        {}
        self.carry_out_requests();
        self.speaker.play(&mut self.app);
        page::send("setTyping", self.app.is_typing());
    }

    pub fn draw(&mut self) {
        let capacity = self.display.capacity(self.screen);
        self.app.set_capacity(capacity);
        let (state, revision) = (self.app.state(), self.app.revision());
        let now = state.session.clock().now();
        let moment = scene::moment(state, self.frame_count);
        let is_moving = self.shown.is_some_and(|(_, then)| scene::is_moving_since(state, then));
        let has_changed = self.shown.is_none_or(|(shown, _)| shown != revision);
        if has_changed {
            let sentences = self.narration.follow(self.app.meaning(capacity));
            self.say(sentences);
        }
        let scene = self.app.scene(capacity);
        if has_changed || is_moving && self.display.animates(scene) {
            self.display.draw(scene, moment, self.screen);
            self.shown = Some((revision, now));
            self.frame_count += 1;
        }
    }

    pub fn trace_line(&mut self) -> Option<Vec<u8>> {
        self.app.trace_line(&self.display_name)
    }

    /// Hands sentences to the page's live region, for a screen reader.
    fn say(&self, sentences: Vec<String>) {
        if !sentences.is_empty() {
            page::send("say", (self.app.state().language.code(), sentences));
        }
    }

    fn handle(&mut self, report: Report) {
        let place = |x, y| self.display.place_at(Point::new(x, y));
        let event: InputEvent = match report {
            Report::Key(kind, name, code) => match self.keyboard.translate(kind, &name, code) {
                Some(event) if let Some(answer) = self.narration.answer(event) => {
                    return self.say(answer);
                }
                Some(event) => event.into(),
                None => return,
            },
            Report::Paste(text) => {
                for character in text.chars().filter(|it| !it.is_control()).take(MAX_PASTE_LENGTH) {
                    self.app.handle_event(
                        Event { character: character.into(), ..Event::new(EVENT_PASTE) },
                        true,
                    );
                }
                return;
            }
            Report::Copied => {
                return self.app.notify(Notification::Message(t!(self.app.state(), "copied")));
            }
            Report::Focus(true) => Event::new(EVENT_FOCUS_GAINED).into(),
            Report::Focus(false) => Event::new(EVENT_FOCUS_LOST).into(),
            Report::Mouse(kind, button, x, y) => {
                PointerEvent { kind, button, place: place(x, y) }.into()
            }
            Report::Touch(kind, finger, x, y) => {
                TouchEvent { kind, finger, at: Point::new(x, y), place: place(x, y) }.into()
            }
            Report::Pad(kind, pad, index) => pad_event(kind, pad, index).into(),
            Report::Resize(width, height) => {
                (self.screen, self.shown) = (Size::new(width, height), None);
                return self.app.set_capacity(self.display.capacity(self.screen));
            }
            Report::Hidden => {
                self.app.notify(Notification::Interrupted);
                return self.app.autosave();
            }
            Report::NewPainter => return self.switch_to(&self.display_name.clone()),
            Report::JobDone => return background::finish_job(page::bytes("takeBytes", ())),
            Report::Import(name) => return self.import(&name, &page::bytes("takeBytes", ())),
        };
        self.app.handle_event(event, true);
    }
}
