//! The size and place of the last window. Losing the file costs only those.

use crate::small_file;
use crate::store::Store;
use nibbler_content::file::Files;
use nibbler_plugin_api::extensions::window::*;
use serde::{Deserialize, Serialize};

const FILE_NAME: &str = "window.json";

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredWindow {
    size: [u32; 2],
    position: Option<[i32; 2]>,
    maximized: bool,
    full_screen: bool,
}

pub fn load(files: &Files) -> Option<WindowState> {
    let StoredWindow { size: [width, height], position, maximized, full_screen } =
        small_file::load(files, FILE_NAME)?;
    let flag = |is_set: bool, flag| if is_set { flag } else { 0 };
    let flags = flag(position.is_some(), WINDOW_HAS_POSITION)
        | flag(maximized, WINDOW_MAXIMIZED)
        | flag(full_screen, WINDOW_FULL_SCREEN);
    let [x, y] = position.unwrap_or_default();
    (width > 0 && height > 0).then_some(WindowState { x, y, width, height, flags })
}

pub fn save(store: &mut Store, state: WindowState) {
    let stored = StoredWindow {
        size: [state.width, state.height],
        position: state.has(WINDOW_HAS_POSITION).then_some([state.x, state.y]),
        maximized: state.has(WINDOW_MAXIMIZED),
        full_screen: state.has(WINDOW_FULL_SCREEN),
    };
    store.write_json(FILE_NAME, &stored);
}
