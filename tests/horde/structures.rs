//! Power, stability and repair, and how structures end and come back.

use super::*;

const UPKEEP: [(&str, &str); 4] = [
    ("rules.structures.empower_stability", "0.05"),
    ("rules.structures.mend", "(0.1, 0.25)"),
    ("rules.structures.spark_loss", "0.01"),
    ("rules.structures.blast_radius", "2"),
];

/// The player stands clear of any blast at (0, 0), and has these orbs and no cards.
fn yard(orbs: &str, fields: &str) -> Value {
    patched(
        &UPKEEP,
        &format!("players: [(at: (-6, 0), orbs: ({orbs}), cards: [])], {fields}"),
    )
}

fn orders(orders: &[(f64, &str)]) -> String {
    format!(
        "commands: [{}]",
        orders
            .iter()
            .map(|(at, order)| format!("(at: {at}, order: {order}),"))
            .collect::<String>()
    )
}

const DEMOLISH: (f64, &str) = (0.0, "Demolish((0, 0))");

#[test]
fn a_walls_health_is_linear_in_its_power() {
    let report = yard(
        "",
        "seconds: 0.1, walls: [(at: (0, 0)), (at: (1, 0), power: 2.5), (at: (2, 0), power: 8)]",
    );
    assert_eq!(
        list(&report["walls"])
            .iter()
            .map(|wall| number(&wall["max_health"]))
            .collect::<Vec<_>>(),
        [100.0, 250.0, 800.0]
    );
}

#[test]
fn empowering_costs_twice_the_power_in_red_and_five_points_of_stability() {
    let report = yard(
        "red: 13",
        &format!(
            "seconds: 0.1, walls: [(at: (0, 0))], {}",
            orders(&[(0.0, "Empower((0, 0))"); 4])
        ),
    );
    let wall = &report["end"]["structures"][0];
    assert_eq!(verdicts(&report), ["ok", "ok", "ok", "too_poor"]);
    assert_eq!(report["player"]["orbs"]["red"], 13 - 2 - 4 - 6);
    assert_eq!(
        (number(&wall["power"]), number(&wall["health"])),
        (4.0, 400.0)
    );
    assert_near(number(&wall["stability"]), 0.85, 1e-4);
}

#[test]
fn mending_restores_stability_and_health_for_no_more_green_than_it_needs() {
    let mend = |green: &str| {
        let commands = orders(&[(0.0, "Mend((0, 0))"); 2]);
        yard(
            green,
            &format!(
                "seconds: 0.1, walls: [(at: (0, 0), stability: 0.7, health: 0.5)], {commands}"
            ),
        )
    };
    let [rich, poor] = ["green: 10", "green: 1"].map(mend);
    assert_eq!(
        (verdicts(&rich), verdicts(&poor)),
        (vec!["ok", "nothing_to_mend"], vec!["ok", "too_poor"])
    );
    assert_eq!(rich["player"]["orbs"]["green"], 7);
    for (report, health, stability) in [(rich, 100.0, 1.0), (poor, 75.0, 0.8)] {
        assert_near(
            number(&report["end"]["structures"][0]["health"]),
            health,
            1e-4,
        );
        assert_near(
            number(&report["end"]["structures"][0]["stability"]),
            stability,
            1e-4,
        );
    }
}

#[test]
fn a_structure_is_repaired_only_after_three_unhurt_seconds() {
    let commands = orders(&[DEMOLISH, (4.8, "Mend((1, 0))"), (5.2, "Mend((1, 0))")]);
    let report = yard(
        "green: 5",
        &format!("seconds: 6, walls: [(at: (0, 0)), (at: (1, 0))], {commands}"),
    );
    assert_eq!(verdicts(&report), ["ok", "just_hurt", "ok"]);
    assert_eq!(number(&report["end"]["structures"][0]["health"]), 100.0);
}

#[test]
fn under_a_quarter_stability_a_structure_sparks_and_loses_health() {
    let report = yard(
        "",
        "seconds: 10, walls: [(at: (0, 0), stability: 0.24), (at: (5, 0), stability: 0.26)]",
    );
    assert_near(number(&report["walls"][0]["damage_taken"]), 10.0, 0.11);
    assert_eq!(report["walls"][1]["hits_taken"], 0);
}

