//! The title screen's last choices. Losing the file costs only those.

use crate::small_file;
use crate::store::Store;
use nibbler_content::file::Files;
use nibbler_content::options::Remembered;

const FILE_NAME: &str = "choices.json";

pub fn load(files: &Files) -> Remembered {
    small_file::load(files, FILE_NAME).unwrap_or_default()
}

pub fn save(store: &mut Store, remembered: &Remembered) {
    store.write_json(FILE_NAME, remembered);
}
