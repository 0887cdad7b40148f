//! Collects the bytes of one line, on any system.

use std::io::{self, ErrorKind, Read};

const MAX_LINE_BYTES: usize = 1 << 16;

pub enum ReadOutcome {
    Line(String),
    Pending,
    EndOfInput,
}

/// Continues `partial_line`, until the line is whole or `input` has nothing more for now.
pub fn read_line(mut input: impl Read, partial_line: &mut Vec<u8>) -> Result<ReadOutcome, String> {
    while partial_line.len() <= MAX_LINE_BYTES {
        let mut byte = [0];
        match input.read(&mut byte) {
            Ok(0) if partial_line.is_empty() => return Ok(ReadOutcome::EndOfInput),
            Ok(1) if byte != *b"\n" => partial_line.push(byte[0]),
            Ok(_) => {
                let line = String::from_utf8_lossy(&std::mem::take(partial_line)).into();
                return Ok(ReadOutcome::Line(line));
            }
            Err(error)
                if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) =>
            {
                return Ok(ReadOutcome::Pending);
            }
            Err(error) => return Err(unreadable(error)),
        }
    }
    Err(format!("a line of standard input is longer than {MAX_LINE_BYTES} bytes"))
}

pub fn unreadable(error: io::Error) -> String {
    format!("standard input cannot be read: {error}")
}
