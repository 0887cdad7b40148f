//! The built-in levels.

use super::format::{NamedLevel, parse};
use crate::assets;
use std::sync::LazyLock;

/// The files are called `NUMBER-NAME.level`. A test shows that each is valid.
static CAMPAIGN: LazyLock<Vec<NamedLevel>> = LazyLock::new(|| {
    let mut files: Vec<_> = assets::LEVELS.files().collect();
    files.sort_by_key(|file| file.path());
    let parsed = files.into_iter().flat_map(|file| parse(file.path(), file.contents()));
    let mut levels: Vec<_> = parsed.collect();
    for (index, level) in levels.iter_mut().enumerate() {
        level.key =
            level.key.trim_start_matches(|it: char| it.is_ascii_digit() || it == '-').into();
        level.campaign_index = Some(index);
    }
    levels
});

/// The campaign's levels, in order.
pub fn campaign() -> &'static [NamedLevel] {
    &CAMPAIGN
}
