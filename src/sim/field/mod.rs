//! The map: its ground, what stands on it, who is near whom, and the way to the orb.

pub mod crowd;
pub mod crowds;
pub mod dropping;
pub mod flow;
pub mod map;
pub mod obstacles;
pub mod routes;
pub mod view;

use crate::sim::field::crowds::Crowds;
use crate::sim::field::obstacles::Obstacles;
use crate::sim::model::terrain::Terrain;
use std::sync::Arc;

/// The ground and what is on it, indexed by place. All of it is worked out again when a save is read.
#[derive(Clone)]
pub struct Field {
    pub terrain: Arc<Terrain>,
    pub obstacles: Obstacles,
    pub crowds: Crowds,
}

impl Field {
    pub fn new(terrain: Arc<Terrain>) -> Field {
        Field {
            obstacles: Obstacles::new(&terrain),
            terrain,
            crowds: Crowds::default(),
        }
    }
}
