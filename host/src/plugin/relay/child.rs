//! The relay's own side: it makes the calls that it is sent, on a plugin in its own process.

use super::wire::{Reply, Request, Wire};
use crate::plugin::Instance;
use crate::plugin::direct::Direct;
use crate::plugin::library::Library;
use crate::process::{rescue, signals, streams, terminal};
use nibbler_plugin_api::{Event, Scene, Step};
use std::cell::RefCell;
use std::io;
use std::os::fd::{AsFd, OwnedFd};
use std::path::Path;
use std::rc::Rc;

struct Servant<'a> {
    path: &'a Path,
    wire: Rc<RefCell<Wire>>,
    plugin: Option<Box<dyn Instance>>,
    scene: Scene,
}

pub fn serve(path: &Path, has_own_terminal: bool) -> io::Result<()> {
    signals::install_in_relay();
    if has_own_terminal {
        terminal::adopt_standard_input()?;
    }
    // Our standard error is the game's log already.
    let socket = streams::divert(Some(io::stderr().as_fd().try_clone_to_owned()?.into()))?;
    let wire = Rc::new(RefCell::new(Wire::new(OwnedFd::from(socket).into())));
    let mut servant = Servant { path, wire: wire.clone(), plugin: None, scene: Scene::default() };
    loop {
        let Ok(request) = wire.borrow_mut().receive() else { rescue::leave() };
        let mut events = Vec::new();
        let outcome = servant.obey(request, &mut events);
        let capacity = servant.plugin.as_ref().map(|plugin| plugin.capacity()).unwrap_or_default();
        if wire.borrow_mut().send(&Reply::Done { outcome, events, capacity }).is_err() {
            rescue::leave();
        }
    }
}

impl Servant<'_> {
    fn obey(&mut self, request: Request, events: &mut Vec<Event>) -> Result<Step, String> {
        let plugin = self.plugin.as_mut().ok_or("it is not open");
        match request {
            Request::Open(greeting) => {
                let wire = self.wire.clone();
                // Each of the two restores the terminal if the other dies.
                let keep_undo = move |bytes: Vec<u8>| {
                    rescue::set_undo(bytes.clone());
                    _ = wire.borrow_mut().send(&Reply::Undo(bytes));
                };
                let library = Library::load(self.path).map_err(|fault| fault.to_string())?;
                rescue::begin(None);
                self.scene = Scene::default();
                self.plugin = Some(Direct::open(library, &greeting, Box::new(keep_undo))?);
            }
            Request::Poll(wait) => return plugin?.poll(wait, events),
            Request::Draw(news, moment) => {
                if let Some(mut scene) = news {
                    if scene.images_revision == self.scene.images_revision {
                        scene.images = self.scene.images.clone();
                    }
                    self.scene = *scene;
                }
                plugin?.draw(&self.scene, moment)?;
            }
            Request::Play(cue) => plugin?.play(&cue)?,
            Request::Close => {
                self.plugin.take().map_or(Ok(()), Instance::close)?;
                rescue::end(true);
            }
        }
        Ok(Step::Complete)
    }
}
