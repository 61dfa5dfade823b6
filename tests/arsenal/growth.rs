//! Levels, wider reach and mutations.

use crate::trial::*;

/// A resting gun beside a rich player, who gives these orders for its tile, a tenth of a second apart.
fn ordered(trial: Trial, orders: &[&str]) -> Value {
    let command =
        |(order, n): (&&str, u32)| format!("(at: {}, order: {order}((0, 0)))", f64::from(n) / 10.0);
    let commands: Vec<_> = orders.iter().zip(0..).map(command).collect();
    trial
        .field("players: [(at: (-3, 1), orbs: (grey: 100000))], orb: (0, 60)")
        .field(&format!("commands: [{}]", commands.join(", ")))
        .run(orders.len() as f64 / 10.0)
}

fn mutations(report: &Value) -> &[Value] {
    list(&report["towers"][0]["mutations"])
}

const FIVE_LEVELS: [&str; 5] = ["LevelUp"; 5];

#[test]
fn each_level_gives_two_percent_damage_and_health() {
    let (first, eleventh) = (
        Trial::aimed("gun").run(0.0),
        Trial::aimed("gun").tower("level: 11").run(0.0),
    );
    for (figure, factor) in [("damage", 1.2), ("max_health", 1.2), ("attack_rate", 1.0)] {
        assert_near(
            tower(&eleventh, figure),
            tower(&first, figure) * factor,
            1e-4,
        );
    }
}

#[test]
fn levels_come_from_damage_dealt() {
    let trial = Trial::aimed("gun")
        .field("levels: true")
        .patch("rules.towers.level_damage", "(45, 2)");
    let report = trial.dummies(&[(4.0, 0.0)]).run(8.0);
    assert!((135.0..315.0).contains(&tower(&report, "damage_dealt")));
    assert_eq!(tower(&report, "level"), 3.0);
}

#[test]
fn levels_are_bought_with_grey_orbs() {
    let report = ordered(
        Trial::aimed("gun").patch("rules.towers.level_price", "(8, 4)"),
        &["LevelUp"; 2],
    );
    assert_eq!(
        (
            tower(&report, "level"),
            number(&report["player"]["orbs"]["grey"])
        ),
        (3.0, 100_000.0 - 8.0 - 12.0)
    );
}

#[test]
fn a_new_head_replaces_the_old_and_the_base_keeps_its_level() {
    let trial = Trial::aimed("laser")
        .tower("level: 4")
        .bystander((-4.0, 0.0));
    let report = trial
        .field(r#"commands: [(at: 0, order: Buy(Head("gun"), (at: (0, 0))))]"#)
        .run(0.1);
    assert_eq!(
        (&mount(&report)["power"], tower(&report, "level")),
        (&"gun".into(), 4.0)
    );
}

#[test]
fn wider_reach_is_sold_once_from_level_twenty() {
    let trial = Trial::aimed("gun")
        .tower("level: 19")
        .module(r#"at: (3, 0), id: "range""#);
    let report = ordered(trial, &["Widen", "LevelUp", "Widen", "Widen"]);
    assert_eq!(
        list(&report["commands"]),
        ["needs_level", "ok", "ok", "at_most"]
    );
    assert_more(tower(&report, "range"), 8.0);
}

#[test]
fn a_mutation_has_a_gain_and_a_cost_that_instability_deepens() {
    let plain = Trial::aimed("gun").run(0.0);
    let glass = Trial::aimed("gun").tower(r#"mutations: ["glass"]"#);
    let (stable, unstable) = (glass.run(0.0), glass.tower("stability: 0.5").run(0.0));
    assert_eq!(
        (tower(&stable, "damage"), tower(&unstable, "damage")),
        (2.0 * DAMAGE, 2.0 * DAMAGE)
    );
    assert_eq!(
        tower(&stable, "max_health"),
        tower(&plain, "max_health") / 2.0
    );
    assert_more(tower(&stable, "max_health"), tower(&unstable, "max_health"));
}

#[test]
fn orbital_shots_circle_and_never_leave() {
    let report = Trial::unaimed("gun")
        .tower(r#"mutations: ["orbital"]"#)
        .film(1.0, 0.1, 4.0);
    let shots = seen(&report, "shots");
    assert!(
        shots.len() > 20
            && shots
                .iter()
                .all(|shot| length(at(shot)) < tower(&report, "range") * 0.75)
    );
}

#[test]
fn an_offer_waits_until_it_is_accepted_or_the_next_falls_due() {
    let fourth = Trial::aimed("gun").tower("level: 4");
    let waiting = ordered(fourth.clone(), &FIVE_LEVELS);
    let offer = &waiting["towers"][0]["offer"];
    assert!(offer.is_string() && mutations(&waiting).is_empty());
    for orders in [&["LevelUp", "AcceptMutation"][..], &["LevelUp"; 6]] {
        assert_eq!(
            mutations(&ordered(fourth.clone(), orders)),
            std::slice::from_ref(offer)
        );
    }
}

#[test]
fn three_mutations_may_be_refused_and_the_fourth_just_happens() {
    let round = [&FIVE_LEVELS[..], &["RefuseMutation"]].concat();
    assert!(mutations(&ordered(Trial::aimed("gun"), &round.repeat(3))).is_empty());
    let report = ordered(Trial::aimed("gun"), &round.repeat(4));
    assert_eq!(
        [5, 11, 17, 23].map(|n| &report["commands"][n]),
        ["ok", "ok", "ok", "no_mutation"]
    );
    assert_eq!(mutations(&report).len(), 1);
}
