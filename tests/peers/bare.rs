//! The least that each library needs to come up and show a frame, and to go away again.

use crate::stage::*;
use crate::support::Pty;
use crossterm::{execute, terminal};
use std::time::Instant;

pub const WORD: &str = "bare";
const ROUNDS: usize = 15;
/// As the game's window is for 30 x 20.
const SIZE: (usize, usize) = (1024, 776);

/// The median milliseconds to open and to close.
pub fn measure(stage: &Stage, library: &str) -> (f64, f64) {
    let pty = Pty::new(80, 24);
    let _process = stage.start(&pty, WORD, library);
    let text = pty.until_text("ms");
    let figures: Vec<f64> = text.split_whitespace().filter_map(|word| word.parse().ok()).collect();
    (figures[0], figures[1])
}

#[derive(Default)]
struct Watch([Vec<f64>; 2]);

impl Watch {
    /// Openings and closings take turns.
    fn note(&mut self, began: Instant) {
        let is_closing = self.0[0].len() > self.0[1].len();
        self.0[usize::from(is_closing)].push(began.elapsed().as_secs_f64() * 1e3);
        pause(60);
    }

    fn time<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let (began, outcome) = (Instant::now(), work());
        self.note(began);
        outcome
    }

    fn report(self) {
        let [open, close] = self.0.map(|times| percentile(times, 50));
        println!("{open} {close} ms");
    }
}

pub fn run(library: &str) {
    let mut watch = Watch::default();
    for _ in 0..ROUNDS {
        match library {
            "crossterm" => {
                let frame = crossterm::style::Print("#".repeat(80 * 24));
                watch
                    .time(|| {
                        terminal::enable_raw_mode().and(execute!(
                            std::io::stdout(),
                            terminal::EnterAlternateScreen,
                            frame
                        ))
                    })
                    .unwrap();
                watch
                    .time(|| {
                        execute!(std::io::stdout(), terminal::LeaveAlternateScreen)
                            .and(terminal::disable_raw_mode())
                    })
                    .unwrap();
            }
            "minifb" => {
                let window = watch.time(|| {
                    let mut window =
                        minifb::Window::new(WORD, SIZE.0, SIZE.1, Default::default()).unwrap();
                    window.set_target_fps(0);
                    window
                        .update_with_buffer(&vec![0x204060; SIZE.0 * SIZE.1], SIZE.0, SIZE.1)
                        .map(|()| window)
                });
                watch.time(|| drop(window.unwrap()));
            }
            "macroquad" => return run_macroquad(watch),
            _ => return show_three_discs(),
        }
    }
    watch.report();
}

/// It cannot open a second window, so like the plugin it hides and shows its one.
fn run_macroquad(mut watch: Watch) {
    use macroquad::prelude::*;
    macroquad::Window::from_config(window(), async move {
        let desktop = nibbler_desktop::Desktop::connect().unwrap();
        let id = desktop.find_window(WORD).unwrap();
        let window = desktop.adopt(id, WORD);
        for _ in 0..ROUNDS {
            let began = Instant::now();
            window.show();
            clear_background(DARKBLUE);
            next_frame().await;
            watch.note(began);
            watch.time(|| window.hide());
        }
        watch.report();
    });
}

/// For the cost of OpenGL itself, at the start and in memory.
fn show_three_discs() {
    use macroquad::prelude::*;
    macroquad::Window::from_config(window(), async {
        loop {
            for (radius, colour) in [(140.0, RED), (90.0, GREEN), (40.0, BLUE)] {
                draw_circle(screen_width() / 2.0, screen_height() / 2.0, radius, colour);
            }
            next_frame().await;
            pause(500);
        }
    });
}

fn window() -> macroquad::window::Conf {
    macroquad::window::Conf {
        window_title: WORD.into(),
        window_width: SIZE.0 as i32,
        window_height: SIZE.1 as i32,
        ..Default::default()
    }
}
