//! The error that a Rust plugin's methods return.

/// Any error. The player reads its text, so name the cause and what to do.
pub type Error = Box<dyn std::error::Error>;

/// The result of a plugin's method.
pub type Result<T> = std::result::Result<T, Error>;
