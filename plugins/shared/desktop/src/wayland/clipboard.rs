//! Reads the clipboard. Its owner writes the text to a pipe, which is read without blocking.

use crate::paste::{MAX_DELAY, MAX_LENGTH};
use std::io::{self, ErrorKind, PipeReader, Read};
use std::os::fd::{AsFd, BorrowedFd};
use std::sync::Mutex;
use std::time::Instant;
use wayland_client::protocol::wl_data_device::{self, WlDataDevice};
use wayland_client::protocol::wl_data_device_manager::WlDataDeviceManager;
use wayland_client::protocol::wl_data_offer::WlDataOffer;
use wayland_client::protocol::wl_seat::WlSeat;
use wayland_client::{Dispatch, Proxy, QueueHandle};

/// The MIME types of text, in order of preference.
const TEXT_TYPES: [&str; 3] = ["text/plain;charset=utf-8", "UTF8_STRING", "text/plain"];

/// The MIME types in which an offer can be read.
pub type OfferedTypes = Mutex<Vec<String>>;

#[derive(Default)]
pub struct Clipboard {
    pub manager: Option<WlDataDeviceManager>,
    device: Option<WlDataDevice>,
    selection: Option<WlDataOffer>,
    transfer: Option<Transfer>,
}

struct Transfer {
    pipe: PipeReader,
    text: Vec<u8>,
    requested_at: Instant,
}

impl Clipboard {
    /// Asks to be told what the seat's clipboard holds.
    pub fn watch<State>(&mut self, seat: &WlSeat, queue: &QueueHandle<State>)
    where
        State: Dispatch<WlDataDevice, ()> + 'static,
    {
        if let (Some(manager), None) = (&self.manager, &self.device) {
            self.device = Some(manager.get_data_device(seat, queue, ()));
        }
    }

    pub fn handle(&mut self, event: wl_data_device::Event) {
        let unwanted = match event {
            wl_data_device::Event::Selection { id } => std::mem::replace(&mut self.selection, id),
            // The window takes nothing that is dragged onto it.
            wl_data_device::Event::Enter { id, .. } => id,
            _ => None,
        };
        if let Some(offer) = unwanted {
            offer.destroy();
        }
    }

    /// Asks the owner for the text, in place of any earlier request. The caller must flush.
    pub fn request(&mut self) {
        self.transfer = self.selection.as_ref().and_then(|offer| {
            let offered = offer.data::<OfferedTypes>()?.lock().ok()?;
            let kind = TEXT_TYPES.into_iter().find(|kind| offered.iter().any(|it| it == kind))?;
            let (pipe, writer) = io::pipe().ok()?;
            rustix::io::ioctl_fionbio(&pipe, true).ok()?;
            offer.receive(kind.into(), writer.as_fd());
            Some(Transfer { pipe, text: Vec::new(), requested_at: Instant::now() })
        });
    }

    /// The pipe that `take_text` is waiting for.
    pub fn pipe(&self) -> Option<BorrowedFd<'_>> {
        self.transfer.as_ref().map(|transfer| transfer.pipe.as_fd())
    }

    /// Reads what has arrived, and returns the text once it is complete.
    pub fn take_text(&mut self) -> Option<String> {
        let Transfer { pipe, text, .. } = self.transfer.as_mut()?;
        let result = pipe.take((MAX_LENGTH - text.len()) as u64).read_to_end(text);
        if result.is_err_and(|error| error.kind() == ErrorKind::WouldBlock) {
            return None;
        }
        let transfer = self.transfer.take().filter(|it| it.requested_at.elapsed() < MAX_DELAY)?;
        Some(String::from_utf8_lossy(&transfer.text).into())
    }
}
