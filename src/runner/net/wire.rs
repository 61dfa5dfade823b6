//! What host and guest say to each other, as JSON, and the limits on it.

use crate::base::PlayerId;
use crate::runner::Deed;
use crate::sim::{Order, PlayerSetup, RULES_REVISION, Verdict};
use crate::store::FORMAT;
use renet::{ChannelConfig, ConnectionConfig, SendType};
use serde::{Deserialize, Serialize};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::time::Duration;

pub const USUAL_PORT: u16 = 7417;
/// It never changes, so that another version can be told why it is turned away.
pub const PROTOCOL: u64 = u64::from_be_bytes(*b"Orbward!");
/// A token names its host, who cannot know by what address a guest reaches it. So both ends name this one, which is
/// never sent to.
pub const STAND_IN: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), 1);
/// Seconds of silence after which the other end counts as gone.
pub const PATIENCE: i32 = 6;
/// A machine that has stalled for longer than this does not hold the silence against the others.
const LONGEST_PAUSE: f32 = 0.5;
/// The seconds between packets.
pub const BETWEEN_PACKETS: f32 = 0.024;

/// Messages, and a save in pieces that ends with an empty one.
pub const MESSAGES: u8 = 0;
pub const SAVES: u8 = 1;
/// In bytes, like the rest.
pub const PIECE: usize = 1100;
pub const LARGEST_FROM_GUEST: usize = 4 << 10;
pub const CHANNEL_MEMORY: usize = 256 << 10;
pub const LARGEST_SAVE: usize = 64 << 20;

#[derive(Serialize, Deserialize)]
pub enum ToHost {
    /// With `version()`.
    Hello(String),
    Join(PlayerSetup),
    Order(Order),
    Pause(bool),
    /// Its world differs from the host's.
    Mend,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum ToGuest {
    /// The next save is the world that all later messages are about.
    World,
    Deeds(Vec<Deed>),
    Digest(u64),
    Seat(PlayerId),
    /// To each order but `Steer`, in turn.
    Answer(Verdict),
    Status(Status),
    Farewell(Parting),
}

/// What a guest can be told before it has the content that other messages name.
#[derive(Deserialize)]
pub enum ToStranger {
    World,
    Farewell(Parting),
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Status {
    pub has_begun: bool,
    pub paused_by: Option<PlayerId>,
}

/// Why a guest is no longer in a run. Each reason has a line of text under `parting.`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Parting {
    /// The host has played as far as it meant to.
    Finished,
    Full,
    OtherVersion,
    /// It sent what no game would send.
    Unruly,
    TooSlow,
    /// A wrong code looks the same.
    NoAnswer,
    HostGone,
    /// What the host sent could not be used, and why.
    #[serde(skip)]
    BadData(String),
}

impl Parting {
    pub fn explain(&self, text: &crate::content::Text) -> String {
        match self {
            Parting::BadData(why) => text.fill_of("parting", self, &[why]),
            _ => text.of("parting", self),
        }
    }
}

pub fn version() -> String {
    format!("{} {FORMAT} {RULES_REVISION}", env!("CARGO_PKG_VERSION"))
}

pub fn elapsed(seconds: f32) -> Duration {
    Duration::from_secs_f32(seconds.clamp(0.0, LONGEST_PAUSE))
}

pub fn channels() -> ConnectionConfig {
    let channel = |channel_id, resend_after| ChannelConfig {
        channel_id,
        max_memory_usage_bytes: CHANNEL_MEMORY,
        send_type: SendType::ReliableOrdered {
            resend_time: Duration::from_millis(resend_after),
        },
    };
    // Messages are sent again before they can be known lost, since waiting for that would be felt.
    ConnectionConfig {
        available_bytes_per_tick: 16 << 10,
        server_channels_config: vec![channel(MESSAGES, 45), channel(SAVES, 250)],
        client_channels_config: vec![channel(MESSAGES, 45)],
    }
}

/// A name or an IP address, with or without a port.
pub fn find_address(typed: &str) -> Result<SocketAddr, String> {
    let typed = typed.trim();
    let found = typed
        .to_socket_addrs()
        .or_else(|_| (typed, USUAL_PORT).to_socket_addrs());
    // A host listens on IPv4 unless it is told otherwise.
    let best = found
        .ok()
        .and_then(|all| all.min_by_key(SocketAddr::is_ipv6));
    best.ok_or_else(|| format!("{typed:?} is no address; one looks like 192.168.1.20:{USUAL_PORT}"))
}
