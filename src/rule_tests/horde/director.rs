//! Trees and budgets over a whole run, on data so easy that an idle player lasts.

use super::pinned;
use crate::rule_tests::harness::*;
use crate::sim::Tree;
use std::collections::BTreeSet;
use std::sync::LazyLock;

fn invulnerable(arena: Arena) -> Arena {
    pinned(arena).patch("rules.hero.kit.tags", "[Invulnerable]")
}

fn easy(arena: Arena) -> Arena {
    invulnerable(arena)
        .patch("rules.run.round", 0.25)
        .patch("rules.director.max_enemies", 12)
        .patch("rules.director.k", 300)
        .patch("rules.director.target", 1)
        .patch("rules.director.least_budget", 100)
}

fn six_runs(arena: Arena) -> Vec<WholeRun> {
    (1..=6)
        .map(|seed| easy(arena.clone()).seed(seed).played_by(Bot::Idle, 130))
        .collect()
}

static RUNS: LazyLock<Vec<WholeRun>> = LazyLock::new(|| six_runs(frozen()));

fn trees() -> impl Iterator<Item = &'static Tree> {
    RUNS.iter().flat_map(|run| &run.trees)
}

fn is(tree: &Tree, adjective: &str) -> bool {
    tree.adjectives.contains(&id(adjective))
}

#[test]
fn a_tree_is_born_every_tenth_round_with_the_inverse_fibonacci_of_adjectives() {
    let adjectives = [1, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 5, 6];
    let expected: Vec<_> = (10..).step_by(10).zip(adjectives).collect();
    for run in RUNS.iter() {
        let births: Vec<_> = run.trees[1..]
            .iter()
            .map(|tree| (tree.born_round, tree.adjectives.len()))
            .collect();
        assert_eq!(births, expected);
    }
}

#[test]
fn the_first_tree_is_relentless_and_so_is_one_with_nothing_left_to_favour() {
    let relentless = id("relentless");
    assert!(
        RUNS.iter()
            .all(|run| run.trees[0].adjectives == [relentless])
    );
    assert!(trees().any(|tree| tree.born_round != 1 && tree.fallback == Some(relentless)));
    // An offensive tree favours health, of which there is always another rank.
    assert!(!trees().any(|tree| is(tree, "offensive") && tree.fallback == Some(relentless)));
}

#[test]
fn budgets_follow_the_formula() {
    let rounds = &RUNS[0].rounds;
    assert_eq!(rounds.len(), 130);
    for round in rounds {
        let wave = (f64::from(round.number) / 4.0).sin().abs();
        let budget = 300.0 * (1.0 - f64::from(round.pressure)) * wave;
        assert_near(round.budget, budget.max(100.0), 1e-4);
    }
    assert!(rounds.iter().any(|round| round.budget > 250.0));
}

#[test]
fn a_crowd_left_alive_raises_the_pressure_and_cuts_the_budget() {
    let rounds = invulnerable(frozen()).played_by(Bot::Idle, 14).rounds;
    assert_eq!(rounds[0].pressure, 0.0);
    assert_more(rounds[13].pressure, 1);
    assert!(
        rounds.iter().all(|round| round.spawned > 0),
        "the least budget always buys a group"
    );
}

#[test]
fn each_adjective_buys_what_it_favours() {
    let young: Vec<_> = trees().filter(|tree| tree.born_round <= 40).collect();
    for (adjective, favoured) in [
        ("fast", &["speed", "lean"][..]),
        ("clustering", &["cluster", "swarm"]),
        ("tricky", &["dodge", "slippery"]),
        ("offensive", &["damage", "keen"]),
        ("flying", &["tailwind", "flock", "dive"]),
        ("smart", &["resist_physical"]),
    ] {
        let [with, without] = [true, false].map(|has_it| {
            let group = young.iter().filter(|tree| is(tree, adjective) == has_it);
            let purchases = group.clone().flat_map(|tree| &tree.bought);
            let bought = purchases.filter(|upgrade| favoured.contains(&upgrade.as_str()));
            bought.count() as f64 / group.count() as f64
        });
        assert!(
            with > 2.0 * without,
            "{adjective}: {with} against {without}"
        );
    }
}

#[test]
fn smart_trees_counter_only_the_main_damage() {
    let counters: BTreeSet<_> = trees()
        .flat_map(|tree| &tree.bought[..6])
        .filter_map(|upgrade| upgrade.as_str().strip_prefix("resist_"))
        .collect();
    assert_eq!(counters, ["physical"].into());
}

#[test]
fn both_saving_and_buying_are_common() {
    // These are alive at the end, so their ages are known.
    let living = || trees().filter(|tree| !tree.retired);
    let lived: u32 = living().map(|tree| 131 - tree.born_round).sum();
    let saved: u32 = living().map(|tree| tree.rounds_saved).sum();
    assert!(
        (0.15..0.85).contains(&(f64::from(saved) / f64::from(lived))),
        "they saved in {saved} rounds of {lived}"
    );
    assert!(trees().all(|tree| tree.bought.len() > 10));
}

#[test]
fn beyond_six_trees_one_retires_and_the_living_have_had_the_same_time() {
    for run in RUNS.iter() {
        let living: Vec<_> = run.trees.iter().filter(|tree| !tree.retired).collect();
        assert_eq!(living.len(), 6);
        for tree in &living {
            assert_near(tree.points_from_time, living[0].points_from_time, 1e-4);
        }
    }
}

#[test]
fn enemies_come_out_at_the_rifts_distance_after_the_warning() {
    let mut game = pinned(frozen())
        .patch("rules.enemies.rift_warning", 3)
        .patch("rules.enemies.rift_distance", "(28, 36)")
        .with_director()
        .player_at((0, 0))
        .run(2.95);
    assert_more(game.count(|event| matches!(event, Event::RiftAnnounced)), 0);
    assert_eq!(game.frame().horde, []);
    let horde = game.run_to(3.05).frame().horde;
    assert!((27.5..36.5).contains(&horde[0].at.length()));
}

/// Looking at a number that is not finite fails the test.
#[test]
fn round_1000_has_finite_numbers() {
    // An attack that fires by itself and grows with the rounds would win the run first.
    let endless = easy(today()).patch("rules.champion", "None");
    let endless = endless
        .patch("rules.bosses.escort", 1)
        .patch("bosses.sun_eater.escort", 1);
    let rounds = endless.played_by(Bot::Idle, 1000).rounds;
    assert_eq!(rounds.last().map(|round| round.number), Some(1000));
    assert!(
        rounds
            .iter()
            .all(|round| round.pressure >= 0.0 && round.budget >= 100.0)
    );

    // The first rifts are put off until round 1,000, and no early brood takes their room.
    let game = invulnerable(today())
        .patch("rules.run.round", 0.05)
        .patch("rules.director.max_enemies", 40)
        .patch("rules.enemies.health_growth", 1.035)
        .patch(
            "bosses.broodmother.phases",
            r#"[(from: 1, moves: ["bite"])]"#,
        )
        .patch("powers.angler_shoal.on_cast", "[]")
        .patch("rules.enemies.rift_warning", 49.9)
        .with_director()
        .player_at((0, 0))
        .run(50.5);
    let mut horde = game.frame().horde;
    horde.retain(|enemy| enemy.shape.is_some());
    assert!(horde.iter().any(|enemy| enemy.health > 1e9));
    assert!(
        horde
            .iter()
            .all(|enemy| enemy.health > 0.0 && enemy.mount().damage > 0.0)
    );
}
