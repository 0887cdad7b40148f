//! Lets a plugin of any kind declare the options that it reads. The host lists them, offers them on
//! its Settings page, and warns of an `--option` that no plugin reads.
//!
//! ```
//! # use nibbler_plugin_api::extensions::options::{OptionInfo, Options};
//! # struct Window;
//! impl Options for Window {
//!     const OPTIONS: &[OptionInfo] = &[
//!         OptionInfo::choice("grid", "on|off", "Marks the squares of the floor"),
//!         OptionInfo::text("dump", "FILE", "Writes each scene to a file").for_command_line(),
//!     ];
//! }
//! ```

use crate::abi::{Array, Text};
use crate::extension_list::Extension;

/// The name of this extension.
/// cbindgen:ignore
pub const NAME: &str = "nibbler.options";

/// The option takes any text, and `values` is a word for that text, such as `FILE`.
pub const OPTION_ANY_TEXT: u32 = 1 << 0;
/// The option is for scripts or debugging, so the Settings page does not offer it.
pub const OPTION_COMMAND_LINE: u32 = 1 << 1;

/// An option that a plugin reads from its setup. When the player changes the option, the host
/// closes the plugin and opens it again.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct OptionInfo {
    /// The key: up to 40 ASCII letters, digits, `-` and `_`. Plugins that declare the same key
    /// share its value.
    pub key: Text,
    /// The values, with `|` between them. The first value is the default.
    pub values: Text,
    /// One line that says what the option does.
    pub help: Text,
    /// `OPTION_` flags.
    pub flags: u32,
}

/// The table of the plugin's extension "nibbler.options". The table and all its text live as long as
/// the library stays loaded. The host reads the table without opening the plugin.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct OptionsTable {
    /// Every option that the plugin reads, and at most 32. A plugin that reads none gives an empty
    /// array, so that the host can tell a misspelt option.
    pub options: Array<OptionInfo>,
}

/// The safe form of [`OptionsTable`].
pub trait Options {
    /// Every option that the plugin reads, and at most 32.
    const OPTIONS: &[OptionInfo];
}

impl OptionInfo {
    /// An option with these `values`, such as `on|off`. The first is the default.
    pub const fn choice(key: &'static str, values: &'static str, help: &'static str) -> Self {
        Self { key: Text::new(key), values: Text::new(values), help: Text::new(help), flags: 0 }
    }

    /// An option that takes any text. `placeholder` is a word for that text, such as `FILE`.
    pub const fn text(key: &'static str, placeholder: &'static str, help: &'static str) -> Self {
        Self { flags: OPTION_ANY_TEXT, ..Self::choice(key, placeholder, help) }
    }

    /// The same option, left out of the Settings page.
    pub const fn for_command_line(self) -> Self {
        Self { flags: self.flags | OPTION_COMMAND_LINE, ..self }
    }
}

#[doc(hidden)]
pub const fn export<P: Options>() -> Extension {
    Extension::new(NAME, const { &OptionsTable { options: Array::new(P::OPTIONS) } })
}
