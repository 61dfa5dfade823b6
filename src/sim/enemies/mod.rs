//! The horde: single enemies and how they walk, the trees that they grow in, the director, and bosses.

mod boss;
mod director;
mod enemy;
#[cfg(test)]
mod tests;
mod tree;
mod walk;

pub use boss::BossFight;
pub use director::{Director, Rift};
pub use enemy::{Breed, Breeds, Enemy, Errand};
pub use tree::{Tree, TreeId};
