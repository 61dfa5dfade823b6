//! Applying statuses, running their triggers, and ending them.

use crate::base::{BodyId, Ticks};
use crate::content::{Moment, Status, Tag};
use crate::sim::combat::Combat;
use crate::sim::combat::queue::{ActionTarget, Job};
use crate::sim::model::body::BodyKind;
use crate::sim::model::context::Context;
use crate::sim::model::source::Source;
use crate::sim::model::status::ActiveStatus;
use crate::sim::model::trigger_key::TriggerKey;

impl Combat<'_> {
    pub fn apply_status(&mut self, id: BodyId, mut new: ActiveStatus) {
        let Context { content, now, .. } = self.context;
        let status = &content[new.status];
        let Some(mut body) = self.bodies.get_mut(id) else {
            return;
        };
        if status.kit.tags.contains(&Tag::Turncoat) && !body.is_malleable() {
            return;
        }
        if status.control && matches!(body.kind, BodyKind::Player | BodyKind::Boss) {
            if body.view().is_resting(TriggerKey::CONTROL, now) {
                return;
            }
            let immune_until = now + new.left + content.rules.combat.control_immunity.ticks();
            body.details.rest(TriggerKey::CONTROL, now, immune_until);
        }
        if status.stores_hits {
            new.source.total = 0.0;
        }
        new.stacks = new.stacks.min(status.max_stacks.0);

        let statuses = &mut body.details.statuses;
        match statuses.iter_mut().find(|old| old.status == new.status) {
            None => statuses.push(new),
            Some(old) => {
                let before = old.strength();
                renew(old, &new, status);
                if old.strength() == before {
                    return;
                }
            }
        }
        body.refresh(content);
    }

    pub(super) fn tick_statuses(&mut self, id: BodyId) {
        let moved = self.bodies[id].stride.length();
        for place in 0..self.bodies.body(id).statuses().len() {
            let active = &mut self.bodies.details_mut(id).statuses[place];
            active.age = active.age + Ticks(1);
            active.left = active.left - Ticks(1);
            active.travelled += moved;
            let has_moved_a_tile = active.travelled >= 1.0;
            if has_moved_a_tile {
                active.travelled -= 1.0;
            }
            let age = active.age;
            let has_ended = active.left == Ticks(0);
            let is_due = |moment: Moment| match moment {
                Moment::Every(period) => age.every(period.ticks().0, 0),
                Moment::Moved => has_moved_a_tile,
                Moment::Expire => has_ended,
                _ => false,
            };
            self.fire_status_triggers(id, place, is_due, None);
        }
        self.remove_statuses(id, |active| active.left == Ticks(0));
    }

    pub fn remove_statuses(&mut self, id: BodyId, is_over: impl Fn(&ActiveStatus) -> bool) {
        let Some(mut body) = self.bodies.get_mut(id) else {
            return;
        };
        if body.details.statuses.iter().any(&is_over) {
            body.details.statuses.retain(|active| !is_over(active));
            body.refresh(self.context.content);
        }
    }

    /// Runs those triggers of one status whose moment has come.
    pub(super) fn fire_status_triggers(
        &mut self,
        id: BodyId,
        place: usize,
        is_due: impl Fn(Moment) -> bool,
        cause: Option<&Source>,
    ) {
        let status = &self.content()[self.bodies.body(id).statuses()[place].status];
        for trigger in status
            .kit
            .triggers
            .iter()
            .filter(|trigger| is_due(trigger.on))
        {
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
}

fn renew(old: &mut ActiveStatus, new: &ActiveStatus, status: &Status) {
    old.stacks = (old.stacks + new.stacks).min(status.max_stacks.0);
    if !status.fixed_time {
        old.left = old.left.max(new.left);
    }
    // The stronger applier keeps it, so that a weak hit never dilutes a strong one.
    if new.source.base * new.source.strength >= old.source.base * old.source.strength {
        let total = if status.stores_hits {
            old.source.total
        } else {
            new.source.total
        };
        old.source = Source {
            total,
            ..new.source
        };
    }
}
