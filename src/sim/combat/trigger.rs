//! Triggers: noticing a moment, asking the conditions, rolling the chance and queueing the actions.

use crate::base::{BodyId, Ticks, math};
use crate::content::{Condition, Moment, Once, Stat, Who};
use crate::sim::combat::Combat;
use crate::sim::combat::queue::{ActionTarget, Death, Job, PROC_COST};
use crate::sim::model::event::Event;
use crate::sim::model::loadout::{AttachedTrigger, ProcLink};
use crate::sim::model::source::Source;

/// How a hit weighs on the triggers that it sets off.
#[derive(Clone, Copy)]
pub(super) struct Odds {
    pub coefficient: f32,
    /// It is the first body that its attack has hit.
    pub first: bool,
    /// The health that it really took.
    pub harm: Option<f32>,
}

impl Odds {
    pub const PLAIN: Odds = Odds {
        coefficient: 1.0,
        first: true,
        harm: None,
    };
}

impl Combat<'_> {
    /// Sets off a body's triggers, and those of its statuses, for something that happened to it or by it.
    pub fn fire_triggers(
        &mut self,
        id: BodyId,
        moment: Moment,
        target: ActionTarget,
        cause: Option<&Source>,
    ) {
        let Some(body) = self.bodies.get(id) else {
            return;
        };
        if body
            .loadout()
            .triggers
            .iter()
            .any(|attached| attached.trigger.on == moment)
        {
            let mut source = self.view().source_of(body, None);
            if let Some(cause) = cause {
                source.total = cause.total;
                source.chain = cause.chain.handed_over();
                source.slot = if cause.owner == id { cause.slot } else { None };
            }
            self.try_triggers(id, moment, &source, target, Odds::PLAIN);
        }
        for place in 0..self.bodies.body(id).statuses().len() {
            self.fire_status_triggers(id, place, |on| on == moment, cause);
        }
    }

    /// The last triggers of a body that has died, and its killer's.
    pub fn fire_death_triggers(&mut self, death: &Death) {
        let Some(body) = self.bodies.get(death.body) else {
            return;
        };
        let killer = &death.killer;
        let target = ActionTarget::on(body);
        let is_by_foe = body.side != killer.side;
        self.fire_triggers(death.body, Moment::Death, target, None);
        for place in 0..self.bodies.body(death.body).statuses().len() {
            self.fire_status_triggers(death.body, place, |on| on == Moment::Expire, None);
        }
        if !is_by_foe {
            return;
        }
        let total = if killer.total > 0.0 {
            killer.total
        } else {
            killer.base
        };
        self.try_triggers(
            killer.patron,
            Moment::Kill,
            &Source { total, ..*killer },
            target,
            Odds {
                harm: Some(death.harm.min(total)),
                ..Odds::PLAIN
            },
        );
        if let Some(tower) = self
            .bodies
            .get_mut(killer.patron)
            .and_then(|patron| patron.details.tower_mut())
        {
            tower.kills = tower.kills.saturating_add(1);
        }
    }

    /// Tries each of a body's triggers for a moment. Returns whether any fired.
    #[inline]
    pub(super) fn try_triggers(
        &mut self,
        id: BodyId,
        moment: Moment,
        source: &Source,
        target: ActionTarget,
        odds: Odds,
    ) -> bool {
        let Some(body) = self.bodies.get(id) else {
            return false;
        };
        let count = body.loadout().triggers.len();
        let linked_chance = self.rules().towers.linked_chance;
        let cause = match linked_chance {
            Some(_) if moment == Moment::Hit => body.loadout().module_behind(source.chain),
            _ => None,
        };
        let mut fired = false;
        for place in 0..count {
            let loadout = self.bodies.body(id).loadout();
            let mut attached = loadout.triggers[place];
            if attached.trigger.on != moment {
                continue;
            }
            let (Some(cause), Some(effect), Some(by)) = (cause, attached.module(), linked_chance)
            else {
                fired |= self.try_trigger(id, &attached, source, target, odds);
                continue;
            };
            // From one module to another, a chain passes only where they touch.
            let Some(ProcLink { from, to, .. }) = loadout.link(cause, effect) else {
                continue;
            };
            attached.chance *= by.0;
            if self.try_trigger(id, &attached, source, target, odds) {
                self.events.push(Event::ProcLinked { from, to });
                fired = true;
            }
        }
        fired
    }

    pub(super) fn tick_timers(&mut self, id: BodyId) {
        for place in 0..self.bodies.body(id).loadout().triggers.len() {
            let body = self.bodies.body(id);
            let attached = body.loadout().triggers[place];
            if let Moment::Every(period) = attached.trigger.on
                && self.context.now.every(period.ticks().0, id.serial)
            {
                let source = self.view().source_of(body, None);
                self.try_trigger(id, &attached, &source, ActionTarget::on(body), Odds::PLAIN);
            }
        }
    }

    fn try_trigger(
        &mut self,
        id: BodyId,
        attached: &AttachedTrigger,
        source: &Source,
        target: ActionTarget,
        odds: Odds,
    ) -> bool {
        let trigger = attached.trigger;
        let now = self.context.now;
        let Some(chain) = source.chain.through(attached.key) else {
            return false;
        };
        let has_cooldown = trigger.cooldown.0 > 0.0;
        if has_cooldown && self.bodies.body(id).is_resting(attached.key, now) {
            return false;
        }
        if !self.comes_up(id, attached, source, target, odds) {
            return false;
        }

        let source = Source {
            chain,
            strength: attached.strength,
            ..*source
        };
        let mut job = Job {
            harm: odds.harm,
            ..Job::new(&trigger.then, source, target)
        };
        if let Some(share) = self.rules().combat.chain_share
            && matches!(trigger.on, Moment::Hit | Moment::Proc)
        {
            job.source.strength *= math::pow(share.0, chain.hits().into());
            job.source.chain = chain.one_hit_deeper();
        }
        if trigger.on == Moment::Hit {
            self.queue.spend_on_procs(PROC_COST);
            if !self.hook_proc(attached.provider, &mut job) {
                return false;
            }
        }
        if has_cooldown {
            self.bodies
                .details_mut(id)
                .rest(attached.key, now, now + trigger.cooldown.ticks());
        }
        if let Some(module) = attached.module() {
            self.tally.note_proc(module);
            self.events.push(Event::ProcFired { tower: id, module });
        }
        self.queue.push(job);
        true
    }

    /// Whether a trigger has a roll to make, makes it, and finds its conditions met.
    fn comes_up(
        &mut self,
        id: BodyId,
        attached: &AttachedTrigger,
        source: &Source,
        target: ActionTarget,
        odds: Odds,
    ) -> bool {
        let trigger = attached.trigger;
        match trigger.once {
            Some(Once::PerAttack) if !odds.first => false,
            Some(Once::PerAttack) | None => {
                self.roll_chance(id, attached, source, odds.coefficient)
                    && self.all_hold(&trigger.when, source, target)
            }
            Some(Once::PerBody) => {
                let now = self.context.now;
                let key = attached.key.of_body(id);
                let is_spent = self
                    .bodies
                    .get(target.body)
                    .is_some_and(|body| body.is_resting(key, now));
                // The conditions come first: a hit that the trigger is not for must not use up its roll.
                if is_spent || !self.all_hold(&trigger.when, source, target) {
                    return false;
                }
                if let Some(body) = self.bodies.get_mut(target.body) {
                    body.details.rest(key, now, Ticks::NEVER);
                }
                self.roll_chance(id, attached, source, 1.0)
            }
        }
    }

    fn roll_chance(
        &mut self,
        id: BodyId,
        attached: &AttachedTrigger,
        source: &Source,
        coefficient: f32,
    ) -> bool {
        let chance = if attached.trigger.chance.0 >= 1.0 {
            1.0
        } else if self.is_chained(source) {
            // Counted at every link, `ProcChance` would be cubed.
            attached.chance * coefficient
        } else {
            attached.chance * coefficient * self.bodies.body(id).stat(Stat::ProcChance, 1.0)
        };
        self.rolls.chance(chance)
    }

    /// Whether it comes of a proc on a hit, under rules that keep procs from building on one another.
    pub(super) fn is_chained(&self, source: &Source) -> bool {
        source.chain.hits() > 0 && self.rules().combat.chain_share.is_some()
    }

    pub fn all_hold(
        &mut self,
        conditions: &[Condition],
        source: &Source,
        target: ActionTarget,
    ) -> bool {
        conditions
            .iter()
            .all(|condition| self.holds(condition, source, target))
    }

    fn holds(&mut self, condition: &Condition, source: &Source, target: ActionTarget) -> bool {
        let view = self.view();
        let body = |who: Who| match who {
            Who::Owner => view.bodies.get(source.owner),
            Who::Target => view.bodies.get(target.body),
        };
        match *condition {
            Condition::From(slot) => source.slot == Some(slot),
            Condition::Below(who, share) => {
                body(who).is_some_and(|body| body.health_share() < share.0)
            }
            Condition::Within(reach) => {
                body(Who::Owner).is_some_and(|owner| owner.pos.is_within(reach.0, target.at))
            }
            Condition::Has(who, status) => body(who)
                .is_some_and(|body| body.statuses().iter().any(|active| active.status == status)),
            Condition::Is(category) => body(Who::Target).is_some_and(|body| body.is_in(category)),
            Condition::Owns(boon) => view
                .player_behind(source)
                .is_some_and(|player| view.players[player].owns(boon)),
            Condition::CarryingOrb => {
                view.orb.carrier.is_some() && view.orb.carrier == view.player_behind(source)
            }
            Condition::InAura(who) => body(who).is_some_and(|body| body.in_aura),
            Condition::LightBelow(share) => view.orb.light < share.0,
            Condition::Overcharged => view.orb.is_overcharged(),
            Condition::Tagged(who, tag) => {
                body(who).is_some_and(|body| body.has_tag(view.context.content, tag))
            }
            Condition::AtLeast(who, stat, least) => {
                body(who).is_some_and(|body| body.current(view.context.content, stat) >= least.0)
            }
            Condition::Wears(gear) => view
                .player_behind(source)
                .is_some_and(|player| view.players[player].wears(gear)),
            Condition::Using(power) => source.power == Some(power),
            Condition::Not(ref inner) => !self.holds(inner, source, target),
            Condition::Script(script) => self.call_script(script, source, target),
        }
    }
}
