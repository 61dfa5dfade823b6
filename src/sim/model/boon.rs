//! Boons as they are offered and owned.

use crate::base::{Id, math};
use crate::content::{Boon, Content, God};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OwnedBoon {
    pub boon: Id<Boon>,
    /// A place in the rules' list of rarities.
    pub rarity: usize,
    /// From 1.
    pub rank: u32,
}

impl OwnedBoon {
    pub fn scale(&self, content: &Content) -> f32 {
        let rules = &content.rules.boons;
        let own = content[self.boon].scales.get(self.rarity).copied();
        let usual = rules.rarities.get(self.rarity).map(|rarity| rarity.scale);
        let by_rarity = own.or(usual).map_or(1.0, |scale| scale.0);
        let by_rank = 1.0 + rules.rank_bonus.0 * self.rank.saturating_sub(1) as f32;
        math::saturate(by_rarity * by_rank)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Offer {
    /// Which of its player's offers it is, which names its random stream.
    pub number: u32,
    pub rerolls: u32,
    pub god: Option<Id<God>>,
    pub count: u32,
    /// Each as it would be owned. One with a rank above 1 is a boon that the player has already.
    pub choices: Vec<OwnedBoon>,
}

pub fn gods_in_play(content: &Content) -> Vec<Id<God>> {
    let listed = &content.rules.boons.gods;
    if listed.is_empty() {
        content.gods.ids().collect()
    } else {
        listed.clone()
    }
}
