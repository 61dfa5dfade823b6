//! The machines that turn grey orbs into another colour, each at its own kind of risk.

use crate::base::{BodyId, DT, Ticks};
use crate::content::{OrbColour, Process};
use crate::sim::combat::Combat;
use crate::sim::economy::Economy;
use crate::sim::model::body::Side;
use crate::sim::model::event::Event;
use crate::sim::model::source::{Credit, Source};
use crate::sim::model::structure::Structure;

/// A machine drains once in this many ticks.
const DRAIN_EVERY: u32 = 30;

pub(super) fn work_machine(combat: &mut Combat, id: BodyId) {
    let body = combat.bodies.body(id);
    let at = body.pos;
    let Some(structure) = body.structure() else {
        return;
    };
    let (Some(machine), Some(mut batch)) = (structure.machine(combat.content()), structure.batch)
    else {
        return;
    };

    batch.worked = batch.worked + Ticks(1);
    match machine.process {
        Process::Attended if combat.view().player_within(machine.radius.0, at).is_none() => {
            batch.worked = Ticks(0)
        }
        Process::Drain(each) if batch.worked.every(DRAIN_EVERY, 0) => {
            drain(combat, id, machine.radius.0, each.0)
        }
        Process::Attended | Process::Drain(_) => {}
    }

    let is_done = batch.worked >= machine.time_for(batch.count);
    if let Some(structure) = combat.bodies.details_mut(id).structure_mut() {
        structure.batch = if is_done { None } else { Some(batch) };
    }
    if is_done {
        Economy::within(combat).drop_orbs_beside(at, machine.makes, batch.count);
        combat.events.push(Event::MachineDone(at));
    }
}

/// The more that stand round it, the more it takes from each.
fn drain(combat: &mut Combat, machine: BodyId, radius: f32, a_second_each: f32) {
    let mut victims = combat
        .view()
        .everything_within(radius, combat.bodies[machine].pos);
    victims.retain(|&victim| victim != machine);
    let amount = a_second_each * victims.len() as f32 * DRAIN_EVERY as f32 * DT;
    for victim in victims {
        combat.take_health(
            victim,
            amount,
            &Source::of_nature(Credit::Machine, Side::Keepers),
        );
    }
}

/// A machine destroyed while it works gives some of its grey back.
pub(super) fn spill_batch(economy: &mut Economy, structure: &Structure) {
    let content = economy.context.content;
    let (Some(machine), Some(batch)) = (structure.machine(content), structure.batch) else {
        return;
    };
    let refund = (machine.price_of(batch.count) as f32 * content.rules.loot.spilled.0) as u32;
    economy.drop_orbs(structure.centre(), OrbColour::Grey, refund);
    economy.events.push(Event::MachineLost {
        player: structure.builder,
        refund,
    });
}
