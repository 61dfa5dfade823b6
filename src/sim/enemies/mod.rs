//! The horde: single enemies and how they walk, the trees that they grow in, the director, and bosses.

pub mod appetite;
pub mod banishing;
pub mod boss;
pub mod breeds;
pub mod budget;
mod errands;
pub mod evolution;
mod heading;
mod patience;
pub mod rifts;
pub mod spawner;
pub mod theft;
pub mod walk;
