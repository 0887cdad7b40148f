//! A pseudo-terminal for a plugin that is being checked, so that the real one is left alone.
#![allow(unsafe_code)]

use std::fs::File;
use std::io;
use std::os::fd::FromRawFd;
use std::ptr::{null, null_mut};

/// A terminal of 80 x 24 that nobody types on, and whose output is thrown away.
pub fn unwatched() -> io::Result<File> {
    let (mut master, mut device) = (0, 0);
    let size = libc::winsize { ws_col: 80, ws_row: 24, ws_xpixel: 0, ws_ypixel: 0 };
    // SAFETY: the outputs have places, and the two new descriptors have no other owner.
    let [mut master, device] = unsafe {
        if libc::openpty(&mut master, &mut device, null_mut(), null(), &size) < 0 {
            return Err(io::Error::last_os_error());
        }
        [master, device].map(|descriptor| {
            libc::fcntl(descriptor, libc::F_SETFD, libc::FD_CLOEXEC);
            File::from_raw_fd(descriptor)
        })
    };
    std::thread::spawn(move || io::copy(&mut master, &mut io::sink()));
    Ok(device)
}

/// Makes standard input this process's `/dev/tty`.
pub fn adopt_standard_input() -> io::Result<()> {
    // SAFETY: these only change which session and terminal the process has.
    let failed =
        unsafe { libc::setsid() < 0 || libc::ioctl(libc::STDIN_FILENO, libc::TIOCSCTTY, 0) < 0 };
    if failed { Err(io::Error::last_os_error()) } else { Ok(()) }
}
