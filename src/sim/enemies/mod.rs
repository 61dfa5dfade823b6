//! The horde: single enemies and how they walk, the trees that they grow in, the director, and bosses.

pub mod appetite;
pub mod banishing;
pub mod boss;
pub mod breeds;
pub mod budget;
pub mod defences;
mod errands;
pub mod evolution;
mod heading;
mod interludes;
pub mod lineup;
mod patience;
pub mod rifts;
pub mod spawner;
mod tasks;
pub mod theft;
pub mod thieves;
pub mod walk;
pub mod waves;
