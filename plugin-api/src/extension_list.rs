//! The list in which a Rust plugin's `extension` function looks a name up.

use std::ffi::c_void;

/// An extension's name and table.
pub struct Extension {
    pub(crate) name: &'static str,
    pub(crate) table: *const c_void,
}

impl Extension {
    pub(crate) const fn new<T>(name: &'static str, table: &'static T) -> Self {
        Self { name, table: std::ptr::from_ref(table).cast() }
    }
}

/// A plugin that has named extensions in its export macro.
pub trait Extended {
    /// The extensions that the plugin has named.
    const EXTENSIONS: &[Extension];
}
