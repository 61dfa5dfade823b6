//! The work of the tick in progress: one first-in-first-out queue of actions, the dying, and the caps on both.

use crate::base::{BodyId, Id, Vec2};
use crate::content::{Action, Power, Who};
use crate::sim::field::crowd::Member;
use crate::sim::model::body::Body;
use crate::sim::model::source::Source;
use std::collections::VecDeque;

/// A proc spends `PROC_COST` of these and each hit by a proc one. When they run out, nothing more procs in that tick.
const PROC_WORK: u32 = 1_024;
pub const PROC_COST: u32 = 4;
/// Only a runaway mod reaches these.
const MAX_JOBS: u32 = 40_000;
const MAX_DELIVERIES: u32 = 4_000;
/// Shots, hits and scripts each give rise to the others, so their limits would multiply. They share this much work a
/// tick. When it runs out, shots vanish, attacks touch nothing and scripts are not called.
const SHARED_WORK: usize = 250_000;
/// A shot in flight also costs one for each body that it has passed, since each search goes through them all.
pub(super) const FLIGHT_COST: usize = 1;
pub(super) const HIT_COST: usize = 8;
pub(super) const SCRIPT_COST: usize = 250;

/// Where an action happens, and to whom.
#[derive(Clone, Copy)]
pub struct ActionTarget {
    pub body: BodyId,
    pub at: Vec2,
    /// What a push is away from.
    pub centre: Vec2,
    pub heading: Vec2,
}

impl ActionTarget {
    pub fn on(body: Body) -> ActionTarget {
        ActionTarget {
            body: body.id,
            at: body.pos,
            centre: body.pos,
            heading: body.facing,
        }
    }

    pub fn at(at: Vec2, heading: Vec2) -> ActionTarget {
        ActionTarget {
            body: BodyId::NOBODY,
            at,
            centre: at,
            heading,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Job {
    pub actions: &'static [Action],
    /// What a script asked for, which has no list of actions to point to.
    pub cast: Option<Id<Power>>,
    pub source: Source,
    pub target: ActionTarget,
    /// Multiplies the radius of whatever it casts.
    pub area: f32,
    /// The health that the hit behind it really took, which is all that a leech may feed on.
    pub harm: Option<f32>,
}

impl Job {
    pub fn new(actions: &'static [Action], source: Source, target: ActionTarget) -> Job {
        Job {
            actions,
            cast: None,
            source,
            target,
            area: 1.0,
            harm: None,
        }
    }

    pub fn cast(power: Id<Power>, source: Source, target: ActionTarget) -> Job {
        Job {
            cast: Some(power),
            ..Job::new(&[], source, target)
        }
    }

    pub fn body(&self, who: Who) -> BodyId {
        match who {
            Who::Owner => self.source.owner,
            Who::Target => self.target.body,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Death {
    pub body: BodyId,
    pub killer: Source,
    /// The health that the last blow took.
    pub harm: f32,
}

/// It is always empty between ticks, so it is never saved.
#[derive(Default, Clone)]
pub struct WorkQueue {
    jobs: VecDeque<Job>,
    deaths: VecDeque<Death>,
    jobs_queued: u32,
    deliveries: u32,
    proc_work: u32,
    shared_work: usize,
    /// Lent to searches, so that a hit allocates nothing.
    pub(super) search_buffer: Vec<Member>,
}

impl WorkQueue {
    pub fn reset_caps(&mut self) {
        self.jobs_queued = 0;
        self.deliveries = 0;
        self.proc_work = 0;
        self.shared_work = 0;
    }

    #[inline]
    pub fn push(&mut self, job: Job) {
        let has_work = !job.actions.is_empty() || job.cast.is_some();
        if has_work && self.jobs_queued < MAX_JOBS {
            self.jobs_queued += 1;
            self.jobs.push_back(job);
        }
    }

    pub fn next_job(&mut self) -> Option<Job> {
        self.jobs.pop_front()
    }

    pub(super) fn push_death(&mut self, body: BodyId, killer: Source, harm: f32) {
        self.deaths.push_back(Death { body, killer, harm });
    }

    pub fn next_death(&mut self) -> Option<Death> {
        self.deaths.pop_front()
    }

    pub(super) fn may_proc(&self) -> bool {
        self.proc_work < PROC_WORK
    }

    pub(super) fn spend_on_procs(&mut self, work: u32) {
        self.proc_work += work;
    }

    /// Spends from the shared work, and says whether there was enough.
    #[inline]
    pub(super) fn afford(&mut self, cost: usize) -> bool {
        self.shared_work = self.shared_work.saturating_add(cost);
        self.shared_work <= SHARED_WORK
    }

    pub(super) fn may_deliver(&mut self) -> bool {
        self.deliveries += 1;
        self.deliveries <= MAX_DELIVERIES && self.shared_work <= SHARED_WORK
    }
}
