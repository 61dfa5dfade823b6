//! Naming a trigger, and remembering which triggers led to something.

use crate::base::BodyId;
use crate::content::Part;
use crate::sim::model::is_default;
use crate::sim::model::loadout::Provider;
use serde::{Deserialize, Serialize};

/// Names one trigger of one kit, the same in every run.
#[derive(Debug, Default, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct TriggerKey(u32);

impl TriggerKey {
    /// An empty link of a chain.
    const NONE: TriggerKey = TriggerKey(0);
    /// Stands for a body's immunity to losing control, which rests just as a trigger does.
    pub const CONTROL: TriggerKey = TriggerKey(2);
    /// Keeps a boss from showing that immunity at every hit.
    pub const SHRUG: TriggerKey = TriggerKey(4);

    /// Always odd, so never one of the constants above.
    pub fn new(provider: Provider, place: usize) -> TriggerKey {
        let (symbol, kind) = match provider {
            Provider::Part(Part::Base(id)) => (id.symbol(), 0),
            Provider::Part(Part::Head(id)) => (id.symbol(), 1),
            Provider::Part(Part::Module(id)) => (id.symbol(), 2),
            Provider::Mutation(id) => (id.symbol(), 3),
            Provider::Boon(id) => (id.symbol(), 4),
            Provider::Gear(id) => (id.symbol(), 5),
            Provider::Rune(id) => (id.symbol(), 6),
            Provider::Upgrade(id) => (id.symbol(), 7),
            Provider::Adjective(id) => (id.symbol(), 8),
            Provider::Keeper(id) => (id.symbol(), 9),
            _ => return TriggerKey(2 * place as u32 + 1),
        };
        let name = symbol.stable_hash().rotate_left(kind);
        TriggerKey(name.wrapping_add(2 * place as u32) | 1)
    }

    /// Names one body's copy of the trigger, so that its roll on a target is not spent by another body's.
    pub fn of_body(self, owner: BodyId) -> TriggerKey {
        // An odd factor keeps serials apart, and spreads them away from the keys of the kit's other triggers.
        const SPREAD: u32 = 0x9E37_79B1;
        let offset = owner.serial.wrapping_add(1).wrapping_mul(SPREAD) << 1;
        TriggerKey(self.0.wrapping_add(offset))
    }
}

/// The triggers that led to something, so that none fires twice in a chain, and how many casts deep it is.
#[derive(Debug, Default, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chain {
    links: [TriggerKey; 3],
    casts: u8,
    /// How many of its owner's hits led to it.
    #[serde(default, skip_serializing_if = "is_default")]
    hits: u8,
}

impl Chain {
    const MAX_CASTS: u8 = 8;

    /// The chain with one more trigger, unless it is full or has that one already.
    pub fn through(mut self, key: TriggerKey) -> Option<Chain> {
        if self.links.contains(&key) {
            return None;
        }
        let free = self
            .links
            .iter_mut()
            .find(|link| **link == TriggerKey::NONE)?;
        *free = key;
        Some(self)
    }

    pub fn latest_first(self) -> impl Iterator<Item = TriggerKey> {
        let links = self.links.into_iter().rev();
        links.filter(|&link| link != TriggerKey::NONE)
    }

    pub fn one_cast_deeper(self) -> Option<Chain> {
        (self.casts < Chain::MAX_CASTS).then(|| Chain {
            casts: self.casts + 1,
            ..self
        })
    }

    pub fn one_hit_deeper(self) -> Chain {
        Chain {
            hits: self.hits.saturating_add(1),
            ..self
        }
    }

    /// The chain as another body takes it up, whose own hits are yet to come.
    pub fn handed_over(self) -> Chain {
        Chain { hits: 0, ..self }
    }

    pub fn hits(self) -> u8 {
        self.hits
    }

    pub fn is_proc(self) -> bool {
        self.links[0] != TriggerKey::NONE
    }
}
