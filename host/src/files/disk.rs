//! Writing that a crash, a full disk or a second game cannot spoil.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

const PART: &str = "part";
/// Nobody keeps a lock for long, unless stopped, and then the game must go on without it.
const TIME_TO_LOCK: Duration = Duration::from_secs(5);

/// What is worth a warning about a stored file. None of it ends a game.
#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    #[error("cannot write {path}: {source}")]
    Write { path: PathBuf, source: io::Error },
    #[error("{path} is not used: {cause}")]
    Unread { path: PathBuf, cause: String },
    #[error("{path} has been set aside as {aside}, since {cause}{}", if *.is_salvaged { ". What was sound is still in use" } else { "" })]
    SetAside { path: PathBuf, cause: String, aside: PathBuf, is_salvaged: bool },
    #[error("{0} is from a newer version of Nibbler, and is left as it is")]
    Newer(PathBuf),
    #[error("the game is now too long for a replay: from here on it is neither recorded nor saved")]
    TooLong,
}

pub fn writing(path: &Path) -> impl Fn(io::Error) -> Trouble {
    move |source| Trouble::Write { path: path.into(), source }
}

/// Makes `bytes` the whole file, or changes nothing. Returns it locked, and open to append to.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<File> {
    // A link stays a link, and a device stays a device.
    let path = path.canonicalize().unwrap_or(path.into());
    let old = path.metadata().ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        let mut device = File::options().write(true).open(path)?;
        return device.write_all(bytes).map(|()| device);
    }
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(ErrorKind::PermissionDenied.into());
    }
    let part = part_of(&path);
    let write = || {
        let mut file = File::create(&part)?;
        // Some network file systems have no locks, and that must not cost the file.
        _ = file.try_lock();
        old.map_or(Ok(()), |old| file.set_permissions(old.permissions()))?;
        file.write_all(bytes)?;
        file.sync_data()?;
        fs::rename(&part, &path).map(|()| file)
    };
    write().inspect_err(|_| _ = fs::remove_file(&part))
}

/// The same, in a folder of the game's own, which it makes if need be.
pub fn store(path: &Path, bytes: &[u8]) -> Result<File, Trouble> {
    fs::create_dir_all(folder_of(path)).and_then(|()| replace(path, bytes)).map_err(writing(path))
}

/// Adds all of `bytes`, or nothing.
pub fn append(file: &mut File, bytes: &[u8]) -> io::Result<()> {
    let length = file.metadata()?.len();
    file.write_all(bytes).inspect_err(|_| _ = file.set_len(length))
}

/// Finds out whether `replace` would be allowed, without touching the file.
pub fn try_writing(path: &Path) -> io::Result<()> {
    match path.metadata() {
        Ok(old) if old.is_dir() => Err(ErrorKind::IsADirectory.into()),
        Ok(old) if !old.is_file() => Ok(()),
        _ => File::create(part_of(path)).and_then(|_| fs::remove_file(part_of(path))),
    }
}

/// Keeps other games from changing a file, for as long as the result lives. The lock is on the
/// folder, which unlike the file is never replaced.
pub fn lock(path: &Path) -> Result<File, Trouble> {
    let (folder, began) = (folder_of(path), Instant::now());
    let lock =
        fs::create_dir_all(folder).and_then(|()| File::open(folder)).map_err(writing(path))?;
    while is_taken(&lock) {
        if began.elapsed() > TIME_TO_LOCK {
            return Err(writing(path)(io::Error::other("another game keeps it locked")));
        }
        std::thread::sleep(Duration::from_millis(2));
    }
    Ok(lock)
}

/// Locks `file`, unless another game has.
pub fn is_taken(file: &File) -> bool {
    matches!(file.try_lock(), Err(TryLockError::WouldBlock))
}

/// Keeps a damaged file under a new name, and puts what could be saved of it in its place.
pub fn set_aside(path: &Path, cause: impl ToString, salvage: Option<&[u8]>) -> Trouble {
    let named = |number| path.with_added_extension(format!("damaged-{number}"));
    let aside =
        (1..).map(named).find(|aside| aside.symlink_metadata().is_err()).unwrap_or_default();
    let moved = match salvage {
        Some(bytes) => fs::copy(path, &aside)
            .and_then(|_| replace(path, bytes))
            .map(drop)
            .inspect_err(|_| _ = fs::remove_file(&aside)),
        None => fs::rename(path, &aside),
    };
    let (path, cause) = (path.into(), cause.to_string());
    match moved {
        Ok(()) => Trouble::SetAside { path, cause, aside, is_salvaged: salvage.is_some() },
        Err(error) => {
            Trouble::Unread { path, cause: format!("{cause}, and it cannot be set aside: {error}") }
        }
    }
}

/// The files with this extension, the last one written first. On the way it removes what a
/// `replace` left behind when it was killed.
pub fn newest_first(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let written = |path: &PathBuf| path.metadata().and_then(|file| file.modified()).ok();
    let with = |wanted| {
        super::list(folder)
            .into_iter()
            .filter(move |it| it.extension().is_some_and(|it| it == wanted))
    };
    let is_stale = |part: &PathBuf| {
        written(part).is_some_and(|it| it.elapsed().is_ok_and(|age| age.as_secs() > 3600))
    };
    with(PART).filter(is_stale).for_each(|part| _ = fs::remove_file(part));
    let mut paths: Vec<_> = with(extension).collect();
    paths.sort_by_cached_key(written);
    paths.reverse();
    paths
}

fn part_of(path: &Path) -> PathBuf {
    path.with_added_extension(format!("{}.{PART}", std::process::id()))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|it| *it != Path::new("")).unwrap_or(Path::new("."))
}
