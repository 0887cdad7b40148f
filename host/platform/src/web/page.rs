//! The files of the browser's game. They are read once, so no request can name any other file.

use crate::{files, installed_folders};
use std::collections::HashMap;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::Arc;

/// Each file's contents, by the path that a browser asks for.
#[derive(Clone)]
pub struct Page(Arc<HashMap<String, Vec<u8>>>);

impl Page {
    /// The page lies with the plugins.
    pub fn installed() -> io::Result<Self> {
        let mut folders = installed_folders().into_iter().map(|folder| folder.join("web"));
        let advice = "this game was built without it. Run `make dist-web` in its source, or install a package from `make dist`";
        let folder = folders.find(|folder| folder.join("index.html").is_file());
        Self::read(&folder.ok_or(io::Error::new(ErrorKind::NotFound, advice))?)
    }

    pub fn read(folder: &Path) -> io::Result<Self> {
        let mut contents = HashMap::new();
        let mut unread = vec![(String::new(), folder.to_owned())];
        while let Some((url, path)) = unread.pop() {
            if path.is_dir() {
                for entry in files::list(&path) {
                    unread.push((
                        format!("{url}/{}", entry.file_name().unwrap_or_default().display()),
                        entry,
                    ));
                }
            } else {
                contents.insert(url, std::fs::read(path)?);
            }
        }
        Ok(Self(contents.into()))
    }

    /// A file's media type and contents.
    pub fn file(&self, path: &str) -> Option<(&'static str, &[u8])> {
        let path = if path == "/" { "/index.html" } else { path };
        let media_type = match path.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("js") => "text/javascript",
            Some("css") => "text/css",
            Some("wasm") => "application/wasm",
            Some("svg") => "image/svg+xml",
            Some("png") => "image/png",
            Some("webmanifest") => "application/manifest+json",
            _ => "text/plain; charset=utf-8",
        };
        Some((media_type, self.0.get(path)?))
    }
}
