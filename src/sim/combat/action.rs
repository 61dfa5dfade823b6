//! The one first-in-first-out queue that runs every action, and what each action does.

use crate::sim::prelude::*;
use std::collections::VecDeque;

/// A proc spends `PROC_COST` of these and each hit by a proc one. When they run out, nothing more procs in that tick.
const PROC_WORK: u32 = 1_024;
pub const PROC_COST: u32 = 4;
/// Only a runaway mod reaches these.
const MAX_JOBS: u32 = 40_000;
const MAX_DELIVERIES: u32 = 4_000;

#[derive(Clone, Copy)]
pub struct Job {
    actions: &'static [Action],
    /// What a script asked for, which has no list of actions to point to.
    cast: Option<Id<Power>>,
    pub source: Source,
    pub scene: Scene,
    /// Multiplies the radius of whatever it casts.
    pub area: f32,
}

impl Job {
    pub fn new(actions: &'static [Action], source: Source, scene: Scene) -> Job {
        Job {
            actions,
            cast: None,
            source,
            scene,
            area: 1.0,
        }
    }

    pub fn cast(power: Id<Power>, source: Source, scene: Scene) -> Job {
        Job {
            cast: Some(power),
            ..Job::new(&[], source, scene)
        }
    }
}

/// The work of the tick in progress. It is always empty between ticks, so it is never saved.
#[derive(Default, Clone)]
pub struct Work {
    jobs: VecDeque<Job>,
    /// Each with its killer.
    pub(super) dying: VecDeque<(BodyId, Source)>,
    jobs_queued: u32,
    deliveries: u32,
    proc_work: u32,
    /// Lent to searches, so that a hit allocates nothing.
    pub(super) found: Vec<Member>,
}

impl Work {
    pub fn begin_tick(&mut self) {
        (self.jobs_queued, self.deliveries, self.proc_work) = (0, 0, 0);
    }

    #[inline]
    pub fn queue(&mut self, job: Job) {
        if (!job.actions.is_empty() || job.cast.is_some()) && self.jobs_queued < MAX_JOBS {
            self.jobs_queued += 1;
            self.jobs.push_back(job);
        }
    }

    pub(super) fn may_proc(&self) -> bool {
        self.proc_work < PROC_WORK
    }

    pub(super) fn spend_on_procs(&mut self, work: u32) {
        self.proc_work += work;
    }

    pub(super) fn may_deliver(&mut self) -> bool {
        self.deliveries += 1;
        self.deliveries <= MAX_DELIVERIES
    }
}

impl World {
    /// Runs queued actions and buries the dead, until neither gives rise to more.
    pub(in crate::sim) fn resolve(&mut self) {
        loop {
            self.run_jobs();
            let Some((id, killer)) = self.work.dying.pop_front() else {
                return;
            };
            // Its last triggers run while the body is still there to be asked about.
            self.announce_death(id, &killer);
            self.run_jobs();
            self.bury(id, &killer);
        }
    }

    fn run_jobs(&mut self) {
        while let Some(job) = self.work.jobs.pop_front() {
            self.run(job.actions, &job);
            job.cast
                .into_iter()
                .for_each(|power| self.cast_from_action(power, &job));
        }
    }

    fn run(&mut self, actions: &'static [Action], job: &Job) {
        actions.iter().for_each(|action| self.perform(action, job));
    }

