//! The forge: a mix's ratio picks the recipe, its closeness the stability, and its amount the power.

use crate::sim::prelude::*;

/// What a player knows of one recipe.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lore {
    pub part: Part,
    pub best_mix: Orbs,
    pub closeness: f32,
}

/// What a mix would make.
#[derive(Clone, Copy)]
pub struct Forecast {
    pub part: Part,
    /// Under 1 if the mix is too small to craft.
    pub power: f32,
    pub least: u32,
    pub closeness: f32,
    pub mutation_chance: f32,
    pub price: Orbs,
}

/// The core recipes, and a seeded share of the others.
pub fn draw_book(content: &Content, seed: u64) -> Vec<Part> {
    let mut rolls = Stream::new(seed, "recipes");
    let mut others: Vec<_> = content
        .recipes()
        .filter(|(_, recipe)| !recipe.core)
        .collect();
    for _ in 0..(others.len() as f32 * content.rules.forge.book_share.0).round() as usize {
        rolls
            .weighted(others.iter().map(|(_, recipe)| recipe.weight.0))
            .map(|drawn| others.swap_remove(drawn));
    }
    content
        .recipes()
        .map(|(part, _)| part)
        .filter(|part| others.iter().all(|(left_out, _)| left_out != part))
        .collect()
}

impl World {
    /// The recipe's own ratio, nudged by the seed toward one of its colours, and toward another as the amount grows.
    pub fn ideal_ratio(&self, part: Part, recipe: &Recipe, amount: u32) -> Ratio {
        let (rules, mut ratio) = (&self.rules().forge, recipe.mix.ratio());
        let mut rolls = Stream::nth(
            self.setup.seed,
            "nudges",
            math::Fnv::of(self.content().part(part).id),
        );
        let (used, unused): (Vec<_>, Vec<_>) = OrbColour::ALL
            .into_iter()
            .partition(|&colour| recipe.mix[colour] > 0);
        let unused: Vec<_> = unused
            .into_iter()
            .filter(|&colour| !recipe.core || colour != OrbColour::Orange)
            .collect();
        let growth = math::at_least(1.0 - recipe.mix.total() as f32 / amount.max(1) as f32, 0.0);
        let first = rolls.pick(&used);
        for (colour, nudge) in [
            (first, rules.seed_nudge.0),
            (rolls.pick(&unused).or(first), rules.amount_nudge.0 * growth),
        ] {
            ratio.0.iter_mut().for_each(|share| *share *= 1.0 - nudge);
            ratio.0[colour.unwrap_or(OrbColour::Grey) as usize] += nudge;
        }
        ratio
    }

    pub fn forecast(&self, player: PlayerId, mix: Orbs) -> Result<Forecast, Refusal> {
        let (content, amount, ratio) = (self.content(), mix.total(), mix.ratio());
        let recipes = self
            .book
            .iter()
            .filter_map(|&part| Some((part, content.part(part).recipe?)))
            .filter(|_| amount > 0);
        let away = |recipe: &Recipe| recipe.mix.ratio().distance(ratio);
        let (part, recipe) = recipes
            .min_by(|a, b| away(a.1).total_cmp(&away(b.1)))
            .ok_or(Refusal::EmptyMix)?;
        let (rules, ideal, least) = (
            &content.rules.forge,
            self.ideal_ratio(part, recipe, amount),
            recipe.mix.total(),
        );
        // The best that whole orbs can do at this amount counts as perfect.
        let miss = ratio.distance(ideal) - ideal.in_whole_orbs(amount).ratio().distance(ideal);
        let closeness = if miss < 1e-5 {
            1.0
        } else {
            math::at_least(1.0 - miss / rules.tolerance.0, 0.0)
        };
        let discount = if let DeckStructure::Heap { discount } =
            content[self.player(player).hand.deck].structure
        {
            discount.0
        } else {
            0.0
        };
        let price = ratio
            .in_whole_orbs(amount - (amount as f32 * discount).min(amount as f32 - 1.0) as u32);
        let price = if discount > 0.0 {
            Orbs::from_fn(|colour| price[colour].min(mix[colour]))
        } else {
            mix
        };
        let mutation_chance = if let Part::Scroll(_) = part {
            0.0
        } else {
            rules.mutation_chance.0 * closeness * closeness
        };
        Ok(Forecast {
            part,
            power: amount as f32 / least as f32,
            least,
            closeness,
            mutation_chance,
            price,
        })
    }

    pub fn knows(&self, player: PlayerId, part: Part) -> bool {
        self.content()
            .part(part)
            .recipe
            .is_some_and(|recipe| recipe.core)
            || self.player(player).lore_of(part).is_some()
    }

    /// The player's best mix for a known recipe, or else a rough one, at some power.
    pub fn suggested_mix(&self, player: PlayerId, part: Part, power: u32) -> Option<Orbs> {
        let recipe = self
            .content()
            .part(part)
            .recipe
            .filter(|_| self.knows(player, part) && self.book.contains(&part))?;
        let amount = recipe.mix.total().saturating_mul(power.max(1));
        if let Some(lore) = self.player(player).lore_of(part) {
            return Some(lore.best_mix.ratio().in_whole_orbs(amount));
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

    pub(in crate::sim) fn craft(&mut self, player: PlayerId, mix: Orbs) -> Verdict {
        self.forge_card(player, mix)
            .map(|card| self.give_card(player, card))
    }

    pub(in crate::sim) fn forge_card(
        &mut self,
        player: PlayerId,
        mix: Orbs,
    ) -> Result<Card, Refusal> {
        let (
            content,
            Forecast {
                part,
                power,
                least,
                closeness,
                mutation_chance,
                price,
            },
        ) = (self.content(), self.forecast(player, mix)?);
        require(mix.total() >= least, Refusal::MixTooSmall(least))?;
        self.pay(player, price)?;
        let mutations = content.mutations.ids_where(|mutation| mutation.crafted);
        let mutation = self
            .streams
            .parts
            .chance(mutation_chance)
            .then(|| self.streams.parts.pick(&mutations))
            .flatten();
        let wants = matches!(part, Part::Base(_)).then(|| self.roll_wants());
        let stability = closeness.max(content.rules.forge.least_stability.0);
        let card = Card {
            part,
            power,
            stability,
            paid: price,
            wants,
            mutation,
            crafted_at: Some(self.now),
            held_since: self.now,
        };

        let first = !self.knows(player, part);
        let lore = &mut self.player_mut(player).lore;
        lore.retain(|known| known.part != part || known.closeness > closeness);
        if lore.iter().all(|known| known.part != part) {
            lore.push(Lore {
                part,
                best_mix: mix,
                closeness,
            });
        }
        self.tally.crafted = self.tally.crafted.saturating_add(1);
        self.tally.first_craft.get_or_insert(self.now);
        self.events.push(Event::Crafted {
            card: Box::new(card.clone()),
            closeness,
            first,
        });
        Ok(card)
    }
}
