//! Key bindings: the names of keys, the presets, and which control each key is bound to.

mod bindings;
mod control;
mod layouts;
mod names;
mod pad;
mod presets;
#[cfg(test)]
mod tests;

pub use bindings::{Bindings, MenuNeedsKey, numbered_slot};
pub use control::{Binding, Control};
pub use names::{Key, key_name, named_keys, parse_key, typed_character};
pub use pad::{PAD_CONTROLS, PadBindings, button_name, parse_button};
pub use presets::{MAX_LOCAL_PLAYERS, Preset};
