//! Runs the game with the headless front end.

use crate::wait::TIMEOUT;
use crate::{Scripted, nibbler, run, try_wait_for};
use rustix::event::{PollFd, PollFlags, poll};
use serde_json::Value;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

/// A command for a headless game in lockstep, with the trace on standard output.
pub fn headless(arguments: &str) -> Command {
    nibbler(&format!("--slots headless --lockstep --seed 7 --trace - {arguments}"))
}

#[track_caller]
pub fn script(arguments: &str, input: &str) -> Vec<Value> {
    run(&mut headless(arguments), input).lines()
}

/// A game that is driven as another program would drive it: one line in, and one line out.
pub struct Lockstep {
    child: Child,
    trace: BufReader<ChildStdout>,
    pub state: Value,
}

impl Lockstep {
    pub fn start(arguments: &str) -> Self {
        Self::spawn(&mut headless(arguments))
    }

    pub fn spawn(command: &mut Command) -> Self {
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let trace = BufReader::new(child.stdout.take().unwrap());
        let mut game = Self { child, trace, state: Value::Null };
        game.read();
        game
    }

    pub fn pid(&self) -> u32 {
        self.child.id()
    }

    fn read(&mut self) -> &Value {
        if self.trace.buffer().is_empty() {
            let mut pipe = [PollFd::new(self.trace.get_ref(), PollFlags::IN)];
            let ready = poll(&mut pipe, Some(&TIMEOUT.try_into().unwrap())).unwrap();
            assert_eq!(ready, 1, "no line came after {}", self.state);
        }
        let mut line = String::new();
        self.trace.read_line(&mut line).unwrap();
        self.state = serde_json::from_str(&line).unwrap();
        &self.state
    }
}

impl Scripted for Lockstep {
    fn state(&self) -> &Value {
        &self.state
    }

    fn send(&mut self, line: &str) -> &Value {
        self.child.stdin.as_ref().unwrap().write_all(format!("{line}\n").as_bytes()).unwrap();
        self.read()
    }
}

impl Drop for Lockstep {
    fn drop(&mut self) {
        drop(self.child.stdin.take());
        if try_wait_for(|| self.child.try_wait().unwrap()).is_none() {
            _ = self.child.kill();
            assert!(std::thread::panicking(), "the game does not end with its input");
        }
    }
}
