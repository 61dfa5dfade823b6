//! A card is one crafted or bought part.

use crate::sim::prelude::*;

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
        let paid = bought
            .or(content.part(part).recipe.map(|recipe| recipe.mix))
            .unwrap_or_default();
        Card {
            part,
            power: 1.0,
            stability: 1.0,
            paid,
            wants: None,
            mutation: None,
            crafted_at: None,
            held_since: Ticks(0),
        }
    }

    pub fn salvage(&self, rules: &LootRules) -> Orbs {
        Orbs::from_fn(|colour| (f64::from(self.paid[colour]) * f64::from(rules.salvage.0)) as u32)
    }

    pub fn base(&self) -> Option<Id<Base>> {
        if let Part::Base(id) = self.part {
            Some(id)
        } else {
            None
        }
    }

    pub fn head(&self) -> Option<Id<Head>> {
        if let Part::Head(id) = self.part {
            Some(id)
        } else {
            None
        }
    }

    pub fn module(&self) -> Option<Id<Module>> {
        if let Part::Module(id) = self.part {
            Some(id)
        } else {
            None
        }
    }
}
