//! The trait of each shape, against a circle.

use super::*;

fn walker(shape: &str) -> Value {
    trial(&format!(
        r#"{}, orb: (0, 0), enemies: [(at: (15.5, 0.5), shape: "{shape}")]"#,
        filmed(10)
    ))
}

/// It stands still in front of a gun.
fn target(shape: &str, more: &str) -> Value {
    trial(&format!(
        r#"seconds: 10, {AIMED_GUN}, enemies: [(at: (6, 1), shape: "{shape}", health: 9000, still: true, {more})]"#
    ))
}

#[test]
fn a_circle_walks_to_the_orb_and_bites_it() {
    let circle = walker("circle");
    assert_near(arrival(&circle, 0, 3.5), 4.0, 0.1);
    // The aura doubles its 1.5 a second, for the five seconds that are left.
    assert_near(number(&circle["orb"]["damage_taken"]), 15.0, 0.15);
}

#[test]
fn a_square_is_tougher() {
    assert!(
        first_enemy(&walker("square"), "max_health")
            > 1.3 * first_enemy(&walker("circle"), "max_health")
    );
}

#[test]
fn a_rectangle_is_tough_and_fast() {
    let [circle, rectangle] = ["circle", "rectangle"].map(walker);
    assert!(first_enemy(&rectangle, "max_health") > 1.3 * first_enemy(&circle, "max_health"));
    assert!(arrival(&rectangle, 0, 2.0) < arrival(&circle, 0, 2.0));
}

#[test]
fn an_octagon_is_very_tough_and_big() {
    let [circle, octagon] = ["circle", "octagon"].map(walker);
    assert!(first_enemy(&octagon, "max_health") > 4.0 * first_enemy(&circle, "max_health"));
    assert!(first_enemy(&octagon, "radius") > 2.0 * first_enemy(&circle, "radius"));
    assert!(number(&octagon["orb"]["damage_taken"]) > 0.0);
}

#[test]
fn a_triangle_is_fast_and_fierce() {
    let [circle, triangle] = ["circle", "triangle"].map(walker);
    let bite = |report: &Value| number(&report["enemies"]["each"][0]["mounts"][0]["damage"]);
    assert!(arrival(&triangle, 0, 2.0) < arrival(&circle, 0, 2.0));
    assert!(bite(&triangle) > bite(&circle));
}

#[test]
fn a_hemisphere_is_weak_from_behind() {
    let [front, plain, back] = [
        ("hemisphere", "facing: 180"),
        ("circle", ""),
        ("hemisphere", "facing: 0"),
    ]
    .map(|(shape, more)| first_enemy(&target(shape, more), "damage_taken"));
    assert!(
        0.0 < front && front < plain && 1.5 * plain < back,
        "{front} {plain} {back}"
    );
}

#[test]
fn a_quatrefoil_regenerates() {
    let report = trial(
        r#"seconds: 3, enemies: [
            (at: (0, 0), shape: "quatrefoil", health: 100, wounded: 0.5, still: true),
            (at: (5, 0), health: 100, wounded: 0.5, still: true),
        ]"#,
    );
    assert!(first_enemy(&report, "health") > 60.0);
    assert_near(number(&report["enemies"]["each"][1]["health"]), 50.0, 1e-4);
}

#[test]
fn a_diamond_splits_into_two_triangles() {
    let report = patched(
        &[("rules.enemies.health", "1000")],
        &format!(
            r#"seconds: 2, {AIMED_GUN}, enemies: [(at: (6, 1), shape: "diamond", health: 1, still: true)]"#
        ),
    );
    let shapes: Vec<_> = list(&report["end"]["enemies"])
        .iter()
        .map(|enemy| &enemy["shape"])
        .collect();
    assert_eq!(shapes, ["triangle", "triangle"]);
}

#[test]
fn a_curvilinear_hastens_its_neighbours_but_not_itself() {
    let report = trial(
        r#"seconds: 6, orb: (0, 0), enemies: [
            (at: (30, 0)), (at: (29, 1), shape: "curvilinear"), (at: (29, -1), shape: "curvilinear"), (at: (-30, 0)),
        ]"#,
    );
    let speeds: Vec<_> = list(&report["end"]["enemies"])
        .iter()
        .map(|enemy| number(&enemy["speed"]))
        .collect();
    assert!(speeds[0] > 3.0);
    assert_eq!(speeds[1..], [3.0; 3]);
}

#[test]
fn stars_are_hurt_only_as_their_weak_spots_spin_past() {
    let [circle, star, four_star] = ["circle", "star", "four_star"].map(|shape| target(shape, ""));
    let hits = [&circle, &star, &four_star].map(|report| first_enemy(report, "hits_taken"));
    assert!(
        0.0 < hits[1] && hits[1] < hits[2] && hits[2] < hits[0],
        "{hits:?}"
    );
    assert_eq!(number(&star["events"]["glanced"]) + hits[1], hits[0]);
}

#[test]
fn homing_seeks_a_stars_weak_spot() {
    let [plain, homing] = ["[]", "[Homing]"].map(|tags| {
        let fields =
            format!(r#"seconds: 30, {AIMED_GUN}, enemies: [(at: (6, 1), shape: "star", health: 9000, still: true)]"#);
        first_enemy(&patched(&[("bases.standard.kit", &format!("(tags: {tags})"))], &fields), "hits_taken")
    });
    assert!(homing > 1.3 * plain, "{homing} against {plain}");
}

#[test]
fn an_area_attack_that_covers_a_star_always_hurts_it() {
    let [circle, star] = ["circle", "star"].map(|shape| {
        let enemy = format!(r#"(at: (2.6, 1), shape: "{shape}", health: 9000, still: true)"#);
        first_enemy(
            &trial(&format!(
                r#"seconds: 8, towers: [(at: (0, 0), head: "pulse")], enemies: [{enemy}]"#
            )),
            "hits_taken",
        )
    });
    assert!(star > 0.0 && star == circle, "{star} against {circle}");
}

#[test]
fn a_four_star_makes_four_attacks_at_once() {
    let times: Vec<_> = (0..40).map(|n| f64::from(n) / 20.0).collect();
    let report = trial(&format!(
        r#"seconds: 2, frames: {times:?}, orb: (0, 0), enemies: [(at: (6, 0), shape: "four_star")]"#
    ));
    assert_eq!(
        list(&report["frames"])
            .iter()
            .map(|frame| list(&frame["shots"]).len())
            .max(),
        Some(4)
    );
    assert!(number(&report["orb"]["damage_taken"]) > 0.0);
}

#[test]
fn strength_gives_a_size_class() {
    let upgrades = r#""health","#.repeat(12);
    let report = trial(&format!(
        "seconds: 0.1, enemies: [(at: (0, 0)), (at: (9, 0), upgrades: [{upgrades}]), (at: (-9, 0), level: 9)]"
    ));
    for strong in &list(&report["enemies"]["each"])[1..] {
        assert!(number(&strong["size_class"]) > first_enemy(&report, "size_class"));
        assert!(number(&strong["radius"]) > first_enemy(&report, "radius"));
    }
}

#[test]
fn a_level_100_enemy_has_finite_numbers() {
    let report = trial(&format!(
        r#"seconds: 5, {AIMED_GUN}, enemies: [(at: (6, 1), shape: "octagon", level: 100)], orb: (6, 6)"#
    ));
    // JSON has no infinity, so whatever is a number is finite.
    assert!(first_enemy(&report, "health") > 1e6 && first_enemy(&report, "radius") < 3.0);
    assert_eq!(number(&report["orb"]["health"]), 0.0);
    assert_eq!(report["outcome"], "orb_destroyed");
}
