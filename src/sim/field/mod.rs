//! The map: its ground, what stands on it, who is near whom, and the way to the orb.

mod crowd;
mod flow;
mod lots;
mod map;
mod routes;
mod sites;
mod terrain;
#[cfg(test)]
mod tests;

pub use crowd::{Crowds, Member, Sieve, Traits};
pub use flow::{Flow, MAX_TOLL, Survey, TILE_COST};
pub use lots::{Lots, MAX_STRIDE, Mover};
pub use map::generate_map;
pub use routes::{Routes, Way};
pub use sites::{Site, SiteKind};
pub use terrain::{Ground, MAP_MIDDLE, MAP_SIDE, MAP_TILES, Terrain, first_stop};
