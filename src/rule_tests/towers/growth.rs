//! Levels, wider reach and mutations.

use crate::rule_tests::harness::*;

fn gun() -> Arena {
    frozen().aimed("gun")
}

/// The tower rests beside a player with 100,000 grey orbs.
fn with_rich_player(arena: Arena) -> Game {
    let rich = player()
        .at((-4, 0))
        .orbs(Orbs::of(OrbColour::Grey, 100_000));
    arena.put(rich).orb_at((-1, 59)).start()
}

fn buy_levels(game: &mut Game, levels: u32) {
    for _ in 0..levels {
        game.must(Order::LevelUp(tile(0, 0))).wait(0.1);
    }
}

#[test]
fn each_level_gives_two_percent_damage_and_health() {
    let first = gun().start().tower(0);
    let eleventh = gun().first_tower(|tower| tower.level(11)).start().tower(0);
    assert_near(eleventh.mount().damage, first.mount().damage * 1.2, 1e-4);
    assert_near(eleventh.max_health, first.max_health * 1.2, 1e-4);
    assert_near(eleventh.mount().rate, first.mount().rate, 1e-4);
}

#[test]
fn levels_come_from_damage_dealt() {
    let arena = gun()
        .with_levels()
        .patch("rules.towers.level_damage", "(45, 2)");
    let tower = arena.put(dummy((4, 0))).run(8).tower(0);
    assert!((135.0..315.0).contains(&tower.damage_dealt));
    assert_eq!(tower.level, 3);
}

#[test]
fn levels_are_bought_with_grey_orbs() {
    let mut game = with_rich_player(gun().patch("rules.towers.level_price", "(8, 4)"));
    buy_levels(&mut game, 2);
    assert_eq!(game.tower(0).level, 3);
    assert_eq!(game.player().orbs.grey, 100_000 - 8 - 12);
}

#[test]
fn a_new_head_replaces_the_old_and_the_base_keeps_its_level() {
    let mut game = frozen()
        .aimed("laser")
        .first_tower(|tower| tower.level(4))
        .bystander((-4, 0))
        .start();
    game.must(Order::Buy(Part::Head(id("gun")), placement(0, 0)))
        .wait(0.1);
    assert_eq!(game.tower(0).mount().power, "gun");
    assert_eq!(game.tower(0).level, 4);
}

#[test]
fn wider_reach_is_sold_once_from_level_twenty() {
    let arena = gun()
        .first_tower(|tower| tower.level(19))
        .put(module("range", (3, 0)));
    let mut game = with_rich_player(arena);
    let widen = Order::Widen(tile(0, 0));
    assert_eq!(game.order(widen.clone()), Err(Refusal::NeedsLevel(20)));
    buy_levels(&mut game, 1);
    assert_eq!(game.order(widen.clone()), Ok(()));
    assert_eq!(game.order(widen), Err(Refusal::AtMost));
    assert_more(game.tower(0).mount().range, 8);
}

#[test]
fn a_mutation_has_a_gain_and_a_cost_that_instability_deepens() {
    let plain = gun().start().tower(0);
    let glass = gun().first_tower(|tower| tower.mutations(&["glass"]));
    let stable = glass.start().tower(0);
    let unstable = glass
        .first_tower(|tower| tower.stability(0.5))
        .start()
        .tower(0);
    assert_eq!(stable.mount().damage, 2.0 * DAMAGE);
    assert_eq!(unstable.mount().damage, 2.0 * DAMAGE);
    assert_eq!(stable.max_health, plain.max_health / 2.0);
    assert_more(stable.max_health, unstable.max_health);
}

#[test]
fn orbital_shots_circle_and_never_leave() {
    let mut game = today()
        .unaimed("gun")
        .first_tower(|tower| tower.mutations(&["orbital"]))
        .start();
    let shots = shots_in(&game.film(1, 0.1, 4));
    let range = game.tower(0).mount().range;
    assert!(shots.len() > 20);
    assert!(shots.iter().all(|shot| shot.at.length() < range * 0.75));
}

#[test]
fn an_offer_waits_until_it_is_accepted_or_the_next_falls_due() {
    let fourth_level_and = |levels| {
        let mut game = with_rich_player(gun().first_tower(|tower| tower.level(4)));
        buy_levels(&mut game, levels);
        game
    };
    let waiting = fourth_level_and(5).tower(0);
    let offer = waiting.offered_mutation.expect("an offer");
    assert!(waiting.mutations.is_empty());

    let accepted = fourth_level_and(1)
        .must(Order::AcceptMutation(tile(0, 0)))
        .tower(0);
    assert_eq!(accepted.mutations, [offer]);
    assert_eq!(fourth_level_and(6).tower(0).mutations, [offer]);
}

#[test]
fn three_mutations_may_be_refused_and_the_fourth_just_happens() {
    let mut game = with_rich_player(gun());
    let refuse = Order::RefuseMutation(tile(0, 0));
    for _ in 0..3 {
        buy_levels(&mut game, 5);
        assert_eq!(game.order(refuse.clone()), Ok(()));
    }
    assert!(game.tower(0).mutations.is_empty());
    buy_levels(&mut game, 5);
    assert_eq!(game.order(refuse), Err(Refusal::NoMutation));
    assert_eq!(game.tower(0).mutations.len(), 1);
}
