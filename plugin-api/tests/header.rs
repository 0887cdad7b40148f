//! Checks that the C header matches the Rust types. `make header` regenerates the header.

use std::fs;
use std::path::Path;

/// Each extension comes after those whose types it uses.
const EXTENSIONS: [&str; 14] = [
    "pointer",
    "touch",
    "gamepad",
    "drawing",
    "painters",
    "meaning",
    "window",
    "clipboard",
    "letters",
    "options",
    "own_process",
    "refresh_rate",
    "requirements",
    "version",
];

/// The name that a definition in C has in Rust. An array goes by its element's.
fn rust_name(definition: &str) -> Option<&str> {
    let last = definition.lines().last()?;
    let constant = last.strip_prefix("#define NIBBLER_").and_then(|it| it.split(' ').next());
    let name = constant.or(last.strip_prefix("} Nibbler").and_then(|it| it.strip_suffix(';')))?;
    Some(name.strip_prefix("Array").unwrap_or(name))
}

/// The extension's heading and name, and the definitions that its source has, which leave `rest`.
fn section(root: &Path, extension: &str, rest: &mut Vec<String>) -> Vec<String> {
    let source = fs::read_to_string(root.join(format!("src/extensions/{extension}.rs"))).unwrap();
    let is_own = |definition: &mut String| {
        rust_name(definition).is_some_and(|name| {
            source.contains(&format!("pub const {name}:"))
                || source.contains(&format!("pub struct {name} "))
        })
    };
    let name = extension.replace('_', "-");
    let about = source.lines().map_while(|line| line.strip_prefix("//! "));
    let about: String = about.map(|line| format!("// {line}\n")).collect();
    let heading = format!(
        "// ---- nibbler.{name} ----\n//\n{about}#define NIBBLER_EXTENSION_{} \"nibbler.{name}\"",
        extension.to_uppercase()
    );
    [heading].into_iter().chain(rest.extract_if(.., is_own)).collect()
}

fn generate(root: &Path) -> String {
    let config = cbindgen::Config::from_file(root.join("cbindgen.toml")).unwrap();
    let builder = (cbindgen::Builder::new().with_config(config))
        .with_src(root.join("src/abi/mod.rs"))
        .with_src(root.join("src/extensions/mod.rs"));
    let mut header = Vec::new();
    builder.generate().unwrap().write(&mut header);
    // cbindgen has one prefix for types and constants alike, and writes all constants first.
    let header = String::from_utf8(header).unwrap().replace("#define Nibbler", "#define NIBBLER_");
    let mut parts: Vec<_> = header.split("\n\n").map(String::from).collect();
    let sections = EXTENSIONS.map(|extension| section(root, extension, &mut parts));
    let end = parts.iter().position(|part| part.starts_with("#endif  /* NIBBLER_H")).unwrap();
    parts.splice(end..end, sections.concat());
    parts.join("\n\n")
}

#[test]
fn the_header_is_not_stale() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let files = fs::read_dir(root.join("src/extensions")).unwrap().count();
    assert_eq!(files, EXTENSIONS.len() + 1, "an extension is missing from the list");
    let path = root.join("include/nibbler.h");
    let generated = generate(root);
    if std::env::var_os("NIBBLER_WRITE_HEADER").is_some() {
        fs::write(&path, &generated).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap() == generated, "stale header: run `make header`");
}
