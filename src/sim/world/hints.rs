//! Questions that the screens ask, to guide a player before an order is given.

use crate::base::PlayerId;
use crate::content::{Orbs, Part};
use crate::sim::economy::forge::ideal_ratio;
use crate::sim::model::structure::Structure;
use crate::sim::towers::siting::check_distance;
use crate::sim::world::World;

impl World {
    /// Whether a player stands near enough to build it or work on it.
    pub fn is_in_build_range(&self, player: PlayerId, structure: &Structure) -> bool {
        check_distance(self.view(), player, structure).is_ok()
    }

    /// How much of a mix is of the wrong colour for a part, beyond what whole orbs force. Unlike closeness, it goes on
    /// growing however far off the mix is.
    pub fn miss_of_mix(&self, part: Part, mix: Orbs) -> Option<f32> {
        let recipe = self.content.part(part).recipe?;
        let amount = mix.total().max(recipe.mix.total());
        let ideal = ideal_ratio(self.context(), part, recipe, amount);
        let best = ideal.in_whole_orbs(amount).ratio();
        Some(mix.ratio().distance(ideal) - best.distance(ideal))
    }
}
