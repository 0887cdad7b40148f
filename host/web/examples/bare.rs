//! A page that only clears the screen with macroquad. The benchmark compares the game's start with it.

fn main() {
    #[cfg(target_family = "wasm")]
    macroquad::Window::new("Bare", async {
        loop {
            macroquad::window::clear_background(macroquad::color::DARKBLUE);
            macroquad::window::next_frame().await;
        }
    });
}
