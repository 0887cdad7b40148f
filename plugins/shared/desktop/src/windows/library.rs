//! What a plugin's DLL leaves behind in the process.
#![allow(unsafe_code)]

use std::ffi::CString;
use std::ptr::null;
use windows_sys::Win32::System::LibraryLoader::GetModuleHandleA;
use windows_sys::Win32::UI::WindowsAndMessaging::UnregisterClassA;

/// Removes a window class that a toolkit has registered in the executable's name. The next build of
/// the plugin would otherwise get this build's window procedure.
pub fn unregister_class(name: &str) {
    let name = CString::new(name).unwrap_or_default();
    // SAFETY: the name outlives the call, which fails if the class still has a window.
    unsafe { UnregisterClassA(name.as_ptr().cast(), GetModuleHandleA(null())) };
}
