//! The rules that make a run turn on the gold orb. Each section may be left out, and its rule is then off.
//!
//! They hold only while the orb is *living*: in a run, and in a scenario with `light` or the director.

use crate::content::Count;
use crate::content::{
    CountRange, DistanceRange, Factor, Kit, Period, Positive, Seconds, Several, Share, Tiles,
};
use schemars::JsonSchema;
use serde::Deserialize;

/// The orb burns down, and loot feeds it. Its light runs from 0, dark, to 1, full, and past that it is overcharged.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LightRules {
    /// From full to dark, while it is carried.
    pub burns_in: Period,
    /// The share of that pace at which it burns when it is set down.
    pub grounded_burn: Share,
    /// The aura's radius in the dark. At full light it is `rules.orb.aura`.
    pub dark_aura: Tiles,
    /// What enemies have dropped in about this long fills it.
    pub filled_by: Period,
    /// However little they have dropped, it takes this many orbs.
    pub least_to_fill: Positive,
    /// The first loot taken in the dark brings it to this.
    pub rekindle: Share,
    /// How far past full it can go.
    pub most_overcharge: Factor,
    /// What the greatest overcharge adds to the aura's radius.
    pub overcharged_aura: Tiles,
    /// From the greatest overcharge back to full.
    pub overcharge_fades: Period,
    /// The share of its health that a structure in the aura regains a second, once it has been left in peace.
    #[serde(default)]
    pub mends: Share,
    /// The share of their health that a player in the aura regains a second, while the orb is set down and not dark.
    #[serde(default)]
    pub heals: Share,
    /// What `PickupRadius` is multiplied by, with the orb and without it.
    pub carrier_reach: Factor,
    pub bare_reach: Factor,
    /// Piles of one colour this near gather into one gem.
    pub gems_gather: Tiles,
    /// A sweep ends when the carrier has taken no light for this long.
    pub sweep_gap: Seconds,
    /// `Sweep` triggers fire each time one sweep has taken this much more light.
    pub long_sweep: Positive,
    #[serde(default)]
    pub neglect: Option<Neglect>,
}

/// An orb that nobody has lifted for long gutters, until someone does. A crack does not end that.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Neglect {
    pub after: Seconds,
    /// It then burns at this many times the pace of a carried orb.
    pub burn: Factor,
    /// Once it is dark too, it loses this share of its health a second, times the difficulty's `enemy_damage`.
    pub wear: Share,
}

/// When the orb or the last player standing would die, the orb cracks instead.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CrackRules {
    /// This crack ends the run.
    pub fatal: Several,
    /// Nothing hurts a player or the orb for this long after one.
    pub shelter: Seconds,
    /// Bosses stand dazed for this long.
    pub daze: Seconds,
    /// No rift opens for this long.
    pub breather: Seconds,
    /// What the director's appetite is multiplied by.
    pub appetite_left: Share,
}

/// Now and then an enemy comes as an elite, and drops a prize where it dies.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PrizeRules {
    pub first: Seconds,
    pub every: Period,
    /// What an elite has beyond its fellows.
    pub elite: Kit,
    /// A prize fades after this long.
    pub lasts: Period,
    /// The chance that it is gear, and no card.
    pub gear_chance: Share,
    /// A card is worth this many times what would fill the light.
    pub worth: Factor,
}

/// Altars rise a few at a time and sink again, and wake only to the orb. The map then has none of its own.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AltarRules {
    pub first: Seconds,
    /// From one rising to the next. They wait for a boss that is alive, or due before they would sink.
    pub every: Period,
    /// Each is of another god. When one is held, the others sink.
    pub at_once: Several,
    pub lasts: Period,
    /// How far from the middle of your structures they rise.
    pub distance: DistanceRange,
    /// Holding one clears enemies from this far round it.
    pub clears: Tiles,
}

/// The director's `k` is multiplied by its appetite, which grows while the pressure is under its target.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AppetiteRules {
    /// Each round multiplies it by 1 + this × (the target − the pressure).
    pub growth: Share,
    pub least: Positive,
    /// It is at most 1 + this × the round.
    pub most_a_round: Factor,
    /// The pressure of losing the health of every structure. Each counts by what was paid for it.
    pub structure_weight: Factor,
    /// An attack comes from this many sides: the least and the most.
    pub sides: CountRange,
}

/// No tower is ever safe, and none is unfair. Targeting III holds its fire for a player instead of sparing them.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct OwnFireRules {
    /// What would strike a player at once shows its lane or ring for this long first.
    pub warning: Seconds,
    /// It does so for a player within this distance of it.
    pub margin: Tiles,
    /// Targeting I does not aim at a player within this many tiles of a structure, though its shots still hurt them.
    #[serde(default)]
    pub home_ground: Count,
    /// A homing shot flies straight this near to a player.
    pub no_homing_within: Tiles,
    /// A hit of n times the difficulty's limit for one hit deals n to this power times that limit.
    pub heavy_hits: Share,
    /// Their own side's fire does not hurt a player this near to the orb, while it is set down and not dark.
    #[serde(default)]
    pub hearth: Tiles,
}

/// What keeps a player in the fight. Their attack fires by itself unless they aim it.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ChampionRules {
    pub kit: Kit,
    /// Counts once for each round that has passed.
    pub each_round: Kit,
    /// Towers that aim prefer the enemy that a player has aimed at, for this long.
    pub mark_lasts: Seconds,
}
