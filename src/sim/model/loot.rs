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
    /// About how many orbs enemies have dropped lately, which is how many fill the light.
    #[serde(default)]
    pub recent_drops: f32,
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
    /// The share of a full light that it gives the orb. Only what enemies drop has any.
    #[serde(default, skip_serializing_if = "is_default")]
    pub light: f32,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Thing {
    Card(Card),
    Gear(Item),
}

/// A card or a piece of gear, which a player takes by walking over it.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pickup {
    pub pos: Vec2,
    pub thing: Thing,
    /// Whoever dropped it does not take it again until they have stepped away.
    pub dropped_by: Option<PlayerId>,
    /// Only a prize fades.
    #[serde(default, skip_serializing_if = "is_default")]
    pub fades_at: Option<Ticks>,
}

impl Pile {
    /// It is taken by whoever comes this near.
    pub const GRAB: f32 = 0.5;

    pub fn is_like(&self, other: &Pile) -> bool {
        self.colour == other.colour && self.ruin.is_some() == other.ruin.is_some()
    }

    pub fn absorb(&mut self, other: &Pile) {
        self.count = self.count.saturating_add(other.count);
        self.light += other.light;
        self.dropped_at = self.dropped_at.max(other.dropped_at);
    }
}

impl Loot {
    pub fn new(seed: u64) -> Loot {
        Loot {
            rolls: Stream::new(seed, "loot"),
            piles: Vec::new(),
            pickups: Vec::new(),
            last_gear_drop: Ticks(0),
            recent_drops: 0.0,
        }
    }
}
