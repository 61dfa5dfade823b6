//! Everything that a player builds: placing it, what modules give it, how it grows, and how it ends.

mod growth;
mod outfit;
mod placing;
mod structure;
mod upkeep;

pub use outfit::{Feed, feeds};
pub use placing::Deed;
pub use structure::{Structure, Tower, footprint};
