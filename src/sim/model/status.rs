//! A status on a body: a kit on a timer, which still belongs to whoever applied it.

use crate::base::{Id, Ticks, math};
use crate::content::Status;
use crate::sim::model::is_default;
use crate::sim::model::source::Source;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ActiveStatus {
    pub status: Id<Status>,
    pub left: Ticks,
    pub age: Ticks,
    pub stacks: u32,
    pub source: Source,
    /// Toward its next `Moved` trigger.
    #[serde(default, skip_serializing_if = "is_default")]
    pub travelled: f32,
}

impl ActiveStatus {
    pub fn new(status: Id<Status>, left: Ticks, stacks: u32, source: Source) -> ActiveStatus {
        ActiveStatus {
            status,
            left,
            age: Ticks(0),
            stacks,
            source,
            travelled: 0.0,
        }
    }

    pub fn strength(&self) -> f32 {
        math::saturate(self.stacks as f32 * self.source.strength)
    }
}
