//! What must neither stall nor fool the horde.

use super::*;

fn walked(report: &Value, enemy: usize) -> f64 {
    track(report, enemy)
        .windows(2)
        .map(|pair| distance(pair[0].1, pair[1].1))
        .sum()
}

/// A ring of walls round the middle. The first, with the fields given, is in the middle of the west side.
fn ring(west: &str) -> String {
    format!(
        "walls: [(at: (-3, 0), {west}), (at: (-3, -3), to: (3, -3)), (at: (-3, 3), to: (3, 3)), (at: (3, -2), to: (3, 2)),
        (at: (-3, -2), to: (-3, -1)), (at: (-3, 1), to: (-3, 2))]"
    )
}

fn broken_walls(report: &Value) -> Vec<usize> {
    (0..list(&report["walls"]).len())
        .filter(|&wall| report["walls"][wall]["alive"] == false)
        .collect()
}

#[test]
fn a_walled_in_orb_gets_dug_out() {
    let report = trial(&format!(
        "seconds: 40, orb: (0.5, 0.5), {}, enemies: [(at: (14, 0), count: 8, health: 900)]",
        ring("")
    ));
    assert!(!broken_walls(&report).is_empty());
    assert!(number(&report["orb"]["damage_taken"]) > 50.0);
}

#[test]
fn the_horde_breaks_the_cheapest_wall() {
    let report = trial(&format!(
        "seconds: 20, orb: (0.5, 0.5), {}, enemies: [(at: (14, 0), count: 3, health: 900)]",
        ring("health: 0.1")
    ));
    assert_eq!(broken_walls(&report), [0]);
    assert!(number(&report["orb"]["damage_taken"]) > 0.0);
}

#[test]
fn an_octagon_at_a_one_tile_gap_does_not_jam_the_crowd_behind_it() {
    let report = trial(
        r#"seconds: 25, orb: (-15, 0), rocks: [((5, -127), (7, -1)), ((5, 1), (7, 127))],
        enemies: [(at: (9, 0.5), shape: "octagon", level: 12, count: 2), (at: (14, 0), count: 80)]"#,
    );
    let left_behind: Vec<_> = list(&report["end"]["enemies"])
        .iter()
        .map(|enemy| point(&enemy["at"]))
        .filter(|at| at.0 > 5.0)
        .collect();
    assert_eq!(list(&report["end"]["enemies"]).len(), 82);
    assert_eq!(left_behind, []);
}

#[test]
fn nobody_slips_between_or_sticks_at_walls_that_touch_at_corners() {
    let diamond = (-4..=4i32)
        .flat_map(|x| (-4..=4i32).map(move |y| (x, y)))
        .filter(|(x, y)| x.abs() + y.abs() == 4);
    let walls: String = diamond.map(|at| format!("(at: {at:?}),")).collect();
    let report = trial(&format!(
        "{}, orb: (0.5, 0.5), walls: [{walls}], enemies: [(at: (9, 9), count: 12, health: 900)]",
        filmed(30)
    ));
    let breach = list(&report["walls"])
        .iter()
        .filter_map(|wall| wall["died_at"].as_f64())
        .reduce(f64::min)
        .expect("a breach");
    for enemy in 0..12 {
        assert!(arrival(&report, enemy, 2.2) > breach);
    }
}

