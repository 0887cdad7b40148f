//! Lets a front end say what it needs, so that the game offers only the front ends that can open.
//!
//! ```
//! # use nibbler_plugin_api::extensions::requirements::{REQUIRES_TERMINAL, Requirements};
//! # struct Ascii;
//! impl Requirements for Ascii {
//!     fn requirements() -> u32 {
//!         REQUIRES_TERMINAL
//!     }
//! }
//! ```

use crate::extension_list::Extension;
use crate::panics::catch_panic;

/// The name of this extension.
/// cbindgen:ignore
pub const NAME: &str = "nibbler.requirements";

/// The plugin needs the game to have a terminal. The host checks whether there is a terminal.
pub const REQUIRES_TERMINAL: u32 = 1 << 0;
/// The plugin has looked for something that it needs, such as a display, and not found it.
pub const REQUIRES_MISSING: u32 = 1 << 1;
/// The plugin is for scripts and shows a person nothing, so the menu does not offer it.
pub const REQUIRES_SCRIPT: u32 = 1 << 2;

/// The table of the plugin's extension "nibbler.requirements". The table lives as long as the
/// library stays loaded. The host uses the requirements only for its hints and its menu, and still
/// opens a plugin that the player asks for.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct RequirementsTable {
    /// Returns `REQUIRES_` flags. Called before `open`, in a process that has the game's environment
    /// but not its terminal. The function must be quick, and must have no side effects.
    pub requirements: Option<extern "C" fn() -> u32>,
}

/// The safe form of [`RequirementsTable`].
pub trait Requirements {
    /// Returns `REQUIRES_` flags. The function must be quick, and must have no side effects.
    fn requirements() -> u32;
}

#[doc(hidden)]
pub const fn export<P: Requirements>() -> Extension {
    extern "C" fn requirements<P: Requirements>() -> u32 {
        catch_panic(P::requirements).unwrap_or(0)
    }
    Extension::new(NAME, const { &RequirementsTable { requirements: Some(requirements::<P>) } })
}
