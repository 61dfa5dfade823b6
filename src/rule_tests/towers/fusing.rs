//! A card played on the same part fuses with it.

use crate::base::{PlayerId, Ticks};
use crate::rule_tests::harness::*;
use crate::runner::scenario::PlayerEntry;
use crate::sim::{Card, Hand};

const RICH: u32 = 1_000;

fn damage() -> Part {
    Part::Module(id("damage"))
}

/// Damage is sold for 12 grey, and its ideal mix moves far as the amount grows.
fn fusing() -> Arena {
    frozen()
        .patch("rules.towers.fuses", true)
        .patch("rules.run.build_bar", r#"[(Module("damage"), 12)]"#)
        .patch("rules.forge.amount_nudge", 0.05)
        .patch("rules.forge.tolerance", 0.1)
        .patch("rules.forge.seed_nudge", 0)
        .patch("rules.forge.mutation_chance", 0)
        .put(rich((-3, 0)))
}

fn rich(at: impl Place) -> PlayerEntry {
    player().at(at).orbs(Orbs::from_fn(|_| RICH)).cards(&[])
}

fn card_at(game: &Game, x: i32, y: i32) -> Card {
    let (_, structure) = game.world().structure_at(tile(x, y)).unwrap();
    structure.card.clone()
}

/// Deals the first player one card, and plays it on (0, 0).
fn play(game: &mut Game, part: Part, change: impl FnOnce(&mut Card)) -> Verdict {
    let content = game.content();
    let mut card = Card::plain(content, part);
    change(&mut card);
    game.stage(|world| {
        let hand = &mut world.stage().player(PlayerId(0)).hand;
        *hand = Hand::new(content, hand.deck);
        hand.insert(content, card, Ticks(0));
    });
    game.order(Order::Play(0, placement(0, 0)))
}

#[test]
fn powers_add_up_and_the_towers_gain_at_once() {
    let beside_a_gun = |power: u8| {
        fusing()
            .put(tower((1, 0)).head("gun"))
            .put(module("damage", (0, 0)).power(power))
            .start()
    };
    let mut game = beside_a_gun(1);
    assert_eq!(play(&mut game, damage(), |card| card.power = 3.0), Ok(()));
    assert_eq!(game.modules().len(), 1);
    assert_eq!(game.module(0).power, 4.0);
    assert_eq!(game.tower(0).mount(), beside_a_gun(4).tower(0).mount());
    assert!(game.player().cards.is_empty());
    assert_eq!(game.player().orbs.grey, RICH);
    let is_the_fusion = |event: &Event| matches!(event, Event::Fused { power: 4.0, .. });
    assert_eq!(game.count(is_the_fusion), 1);
}

#[test]
fn another_part_does_not_fuse_and_nothing_does_without_the_rule() {
    let mut game = fusing().put(module("range", (0, 0))).start();
    assert_eq!(play(&mut game, damage(), |_| ()), Err(Refusal::Occupied));
    let old = frozen().put(rich((-3, 0))).put(module("damage", (0, 0)));
    assert_eq!(
        play(&mut old.start(), damage(), |_| ()),
        Err(Refusal::Occupied)
    );
}

#[test]
fn stability_is_the_mean_by_power() {
    let mut game = fusing()
        .put(module("damage", (0, 0)).power(3).stability(0.2))
        .start();
    assert_eq!(
        play(&mut game, damage(), |card| card.stability = 0.6),
        Ok(())
    );
    assert_near(game.module(0).stability, 0.3, 1e-4);
}

#[test]
fn small_perfect_mixes_are_judged_as_one_large_mix() {
    let mut game = fusing().start();
    let small = game.content().part(damage()).recipe.unwrap().mix;
    let closeness = |game: &Game, mix| game.world().forecast(PlayerId(0), mix).unwrap().closeness;
    assert_eq!(closeness(&game, small), 1.0);
    let mut summed = Orbs::default();
    for _ in 0..4 {
        game.must(Order::Craft(small))
            .must(Order::Play(0, placement(0, 0)));
        summed = summed.plus(small);
    }
    let fused = card_at(&game, 0, 0);
    assert_eq!(fused.power, 4.0);
    assert_eq!(fused.paid, summed);
    assert_more(0.8, fused.stability);
    assert_near(fused.stability, closeness(&game, summed), 1e-4);
}

#[test]
fn only_a_card_at_least_as_strong_brings_its_mutation_and_none_is_replaced() {
    let mut game = fusing().put(module("damage", (0, 0)).power(2)).start();
    let traits = game.content().mutations.ids_where(|each| each.crafted);
    let mut fuse = |power, mutation| {
        let verdict = play(&mut game, damage(), |card| {
            card.power = power;
            card.mutation = Some(mutation);
        });
        assert_eq!(verdict, Ok(()));
        card_at(&game, 0, 0).mutation
    };
    assert_eq!(fuse(1.0, traits[0]), None);
    assert_eq!(fuse(3.0, traits[0]), Some(traits[0]));
    assert_eq!(fuse(50.0, traits[1]), Some(traits[0]));
}

#[test]
fn from_the_build_bar_it_costs_the_price_times_the_power_that_stands() {
    let mut game = fusing().start();
    let mut paid = Vec::new();
    for _ in 0..4 {
        let before = game.player().orbs.grey;
        game.must(Order::Buy(damage(), placement(0, 0)));
        paid.push(before - game.player().orbs.grey);
    }
    assert_eq!(paid, [12, 12, 24, 36]);
    assert_eq!(card_at(&game, 0, 0).power, 4.0);
}

#[test]
fn a_base_keeps_its_level_its_wants_and_its_head() {
    let gun = tower((0, 0)).head("gun").level(7).likes(&["range"]);
    let mut game = fusing().put(gun).start();
    let wants = card_at(&game, 0, 0).wants;
    assert_eq!(play(&mut game, Part::Base(id("standard")), |_| ()), Ok(()));
    assert_eq!(card_at(&game, 0, 0).power, 2.0);
    assert_eq!(card_at(&game, 0, 0).wants, wants);
    assert_eq!(game.tower(0).level, 7);
    assert_eq!(game.tower(0).mount().power, "gun");
}

#[test]
fn a_head_fills_an_empty_socket_before_it_fuses() {
    let mut game = fusing().put(tower((0, 0)).base("long").head("gun")).start();
    let mut powers_after_a_gun = || {
        assert_eq!(play(&mut game, Part::Head(id("gun")), |_| ()), Ok(()));
        let (_, tower) = game.world().structure_at(tile(0, 0)).unwrap();
        Vec::from_iter(tower.heads().map(|head| head.power))
    };
    assert_eq!(powers_after_a_gun(), [1.0, 1.0]);
    assert_eq!(powers_after_a_gun(), [2.0, 1.0]);
}

#[test]
fn a_second_player_fuses_with_the_firsts_part_from_near_by_and_pays_for_it() {
    let mut game = fusing()
        .put(rich((30, 0)))
        .put(module("damage", (0, 0)).power(2))
        .start();
    let order = Order::Buy(damage(), placement(0, 0));
    assert_eq!(game.order_by(1, order.clone()), Err(Refusal::TooFar));
    game.move_player(1, (3, 0));
    assert_eq!(game.order_by(1, order), Ok(()));
    assert_eq!(game.module(0).power, 3.0);
    let purses = Vec::from_iter(game.players().iter().map(|each| each.orbs.grey));
    assert_eq!(purses, [RICH, RICH - 24]);
    let is_theirs =
        |event: &Event| matches!(event, Event::Fused { player, .. } if *player == PlayerId(1));
    assert_eq!(game.count(is_theirs), 1);
}
