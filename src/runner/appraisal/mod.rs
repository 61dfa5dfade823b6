//! Tries towers against the same enemies every time, to show what parts, combinations and layouts are worth.

mod column;
mod combination;
mod crowd;
mod ground;
mod parts;
mod search;
mod shuffle;
mod siege;

pub use parts::{Appraisal, appraise};
pub use search::{Finding, Search};
pub use shuffle::shuffle_base;

#[cfg(test)]
pub use {combination::Combination, combination::Pool, crowd::CrowdTrial};
