//! The map: its ground, what stands on it, who is near whom, and the way to the orb.

mod crowd;
mod flow;
mod lots;
mod map;
mod routes;
mod sites;
mod terrain;
#[cfg(test)]
mod tests;

pub use {crowd::*, flow::*, lots::*, map::*, routes::*, sites::*, terrain::*};
