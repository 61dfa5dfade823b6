//! Trees and budgets over a whole run, on data so easy that an idle player lasts.

use super::*;
use std::sync::LazyLock;

const EASY: [(&str, &str); 6] = [
    ("rules.run.round", "0.25"),
    ("rules.director.max_enemies", "12"),
    ("rules.hero.kit.tags", "[Invulnerable]"),
    ("rules.director.k", "300"),
    ("rules.director.target", "1"),
    ("rules.director.least_budget", "100"),
];

fn easy_runs(rounds: &str, runs: &str) -> Vec<Value> {
    let scratch = Scratch::new();
    let easy = scratch.test_mod(&patch_section(&EASY));
    json_lines([
        "simulate", "--bot", "idle", "--seed", "1", "--runs", runs, "--rounds", rounds, "--mod",
        &easy,
    ])
}

static RUNS: LazyLock<Vec<Value>> = LazyLock::new(|| easy_runs("130", "6"));

fn trees() -> impl Iterator<Item = &'static Value> {
    RUNS.iter().flat_map(|run| list(&run["trees"]))
}

fn is(tree: &Value, adjective: &str) -> bool {
    list(&tree["adjectives"])
        .iter()
        .any(|each| each == adjective)
}

#[test]
fn a_tree_is_born_every_tenth_round_with_the_inverse_fibonacci_of_adjectives() {
    for run in RUNS.iter() {
        let born = |tree: &Value| {
            let rolled = list(&tree["adjectives"]).len();
            (number(&tree["born_round"]) as u32, rolled)
        };
        let expected = (10..)
            .step_by(10)
            .zip([1, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 5, 6]);
        assert_eq!(
            list(&run["trees"])[1..]
                .iter()
                .map(born)
                .collect::<Vec<_>>(),
            expected.collect::<Vec<_>>()
        );
    }
}

#[test]
fn the_first_tree_is_relentless_and_so_is_one_with_nothing_left_to_favour() {
    assert!(
        RUNS.iter()
            .all(|run| list(&run["trees"][0]["adjectives"]) == ["relentless"])
    );
    assert!(trees().any(|tree| tree["born_round"] != 1 && tree["fallback"] == "relentless"));
    // An offensive tree favours health, of which there is always another rank.
    assert!(trees().all(|tree| !(is(tree, "offensive") && tree["fallback"] == "relentless")));
}

#[test]
fn budgets_follow_the_formula() {
    let rounds = list(&RUNS[0]["rounds"]);
    assert_eq!(rounds.len(), 130);
    for record in rounds {
        let wave = (number(&record["round"]) / 4.0).sin().abs();
        assert_near(
            number(&record["budget"]),
            (300.0 * (1.0 - number(&record["pressure"])) * wave).max(100.0),
            1e-4,
        );
    }
    assert!(
        rounds
            .iter()
            .any(|record| number(&record["budget"]) > 250.0)
    );
}

#[test]
fn a_crowd_left_alive_raises_the_pressure_and_cuts_the_budget() {
    let scratch = Scratch::new();
    let crowded = scratch.test_mod(&patch_section(&[("rules.hero.kit.tags", "[Invulnerable]")]));
    let run = json_lines([
        "simulate", "--bot", "idle", "--seed", "1", "--rounds", "14", "--mod", &crowded,
    ])
    .remove(0);
    let rounds = list(&run["rounds"]);
    assert!(number(&rounds[13]["pressure"]) > 1.0 && number(&rounds[0]["pressure"]) == 0.0);
    assert!(
        rounds.iter().all(|record| number(&record["spawned"]) > 0.0),
        "the least budget always buys a group"
    );
}

