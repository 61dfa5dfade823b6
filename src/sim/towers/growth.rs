//! How a tower grows: levels and mutations.

use crate::base::BodyId;
use crate::sim::combat::Combat;
use crate::sim::economy::forge::Forge;
use crate::sim::model::event::Event;
use crate::sim::model::structure::Structure;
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
        level_up(combat, forge, id);
    }
}

pub(super) fn level_up(combat: &mut Combat, forge: &mut Forge, id: BodyId) {
    Outfitter::within(combat).alter_tower(id, |tower| tower.level += 1);
    let body = combat.bodies.body(id);
    let level = body.tower().map_or(0, |tower| tower.level);
    combat.events.push(Event::Levelled {
        at: body.pos,
        level,
    });
    if level.is_multiple_of(combat.rules().towers.mutation_every.0) {
        roll_mutation(combat, forge, id);
    }
}

fn roll_mutation(combat: &mut Combat, forge: &mut Forge, id: BodyId) {
    // One that still waits for an answer is taken now.
    take_mutation(combat, id);
    let content = combat.content();
    let Some(Structure {
        tower: Some(tower),
        builder,
        ..
    }) = combat.bodies.details_mut(id).structure_mut()
    else {
        return;
    };
    let mut choices = content.mutations.ids_where(|mutation| !mutation.crafted);
    choices.retain(|mutation| !tower.mutations.contains(mutation));
    tower.offer = forge.rolls.pick(&choices);
    tower.mutations_rolled += 1;
    if tower.mutations_rolled > content.rules.towers.refusable_mutations.0 {
        take_mutation(combat, id);
    } else if tower.offer.is_some() {
        combat.events.push(Event::MutationOffered(*builder));
    }
}

pub(super) fn take_mutation(combat: &mut Combat, id: BodyId) {
    let offer = combat
        .bodies
        .details_mut(id)
        .tower_mut()
        .and_then(|tower| tower.offer.take());
    if let Some(mutation) = offer {
        Outfitter::within(combat).alter_tower(id, |tower| tower.mutations.push(mutation));
        combat.events.push(Event::Mutated {
            at: combat.bodies[id].pos,
            mutation,
        });
    }
}
