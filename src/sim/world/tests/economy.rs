//! What must hold for any deck, any mix and any seed.

use crate::base::{Id, PlayerId};
use crate::content::{Deck, Orbs, Part, Recipe};
use crate::sim::economy::forge::ideal_ratio;
use crate::sim::model::card::Card;
use crate::sim::model::command::{Command, Order, Placement};
use crate::sim::model::hand::Hand;
use crate::sim::model::loot::Thing;
use crate::sim::model::refusal::Verdict;
use crate::sim::model::setup::{Mode, Setup};
use crate::sim::model::source::Credit;
use crate::sim::model::terrain::MAP_MIDDLE;
use crate::sim::world::World;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const ME: PlayerId = PlayerId(0);

use super::CONTENT;

/// Flat ground, and a rich player with no cards.
fn workshop(seed: u64, deck: Id<Deck>) -> World {
    let setup = Setup {
        mode: Mode::BARE,
        ..Setup::new(*CONTENT, seed)
    };
    let mut world = World::new(*CONTENT, setup);
    let player = world.stage().player(ME);
    player.hand = Hand::new(*CONTENT, deck);
    player.orbs = Orbs::from_fn(|_| 100_000);
    world.state.loot.pickups.clear();
    world
}

fn order(world: &mut World, order: Order) -> Verdict {
    world.apply(&Command { player: ME, order })
}

/// Those in the deck, then those on the ground.
fn loose_cards(world: &World) -> impl Iterator<Item = &Card> {
    let lying = world.state.loot.pickups.iter().filter_map(|each| {
        if let Thing::Card(card) = &each.thing {
            Some(card)
        } else {
            None
        }
    });
    world
        .player(ME)
        .hand
        .cards()
        .map(|(_, card)| card)
        .chain(lying)
}

fn recipes_in_book(world: &World) -> impl Iterator<Item = (Part, &'static Recipe)> {
    world
        .book()
        .iter()
        .filter_map(|&part| Some((part, CONTENT.part(part).recipe?)))
}

