//! Structures that help others, earn, or stand in the way.

use crate::*;

#[test]
fn a_tonic_strengthens_the_neighbour_and_not_its_own_tower() {
    let (report, control) = (
        shown("fumes_and_tonic"),
        without("fumes_and_tonic", "tonic"),
    );
    let dosed: Vec<_> = seen(&report, "structures")
        .filter(|each| has(each, "invigorated"))
        .collect();
    assert!(!dosed.is_empty());
    for tower in dosed {
        assert_eq!(tower["id"], report["towers"][1]["id"]);
        assert!(number(&tower["damage"]) > of_tower(&control, 1, "damage"));
    }
    assert!(
        of_tower(&report, 0, "damage_dealt") > 0.0,
        "the gas reaches the lane"
    );
}

#[test]
fn a_mint_earns_with_no_enemy_to_kill() {
    let text = text_of("steady_income");
    let report = run(&text
        .lines()
        .filter(|line| !line.contains("health:"))
        .collect::<Vec<_>>()
        .join("\n"));
    assert!(enemies(&report).is_empty());
    let grey = |frame: &Value| -> f64 {
        list(&frame["loot"])
            .iter()
            .filter(|pile| pile["colour"] == "grey")
            .map(|pile| number(&pile["count"]))
            .sum()
    };
    assert!(grey(&report["frames"][0]) > 0.0 && grey(&report["end"]) > grey(&report["frames"][0]));
}

#[test]
fn a_banner_helps_every_tower_in_its_circle_and_none_beyond() {
    let report = shown("wide_aura");
    for near in [1, 2] {
        for field in ["attacks", "range"] {
            assert!(
                of_tower(&report, near, field) > of_tower(&report, 3, field),
                "{field} of tower {near}"
            );
        }
    }
    assert_eq!(
        report["towers"][3]["attacks"],
        without("wide_aura", "banner")["towers"][2]["attacks"]
    );
}

#[test]
fn a_lookout_shows_the_cloaked_to_a_tower_that_it_does_not_serve() {
    assert!(of_tower(&shown("shared_sight"), 0, "kills") > 0.0);
    assert_eq!(
        of_tower(&without("shared_sight", "lookout"), 0, "attacks"),
        0.0
    );
}

#[test]
fn a_welder_repairs_walls_and_towers() {
    let (report, control) = (shown("field_repairs"), without("field_repairs", "welder"));
    assert!(of_tower(&report, 1, "health") > of_tower(&control, 0, "health"));
    assert_eq!(list(&report["walls"]).len(), 5);
    for (mended, left) in list(&report["walls"]).iter().zip(list(&control["walls"])) {
        assert!(number(&mended["health"]) > number(&left["health"]));
    }
}

#[test]
fn enemies_walk_round_a_strong_wall() {
    let report = shown("detour");
    let goes_round = |report| seen(report, "enemies").any(|enemy| point(&enemy["at"]).1 < -5.0);
    assert!(
        goes_round(&report)
            && list(&report["walls"])
                .iter()
                .all(|wall| wall["alive"] == true)
    );
    assert!(!goes_round(&changed(
        "detour",
        "(at: (3, -5), to: (3, 9), power: 4),",
        ""
    )));
}

#[test]
fn a_gate_lets_the_player_through_and_stops_enemies() {
    let (report, control) = (
        shown("private_door"),
        changed("private_door", "\"gate\"", "\"wall\""),
    );
    let (gate, x) = (&report["walls"][0], |body: &Value| point(&body["at"]).0);
    assert!(x(&report["player"]) < x(gate) && x(&control["player"]) > x(gate));
    assert!(
        seen(&report, "enemies").count() > 0
            && seen(&report, "enemies").all(|enemy| x(enemy) > x(gate))
    );
    assert!(number(&gate["damage_taken"]) > 0.0);
}
