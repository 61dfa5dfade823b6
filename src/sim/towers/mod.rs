//! Everything that a player builds: placing it, what modules give it, how it grows, and how it ends.

mod growth;
mod outfit;
mod placing;
mod structure;
mod upkeep;

pub use {outfit::*, placing::*, structure::*};