#[test]
fn demolition_lights_a_fuse_and_the_blast_hurts_all_sides() {
    let report = trial(&format!(
        "seconds: 3, player: (-1, 0), walls: [(at: (0, 0)), (at: (0, 1)), (at: (0, 5))],
        enemies: [(at: (2, 0), health: 90, still: true)], {}",
        orders(&[DEMOLISH, DEMOLISH])
    ));
    assert_eq!(verdicts(&report), ["ok", "already_lit"]);
    assert_near(number(&report["walls"][0]["died_at"]), 2.0, 0.02);
    assert!(
        number(&report["player"]["damage_taken"]) > 0.0
            && first_enemy(&report, "damage_taken") > 0.0
    );
    assert_eq!(
        [1, 2].map(|wall| number(&report["walls"][wall]["damage_taken"])),
        [14.0, 0.0]
    );
}

#[test]
fn a_blast_grows_with_two_less_the_stability() {
    let [stable, shaky] = [1.0, 0.5].map(|stability| {
        let things =
            format!("walls: [(at: (0, 0), stability: {stability})], enemies: [(at: (2, 0), health: 90, still: true)]");
        first_enemy(&yard("", &format!("seconds: 3, {things}, {}", orders(&[DEMOLISH]))), "damage_taken")
    });
    assert_near(shaky, 1.5 * stable, 1e-4);
}

#[test]
fn only_a_battered_row_goes_up_in_a_chain() {
    let [sound, battered] = [1.0, 0.1].map(|health| {
        yard(
            "",
            &format!(
                "seconds: 3, walls: [(at: (0, 0), to: (19, 0), health: {health})], {}",
                orders(&[DEMOLISH])
            ),
        )
    });
    assert_eq!(
        (
            number(&sound["end"]["ghosts"]),
            number(&battered["end"]["ghosts"])
        ),
        (1.0, 20.0)
    );
}

#[test]
fn a_ruin_drops_blue_by_its_power_but_at_most_half_of_its_price() {
    let blue = |thing: &str| {
        lying(
            &yard("", &format!("seconds: 3, {thing}, {}", orders(&[DEMOLISH])))["end"],
            "blue",
        )
    };
    assert_eq!(
        [1, 3, 8].map(|power| blue(&format!("towers: [(at: (0, 0), power: {power})]"))),
        [2.0, 6.0, 16.0]
    );
    assert_eq!(blue("walls: [(at: (0, 0))]"), 1.0);
}

#[test]
fn a_ghost_is_rebuilt_with_its_head_from_orbs() {
    let commands = orders(&[(0.0, "Rebuild((0, 0))"), DEMOLISH, (2.5, "Rebuild((1, 1))")]);
    let fields = format!(r#"seconds: 3, towers: [(at: (0, 0), head: "laser")], {commands}"#);
    let [rich, poor] = ["grey: 90, red: 9, blue: 9", ""].map(|orbs| yard(orbs, &fields));
    assert_eq!(
        (verdicts(&rich), verdicts(&poor)),
        (
            vec!["no_ghost", "ok", "ok"],
            vec!["no_ghost", "ok", "too_poor"]
        )
    );
    assert_eq!(
        rich["end"]["structures"][0]["mounts"][0]["power"],
        "head_laser"
    );
    assert!(number(&rich["player"]["orbs"]["red"]) < 9.0);
    assert_eq!(
        (
            number(&rich["end"]["ghosts"]),
            number(&poor["end"]["ghosts"])
        ),
        (0.0, 1.0)
    );
}

#[test]
fn a_ghost_is_rebuilt_from_a_matching_card_before_orbs() {
    let report = trial(&format!(
        r#"seconds: 3, players: [(at: (-6, 0), orbs: (grey: 50), cards: [Head("gun"), Module("damage")])],
        modules: [(at: (0, 0), id: "damage")], {}"#,
        orders(&[DEMOLISH, (2.5, "Rebuild((0, 0))")])
    ));
    assert_eq!(report["end"]["structures"][0]["part"], "damage");
    assert_eq!(
        (
            list(&report["player"]["cards"]).len(),
            number(&report["player"]["orbs"]["grey"])
        ),
        (1, 50.0)
    );
}

#[test]
fn one_order_rebuilds_every_ghost_in_reach() {
    let commands = orders(&[DEMOLISH, (2.5, "RebuildNearby")]);
    let report = yard(
        "grey: 90",
        &format!("seconds: 3, walls: [(at: (0, 0), to: (5, 0), health: 0.1)], {commands}"),
    );
    assert_eq!(
        (
            list(&report["end"]["structures"]).len(),
            number(&report["end"]["ghosts"])
        ),
        (3, 3.0)
    );
}
