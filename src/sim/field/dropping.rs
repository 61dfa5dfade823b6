//! Putting loot on the ground, where it can be walked to.

use crate::base::{Ticks, Vec2, math};
use crate::content::OrbColour;
use crate::sim::field::obstacles::{Mover, Obstacles};
use crate::sim::model::loot::{Loot, Pickup, Pile};

/// Piles this near merge. The distance grows once there are more than `ROOMY`, which bounds their number.
const MERGE: f32 = 0.6;
const ROOMY: f32 = 200.0;
/// Each colour lands this much further to its own side than the last, so that none hides another.
const COLOUR_OFFSET: f32 = 0.08;
/// How far from its place a card or a piece of gear lands.
const PICKUP_OFFSET: f32 = 0.8;

impl Pile {
    pub fn new(pos: Vec2, colour: OrbColour, count: u32, now: Ticks) -> Pile {
        Pile {
            pos,
            colour,
            count,
            dropped_at: now,
            ruin: None,
            light: 0.0,
        }
    }
}

pub fn drop_pile(loot: &mut Loot, obstacles: &Obstacles, mut new: Pile) {
    if new.count == 0 {
        return;
    }
    let colour = f32::from(new.colour as u8);
    new.pos = obstacles.nearest_room(
        new.pos + Vec2::from_angle(colour) * (COLOUR_OFFSET * colour),
        Mover::Charger,
    );
    let reach = MERGE * (loot.piles.len() as f32 / ROOMY).max(1.0);
    match loot
        .piles
        .iter_mut()
        .find(|pile| pile.is_like(&new) && pile.pos.is_within(reach, new.pos))
    {
        Some(pile) => pile.absorb(&new),
        None => loot.piles.push(new),
    }
}

pub fn drop_pickup(loot: &mut Loot, obstacles: &Obstacles, mut new: Pickup) {
    // A golden-angle step for each keeps a heap of things apart.
    let direction = Vec2::from_angle(loot.pickups.len() as f32 * math::GOLDEN_ANGLE);
    new.pos = obstacles.nearest_room(new.pos + direction * PICKUP_OFFSET, Mover::Player);
    loot.pickups.push(new);
}
