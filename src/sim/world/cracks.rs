//! The orb cracking instead of breaking: a flare that clears the field and gives the keepers another chance.

use crate::content::{CrackRules, Moment};
use crate::sim::combat::queue::Death;
use crate::sim::enemies::appetite::ease_director;
use crate::sim::enemies::banishing::banish_enemies;
use crate::sim::hero::boons::fire_own_triggers;
use crate::sim::hero::light::fill_light;
use crate::sim::model::attacks::Attacks;
use crate::sim::model::body::BodyKind;
use crate::sim::model::event::Event;
use crate::sim::world::World;

impl World {
    /// Returns whether the orb has cracked to undo this death.
    pub(super) fn crack_instead_of(&mut self, death: &Death) -> bool {
        let context = self.context();
        let Some(rules) = context.crack_rules() else {
            return false;
        };
        let view = self.view();
        let Some(body) = view.bodies.get(death.body) else {
            return false;
        };
        if !matches!(body.kind, BodyKind::Player | BodyKind::Orb) || self.state.outcome.is_some() {
            return false;
        }
        // One flare answers all that fell in the same tick.
        if body.is_alive() {
            return true;
        }
        let victim = body.player();
        let is_anyone_standing = view.players.ids().any(|id| view.body_of(id).is_alive());
        if victim.is_some() && is_anyone_standing {
            return false;
        }

        let at = view.gold_orb().pos;
        if !self.combat().hook_crack(death.body) {
            self.flare(rules);
            return true;
        }
        self.state.orb.cracks += 1;
        let crack = self.state.tally.note_crack(context.now, victim);
        let is_fatal = self.state.orb.cracks >= rules.fatal.0;
        self.events.push(Event::Cracked {
            at,
            number: self.state.orb.cracks,
            is_fatal,
            crack,
        });
        if !is_fatal {
            self.flare(rules);
        }
        !is_fatal
    }

    fn flare(&mut self, rules: &CrackRules) {
        let context = self.context();
        let state = &mut self.state;
        banish_enemies(&mut state.bodies, &mut self.events, |_| true);
        state.attacks = Attacks::default();
        ease_director(context, rules, &mut state.director);
        fill_light(context, &mut state.orb, &mut self.events);

        let sheltered_until = context.now + rules.shelter.ticks();
        state.orb.sheltered_until = sheltered_until;
        for id in state.players.ids() {
            state.players[id].shielded_until = sheltered_until;
        }
        for id in state.bodies.ids_where(|_| true) {
            let player = state.bodies.body(id).player();
            if player.is_some_and(|player| state.players[player].is_away) {
                continue;
            }
            let mut body = state.bodies.body_mut(id);
            if let Some(fight) = body.details.boss_mut() {
                fight.busy_until = context.now + rules.daze.ticks();
                fight.ready_at = fight.busy_until;
                fight.charging = false;
            } else if matches!(body.kind, BodyKind::Player | BodyKind::Orb) {
                // Those who have fallen stand again.
                body.statuses_mut().clear();
                body.refresh(context.content);
                body.health = body.max_health;
            } else if body.kind == BodyKind::Structure && body.is_alive() {
                body.health = body.max_health;
            }
        }

        for id in self.state.players.ids() {
            fire_own_triggers(&mut self.combat(), id, Moment::Crack);
        }
    }
}
