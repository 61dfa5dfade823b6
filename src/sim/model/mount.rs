//! A mount is one attack that a body makes by itself: a tower's head, an enemy's bite, a drone's gun.

use crate::base::{BodyId, Id, Ticks, Vec2, math};
use crate::content::{Content, Head, Pace, Power, Rules, Stat, Tag};
use crate::sim::model::body::Body;
use crate::sim::model::is_default;
use crate::sim::model::loadout::Tags;
use serde::{Deserialize, Serialize};

/// Attacks a second. Past this the game could not deliver the rate that it shows.
const MAX_RATE: f32 = 600.0;
/// A dead zone never takes more than this share of the range.
const MAX_DEAD_ZONE: f32 = 0.6;
/// In degrees a second: so fast that a mount with no head turns at once.
const INSTANT_TURN: f32 = 1e6;

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mount {
    pub power: Id<Power>,
    /// The head whose damage and turning it has. Without one, it has its body's damage and turns at once.
    #[serde(default, skip_serializing_if = "is_default")]
    pub head: Option<Id<Head>>,
    /// Where it stands, from its body's centre.
    #[serde(default, skip_serializing_if = "is_default")]
    pub socket: Vec2,
    pub damage_scale: f32,
    pub rate_scale: f32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub state: MountState,
}

#[derive(Default, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MountState {
    pub angle: f32,
    /// The angle of its last attack.
    pub fired_at: f32,
    /// It attacks when this reaches 1. What is left over carries on, so no fraction of a tick is lost.
    pub charge: f32,
    pub target: Option<BodyId>,
    /// An alarm chose its target, which it keeps while it can.
    pub alarmed: bool,
    /// From 0 to 1, with `SpinUp`.
    pub spin: f32,
    /// How far a homing blade has moved from its socket.
    pub pivot: Vec2,
    /// A sword's hand cannot move before this.
    pub swinging_until: Ticks,
    pub attacks: u32,
}

/// A mount's stats as they stand.
#[derive(Clone, Copy)]
pub struct AttackStats {
    pub damage: f32,
    pub rate: f32,
    pub range: f32,
    pub dead_zone: f32,
    /// In degrees a second.
    pub turn_speed: f32,
}

impl Mount {
    pub fn new(power: Id<Power>) -> Mount {
        Mount {
            power,
            head: None,
            socket: Vec2::ZERO,
            damage_scale: 1.0,
            rate_scale: 1.0,
            state: MountState::default(),
        }
    }

    pub fn muzzle(&self, body: Body) -> Vec2 {
        body.pos + self.socket + self.state.pivot
    }

    pub fn damage(&self, content: &Content, body: Body) -> f32 {
        let natural = self
            .head
            .map_or(body.natural().damage, |head| content[head].damage.0);
        math::saturate(body.amount(Stat::Damage, natural) * self.damage_scale)
    }

    pub fn rate(&self, content: &Content, body: Body) -> f32 {
        let pace = content[self.power].pace;
        if let Pace::Steady(_) = pace {
            return pace.per_second() * self.rate_scale.min(1.0);
        }
        let own_rate = body.amount(Stat::AttackRate, pace.per_second()) * self.rate_scale;
        let spin = 1.0 + self.state.spin * content.rules.properties.spin_up_bonus.0;
        (own_rate * body.aura_rate(content) * spin).min(MAX_RATE)
    }

    pub fn stats(&self, content: &Content, body: Body) -> AttackStats {
        let power = &content[self.power];
        let rules = &content.rules;
        let range = body
            .amount(Stat::Range, power.range.0)
            .min(rules.towers.max_range.0);
        let artillery = if body.tags.has(Tag::Artillery) {
            rules.properties.artillery_dead_zone.0
        } else {
            0.0
        };
        let turn_speed = self
            .head
            .map_or(INSTANT_TURN, |head| content[head].turn_speed.0);
        AttackStats {
            damage: self.damage(content, body),
            rate: self.rate(content, body),
            // A creature's reach counts from its edge.
            range: if body.is_creature() {
                range + body.radius
            } else {
                range
            },
            dead_zone: power
                .casting
                .dead_zone
                .0
                .max(artillery)
                .min(range * MAX_DEAD_ZONE),
            turn_speed: body.amount(Stat::TurnSpeed, turn_speed),
        }
    }
}

/// The middle and half the width of the arc that a `Sector` keeps a tower to, in radians.
#[derive(Clone, Copy)]
pub struct FiringArc {
    pub middle: f32,
    pub half_width: f32,
}

impl Body<'_> {
    pub fn sector(self, rules: &Rules, tags: Tags) -> Option<FiringArc> {
        if !tags.has(Tag::Sector) {
            return None;
        }
        let line = self
            .tower()?
            .spot
            .map_or(self.facing, |spot| spot - self.pos);
        Some(FiringArc {
            middle: line.angle(),
            half_width: rules.properties.sector_arc.radians().abs() / 2.0,
        })
    }
}

/// 0 with no targeting. Creatures always aim, and never at their own side.
pub fn targeting_tier(content: &Content, body: Body, tags: Tags) -> u8 {
    let Some(tower) = body.tower() else { return 2 };
    let is_veteran = tower.level >= content.rules.towers.targeting_3_level.0;
    if tags.has(Tag::Targeting3) && is_veteran {
        3
    } else if tags.has(Tag::Targeting2) || tags.has(Tag::Targeting3) {
        2
    } else if tags.has(Tag::Targeting1) {
        1
    } else {
        0
    }
}
