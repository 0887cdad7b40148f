//! Work that would hold up a frame, such as a bot's search or looking up a host.

use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};

pub trait Background: Send + Sync {
    fn run(&self, job: Box<dyn FnOnce() + Send>);

    /// Runs a job that is given and gives only bytes, and so can go to a worker that shares no memory.
    fn call(&self, function: PureFunction, input: Vec<u8>, reply: Sender<Vec<u8>>) {
        self.run(Box::new(move || _ = reply.send(function(&input))));
    }
}

pub type PureFunction = fn(&[u8]) -> Vec<u8>;

/// Runs each job at once, for a shell that has no threads.
pub struct Immediate;

impl Background for Immediate {
    fn run(&self, job: Box<dyn FnOnce() + Send>) {
        job();
    }
}

/// The result of a job in the background.
pub struct Task<T> {
    receiver: Receiver<T>,
    result: Option<T>,
}

impl Task<Vec<u8>> {
    pub fn call(background: &dyn Background, function: PureFunction, input: Vec<u8>) -> Self {
        let (sender, receiver) = channel();
        background.call(function, input, sender);
        Self { receiver, result: None }
    }
}

impl<T: Send + 'static> Task<T> {
    pub fn start(background: &dyn Background, job: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, receiver) = channel();
        background.run(Box::new(move || _ = sender.send(job())));
        Self { receiver, result: None }
    }

    pub fn is_finished(&mut self) -> bool {
        match self.receiver.try_recv() {
            Ok(result) => self.result = Some(result),
            Err(TryRecvError::Empty) => return self.result.is_some(),
            Err(TryRecvError::Disconnected) => {}
        }
        true
    }

    /// Waits for the job. There is no result if the shell could not run it.
    pub fn join(&mut self) -> Option<T> {
        self.result.take().or_else(|| self.receiver.recv().ok())
    }
}
