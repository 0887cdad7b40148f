//! `nibbler plugins install` and `remove`, which manage the user's own folder of plugins.

use crate::error::Error;
use crate::output;
use nibbler_content::file::printable;
use nibbler_loader::probe::probe_all;
use nibbler_loader::{Catalogue, PluginError, kind_name, plugin_name};
use nibbler_platform::{UserFolders, files};
use std::path::{Path, PathBuf};

pub fn install(library: &Path) -> Result<(), Error> {
    let refuse =
        |cause: &str| Error::Plugins(format!("{} is not installed: {cause}", library.display()));
    let path = std::path::absolute(library).unwrap_or(library.into());
    let info = probe_all([&path]).remove(0).map_err(|cause| PluginError::Load { path, cause })?;
    let file = library.file_name().and_then(|it| it.to_str()).unwrap_or_default();
    let name = plugin_name(file)
        .ok_or_else(|| refuse(&format!("its name must end in {}", std::env::consts::DLL_SUFFIX)))?;
    let target = folder()?.join(file);
    let earlier = installed(name)?;
    // The file is replaced whole, so a game that is using the old one is not harmed.
    let copied = std::fs::read(library).and_then(|bytes| files::create(&target, &bytes));
    copied.map_err(Error::write_failed("plugins install", &target))?;
    for path in
        earlier.iter().filter(|&path| !same_file::is_same_file(path, &target).unwrap_or(true))
    {
        std::fs::remove_file(path).map_err(Error::write_failed("plugins install", path))?;
    }
    let version = info.valid_version().map_or(String::new(), |version| format!(" {version}"));
    let verb = if earlier.is_empty() { "Installed" } else { "Replaced with" };
    let (target, kind) = (target.display(), kind_name(info.kind));
    output::print(&printable(&format!(
        "{verb} {name}{version} as {target}. Use it with --{kind} {name}"
    )))
}

pub fn remove(name: &str) -> Result<(), Error> {
    let paths = installed(name)?;
    if paths.is_empty() {
        let elsewhere = Catalogue::scan(&UserFolders::for_user()).find(name)?;
        let cause = format!(
            "{} is not in your own folder of plugins, so it is left alone",
            elsewhere.display()
        );
        return Err(Error::Plugins(cause));
    }
    for path in paths {
        std::fs::remove_file(&path).map_err(Error::write_failed("plugins remove", &path))?;
        output::print(&printable(&format!("Removed {}", path.display())))?;
    }
    Ok(())
}

fn folder() -> Result<PathBuf, Error> {
    let missing =
        || Error::Plugins("there is no folder for your plugins: set HOME or NIBBLER_HOME".into());
    UserFolders::for_user().data("plugins").ok_or_else(missing)
}

/// The user's files that have this plugin name, in any letter case.
fn installed(name: &str) -> Result<Vec<PathBuf>, Error> {
    let mut paths = files::list(&folder()?);
    paths.retain(|path| {
        let own = path.file_name().and_then(|file| plugin_name(file.to_str()?));
        own.is_some_and(|own| own.to_lowercase() == name.to_lowercase())
    });
    Ok(paths)
}
