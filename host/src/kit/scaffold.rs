//! `nibbler plugins new`. What it writes is built in, so it works from an installed game too.

use crate::error::Error;
use crate::process::streams;
use include_dir::{Dir, include_dir};
use std::io;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Language {
    C,
    Rust,
}

static API_SOURCE: Dir = include_dir!("$CARGO_MANIFEST_DIR/../plugin-api/src");

const RUST_MANIFEST: &str = r#"[package]
name = "nibbler_example"
version = "0.1.0"
edition = "2024"

[lib]
crate-type = ["cdylib"]

[dependencies]
nibbler-plugin-api = { path = "nibbler-plugin-api" }
rustix = { version = "1", features = ["termios"] }

[workspace]
"#;

const API_MANIFEST: &str = r#"[package]
name = "nibbler-plugin-api"
version = "0.1.0"
edition = "2024"
license = "MIT"

[dependencies]
abi_stable = { version = "0.11", default-features = false }

[lints.rust]
unexpected_cfgs = "allow"
"#;

pub fn scaffold(folder: &Path, language: Language) -> Result<(), Error> {
    let unwritable =
        |path: &Path, source| Error::Write { option: "plugins new", path: path.into(), source };
    if !crate::files::list(folder).is_empty() {
        return Err(unwritable(folder, io::Error::other("it is not empty: name a new folder")));
    }
    let library = format!("nibbler_{}", name_of(folder));
    let named = |text: &str| text.replace("nibbler_example", &library).into_bytes();
    let mut files: Vec<(PathBuf, Vec<u8>)> = Vec::new();
    let (build, built) = match language {
        Language::C => {
            files.push((
                "plugin.c".into(),
                include_bytes!("../../../plugins/example-c/plugin.c").into(),
            ));
            files.push((
                "Makefile".into(),
                named(include_str!("../../../plugins/example-c/Makefile")),
            ));
            files.push((
                "nibbler.h".into(),
                include_bytes!("../../../plugin-api/include/nibbler.h").into(),
            ));
            ("make", format!("./lib{library}.so"))
        }
        Language::Rust => {
            files.push((
                "src/lib.rs".into(),
                include_bytes!("../../../plugins/example-rust/src/lib.rs").into(),
            ));
            files.push(("Cargo.toml".into(), named(RUST_MANIFEST)));
            files.push(("nibbler-plugin-api/Cargo.toml".into(), API_MANIFEST.into()));
            let source = API_SOURCE.files().chain(API_SOURCE.dirs().flat_map(Dir::files));
            files.extend(source.map(|file| {
                (Path::new("nibbler-plugin-api/src").join(file.path()), file.contents().into())
            }));
            ("cargo build", format!("target/debug/lib{library}.so"))
        }
    };
    let source = files[0].0.display().to_string();
    for (name, contents) in files {
        let path = folder.join(name);
        let written = std::fs::create_dir_all(path.parent().unwrap_or(folder))
            .and_then(|()| std::fs::write(&path, contents));
        written.map_err(|source| unwritable(&path, source))?;
    }
    let game = std::env::current_exe().map_or("nibbler".into(), |path| quoted(&path));
    streams::print(&format!(
        "Next:\n  cd {}\n  {build}\n  {game} plugins check {built}\n  {game} 30 20 --watch --renderer {built}\n\
         Then change {source} and run `{build}` in another terminal: the game reloads it as you play.",
        quoted(folder)
    ))
    .map_err(Error::Output)
}

/// The folder's name, as far as a library's name can have it.
fn name_of(folder: &Path) -> String {
    let folder = std::path::absolute(folder).unwrap_or(folder.into());
    let name =
        folder.file_name().map_or("mine".into(), |name| name.to_string_lossy().to_lowercase());
    let words: Vec<_> = name
        .split(|it: char| !it.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    if words.is_empty() { "mine".into() } else { words.join("_") }
}

fn quoted(path: &Path) -> String {
    let text = path.display().to_string();
    let is_plain = text.chars().all(|it| it.is_alphanumeric() || "/._-".contains(it));
    if is_plain { text } else { format!("'{}'", text.replace('\'', r"'\''")) }
}
