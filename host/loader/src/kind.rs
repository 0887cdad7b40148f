//! What the kinds of plugin are called.

use nibbler_platform::crash_guard::Role;
use nibbler_plugin_api::abi::{KIND_AUDIO, KIND_INPUT};

/// The word for a `KIND_` in `nibbler plugins`. The kind's command-line option has that name too.
pub fn kind_name(kind: u32) -> &'static str {
    match kind {
        KIND_AUDIO => "audio",
        KIND_INPUT => "input",
        _ => "renderer",
    }
}

pub fn kind_in_words(kind: u32) -> &'static str {
    match kind {
        KIND_AUDIO => "a sound plugin",
        KIND_INPUT => "an input plugin",
        _ => "a renderer",
    }
}

pub fn role(kind: u32) -> Role {
    match kind {
        KIND_AUDIO => Role::Audio,
        KIND_INPUT => Role::Input,
        _ => Role::FrontEnd,
    }
}
