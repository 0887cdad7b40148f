//! `nibbler plugins new`. The templates are built in, so an installed game can write them too.

use crate::cli::{Language, NewArguments, Template};
use crate::error::Error;
use crate::output;
use include_dir::{Dir, include_dir};
use nibbler_platform::files;
use nibbler_platform::user::{c_build_commands, shell_quote, shell_quote_program};
use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::io;
use std::path::{Path, PathBuf};

const C_SOURCE: &str = include_str!("../../../../plugins/example-c/plugin.c");
const C_TERMINAL: &str = include_str!("../../../../plugins/example-c/terminal.h");
const C_MAKEFILE: &str = include_str!("../../../../plugins/example-c/Makefile");
const SDL2_SOURCE: &str = include_str!("../../../../plugins/example-sdl2/plugin.c");
const SDL2_MAKEFILE: &str = include_str!("../../../../plugins/example-sdl2/Makefile");
const C_HEADER: &str = include_str!("../../../../plugin-api/include/nibbler.h");
static RUST_SOURCE: Dir = include_dir!("$CARGO_MANIFEST_DIR/../plugins/example-rust/src");
static API_SOURCE: Dir = include_dir!("$CARGO_MANIFEST_DIR/../plugin-api/src");

const RUST_MANIFEST: &str = r#"[package]
name = "nibbler_example"
version = "0.1.0"
edition = "2024"

[lib]
crate-type = ["cdylib"]

[dependencies]
nibbler-plugin-api = { path = "nibbler-plugin-api" }

[target.'cfg(unix)'.dependencies]
rustix = { version = "1", features = ["termios"] }

[target.'cfg(windows)'.dependencies]
crossterm_winapi = "0.9"

# macOS 27 refuses the libraries that Rust 1.97 and earlier strip.
[profile.release]
strip = "none"

[workspace]
"#;

const API_MANIFEST: &str = r#"[package]
name = "nibbler-plugin-api"
version = "0.1.0"
edition = "2024"
license = "MIT"

[target.'cfg(not(target_family = "wasm"))'.dependencies]
abi_stable = { version = "0.11", default-features = false }

[lints.rust]
unexpected_cfgs = "allow"
"#;

/// A new plugin's files, and how to build it.
struct Project {
    files: Vec<(PathBuf, Vec<u8>)>,
    source_to_edit: &'static str,
    /// Alternatives, of which the first is the usual one.
    build_commands: Vec<String>,
    output_folder: &'static str,
}

pub fn run(NewArguments { folder, language, template }: NewArguments) -> Result<(), Error> {
    let folder = folder.as_path();
    if !files::list(folder).is_empty() {
        let cause = io::Error::other("it is not empty: name a new folder");
        return Err(Error::write_failed("plugins new", folder)(cause));
    }
    let library = format!("nibbler_{}", plugin_name(folder));
    let Project { files, source_to_edit, build_commands, output_folder } =
        project(language, template, &library);
    for (name, contents) in &files {
        let path = folder.join(name);
        let written = std::fs::create_dir_all(path.parent().unwrap_or(folder))
            .and_then(|()| std::fs::write(&path, contents));
        written.map_err(Error::write_failed("plugins new", &path))?;
    }
    let quoted = |path: PathBuf| shell_quote_program(&path.display().to_string());
    let game = std::env::current_exe().map_or("nibbler".into(), quoted);
    let built = format!("{output_folder}/{}", file_name(&library));
    let build = &build_commands[0];
    let others = &build_commands[1..];
    let others: String = others.iter().map(|it| format!("\nWith another compiler: {it}")).collect();
    output::print(&format!(
        "Next:\n  cd {}\n  {build}\n  {game} plugins check {built}\n  {game} 30 20 --watch --renderer {built}\n\
         Then change {source_to_edit} and run `{build}` in another terminal: the game reloads it as you play.{others}",
        shell_quote(&folder.display().to_string()),
    ))
}

fn project(language: Language, template: Template, library: &str) -> Project {
    let file = |path: &str, text: &str| (PathBuf::from(path), Vec::from(text));
    let renamed = |text: &str| text.replace("nibbler_example", library);
    match language {
        Language::C if template == Template::Sdl2 => Project {
            files: vec![
                file("plugin.c", SDL2_SOURCE),
                file("Makefile", &renamed(SDL2_MAKEFILE)),
                file("nibbler.h", C_HEADER),
            ],
            source_to_edit: "plugin.c",
            // Only the Makefile finds SDL and the font, so Windows needs MSYS2 or the like.
            build_commands: vec!["make".into()],
            output_folder: ".",
        },
        Language::C => Project {
            files: vec![
                file("plugin.c", C_SOURCE),
                file("terminal.h", C_TERMINAL),
                file("Makefile", &renamed(C_MAKEFILE)),
                file("nibbler.h", C_HEADER),
            ],
            source_to_edit: "plugin.c",
            build_commands: c_build_commands("plugin.c", &file_name(library)),
            output_folder: ".",
        },
        Language::Rust => {
            let mut files = vec![
                file("Cargo.toml", &renamed(RUST_MANIFEST)),
                file("nibbler-plugin-api/Cargo.toml", API_MANIFEST),
            ];
            add_files(&RUST_SOURCE, Path::new("src"), &mut files);
            add_files(&API_SOURCE, Path::new("nibbler-plugin-api/src"), &mut files);
            Project {
                files,
                source_to_edit: "src/lib.rs",
                build_commands: vec!["cargo build".into()],
                output_folder: "target/debug",
            }
        }
    }
}

/// Adds the files of an embedded folder and of all its subfolders, under `top`.
fn add_files(folder: &Dir, top: &Path, files: &mut Vec<(PathBuf, Vec<u8>)>) {
    files.extend(folder.files().map(|file| (top.join(file.path()), file.contents().into())));
    for subfolder in folder.dirs() {
        add_files(subfolder, top, files);
    }
}

fn file_name(library: &str) -> String {
    format!("{DLL_PREFIX}{library}{DLL_SUFFIX}")
}

/// The folder's name, reduced to the characters that a library's name can have.
fn plugin_name(folder: &Path) -> String {
    let folder = std::path::absolute(folder).unwrap_or(folder.into());
    let name =
        folder.file_name().map_or("mine".into(), |name| name.to_string_lossy().to_lowercase());
    let words: Vec<_> = name
        .split(|it: char| !it.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    if words.is_empty() { "mine".into() } else { words.join("_") }
}
