//! What the horde takes from you: blue orbs from ruins, and modules.

use crate::base::{BodyId, Vec2};
use crate::content::Part;
use crate::sim::enemies::spawner::Spawner;
use crate::sim::field::crowd::Member;
use crate::sim::field::obstacles::Mover;
use crate::sim::model::body::Body;
use crate::sim::model::creature::Errand;
use crate::sim::model::event::Event;
use crate::sim::model::filter::BodyFilter;
use crate::sim::model::loot::Pile;
use crate::sim::towers::construction::Construction;

/// A pile looks for a thief once in this many ticks.
const TEMPT_EVERY: u32 = 6;

/// Going from level L to L + 1 takes 2^(L−1) blue orbs, so level L takes 2^(L−1) − 1 in all.
pub fn level_for_haul(haul: u32) -> u32 {
    (u64::from(haul) + 1).ilog2() + 1
}

pub fn tempt_thieves(spawner: &mut Spawner, piles: &mut Vec<Pile>) {
    if spawner.context.now.every(TEMPT_EVERY, 0) {
        piles.retain(|pile| !tempt_thief(spawner, pile));
    }
}

/// Sends the nearest enemy after blue orbs from a ruin. Returns whether it has got them.
fn tempt_thief(spawner: &mut Spawner, pile: &Pile) -> bool {
    let Some(ruin) = pile.ruin else { return false };
    let greed = spawner.context.rules().enemies.greed.0;
    let can_steal = |member: &Member| {
        spawner
            .bodies
            .living(member.id)
            .and_then(Body::enemy)
            .is_some_and(|enemy| !enemy.still)
    };
    let Some(thief) =
        spawner
            .field
            .crowds
            .creatures
            .nearest(greed, pile.pos, BodyFilter::HORDE, can_steal)
    else {
        return false;
    };
    if thief.pos.is_within(thief.radius + Pile::GRAB, pile.pos) {
        feed_thief(spawner, thief.id, pile.count, ruin);
        return true;
    }
    let mover = Mover::of(spawner.bodies.body(thief.id));
    if spawner.field.obstacles.is_clear(thief.pos, pile.pos, mover)
        && let Some(enemy) = spawner.bodies.details_mut(thief.id).enemy_mut()
    {
        enemy.errand = Some(Errand::Loot(pile.pos));
    }
    false
}

fn feed_thief(spawner: &mut Spawner, id: BodyId, count: u32, ruin: Part) {
    spawner.change_enemy(id, |enemy| {
        enemy.haul = enemy.haul.saturating_add(count);
        enemy.level = enemy.level.max(level_for_haul(enemy.haul));
        enemy.errand = None;
    });
    let thief = spawner.bodies.body(id);
    if let Some(breed) = thief.enemy().and_then(|enemy| enemy.breed) {
        spawner.director.tree_mut(breed.tree).receive_stolen(
            &spawner.context.rules().trees,
            count,
            ruin,
        );
    }
    spawner.events.push(Event::Stole(thief.pos));
}

/// Only a boss can carry a module off. Returns where the module stood, if it does.
pub fn steal_module(
    construction: &mut Construction,
    thief: BodyId,
    module: BodyId,
) -> Option<Vec2> {
    let structure = construction
        .bodies
        .living(module)?
        .structure()
        .filter(|structure| structure.is_module())?
        .clone();
    let fight = construction.bodies.living_mut(thief)?.details.boss_mut()?;
    fight.stolen.push(structure.card.clone());
    construction.bodies.remove(module);
    construction.clear_away(&structure);
    Some(structure.centre())
}
