//! Where each colour comes from, and what becomes of orbs on the ground.

use super::{pinned, with_gun};
use crate::rule_tests::harness::*;
use crate::runner::scenario::EnemyEntry;

fn field() -> Arena {
    pinned(frozen())
}

/// The chance that an enemy drops red, and that a strong one drops blue.
fn with_luck(chance: f64) -> Arena {
    field()
        .patch("rules.loot.red_chance", chance)
        .patch("rules.loot.blue_chance", chance)
}

fn victim() -> EnemyEntry {
    dummy((6, 1)).health(1)
}

/// What is on the ground after a gun has killed an enemy.
fn spoils(arena: Arena, victim: EnemyEntry) -> Frame {
    with_gun(arena).put(victim).run(2).frame()
}

/// What lies on the ground, and what the first player carries.
pub(super) fn made(game: &Game, colour: OrbColour) -> u32 {
    game.frame().lying(colour) + game.player().orbs[colour]
}

#[test]
fn an_enemy_drops_grey_by_its_level_where_it_dies() {
    for level in [1, 4] {
        let end = spoils(with_luck(0.0), victim().level(level));
        assert_eq!(end.loot.len(), 1);
        assert_eq!(end.lying(OrbColour::Grey), level);
        assert_more(0.5, distance(end.loot[0].at, (6, 1)));
    }
}

#[test]
fn fast_enemies_drop_more_grey() {
    let end = spoils(with_luck(0.0), victim().shape("triangle"));
    assert_more(end.lying(OrbColour::Grey), 1);
}

#[test]
fn any_enemy_may_drop_red_but_only_a_strong_one_blue() {
    let circle = spoils(with_luck(1.0), victim());
    assert_eq!(circle.lying(OrbColour::Red), 1);
    assert_eq!(circle.lying(OrbColour::Blue), 0);
    let octagon = spoils(with_luck(1.0), victim().shape("octagon"));
    assert_more(octagon.lying(OrbColour::Blue), 0);
}

#[test]
fn an_enemy_that_dies_near_you_drops_as_much_white_as_grey() {
    let [near, far] =
        [3.8, 4.3].map(|y| spoils(with_luck(0.0).player_at((6, y)), victim().level(3)));
    assert_eq!(near.lying(OrbColour::White), 3);
    assert_eq!(far.lying(OrbColour::White), 0);
}

#[test]
fn an_enemy_killed_by_an_exploding_structure_drops_as_much_orange_as_grey() {
    let mut game = field()
        .player_at((-6, 0))
        .put(wall((0, 0)))
        .put(dummy((2, 0)).level(3).health(1))
        .start();
    let end = game.must(Order::Demolish(tile(0, 0))).run_to(3).frame();
    assert_eq!(end.lying(OrbColour::Orange), 3);
    assert_eq!(end.lying(OrbColour::Grey), 3);
}

#[test]
fn only_being_hurt_by_your_own_side_gives_green() {
    let arena = field()
        .patch("rules.loot.green_for", 0.02)
        .put(player().at((3, 1)).no_orbs());
    let bitten = arena.clone().put(enemy((4, 1)).count(2)).run(6);
    assert_more(bitten.player().damage_taken, 10);
    assert_eq!(made(&bitten, OrbColour::Green), 0);
    let burnt = arena.put(tower((0, 0)).head("flamethrower")).run(6);
    assert_more(made(&burnt, OrbColour::Green), 0);
}

#[test]
fn crowded_orbs_of_one_colour_merge() {
    let game = field()
        .loot(OrbColour::Grey, 2, (0, 0))
        .loot(OrbColour::Grey, 3, (0.3, 0))
        .loot(OrbColour::Grey, 1, (4, 0))
        .loot(OrbColour::Red, 7, (0, 0))
        .run(0.1);
    let piles: Vec<_> = game.frame().loot.iter().map(|pile| pile.count).collect();
    assert_eq!(piles, [5, 1, 7]);
}

