//! Builds the executable and the plugins. `cargo test` does not, and would leave them stale.

use super::wine;
use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

pub fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

static GIVEN: LazyLock<Option<PathBuf>> =
    LazyLock::new(|| std::env::var_os("NIBBLER_EXECUTABLE").map(PathBuf::from));

static BUILT: LazyLock<PathBuf> = LazyLock::new(|| {
    let mut cargo = Command::new(env!("CARGO"));
    // This is `make`'s build, and the plugins that are not shipped.
    cargo.args(["build", "--release", "--locked", "--features=nibbler/external-plugins"]);
    cargo.args(["--workspace", "--exclude=nibbler-test-support", "--exclude=nibbler-tests"]);
    let udev = Command::new("pkg-config").args(["--exists", "libudev"]).status();
    cargo.args(udev.is_ok_and(|it| it.success()).then_some("--features=nibbler-gamepad/udev"));
    cargo.arg("--message-format=json-render-diagnostics");
    let output = cargo.current_dir(workspace()).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let mut messages =
        serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>().flatten();
    messages.find_map(|message| message["executable"].as_str().map(PathBuf::from)).unwrap()
});

/// The game under test: the one that `NIBBLER_EXECUTABLE` names, or else this checkout's.
pub fn executable() -> &'static Path {
    GIVEN.as_deref().unwrap_or_else(linux_executable)
}

/// This checkout's build for Linux, whichever game is under test.
pub fn linux_executable() -> &'static Path {
    &BUILT
}

pub fn is_windows_build() -> bool {
    GIVEN.as_deref().is_some_and(wine::is_needed_for)
}

/// The path of a built plugin. `name` is a crate's name, such as `nibbler_gpu`.
pub fn library(name: &str) -> PathBuf {
    executable().with_file_name(library_file(name))
}

/// The usual name for the file of a library.
pub fn library_file(name: &str) -> String {
    if is_windows_build() { format!("{name}.dll") } else { format!("lib{name}.so") }
}

/// An absolute path as the game prints it. Wine shows the whole file system as a drive.
pub fn as_printed(path: impl AsRef<Path>) -> String {
    let path = path.as_ref().display().to_string();
    if is_windows_build() { format!("Z:{}", path.replace('/', "\\")) } else { path }
}

/// Builds `faulty.c` in `folder`, with the macro `fault` defined. The build for Linux uses the frozen
/// header of version 1, so each such test also shows that a plugin of that release still works.
pub fn c_plugin(folder: &Path, fault: &str) -> String {
    compile_c("tests/faulty.c", released_header(), folder, fault)
}

/// Builds `moments.c` in `folder`. It is a plugin of the first release too.
pub fn moments_plugin(folder: &Path) -> String {
    compile_c("tests/moments.c", released_header(), folder, "MOMENTS")
}

fn released_header() -> &'static str {
    if is_windows_build() { "plugin-api/include" } else { "tests/abi-v1" }
}

/// Builds a library in `folder`, which is named after the one macro that is defined.
pub fn compile_c(source: &str, header_folder: &str, folder: &Path, definition: &str) -> String {
    let (program, linking, extension) = match is_windows_build() {
        true => ("x86_64-w64-mingw32-gcc", "-static", "dll"),
        false => ("cc", "-fPIC", "so"),
    };
    let name = definition.split('=').next().unwrap().to_lowercase();
    let path = folder.join(name).with_extension(extension);
    let mut compiler = Command::new(program);
    compiler.args("-std=c99 -pedantic -Wall -Wextra -Werror -Wno-overlength-strings".split(' '));
    compiler.args(["-shared", linking, "-pthread", "-I", header_folder, source, "-D", definition]);
    let output = compiler.arg("-o").arg(&path).current_dir(workspace()).output();
    let output = output.unwrap_or_else(|_| panic!("the C compiler `{program}` is needed"));
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    path.display().to_string()
}
