//! Checks that the C header matches the Rust types. `make header` regenerates the header.

use std::path::Path;

fn generate(root: &Path) -> String {
    let config = cbindgen::Config::from_file(root.join("cbindgen.toml")).unwrap();
    let builder = (cbindgen::Builder::new().with_config(config))
        .with_src(root.join("src/abi/mod.rs"))
        .with_src(root.join("src/extensions/mod.rs"));
    let mut header = Vec::new();
    builder.generate().unwrap().write(&mut header);
    // cbindgen has one prefix for types and constants alike.
    String::from_utf8(header).unwrap().replace("#define Nibbler", "#define NIBBLER_")
}

#[test]
fn the_header_is_not_stale() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let path = root.join("include/nibbler.h");
    let generated = generate(root);
    if std::env::var_os("NIBBLER_WRITE_HEADER").is_some() {
        std::fs::write(&path, &generated).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == generated, "stale header: run `make header`");
}
