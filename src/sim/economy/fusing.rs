//! Two cards of one part becoming one.

use crate::content::{Orbs, Recipe};
use crate::sim::economy::forge::{closeness_of, ideal_ratio};
use crate::sim::model::card::Card;
use crate::sim::model::context::Context;

/// What stands, with another card's power added. It keeps its own wants.
pub fn fused(context: Context, standing: &Card, added: &Card) -> Card {
    let power = standing.power + added.power;
    let mut stability =
        (standing.stability * standing.power + added.stability * added.power) / power;

    // The mixes are judged as one, or many small good ones would make a great part without a good great mix.
    let mut mix = None;
    if let Some(recipe) = context.content.part(standing.part).recipe {
        let summed = mix_of(context, recipe, standing).plus(mix_of(context, recipe, added));
        let closeness = closeness_of(context, standing.part, recipe, summed);
        stability = stability.min(closeness.max(context.rules().forge.least_stability.0));
        mix = Some(summed);
    }
    // For the same reason, a run of small crafts cannot fish for a mutation to give it.
    let inherited = added.mutation.filter(|_| added.power >= standing.power);
    Card {
        power,
        stability,
        mix,
        paid: standing.paid.plus(added.paid),
        mutation: standing.mutation.or(inherited),
        ..standing.clone()
    }
}

/// A card that was bought or found counts as the best mix for its own power.
fn mix_of(context: Context, recipe: &Recipe, card: &Card) -> Orbs {
    card.mix.unwrap_or_else(|| {
        let amount = (recipe.mix.total() as f32 * card.power).round() as u32;
        ideal_ratio(context, card.part, recipe, amount).in_whole_orbs(amount)
    })
}
