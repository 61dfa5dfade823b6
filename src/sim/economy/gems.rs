//! Loot gathering into a few larger gems, and the measure of how much of it fills the light.

use crate::base::{DT, math};
use crate::sim::model::context::Context;
use crate::sim::model::loot::{Loot, Pile};

/// Piles look for one another once in this many ticks.
const GATHER_EVERY: u32 = 20;

pub fn tend_loot(context: Context, loot: &mut Loot) {
    let Some(rules) = context.light_rules() else {
        return;
    };
    loot.recent_drops *= math::at_least(1.0 - DT / rules.filled_by.0, 0.0);
    if context.now.every(GATHER_EVERY, 0) {
        gather_gems(&mut loot.piles, rules.gems_gather.0);
    }
}

/// The lesser of two piles joins the greater, which stays where it is.
fn gather_gems(piles: &mut Vec<Pile>, reach: f32) {
    let mut gems: Vec<Pile> = Vec::with_capacity(piles.len());
    for pile in piles.drain(..) {
        match gems
            .iter_mut()
            .find(|gem| gem.is_like(&pile) && gem.pos.is_within(reach, pile.pos))
        {
            Some(gem) => {
                if pile.count > gem.count {
                    gem.pos = pile.pos;
                }
                gem.absorb(&pile);
            }
            None => gems.push(pile),
        }
    }
    *piles = gems;
}

/// Counts orbs that an enemy has just dropped, and returns the light that each of them holds.
pub(super) fn light_of_drop(context: Context, loot: &mut Loot, count: u32) -> f32 {
    let Some(rules) = context.light_rules() else {
        return 0.0;
    };
    loot.recent_drops = math::saturate(loot.recent_drops + count as f32);
    1.0 / loot.recent_drops.max(rules.least_to_fill.0)
}
