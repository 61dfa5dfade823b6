//! What keeps procs from multiplying one another, and the limits that the base game's combinations keep to.

use crate::base::Stream;
use crate::rule_tests::harness::*;
use crate::runner::{Combination, CrowdTrial, Pool};
use crate::sim::{Card, orbs_a_power};

const TARGET: (i32, i32) = (4, 0);

/// One bullet, which sets off a Blast of power 8 for certain.
fn one_blast() -> Arena {
    frozen()
        .aimed("gun")
        .patch("rules.towers.proc_growth", 1.0 / 3.0)
        .patch("rules.towers.proc_diminishing", 0.5)
        .patch("rules.combat.chain_share", 0.5)
        .patch("powers.gun.pace", "Cooldown(10)")
        .small("blast")
        .certain("blast")
        .small("overkill")
        .certain("overkill")
        .put(module("blast", (0, 2)).power(8))
        .dummies([TARGET])
}

/// What the bullet comes to with its procs, as a multiple of itself.
fn hits_worth(arena: Arena) -> f32 {
    let game = arena.run(16);
    assert_eq!(game.casts("gun"), 1);
    game.enemy(0).damage_taken / DAMAGE
}

#[test]
fn a_procs_strength_follows_the_cube_root_of_its_power_and_copies_count_for_less() {
    assert_near(hits_worth(one_blast()), 1.0 + 0.9 * 2.0, 1e-3);
    let copy = module("blast", (1, 2)).power(8);
    assert_near(hits_worth(one_blast().put(copy)), 1.0 + 0.9 * 3.0, 1e-3);
}

#[test]
fn a_chained_proc_is_reckoned_from_the_first_hit_at_half_strength() {
    let chain = one_blast().put(module("overkill", (1, 2)).power(27));
    let blast = 0.9 * 2.0;
    let overkill = 4.0 * 3.0;
    assert_near(
        hits_worth(chain),
        1.0 + blast + overkill + overkill / 2.0,
        1e-3,
    );
}

#[test]
fn bodies_after_the_first_have_a_share_of_the_chance() {
    let procs_with = |share: f32| {
        frozen()
            .aimed("laser")
            .patch("rules.combat.later_hits", share)
            .with("knockback")
            .patch("modules.knockback.kit.triggers.0.chance", 0.9999)
            .patch("modules.knockback.kit.triggers.0.then", "[]")
            .dummies([(3, 0), (5, 0), (7, 0)])
            .run(1.5)
            .procs("knockback")
    };
    assert_eq!(procs_with(1.0), 3);
    assert_eq!(procs_with(0.0), 1);
}

/// Mean damage a second of a head with modules, if they fit.
fn dealt(head: &str, modules: &[Card]) -> Option<f64> {
    let trial = CrowdTrial {
        content: today().content(),
        head: id(head),
        seconds: 20,
    };
    trial.dealt(modules, 1)
}

/// Modules that share a price evenly.
fn evenly(names: &[&str], price: u32) -> Vec<Card> {
    let content = today().content();
    let card_of = |name: &&str| {
        let plain = Card::plain(content, Part::Module(id(name)));
        let orbs = orbs_a_power(content, plain.part);
        Card {
            power: price as f32 / names.len() as f32 / orbs,
            ..plain
        }
    };
    names.iter().map(card_of).collect()
}

fn by_stats(head: &str, price: u32) -> f64 {
    let mut names = ["damage", "damage_multiplier", "attack_rate"].repeat(3);
    if head == "gun" {
        names.push("pierce");
    }
    dealt(head, &evenly(&names, price)).expect("room for stat modules")
}

fn doubled(modules: &[Card]) -> Vec<Card> {
    let twice = |card: &Card| Card {
        power: card.power * 2.0,
        ..card.clone()
    };
    modules.iter().map(twice).collect()
}

#[test]
fn a_good_chain_beats_stat_modules_but_not_tenfold() {
    let chain = [
        "pull",
        "toxic_pool",
        "cross_beam",
        "proc_chance",
        "damage_multiplier",
    ];
    let times = dealt("laser", &evenly(&chain, 600)).expect("room") / by_stats("laser", 600);
    assert!((2.0..10.0).contains(&times), "{times} times stat modules");
}

#[test]
fn random_procs_stay_within_ten_times_stat_modules_and_doubling_them_at_most_triples() {
    let content = today().content();
    let parts = Pool::Procs.parts(content);
    let mut rolls = Stream::new(1, "loadouts");
    let mut measured = 0;
    for (head, price) in [("gun", 600), ("laser", 1200), ("flamethrower", 300)] {
        let stats = by_stats(head, price);
        for _ in 0..5 {
            let combination = Combination::roll(&parts, &mut rolls);
            let Some(modules) = combination.cards(content, price) else {
                continue;
            };
            let (Some(once), Some(twice)) =
                (dealt(head, &modules), dealt(head, &doubled(&modules)))
            else {
                continue;
            };
            assert!(
                once <= 10.0 * stats,
                "{head}, {combination:?}: {once} against {stats}"
            );
            assert!(
                twice <= 3.0 * once,
                "{head}, {combination:?}: {once}, then {twice}"
            );
            measured += 1;
        }
    }
    assert!(measured >= 6, "only {measured} loadouts fitted");
}
