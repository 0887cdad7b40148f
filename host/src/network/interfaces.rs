//! What this machine is called by its neighbours. Nothing is sent to find out.
#![allow(unsafe_code)]

use std::net::Ipv4Addr;

/// The first IPv4 address that is up, and not a loopback.
pub fn own_address() -> Option<Ipv4Addr> {
    let mut list = std::ptr::null_mut();
    // SAFETY: the list is read only until it is freed, and each address as the type that it names.
    unsafe {
        (libc::getifaddrs(&mut list) == 0).then_some(())?;
        let address = std::iter::successors(list.as_ref(), |entry| entry.ifa_next.as_ref())
            .filter(|entry| entry.ifa_flags & libc::IFF_RUNNING as u32 != 0)
            .filter(|entry| {
                entry.ifa_addr.as_ref().is_some_and(|it| i32::from(it.sa_family) == libc::AF_INET)
            })
            .map(|entry| {
                Ipv4Addr::from(u32::from_be(
                    (*entry.ifa_addr.cast::<libc::sockaddr_in>()).sin_addr.s_addr,
                ))
            })
            .find(|address| !address.is_loopback());
        libc::freeifaddrs(list);
        address
    }
}