    fn perform(&mut self, action: &'static Action, job: &Job) {
        let Job { source, scene, .. } = job;
        let whom = |who: Who| {
            if who == Who::Owner {
                source.owner
            } else {
                scene.target
            }
        };
        match *action {
            Action::Hurt(amount, element) => {
                let amount = self.evaluate(amount, source, self.bodies.get(scene.target));
                self.hurt(scene.target, amount, element, source);
            }
            Action::Heal(who, amount) => self.heal(
                whom(who),
                self.evaluate(amount, source, self.bodies.get(whom(who))),
            ),
            Action::Energy(amount) => self.give_energy(source.owner, amount.0 * source.strength),
            Action::Apply {
                status,
                seconds,
                to,
                stacks,
                magnitude,
            } => {
                let source = Source {
                    strength: math::saturate(source.strength * magnitude.0),
                    ..*source
                };
                self.afflict(
                    whom(to),
                    Affliction::new(status, seconds.ticks(), stacks.0, source),
                );
            }
            Action::Cleanse(who, status) => {
                self.remove_statuses(whom(who), |affliction| affliction.status == status)
            }
            Action::Cast(power) => self.cast_from_action(power, job),
            Action::Push(tiles) => self.push(scene, tiles.0),
            Action::Summon {
                creature,
                count,
                seconds,
                limit,
            } => self.summon(creature, count.0, seconds, limit, job),
            Action::Brood(shape, count) => self.brood(shape, count.0, source.owner, scene.at),
            Action::Transform {
                creature,
                seconds,
                by_choice,
            } => self.transform(source.owner, creature, seconds, by_choice),
            Action::Polymorph => self.polymorph(scene.target),
            Action::Cull(share) => {
                if let Some(body) = self
                    .bodies
                    .living(scene.target)
                    .filter(|body| body.is_malleable())
                {
                    self.wound(scene.target, body.health * share.0, source);
                }
            }
            Action::Reload(who) => self.reload(whom(who)),
            Action::Teleport => self.teleport(source.owner, scene.at),
            Action::Alarm(reach) => self.raise_alarm(source, scene, reach.0),
            Action::Mint(colour, count) => self.mint(source, scene.at, colour, count.0),
            Action::Steal => self.steal_module(source.owner, scene.target),
            Action::Offer { god, count } => {
                if let Some(player) = self.player_behind(source) {
                    self.offer_boons(player, god, count.map(|count| count.0));
                }
            }
            Action::Grant(boon) => {
                if let Some(player) = self
                    .player_behind(source)
                    .filter(|&player| !self.player(player).owns(boon))
                {
                    self.acquire(player, boon, 0);
                }
            }
            Action::If {
                ref when,
                ref then,
                ref otherwise,
            } => {
                let holds = self.all_hold(when, source, *scene);
                self.run(if holds { then } else { otherwise }, job);
            }
            Action::Script(script) => _ = self.call_script(script, source, *scene),
        }
    }

    fn push(&mut self, scene: &Scene, tiles: f32) {
        let Some(body) = self
            .bodies
            .living_mut(scene.target)
            .filter(|body| body.is_pushable())
        else {
            return;
        };
        let away = body.pos - scene.centre;
        let direction = if away.length() > 0.01 {
            away.unit()
        } else {
            scene.heading
        };
        // A pull stops at the centre instead of throwing the body out the other side.
        body.shove = (body.shove + direction * tiles.max(-away.length()))
            .capped(tiles.abs().max(body.shove.length()));
    }

    fn reload(&mut self, id: BodyId) {
        let content = self.content();
        let Some(body) = self.bodies.get_mut(id) else {
            return;
        };
        body.reloading_until = Ticks(0);
        for mount in body
            .mounts
            .iter_mut()
            .filter(|mount| !matches!(content[mount.power].pace, Pace::Steady(_)))
        {
            mount.state.charge = mount.state.charge.max(1.0);
        }
        if let Some(player) = body.player() {
            self.end_cooldowns(player);
        }
    }

    pub(in crate::sim) fn teleport(&mut self, id: BodyId, to: Vec2) {
        let Some(body) = self.bodies.living_mut(id).filter(|body| body.is_creature()) else {
            return;
        };
        let (from, to) = (body.pos, self.lots.nearest_room(to, Mover::of(body)));
        body.pos = to;
        self.events.push(Event::Teleported { from, to });
    }

    /// Allies in earshot take the target as their own, and those that walk go for it.
    fn raise_alarm(&mut self, source: &Source, scene: &Scene, reach: f32) {
        let centre = self
            .bodies
            .get(source.owner)
            .map_or(scene.at, |owner| owner.pos);
        let Some(foe) = self
            .bodies
            .living(scene.target)
            .filter(|foe| foe.side != source.side)
            .map(|foe| foe.id)
        else {
            return;
        };
        for id in self
            .bodies
            .ids_where(|body| body.side == source.side && body.pos.is_within(reach, centre))
        {
            let ally = &mut self.bodies[id];
            ally.engaged = true;
            ally.mounts
                .iter_mut()
                .for_each(|mount| (mount.state.target, mount.state.alarmed) = (Some(foe), true));
            if let Some(enemy) = ally.enemy_mut() {
                enemy.errand = Some(Errand::Body(foe));
            }
        }
    }
}

impl Body {
    pub(super) fn is_pushable(&self) -> bool {
        self.is_creature() && self.boss().is_none() && !self.tags.has(Tag::Steadfast)
    }

    /// The part of its shove that it travels this tick.
    #[inline]
    pub(in crate::sim) fn take_shove(&mut self) -> Vec2 {
        let step = if self.shove.length_squared() < 0.01 {
            self.shove
        } else {
            (self.shove * 0.2).capped(0.4)
        };
        self.shove = self.shove - step;
        step
    }
}
