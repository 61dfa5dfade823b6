//! How far the fight with a boss that has tasks has come.

use crate::base::{Id, PlayerId, Ticks, Vec2};
use crate::content::{Content, Task};
use serde::{Deserialize, Serialize};

/// The share of its health that a boss keeps while it dies.
const LAST_GASP: f32 = 1e-4;

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ordeal {
    pub task: Option<TaskUnderWay>,
    pub next_task: Option<Id<Task>>,
    pub interlude: Option<Interlude>,
    /// Its last task was done, and did not merely run out.
    pub is_bleeding: bool,
    /// How long it has been stuck, or far from the orb and the players.
    pub astray_for: Ticks,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TaskUnderWay {
    pub id: Id<Task>,
    pub began: Ticks,
    pub rings_done: u32,
    pub rings: Vec<TaskRing>,
}

/// A place where a task's goal is to be met.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TaskRing {
    pub pos: Vec2,
    /// Nothing counts in it before then.
    pub opens_at: Ticks,
    /// From 0 to 1.
    pub progress: f32,
    /// Who has taken up what lay in it.
    pub bearer: Option<PlayerId>,
}

/// A time in which a boss neither strikes nor can be struck.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Interlude {
    pub kind: InterludeKind,
    pub began: Ticks,
    pub ends: Ticks,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum InterludeKind {
    Entrance,
    /// From this place. The boss is already where it will land.
    Leap(Vec2),
    Death,
}

impl Ordeal {
    pub fn is_warded(&self) -> bool {
        self.task.is_some() || self.interlude.is_some()
    }

    /// The share of its health that nothing can take the boss below.
    pub fn floor(&self, content: &Content) -> f32 {
        let next = self.next_task.map_or(0.0, |task| content[task].at.0);
        next.max(LAST_GASP)
    }
}

impl Interlude {
    /// From 0 to 1.
    pub fn progress(&self, now: Ticks) -> f32 {
        ((now - self.began).0 as f32 / (self.ends - self.began).0.max(1) as f32).min(1.0)
    }
}
