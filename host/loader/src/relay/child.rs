//! The relay's side: it makes the calls that it is sent, on a plugin in its own process.

use super::protocol::{Connection, Reply, Request};
use crate::direct::Direct;
use crate::instance::{Instance, Wait};
use crate::kind::role;
use crate::library::Library;
use nibbler_platform::child::{self, Channel};
use nibbler_platform::crash_guard::{self, Guard};
use nibbler_platform::{interrupt, library};
use nibbler_plugin_api::events::InputEvent;
use nibbler_plugin_api::{Scene, Step};
use std::cell::RefCell;
use std::io;
use std::path::Path;
use std::rc::Rc;
use std::thread;

struct Server<'a> {
    path: &'a Path,
    connection: Rc<RefCell<Connection>>,
    plugin: Option<Box<dyn Instance>>,
    guard: Option<Guard>,
    scene: Scene,
}

/// As large as a main thread's stack on Linux, which a plugin may count on.
const STACK_SIZE: usize = 8 << 20;

/// Serves the game until it kills this process.
pub fn serve(path: &Path, has_own_terminal: bool, own_process: bool) -> io::Result<()> {
    let channel = child::start_as_relay(has_own_terminal)?;
    // This copy stays loaded. A library that fails to load is reported when the game opens it.
    let library = if own_process { Library::load(path).ok() } else { None };
    match library.as_ref().and_then(|library| library.own_process()?.run_main) {
        None => serve_requests(path, channel),
        Some(run_main) => thread::scope(|scope| {
            let second_thread = thread::Builder::new().stack_size(STACK_SIZE);
            second_thread.spawn_scoped(scope, || serve_requests(path, channel))?;
            run_main();
            Ok(())
        }),
    }
}

fn serve_requests(path: &Path, channel: Channel) -> ! {
    let connection = Rc::new(RefCell::new(Connection::new(channel)));
    let mut server = Server {
        path,
        connection: connection.clone(),
        plugin: None,
        guard: None,
        scene: Scene::default(),
    };
    loop {
        let Ok(request) = connection.borrow_mut().receive() else {
            crash_guard::exit_orphaned_relay()
        };
        let outcome = server.handle(request);
        let display = server.plugin.as_ref().map(|plugin| plugin.display()).unwrap_or_default();
        let is_library_loaded = server.plugin.is_some() || library::is_loaded(path);
        let reply = Reply::Done { outcome, display, is_library_loaded };
        if connection.borrow_mut().send(&reply).is_err() {
            crash_guard::exit_orphaned_relay();
        }
    }
}

impl Server<'_> {
    fn handle(&mut self, request: Request) -> Result<(Vec<InputEvent>, Step), String> {
        let plugin = self.plugin.as_mut().ok_or("it is not open");
        match request {
            Request::Open(params, padding) => {
                let library = Library::load(self.path).map_err(|cause| cause.to_string())?;
                let guard = crash_guard::watch(role(library.table().kind), None);
                let connection = self.connection.clone();
                // Both processes keep the bytes, so that either can restore the terminal.
                let on_undo = move |bytes: Vec<u8>| {
                    guard.set_undo_bytes(bytes.clone());
                    _ = connection.borrow_mut().send(&Reply::Undo(bytes));
                };
                self.guard = Some(guard);
                self.scene = Scene::default();
                self.plugin = Some(Direct::open(library, &params, Box::new(on_undo), &padding)?);
            }
            Request::Poll(wait) => return plugin?.poll(wait),
            Request::Draw(changed, moment) => {
                if let Some(mut scene) = changed {
                    if scene.images_revision == self.scene.images_revision {
                        scene.images = self.scene.images.clone();
                    }
                    self.scene = *scene;
                }
                plugin?.draw(&self.scene, moment)?;
            }
            Request::Describe(meaning) => plugin?.describe(&meaning)?,
            Request::Play(cue) => plugin?.play(&cue)?,
            Request::SetFullScreen(is_on) => plugin?.set_full_screen(is_on)?,
            Request::Copy(text) => plugin?.copy(&text)?,
            Request::CheckLetters(letters) => plugin?.check_letters(&letters)?,
            Request::Close => {
                if let Some(plugin) = self.plugin.take() {
                    plugin.close()?;
                }
                if let Some(guard) = self.guard.take() {
                    guard.release(true);
                }
            }
            Request::InterruptedStep(interval) => {
                return interrupt::repeatedly(interval, || plugin?.poll(Wait::ForStep));
            }
            Request::FindExtension(name) => {
                let library = Library::load(self.path).map_err(|cause| cause.to_string())?;
                let reply = Reply::HasExtension(library.has_extension(&name));
                _ = self.connection.borrow_mut().send(&reply);
            }
        }
        Ok((Vec::new(), Step::Complete))
    }
}
