//! A two-way channel over two pipes. A pipe has no timeout, so threads do its blocking calls.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::Builder;
use std::time::Duration;

const READ_SIZE: usize = 64 << 10;

pub struct Channel {
    reader: Box<dyn Read + Send>,
    writer: Box<dyn Write + Send>,
}

impl Channel {
    pub(super) fn new(
        reader: impl Read + Send + 'static,
        writer: impl Write + Send + 'static,
    ) -> Self {
        Self { reader: Box::new(reader), writer: Box::new(writer) }
    }
}

/// Makes each read of the channel fail with `WouldBlock` after `timeout`. A write never waits.
pub fn with_timeout(channel: Channel, timeout: Duration) -> io::Result<Channel> {
    let Channel { mut reader, mut writer } = channel;
    let (received, chunks) = mpsc::sync_channel(1);
    Builder::new().spawn(move || {
        let mut buffer = vec![0; READ_SIZE];
        while let Ok(length @ 1..) = reader.read(&mut buffer)
            && received.send(buffer[..length].to_vec()).is_ok()
        {}
    })?;
    let (queue, queued) = mpsc::channel::<Vec<u8>>();
    Builder::new().spawn(move || queued.iter().try_for_each(|bytes| writer.write_all(&bytes)))?;
    Ok(Channel::new(TimedReader { chunks, unread: VecDeque::new(), timeout }, QueuedWriter(queue)))
}

struct TimedReader {
    chunks: Receiver<Vec<u8>>,
    unread: VecDeque<u8>,
    timeout: Duration,
}

impl Read for TimedReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.unread.is_empty() {
            match self.chunks.recv_timeout(self.timeout) {
                Ok(chunk) => self.unread = chunk.into(),
                Err(RecvTimeoutError::Timeout) => return Err(ErrorKind::WouldBlock.into()),
                Err(RecvTimeoutError::Disconnected) => {}
            }
        }
        self.unread.read(buffer)
    }
}

/// The queue has no limit, since each message waits for its reply.
struct QueuedWriter(Sender<Vec<u8>>);

impl Write for QueuedWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.send(bytes.into()).map(|()| bytes.len()).or(Err(ErrorKind::BrokenPipe.into()))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Read for Channel {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.reader.read(buffer)
    }
}

impl Write for Channel {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}
