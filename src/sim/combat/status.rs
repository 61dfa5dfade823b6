//! Statuses: kits on a timer, which still belong to whoever applied them.

use crate::sim::prelude::*;

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Affliction {
    pub status: Id<Status>,
    pub left: Ticks,
    pub age: Ticks,
    pub stacks: u32,
    pub source: Source,
    /// Toward its next `Moved` trigger.
    #[serde(default, skip_serializing_if = "is_default")]
    travelled: f32,
}

impl Affliction {
    pub fn new(status: Id<Status>, left: Ticks, stacks: u32, source: Source) -> Affliction {
        Affliction {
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

impl World {
    pub(in crate::sim) fn afflict(&mut self, id: BodyId, mut new: Affliction) {
        let (content, now) = (self.content(), self.now);
        let status = &content[new.status];
        let Some(body) = self.bodies.get_mut(id) else {
            return;
        };
        if status.kit.tags.contains(&Tag::Turncoat) && !body.is_malleable() {
            return;
        }
        if status.control && (body.player().is_some() || body.boss().is_some()) {
            if body.is_resting(TriggerKey::CONTROL, now) {
                return;
            }
            body.rest(
                TriggerKey::CONTROL,
                now,
                now + new.left + content.rules.combat.control_immunity.ticks(),
            );
        }
        if status.stores_hits {
            new.source.total = 0.0;
        }
        new.stacks = new.stacks.min(status.max_stacks.0);
        match body
            .statuses
            .iter_mut()
            .find(|old| old.status == new.status)
        {
            None => body.statuses.push(new),
            Some(old) => {
                let before = old.strength();
                old.stacks = (old.stacks + new.stacks).min(status.max_stacks.0);
                old.left = if status.fixed_time {
                    old.left
                } else {
                    old.left.max(new.left)
                };
                // The stronger applier keeps it, so that a weak hit never dilutes a strong one.
                if new.source.base * new.source.strength >= old.source.base * old.source.strength {
                    old.source = Source {
                        total: if status.stores_hits {
                            old.source.total
                        } else {
                            new.source.total
                        },
                        ..new.source
                    };
                }
                if old.strength() == before {
                    return;
                }
            }
        }
        body.refresh(content);
    }

    pub(in crate::sim) fn tick_statuses(&mut self, id: BodyId) {
        let moved = self.bodies[id].stride.length();
        for place in 0..self.bodies[id].statuses.len() {
            let affliction = &mut self.bodies[id].statuses[place];
            (affliction.age, affliction.left) =
                (affliction.age + Ticks(1), affliction.left - Ticks(1));
            let (age, ended, travelled) = (
                affliction.age,
                affliction.left == Ticks(0),
                affliction.travelled + moved,
            );
            affliction.travelled = if travelled >= 1.0 {
                travelled - 1.0
            } else {
                travelled
            };
            let is_due = |on| match on {
                Moment::Every(period) => age.every(period.ticks().0, 0),
                Moment::Moved => travelled >= 1.0,
                Moment::Expire => ended,
                _ => false,
            };
            self.set_off_status(id, place, is_due, None);
        }
        self.remove_statuses(id, |affliction| affliction.left == Ticks(0));
    }

    pub(super) fn remove_statuses(&mut self, id: BodyId, is_over: impl Fn(&Affliction) -> bool) {
        let content = self.content();
        if let Some(body) = self
            .bodies
            .get_mut(id)
            .filter(|body| body.statuses.iter().any(&is_over))
        {
            body.statuses.retain(|affliction| !is_over(affliction));
            body.refresh(content);
        }
    }

    /// Runs those triggers of one status whose moment has come.
    pub(super) fn set_off_status(
        &mut self,
        id: BodyId,
        place: usize,
        is_due: impl Fn(Moment) -> bool,
        cause: Option<&Source>,
    ) {
        let status = &self.content()[self.bodies[id].statuses[place].status];
        for trigger in status
            .kit
            .triggers
            .iter()
            .filter(|trigger| is_due(trigger.on))
        {
            let body = &self.bodies[id];
            let affliction = &body.statuses[place];
            let (chance, strength) = trigger.stacked(affliction.strength());
            let (mut source, scene) = (
                Source {
                    strength,
                    ..affliction.source
                },
                Scene::on(body),
            );
            if let Some(cause) =
                cause.filter(|_| matches!(trigger.on, Moment::Hurt | Moment::Block))
            {
                source.total = cause.total;
            }
            if self.streams.combat.chance(chance) && self.all_hold(&trigger.when, &source, scene) {
                self.work.queue(Job::new(&trigger.then, source, scene));
            }
        }
    }
}
