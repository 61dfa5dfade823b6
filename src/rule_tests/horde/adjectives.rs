//! How each adjective behaves, against an enemy without it.

use super::{Chase, pinned, with_gun};
use crate::rule_tests::harness::*;

/// The adjective that changes nothing.
const PLAIN: &str = "relentless";

fn orb_in_the_middle() -> Arena {
    pinned(today()).orb_at((0, 0))
}

#[test]
fn smart_enemies_take_the_undefended_of_two_ways() {
    let [plain, smart] = [PLAIN, "smart"].map(|adjective| {
        let arena = orb_in_the_middle()
            .rock((10, -60), (10, -9))
            .rock((10, -6), (10, 6))
            .rock((10, 9), (10, 60))
            .put(tower((5, -13)).head("gun"))
            .put(enemy((24, -4)).health(9000).adjectives(&[adjective]));
        let chase = Chase::of(arena, 14);
        chase.arrival(0, 2.0);
        let crossing = chase.track(0).into_iter().find(|seen| seen.at.x < 11.0);
        crossing.expect("a crossing").at
    });
    assert_more(0, plain.y);
    assert_more(smart.y, 0);
}

#[test]
fn smart_enemies_go_for_a_module_that_towers_share() {
    let [plain, smart] = [PLAIN, "smart"].map(|adjective| {
        orb_in_the_middle()
            .put_all([tower((10, 5)), tower((13, 5))])
            .put_all([module("damage", (12, 5)), module("damage", (15, 5))])
            .put(enemy((22, 0)).adjectives(&[adjective]))
            .run(10)
    });
    assert_eq!(plain.module(0).hits_taken, 0);
    assert_more(smart.module(0).hits_taken, 2);
}

#[test]
fn offensive_enemies_turn_aside_to_wreck_towers() {
    let [plain, offensive] = [PLAIN, "offensive"].map(|adjective| {
        orb_in_the_middle()
            .put(tower((10, 5)).health(0.03))
            .put(enemy((22, 0)).health(900).adjectives(&[adjective]))
            .run(20)
    });
    assert_eq!(plain.tower(0).hits_taken, 0);
    assert!(!offensive.tower(0).alive);
    assert!(
        offensive.orb().damage_taken > 0.0,
        "it goes on to the orb afterwards"
    );
}

#[test]
fn clustering_enemies_arrive_together() {
    let [plain_spread, clustering_spread] = [PLAIN, "clustering"].map(|adjective| {
        let group = [
            enemy((28, 0)).shape("triangle"),
            enemy((31, 8)),
            enemy((34, -9)).shape("square"),
        ];
        let arena = orb_in_the_middle().put_all(group.map(|each| each.adjectives(&[adjective])));
        let chase = Chase::of(arena, 28);
        let times = [0, 1, 2].map(|enemy| chase.arrival(enemy, 4.0));
        greatest(times) - least(times)
    });
    assert_more(plain_spread, 4);
    assert!(clustering_spread <= 1.0, "{clustering_spread}");
}

#[test]
fn clustering_enemies_do_not_wait_when_they_come_out_close_by() {
    let [plain, clustering] = [PLAIN, "clustering"].map(|adjective| {
        let arena = orb_in_the_middle().put(enemy((9, 0)).adjectives(&[adjective]));
        Chase::of(arena, 4).arrival(0, 2.0)
    });
    assert_eq!(plain, clustering);
}

#[test]
fn tricky_enemies_are_hit_less() {
    let [plain, tricky] = [PLAIN, "tricky"].map(|adjective| {
        let column = (0..8).map(|n| {
            enemy((10 + 13 * n, 1))
                .health(9000)
                .adjectives(&[adjective])
        });
        let game = with_gun(pinned(today()))
            .orb_at((-30, 4))
            .put_all(column)
            .run(45);
        let hits: u32 = hits(&game.enemies()).iter().sum();
        f64::from(hits) / f64::from(game.tower(0).attacks())
    });
    assert_more(0.8 * plain, tricky);
}

#[test]
fn tricky_enemies_sidestep_shots_even_when_they_have_stopped() {
    let [plain, tricky] = [PLAIN, "tricky"].map(|adjective| {
        with_gun(pinned(today()))
            .patch("rules.orb.aura", 0)
            .orb_at((8, 1))
            .put(enemy((7.2, 1)).health(9000).adjectives(&[adjective]))
            .run(15)
            .enemy(0)
    });
    assert_more(tricky.hits_taken, 0);
    assert_more(0.9 * f64::from(plain.hits_taken), tricky.hits_taken);
}

#[test]
fn flyers_cross_walls_rock_and_chasms() {
    for (barrier, arena) in [
        ("walls", orb_in_the_middle().put(wall((5, -30)).to((5, 30)))),
        ("rock", orb_in_the_middle().rock((5, -30), (6, 30))),
        ("a chasm", orb_in_the_middle().chasm((5, -30), (6, 30))),
    ] {
        let [plain, flying] = [PLAIN, "flying"].map(|adjective| {
            arena
                .clone()
                .put(enemy((12, 0)).adjectives(&[adjective]))
                .run(6)
        });
        assert_eq!(plain.orb().damage_taken, 0.0, "{barrier}");
        assert!(flying.orb().damage_taken > 0.0, "{barrier}");
    }
}

#[test]
fn ground_hazards_miss_flyers() {
    let [plain, flying] = [PLAIN, "flying"].map(|adjective| {
        pinned(today())
            .put(tower((0, 0)).head("spikes"))
            .put(module("targeting_2", (-1, 0)))
            .put(dummy((4, 1)).health(9000).adjectives(&[adjective]))
            .run(15)
    });
    assert_more(plain.enemy(0).hits_taken, 0);
    assert_eq!(flying.enemy(0).hits_taken, 0);
}

#[test]
fn only_a_tower_with_a_detector_aims_at_a_cloaked_enemy() {
    let [blind, seeing] = ["damage", "detector"].map(|name| {
        with_gun(pinned(today()))
            .put(module(name, (-1, 1)))
            .put(dummy((6, 1)).health(9000).upgrades(&["cloak"]))
            .run(3)
    });
    assert_eq!(blind.tower(0).attacks(), 0);
    assert_more(seeing.enemy(0).hits_taken, 0);
}

#[test]
fn unaimed_fire_hits_a_cloaked_enemy() {
    let game = pinned(frozen())
        .put(tower((0, 0)).head("flamethrower"))
        .put(dummy((3.5, 1)).health(9000).upgrades(&["cloak"]))
        .run(12);
    assert_more(game.enemy(0).hits_taken, 0);
}

#[test]
fn every_attack_that_a_tree_can_buy_hurts_the_orb() {
    let harm = |upgrades: &[&str]| {
        let game = orb_in_the_middle()
            .put(enemy((14, 0)).upgrades(upgrades))
            .run(12);
        game.orb().damage_taken
    };
    let bite = harm(&[]);
    for attack in [
        "gun",
        "dagger",
        "sword",
        "tentacle",
        "flamethrower",
        "pulse",
        "gas",
        "tesla",
        "rocket",
        "laser",
        "mortar",
    ] {
        let armed = harm(&[attack]);
        assert!(
            bite < armed && armed < 8.0 * bite,
            "{attack}: {armed} against {bite}"
        );
    }
}
