//! A loaded library whose table has been checked. Dropping the value unloads the library.
#![allow(unsafe_code)]

use crate::error::LoadError;
use crate::options::DeclaredOption;
use nibbler_plugin_api::abi::{
    ABI_VERSION, ENTRY_SYMBOL, KIND_AUDIO, KIND_INPUT, KIND_RENDERER, Plugin, Text,
};
use nibbler_plugin_api::extensions::clipboard::{self, ClipboardTable};
use nibbler_plugin_api::extensions::letters::{self, LettersTable};
use nibbler_plugin_api::extensions::meaning::{self, MeaningTable};
use nibbler_plugin_api::extensions::options::{self, OptionsTable};
use nibbler_plugin_api::extensions::own_process::{self, OwnProcessTable};
use nibbler_plugin_api::extensions::painters::{self, HostPaintersTable};
use nibbler_plugin_api::extensions::refresh_rate::{self, RefreshRateTable};
use nibbler_plugin_api::extensions::requirements::{self, RequirementsTable};
use nibbler_plugin_api::extensions::version::{self, VersionTable};
use nibbler_plugin_api::extensions::window::{self, WindowTable};
use nibbler_plugin_api::manifest;
use std::path::Path;

const MAX_MANIFEST_SIZE: usize = 1 << 16;

pub struct Library {
    /// The table's pointers live as long as `_handle`.
    table: Plugin,
    _handle: libloading::Library,
}

impl Library {
    /// Runs the library's constructors, so the game's own process loads only what has been probed.
    pub fn load(path: &Path) -> Result<Self, LoadError> {
        // SAFETY: a plugin is native code that the user chose to run; its entry point has this type.
        let (handle, table) = unsafe {
            let handle = nibbler_platform::library::open(path).map_err(LoadError::Refused)?;
            let entry = handle.get::<Option<unsafe extern "C" fn() -> *const Plugin>>(ENTRY_SYMBOL);
            let table = entry.ok().and_then(|entry| *entry).ok_or(LoadError::NoEntry)?();
            (handle, table)
        };
        if table.is_null() {
            return Err(LoadError::NoTable);
        }
        // SAFETY: every version of the table begins with these two numbers.
        let [version, size] = unsafe { table.cast::<[u32; 2]>().read_unaligned() };
        if version != ABI_VERSION {
            return Err(LoadError::Version(version));
        }
        if size as usize != size_of::<Plugin>() {
            return Err(LoadError::Size(size));
        }
        // SAFETY: the table is of this version and size.
        let library = Self { table: unsafe { table.read_unaligned() }, _handle: handle };
        library.check_functions().map(|()| library)
    }

    pub fn table(&self) -> &Plugin {
        &self.table
    }

    pub fn about(&self) -> String {
        // SAFETY: the table's text lives as long as the library.
        unsafe { self.table.about.read() }.chars().take(200).collect()
    }

    /// The table of the own-process extension, if the plugin needs a process of its own here.
    pub fn own_process(&self) -> Option<OwnProcessTable> {
        // SAFETY: the extension of this name has this table.
        let table: OwnProcessTable = unsafe { self.extension(own_process::NAME) }?;
        (self.table.kind == KIND_RENDERER && table.is_needed?() != 0).then_some(table)
    }

    pub fn window(&self) -> Option<WindowTable> {
        // SAFETY: the extension of this name has this table.
        unsafe { self.extension(window::NAME) }
    }

    pub fn clipboard(&self) -> Option<ClipboardTable> {
        // SAFETY: the extension of this name has this table.
        unsafe { self.extension(clipboard::NAME) }
    }

    pub fn letters(&self) -> Option<LettersTable> {
        // SAFETY: the extension of this name has this table.
        unsafe { self.extension(letters::NAME) }
    }

    pub fn meaning(&self) -> Option<MeaningTable> {
        // SAFETY: the extension of this name has this table.
        unsafe { self.extension(meaning::NAME) }
    }

    pub fn painters(&self) -> Option<HostPaintersTable> {
        // SAFETY: the extension of this name has this table.
        unsafe { self.extension(painters::NAME) }
    }

    pub fn version(&self) -> Option<String> {
        // SAFETY: the extension of this name has this table, whose text lives as long as the library.
        unsafe {
            let table: VersionTable = self.extension(version::NAME)?;
            Some(table.version.read().chars().take(200).collect())
        }
    }

    pub fn refresh_rate(&self) -> Option<RefreshRateTable> {
        // SAFETY: the extension of this name has this table.
        unsafe { self.extension(refresh_rate::NAME) }
    }

    /// The plugin's `REQUIRES_` flags.
    pub fn requirements(&self) -> u32 {
        // SAFETY: the extension of this name has this table.
        let table: Option<RequirementsTable> = unsafe { self.extension(requirements::NAME) };
        table.and_then(|table| table.requirements).map_or(0, |requirements| requirements())
    }

    /// `None` means that the plugin does not say which options it reads.
    pub fn options(&self) -> Option<Vec<DeclaredOption>> {
        // SAFETY: the extension of this name has this table, whose text lives as long as the library.
        unsafe {
            self.extension::<OptionsTable>(options::NAME).map(|it| DeclaredOption::read_all(it))
        }
    }

    pub fn has_extension(&self, name: &str) -> bool {
        // SAFETY: nothing is read from the table.
        unsafe { self.extension::<()>(name) }.is_some()
    }

    /// The result's functions live as long as the library.
    ///
    /// # Safety
    /// `T` is the table of the extension `name`.
    unsafe fn extension<T>(&self, name: &str) -> Option<T> {
        // SAFETY: the name outlives the call, and the caller guarantees the result's type.
        unsafe {
            let table = self.table.extension?(Text::new(name)).cast::<T>();
            (!table.is_null()).then(|| table.read_unaligned())
        }
    }

    /// Compares the layout of every struct, if the plugin describes them.
    pub fn check_layout(&self) -> Result<(), LoadError> {
        let Some(describe) = self.table.manifest else { return Ok(()) };
        let mut text = vec![0; MAX_MANIFEST_SIZE];
        // SAFETY: the buffer is as long as the plugin is told.
        let length = unsafe { describe(text.as_mut_ptr(), text.len()) };
        text.truncate(length);
        let difference =
            manifest::first_difference(&manifest::describe(), &String::from_utf8_lossy(&text));
        match difference {
            Some(difference) => Err(LoadError::Layout(difference.to_string())),
            None => Ok(()),
        }
    }

    fn check_functions(&self) -> Result<(), LoadError> {
        let Plugin { kind, open, capacity, poll, draw, play, close, .. } = self.table;
        let own: &[_] = match kind {
            KIND_RENDERER => &[
                ("capacity", capacity.is_some()),
                ("poll", poll.is_some()),
                ("draw", draw.is_some()),
            ],
            KIND_AUDIO => &[("play", play.is_some())],
            KIND_INPUT => &[("poll", poll.is_some())],
            _ => return Err(LoadError::Kind(kind)),
        };
        let common = [("open", open.is_some()), ("close", close.is_some())];
        match common.iter().chain(own).find(|(_, is_present)| !is_present) {
            Some(&(name, _)) => Err(LoadError::NullFunction(name.into())),
            None => Ok(()),
        }
    }
}
