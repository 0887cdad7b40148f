//! A UDP proxy on loopback that records, delays, drops, duplicates and injects datagrams.

use std::collections::BTreeMap;
use std::net::{SocketAddr, UdpSocket};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

#[derive(Clone, Copy, Default)]
pub struct LinkQuality {
    pub round_trip_ms: u64,
    /// The range of the random delay in each direction, which also reorders datagrams.
    pub jitter_ms: u64,
    pub percent_lost: u64,
    pub percent_duplicated: u64,
}

impl LinkQuality {
    pub const BAD: Self =
        Self { round_trip_ms: 100, jitter_ms: 30, percent_lost: 10, percent_duplicated: 5 };
}

#[derive(Default)]
pub struct Controls {
    pub blackout_until: Option<Instant>,
    /// The bytes sent to the server and to the client, including the UDP and IPv4 headers.
    pub bytes: [usize; 2],
    /// Datagrams to send to both sides, each as if from the other side.
    pub injected: Vec<Vec<u8>>,
    /// Every datagram for the server and for the client, whether or not it was then lost.
    pub datagrams: [Vec<Vec<u8>>; 2],
    /// The next datagram from the server that starts with this byte is lost.
    pub lost_reply_prefix: Option<u8>,
}

/// A proxy serves one client at a time.
pub struct UdpProxy {
    pub address: SocketAddr,
    pub controls: Arc<Mutex<Controls>>,
}

impl UdpProxy {
    pub fn start(server: SocketAddr, quality: LinkQuality) -> Self {
        let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
        socket.set_nonblocking(true).unwrap();
        let proxy = Self { address: socket.local_addr().unwrap(), controls: Arc::default() };
        let controls = Arc::downgrade(&proxy.controls);
        std::thread::spawn(move || {
            let mut client = None;
            let mut in_flight = BTreeMap::new();
            let mut buffer = [0; 2000];
            let mut state = 1_u64;
            let mut random_below = |bound: u64| {
                state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
                (state >> 33) % bound
            };
            while let Some(controls) = controls.upgrade() {
                let mut controls = controls.lock().unwrap();
                let now = Instant::now();
                while let Ok((length, sender)) = socket.recv_from(&mut buffer) {
                    let is_reply = sender == server;
                    client = if is_reply { client } else { Some(sender) };
                    controls.bytes[usize::from(is_reply)] += length + 28;
                    controls.datagrams[usize::from(is_reply)].push(buffer[..length].to_vec());
                    let is_target = |prefix: &mut u8| is_reply && *prefix == buffer[0];
                    let is_lost = controls.lost_reply_prefix.take_if(is_target).is_some()
                        || random_below(100) < quality.percent_lost
                        || controls.blackout_until > Some(now);
                    for _ in 0..u8::from(!is_lost)
                        << u8::from(random_below(100) < quality.percent_duplicated)
                    {
                        let ms = (quality.round_trip_ms - quality.jitter_ms) / 2
                            + random_below(quality.jitter_ms + 1);
                        let receiver = if is_reply { client } else { Some(server) };
                        in_flight.insert(
                            (
                                now + Duration::from_millis(ms),
                                controls.bytes,
                                random_below(1 << 30),
                            ),
                            (receiver, buffer[..length].to_vec()),
                        );
                    }
                }
                while let Some(entry) = in_flight.first_entry().filter(|entry| entry.key().0 <= now)
                {
                    let (receiver, datagram) = entry.remove();
                    receiver.map(|receiver| socket.send_to(&datagram, receiver));
                }
                if let Some(datagram) = controls.injected.pop() {
                    client
                        .into_iter()
                        .chain([server])
                        .for_each(|receiver| _ = socket.send_to(&datagram, receiver));
                }
                drop(controls);
                std::thread::sleep(Duration::from_millis(1));
            }
        });
        proxy
    }
}
