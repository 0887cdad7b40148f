//! Composes characters from dead keys and the Compose key, through xkbcommon.
#![allow(unsafe_code)]

use std::ffi::{CStr, CString};
use std::ptr::NonNull;
use xkbcommon_dl::keysyms::{Multi_key, dead_grave, dead_longsolidusoverlay};
use xkbcommon_dl::xkb_compose_compile_flags::XKB_COMPOSE_COMPILE_NO_FLAGS;
use xkbcommon_dl::xkb_compose_feed_result::XKB_COMPOSE_FEED_IGNORED;
use xkbcommon_dl::xkb_compose_state_flags::XKB_COMPOSE_STATE_NO_FLAGS;
use xkbcommon_dl::xkb_compose_status::{XKB_COMPOSE_COMPOSED, XKB_COMPOSE_NOTHING};
use xkbcommon_dl::{XkbCommonCompose, xkb_compose_state, xkb_context, xkbcommon_compose_option};

/// This locale's table of sequences is used if the user's locale has no table.
const FALLBACK_LOCALE: &str = "en_US.UTF-8";

pub enum Composition {
    NotComposing,
    /// The key belongs to a sequence, and types nothing itself.
    Unfinished,
    Finished(Option<char>),
}

/// The table of sequences is slow to load, so it is loaded for the first key that starts one.
#[derive(Default)]
pub struct Composer(Option<(&'static XkbCommonCompose, NonNull<xkb_compose_state>)>);

impl Composer {
    /// # Safety
    /// The context is live.
    pub unsafe fn feed(&mut self, context: *mut xkb_context, symbol: u32) -> Composition {
        let starts =
            symbol == Multi_key || (dead_grave..=dead_longsolidusoverlay).contains(&symbol);
        if starts && self.0.is_none() {
            // SAFETY: the caller guarantees the context.
            self.0 = xkbcommon_compose_option()
                .and_then(|xkb| Some((xkb, unsafe { load(xkb, context) }?)));
        }
        let Some((xkb, state)) = self.0 else { return Composition::NotComposing };
        let state = state.as_ptr();
        let mut text = [0_u8; 32];
        // SAFETY: the state is live, and the call writes at most the buffer's length.
        unsafe {
            if (xkb.xkb_compose_state_feed)(state, symbol) == XKB_COMPOSE_FEED_IGNORED {
                return Composition::NotComposing;
            }
            match (xkb.xkb_compose_state_get_status)(state) {
                XKB_COMPOSE_NOTHING => return Composition::NotComposing,
                XKB_COMPOSE_COMPOSED => {}
                _ => return Composition::Unfinished,
            }
            (xkb.xkb_compose_state_get_utf8)(state, text.as_mut_ptr().cast(), text.len());
        }
        let text = CStr::from_bytes_until_nul(&text).ok().and_then(|text| text.to_str().ok());
        Composition::Finished(text.and_then(|text| text.chars().next()))
    }
}

/// # Safety
/// The context is live.
unsafe fn load(
    xkb: &XkbCommonCompose,
    context: *mut xkb_context,
) -> Option<NonNull<xkb_compose_state>> {
    let variables = ["LC_ALL", "LC_CTYPE", "LANG"].map(std::env::var);
    let locale = variables.into_iter().flatten().find(|locale| !locale.is_empty());
    locale.into_iter().chain([FALLBACK_LOCALE.into()]).find_map(|locale| {
        let locale = CString::new(locale).ok()?;
        let flags = XKB_COMPOSE_COMPILE_NO_FLAGS;
        // SAFETY: the context is live, and the state keeps a reference of its own to the table.
        unsafe {
            let table = (xkb.xkb_compose_table_new_from_locale)(context, locale.as_ptr(), flags);
            let table = NonNull::new(table)?.as_ptr();
            let state = (xkb.xkb_compose_state_new)(table, XKB_COMPOSE_STATE_NO_FLAGS);
            (xkb.xkb_compose_table_unref)(table);
            NonNull::new(state)
        }
    })
}

impl Drop for Composer {
    fn drop(&mut self) {
        if let Some((xkb, state)) = self.0 {
            // SAFETY: the state is live, and is not used again.
            unsafe { (xkb.xkb_compose_state_unref)(state.as_ptr()) };
        }
    }
}
