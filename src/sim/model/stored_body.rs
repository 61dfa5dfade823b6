//! The form in which bodies are saved and hashed. Their layout in memory can change without touching it.

use crate::base::{BodyId, Ticks, Vec2};
use crate::sim::model::bodies::Bodies;
use crate::sim::model::body::{Body, Core, Details, Natural, OwnedBody, Role};
use crate::sim::model::is_default;
use crate::sim::model::mount::Mount;
use crate::sim::model::status::ActiveStatus;
use crate::sim::model::trigger_key::TriggerKey;
use serde::{Deserialize, Serialize};
use serde::{Deserializer, Serializer};
use std::borrow::Cow;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredBodies<'a> {
    slots: Vec<Option<StoredBody<'a>>>,
    free: Cow<'a, [u32]>,
    last_serial: u32,
}

/// It borrows from the world when written, and owns its parts when read.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredBody<'a> {
    id: BodyId,
    role: Cow<'a, Role>,
    pos: Vec2,
    stride: Vec2,
    facing: Vec2,
    radius: f32,
    health: f32,
    max_health: f32,
    natural: Natural,
    #[serde(default, skip_serializing_if = "is_default")]
    shove: Vec2,
    #[serde(default, skip_serializing_if = "is_default")]
    hurt_at: Option<Ticks>,
    #[serde(default, skip_serializing_if = "is_default")]
    in_aura: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    engaged: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    reloading_until: Ticks,
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    statuses: Cow<'a, [ActiveStatus]>,
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    mounts: Cow<'a, [Mount]>,
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    resting: Cow<'a, [(TriggerKey, Ticks)]>,
}

impl<'a> StoredBody<'a> {
    fn of(body: Body<'a>) -> StoredBody<'a> {
        // Every field is named, so a new one does not compile until it is either stored or marked as derived.
        let Core {
            id,
            pos,
            stride,
            facing,
            shove,
            radius,
            health,
            max_health,
            hurt_at,
            in_aura,
            engaged,
            reloading_until,
            ageing: _,
            kind: _,
            side: _,
            tags: _,
            speed: _,
            reach: _,
            reacts: _,
            stores_hits: _,
            has_shield: _,
            has_statuses: _,
            is_restless: _,
            has_weak_spots: _,
            modified_stats: _,
        } = *body.core;
        let Details {
            role,
            natural,
            statuses: _,
            mounts,
            resting,
            loadout: _,
            status_modifiers: _,
            regen: _,
        } = body.details;
        StoredBody {
            id,
            role: Cow::Borrowed(role),
            pos,
            stride,
            facing,
            radius,
            health,
            max_health,
            natural: *natural,
            shove,
            hurt_at,
            in_aura,
            engaged,
            reloading_until,
            statuses: body.timed_statuses(),
            mounts: Cow::Borrowed(mounts),
            resting: Cow::Borrowed(resting),
        }
    }

    /// What is derived stays blank until the world is restored.
    fn into_body(self) -> OwnedBody {
        let blank = OwnedBody::new(self.role.into_owned(), self.pos, self.radius, self.natural);
        let core = Core {
            id: self.id,
            pos: self.pos,
            stride: self.stride,
            facing: self.facing,
            shove: self.shove,
            health: self.health,
            max_health: self.max_health,
            hurt_at: self.hurt_at,
            in_aura: self.in_aura,
            engaged: self.engaged,
            reloading_until: self.reloading_until,
            ..blank.core
        };
        let details = Details {
            statuses: self.statuses.into_owned(),
            mounts: self.mounts.into_owned(),
            resting: self.resting.into_owned(),
            ..blank.details
        };
        OwnedBody { core, details }
    }
}

impl Serialize for Bodies {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = StoredBodies {
            slots: self
                .slots()
                .map(|slot| self.at(slot).map(StoredBody::of))
                .collect(),
            free: Cow::Borrowed(&self.free),
            last_serial: self.last_serial,
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Bodies {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Bodies, D::Error> {
        let stored = StoredBodies::deserialize(deserializer)?;
        let mut bodies = Bodies::default();
        bodies.free = stored.free.into_owned();
        bodies.last_serial = stored.last_serial;
        for body in stored.slots {
            bodies.push_slot(body.map(StoredBody::into_body));
        }
        Ok(bodies)
    }
}
