//! The panels that open over a run. Each reads the world and leaves orders on the desk.

mod boons;
mod ending;
mod forge;
mod gear;
mod map;
mod sandbox;
mod trees;

pub use {
    boons::offer,
    ending::{Aftermath, cause_of, ending},
    forge::Forge,
    gear::Wardrobe,
    map::{map, name_sites},
    sandbox::Toybox,
    trees::{trees, weaknesses},
};
