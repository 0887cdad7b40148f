use crate::{backend, files, socket};
use std::fs::{self, File};
use std::net::{Ipv4Addr, UdpSocket};
use std::time::Duration;

#[test]
fn a_locked_file_is_taken_but_can_be_read() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new/file");
    let mut file = files::create(&path, b"one").unwrap();
    files::append(&mut file, b" two").unwrap();
    assert_eq!(fs::read(&path).unwrap(), b"one two");
    assert!(!files::try_lock(&File::open(&path).unwrap()));
    drop(file);
    assert!(files::try_lock(&File::open(&path).unwrap()));
}

#[test]
fn a_file_that_is_opened_again_is_appended_to_at_its_end() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("file");
    fs::write(&path, "one").unwrap();
    files::append(&mut File::options().write(true).open(&path).unwrap(), b" two").unwrap();
    assert_eq!(fs::read(&path).unwrap(), b"one two");
}

#[test]
#[cfg(unix)]
fn no_other_user_can_enter_a_new_folder() {
    use std::os::unix::fs::PermissionsExt;
    let top = tempfile::tempdir().unwrap();
    files::create(&top.path().join("data/saved/file"), b"").unwrap();
    files::lock(&top.path().join("config/file")).unwrap();
    for folder in ["data", "data/saved", "config"] {
        let mode = top.path().join(folder).metadata().unwrap().permissions().mode();
        assert_eq!(mode & 0o777, 0o700, "{folder}");
    }
}

#[test]
fn a_socket_on_every_address_hears_ipv4() {
    let server = backend::bind_every_address(0).unwrap();
    let address = (Ipv4Addr::LOCALHOST, server.local_addr().unwrap().port());
    UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).unwrap().send_to(b"hello", address).unwrap();
    server.set_nonblocking(true).unwrap();
    socket::wait_readable(&server, Duration::from_secs(60));
    assert_eq!(server.recv(&mut [0; 9]).unwrap(), 5);
}
