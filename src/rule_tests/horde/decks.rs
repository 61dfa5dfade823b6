//! The forge's edge cases, and each deck's reach and pay-back.

use super::pinned;
use crate::rule_tests::harness::*;

const THREE: [&str; 3] = ["laser", "gun", "rocket"];

fn craft(grey: u32, red: u32, white: u32) -> Order {
    Order::Craft(Orbs {
        grey,
        red,
        white,
        ..Orbs::default()
    })
}

fn craft_gun() -> Order {
    craft(6, 4, 0)
}

/// Its ratio is off enough to cost stability.
fn craft_rough_gun() -> Order {
    craft(12, 7, 1)
}

fn play(slot: usize) -> Order {
    Order::Play(slot, placement(0, 0))
}

/// A player with this deck, cards of these heads, and 100 orbs of three colours.
fn holding(deck: &str, heads: &[&str]) -> Game {
    let cards: Vec<_> = heads.iter().map(|head| Part::Head(id(head))).collect();
    let orbs = Orbs {
        grey: 100,
        red: 100,
        white: 100,
        ..Orbs::default()
    };
    pinned(frozen())
        .patch("heads.gun.recipe.mix", "(grey: 6, red: 4)")
        .patch("rules.forge.mutation_chance", 0)
        .patch("decks.stack.structure", "Stack(fresh: 10, bonus: 0.3)")
        .patch("decks.queue.structure", "Queue(stability_a_second: 0.01)")
        .patch("decks.hash_map.structure", "HashMap(slots: 1, merge: 0.5)")
        .patch("decks.tree.structure", "Tree(depth_bonus: 0.1)")
        .patch("decks.heap.structure", "Heap(discount: 0.2)")
        .deck(deck)
        .put(player().at((-5, 0)).orbs(orbs).cards(&cards))
        .start()
}

fn held(game: &Game) -> Vec<&'static str> {
    game.player().cards.iter().map(|card| card.part).collect()
}

fn grey_and_red(game: &Game) -> [u32; 2] {
    let orbs = game.player().orbs;
    [orbs.grey, orbs.red]
}

fn fallen(game: &Game) -> usize {
    game.frame().pickups.len()
}

fn built(game: &Game) -> Seen<AsStructure> {
    game.frame().structures.remove(0)
}

#[test]
fn an_empty_small_or_unaffordable_mix_is_refused_and_costs_nothing() {
    for deck in ["array", "heap"] {
        let mut game = holding(deck, &[]);
        assert_eq!(game.order(craft(0, 0, 0)), Err(Refusal::EmptyMix));
        assert_eq!(game.order(craft(3, 2, 0)), Err(Refusal::MixTooSmall(10)));
        for too_dear in [craft(600, 400, 0), craft(u32::MAX, u32::MAX, 0)] {
            assert!(matches!(game.order(too_dear), Err(Refusal::TooPoor(..))));
        }
        game.wait(0.1);
        assert!(held(&game).is_empty());
        assert_eq!(grey_and_red(&game), [100, 100]);
    }
}

#[test]
fn closeness_is_stability_and_amount_is_power() {
    let mut game = holding("array", &[]);
    game.must(craft_gun()).must(craft_rough_gun()).wait(0.1);
    assert_eq!(held(&game), ["gun", "gun"]);
    assert_eq!(grey_and_red(&game), [82, 89]);
    let cards = &game.player().cards;
    assert_eq!((cards[0].power, cards[0].stability), (1.0, 1.0));
    assert_eq!(cards[1].power, 2.0);
    assert_more(1, cards[1].stability);
}

#[test]
fn taking_a_card_apart_gives_half_back() {
    let mut game = holding("array", &[]);
    game.must(craft_gun()).must(Order::SalvageCard(0));
    assert_eq!(game.order(Order::SalvageCard(0)), Err(Refusal::NoCard));
    assert_eq!(grey_and_red(game.wait(0.1)), [97, 98]);
}

#[test]
fn a_card_that_does_not_fit_lands_at_your_feet_and_does_not_fade() {
    let mut game = holding("array", &["laser"; 8]);
    game.must(craft_gun()).run_to(70.1);
    assert_eq!(held(&game), ["laser"; 8]);
    assert_eq!(fallen(&game), 1);
    assert_eq!(
        game.count(|event| matches!(event, Event::CardFell { .. })),
        1
    );
}

#[test]
fn each_deck_reaches_only_its_own_cards() {
    let reach = |deck| {
        [0, 1, 2].map(|slot| {
            holding(deck, &THREE)
                .order(Order::SalvageCard(slot))
                .is_ok()
        })
    };
    assert_eq!(reach("array"), [true, true, true]);
    assert_eq!(reach("stack"), [false, false, true]);
    assert_eq!(reach("queue"), [true, false, false]);
}

#[test]
fn a_stack_gives_power_to_a_card_played_fresh() {
    let [fresh, stale] = [9, 11].map(|seconds| {
        let mut game = holding("stack", &THREE);
        built(game.must(craft_gun()).wait(seconds).must(play(3)).wait(0.1))
    });
    assert_near(fresh.power, 1.3, 1e-4);
    assert_eq!(stale.power, 1.0);
}

#[test]
fn a_queue_gives_stability_to_a_card_that_waits() {
    let [hasty, patient] = [0, 5].map(|seconds| {
        let mut game = holding("queue", &[]);
        built(
            game.must(craft_rough_gun())
                .wait(seconds)
                .must(play(0))
                .wait(0.1),
        )
    });
    assert_near(patient.stability - hasty.stability, 0.05, 0.01);
}

#[test]
fn a_hash_map_merges_equal_cards_and_throws_out_one_that_collides() {
    let mut merged = holding("hash_map", &[]);
    merged.must(craft_gun()).must(craft_rough_gun()).wait(0.1);
    assert_eq!(held(&merged), ["gun"]);
    assert_eq!(merged.player().cards[0].power, 2.5);
    assert_eq!(fallen(&merged), 0);

    let mut collided = holding("hash_map", &["laser"]);
    collided.must(craft_gun()).wait(0.1);
    assert_eq!(held(&collided), ["gun"]);
    assert_eq!(fallen(&collided), 1);
}

#[test]
fn a_tree_gives_its_leaves_with_power_for_their_depth() {
    // Flamethrower hangs from Gun, which hangs from Laser.
    let mut game = holding("tree", &["laser", "gun", "rocket", "flamethrower"]);
    assert_eq!(game.order(play(1)), Err(Refusal::CardBuried));
    assert_eq!(game.order(play(3)), Ok(()));
    assert_near(built(game.wait(0.1)).power, 1.2, 1e-4);
}

#[test]
fn taking_a_trees_root_spills_it() {
    let mut game = holding("tree", &THREE);
    game.must(play(0)).wait(0.1);
    assert!(held(&game).is_empty());
    assert_eq!(fallen(&game), 2);
    assert_eq!(built(&game).power, 1.0);
}

#[test]
fn a_heap_gives_its_most_powerful_card_and_crafts_for_less() {
    let mut game = holding("heap", &THREE);
    game.must(craft(15, 10, 0)).must(craft_gun());
    assert_eq!(
        game.orders([play(0), play(4)]),
        [Err(Refusal::CardBuried); 2]
    );
    game.must(play(3)).wait(0.1);
    assert_eq!(built(&game).power, 2.5);
    assert_eq!(grey_and_red(&game).iter().sum::<u32>(), 200 - 35 * 4 / 5);
}
