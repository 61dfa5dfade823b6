//! A bad line between one guest and the host: a round trip of 150 ms, jitter, and 5% loss each way.

use crate::base::Stream;
use std::net::{SocketAddr, UdpSocket};

/// In seconds, one way.
const DELAY: (f32, f32) = (0.06, 0.09);
const LOSS: f32 = 0.05;
/// Of UDP and IPv4.
const HEADERS: usize = 28;

struct Packet {
    due: f32,
    to: SocketAddr,
    bytes: Vec<u8>,
}

pub struct Relay {
    socket: UdpSocket,
    host: SocketAddr,
    guest: Option<SocketAddr>,
    under_way: Vec<Packet>,
    rolls: Stream,
    /// All that the host has sent to the guest.
    pub bytes_down: usize,
}

impl Relay {
    pub fn to(host: SocketAddr, seed: u64) -> Relay {
        let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
        socket.set_nonblocking(true).unwrap();
        Relay {
            socket,
            host,
            guest: None,
            under_way: Vec::new(),
            rolls: Stream::new(seed, "relay"),
            bytes_down: 0,
        }
    }

    pub fn address(&self) -> SocketAddr {
        self.socket.local_addr().unwrap()
    }

    pub fn carry(&mut self, now: f32) {
        let mut buffer = [0; 2048];
        while let Ok((length, from)) = self.socket.recv_from(&mut buffer) {
            let to = if from == self.host {
                self.bytes_down += length + HEADERS;
                self.guest.unwrap()
            } else {
                self.guest = Some(from);
                self.host
            };
            if self.rolls.between(0.0, 1.0) >= LOSS {
                let due = now + self.rolls.between(DELAY.0, DELAY.1);
                self.under_way.push(Packet {
                    due,
                    to,
                    bytes: buffer[..length].into(),
                });
            }
        }
        for packet in self.under_way.extract_if(.., |packet| packet.due <= now) {
            _ = self.socket.send_to(&packet.bytes, packet.to);
        }
    }
}
