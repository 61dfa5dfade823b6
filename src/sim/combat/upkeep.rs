//! What every body undergoes each tick: the aura, regeneration, statuses and repeating triggers.

use crate::base::{BodyId, DT};
use crate::sim::combat::Combat;
use crate::sim::model::body::Side;
use crate::sim::model::source::{Credit, Source};

impl Combat<'_> {
    #[inline(never)]
    pub fn tend_bodies(&mut self) {
        let orb = self.view().gold_orb().pos;
        let aura = self.view().aura();
        let content = self.content();
        // These loops are kept short, so that many bodies are fetched from memory at once.
        let mut stirring = Vec::new();
        for slot in self.bodies.slots() {
            let Some(mut body) = self.bodies.living_at_mut(slot) else {
                continue;
            };
            body.in_aura = body.pos.is_within(aura, orb);
            if !body.ageing.passes_quietly() & (body.has_statuses | body.is_restless) {
                stirring.push(body.id);
            }
        }
        let mut busy = Vec::new();
        for id in stirring {
            let mut body = self.bodies.body_mut(id);
            if body.age_statuses(content) || body.is_restless {
                busy.push(body.id);
            }
        }
        for id in busy {
            self.tend_body(id);
        }
    }

    fn tend_body(&mut self, id: BodyId) {
        let body = self.bodies.body(id);
        let regen = body.regen();
        let has_statuses = !body.statuses().is_empty();
        let has_timers = body.loadout().is_timed();
        if regen > 0.0 {
            self.heal(id, regen * DT);
        } else if regen < 0.0 {
            self.take_health(
                id,
                -regen * DT,
                &Source::of_nature(Credit::Decay, Side::Keepers),
            );
        }
        if has_statuses {
            self.tick_statuses(id);
        }
        if has_timers {
            self.tick_timers(id);
        }
    }
}
