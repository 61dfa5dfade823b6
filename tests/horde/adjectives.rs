//! How each adjective behaves, against an enemy without it.

use super::*;

/// The same scenario twice, with `KIND` standing for a relentless tree and then for a tree with this adjective.
fn without_and_with(adjective: &str, fields: &str) -> [Value; 2] {
    ["relentless", adjective]
        .map(|each| trial(&fields.replace("KIND", &format!(r#"adjectives: ["{each}"]"#))))
}

#[test]
fn smart_enemies_take_the_undefended_of_two_ways() {
    let fields = r#"orb: (0, 0), rocks: [((10, -60), (10, -9)), ((10, -6), (10, 6)), ((10, 9), (10, 60))],
        towers: [(at: (5, -13), head: "gun")], enemies: [(at: (24, -4), health: 9000, KIND)]"#;
    let [plain, smart] =
        without_and_with("smart", &format!("{}, {fields}", filmed(14))).map(|report| {
            arrival(&report, 0, 2.0);
            track(&report, 0)
                .into_iter()
                .find(|(_, at)| at.0 < 11.0)
                .expect("a crossing")
                .1
                .1
        });
    assert!(
        plain < 0.0 && smart > 0.0,
        "they crossed at {plain} and {smart}"
    );
}

#[test]
fn smart_enemies_go_for_a_module_that_towers_share() {
    let [plain, smart] = without_and_with(
        "smart",
        r#"seconds: 10, orb: (0, 0), towers: [(at: (10, 5)), (at: (13, 5))],
        modules: [(at: (12, 5), id: "damage"), (at: (15, 5), id: "damage")], enemies: [(at: (22, 0), KIND)]"#,
    );
    assert_eq!(plain["modules"][0]["hits_taken"], 0);
    assert!(
        number(&smart["modules"][0]["hits_taken"]) > 2.0,
        "{}",
        smart["modules"]
    );
}

#[test]
fn offensive_enemies_turn_aside_to_wreck_towers() {
    let [plain, offensive] = without_and_with(
        "offensive",
        "seconds: 20, orb: (0, 0), towers: [(at: (10, 5), health: 0.03)], enemies: [(at: (22, 0), health: 900, KIND)]",
    );
    assert_eq!(plain["towers"][0]["hits_taken"], 0);
    assert_eq!(offensive["towers"][0]["alive"], false);
    assert!(
        number(&offensive["orb"]["damage_taken"]) > 0.0,
        "it goes on to the orb afterwards"
    );
}

#[test]
fn clustering_enemies_arrive_together() {
    let fields = r#"orb: (0, 0), enemies: [
        (at: (28, 0), shape: "triangle", KIND), (at: (31, 8), KIND), (at: (34, -9), shape: "square", KIND),
    ]"#;
    let [plain, clustering] = without_and_with("clustering", &format!("{}, {fields}", filmed(28)))
        .map(|report| {
            let times = [0, 1, 2].map(|enemy| arrival(&report, enemy, 4.0));
            times.into_iter().fold(0.0, f64::max) - times.into_iter().fold(f64::MAX, f64::min)
        });
    assert!(
        plain > 4.0 && clustering <= 1.0,
        "spread over {plain} and {clustering} seconds"
    );
}

#[test]
fn clustering_enemies_do_not_wait_when_they_come_out_close_by() {
    let reports = without_and_with(
        "clustering",
        &format!("{}, orb: (0, 0), enemies: [(at: (9, 0), KIND)]", filmed(4)),
    );
    assert_eq!(arrival(&reports[0], 0, 2.0), arrival(&reports[1], 0, 2.0));
}

#[test]
fn tricky_enemies_are_hit_less() {
    let enemies: String = (0..8)
        .map(|n| format!("(at: ({}, 1), health: 9000, KIND),", 10 + 13 * n))
        .collect();
    let fields = format!("seconds: 45, orb: (-30, 4), {AIMED_GUN}, enemies: [{enemies}]");
    let [plain, tricky] = without_and_with("tricky", &fields).map(|report| {
        list(&report["enemies"]["each"])
            .iter()
            .map(|enemy| number(&enemy["hits_taken"]))
            .sum::<f64>()
            / number(&report["towers"][0]["attacks"])
    });
    assert!(
        tricky < 0.8 * plain,
        "{tricky} of the shots hit, against {plain}"
    );
}

#[test]
fn tricky_enemies_sidestep_shots_even_when_they_have_stopped() {
    let fields = format!(
        "seconds: 15, orb: (8, 1), {AIMED_GUN}, enemies: [(at: (7.2, 1), health: 9000, KIND)]"
    );
    let [plain, tricky] = ["relentless", "tricky"].map(|adjective| {
        let fields = fields.replace("KIND", &format!(r#"adjectives: ["{adjective}"]"#));
        first_enemy(&patched(&[("rules.orb.aura", "0")], &fields), "hits_taken")
    });
    assert!(
        0.0 < tricky && tricky < 0.9 * plain,
        "{tricky} hits against {plain}"
    );
}

#[test]
fn flyers_cross_walls_rock_and_chasms() {
    for barrier in [
        "walls: [(at: (5, -30), to: (5, 30))]",
        "rocks: [((5, -30), (6, 30))]",
        "chasms: [((5, -30), (6, 30))]",
    ] {
        let [plain, flying] = without_and_with(
            "flying",
            &format!("seconds: 6, orb: (0, 0), {barrier}, enemies: [(at: (12, 0), KIND)]"),
        );
        assert_eq!(number(&plain["orb"]["damage_taken"]), 0.0, "{barrier}");
        assert!(number(&flying["orb"]["damage_taken"]) > 0.0, "{barrier}");
    }
}

#[test]
fn ground_hazards_miss_flyers() {
    let [plain, flying] = without_and_with(
        "flying",
        r#"seconds: 15, towers: [(at: (0, 0), head: "spikes")], modules: [(at: (-1, 0), id: "targeting_2")],
        enemies: [(at: (4, 1), health: 9000, still: true, KIND)]"#,
    );
    assert!(first_enemy(&plain, "hits_taken") > 0.0);
    assert_eq!(first_enemy(&flying, "hits_taken"), 0.0);
}

#[test]
fn only_a_tower_with_a_detector_aims_at_a_cloaked_enemy() {
    let [blind, seeing] = ["damage", "detector"].map(|module| {
        trial(&format!(
            r#"seconds: 3, towers: [(at: (0, 0), head: "gun")],
            modules: [(at: (-1, 0), id: "targeting_2"), (at: (-1, 1), id: "{module}")],
            enemies: [(at: (6, 1), health: 9000, still: true, upgrades: ["cloak"])]"#
        ))
    });
    assert_eq!(blind["towers"][0]["attacks"], 0);
    assert!(first_enemy(&seeing, "hits_taken") > 0.0);
}

#[test]
fn unaimed_fire_hits_a_cloaked_enemy() {
    let report = trial(
        r#"seconds: 12, towers: [(at: (0, 0), head: "flamethrower")],
        enemies: [(at: (3.5, 1), health: 9000, still: true, upgrades: ["cloak"])]"#,
    );
    assert!(first_enemy(&report, "hits_taken") > 0.0);
}

#[test]
fn every_attack_that_a_tree_can_buy_hurts_the_orb() {
    let harm = |upgrades: &str| {
        let fields =
            format!("seconds: 12, orb: (0, 0), enemies: [(at: (14, 0), upgrades: [{upgrades}])]");
        number(&trial(&fields)["orb"]["damage_taken"])
    };
    let bite = harm("");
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
        let armed = harm(&format!("{attack:?}"));
        assert!(
            bite < armed && armed < 8.0 * bite,
            "{attack}: {armed} against {bite}"
        );
    }
}
