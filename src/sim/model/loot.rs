//! What lies on the ground to be taken: piles of orbs, cards and gear.

use crate::base::{PlayerId, Stream, Ticks, Vec2};
use crate::content::{OrbColour, Part};
use crate::sim::model::card::Card;
use crate::sim::model::is_default;
use crate::sim::model::player::Item;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Loot {
    pub rolls: Stream,
    pub piles: Vec<Pile>,
    pub pickups: Vec<Pickup>,
    /// When an ordinary enemy last dropped gear.
    pub last_gear_drop: Ticks,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pile {
    pub pos: Vec2,
    pub colour: OrbColour,
    pub count: u32,
    pub dropped_at: Ticks,
    /// The structure that it fell from. Enemies take only these.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ruin: Option<Part>,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Thing {
    Card(Card),
    Gear(Item),
}

/// A card or a piece of gear. It never fades, and a player takes it by walking over it.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pickup {
    pub pos: Vec2,
    pub thing: Thing,
    /// Whoever dropped it does not take it again until they have stepped away.
    pub dropped_by: Option<PlayerId>,
}

impl Pile {
    /// It is taken by whoever comes this near.
    pub const GRAB: f32 = 0.5;
}

impl Loot {
    pub fn new(seed: u64) -> Loot {
        Loot {
            rolls: Stream::new(seed, "loot"),
            piles: Vec::new(),
            pickups: Vec::new(),
            last_gear_drop: Ticks(0),
        }
    }
}
