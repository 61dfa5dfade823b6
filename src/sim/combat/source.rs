//! Whose attack something is. It travels with every shot, hazard and status, and outlives its owner.

use crate::sim::prelude::*;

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
    /// The hit that set this off.
    #[serde(default, skip_serializing_if = "is_default")]
    pub total: f32,
    /// Multiplies every amount: a proc's stacks, a boon's rarity, a scroll's power.
    pub strength: f32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub chain: Chain,
    /// It is one of an attack's pieces, but not the one that rolls for what happens once an attack.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_extra: bool,
}

impl Source {
    /// Damage that no body deals.
    pub fn of_nature(credit: Credit, side: Side) -> Source {
        let (nobody, chain) = (BodyId::NOBODY, Chain::default());
        Source {
            owner: nobody,
            patron: nobody,
            side,
            credit,
            crossfire: true,
            slot: None,
            power: None,
            base: 0.0,
            total: 0.0,
            strength: 1.0,
            chain,
            is_extra: false,
        }
    }

    /// Which bodies a power of this source can touch.
    #[inline]
    pub fn sieve(&self, power: &Power, is_area: bool) -> Sieve {
        let keepers = self.side == Side::Keepers;
        let wears_orb = Traits::ORB.when(keepers && is_area && power.damage.is_some());
        let wanted = match power.whom {
            Whom::Foes => {
                Traits::of_side(self.side.other())
                    | Traits::EXPOSED.when(keepers && self.crossfire)
                    | wears_orb
            }
            Whom::Everyone if !keepers => Traits::HORDE | Traits::KEEPER,
            // A tower that spares players spares them from everything.
            Whom::Everyone => {
                Traits::HORDE
                    | Traits::EXPOSED.when(self.crossfire || self.credit == Credit::Player)
                    | wears_orb
            }
            Whom::Allies => Traits::of_side(self.side),
            Whom::Nobody => Traits::NONE,
        };
        Sieve::any(wanted).without(Traits::FLYING.when(power.look.floor))
    }

    /// What homing seeks: never a player on its own side.
    pub fn foes(&self) -> Sieve {
        Sieve::any(Traits::of_side(self.side.other()))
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
    pub fn may_touch(&self, power: &Power, body: &Body) -> bool {
        (body.id != self.owner || power.whom == Whom::Allies)
            && (power.only.is_empty() || power.only.iter().any(|&category| body.is_in(category)))
    }
}

impl World {
    /// The source of whatever a body does now, through one of its mounts or by itself.
    pub fn source_of(&self, body: &Body, mount: Option<&Mount>) -> Source {
        let content = self.content();
        let own = |credit, base| Source {
            owner: body.id,
            patron: body.id,
            crossfire: false,
            base,
            ..Source::of_nature(credit, body.side)
        };
        let base = |mount: Option<&Mount>| {
            mount.map_or_else(
                || body.amount(Stat::Damage, body.natural.damage),
                |m| m.damage(content, body),
            )
        };
        match &body.role {
            Role::Player(_) => own(Credit::Player, base(None)),
            Role::Orb => own(
                Credit::Player,
                self.source_of(self.body_of(self.orb.carrier.unwrap_or_default()), None)
                    .base,
            ),
            Role::Enemy(enemy) => own(Credit::Shape(enemy.shape), base(mount)),
            Role::Boss(fight) => own(Credit::Boss(fight.boss), base(mount)),
            Role::Summon(summon) => Source {
                patron: summon.master.patron,
                crossfire: summon.master.crossfire,
                ..own(summon.master.credit, base(mount))
            },
            Role::Structure(structure) => {
                let mount = mount.or(body.mounts.first());
                let credit = match (mount.and_then(|mount| mount.head), structure.card.part) {
                    (Some(head), _) => Credit::Head(head),
                    (None, Part::Base(base)) => Credit::Base(base),
                    _ => Credit::Machine,
                };
                Source {
                    crossfire: targeting_tier(content, body, body.tags) < 3,
                    ..own(credit, base(mount))
                }
            }
        }
    }

    /// What an amount comes to, from this source, done to this body.
    #[inline]
    pub(super) fn evaluate(&self, amount: Amount, source: &Source, target: Option<&Body>) -> f32 {
        let weapon = |stat| match self
            .bodies
            .get(source.owner)
            .filter(|owner| owner.player().is_some())
        {
            Some(owner) => {
                owner.amount(Stat::Damage, owner.amount(stat, 0.0))
                    - owner.amount(Stat::Damage, 0.0)
            }
            None => source.base,
        };
        let unit = match amount {
            Amount::Flat(_) => 1.0,
            Amount::Base(_) => source.base,
            Amount::Total(_) => source.total,
            Amount::TotalPerSpeed(_) => {
                source.total * target.map_or(0.0, |body| body.stride.length() / DT)
            }
            Amount::Melee(_) => weapon(Stat::Melee),
            Amount::Ranged(_) => weapon(Stat::Ranged),
            Amount::Magic(_) => weapon(Stat::Magic),
            Amount::MaxHealth(_) => target.map_or(0.0, |body| body.max_health),
        };
        math::saturate(unit * amount.factor() * source.strength)
    }
}
