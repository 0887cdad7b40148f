//! `nibbler plugins new` and `upgrade`. The templates are built in, so an installed game can write them too.

use crate::cli::{Language, NewArguments, Template};
use crate::error::Error;
use crate::output;
use include_dir::{Dir, include_dir};
use nibbler_platform::files;
use nibbler_platform::user::{c_build_commands, shell_quote, shell_quote_program};
use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::{Path, PathBuf};
use std::{fs, io};

const C_SOURCE: &str = include_str!("../../../../plugins/example-c/plugin.c");
const C_TERMINAL: &str = include_str!("../../../../plugins/example-c/terminal.h");
const C_MAKEFILE: &str = include_str!("../../../../plugins/example-c/Makefile");
const SDL2_SOURCE: &str = include_str!("../../../../plugins/example-sdl2/plugin.c");
const SDL2_MAKEFILE: &str = include_str!("../../../../plugins/example-sdl2/Makefile");
const PICTURE_SOURCE: &str = include_str!("../../../../plugins/example-picture/plugin.c");
const CPP_SOURCE: &str = include_str!("../../../../plugins/example-cpp/plugin.cpp");
const CPP_MAKEFILE: &str = include_str!("../../../../plugins/example-cpp/Makefile");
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

[dev-dependencies]
nibbler-plugin-api = { path = "nibbler-plugin-api", features = ["samples"] }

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

[dependencies]
postcard = { version = "1", default-features = false, features = ["use-std"], optional = true }
serde = { version = "1", features = ["derive", "rc"], optional = true }

[features]
serde = ["dep:serde"]
samples = ["serde", "dep:postcard"]
"#;

const API_FOLDER: &str = "nibbler-plugin-api";
const GIT_IGNORE: &str = "/target\n*.so\n*.dylib\n*.dll\n*.bak\n";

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
    let name = plugin_name(folder);
    let library = format!("nibbler_{name}");
    let Project { mut files, source_to_edit, build_commands, output_folder } =
        project(language, template, &library);
    let built = format!("{output_folder}/{}", file_name(&library));
    let build = &build_commands[0];
    let test = if language == Language::Rust {
        "cargo test
"
    } else {
        ""
    };
    let readme = format!(
        "# {name}

A front end for Nibbler. Its code is in `{source_to_edit}`.

```sh
{build}
{test}\
         nibbler plugins check {built}
nibbler 30 20 --watch --renderer {built}
nibbler plugins install {built}
```

\
         After an update of the game, `nibbler plugins upgrade` brings this folder's copy of the API up to date.
"
    );
    files.extend([file("README.md", &readme), file(".gitignore", GIT_IGNORE)]);
    write(folder, &files, "plugins new")?;
    let quoted = |path: PathBuf| shell_quote_program(&path.display().to_string());
    let game = std::env::current_exe().map_or("nibbler".into(), quoted);
    let others = &build_commands[1..];
    let others: String = others.iter().map(|it| format!("\nWith another compiler: {it}")).collect();
    output::print(&format!(
        "Next:\n  cd {}\n  {build}\n  {game} plugins check {built}\n  {game} 30 20 --watch --renderer {built}\n\
         Then change {source_to_edit} and run `{build}` in another terminal: the game reloads it as you play.{others}",
        shell_quote(&folder.display().to_string()),
    ))
}

/// Replaces the folder's copy of the API, and touches none of the author's own files. What it replaces
/// is kept beside it, in case the author has changed that too.
pub fn upgrade(folder: &Path) -> Result<(), Error> {
    let mut copies =
        vec![("nibbler.h", vec![file("nibbler.h", C_HEADER)]), (API_FOLDER, api_files())];
    copies.retain(|(name, _)| folder.join(name).exists());
    if copies.is_empty() {
        let cause = format!(
            "{} has neither nibbler.h nor {API_FOLDER}: name a folder that `plugins new` has written",
            folder.display()
        );
        return Err(Error::Plugins(cause));
    }
    for (name, files) in copies {
        if files.iter().all(|(path, new)| fs::read(folder.join(path)).is_ok_and(|old| old == *new))
        {
            output::print(&format!("{name} is up to date."))?;
            continue;
        }
        let mut backups = (1..).map(|number| format!("{name}.{number}.bak"));
        let backup = backups.find(|it| !folder.join(it).exists()).unwrap_or_default();
        let path = folder.join(name);
        fs::rename(&path, folder.join(&backup))
            .map_err(Error::write_failed("plugins upgrade", &path))?;
        write(folder, &files, "plugins upgrade")?;
        output::print(&format!(
            "{name} is now this game's, and the old one is {backup}. Build the plugin again."
        ))?;
    }
    Ok(())
}

fn write(folder: &Path, files: &[(PathBuf, Vec<u8>)], command: &'static str) -> Result<(), Error> {
    files.iter().try_for_each(|(name, contents)| {
        let path = folder.join(name);
        let written = fs::create_dir_all(path.parent().unwrap_or(folder))
            .and_then(|()| fs::write(&path, contents));
        written.map_err(Error::write_failed(command, &path))
    })
}

fn file(path: &str, text: &str) -> (PathBuf, Vec<u8>) {
    (path.into(), text.into())
}

fn api_files() -> Vec<(PathBuf, Vec<u8>)> {
    let mut files = vec![file(&format!("{API_FOLDER}/Cargo.toml"), API_MANIFEST)];
    add_files(&API_SOURCE, &Path::new(API_FOLDER).join("src"), &mut files);
    files
}

fn project(language: Language, template: Template, library: &str) -> Project {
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
                file(
                    "plugin.c",
                    if template == Template::Picture { PICTURE_SOURCE } else { C_SOURCE },
                ),
                file("terminal.h", C_TERMINAL),
                file("Makefile", &renamed(C_MAKEFILE)),
                file("nibbler.h", C_HEADER),
            ],
            source_to_edit: "plugin.c",
            build_commands: c_build_commands("plugin.c", &file_name(library)),
            output_folder: ".",
        },
        Language::Cpp => Project {
            files: vec![
                file("plugin.cpp", CPP_SOURCE),
                file("terminal.h", C_TERMINAL),
                file("Makefile", &renamed(CPP_MAKEFILE)),
                file("nibbler.h", C_HEADER),
            ],
            source_to_edit: "plugin.cpp",
            build_commands: vec!["make".into()],
            output_folder: ".",
        },
        Language::Rust => {
            let mut files = api_files();
            files.push(file("Cargo.toml", &renamed(RUST_MANIFEST)));
            add_files(&RUST_SOURCE, Path::new("src"), &mut files);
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
