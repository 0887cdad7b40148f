//! `nibbler plugins`.

use super::SlotError;
use super::discover::Catalogue;
use super::vet::vet_all;
use crate::error::Error;
use crate::files::{Folders, printable};
use crate::process::streams;
use nibbler_plugin_api::abi::KIND_AUDIO;
use std::path::PathBuf;

#[derive(serde::Serialize)]
struct Entry<'a> {
    name: &'a str,
    kind: &'static str,
    path: String,
    about: String,
}

/// A library that cannot be used is left out, with the reason on standard error.
pub fn list(json: bool) -> Result<(), Error> {
    let catalogue = Catalogue::scan(&Folders::new(false));
    let verdicts = vet_all(catalogue.plugins.values().map(PathBuf::as_path));
    let mut entries = Vec::new();
    for ((name, path), verdict) in catalogue.plugins.iter().zip(verdicts) {
        match verdict {
            Ok(identity) => {
                let kind = if identity.kind == KIND_AUDIO { "audio" } else { "renderer" };
                entries.push(Entry {
                    name,
                    kind,
                    path: path.display().to_string(),
                    about: identity.about,
                });
            }
            Err(fault) => streams::complain(&SlotError::Load { path: path.clone(), fault }),
        }
    }
    let text = if json {
        serde_json::to_string_pretty(&entries).map_err(|error| Error::Output(error.into()))?
    } else if entries.is_empty() {
        catalogue.advice()
    } else {
        table(&entries)
    };
    streams::print(&text).map_err(Error::Output)
}

fn table(entries: &[Entry]) -> String {
    let width = entries.iter().map(|entry| entry.name.len()).max().unwrap_or(0);
    let rows = |Entry { name, kind, path, about }: &Entry| {
        [format!("{name:width$}  {kind:8}  {about}"), format!("{:width$}  {:8}  {path}", "", "")]
    };
    entries.iter().flat_map(rows).map(|row| printable(&row)).collect::<Vec<_>>().join("\n")
}