#[test]
fn each_adjective_buys_what_it_favours() {
    for (adjective, favoured) in [
        ("fast", &["speed", "lean"][..]),
        ("clustering", &["cluster", "swarm"]),
        ("tricky", &["dodge", "slippery"]),
        ("offensive", &["damage", "keen"]),
        ("flying", &["tailwind", "flock", "dive"]),
        ("smart", &["resist_physical"]),
    ] {
        let mean = |with: bool| {
            let young = trees()
                .filter(|tree| number(&tree["born_round"]) <= 40.0 && is(tree, adjective) == with);
            let bought = |tree: &Value| {
                list(&tree["upgrades"])
                    .iter()
                    .filter(|&each| favoured.iter().any(|id| each == id))
                    .count()
            };
            let counts: Vec<_> = young.map(bought).collect();
            counts.iter().sum::<usize>() as f64 / counts.len() as f64
        };
        assert!(
            mean(true) > 2.0 * mean(false),
            "{adjective}: {} against {}",
            mean(true),
            mean(false)
        );
    }
}

#[test]
fn smart_trees_counter_only_the_main_damage() {
    let counters = trees()
        .flat_map(|tree| &list(&tree["upgrades"])[..6])
        .filter_map(|id| id.as_str()?.strip_prefix("resist_"));
    assert_eq!(
        counters.collect::<std::collections::BTreeSet<_>>(),
        ["physical"].into()
    );
}

#[test]
fn both_saving_and_buying_are_common() {
    // These are alive at the end, so their ages are known.
    let living = || trees().filter(|tree| tree["retired"] == false);
    let lived: f64 = living()
        .map(|tree| 131.0 - number(&tree["born_round"]))
        .sum();
    let saved: f64 = living().map(|tree| number(&tree["rounds_saved"])).sum();
    assert!(
        (0.15..0.85).contains(&(saved / lived)),
        "they saved in {saved} rounds of {lived}"
    );
    assert!(trees().all(|tree| list(&tree["upgrades"]).len() > 10));
}

#[test]
fn beyond_six_trees_one_retires_and_the_living_have_had_the_same_time() {
    for run in RUNS.iter() {
        let living: Vec<_> = list(&run["trees"])
            .iter()
            .filter(|tree| tree["retired"] == false)
            .collect();
        assert_eq!(living.len(), 6);
        living.iter().for_each(|tree| {
            assert_near(
                number(&tree["points_from_time"]),
                number(&living[0]["points_from_time"]),
                1e-4,
            )
        });
    }
}

#[test]
fn enemies_come_out_at_the_rifts_distance_after_the_warning() {
    let report = patched(
        &[
            ("rules.enemies.rift_warning", "3"),
            ("rules.enemies.rift_distance", "(28, 36)"),
        ],
        "seconds: 3.05, director: true, player: (0, 0), frames: [2.95]",
    );
    assert!(number(&report["events"]["rift_announced"]) >= 1.0);
    assert!(list(&report["frames"][0]["enemies"]).is_empty());
    assert!((27.5..36.5).contains(&distance(
        point(&report["end"]["enemies"][0]["at"]),
        (0.0, 0.0)
    )));
}

#[test]
fn round_1000_has_finite_numbers() {
    // JSON has no infinity, so whatever is a number is finite.
    let run = easy_runs("1000", "1").remove(0);
    assert_eq!(run["round"], 1000);
    assert!(
        list(&run["rounds"])
            .iter()
            .all(|record| number(&record["pressure"]) >= 0.0 && number(&record["budget"]) >= 100.0)
    );

    // The first rifts are put off until round 1,000, and no early brood takes their room.
    let patches = [
        ("rules.run.round", "0.05"),
        ("rules.director.max_enemies", "40"),
        ("rules.enemies.health_growth", "1.035"),
        (
            "bosses.broodmother.phases",
            r#"[(from: 1, moves: ["bite"])]"#,
        ),
        ("rules.hero.kit.tags", "[Invulnerable]"),
        ("rules.enemies.rift_warning", "49.9"),
    ];
    let report = patched(&patches, "seconds: 50.5, director: true, player: (0, 0)");
    let horde: Vec<_> = list(&report["end"]["enemies"])
        .iter()
        .filter(|enemy| enemy["shape"].is_string())
        .collect();
    assert!(horde.iter().any(|enemy| number(&enemy["health"]) > 1e9));
    assert!(
        horde
            .iter()
            .all(|enemy| number(&enemy["health"]) > 0.0
                && number(&enemy["mounts"][0]["damage"]) > 0.0)
    );
}
