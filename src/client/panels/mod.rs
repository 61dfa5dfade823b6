//! The panels that open over a run. Each reads the world and leaves orders on the desk.

mod boons;
mod ending;
mod forge;
mod gear;
mod map;
mod sandbox;
mod trees;

pub use boons::offer;
pub use ending::{Aftermath, cause_of, ending};
pub use forge::Forge;
pub use gear::Wardrobe;
pub use map::{map, name_sites};
pub use sandbox::Toybox;
pub use trees::{trees, weaknesses};
