//! The gold orb: who has it, how brightly it burns, and how often it has cracked.

use crate::base::Vec2;
use crate::base::{BodyId, PlayerId, Ticks};
use crate::content::LightRules;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GoldOrb {
    pub body: BodyId,
    pub carrier: Option<PlayerId>,
    /// 0 is dark and 1 is full. Above that it is overcharged.
    #[serde(default = "full_light")]
    pub light: f32,
    #[serde(default)]
    pub cracks: u32,
    /// Nothing hurts it until then.
    #[serde(default)]
    pub sheltered_until: Ticks,
    #[serde(default)]
    pub sweep: Sweep,
    /// How long it has lain since it was last carried, while its light burns.
    #[serde(default)]
    pub lain: Ticks,
    #[serde(default)]
    pub flight: Option<Flight>,
}

/// The orb in the air.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Flight {
    pub thrower: PlayerId,
    /// Where it will come down. With none, it is on its way back to the thrower.
    pub to: Option<Vec2>,
}

/// The carrier's present run of pickups.
#[derive(Default, Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sweep {
    pub light: f32,
    pub last_fed: Ticks,
}

fn full_light() -> f32 {
    1.0
}

impl GoldOrb {
    pub fn new(body: BodyId, carrier: Option<PlayerId>) -> GoldOrb {
        GoldOrb {
            body,
            carrier,
            light: full_light(),
            cracks: 0,
            sheltered_until: Ticks(0),
            sweep: Sweep::default(),
            lain: Ticks(0),
            flight: None,
        }
    }

    /// In the dark, targeting fails.
    pub fn is_dark(&self) -> bool {
        self.light <= 0.0
    }

    /// It has lain for so long that it burns fast, and wears away in the dark.
    pub fn is_guttering(&self, rules: &LightRules) -> bool {
        let neglect = rules.neglect.as_ref();
        neglect.is_some_and(|neglect| self.lain > neglect.after.ticks())
    }

    pub fn is_overcharged(&self) -> bool {
        self.light > 1.0
    }
}
