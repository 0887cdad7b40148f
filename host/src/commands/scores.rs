//! `nibbler scores`.

use crate::error::Error;
use crate::{disk, output};
use nibbler_content::file::printable;
use nibbler_content::language::Language;
use nibbler_storage::scores::{RankedScore, Score, ScoreTable, TOP_RANKS};
use nibbler_storage::settings::MAX_NAME_LENGTH;
use unicode_width::UnicodeWidthStr;

/// A score as `--json` prints it.
#[derive(serde::Serialize)]
struct Entry<'a> {
    #[serde(flatten)]
    score: &'a Score,
    rank: usize,
    replay: Option<String>,
}

pub fn run(json: bool) -> Result<(), Error> {
    let mut store = disk::store_in(&disk::user_files());
    store.recover();
    output::print_warnings(&mut store);
    if json {
        let tables = store.score_tables(usize::MAX);
        let entries = tables.iter().flatten().map(|RankedScore { score, rank, replay, .. }| {
            Entry { score, rank: *rank, replay: replay.as_ref().map(|it| it.display().to_string()) }
        });
        return output::print_json(&serde_json::to_string(&Vec::from_iter(entries))?);
    }
    output::print(&match &store.score_tables(TOP_RANKS)[..] {
        [] => "There are no scores yet. A game is listed here once it is played to its end.".into(),
        tables => tables.iter().map(format_table).collect::<Vec<_>>().join("\n\n"),
    })
}

fn format_table(table: &ScoreTable) -> String {
    let english = Language::default();
    let row = |RankedScore { score, rank, replay, .. }: &RankedScore| {
        let name = printable(&score.name);
        let padding = " ".repeat(MAX_NAME_LENGTH.saturating_sub(name.width()));
        let replay = replay.as_ref().map(|path| printable(&format!("  {}", path.display())));
        let time = score.time().map(|time| format!("  {time}")).unwrap_or_default();
        let (remarks, replay) = (score.remarks(&english), replay.unwrap_or_default());
        format!("\n{rank:3}. {:7}  {name}{padding}  {remarks}{time}{replay}", score.score)
    };
    let best = &table[0].score;
    let heading = format!("{} ({})", best.title(&english), best.conditions.details(&english));
    heading + &table.iter().map(row).collect::<String>()
}
