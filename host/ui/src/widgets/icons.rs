//! The icon of a button, by its id.

use nibbler_plugin_api::abi::*;

pub fn icon(id: &str) -> u32 {
    match id {
        "resume" | "stay" | "race" => ICON_PLAY,
        "start" | "ready" | "keep" => ICON_CHECK,
        "title" => ICON_HOME,
        "network" | "host" | "join" => ICON_FRIENDS,
        "saved-games" | "save" => ICON_SAVE,
        "scores" => ICON_TROPHY,
        "settings" => ICON_SETTINGS,
        "help" => ICON_HELP,
        "quit" | "end" => ICON_QUIT,
        "back" => ICON_BACK,
        "keys" => ICON_KEYS,
        "copy" => ICON_COPY,
        "delete" => ICON_DELETE,
        _ => 0,
    }
}
