//! Loads shared libraries.
#![allow(unsafe_code)]

use libloading::Library;
use libloading::os::windows::{self, LOAD_WITH_ALTERED_SEARCH_PATH};
use std::error::Error;
use std::io;
use std::path::Path;
use windows_sys::Win32::Foundation::*;
use windows_sys::Win32::System::LibraryLoader::SetDllDirectoryW;
use windows_sys::w;

/// The DLLs that a library needs are looked for beside it, and never in the current directory.
///
/// # Safety
/// The library's constructors run in this process.
pub unsafe fn open(path: &Path) -> Result<Library, String> {
    // SAFETY: the caller accepts the constructors.
    let opened = unsafe {
        SetDllDirectoryW(w!(""));
        windows::Library::load_with_flags(path, LOAD_WITH_ALTERED_SEARCH_PATH)
    };
    let code = io::Error::last_os_error().raw_os_error().unwrap_or(0) as WIN32_ERROR;
    super::session_end::watch();
    // Windows words these as if the library itself were missing.
    opened.map(Library::from).map_err(|error| match code {
        ERROR_MOD_NOT_FOUND => "a DLL that it needs is missing: put that beside it".into(),
        ERROR_PROC_NOT_FOUND => "a DLL that it needs lacks a function".into(),
        ERROR_BAD_EXE_FORMAT => {
            "it, or a DLL that it needs, is damaged or for another machine".into()
        }
        ERROR_DLL_INIT_FAILED | ERROR_NOACCESS => "it failed or crashed while it started".into(),
        _ => error.source().unwrap_or(&error).to_string(),
    })
}

/// Whether the library is in this process's memory.
pub fn is_loaded(path: &Path) -> bool {
    windows::Library::open_already_loaded(path).is_ok()
}
