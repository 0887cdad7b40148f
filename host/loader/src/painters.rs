//! Loads the library that lends its painters, when they are first asked for.
#![allow(unsafe_code)]

use crate::library::Library;
use nibbler_platform::library_file;
use nibbler_plugin_api::extensions::painters::HostPaintersTable;
use nibbler_plugin_api::painter::Painter;
use std::path::Path;
use std::sync::OnceLock;

/// The library stays loaded from then on, so a plugin may keep the table.
pub fn table(lender: &Path) -> Option<&'static HostPaintersTable> {
    static TABLE: OnceLock<Option<HostPaintersTable>> = OnceLock::new();
    let load = || {
        library_file::check(lender).ok()?;
        Box::leak(Box::new(Library::load(lender).ok()?)).painters()
    };
    TABLE.get_or_init(load).as_ref()
}

/// A painter for the host's own use.
pub fn borrow_painter(lender: &Path) -> Option<Painter> {
    // SAFETY: the table's library is never unloaded.
    table(lender).map(|&table| unsafe { Painter::new(table) })
}
