//! The server. The shell keeps it running apart from the game, so that the hosting player cannot stall it.

mod connection;
mod game_match;
mod listener;
mod options;
mod seat;
mod step_log;

pub use options::{Recording, ServerOptions};

use crate::Key;
use listener::Listener;
use nibbler_backend::{Network, Socket};
use std::io;
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Mutex, PoisonError};

pub struct Server {
    /// A server that has stopped has no listener.
    listener: Arc<Mutex<Option<Listener>>>,
    recordings: Receiver<Recording>,
}

impl Server {
    pub fn start(
        network: Arc<dyn Network>,
        socket: Arc<dyn Socket>,
        key: &Key,
        options: ServerOptions,
    ) -> io::Result<Self> {
        let (sender, recordings) = channel();
        let game_match =
            game_match::Match::new(options, sender, network.now()).map_err(io::Error::other)?;
        let listener = Listener::new(network.clone(), socket.clone(), key, game_match);
        let listener = Arc::new(Mutex::new(Some(listener)));
        let shared = listener.clone();
        let serve = move || Some((socket.clone(), shared.lock().ok()?.as_mut()?.poll()));
        network.keep_calling("server", Box::new(serve))?;
        Ok(Self { listener, recordings })
    }

    pub fn take_recordings(&self) -> impl Iterator<Item = Recording> {
        self.recordings.try_iter()
    }

    /// Tells the clients, and leaves the recording of a game in progress to be taken.
    pub fn stop(&mut self) {
        if let Some(listener) = self.listener.lock().unwrap_or_else(PoisonError::into_inner).take()
        {
            listener.close();
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.stop();
    }
}
