//! The stack of screens. The base shows the game, and can never be popped.

use crate::screen::{Screen, ScreenKind};

pub struct ScreenStack {
    base: Box<dyn Screen>,
    overlays: Vec<Box<dyn Screen>>,
}

impl ScreenStack {
    pub fn new(base: Box<dyn Screen>) -> Self {
        Self { base, overlays: Vec::new() }
    }

    pub fn top(&self) -> &dyn Screen {
        self.overlays.last().unwrap_or(&self.base).as_ref()
    }

    pub fn top_mut(&mut self) -> &mut dyn Screen {
        self.overlays.last_mut().unwrap_or(&mut self.base).as_mut()
    }

    pub fn push(&mut self, screen: Box<dyn Screen>) {
        self.overlays.push(screen);
    }

    pub fn pop(&mut self) {
        self.overlays.pop();
    }

    pub fn close_menu(&mut self) {
        while self.overlays.pop_if(|screen| screen.kind() == ScreenKind::Page).is_some() {}
    }

    pub fn front_end_changed(&mut self) {
        for screen in self.overlays.iter_mut().chain([&mut self.base]) {
            screen.front_end_changed();
        }
    }

    /// A menu that is open over the game stays open.
    pub(crate) fn set_base(&mut self, screen: Box<dyn Screen>) {
        self.base = screen;
    }
}
