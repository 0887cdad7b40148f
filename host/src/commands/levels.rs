//! `nibbler levels`.

use crate::error::Error;
use crate::{disk, output};
use nibbler_content::file::printable;
use nibbler_content::language::Language;
use nibbler_content::level::{self, Group, ListedLevel};
use nibbler_storage::progress::MAX_STARS;

#[derive(serde::Serialize)]
struct Entry {
    name: String,
    group: Group,
    /// A built-in level has none.
    path: Option<String>,
    stars: u8,
}

pub fn run(json: bool) -> Result<(), Error> {
    let files = disk::user_files();
    let mut store = disk::store_in(&files);
    store.recover();
    output::print_warnings(&mut store);
    let achievements = store.achievements();
    let entry = |level: ListedLevel| Entry {
        stars: level.open(&files).map_or(0, |level| achievements.stars(&level)),
        path: level.path().map(|path| path.display().to_string()),
        group: level.group,
        name: level.name,
    };
    let entries: Vec<_> = level::list(&files).into_iter().map(entry).collect();
    if json {
        return output::print_json(&serde_json::to_string(&entries)?);
    }
    let groups = entries.chunk_by(|a, b| a.group == b.group);
    output::print(&groups.map(format_group).collect::<Vec<_>>().join("\n\n"))
}

fn format_group(entries: &[Entry]) -> String {
    let row = |Entry { name, stars, .. }: &Entry| {
        let stars = "*".repeat((*stars).into());
        let width = MAX_STARS.into();
        format!("\n  {stars:.<width$}  {}", printable(name))
    };
    entries[0].group.title(&Language::default()) + &entries.iter().map(row).collect::<String>()
}