#[test]
fn rocks_that_touch_at_corners_are_walked_round() {
    let rocks: String = (-6..=6)
        .map(|n| format!("(({0}, {1}), ({0}, {1})),", 4 + n, 4 - n))
        .collect();
    for adjective in ["relentless", "offensive", "tricky"] {
        let enemy = format!(r#"(at: (8, 9), adjectives: ["{adjective}"])"#);
        let report = trial(&format!(
            "{}, orb: (0.5, 0.5), rocks: [{rocks}], enemies: [{enemy}]",
            filmed(14)
        ));
        arrival(&report, 0, 2.0);
        assert!(walked(&report, 0) > 16.0, "{adjective}");
    }
}

#[test]
fn two_routes_of_nearly_equal_length_cause_no_dithering() {
    // The orb's carrier steps to and fro across the line where the two ways are equal.
    let steps: String = (0..40)
        .map(|n| {
            format!(
                "(at: {}, walk: (0, {})),",
                f64::from(n) / 2.0,
                1 - 2 * (n % 2)
            )
        })
        .collect();
    for (start, commands) in [(0.5, ""), (-0.8, steps.as_str())] {
        let report = trial(&format!(
            "{}, player: (0.5, {start}), rocks: [((10, -8), (11, 8))], enemies: [(at: (13, 0.5))], commands: [{commands}]",
            filmed(12)
        ));
        let past = track(&report, 0)
            .into_iter()
            .find(|(_, at)| at.0 < 10.0)
            .map(|(seconds, _)| seconds);
        assert!(
            past.is_some_and(|seconds| seconds < 6.0),
            "from {start} it got past at {past:?}"
        );
    }
}

#[test]
fn swapping_walls_does_not_turn_the_horde_round_for_ever() {
    // Whichever gap it is making for is closed before it gets there, and the other is opened.
    let swap = |n: i32| {
        let (at, gap) = (2 + 4 * n, if n % 2 == 0 { -14 } else { 14 });
        format!(
            r#"(at: {at}, order: Buy(Fixture("wall"), (at: (5, {gap})))), (at: {at}, order: Demolish((5, {}))),"#,
            -gap
        )
    };
    let patches = [
        ("fixtures.wall.health", "300"),
        ("rules.structures.fuse", "0.1"),
        (
            "rules.hero.kit.stats",
            "[Add(Health, 100), Add(BuildRange, 200)]",
        ),
    ];
    let report = patched(
        &patches,
        &format!(
            "{}, orb: (0, 0.5), players: [(orbs: (grey: 900))], walls: [(at: (5, 14))], enemies: [(at: (7, 0), count: 10, health: 900)],
            rocks: [((5, -127), (5, -15)), ((5, -13), (5, 13)), ((5, 15), (5, 127))], commands: [{}]",
            filmed(50),
            (0..12).map(swap).collect::<String>()
        ),
    );
    assert!(
        verdicts(&report)[..6]
            .iter()
            .all(|&verdict| verdict == "ok"),
        "{:?}",
        verdicts(&report)
    );
    for enemy in 0..10 {
        assert!(
            (12.0..40.0).contains(&arrival(&report, enemy, 3.0)),
            "the trick works only for a while"
        );
    }
}

#[test]
fn an_orb_in_a_corner_of_the_map_is_reached() {
    for way in [-1, 1] {
        let (start, from, back) = (120 * way, 100 * way, -way);
        let report = trial(&format!(
            "seconds: 16, player: ({start}, {start}), enemies: [(at: ({from}, {from}), count: 5)],
            commands: [(at: 0, walk: ({way}, {way})), (at: 3, order: ToggleOrb), (at: 3, walk: ({back}, 0))]"
        ));
        let (x, y) = point(&report["orb"]["at"]);
        assert!(
            x.abs() > 126.0 && y.abs() > 126.0 && number(&report["orb"]["damage_taken"]) > 0.0,
            "{x} {y}"
        );
    }
}

#[test]
fn an_orb_beside_a_chasm_is_reached_from_the_other_side() {
    for shape in ["circle", "octagon"] {
        let enemy = format!(r#"(at: (6, 0.5), shape: "{shape}")"#);
        let report = trial(&format!(
            "seconds: 20, orb: (0.95, 0.5), chasms: [((1, -10), (1, 10))], enemies: [{enemy}]"
        ));
        assert!(number(&report["orb"]["damage_taken"]) > 0.0, "{shape}");
        assert!(
            point(&report["enemies"]["each"][0]["at"]).0 < 1.0,
            "{shape}"
        );
    }
}

#[test]
fn a_detour_wider_than_the_near_field_is_walked_without_turning_back() {
    let report = trial(&format!(
        "{}, orb: (0, 0), rocks: [((4, -35), (5, 35))], enemies: [(at: (8, 2))]",
        filmed(30)
    ));
    assert!(arrival(&report, 0, 2.0) < 27.0);
}

#[test]
fn an_enemy_knocked_into_rock_stays_out_of_it_and_walks_on() {
    let report = patched(
        &[("powers.gun.on_hit", "[Push(30)]")],
        &format!(
            "{}, orb: (5, 25), {AIMED_GUN}, rocks: [((7, -9), (12, 9))], enemies: [(at: (4, 1), health: 9000)]",
            filmed(20)
        ),
    );
    let track = track(&report, 0);
    assert!(
        track.iter().any(|(_, at)| at.0 > 6.3),
        "it was thrown against the rock"
    );
    assert!(
        track
            .iter()
            .all(|(_, (x, y))| !((7.0..13.0).contains(x) && (-9.0..10.0).contains(y)))
    );
    arrival(&report, 0, 2.0);
}

#[test]
fn an_enemy_that_is_inside_rock_or_built_over_gets_out() {
    let report = trial(&format!(
        r#"{}, orb: (-12, 0), player: (0, 6), rocks: [((7, -4), (15, 4))], enemies: [(at: (11, 0)), (at: (1, 1))],
        commands: [(at: 0, order: Buy(Base("standard"), (at: (0, 0))))]"#,
        filmed(14)
    ));
    assert_eq!(verdicts(&report), ["ok"]);
    assert!(arrival(&report, 1, 2.0) < arrival(&report, 0, 2.0));
}
