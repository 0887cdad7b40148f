//! The kinds of folder that a system gives each user.

pub enum FolderKind {
    Config,
    Data,
    Cache,
}
