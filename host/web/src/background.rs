//! Hands the masters' searches to the page's worker, so that they delay no frame.

use crate::page;
use nibbler_backend::{Background, PureFunction};
use std::cell::RefCell;
use std::collections::VecDeque;
use std::sync::mpsc::Sender;

// The worker answers in order.
thread_local!(static WAITING: RefCell<VecDeque<Sender<Vec<u8>>>> = RefCell::default());

pub struct Worker;

impl Background for Worker {
    fn run(&self, job: Box<dyn FnOnce() + Send>) {
        job();
    }

    fn call(&self, function: PureFunction, input: Vec<u8>, reply: Sender<Vec<u8>>) {
        let job = [&(function as usize).to_le_bytes()[..], &input].concat();
        // A job without a reply is done by whoever waits for it.
        if page::call("startJob", (), &job).is_ok() {
            WAITING.with_borrow_mut(|waiting| waiting.push_back(reply));
        }
    }
}

pub fn finish_job(result: Vec<u8>) {
    if let Some(reply) = WAITING.with_borrow_mut(VecDeque::pop_front) {
        _ = reply.send(result);
    }
}

pub fn work(job: &[u8]) -> Vec<u8> {
    let Some((function, input)) = job.split_first_chunk() else { return Vec::new() };
    // SAFETY: a function pointer is an index into the module's table, which every instance has alike.
    let function =
        unsafe { std::mem::transmute::<usize, PureFunction>(usize::from_le_bytes(*function)) };
    function(input)
}
