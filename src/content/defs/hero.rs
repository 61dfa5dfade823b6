//! What a player wears, earns and chooses: gear, runes, gods, boons and difficulties.

use crate::base::Id;
use crate::content::{Count, Factor, Kit, Look, Move, Positive, Power, Share};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Gear {
    pub name: String,
    pub about: String,
    /// The sentence on its card, with a `{name}` for each figure. Without one, the card is described from its data.
    #[serde(default)]
    pub says: String,
    /// Its icon, also drawn on the figure.
    pub look: Id<Look>,
    pub slot: GearSlot,
    /// How good it is. Higher tiers drop later and give more when taken apart.
    pub tier: Count,
    #[serde(default)]
    pub weapon: Option<Weapon>,
    #[serde(default)]
    pub kit: Kit,
}

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
pub enum GearSlot {
    Head,
    Torso,
    Arms,
    Hands,
    Legs,
    Feet,
    Weapon,
}

impl GearSlot {
    pub const ALL: [GearSlot; 7] = [
        Self::Head,
        Self::Torso,
        Self::Arms,
        Self::Hands,
        Self::Legs,
        Self::Feet,
        Self::Weapon,
    ];
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    pub class: WeaponClass,
    pub attack: Id<Power>,
    pub special: Id<Power>,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize, JsonSchema)]
pub enum WeaponClass {
    Melee,
    Ranged,
    Magic,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Rune {
    pub name: String,
    /// What follows "of" in an engraved item's name.
    pub effect: String,
    pub about: String,
    /// The sentence on its card, with a `{name}` for each figure. Without one, the card is described from its data.
    #[serde(default)]
    pub says: String,
    pub look: Id<Look>,
    /// Given once for each worn item that bears it.
    pub kit: Kit,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct God {
    pub name: String,
    pub title: String,
    pub about: String,
    /// What it says when it offers boons.
    #[serde(default)]
    pub voice: String,
    /// Its sign and colour.
    pub look: Id<Look>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Boon {
    pub name: String,
    pub about: String,
    /// The sentence on its card, with a `{name}` for each figure. Without one, the card is described from its data.
    #[serde(default)]
    pub says: String,
    pub look: Id<Look>,
    /// One god, or two for a duo.
    pub gods: Vec<Id<God>>,
    /// It replaces the boon in this slot. A passive has none.
    #[serde(default)]
    pub slot: Option<Move>,
    /// All of these must be owned first.
    #[serde(default)]
    pub requires: Vec<Id<Boon>>,
    /// Its own scale for each rarity, instead of the rules'.
    #[serde(default)]
    pub scales: Vec<Factor>,
    /// Given to the player. Rarity and rank scale its stats and amounts.
    #[serde(default)]
    pub kit: Kit,
    /// Given to every tower that the player builds.
    #[serde(default)]
    pub towers: Kit,
    /// Given to the gold orb.
    #[serde(default)]
    pub orb: Kit,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Difficulty {
    pub name: String,
    pub about: String,
    /// Multiplies the health of enemies and bosses.
    pub enemy_health: Positive,
    pub enemy_damage: Factor,
    /// How much living enemies count toward the pressure. Less means that more are sent.
    pub crowd_weight: Factor,
    /// The most of your greatest health that your own side takes in one hit.
    pub crossfire_a_hit: Share,
    pub crossfire_a_second: Share,
}
