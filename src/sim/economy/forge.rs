//! The forge: a mix's ratio picks the recipe, its closeness the stability, and its amount the power.

use crate::base::{PlayerId, Stream, math};
use crate::content::{Content, ModuleKind, OrbColour, Orbs, Part, Ratio, Recipe};
use crate::sim::economy::Economy;
use crate::sim::economy::purse::check_price;
use crate::sim::field::view::FieldView;
use crate::sim::model::card::{Card, Wants};
use crate::sim::model::context::Context;

use crate::sim::model::player::{KnownRecipe, Player};
use crate::sim::model::refusal::{Refusal, require};
use serde::{Deserialize, Serialize};

/// A miss smaller than this is only rounding.
const PERFECT: f32 = 1e-5;

/// The recipes of this run, and the rolls that make one card of a kind differ from the next.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Forge {
    pub book: Vec<Part>,
    /// For wants and mutations.
    pub rolls: Stream,
}

/// What a mix would make.
#[derive(Clone, Copy)]
pub struct Forecast {
    pub mix: Orbs,
    pub part: Part,
    /// Under 1 if the mix is too small to craft.
    pub power: f32,
    pub least: u32,
    pub closeness: f32,
    pub mutation_chance: f32,
    pub price: Orbs,
}

impl Forecast {
    /// The card without what is rolled for it as it is made.
    pub fn plain_card(&self, context: Context) -> Card {
        Card {
            part: self.part,
            power: self.power,
            stability: self.closeness.max(context.rules().forge.least_stability.0),
            paid: self.price,
            wants: None,
            mutation: None,
            crafted_at: Some(context.now),
            held_since: context.now,
            mix: Some(self.mix),
        }
    }
}

/// The recipe's own ratio, nudged by the seed toward one of its colours, and toward another as the amount grows.
pub fn ideal_ratio(context: Context, part: Part, recipe: &Recipe, amount: u32) -> Ratio {
    let rules = &context.rules().forge;
    let mut rolls = Stream::nth(
        context.seed,
        "nudges",
        math::Fnv::of(context.content.part(part).id),
    );
    let (used, mut unused): (Vec<_>, Vec<_>) = OrbColour::ALL
        .into_iter()
        .partition(|&colour| recipe.mix[colour] > 0);
    if recipe.core {
        unused.retain(|&colour| colour != OrbColour::Orange);
    }
    let by_seed = rolls.pick(&used).unwrap_or(OrbColour::Grey);
    let by_amount = rolls.pick(&unused).unwrap_or(by_seed);
    let growth = math::at_least(1.0 - recipe.mix.total() as f32 / amount.max(1) as f32, 0.0);

    let mut ratio = recipe.mix.ratio();
    for (colour, nudge) in [
        (by_seed, rules.seed_nudge.0),
        (by_amount, rules.amount_nudge.0 * growth),
    ] {
        for share in &mut ratio.0 {
            *share *= 1.0 - nudge;
        }
        ratio.0[colour as usize] += nudge;
    }
    ratio
}

/// How near a mix is to a recipe's ideal at its own amount, from 0 to 1.
pub fn closeness_of(context: Context, part: Part, recipe: &Recipe, mix: Orbs) -> f32 {
    let amount = mix.total();
    // The best that whole orbs can do at this amount counts as perfect.
    let ideal = ideal_ratio(context, part, recipe, amount);
    let miss = mix.ratio().distance(ideal) - ideal.in_whole_orbs(amount).ratio().distance(ideal);
    if miss < PERFECT {
        1.0
    } else {
        math::at_least(1.0 - miss / context.rules().forge.tolerance.0, 0.0)
    }
}

impl Forge {
    /// Its book holds the core recipes, and a seeded share of the others.
    pub fn new(content: &Content, seed: u64) -> Forge {
        let mut rolls = Stream::new(seed, "recipes");
        let mut left_out: Vec<_> = content
            .recipes()
            .filter(|(_, recipe)| !recipe.core)
            .collect();
        let draws = (left_out.len() as f32 * content.rules.forge.book_share.0).round() as usize;
        for _ in 0..draws {
            if let Some(drawn) = rolls.weighted(left_out.iter().map(|(_, recipe)| recipe.weight.0))
            {
                left_out.swap_remove(drawn);
            }
        }
        let mut book: Vec<_> = content.recipes().map(|(part, _)| part).collect();
        book.retain(|part| left_out.iter().all(|(other, _)| other != part));
        Forge {
            book,
            rolls: Stream::new(seed, "parts"),
        }
    }

