//! Minimal programs that show a plain frame with each of the three libraries, and switch at a key.

use crate::harness::{BARE, sleep_ms};
use crossterm::{execute, terminal};
use macroquad::prelude::*;
use nibbler_desktop::x11::current_glx_handles;
use nibbler_desktop::{Toolkit, WindowEvent, WindowSetup};
use std::cell::Cell;
use std::fs::File;
use std::io::{Read, Write, stdin, stdout};
use std::process::Command;
use std::rc::Rc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

/// The size of the game's window for a board of 30 x 20.
const SIZE: (usize, usize) = (1024, 776);

/// Keys 1, 2 and 3 switch, and a line like the game's goes to `trace` after each first frame.
pub fn switch_at_keys(trace: &str) -> ! {
    let trace = File::create(trace).unwrap();
    let ((wake, woken), (report, keys)) = (channel(), channel());
    let theirs = trace.try_clone().unwrap();
    std::thread::spawn(move || in_macroquad(theirs, woken, report));
    let mut key = '1';
    loop {
        key = match key {
            '2' => in_minifb(&trace),
            '3' => wake.send(()).map(|()| keys.recv().unwrap()).unwrap(),
            _ => in_crossterm(&trace),
        };
    }
}

fn announce(mut trace: &File, renderer: &str) {
    trace.write_all(format!("{{\"renderer\":\"{renderer}\"}}\n").as_bytes()).unwrap();
}

fn in_crossterm(trace: &File) -> char {
    terminal::enable_raw_mode().unwrap();
    let frame = crossterm::style::Print("#".repeat(80 * 24));
    execute!(stdout(), terminal::EnterAlternateScreen, frame).unwrap();
    announce(trace, "terminal");
    let mut key = [0];
    stdin().read_exact(&mut key).unwrap();
    execute!(stdout(), terminal::LeaveAlternateScreen).unwrap();
    terminal::disable_raw_mode().unwrap();
    key[0].into()
}

struct LastKey(Rc<Cell<Option<char>>>);

impl minifb::InputCallback for LastKey {
    fn add_char(&mut self, character: u32) {
        self.0.set(char::from_u32(character));
    }
}

fn in_minifb(trace: &File) -> char {
    let mut window =
        minifb::Window::new("framebuffer", SIZE.0, SIZE.1, Default::default()).unwrap();
    let key = Rc::new(Cell::new(None));
    window.set_input_callback(Box::new(LastKey(key.clone())));
    window.set_target_fps(0);
    window.update_with_buffer(&vec![0x204060; SIZE.0 * SIZE.1], SIZE.0, SIZE.1).unwrap();
    announce(trace, "framebuffer");
    loop {
        std::thread::sleep(Duration::from_micros(100));
        window.update();
        if let Some(key) = key.get() {
            return key;
        }
    }
}

/// macroquad cannot open a second window, so like the plugin this hides and shows its one window.
fn in_macroquad(trace: File, woken: Receiver<()>, keys: Sender<char>) {
    woken.recv().unwrap();
    macroquad::Window::from_config(window(), async move {
        let desktop = nibbler_desktop::connect(Toolkit::Macroquad).unwrap();
        let search = Command::new("xdotool").args(["search", "--sync", "--name", BARE]).output();
        let id = String::from_utf8(search.unwrap().stdout).unwrap().trim().parse().unwrap();
        let errors = desktop.ignore_errors();
        #[allow(unsafe_code)]
        // SAFETY: macroquad keeps its window open until this block ends.
        let handles = unsafe { current_glx_handles(id) }.unwrap();
        // The stage of a board of 30 x 20 gives a window of `SIZE`.
        let mut setup = WindowSetup::default();
        setup.stage.width = 32.0;
        setup.stage.height = 22.0;
        let state = desktop.monitors().place(&setup);
        let mut window = desktop.attach(handles, "gpu", state, &errors).unwrap();
        loop {
            clear_background(DARKBLUE);
            next_frame().await;
            announce(&trace, "gpu");
            let key = loop {
                let mut events = Vec::new();
                window.wait(handles, None);
                next_frame().await;
                window.drain_events(&mut events);
                let typed = events.iter().find_map(|event| match event {
                    WindowEvent::Basic(it) if it.character != 0 => char::from_u32(it.character),
                    _ => None,
                });
                if let Some(typed) = typed {
                    break typed;
                }
            };
            window.as_hideable().unwrap().hide();
            keys.send(key).unwrap();
            woken.recv().unwrap();
            window.as_hideable().unwrap().show_again(handles, &setup);
        }
    });
}

/// Shows a minimal scene, to measure the start-up time and memory of OpenGL itself.
pub fn show_three_discs() {
    macroquad::Window::from_config(window(), async {
        loop {
            for (radius, colour) in [(140.0, RED), (90.0, GREEN), (40.0, BLUE)] {
                draw_circle(screen_width() / 2.0, screen_height() / 2.0, radius, colour);
            }
            next_frame().await;
            sleep_ms(500);
        }
    });
}

fn window() -> Conf {
    Conf {
        window_title: BARE.into(),
        window_width: SIZE.0 as i32,
        window_height: SIZE.1 as i32,
        ..Default::default()
    }
}
