//! The export macros, and the table that they build.
#![allow(unsafe_code)]

mod functions;

use crate::abi::{self, Plugin, Text};
pub use crate::extension_list::{Extended, Extension};
use crate::plugin::{Audio, InputPlugin, Renderer};

/// Exports a type that implements [`Renderer`](crate::Renderer) as this library's plugin. The
/// modules of any [`extensions`](crate::extensions) that it implements follow the type.
#[macro_export]
macro_rules! export_renderer {
    ($renderer:ty $(, $extension:ident)*) => {
        $crate::export_table!(renderer: $renderer $(, $extension)*);
    };
}

/// Exports a type that implements [`Audio`](crate::Audio) as this library's plugin. Extensions
/// follow the type, as for [`export_renderer`].
#[macro_export]
macro_rules! export_audio {
    ($audio:ty $(, $extension:ident)*) => {
        $crate::export_table!(audio: $audio $(, $extension)*);
    };
}

/// Exports a type that implements [`InputPlugin`](crate::InputPlugin) as this library's plugin.
/// Extensions follow the type, as for [`export_renderer`].
#[macro_export]
macro_rules! export_input {
    ($input:ty $(, $extension:ident)*) => {
        $crate::export_table!(input: $input $(, $extension)*);
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! export_table {
    ($kind:ident: $plugin:ty) => {
        $crate::export_table!($crate::export::Table::$kind::<$plugin>());
    };
    ($kind:ident: $plugin:ty $(, $extension:ident)+) => {
        impl $crate::export::Extended for $plugin {
            const EXTENSIONS: &[$crate::export::Extension] =
                &[$($crate::extensions::$extension::export::<Self>()),+];
        }
        $crate::export_table!($crate::export::Table::$kind::<$plugin>().extended::<$plugin>());
    };
    ($table:expr) => {
        /// The entry point that the host looks up.
        #[unsafe(no_mangle)]
        pub extern "C" fn nibbler_plugin() -> *const $crate::abi::Plugin {
            static TABLE: $crate::export::Table = $table;
            TABLE.as_ptr()
        }
    };
}

/// A plugin's table, wrapped so that it can be a static.
pub struct Table(Plugin);

// SAFETY: the table is never written, and points only to static text and to functions.
unsafe impl Sync for Table {}

impl Table {
    pub const fn renderer<R: Renderer>() -> Self {
        Self(Plugin {
            open: Some(functions::open_renderer::<R>),
            capacity: Some(functions::capacity::<R>),
            poll: Some(functions::poll::<R>),
            draw: Some(functions::draw::<R>),
            ..base_table::<R>(abi::KIND_RENDERER, R::ABOUT)
        })
    }

    pub const fn audio<A: Audio>() -> Self {
        Self(Plugin {
            open: Some(functions::open_audio::<A>),
            play: Some(functions::play::<A>),
            ..base_table::<A>(abi::KIND_AUDIO, A::ABOUT)
        })
    }

    pub const fn input<I: InputPlugin>() -> Self {
        Self(Plugin {
            open: Some(functions::open_input::<I>),
            poll: Some(functions::poll_input::<I>),
            ..base_table::<I>(abi::KIND_INPUT, I::ABOUT)
        })
    }

    pub const fn extended<P: Extended>(self) -> Self {
        Self(Plugin { extension: Some(functions::extension::<P>), ..self.0 })
    }

    pub const fn as_ptr(&self) -> *const Plugin {
        &self.0
    }
}

const fn base_table<P>(kind: u32, about: &'static str) -> Plugin {
    Plugin {
        abi_version: abi::ABI_VERSION,
        size: size_of::<Plugin>() as u32,
        kind,
        about: Text::new(about),
        #[cfg(not(target_family = "wasm"))]
        manifest: Some(functions::manifest),
        #[cfg(target_family = "wasm")]
        manifest: None,
        open: None,
        capacity: None,
        poll: None,
        draw: None,
        play: None,
        close: Some(functions::close::<P>),
        extension: None,
    }
}
