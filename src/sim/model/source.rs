//! Whose attack something is. It travels with every shot, hazard and status, and outlives its owner.

use crate::base::{BodyId, Id};
use crate::content::{Base, Boss, Head, Move, Power, Shape, Whom};
use crate::sim::model::attacker_stats::AttackerStats;
use crate::sim::model::body::{Body, Side};
use crate::sim::model::cast_ledger::CastId;
use crate::sim::model::filter::{BodyFilter, Traits};
use crate::sim::model::is_default;
use crate::sim::model::trigger_key::Chain;
use serde::{Deserialize, Serialize};

/// Who is thanked or blamed for damage.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Credit {
    Player,
    Head(Id<Head>),
    /// A tower with no head.
    Base(Id<Base>),
    Shape(Id<Shape>),
    Boss(Id<Boss>),
    /// An exploding structure.
    Blast,
    Machine,
    /// Sparks, blight and the like.
    Decay,
    /// What wears away a forsaken orb.
    Dark,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Source {
    pub owner: BodyId,
    /// The summoner of a summoned owner, or else the owner.
    pub patron: BodyId,
    pub side: Side,
    pub credit: Credit,
    /// It hurts players, though it is on their side.
    #[serde(default, skip_serializing_if = "is_default")]
    pub crossfire: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub slot: Option<Move>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub power: Option<Id<Power>>,
    /// The owner's damage stat.
    pub base: f32,
    /// The owner's other stats, as they were at the cast. Until there is a cast, they are read from the owner.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stats: Option<AttackerStats>,
    /// The hit that set this off.
    #[serde(default, skip_serializing_if = "is_default")]
    pub total: f32,
    /// Multiplies every amount: a proc's stacks, a boon's rarity, a scroll's power.
    pub strength: f32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub chain: Chain,
    /// The cast that it began with. Casts are told apart only where bosses limit them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cast: CastId,
    /// It is one of an attack's pieces, but not the one that rolls for what happens once an attack.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_extra: bool,
}

impl Source {
    /// Whether it is an ordinary enemy's, and neither a boss's nor that of one who has changed sides.
    pub fn is_ordinary_enemy(&self) -> bool {
        self.side == Side::Horde && matches!(self.credit, Credit::Shape(_))
    }

    /// Damage that no body deals.
    pub fn of_nature(credit: Credit, side: Side) -> Source {
        Source {
            owner: BodyId::NOBODY,
            patron: BodyId::NOBODY,
            side,
            credit,
            crossfire: true,
            slot: None,
            power: None,
            base: 0.0,
            stats: None,
            total: 0.0,
            strength: 1.0,
            chain: Chain::default(),
            cast: CastId::NONE,
            is_extra: false,
        }
    }

    /// Whether its owner made it by an attack of their own, and no trigger or other power led to it.
    pub fn is_own_move(&self) -> bool {
        self.power.is_some() && is_default(&self.chain)
    }

    /// Which bodies a power of this source can hit.
    #[inline]
    pub fn filter(&self, power: &Power, is_area: bool) -> BodyFilter {
        let is_keeper = self.side == Side::Keepers;
        let wears_orb = Traits::ORB.when(is_keeper && is_area && power.damage.is_some());
        let wanted = match power.whom {
            Whom::Foes => {
                let own_side = Traits::EXPOSED.when(is_keeper && self.crossfire);
                Traits::of_side(self.side.other()) | own_side | wears_orb
            }
            Whom::Everyone if !is_keeper => Traits::HORDE | Traits::KEEPER,
            Whom::Everyone => {
                // A tower that spares players spares them from everything.
                let own_side =
                    Traits::EXPOSED.when(self.crossfire || self.credit == Credit::Player);
                Traits::HORDE | own_side | wears_orb
            }
            Whom::Allies => Traits::of_side(self.side),
            Whom::Nobody => Traits::NONE,
        };
        BodyFilter::any(wanted).without(Traits::FLYING.when(power.look.floor))
    }

    /// What homing seeks: never a player on its own side.
    pub fn foes(&self) -> BodyFilter {
        BodyFilter::any(Traits::of_side(self.side.other()))
    }

    pub fn reaches_structures(&self, power: &Power) -> bool {
        match power.whom {
            Whom::Foes | Whom::Everyone => self.side == Side::Horde,
            Whom::Allies => self.side == Side::Keepers,
            Whom::Nobody => false,
        }
    }

    /// The checks that need the body itself.
    #[inline]
    pub fn may_hit(&self, power: &Power, body: Body) -> bool {
        let spares_itself = body.id == self.owner && power.whom != Whom::Allies;
        let is_for_it =
            power.only.is_empty() || power.only.iter().any(|&category| body.is_in(category));
        !spares_itself && is_for_it
    }
}
