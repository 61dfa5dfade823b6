//! Training and boosting are few, large steps, and a mutation on offer waits for its answer.

use crate::rule_tests::harness::*;

const RICH: u32 = 100_000;

fn train() -> Order {
    Order::LevelUp(tile(0, 0))
}

/// Two rich players stand by a gun. Its levels cost 10, 11, 12 and so on.
fn gun_of_level(level: u32) -> Arena {
    let rich = |at| player().at(at).orbs(Orbs::from_fn(|_| RICH));
    frozen()
        .patch("rules.towers.trains_to_mutation", true)
        .patch("rules.towers.offers_wait", true)
        .patch("rules.towers.level_price", "(10, 1)")
        .patch("rules.towers.max_level", 27)
        .patch("rules.structures.empower_step", 0.5)
        .patch("rules.structures.empower_price", 6)
        .patch("rules.structures.empower_stability", 0.1)
        .put(tower((0, 0)).head("gun").level(level))
        .put(rich((-4, 0)))
        .put(rich((-4, 2)))
}

fn trained(times: u32) -> Game {
    let mut game = gun_of_level(1).start();
    for _ in 0..times {
        game.must(train());
    }
    game
}

#[test]
fn training_goes_to_the_next_mutation_and_pays_for_each_level() {
    let mut game = gun_of_level(2).start();
    assert_eq!(game.must(train()).tower(0).level, 5);
    assert_eq!(game.player().orbs.grey, RICH - (11 + 12 + 13));
    assert!(game.tower(0).offered_mutation.is_some());

    assert_eq!(game.order_by(1, train()), Ok(()));
    assert_eq!(game.tower(0).level, 10);
    assert_eq!(game.players()[1].orbs.grey, RICH - (14 + 15 + 16 + 17 + 18));
}

#[test]
fn training_stops_at_the_highest_level() {
    let mut game = gun_of_level(25).start();
    assert_eq!(game.must(train()).tower(0).level, 27);
    assert_eq!(game.player().orbs.grey, RICH - (34 + 35));
    assert_eq!(game.order(train()), Err(Refusal::AtMost));
}

#[test]
fn an_offer_outlasts_later_levels_and_is_announced_once() {
    let first = trained(1).tower(0).offered_mutation;
    let game = trained(3);
    assert_eq!(game.tower(0).offered_mutation, first);
    assert!(game.tower(0).mutations.is_empty());
    let is_an_offer = |event: &Event| matches!(event, Event::MutationOffered(_));
    assert_eq!(game.count(is_an_offer), 1);
}

#[test]
fn each_answer_brings_up_the_next_offer_whoever_gives_it() {
    let mut game = trained(3);
    let accept = Order::AcceptMutation(tile(0, 0));
    let first = game.tower(0).offered_mutation.unwrap();
    game.must(accept.clone());
    assert_eq!(game.order_by(1, Order::RefuseMutation(tile(0, 0))), Ok(()));
    let third = game.tower(0).offered_mutation.unwrap();
    assert_eq!(game.order_by(1, accept.clone()), Ok(()));
    assert_eq!(game.tower(0).mutations, [first, third]);
    assert_eq!(game.order(accept), Err(Refusal::NoMutation));
}

#[test]
fn a_fourth_mutation_happens_while_the_first_still_waits() {
    let tower = trained(4).tower(0);
    assert_eq!(tower.offered_mutation, trained(1).tower(0).offered_mutation);
    assert_eq!(tower.mutations.len(), 1);
    assert_ne!(Some(tower.mutations[0]), tower.offered_mutation);
}

#[test]
fn a_boost_adds_half_again_as_foretold_and_pays_by_the_point() {
    let mut game = gun_of_level(1).put(module("damage", (-1, 0))).start();
    let mut steps = Vec::new();
    for _ in 0..5 {
        let (_, module) = game.world().structure_at(tile(-1, 0)).unwrap();
        let foretold = module.boosted_power(&game.content().rules.structures);
        let red = game.player().orbs.red;
        game.must(Order::Empower(tile(-1, 0)));
        assert_eq!(game.module(0).power, foretold);
        steps.push((foretold, red - game.player().orbs.red));
    }
    assert_eq!(
        steps,
        [(2.0, 6), (3.0, 6), (5.0, 12), (8.0, 18), (12.0, 24)]
    );
    assert_near(game.module(0).stability, 0.5, 1e-4);
}

#[test]
fn boosting_a_tower_pays_for_its_base_and_its_head() {
    let mut game = gun_of_level(1).first_tower(|tower| tower.power(4)).start();
    assert_eq!(game.order_by(1, Order::Empower(tile(0, 0))), Ok(()));
    assert_eq!(game.tower(0).power, 6.0);
    let purses = Vec::from_iter(game.players().iter().map(|each| each.orbs.red));
    assert_eq!(purses, [RICH, RICH - 24]);
}
