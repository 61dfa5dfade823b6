//! A card is one crafted or bought part.

use crate::base::{Id, Ticks};
use crate::content::{
    Base, Content, Head, LootRules, Module, Mutation, OrbColour, Orbs, Part, Stat, StructureRules,
};
use crate::sim::model::is_default;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Card {
    pub part: Part,
    pub power: f32,
    /// From 0 to 1.
    pub stability: f32,
    pub paid: Orbs,
    #[serde(default, skip_serializing_if = "is_default")]
    pub wants: Option<Wants>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub mutation: Option<Id<Mutation>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub crafted_at: Option<Ticks>,
    /// When it last went into a deck.
    #[serde(default, skip_serializing_if = "is_default")]
    pub held_since: Ticks,
    /// The orbs that it was forged from, by which a fusion is judged.
    #[serde(default, skip_serializing_if = "is_default")]
    pub mix: Option<Orbs>,
}

#[derive(Debug, Default, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wants {
    pub likes: Vec<Id<Module>>,
    pub dislikes: Option<Stat>,
}

impl Card {
    /// Power 1 and wholly stable, as if its usual price had been paid.
    pub fn plain(content: &Content, part: Part) -> Card {
        let bought = content
            .price(part)
            .map(|price| Orbs::of(OrbColour::Grey, price));
        let crafted = content.part(part).recipe.map(|recipe| recipe.mix);
        Card {
            part,
            power: 1.0,
            stability: 1.0,
            paid: bought.or(crafted).unwrap_or_default(),
            wants: None,
            mutation: None,
            crafted_at: None,
            held_since: Ticks(0),
            mix: None,
        }
    }

    pub fn salvage(&self, rules: &LootRules) -> Orbs {
        Orbs::from_fn(|colour| (f64::from(self.paid[colour]) * f64::from(rules.salvage.0)) as u32)
    }

    /// The power that a boost adds to it.
    pub fn boost(&self, rules: &StructureRules) -> f32 {
        rules
            .empower_step
            .map_or(1.0, |step| (self.power * step.0).round().max(1.0))
    }

    pub fn base(&self) -> Option<Id<Base>> {
        match self.part {
            Part::Base(id) => Some(id),
            _ => None,
        }
    }

    pub fn head(&self) -> Option<Id<Head>> {
        match self.part {
            Part::Head(id) => Some(id),
            _ => None,
        }
    }

    pub fn module(&self) -> Option<Id<Module>> {
        match self.part {
            Part::Module(id) => Some(id),
            _ => None,
        }
    }
}
