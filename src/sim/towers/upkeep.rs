//! What structures do by themselves each tick, and how every one ends: in a blast and blue orbs.

use crate::base::DT;
use crate::base::TICKS_PER_SECOND;
use crate::content::OrbColour;
use crate::sim::combat::Combat;
use crate::sim::economy::Economy;
use crate::sim::economy::forge::Forge;
use crate::sim::field::dropping::drop_pile;
use crate::sim::model::body::Body;
use crate::sim::model::body::Side;
use crate::sim::model::context::Context;
use crate::sim::model::event::Event;
use crate::sim::model::loot::Pile;
use crate::sim::model::source::{Credit, Source};
use crate::sim::model::structure::Structure;
use crate::sim::towers::growth::earn_level;
use crate::sim::towers::machine::{spill_batch, work_machine};

/// A tower counts its damage toward a level once in this many ticks.
const LEVEL_CHECK: u32 = 10;

pub fn tend_structures(combat: &mut Combat, forge: &mut Forge) {
    let rules = &combat.rules().structures;
    let now = combat.context.now;
    for &id in &combat.field.crowds.structures {
        let Some(body) = combat.bodies.living(id) else {
            continue;
        };
        let Some(structure) = body.structure() else {
            continue;
        };
        if structure.explodes_at.is_some_and(|at| now >= at) {
            combat.slay(id, Credit::Blast);
            continue;
        }
        let is_working = structure.batch.is_some();
        let mending = mending_a_second(combat.context, body) * DT;
        if now.every(TICKS_PER_SECOND, id.slot) && structure.stability() < rules.sparks_below.0 {
            let loss = body.max_health * rules.spark_loss.0;
            combat.take_health(id, loss, &Source::of_nature(Credit::Decay, Side::Keepers));
        }
        if mending > 0.0 {
            combat.heal(id, mending);
        }
        if is_working {
            work_machine(combat, id);
        }
        if now.every(LEVEL_CHECK, id.slot) {
            earn_level(combat, forge, id);
        }
    }
}

/// The light mends what is left in peace.
fn mending_a_second(context: Context, body: Body) -> f32 {
    let is_at_peace = body.unhurt_for(context.now) >= context.rules().structures.mend_after.ticks();
    match context.light_rules() {
        Some(light) if body.in_aura && is_at_peace && body.health < body.max_health => {
            light.mends.0 * body.max_health
        }
        _ => 0.0,
    }
}

/// The blast and the loot of a structure that has been cleared away.
pub fn explode_structure(combat: &mut Combat, structure: &Structure) {
    let context = combat.context;
    let rules = &context.rules().structures;
    let at = structure.centre();
    spill_batch(&mut Economy::within(combat), structure);
    let blue = Pile {
        ruin: Some(structure.card.part),
        ..Pile::new(
            at,
            OrbColour::Blue,
            structure.blue_worth(rules),
            context.now,
        )
    };
    drop_pile(combat.loot, &combat.field.obstacles, blue);

    let radius = structure.blast_radius(rules);
    let violence = 2.0 - structure.stability();
    let to_enemies = context.natural_enemy(context.round()).health * rules.blast_to_enemies.0;
    for id in combat.view().everything_within(radius, at) {
        let amount = match combat.bodies[id].side {
            Side::Horde => to_enemies,
            Side::Keepers => rules.blast_to_own_side.0,
        };
        combat.take_health(
            id,
            amount * violence,
            &Source::of_nature(Credit::Blast, Side::Keepers),
        );
    }
    combat.events.push(Event::Exploded { at, radius });
}
