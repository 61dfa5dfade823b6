//! Walking, dashing, recalling, the gold orb, and gathering.

use crate::*;

const HERO: &str = r#"patch: {
    "rules.hero.kit": (stats: [Add(Health, 100), Add(Speed, 6), Add(DashCharges, 2), Add(DashRecharge, 2), Add(BuildRange, 8)]),
    "rules.hero.dash_distance": 4, "rules.hero.rest_after": 4, "rules.hero.rest_regen": 3,
}"#;

fn travelled(fields: &str) -> f64 {
    distance(
        point(&modded_scenario(HERO, &format!("player: (0, 0), {fields}"))["player"]["at"]),
        (0.0, 0.0),
    )
}

#[test]
fn a_player_walks_as_fast_in_every_direction() {
    for walk in ["(1, 0)", "(0, -1)", "(-1, 1)", "(100, 30)"] {
        assert_near(
            travelled(&format!(
                "seconds: 2, orb: (0, 40), commands: [(at: 0, walk: {walk})]"
            )),
            12.0,
            0.01,
        );
    }
}

#[test]
fn carrying_the_orb_slows_by_fifteen_percent() {
    assert_near(
        travelled("seconds: 2, commands: [(at: 0, walk: (1, 0))]"),
        12.0 * 0.85,
        0.01,
    );
}

#[test]
fn rock_chasms_and_walls_stop_a_player_but_gates_and_modules_do_not() {
    let past = |obstacle| {
        let walk = "commands: [(at: 0, walk: (1, 0)), (at: 0.1, order: Dash)]";
        travelled(&format!("seconds: 2, {obstacle}, {walk}")) > 3.0
    };
    assert_eq!(
        [
            "rocks: [((3, 0), (3, 0))]",
            "chasms: [((3, 0), (3, 0))]",
            "walls: [(at: (3, 0))]"
        ]
        .map(past),
        [false; 3]
    );
    assert_eq!(
        [
            r#"walls: [(at: (3, 0), id: "gate")]"#,
            r#"modules: [(at: (3, 0), id: "damage")]"#
        ]
        .map(past),
        [true; 2]
    );
}

#[test]
fn a_dash_covers_its_distance_and_spends_a_charge_that_refills() {
    assert_near(
        travelled("seconds: 1, commands: [(at: 0, order: Dash)]"),
        4.0,
        0.02,
    );
    let dashes: String = [0.0, 0.3, 0.6, 2.1]
        .map(|at| format!("(at: {at}, order: Dash),"))
        .concat();
    let report = modded_scenario(HERO, &format!("seconds: 3, commands: [{dashes}]"));
    assert_eq!(report["commands"], json!(["ok", "ok", "no_dash", "ok"]));
}

#[test]
fn health_returns_after_a_few_unhurt_seconds() {
    let report = modded_scenario(
        HERO,
        r#"seconds: 9, frames: [3, 4], players: [(at: (0, 0), health: 0.5)], orb: (0, 40),
        walls: [(at: (1, 0))], commands: [(at: 0, order: Demolish((1, 0)))]"#,
    );
    let health = |frame: &Value| number(&frame["players"][0]["health"]);
    assert_eq!(health(&report["frames"][0]), health(&report["frames"][1]));
    assert_near(
        health(&report["end"]) - health(&report["frames"][1]),
        9.0,
        0.05,
    );
}

fn recall(orb: &str, more: &str) -> Value {
    scenario(&format!(
        "seconds: 3.2, frames: [2.8], towers: [(at: (0, 0))], {orb} commands: [(at: 0, order: Recall((0, 0))), {more}]"
    ))
}

#[test]
fn standing_still_for_three_seconds_recalls_to_a_tower() {
    let report = recall("orb: (20, 20),", "");
    assert_eq!(point(&report["frames"][0]["players"][0]["at"]), (0.0, 40.0));
    assert!(distance(point(&report["player"]["at"]), (1.0, 1.0)) < 2.5);
}

#[test]
fn a_step_breaks_a_recall_and_the_orb_forbids_one() {
    assert!(
        point(&recall("orb: (20, 20),", "(at: 1, walk: (1, 0)), (at: 1.1)")["player"]["at"]).1
            > 39.0
    );
    assert_eq!(recall("", "")["commands"][0], "carrying_orb");
    assert_eq!(
        recall("orb: (20, 20),", "(at: 1, order: Recall((9, 9)))")["commands"][1],
        "not_a_tower"
    );
}

#[test]
fn the_orb_stays_where_it_is_dropped_and_is_taken_only_from_nearby() {
    let report = scenario(
        "seconds: 4, frames: [1], player: (0, 0), commands: [(at: 0, order: ToggleOrb), (at: 0, walk: (1, 0)),
        (at: 1, order: ToggleOrb), (at: 1, walk: (-1, 0)), (at: 2, order: ToggleOrb)]",
    );
    assert_eq!(
        report["commands"],
        json!(["ok", "ok", "too_far", "ok", "ok"])
    );
    assert_eq!(report["orb"]["at"], report["player"]["at"]);
    assert!(point(&report["orb"]["at"]).0 < -5.0);
}

#[test]
fn enemies_hurt_the_dropped_orb_but_not_the_carried_one() {
    let siege = |orb| {
        scenario(&format!(
            "seconds: 6, {orb}, enemies: [(at: (4, 0), count: 5)]"
        ))
    };
    let (dropped, carried) = (siege("orb: (0, 0)"), siege("player: (0, 0)"));
    assert!(
        number(&dropped["orb"]["damage_taken"]) > 0.0 && dropped["player"]["damage_taken"] == 0.0
    );
    assert!(
        number(&carried["player"]["damage_taken"]) > 0.0 && carried["orb"]["damage_taken"] == 0.0
    );
}

#[test]
fn your_own_blasts_wear_the_orb_down_to_three_quarters_and_carrying_it_heals_it() {
    let blasts = |more| {
        modded_scenario(
            r#"patch: {"powers.shove.damage": (amount: Flat(100000))}"#,
            &format!(
                "seconds: 2, player: (0, 0), orb: (1, 0), commands: [{}, {more}]",
                special_at((1.0, 0.0))
            ),
        )["orb"]
            .clone()
    };
    let worn = blasts("");
    assert_eq!(number(&worn["health"]), number(&worn["max_health"]) * 0.75);
    assert!(number(&blasts("(at: 1, order: ToggleOrb)")["health"]) > number(&worn["health"]));
}

#[test]
fn a_run_is_lost_with_the_orb_or_the_last_player() {
    let outcome = |fields| {
        let frail = r#"patch: {"rules.orb.health": 1}"#;
        modded_scenario(
            frail,
            &format!("seconds: 3, enemies: [(at: (1, 0), count: 9)], {fields}"),
        )["outcome"]
            .clone()
    };
    assert_eq!(outcome("orb: (0, 0)"), "orb_destroyed");
    assert_eq!(
        outcome("players: [(at: (0, 0), health: 0.001)]"),
        "players_dead"
    );
    assert_eq!(
        outcome("players: [(at: (0, 0), health: 0.001), (at: (0, 40))], orb: (0, 40)"),
        Value::Null
    );
}

#[test]
fn clay_is_gathered_by_standing_at_a_pit() {
    let clay = |at| {
        let fields = format!("seconds: 4.1, player: {at}, sites: [(Clay, (0, 0))]");
        modded_scenario(r#"patch: {"rules.map.clay_a_second": 0.5}"#, &fields)["player"]["clay"]
            .clone()
    };
    assert_eq!(["(1, 0)", "(5, 0)"].map(clay), [2, 0]);
}
