//! Reads standard input a byte at a time, so that what follows a line is left for whoever reads
//! next, such as this plugin after a switch.

use nibbler_plugin_api::Result;
use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::{Errno, read};
use std::time::Duration;

const LONGEST_LINE: usize = 1 << 16;

pub enum Reading {
    Line(String),
    NotYet,
    End,
}

#[derive(Default)]
pub struct Lines {
    unfinished: Vec<u8>,
}

impl Lines {
    pub fn read(&mut self, patience: Duration) -> Result<Reading> {
        let (input, patience) = (rustix::stdio::stdin(), patience.try_into()?);
        while self.unfinished.len() <= LONGEST_LINE {
            let mut byte = [0];
            let ready = poll(&mut [PollFd::new(&input, PollFlags::IN)], Some(&patience));
            match ready.and_then(|ready| {
                if ready == 0 { Err(Errno::AGAIN) } else { read(input, &mut byte) }
            }) {
                Ok(0) if self.unfinished.is_empty() => return Ok(Reading::End),
                Ok(1) if byte != *b"\n" => self.unfinished.push(byte[0]),
                Ok(_) => {
                    let line =
                        String::from_utf8_lossy(&std::mem::take(&mut self.unfinished)).into();
                    return Ok(Reading::Line(line));
                }
                Err(Errno::AGAIN | Errno::INTR) => return Ok(Reading::NotYet),
                Err(error) => return Err(format!("standard input cannot be read: {error}").into()),
            }
        }
        Err(format!("a line of standard input is longer than {LONGEST_LINE} bytes").into())
    }
}
