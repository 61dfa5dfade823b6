//! Co-op. The host plays the run and tells its guests every order and tick, and each guest repeats them on a world of
//! its own. Joining, rejoining and mending a difference are one path: the host sends a save, and goes on from there.
//!
//! renet carries the messages, and its netcode encrypts them with a key that is made from the join code.

mod code;
mod guest;
mod host;
mod lead;
mod peer;
#[cfg(test)]
mod tests;
mod wire;

pub use code::JoinCode;
pub use guest::{Guest, Recording};
pub use host::Host;
pub use wire::{Parting, Status, USUAL_PORT, find_address};
