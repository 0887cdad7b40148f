//! The options that a plugin declares.
#![allow(unsafe_code)]

use nibbler_plugin_api::abi::Text;
use nibbler_plugin_api::extensions::options::{OPTION_ANY_TEXT, OPTION_COMMAND_LINE, OptionsTable};
use serde::{Deserialize, Serialize};

pub const MAX_OPTIONS: usize = 32;
const MAX_KEY_LENGTH: usize = 40;
const MAX_TEXT_LENGTH: usize = 400;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DeclaredOption {
    pub key: String,
    /// The choices, with the default first. An option that takes any text has none.
    pub values: Vec<String>,
    /// A word for the text, such as `FILE`, if the option takes any.
    pub placeholder: Option<String>,
    pub help: String,
    /// Whether the Settings page offers the option.
    pub in_settings: bool,
}

impl DeclaredOption {
    /// Reads one option beyond the limit, so that `plugins check` can tell that there are too many.
    ///
    /// # Safety
    /// Every pointer in `table` is valid.
    pub(crate) unsafe fn read_all(table: OptionsTable) -> Vec<Self> {
        // SAFETY: the caller guarantees that every pointer is valid.
        let text = |text: Text| unsafe { text.read() }.chars().take(MAX_TEXT_LENGTH).collect();
        // SAFETY: as above.
        let options = unsafe { table.options.read() }.take(MAX_OPTIONS + 1);
        let owned = options.map(|option| {
            let values: String = text(option.values);
            let is_text = option.flags & OPTION_ANY_TEXT != 0;
            Self {
                key: text(option.key),
                values: if is_text {
                    Vec::new()
                } else {
                    values.split('|').map(Into::into).collect()
                },
                placeholder: is_text.then_some(values),
                help: text(option.help),
                in_settings: option.flags & OPTION_COMMAND_LINE == 0,
            }
        });
        owned.collect()
    }

    /// Why the option can be neither given nor stored.
    pub fn fault(&self) -> Option<&'static str> {
        let is_allowed = |it: char| it.is_ascii_alphanumeric() || it == '-' || it == '_';
        if !(1..=MAX_KEY_LENGTH).contains(&self.key.len()) || !self.key.chars().all(is_allowed) {
            return Some("its key is not 1 to 40 ASCII letters, digits, `-` and `_`");
        }
        self.values.iter().any(String::is_empty).then_some("one of its values is empty")
    }

    /// The key and what it takes, as in `colors=auto|256|16`.
    pub fn usage(&self) -> String {
        format!("{}={}", self.key, self.placeholder.clone().unwrap_or(self.values.join("|")))
    }
}
