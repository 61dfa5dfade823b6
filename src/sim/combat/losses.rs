//! Telling a tree what has just killed one of its members.

use crate::base::BodyId;
use crate::content::{Cause, Element};
use crate::sim::combat::Combat;
use crate::sim::combat::damage::Wound;
use crate::sim::model::body::Side;
use crate::sim::model::source::Source;

impl Combat<'_> {
    /// `wound` is the one that killed it.
    pub(super) fn note_loss(&mut self, id: BodyId, wound: Wound, killer: &Source) {
        let Some(rules) = &self.rules().counters else {
            return;
        };
        let body = self.bodies.body(id);
        let Some(breed) = body.enemy().and_then(|enemy| enemy.breed) else {
            return;
        };
        if killer.side != Side::Keepers || !self.context.mode.has_director() {
            return;
        }

        let size = wound.amount / body.max_health;
        let by_size = if wound.delivered.is_some() && size < rules.small_hit.0 {
            Some(Cause::SmallHits)
        } else {
            (size > rules.heavy_hit.0).then_some(Cause::HeavyHits)
        };
        let by_distance = match self.bodies.get(killer.owner) {
            Some(owner) if owner.pos.is_within(rules.near.0, body.pos) => Some(Cause::Near),
            Some(owner) if !owner.pos.is_within(rules.afar.0, body.pos) => Some(Cause::Afar),
            _ => None,
        };
        let causes = [
            wound.element.and_then(Element::cause),
            wound.delivered,
            killer.chain.is_proc().then_some(Cause::Procs),
            by_size,
            by_distance,
        ];
        let causes = causes.into_iter().flatten();
        let director = &mut *self.director;
        director.tree_mut(breed.tree).losses.note(causes.clone());
        director.losses.note(causes);
        director.fronts.note(body.pos);
    }
}
