//! What a bot drops everything for: a boss's task, or a thief to run down. The screen marks both.

use super::danger::Danger;
use super::errands::{Errand, home};
use super::{Bot, REACTION, View};
use crate::base::{DT, Vec2};
use crate::content::{Goal, Task};
use crate::sim::{Body, HeistStage, TaskRing};

/// It breaks off with less than this share of its health, and once resting by the orb it waits for the second.
const WOUNDED: f32 = 0.35;
const RESTED: f32 = 0.7;
/// With less light than this, loot comes first.
const GUTTERING: f32 = 0.12;
/// It takes back an orb that it has set down for a task at this share of its health, and sets it down again at the second.
const ORB_IN_PERIL: f32 = 0.3;
const ORB_FIT: f32 = 0.5;
/// It waits this far from its bait.
const BESIDE_BAIT: f32 = 5.0;
/// It runs for where a thief will be in this many seconds.
const LEAD: f32 = 0.6;
/// It dashes after what is further off than this.
const WORTH_A_DASH: f32 = 4.0;

#[derive(Clone, Copy)]
pub(super) struct Job {
    /// Where it is to be, once the orb is as it should be.
    pub at: Vec2,
    pub orb: OrbPlan,
    pub is_chase: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum OrbPlan {
    Carry,
    /// On the ground, within some distance of a place.
    Leave(Vec2, f32),
    AsItIs,
}

impl View<'_> {
    pub(super) fn job(&self) -> Option<Job> {
        if matches!(self.bot, Bot::Idle | Bot::Kite | Bot::Turtle) {
            return None;
        }
        let orb = self.world.orb();
        let is_resting = orb.carrier.is_none() && self.body.in_aura;
        let least_health = if is_resting { RESTED } else { WOUNDED };
        if self.body.health_share() < least_health || orb.light < GUTTERING {
            return None;
        }
        let task = self.world.bosses().find_map(|boss| self.job_for(boss));
        task.or_else(|| self.thief_to_chase())
            .filter(|job| self.is_willing(job))
    }

    /// Its habits come first, and it cannot use an orb that another carries.
    fn is_willing(&self, job: &Job) -> bool {
        let is_anothers = self.world.orb().carrier.is_some() && !self.carries_orb();
        let least_health = if self.carries_orb() {
            ORB_FIT
        } else {
            ORB_IN_PERIL
        };
        match job.orb {
            OrbPlan::AsItIs => true,
            OrbPlan::Carry => self.bot != Bot::Homebody && !is_anothers,
            OrbPlan::Leave(..) => {
                let can_move_it = self.bot != Bot::Homebody || self.is_orb_in_place(job);
                self.bot != Bot::Clinger
                    && can_move_it
                    && !is_anothers
                    && self.world.gold_orb().health_share() > least_health
            }
        }
    }

    fn job_for(&self, boss: Body) -> Option<Job> {
        let under_way = boss.ordeal()?.task.as_ref()?;
        if self.world.now() - under_way.began < REACTION {
            return None;
        }
        let task = &self.content[under_way.id];
        let ring = self.next_ring(&under_way.rings)?;
        let (at, orb) = match task.goal {
            Goal::Sweep | Goal::Shine => (self.edge_of(task, ring), OrbPlan::Carry),
            Goal::Chase => (ring.pos, self.carry_if_it_can()),
            Goal::Lure | Goal::Hold => (ring.pos, self.carry_if_it_can()),
            Goal::Fetch if ring.bearer == Some(self.player.id) => (boss.pos, OrbPlan::AsItIs),
            Goal::Fetch if ring.bearer.is_some() => return None,
            Goal::Fetch => (ring.pos, self.carry_if_it_can()),
            Goal::Bait => (
                ring.pos + (home() - ring.pos).unit() * BESIDE_BAIT,
                OrbPlan::Leave(ring.pos, task.radius.0),
            ),
            Goal::Flank => (ring.pos, OrbPlan::Leave(home(), 4.0)),
        };
        let is_chase = task.goal == Goal::Chase;
        Some(Job { at, orb, is_chase })
    }

    /// So that it sweeps up loot on the way, and the orb is not left to the boss.
    fn carry_if_it_can(&self) -> OrbPlan {
        let is_free = self.world.orb().carrier.is_none() || self.carries_orb();
        if is_free && !matches!(self.bot, Bot::Homebody | Bot::Porch) {
            OrbPlan::Carry
        } else {
            OrbPlan::AsItIs
        }
    }

    /// The nearest, unless it has begun on one or is heading for one that is nearly as near.
    fn next_ring<'r>(&self, rings: &'r [TaskRing]) -> Option<&'r TaskRing> {
        let errands = rings.iter().map(|ring| Errand {
            at: ring.pos,
            worth: 1.0 + ring.progress,
        });
        let best = self.best_errand(errands, &Danger::default())?;
        rings.iter().find(|ring| ring.pos == best.at)
    }

    /// It has no need to go to the very middle.
    fn edge_of(&self, task: &Task, ring: &TaskRing) -> Vec2 {
        ring.pos + (self.body.pos - ring.pos).capped(0.5 * task.radius.0)
    }

    /// One that it could still cut off before its rift.
    fn thief_to_chase(&self) -> Option<Job> {
        let heist = self.world.director().heist.as_ref()?;
        let HeistStage::Fleeing { since, rift, .. } = heist.stage else {
            return None;
        };
        let thief = self.world.bodies().living(heist.thief)?;
        let seconds_left = thief.pos.distance(rift) / thief.speed.max(0.1);
        let dashes = self.content.rules.hero.dash_distance.0 * 2.0;
        let can_catch_up = self.body.pos.distance(rift) < self.body.speed * seconds_left + dashes;
        (self.world.now() - since >= REACTION && can_catch_up).then(|| Job {
            at: thief.pos + (thief.stride * (LEAD / DT)).capped(thief.speed * LEAD),
            orb: OrbPlan::AsItIs,
            is_chase: true,
        })
    }

    fn is_orb_in_place(&self, job: &Job) -> bool {
        match job.orb {
            OrbPlan::AsItIs => true,
            OrbPlan::Carry => self.carries_orb(),
            OrbPlan::Leave(place, within) => {
                !self.carries_orb() && self.world.gold_orb().pos.is_within(within, place)
            }
        }
    }

    /// The orb first, then where the orb is to lie, then the job itself.
    pub(super) fn goal_of(&self, job: &Job) -> Vec2 {
        match job.orb {
            _ if self.is_orb_in_place(job) => job.at,
            OrbPlan::Leave(place, _) if self.carries_orb() => place,
            _ => self.world.gold_orb().pos,
        }
    }

    pub(super) fn would_move_orb_for(&self, job: &Job) -> bool {
        match job.orb {
            OrbPlan::Leave(place, within) if self.carries_orb() => {
                self.body.pos.is_within(0.9 * within, place)
            }
            _ => !self.is_orb_in_place(job),
        }
    }

    pub(super) fn would_gain_by_a_dash(&self, heading: Vec2) -> bool {
        self.job().is_some_and(|job| {
            let line = job.at - self.body.pos;
            job.is_chase && line.length() > WORTH_A_DASH && line.unit().dot(heading) > 0.8
        })
    }
}
