//! How a tower grows: levels and mutations.

use crate::base::{BodyId, Id};
use crate::content::Mutation;
use crate::sim::combat::Combat;
use crate::sim::economy::forge::Forge;
use crate::sim::model::event::Event;
use crate::sim::towers::outfit::Outfitter;

/// Gives a tower its next level if it has dealt enough damage for it.
pub(super) fn earn_level(combat: &mut Combat, forge: &mut Forge, id: BodyId) {
    let rules = &combat.rules().towers;
    let Some(tower) = combat.bodies.details_mut(id).tower_mut() else {
        return;
    };
    let needed = tower.next_level_damage(rules);
    if combat.context.mode.towers_earn_levels()
        && tower.level < rules.max_level.0
        && tower.progress >= needed
    {
        tower.progress -= needed;
        let level = tower.level + 1;
        reach_level(combat, forge, id, level);
    }
}

pub(super) fn train(combat: &mut Combat, forge: &mut Forge, id: BodyId) {
    if let Some(tower) = combat.bodies.body(id).tower() {
        let level = tower.trained_level(&combat.rules().towers);
        reach_level(combat, forge, id, level);
    }
}

/// No step passes over a level that brings a mutation.
fn reach_level(combat: &mut Combat, forge: &mut Forge, id: BodyId, level: u32) {
    Outfitter::within(combat).alter_tower(id, |tower| tower.level = level);
    combat.events.push(Event::Levelled {
        at: combat.bodies[id].pos,
        level,
    });
    if level.is_multiple_of(combat.rules().towers.mutation_every.0) {
        earn_mutation(combat, forge, id);
    }
}

fn earn_mutation(combat: &mut Combat, forge: &mut Forge, id: BodyId) {
    let rules = &combat.rules().towers;
    if !rules.offers_wait {
        answer_offer(combat, forge, id, true);
    }
    let Some(tower) = combat.bodies.details_mut(id).tower_mut() else {
        return;
    };
    tower.mutations_rolled += 1;
    if tower.mutations_rolled > rules.refusable_mutations.0 {
        if let Some(mutation) = roll_mutation(combat, forge, id) {
            mutate(combat, id, mutation);
        }
    } else if tower.offer.is_some() {
        tower.offers_owed += 1;
    } else {
        make_offer(combat, forge, id);
    }
}

/// One that the tower neither has nor has on offer.
fn roll_mutation(combat: &Combat, forge: &mut Forge, id: BodyId) -> Option<Id<Mutation>> {
    let tower = combat.bodies.body(id).tower()?;
    let mut choices = combat
        .content()
        .mutations
        .ids_where(|mutation| !mutation.crafted);
    choices
        .retain(|mutation| !tower.mutations.contains(mutation) && tower.offer != Some(*mutation));
    forge.rolls.pick(&choices)
}

fn make_offer(combat: &mut Combat, forge: &mut Forge, id: BodyId) {
    let offer = roll_mutation(combat, forge, id);
    if offer.is_some()
        && let Some(structure) = combat.bodies.details_mut(id).structure_mut()
        && let Some(tower) = &mut structure.tower
    {
        tower.offer = offer;
        combat
            .events
            .push(Event::MutationOffered(structure.builder));
    }
}

/// Takes or drops the mutation on offer, and brings up the next that waits.
pub(super) fn answer_offer(combat: &mut Combat, forge: &mut Forge, id: BodyId, accepts: bool) {
    let Some(tower) = combat.bodies.details_mut(id).tower_mut() else {
        return;
    };
    let Some(offer) = tower.offer.take() else {
        return;
    };
    let is_owed_more = tower.offers_owed > 0;
    tower.offers_owed = tower.offers_owed.saturating_sub(1);
    if accepts {
        mutate(combat, id, offer);
    }
    if is_owed_more {
        make_offer(combat, forge, id);
    }
}

fn mutate(combat: &mut Combat, id: BodyId, mutation: Id<Mutation>) {
    Outfitter::within(combat).alter_tower(id, |tower| tower.mutations.push(mutation));
    combat.events.push(Event::Mutated {
        at: combat.bodies[id].pos,
        mutation,
    });
}
