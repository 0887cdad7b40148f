//! The parts that several screens share.

pub mod buttons;
pub mod dialogs;
pub mod icons;
pub mod key_hints;
pub mod menu;
pub mod page;
pub mod play_controls;
pub mod plugin_options;
pub mod question;
pub mod results;
pub mod row_text;
pub mod seats;
pub mod sharing;
pub mod tally;
pub mod text_field;
pub mod tiles;
pub mod times;
pub mod touch_buttons;
