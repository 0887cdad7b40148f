//! Pins the library in memory: crossterm's SIGWINCH handler would outlive an unload, and crash.

fn main() {
    println!("cargo::rustc-cdylib-link-arg=-Wl,-z,nodelete");
}
