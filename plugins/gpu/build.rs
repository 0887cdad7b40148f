//! Pins the library in memory: macroquad can make one window for each load, and leaks megabytes
//! when it is unloaded. Between uses its thread sleeps and its window is hidden.

fn main() {
    println!("cargo::rustc-cdylib-link-arg=-Wl,-z,nodelete");
}
