//! Exports the player's files as a zip of a desktop's data folder, and imports one.

use crate::storage::FOLDER;
use nibbler_content::file::{FileKind, Files};
use std::collections::HashSet;
use std::io::{self, Cursor, Read, Write};
use std::path::{Component, Path, PathBuf};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

/// A browser's storage holds less than this.
const MAX_SIZE: u64 = 16 << 20;
/// What is worth moving, from the dearest on. The rest are caches, a window's place, and the secrets of network games.
const KEPT: [&str; 13] = [
    "settings.toml",
    "choices.json",
    "history.txt",
    "scores.jsonl",
    "progress.jsonl",
    "saved",
    "levels",
    "drafts",
    "kept",
    "themes",
    "languages",
    "best",
    "replays",
];

pub fn export(files: &Files) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    let mut unread = KEPT.map(|name| Path::new(FOLDER).join(name)).to_vec();
    while let Some(path) = unread.pop() {
        if files.kind(&path) == Some(FileKind::File) {
            zip.start_file(path.display(), options)?;
            zip.write_all(&files.storage.read(&path, u64::MAX)?)?;
        } else {
            unread.extend(files.storage.list(&path));
        }
    }
    Ok(zip.finish()?.into_inner())
}

/// Scores and stars are added to those that are here. Of the other files, only the settings replace one.
pub fn import(bytes: &[u8], files: &Files) -> io::Result<()> {
    let mut unpacked = unpack(bytes)?;
    let rank =
        |path: &Path| KEPT.iter().position(|kept| path.starts_with(Path::new(FOLDER).join(kept)));
    unpacked.sort_by_key(|(path, _)| rank(path));
    let mut added_replays = Vec::new();
    for (path, mut contents) in unpacked {
        match files.storage.read(&path, u64::MAX) {
            Ok(own) if path.extension().is_some_and(|it| it == "jsonl") => {
                contents = merged(&own, &contents)
            }
            Ok(_) if !path.ends_with("settings.toml") => continue,
            _ => {}
        }
        if let Err(error) = files.storage.write(&path, &contents) {
            // The replays would leave no room for the next score.
            added_replays.iter().for_each(|path: &PathBuf| _ = files.storage.remove(path));
            return Err(error);
        }
        added_replays.extend(path.extension().is_some_and(|it| it == "replay").then_some(path));
    }
    Ok(())
}

/// The files may lie in any folder of the archive.
fn unpack(bytes: &[u8]) -> io::Result<Vec<(PathBuf, Vec<u8>)>> {
    let mut zip = ZipArchive::new(Cursor::new(bytes))?;
    let mut room = MAX_SIZE;
    let mut unpacked = Vec::new();
    for index in 0..zip.len() {
        let file = zip.by_index(index)?;
        let name = PathBuf::from(file.name().replace('\\', "/"));
        let is_outside = |part: &Component| KEPT.iter().all(|kept| part.as_os_str() != *kept);
        let path: PathBuf = name.components().skip_while(is_outside).collect();
        let is_plain = name.iter().all(|part| !part.as_encoded_bytes().starts_with(b"."));
        if file.is_file() && is_plain && path != Path::new("") {
            let mut contents = Vec::new();
            let size = file.take(room + 1).read_to_end(&mut contents)?;
            room = room.checked_sub(size as u64).ok_or(io::Error::other("it holds over 16 MiB"))?;
            unpacked.push((Path::new(FOLDER).join(path), contents));
        }
    }
    if unpacked.is_empty() {
        Err(io::Error::other("it has none of the game's files"))
    } else {
        Ok(unpacked)
    }
}

/// The lines of `own`, and then those of `other` that it lacks.
fn merged(own: &[u8], other: &[u8]) -> Vec<u8> {
    let lines = |bytes| {
        <[u8]>::split(bytes, |&byte| byte == b'\n')
            .map(<[u8]>::trim_ascii)
            .filter(|line| !line.is_empty())
    };
    let known: HashSet<_> = lines(own).collect();
    let all = lines(own).chain(lines(other).filter(|line| !known.contains(line)));
    all.flat_map(|line| [line, b"\n"]).flatten().copied().collect()
}