#[test]
fn orbs_are_drawn_in_from_the_pickup_radius_and_the_rest_fade_after_a_minute() {
    let mut game = field()
        .patch("rules.hero.kit.stats.8", "Add(PickupRadius, 1.5)")
        .put(player().at((0, 0)).no_orbs())
        .loot(OrbColour::Grey, 2, (1.4, 0))
        .loot(OrbColour::Grey, 5, (-1.7, 0))
        .start();
    assert_eq!(game.run_to(59.9).frame().lying(OrbColour::Grey), 5);
    assert_eq!(game.run_to(60.1).frame().lying(OrbColour::Grey), 0);
    assert_eq!(game.player().orbs.grey, 2);
}

#[test]
fn a_deposit_is_gathered_by_standing_on_it_runs_dry_and_refills() {
    let mut game = field()
        .patch("rules.map.deposit_size", "(20, 120)")
        .patch("rules.map.orbs_a_second", 4)
        .patch("rules.map.refill", 40)
        .put(player().at((0, 0)).no_orbs())
        .site(SiteKind::Deposit(OrbColour::Orange), (1, 0))
        .site(SiteKind::Deposit(OrbColour::White), (4, 0))
        .start();
    assert_eq!(made(game.run_to(2.1), OrbColour::Orange), 8);
    assert_eq!(made(game.run_to(5.1), OrbColour::Orange), 20);
    assert!((23..=26).contains(&made(game.run_to(16.1), OrbColour::Orange)));
    assert_eq!(made(&game, OrbColour::White), 0);
}

/// An enemy comes by the ruin of a wall that drops `blue` orbs, after the blast.
fn theft(arena: Arena, blue: u32) -> Game {
    let mut game = arena
        .patch("rules.structures.blue_a_power", 1)
        .patch("rules.loot.blue_chance", 0)
        .orb_at((-30, 0))
        .player_at((0, 7))
        .put(wall((0, 0)).power(blue))
        .put(enemy((14, -3)).health(20))
        .start();
    game.must(Order::Demolish(tile(0, 0)));
    game
}

#[test]
fn each_level_costs_a_thief_twice_the_blue_of_the_last() {
    for (blue, level) in [(1, 2), (2, 2), (3, 3), (6, 3), (7, 4), (14, 4), (15, 5)] {
        let end = theft(field(), blue).run_to(7).frame();
        let thief = &end.horde[0];
        assert_eq!((thief.haul, thief.level), (blue, level));
        assert_more(thief.max_health, 20);
        assert_eq!(end.lying(OrbColour::Blue), 0);
    }
}

#[test]
fn a_thief_drops_half_of_its_haul() {
    let ambush = field()
        .put(tower((-20, 2)).head("laser").power(500))
        .put(module("targeting_2", (-21, 2)));
    let mut game = theft(ambush, 8);
    assert_eq!(game.run_to(14).kills(), 1);
    assert_eq!(game.frame().lying(OrbColour::Blue), 4);
}

#[test]
fn enemies_leave_blue_that_did_not_fall_from_a_structure() {
    let end = field()
        .orb_at((-9, 0))
        .loot(OrbColour::Blue, 5, (0, 0))
        .put(enemy((4, 0)))
        .run(5)
        .frame();
    assert_eq!(end.lying(OrbColour::Blue), 5);
    assert_eq!(end.horde[0].haul, 0);
}

#[test]
fn stolen_blue_gives_a_tree_points_up_to_half_of_what_time_has() {
    let [slight, greedy] = [0.01, 1000.0].map(|points_a_blue| {
        let run = field()
            .patch("rules.hero.kit.tags", "[Invulnerable]")
            .patch("rules.trees.points_a_blue", points_a_blue)
            // Or the bot would lead the horde away from its towers.
            .patch("rules.map.altars", 0)
            .patch("rules.enemies.health", 500)
            .patch("rules.enemies.damage_a_second", 200)
            .played_by(Bot::Builder, 4);
        run.trees[0].points_stolen / run.trees[0].points_from_time
    });
    assert!(0.0 < slight && slight < 0.05, "{slight}");
    assert!((0.1..=0.5001).contains(&greedy), "{greedy}");
}
