//! Finds out whether OpenGL will start. Where the driver refuses macroquad a context, Xlib ends the process.
#![allow(unsafe_code)]

use crate::Desktop;
use std::ffi::{CString, c_int};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ptr::null_mut;
use x11_dl::glx::{self, GLXContext, GLXFBConfig, Glx, arb};
use x11_dl::xlib::{self, Display};

type CreateContext =
    unsafe extern "C" fn(*mut Display, GLXFBConfig, GLXContext, c_int, *const c_int) -> GLXContext;

/// As macroquad asks for it.
const VERSION: [c_int; 5] =
    [arb::GLX_CONTEXT_MAJOR_VERSION_ARB, 2, arb::GLX_CONTEXT_MINOR_VERSION_ARB, 1, 0];

impl Desktop {
    /// Trying slows a start, so the X server remembers a success, as the name of an atom.
    pub fn has_opengl(&self) -> bool {
        let name =
            CString::new(format!("_NIBBLER_OPENGL_{:x}", circumstances())).unwrap_or_default();
        // SAFETY: the display is open, and the name outlives the call.
        let atom = |must_exist| unsafe {
            (self.xlib.XInternAtom)(self.display, name.as_ptr(), must_exist)
        };
        if atom(xlib::True) != 0 {
            return true;
        }
        // The driver keeps much for each connection, so the trial has one of its own.
        let works = Self::connect().is_ok_and(|trial| trial.try_context().is_some());
        if works {
            atom(xlib::False);
        }
        works
    }

    fn try_context(&self) -> Option<()> {
        let (glx, _errors, mut count) = (Glx::open().ok()?, self.ignore_errors(), 0);
        // SAFETY: the display is open, both lists end in 0, and the function has that type in every GLX.
        unsafe {
            let (screen, wanted) =
                ((self.xlib.XDefaultScreen)(self.display), [glx::GLX_DOUBLEBUFFER, 1, 0]);
            let configs =
                (glx.glXChooseFBConfig)(self.display, screen, wanted.as_ptr(), &mut count);
            let config = *self.take_list(configs, count as usize).first()?;
            let create = (glx.glXGetProcAddress)(c"glXCreateContextAttribsARB".as_ptr().cast())?;
            let create = std::mem::transmute::<unsafe extern "C" fn(), CreateContext>(create);
            let context = create(self.display, config, null_mut(), xlib::True, VERSION.as_ptr());
            let outcome =
                (!context.is_null()).then(|| (glx.glXDestroyContext)(self.display, context));
            (self.xlib.XSync)(self.display, xlib::False);
            outcome
        }
    }
}

/// Differs between machines that share a display, and with the variables that steer a driver.
fn circumstances() -> u64 {
    let steers =
        |name: &str| ["GL", "MESA", "GALLIUM", "DRI", "LD_"].iter().any(|part| name.contains(part));
    let mut variables: Vec<_> =
        std::env::vars_os().filter(|(name, _)| steers(&name.to_string_lossy())).collect();
    variables.sort();
    let mut hasher = DefaultHasher::new();
    (std::fs::read("/proc/sys/kernel/random/boot_id").ok(), variables).hash(&mut hasher);
    hasher.finish()
}
