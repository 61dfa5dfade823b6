//! What a card would do for the towers, worked out before it is played. Placement hints and bots share it.

mod changes;
mod worth;

pub use changes::{TowerChange, tower_changes};
pub use worth::worth;
