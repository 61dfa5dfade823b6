//! Ids, ticks, geometry, portable maths and random streams: what everything else is made of.

#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

mod geometry;
mod hashing;
mod id;
pub mod math;
mod random;
mod time;

pub use geometry::{Tile, Vec2};
pub use hashing::hash_fields;
pub use id::{BodyId, Id, PlayerId, with_resolver};
pub use random::Stream;
pub use time::{DT, TICKS_PER_SECOND, Ticks};
