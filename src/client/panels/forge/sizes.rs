//! How large a card one click makes, and what a player lacks for one.

use crate::base::PlayerId;
use crate::content::{ModuleKind, Orbs, Part};
use crate::sim::{Forecast, World};

/// No click makes a card of more power than this.
const MOST_POWER: u32 = 999;

#[derive(Debug, Default, Clone, Copy, PartialEq)]
pub enum Size {
    #[default]
    Least,
    /// Of what the player can pay for.
    Half,
    Most,
}

impl Size {
    pub const ALL: [Size; 3] = [Size::Least, Size::Half, Size::Most];

    /// What a click on a known recipe would make. If not even the least can be paid for, it is that.
    pub fn forecast(self, world: &World, player: PlayerId, part: Part) -> Option<Forecast> {
        let content = world.content();
        let is_exotic =
            matches!(part, Part::Module(id) if matches!(content[id].kind, ModuleKind::Exotic(_)));
        let power = match self {
            // An exotic module does the same at any power.
            _ if is_exotic => 1,
            Size::Least => 1,
            Size::Half => (most_affordable(world, player, part) / 2).max(1),
            Size::Most => most_affordable(world, player, part),
        };
        // In whole orbs, a mix from the edge of a recipe can fall into its neighbour's at another size.
        let scaled = (1..=power)
            .rev()
            .filter_map(|power| world.suggested_mix(player, part, power));
        let as_crafted = world.player(player).lore_of(part).map(|lore| lore.best_mix);
        let as_written = content.part(part).recipe.map(|recipe| recipe.mix);
        scaled
            .chain(as_crafted)
            .chain(as_written)
            .filter_map(|mix| world.forecast(player, mix).ok())
            .find(|forecast| forecast.part == part)
    }
}

/// At least 1.
fn most_affordable(world: &World, player: PlayerId, part: Part) -> u32 {
    let crafter = world.player(player);
    let can_pay = |power| {
        world.suggested_mix(player, part, power).is_some_and(|mix| {
            let price = crafter.hand.price_of_mix(world.content(), mix);
            crafter.orbs.minus(price).is_some()
        })
    };
    let mut affordable = 1;
    let mut too_dear = MOST_POWER + 1;
    while too_dear - affordable > 1 {
        let middle = affordable.midpoint(too_dear);
        if can_pay(middle) {
            affordable = middle;
        } else {
            too_dear = middle;
        }
    }
    affordable
}

/// The orbs of a price that a player does not have.
pub fn shortfall(world: &World, player: PlayerId, price: Orbs) -> Orbs {
    if world.check_price(player, price).is_ok() {
        return Orbs::default();
    }
    let owned = world.player(player).orbs;
    Orbs::from_fn(|colour| price[colour].saturating_sub(owned[colour]))
}
