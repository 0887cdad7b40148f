//! `nibbler plugins`.

use crate::error::Error;
use crate::output;
use nibbler_content::file::printable;
use nibbler_loader::probe::probe_all;
use nibbler_loader::{Catalogue, DeclaredOption, PluginError, kind_name};
use nibbler_platform::UserFolders;

#[derive(serde::Serialize)]
struct Entry<'a> {
    name: &'a str,
    kind: &'static str,
    version: Option<String>,
    path: String,
    about: String,
    options: Vec<DeclaredOption>,
}

/// A library that cannot be used is left out, with the reason on standard error.
pub fn run(json: bool) -> Result<(), Error> {
    let catalogue = Catalogue::scan(&UserFolders::for_user());
    let results = probe_all(catalogue.plugins.values());
    let mut entries = Vec::new();
    for ((name, path), result) in catalogue.plugins.iter().zip(results) {
        match result {
            Ok(info) => {
                entries.push(Entry {
                    name,
                    kind: kind_name(info.kind),
                    version: info.valid_version().map(String::from),
                    options: info.valid_options().cloned().collect(),
                    path: path.display().to_string(),
                    about: info.about,
                });
            }
            Err(cause) => output::print_error(&PluginError::Load { path: path.clone(), cause }),
        }
    }
    match &entries[..] {
        entries if json => output::print_json(&serde_json::to_string_pretty(entries)?),
        [] => output::print(&catalogue.advice()),
        entries => output::print(&format_table(entries)),
    }
}

fn format_table(entries: &[Entry]) -> String {
    let width = entries.iter().map(|entry| entry.name.len()).max().unwrap_or(0);
    let rows = |Entry { name, kind, version, path, about, options }: &Entry| {
        let about =
            version.as_ref().map_or(about.clone(), |version| format!("{about} ({version})"));
        let options = options.iter().map(|it| format!("--option {}: {}", it.usage(), it.help));
        let details = [path.clone()].into_iter().chain(options);
        let details = details.map(|detail| format!("{:width$}  {:8}  {detail}", "", ""));
        [format!("{name:width$}  {kind:8}  {about}")].into_iter().chain(details).collect::<Vec<_>>()
    };
    entries.iter().flat_map(rows).map(|row| printable(&row)).collect::<Vec<_>>().join("\n")
}
