//! Attacks under way: casts that are winding up, shots in flight, and hazards that last.

use crate::base::{BodyId, Id, Ticks, Vec2};
use crate::content::{Content, Origin, Power, Stat};
use crate::sim::model::body::Body;
use crate::sim::model::cast_ledger::CastId;
use crate::sim::model::is_default;
use crate::sim::model::loadout::Tags;
use crate::sim::model::source::Source;
use serde::{Deserialize, Serialize};

/// The most that anything multiplies a radius by.
pub const MAX_AREA: f32 = 4.0;
const LEAST_HASTE: f32 = 0.1;
const MOST_HASTE: f32 = 6.0;

#[derive(Default, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attacks {
    pub pending: Vec<Pending>,
    pub shots: Vec<Shot>,
    pub hazards: Vec<Hazard>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub last_cast: CastId,
}

/// One use of a power, with everything about its caster that it needs.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Launch {
    pub power: Id<Power>,
    pub source: Source,
    pub from: Vec2,
    /// The place aimed at.
    pub aim: Vec2,
    pub angle: f32,
    pub target: BodyId,
    pub tags: Tags,
    pub range: f32,
    /// Multiplies how fast it travels.
    pub haste: f32,
    /// Multiplies its radius.
    pub area: f32,
    pub pierce: u32,
    pub mount: Option<u8>,
    /// It is one of several ways that a firing property sends an attack.
    pub fanned: bool,
}

/// A cast that is winding up, or a piece of a pattern that is waiting its turn.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pending {
    pub launch: Launch,
    pub began: Ticks,
    pub due: Ticks,
    pub winding_up: bool,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shot {
    pub power: Id<Power>,
    pub source: Source,
    pub pos: Vec2,
    /// In tiles a tick.
    pub velocity: Vec2,
    pub radius: f32,
    pub age: Ticks,
    pub life: Ticks,
    pub origin: Vec2,
    pub range: f32,
    pub tags: Tags,
    pub pierce: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub homeward: bool,
    /// What it homes in on.
    #[serde(default, skip_serializing_if = "is_default")]
    pub quarry: Option<BodyId>,
    /// The bodies that it has met, none of which it hits again unless it turns for home.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub passed: Vec<BodyId>,
}

/// A shell, field, mine, charge, blade or tentacle.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hazard {
    pub launch: Launch,
    pub pos: Vec2,
    pub radius: f32,
    pub age: Ticks,
    pub life: Ticks,
    /// A blade from hilt to tip, or a tentacle's joints.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub joints: Vec<Vec2>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub struck: Vec<BodyId>,
}

impl Hazard {
    /// How much of its life has passed.
    pub fn progress(&self) -> f32 {
        (self.age.0 as f32 / self.life.0.max(1) as f32).min(1.0)
    }
}

impl Launch {
    /// A plain cast, to be changed by whoever knows better.
    pub fn new(
        content: &Content,
        power: Id<Power>,
        source: Source,
        from: Vec2,
        aim: Vec2,
    ) -> Launch {
        Launch {
            power,
            source: Source {
                power: Some(power),
                ..source
            },
            from,
            aim,
            angle: (aim - from).angle(),
            target: BodyId::NOBODY,
            tags: Tags::default().with_all(&content[power].steering),
            range: content[power].range.0,
            haste: 1.0,
            area: 1.0,
            pierce: 0,
            mount: None,
            fanned: false,
        }
    }

    /// The same cast with its caster's firing properties and stats.
    pub fn by(self, content: &Content, caster: Body) -> Launch {
        Launch {
            tags: caster.firing_tags(&content[self.power]),
            haste: caster
                .stat(Stat::AttackSpeed, 1.0)
                .clamp(LEAST_HASTE, MOST_HASTE),
            pierce: caster.amount(Stat::Pierce, 0.0).round() as u32,
            area: caster.amount(Stat::Area, 1.0).min(MAX_AREA),
            ..self
        }
    }

    pub fn heading(&self) -> Vec2 {
        Vec2::from_angle(self.angle)
    }

    /// The body that it starts on, and so passes over.
    pub fn skipped(&self, power: &Power) -> Option<BodyId> {
        (power.pattern.from == Origin::Target).then_some(self.target)
    }

    /// The same cast, turned about its start.
    pub fn turned(&self, by: f32) -> Launch {
        if by == 0.0 {
            return *self;
        }
        let line = (self.aim - self.from).turned_along(Vec2::from_angle(by));
        Launch {
            angle: self.angle + by,
            aim: self.from + line,
            ..*self
        }
    }
}
