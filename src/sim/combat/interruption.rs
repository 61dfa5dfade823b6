//! What is stunned or dead does not finish its move. What it has already let fly goes on, and so do its procs.

use crate::base::BodyId;
use crate::content::{Cost, Delivery, Move, Orbs, Power, Tag};
use crate::sim::combat::Combat;
use crate::sim::combat::limb::is_blade;
use crate::sim::model::attacks::{Hazard, Launch};
use crate::sim::model::body::Body;
use crate::sim::model::source::{Credit, Source};

impl Combat<'_> {
    fn is_stunned_or_dead(&self, id: BodyId) -> bool {
        self.bodies
            .living(id)
            .is_none_or(|body| body.tags.has(Tag::Stunned))
    }

    fn is_interrupted(&self, source: &Source) -> bool {
        // A scroll is spent once it is read, so it works whatever becomes of its reader.
        let is_scroll = source.credit == Credit::Player
            && source.slot.is_none()
            && source.owner == source.patron;
        source.is_own_move() && !is_scroll && self.is_stunned_or_dead(source.owner)
    }

    /// Calls off windups, and the pieces of a pattern that are still to come.
    pub(super) fn interrupt_pending(&mut self) {
        let mut pending = std::mem::take(&mut self.attacks.pending);
        pending.retain(|each| {
            let is_interrupted = self.is_interrupted(&each.launch.source);
            if is_interrupted && each.winding_up {
                self.refund(&each.launch);
            }
            !is_interrupted
        });
        self.attacks.pending = pending;
    }

    /// Whether it is a charge, a blade or a tentacle that its maker can no longer keep up.
    pub(super) fn is_let_go(&self, hazard: &Hazard, power: &Power) -> bool {
        let source = &hazard.launch.source;
        match power.delivery {
            Delivery::Rush { .. } => self.is_stunned_or_dead(source.owner),
            Delivery::Tentacle { .. } => self.is_interrupted(source),
            ref other => is_blade(other) && self.is_interrupted(source),
        }
    }

    /// A player's move that never went off costs nothing, and is ready again.
    fn refund(&mut self, launch: &Launch) {
        let body = launch.source.owner;
        let Some(player) = self.bodies.living(body).and_then(Body::player) else {
            return;
        };
        let moves = &mut self.players[player];
        match launch.source.slot {
            Some(Move::Attack) if moves.last_attack == Some(launch.power) => {
                moves.attack_charge = 1.0
            }
            Some(Move::Special) => moves.special_charge = 1.0,
            _ => return,
        }
        for &cost in &self.content()[launch.power].casting.costs {
            let player = &mut self.players[player];
            match cost {
                Cost::Energy(amount) => self.give_energy(body, amount.0),
                Cost::Health(amount) | Cost::Lifeblood(amount) => {
                    let body = &mut self.bodies[body];
                    body.health = (body.health + amount.0).min(body.max_health);
                }
                Cost::Orbs(..) | Cost::Clay(_) if self.context.is_sandbox() => {}
                Cost::Orbs(colour, count) => {
                    player.orbs = player.orbs.plus(Orbs::of(colour, count.0))
                }
                Cost::Clay(count) => player.clay = player.clay.saturating_add(count.0),
            }
        }
    }
}
