//! The players: moving and fighting, the gold orb, gear and runes, and boons.

mod boons;
mod casting;
mod gear;
mod movement;
mod orb;
mod player;
#[cfg(test)]
mod tests;

pub use boons::{Offer, OwnedBoon, gods_in_play};
pub use gear::Item;
pub use orb::GoldOrb;
pub use player::Player;
