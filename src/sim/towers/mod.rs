//! Everything that a player builds: where it may go, what modules give it, how it grows, and how it ends.

pub mod construction;
mod growth;
pub mod links;
pub mod machine;
pub mod neighbours;
pub mod outfit;
pub mod siting;
pub mod upkeep;
pub mod work;
