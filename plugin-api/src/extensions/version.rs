//! Lets a plugin of any kind say which version it is, for `nibbler plugins`.

use crate::abi::Text;
use crate::extension_list::Extension;

/// The name of this extension.
/// cbindgen:ignore
pub const NAME: &str = "nibbler.version";

/// The table of the plugin's extension "nibbler.version". The table and its text live as long as the
/// library stays loaded. The host reads the table without opening the plugin.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct VersionTable {
    /// The plugin's own version, such as `1.2.0`: 1 to 40 ASCII characters, without spaces.
    pub version: Text,
}

/// The safe form of [`VersionTable`].
pub trait Version {
    /// The plugin's own version, which is usually `env!("CARGO_PKG_VERSION")`.
    const VERSION: &str;
}

#[doc(hidden)]
pub const fn export<P: Version>() -> Extension {
    Extension::new(NAME, const { &VersionTable { version: Text::new(P::VERSION) } })
}
