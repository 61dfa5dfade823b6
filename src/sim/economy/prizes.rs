//! What an elite drops: a finished card or a piece of gear, which does not wait for long.

use crate::base::{Stream, Vec2};
use crate::content::Orbs;
use crate::sim::economy::Economy;
use crate::sim::economy::forge::Forge;
use crate::sim::field::dropping::drop_pickup;
use crate::sim::model::card::Card;
use crate::sim::model::context::Context;
use crate::sim::model::event::Event;
use crate::sim::model::loot::{Pickup, Thing};
use crate::sim::model::player::Item;

pub fn drop_prize(economy: &mut Economy, forge: &mut Forge, at: Vec2) {
    let context = economy.context;
    let Some(rules) = context.prize_rules() else {
        return;
    };
    let prize = if economy.loot.rolls.chance(rules.gear_chance.0) {
        economy
            .roll_gear()
            .map(|gear| Thing::Gear(Item { gear, rune: None }))
    } else {
        let worth = rules.worth.0 * economy.loot.recent_drops;
        roll_card(context, forge, &mut economy.loot.rolls, worth).map(Thing::Card)
    };
    let Some(thing) = prize else { return };
    let fades_at = Some(context.now + rules.lasts.ticks());
    drop_pickup(
        economy.loot,
        &economy.field.obstacles,
        Pickup {
            pos: at,
            thing,
            dropped_by: None,
            fades_at,
        },
    );
    economy.events.push(Event::PrizeDropped(at));
}

/// A perfect card from this run's book, at the power that so many orbs would buy.
fn roll_card(context: Context, forge: &mut Forge, rolls: &mut Stream, worth: f32) -> Option<Card> {
    let content = context.content;
    let recipes: Vec<_> = forge
        .book
        .iter()
        .filter_map(|&part| Some((part, content.part(part).recipe?)))
        .collect();
    let (part, recipe) =
        recipes[rolls.weighted(recipes.iter().map(|(_, recipe)| recipe.weight.0))?];
    let power = ((worth / recipe.mix.total() as f32) as u32).max(1);
    Some(Card {
        power: power as f32,
        paid: Orbs::from_fn(|colour| recipe.mix[colour].saturating_mul(power)),
        wants: forge.wants_for(content, part),
        ..Card::plain(content, part)
    })
}
