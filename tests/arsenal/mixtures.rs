//! What happens when odd parts meet.

use crate::trial::*;
use proptest::{
    prelude::*,
    sample::{select, subsequence},
    test_runner::{Config, RngSeed, TestRunner},
};

const PROCS: &str = "blast ignite arc time_bomb pull repel knockback black_hole laser_burst cross_beam tesla_host \
    seekers twin_shot shrapnel orbit_saw bouncing_saw poison_trail toxic_pool contagion stun slow sluggish reverse \
    confuse turncoat polymorph pacify blight decoy gild echo collapse rupture friction point_blank overkill halve \
    gamble frenzy leech reset";
const PROPERTIES: &str = "homing predictive random returning polar rapid_fire spin_up funnel bidirectional omni manual \
    sector artillery detector targeting_1 targeting_2 targeting_3";
/// The fields of a report that may be empty. Any other null was a number that is not finite.
const OPTIONAL: [&str; 6] = ["died_at", "target", "offer", "form", "rune", "outcome"];

fn ids(list: &'static str) -> Vec<&'static str> {
    list.split(' ').collect()
}

fn first_null(name: &str, value: &Value) -> Option<String> {
    match value {
        Value::Null => (!OPTIONAL.contains(&name)).then(|| name.into()),
        Value::Array(items) => items.iter().find_map(|item| first_null(name, item)),
        Value::Object(fields) => fields
            .iter()
            .find_map(|(name, field)| first_null(name, field)),
        _ => None,
    }
}

/// Runs a grand tower with these parts in a crowd, until long after the tower is gone.
fn check_mixture(
    heads: [&str; 3],
    properties: &[&str],
    procs: &[&str],
    certain: bool,
    seed: u32,
) -> Value {
    let ring = (-3..6).flat_map(|x| (-3..6).map(move |y| (x, y)));
    let tiles = ring.filter(|(x, y)| !((0..3).contains(x) && (0..3).contains(y)));
    let trial =
        properties
            .iter()
            .chain(procs)
            .zip(tiles)
            .fold(Trial::empty(), |trial, (id, tile)| {
                trial
                    .small(id)
                    .module(&format!(r#"at: {tile:?}, id: "{id}""#))
            });
    let [head, others @ ..] = heads;
    let report = (procs
        .iter()
        .filter(|_| certain)
        .fold(trial, |trial, id| trial.certain(id)))
    .another_tower(&format!(
        r#"at: (0, 0), base: "grand", widened: true, head: "{head}", heads: {others:?}"#
    ))
    .enemy(
        (4.0, 0.5),
        "count: 8, health: 1e9, wounded: 0.6, still: true",
    )
    .enemy((0.5, -6.0), r#"count: 8, health: 300, shape: "diamond""#)
    .enemy(
        (0.5, 0.5),
        r#"health: 1e6, wounded: 0.6, adjectives: ["flying"], still: true"#,
    )
    .field(&format!("seed: {seed}, player: (-7, 1), orb: (0, 90)"))
    .patch("rules.structures.fuse", 4)
    .field("commands: [(at: 0, order: Demolish((0, 0)))]")
    .film(1.0, 1.0, 45.0);
    assert_eq!(first_null("report", &report), None);
    assert_eq!(report["commands"][0], "ok");
    let end = &report["end"];
    assert!(
        ["shots", "warnings"]
            .iter()
            .all(|what| list(&end[what]).is_empty()),
        "something is still going on"
    );
    assert!(
        list(&end["hazards"])
            .iter()
            .all(|hazard| hazard["power"] == "head_spikes"),
        "a hazard never ends"
    );
    report
}

#[test]
fn a_returning_spiralling_eight_way_gun_opens_black_holes() {
    let gun = ["returning", "polar", "omni"]
        .into_iter()
        .fold(Trial::unaimed("gun"), Trial::with)
        .always("black_hole");
    let gun = gun.patch("powers.gun.pace", "Cooldown(5)");
    let report = gun.film(5.5, 0.1, 9.0);
    let outward = |shot: &&Value| {
        let (place, velocity) = (at(shot), point(&shot["velocity"]));
        (place.0 * velocity.0 + place.1 * velocity.1) / length(place) / length(velocity)
    };
    let ways: Vec<_> = seen(&report, "shots").iter().map(outward).collect();
    assert_eq!(
        ways[..8]
            .iter()
            .filter(|way| (0.1..0.7).contains(*way))
            .count(),
        8
    );
    assert_eq!(list(&frames(&report)[0]["shots"]).len(), 8);
    assert!(ways.iter().filter(|way| **way < -0.99).count() >= 8);
    let report = gun.dummies(&[(-5.0, 0.0), (-5.0, 2.0)]).run(7.5);
    assert_eq!(report["end"]["hazards"][0]["power"], "proc_black_hole");
    assert_more(1.5, distance(at(enemy(&report, 0)), at(enemy(&report, 1))));
}

#[test]
fn a_vast_minefield_does_not_silence_other_heads() {
    let mines = Trial::unaimed("spikes")
        .with("omni")
        .patch("powers.head_spikes.pace", "PerSecond(300)");
    let trial = mines
        .another_tower(r#"at: (30, 0), head: "mortar", aim: (41, 1)"#)
        .dummies(&[(40.0, 0.0)]);
    assert_eq!(hurt(&trial.run(2.5)), [true]);
}

#[test]
fn every_proc_at_once_and_certain_comes_to_an_end() {
    assert_eq!(ids(PROCS).len(), 41);
    let report = check_mixture(
        ["flamethrower", "tesla", "beam"],
        &["targeting_2", "omni", "homing"],
        &ids(PROCS),
        true,
        1,
    );
    assert_eq!(
        report["procs"].as_object().map(|fired| fired.len()),
        Some(41)
    );
}

#[test]
fn random_mixtures_stay_finite_and_come_to_an_end() {
    let heads = prop::array::uniform3(select(HEADS.map(|(head, ..)| head).to_vec()));
    let procs = prop_oneof![3 => subsequence(ids(PROCS), 0..20), 1 => Just(ids(PROCS))];
    let mixtures = (
        heads,
        subsequence(ids(PROPERTIES), 0..9),
        procs,
        any::<bool>(),
        any::<u32>(),
    );
    let config = Config {
        cases: 20,
        max_shrink_iters: 20,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..Config::default()
    };
    let outcome =
        TestRunner::new(config).run(&mixtures, |(heads, properties, procs, certain, seed)| {
            check_mixture(heads, &properties, &procs, certain, seed);
            Ok(())
        });
    outcome.expect("every mixture passes");
}
