//! Runs a program to its end, and takes what it has printed.

use rustix::fs::{OFlags, fcntl_setfl};
use serde_json::Value;
use std::io::{Read, Seek, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// Some tests compile the whole game.
const TIMEOUT: Duration = Duration::from_secs(15 * 60);

pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    #[track_caller]
    pub fn lines(&self) -> Vec<Value> {
        assert_eq!(self.status, Some(0), "{}", self.stderr);
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    pub fn assert_fails(&self, status: i32, parts: &[&str]) {
        assert_eq!(self.status, Some(status), "{}", self.stderr);
        assert!(
            !self.stderr.contains("panicked") && !self.stderr.contains('\x1b'),
            "{}",
            self.stderr
        );
        crate::assert_has(&self.stderr, parts);
    }
}

/// This waits for the program, and not for its pipes to close. Every process that Wine starts for a
/// program inherits its standard error, and some of those outlive it.
#[track_caller]
pub fn run(command: &mut Command, input: &str) -> Outcome {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_bytes()).and_then(|()| file.rewind()).unwrap();
    command.stdin(file).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut stdout = child.stdout.take().unwrap();
    let mut stderr = child.stderr.take().unwrap();
    fcntl_setfl(&stdout, OFlags::NONBLOCK).and(fcntl_setfl(&stderr, OFlags::NONBLOCK)).unwrap();
    let mut output = Vec::new();
    let mut errors = Vec::new();
    let began = Instant::now();
    loop {
        let status = child.try_wait().unwrap();
        // A read fails with "would block", but keeps the bytes that it has read.
        _ = stdout.read_to_end(&mut output);
        _ = stderr.read_to_end(&mut errors);
        if let Some(status) = status {
            let [stdout, stderr] = [output, errors].map(|it| String::from_utf8_lossy(&it).into());
            return Outcome { status: status.code(), stdout, stderr };
        }
        if began.elapsed() > TIMEOUT {
            _ = child.kill();
            _ = child.wait();
            panic!("{command:?} does not end:\n{}", String::from_utf8_lossy(&errors));
        }
        std::thread::sleep(Duration::from_millis(2));
    }
}
