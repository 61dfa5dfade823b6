//! The panels that open over a run. Each reads the world and adds to the player's orders.

mod answers;
mod boons;
mod ending;
mod forge;
mod gear;
mod map;
mod pause;
mod sandbox;
mod trees;

pub use boons::offer;
pub use ending::{Earned, RunEnd, ending};
pub use forge::Forge;
pub use gear::GearPanel;
pub use map::{map, name_sites};
pub use pause::{Sitting, pause_menu};
pub use sandbox::SandboxPanel;
pub use trees::trees;
