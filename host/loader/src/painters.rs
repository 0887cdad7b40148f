//! Loads the library that lends its painters, when a plugin first asks for them.

use crate::library::Library;
use nibbler_platform::library_file;
use nibbler_plugin_api::extensions::painters::HostPaintersTable;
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