    pub fn forecast(
        &self,
        context: Context,
        player: &Player,
        mix: Orbs,
    ) -> Result<Forecast, Refusal> {
        let content = context.content;
        let rules = &content.rules.forge;
        let amount = mix.total();
        require(amount > 0, Refusal::EmptyMix)?;
        let ratio = mix.ratio();
        let away = |recipe: &Recipe| recipe.mix.ratio().distance(ratio);
        let recipes = self
            .book
            .iter()
            .filter_map(|&part| Some((part, content.part(part).recipe?)));
        let (part, recipe) = recipes
            .min_by(|(_, a), (_, b)| away(a).total_cmp(&away(b)))
            .ok_or(Refusal::EmptyMix)?;

        let closeness = closeness_of(context, part, recipe, mix);
        let mutation_chance = match part {
            Part::Scroll(_) => 0.0,
            _ => rules.mutation_chance.0 * closeness * closeness,
        };
        let least = recipe.mix.total();
        Ok(Forecast {
            mix,
            part,
            power: amount as f32 / least as f32,
            least,
            closeness,
            mutation_chance,
            price: player.hand.price_of_mix(content, mix),
        })
    }

    /// The player's best mix for a known recipe, or else a rough one, at some power.
    pub fn suggested_mix(
        &self,
        content: &Content,
        player: &Player,
        part: Part,
        power: u32,
    ) -> Option<Orbs> {
        if !player.knows(content, part) || !self.book.contains(&part) {
            return None;
        }
        let recipe = content.part(part).recipe?;
        let amount = recipe.mix.total().saturating_mul(power.max(1));
        if let Some(known) = player.lore_of(part) {
            return Some(known.best_mix.ratio().in_whole_orbs(amount));
        }
        // A rough mix is the recipe with one grey too many: enough to make the card, and to leave room to do better.
        Some(
            recipe
                .mix
                .ratio()
                .in_whole_orbs(amount)
                .plus(Orbs::of(OrbColour::Grey, 1)),
        )
    }

    pub fn plan_craft(
        &self,
        view: FieldView,
        player: PlayerId,
        mix: Orbs,
    ) -> Result<Forecast, Refusal> {
        let forecast = self.forecast(view.context, &view.players[player], mix)?;
        require(
            mix.total() >= forecast.least,
            Refusal::MixTooSmall(forecast.least),
        )?;
        check_price(view, player, forecast.price)?;
        Ok(forecast)
    }

    /// Pays for a planned card and makes it. The player learns its recipe.
    pub fn craft(&mut self, economy: &mut Economy, player: PlayerId, forecast: Forecast) -> Card {
        let context = economy.context;
        let content = context.content;
        let Forecast {
            part, closeness, ..
        } = forecast;
        economy.pay(player, forecast.price);

        let mut card = forecast.plain_card(context);
        if self.rolls.chance(forecast.mutation_chance) {
            card.mutation = self
                .rolls
                .pick(&content.mutations.ids_where(|mutation| mutation.crafted));
        }
        card.wants = self.wants_for(content, part);

        let crafter = &mut economy.players[player];
        let saved = forecast.mix.total().saturating_sub(forecast.price.total());
        crafter.hand.pay_for_discount(content, saved);
        if crafter
            .lore_of(part)
            .is_none_or(|known| closeness >= known.closeness)
        {
            crafter.lore.retain(|known| known.part != part);
            crafter.lore.push(KnownRecipe {
                part,
                best_mix: forecast.mix,
                closeness,
            });
        }
        card
    }

    /// Only a base has wants.
    pub fn wants_for(&mut self, content: &Content, part: Part) -> Option<Wants> {
        matches!(part, Part::Base(_)).then(|| self.roll_wants(content))
    }

    /// Two liked modules with a magnitude from this run's book, one of them a stat module, and a disliked stat.
    pub fn roll_wants(&mut self, content: &Content) -> Wants {
        let mut choices = Vec::new();
        for &part in &self.book {
            if let Part::Module(id) = part
                && !matches!(content[id].kind, ModuleKind::Exotic(_))
            {
                choices.push(id);
            }
        }
        let stat_modules: Vec<_> = choices
            .iter()
            .copied()
            .filter(|&id| content[id].kind == ModuleKind::Stat)
            .collect();
        let first = self.rolls.pick(&stat_modules);
        choices.retain(|&id| Some(id) != first);
        let second = self.rolls.pick(&choices);
        Wants {
            likes: first.into_iter().chain(second).collect(),
            dislikes: self.rolls.pick(&content.rules.towers.dislikes),
        }
    }
}
