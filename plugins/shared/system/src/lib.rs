//! The calls to the operating system that several plugins make. Each system has a file.

#[cfg(unix)]
mod pin;
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

#[cfg(unix)]
pub use pin::pin_library;
pub use system::*;
