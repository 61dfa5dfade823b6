//! The forecast: the rifts that the director has planned, gathered by tree.

use crate::base::{Ticks, math};
use crate::sim::model::creature::Breed;
use crate::sim::model::director::Director;

/// Bearings this many radians apart or less are one side.
const ONE_SIDE: f32 = 0.4;

/// All that one tree is about to send.
pub struct Wave {
    /// Its latest.
    pub breed: Breed,
    pub count: u32,
    /// When its first rift opens.
    pub opens_at: Ticks,
    /// From the orb, one for each side that it comes from.
    pub bearings: Vec<f32>,
}

/// The soonest first.
pub fn coming_waves(director: &Director) -> Vec<Wave> {
    let mut waves: Vec<Wave> = Vec::new();
    for rift in &director.rifts {
        let known = waves
            .iter_mut()
            .find(|wave| wave.breed.tree == rift.breed.tree);
        let Some(wave) = known else {
            waves.push(Wave {
                breed: rift.breed,
                count: rift.count,
                opens_at: rift.opens_at,
                bearings: vec![rift.bearing],
            });
            continue;
        };
        wave.breed = wave.breed.max(rift.breed);
        wave.count = wave.count.saturating_add(rift.count);
        wave.opens_at = wave.opens_at.min(rift.opens_at);
        let is_near = |bearing: &f32| math::wrap(bearing - rift.bearing).abs() <= ONE_SIDE;
        if !wave.bearings.iter().any(is_near) {
            wave.bearings.push(rift.bearing);
        }
    }
    waves.sort_by_key(|wave| wave.opens_at);
    waves
}
