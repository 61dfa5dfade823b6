//! Tries towers against the same enemies every time, to show what parts and combinations of them are worth.

mod column;
mod combination;
mod crowd;
mod ground;
mod search;

pub use column::{Showing, appraise};
pub use search::{Finding, Search};

#[cfg(test)]
pub use {combination::Combination, combination::Pool, crowd::CrowdTrial};
