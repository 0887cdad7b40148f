//! Pins the library in memory: its code runs on the device's thread, and an unload could leave
//! that thread's destructors pointing at nothing.

fn main() {
    println!("cargo::rustc-cdylib-link-arg=-Wl,-z,nodelete");
}
