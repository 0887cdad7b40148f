//! Lets a front end run in a process of its own, and borrow that process's main thread.
//!
//! ```
//! # use nibbler_plugin_api::extensions::own_process::OwnProcess;
//! # struct Window;
//! impl OwnProcess for Window {
//!     fn is_needed() -> bool {
//!         cfg!(target_os = "macos")
//!     }
//! }
//! ```

use crate::extension_list::Extension;
use crate::panics::catch_panic;

/// The name of this extension.
/// cbindgen:ignore
pub const NAME: &str = "nibbler.own-process";

/// The table of the plugin's extension "nibbler.own-process", for a front end whose window library
/// cannot start twice, or needs the main thread. The table lives as long as the library stays
/// loaded. A host that does not know the extension opens the plugin as usual.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct OwnProcessTable {
    /// Returns 1 if each `open` needs a new process, which ends after `close`, and otherwise 0.
    /// Called before `open`, on the main thread, in any process that has the game's environment.
    pub is_needed: Option<extern "C" fn() -> u32>,
    /// Optional: runs on the main thread of that new process, and need not return. The host then
    /// makes all other calls on a second thread, where `open` may begin before this function does.
    /// If this function is null, the host makes all calls on the main thread.
    pub run_main: Option<extern "C" fn()>,
}

/// The safe form of [`OwnProcessTable`].
pub trait OwnProcess {
    /// Runs on the main thread of the plugin's own process, and need not return. The methods of
    /// [`Renderer`](crate::Renderer) then run on a second thread, and `open` may begin first.
    const RUN_MAIN: Option<fn()> = None;

    /// Whether each `open` needs a new process, which ends when the plugin is dropped.
    fn is_needed() -> bool;
}

#[doc(hidden)]
pub const fn export<P: OwnProcess>() -> Extension {
    extern "C" fn is_needed<P: OwnProcess>() -> u32 {
        catch_panic(P::is_needed).unwrap_or(false).into()
    }
    extern "C" fn run_main<P: OwnProcess>() {
        if let Some(run_main) = P::RUN_MAIN {
            _ = catch_panic(run_main);
        }
    }
    let table = const {
        &OwnProcessTable {
            is_needed: Some(is_needed::<P>),
            run_main: if P::RUN_MAIN.is_some() { Some(run_main::<P>) } else { None },
        }
    };
    Extension::new(NAME, table)
}