/// The orbs that the player has, and the most that everything else could be turned back into.
fn wealth(world: &World) -> u32 {
    let built = world
        .structures()
        .flat_map(|(_, structure)| structure.cards());
    let in_cards: u32 = loose_cards(world)
        .chain(built)
        .map(|card| card.paid.total())
        .sum();
    // A ghost is worth as much as what it would be, less the price of rebuilding it.
    let rebuilding = CONTENT
        .rules
        .structures
        .rebuilds_for_grey
        .map_or(1.0, |share| share.0);
    let in_ghosts: u32 = world.ghosts().iter().map(|ghost| ghost.paid()).sum();
    let in_ghosts = in_ghosts as f32 * (1.0 - 2.0 * rebuilding).max(0.0);
    world.player(ME).orbs.total()
        + world.piles().iter().map(|pile| pile.count).sum::<u32>()
        + (in_cards + in_ghosts.ceil() as u32) / 2
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 16, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn no_deck_loses_or_duplicates_a_card(moves in vec((0..6, 0..24usize), 1..60)) {
        let parts: Vec<_> = CONTENT.parts().step_by(3).collect();
        for deck in CONTENT.decks.ids() {
            // Each card is marked by its own bit of what was paid for it, which a merge keeps.
            let (mut world, mut owned) = (workshop(1, deck), 0u64);
            let mark = |card: &Card| u64::from(card.paid.grey) | u64::from(card.paid.red) << 32;
            for (n, &(kind, pick)) in moves.iter().enumerate() {
                match kind {
                    0 => {
                        if let Ok(card) = world.player(ME).hand.as_held(*CONTENT, pick % 4) {
                            owned -= mark(card);
                            world.economy().remove_card(ME, pick % 4);
                        }
                    }
                    1 => _ = order(&mut world, Order::DropCard(pick % 4)),
                    2 => {
                        world.state.loot.pickups.iter_mut().for_each(|pickup| pickup.dropped_by = None);
                        world.economy().take_pickups();
                    }
                    _ => {
                        let paid = Orbs { grey: (1u64 << n) as u32, red: (1u64 << n >> 32) as u32, ..Orbs::default() };
                        let card = Card::plain(*CONTENT, parts[pick % parts.len()]);
                        world.economy().give_card(ME, Card { paid, power: 1.0 + (n % 3) as f32, ..card });
                        owned += 1 << n;
                    }
                }
                prop_assert_eq!(loose_cards(&world).map(mark).sum::<u64>(), owned, "{} after move {}", deck, n);
                let hand = &world.player(ME).hand;
                let is_usable = hand.cards().any(|(slot, _)| hand.can_reach(*CONTENT, slot));
                prop_assert_eq!(is_usable, hand.cards().next().is_some());
            }
        }
    }

    #[test]
    fn no_loop_of_crafting_taking_apart_and_demolishing_gains_orbs(
        seed in any::<u64>(),
        moves in vec((0..10, 0..1_000usize, 1..5u32), 20..60),
    ) {
        for deck in CONTENT.decks.ids() {
            let mut world = workshop(seed, deck);
            // Scrolls are left out, since some are meant to make orbs, and no tower is given the time to mint any.
            let recipes: Vec<_> = recipes_in_book(&world).filter(|(part, _)| !matches!(part, Part::Scroll(_))).collect();
            let (bar, mut done) = (&CONTENT.rules.run.build_bar, 0);
            for &(kind, pick, power) in &moves {
                // Beyond the reach of a blast, since being hurt is a fair way to earn green.
                let at = MAP_MIDDLE.offset(5, 3 * (pick % 3) as i32 - 3);
                let (placement, mix) = (Placement { at, turned: false }, recipes[pick % recipes.len()].1.mix);
                let next = match kind {
                    0..3 => Order::Craft(Orbs::from_fn(|colour| mix[colour] * power)),
                    3 => Order::SalvageCard(pick % 2),
                    4 => Order::Play(pick % 2, placement),
                    5 => Order::Buy(bar[pick % bar.len()].part, placement),
                    6 => Order::Empower(at),
                    7 => Order::Rebuild(at),
                    _ => Order::Demolish(at),
                };
                let before = wealth(&world);
                done += u32::from(order(&mut world, next.clone()).is_ok());
                let lit: Vec<_> =
                    world.structures().filter(|(_, each)| each.explodes_at.is_some()).map(|(body, _)| body.id).collect();
                for id in lit {
                    world.combat().slay(id, Credit::Blast);
                }
                world.settle();
                prop_assert!(wealth(&world) <= before, "{:?} gained orbs with the {}", next, deck);
            }
            prop_assert!(done > 0);
        }
    }

    #[test]
    fn every_recipe_in_the_book_can_be_made_perfectly_with_whole_orbs(seed in any::<u64>(), extra in 0..200u32) {
        let world = workshop(seed, CONTENT.rules.run.default_deck);
        for (part, recipe) in recipes_in_book(&world) {
            for amount in [recipe.mix.total(), recipe.mix.total() + extra] {
                let made = world.forecast(ME, ideal_ratio(world.context(), part, recipe, amount).in_whole_orbs(amount)).unwrap();
                prop_assert_eq!((made.part, made.closeness), (part, 1.0), "with {} orbs", amount);
                prop_assert!(made.power >= 1.0);
            }
        }
    }

    #[test]
    fn the_suggested_mix_makes_its_recipe(seed in any::<u64>(), power in 1..6u32) {
        let mut world = workshop(seed, CONTENT.rules.run.default_deck);
        for (part, recipe) in recipes_in_book(&world).collect::<Vec<_>>() {
            let rough = world.suggested_mix(ME, part, power);
            prop_assert_eq!(rough.is_some(), recipe.core);
            order(&mut world, Order::Craft(recipe.mix)).unwrap();
            for mix in rough.into_iter().chain([world.suggested_mix(ME, part, power).unwrap()]) {
                prop_assert_eq!(world.forecast(ME, mix).unwrap().part, part);
            }
        }
    }

    /// Below five times the least amount, the drift can be less than one whole orb.
    #[test]
    fn a_scaled_up_perfect_mix_is_no_longer_perfect(seed in any::<u64>(), scale in 5..20u32) {
        let world = workshop(seed, CONTENT.rules.run.default_deck);
        for (part, recipe) in recipes_in_book(&world) {
            let small = ideal_ratio(world.context(), part, recipe, recipe.mix.total()).in_whole_orbs(recipe.mix.total());
            let large = world.forecast(ME, Orbs::from_fn(|colour| small[colour] * scale)).unwrap();
            prop_assert_eq!(large.part, part);
            prop_assert!(large.closeness < 1.0, "{:?} times {}", small, scale);
        }
    }
}
