//! The built-in levels. A test shows that each is valid.

use super::format::{NamedLevel, parse};
use super::identity::{Group, Origin};
use crate::assets;
use include_dir::Dir;
use std::sync::LazyLock;

pub const CHALLENGES_PER_WORLD: usize = 6;
/// The stars of the challenges that open each world in the menu.
pub const STARS_FOR_WORLD: [usize; 5] = [0, 9, 21, 34, 48];

static CAMPAIGN: LazyLock<Vec<NamedLevel>> = LazyLock::new(|| {
    let numbered = |(level, index)| NamedLevel { campaign_index: Some(index), ..level };
    read(Some(&assets::LEVELS)).zip(0..).map(numbered).collect()
});

static CHALLENGES: LazyLock<Vec<NamedLevel>> = LazyLock::new(|| {
    let with_origin = |level: NamedLevel| NamedLevel {
        origin: Some(Origin::new(Group::Challenges, &level.key)),
        ..level
    };
    read(assets::LEVELS.get_dir("challenges")).map(with_origin).collect()
});

static MAZES: LazyLock<Vec<NamedLevel>> = LazyLock::new(|| {
    let mut mazes: Vec<_> = read(assets::LEVELS.get_dir("mazes")).collect();
    // A maze goes by its wave's number.
    mazes.iter_mut().for_each(|maze| maze.board.name.clear());
    mazes
});

/// Arcade's levels, in order.
pub fn campaign() -> &'static [NamedLevel] {
    &CAMPAIGN
}

/// The challenges, world by world.
pub fn challenges() -> &'static [NamedLevel] {
    &CHALLENGES
}

pub fn mazes() -> &'static [NamedLevel] {
    &MAZES
}

/// The files are called `NUMBER-NAME.level`.
fn read(folder: Option<&'static Dir>) -> impl Iterator<Item = NamedLevel> {
    let mut files: Vec<_> = folder.into_iter().flat_map(Dir::files).collect();
    files.sort_by_key(|file| file.path());
    files.into_iter().flat_map(|file| parse(file.path(), file.contents())).map(|level| {
        let key = level.key.trim_start_matches(|it: char| it.is_ascii_digit() || it == '-').into();
        NamedLevel { key, ..level }
    })
}
