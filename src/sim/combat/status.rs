//! Applying statuses, running their triggers, and ending them.

use crate::base::{BodyId, Ticks, math};
use crate::content::{Moment, Tag, Trigger, Whom};
use crate::sim::combat::Combat;
use crate::sim::combat::queue::{ActionTarget, Job};
use crate::sim::model::body::BodyKind;
use crate::sim::model::context::Context;
use crate::sim::model::event::{Event, Miss};
use crate::sim::model::source::Source;
use crate::sim::model::status::ActiveStatus;
use crate::sim::model::trigger_key::TriggerKey;

/// A boss shows that it shrugged something off at most this often.
const SHRUG_EVERY: Ticks = Ticks(45);

#[inline]
fn repeats_at(moment: Moment, age: Ticks) -> bool {
    matches!(moment, Moment::Every(period) if age.every(period.ticks().0, 0))
}

impl Combat<'_> {
    pub fn apply_status(&mut self, id: BodyId, mut new: ActiveStatus) {
        let Context { content, now, .. } = self.context;
        let status = &content[new.status];
        let Some(body) = self.bodies.get(id) else {
            return;
        };
        if self.is_shielded(body) && !self.is_help(&new.source, id) {
            return;
        }
        let gains_immunity =
            status.control && matches!(body.kind, BodyKind::Player | BodyKind::Boss);
        let is_immune = (gains_immunity && body.is_resting(TriggerKey::CONTROL, now))
            || body.has_tag(content, Tag::ImmuneTo(new.status));
        let is_loyal = status.kit.tags.contains(&Tag::Turncoat) && !body.is_malleable();
        if is_immune || is_loyal {
            self.shrug_off(id);
            return;
        }
        new.stacks = new.stacks.min(status.max_stacks.0);
        if let Some(amount) = status.absorbs {
            let each = self.evaluate(amount, &new.source, Some(body));
            new.shield = math::saturate(each * new.stacks as f32);
        }

        let mut body = self.bodies.body_mut(id);
        if gains_immunity {
            let immune_until = now + new.left + content.rules.combat.control_immunity.ticks();
            body.details.rest(TriggerKey::CONTROL, now, immune_until);
        }
        if status.stores_hits {
            new.source.total = 0.0;
        }

        let statuses = body.statuses_mut();
        match statuses.iter_mut().find(|old| old.status == new.status) {
            None => {
                // Most bodies bear only one or two, and each is large.
                statuses.reserve_exact(1);
                statuses.push(new);
            }
            Some(old) => {
                let before = old.strength();
                old.renew(&new, status);
                if old.strength() == before {
                    return;
                }
            }
        }
        body.refresh(content);
    }

    /// Lets a body's shields take what they can of some damage, the oldest first. Returns the rest.
    #[inline]
    pub(super) fn absorb(&mut self, id: BodyId, amount: f32) -> f32 {
        if !self.bodies[id].has_shield || amount <= 0.0 {
            return amount;
        }
        let mut rest = amount;
        for active in self.bodies.body_mut(id).statuses_mut() {
            rest = active.absorb(rest);
        }
        if rest <= 0.0 {
            self.events.push(Event::Missed {
                at: self.bodies[id].pos,
                why: Miss::Blocked,
            });
        }
        rest
    }

    /// Whether it comes from the body itself, or from a power that is meant for allies.
    fn is_help(&self, source: &Source, to: BodyId) -> bool {
        let is_for_allies = source
            .power
            .is_some_and(|power| self.content()[power].whom == Whom::Allies);
        source.owner == to || is_for_allies
    }

    fn shrug_off(&mut self, id: BodyId) {
        let now = self.context.now;
        let body = self.bodies.body_mut(id);
        if body.kind == BodyKind::Boss && !body.view().is_resting(TriggerKey::SHRUG, now) {
            body.details.rest(TriggerKey::SHRUG, now, now + SHRUG_EVERY);
            self.events.push(Event::ShruggedOff {
                at: body.pos,
                radius: body.radius,
            });
        }
    }

    /// Runs the triggers that are due of a body's statuses, and ends those that have run out.
    pub(super) fn tick_statuses(&mut self, id: BodyId) {
        for place in 0..self.bodies.body(id).statuses().len() {
            // They have just been aged, so their times are true.
            let active = &self.bodies.body(id).statuses()[place];
            let has_moved_a_tile = active.travelled >= 1.0;
            let age = active.age;
            let has_run_out = active.left == Ticks(0);
            let has_ended = has_run_out && active.weaker.is_empty();
            if has_moved_a_tile {
                self.bodies.body_mut(id).statuses_mut()[place].travelled -= 1.0;
            }
            let is_due = |moment: Moment| match moment {
                Moment::Moved => has_moved_a_tile,
                Moment::Expire => has_ended,
                _ => repeats_at(moment, age),
            };
            self.fire_status_triggers(id, place, is_due, None);
            if has_run_out && !has_ended {
                let mut body = self.bodies.body_mut(id);
                let active = &mut body.statuses_mut()[place];
                active.give_way(&self.context.content[active.status]);
                body.refresh(self.context.content);
            }
        }
        self.remove_statuses(id, |active| active.left == Ticks(0));
    }

    pub fn remove_statuses(&mut self, id: BodyId, is_over: impl Fn(&ActiveStatus) -> bool) {
        let Some(mut body) = self.bodies.get_mut(id) else {
            return;
        };
        if body.view().statuses().iter().any(&is_over) {
            body.statuses_mut().retain(|active| !is_over(active));
            body.refresh(self.context.content);
        }
    }

    /// Runs those triggers of one status whose moment has come.
    #[inline]
    pub(super) fn fire_status_triggers(
        &mut self,
        id: BodyId,
        place: usize,
        is_due: impl Fn(Moment) -> bool,
        cause: Option<&Source>,
    ) {
        let status = &self.content()[self.bodies.body(id).statuses()[place].status];
        for trigger in &status.kit.triggers {
            if is_due(trigger.on) {
                self.fire_status_trigger(id, place, trigger, cause);
            }
        }
    }

    fn fire_status_trigger(
        &mut self,
        id: BodyId,
        place: usize,
        trigger: &'static Trigger,
        cause: Option<&Source>,
    ) {
        let body = self.bodies.body(id);
        let active = &body.statuses()[place];
        let (chance, strength) = trigger.stacked(active.strength());
        let mut source = Source {
            strength,
            ..active.source
        };
        if let Some(cause) = cause
            && matches!(trigger.on, Moment::Hurt | Moment::Block)
        {
            source.total = cause.total;
        }
        let target = ActionTarget::on(body);
        if self.rolls.chance(chance) && self.all_hold(&trigger.when, &source, target) {
            self.queue.push(Job::new(&trigger.then, source, target));
        }
    }
}
