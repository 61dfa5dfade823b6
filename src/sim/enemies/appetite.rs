//! The director's appetite: the better the defence holds, the more bodies it sends.

use crate::content::{CountRange, CrackRules};
use crate::sim::field::view::FieldView;
use crate::sim::model::context::Context;
use crate::sim::model::director::Director;

/// A base is reckoned to have cost at least this many orbs, so that losing one early wall is no catastrophe.
const LEAST_HOLDINGS: f32 = 100.0;

/// The pressure of what enemies have done to structures since it was last taken.
pub(super) fn take_structure_pressure(view: FieldView, director: &mut Director) -> f32 {
    let Some(rules) = view.context.appetite_rules() else {
        return 0.0;
    };
    let lost = std::mem::take(&mut director.structures_lost);
    let standing: f32 = view
        .structures()
        .map(|(_, structure)| structure.paid() as f32)
        .sum();
    rules.structure_weight.0 * lost / (standing + lost).max(LEAST_HOLDINGS)
}

pub(super) fn whet_appetite(context: Context, director: &mut Director) {
    let Some(rules) = context.appetite_rules() else {
        return;
    };
    // The quiet after a crack is of its own making.
    if context.now < director.calm_until {
        return;
    }
    let shortfall = context.rules().director.target.0 - director.pressure;
    let most = 1.0 + rules.most_a_round.0 * context.round() as f32;
    director.appetite = (director.appetite * (1.0 + rules.growth.0 * shortfall))
        .min(most)
        .max(rules.least.0);
}

/// How many sides this round's attack comes from.
pub(super) fn roll_sides(context: Context, director: &mut Director) -> usize {
    let Some(rules) = context.appetite_rules() else {
        return 1;
    };
    let CountRange { least, most } = rules.sides;
    least.0 as usize
        + director
            .rolls
            .below(most.0.saturating_sub(least.0) as usize + 1)
}

pub fn ease_director(context: Context, rules: &CrackRules, director: &mut Director) {
    director.rifts.clear();
    director.calm_until = context.now + rules.breather.ticks();
    director.appetite *= rules.appetite_left.0;
}
