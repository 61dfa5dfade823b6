//! The firing properties that change when and how many ways a head fires. They are the same for every kind of head.

use crate::trial::*;

/// A shot, a ray, an area, a shell, a blade and the tentacle.
const KINDS: [&str; 6] = ["gun", "laser", "pulse", "mortar", "dagger", "tentacle"];

/// Each kind that leaves something in the air, with where a frame lists it.
const IN_THE_AIR: [(&str, &str); 6] = [
    ("gun", "shots"),
    ("gas", "hazards"),
    ("mortar", "hazards"),
    ("dagger", "hazards"),
    ("saber", "hazards"),
    ("tentacle", "hazards"),
];

fn once_a_second(head: &str) -> Trial {
    Trial::unaimed(head).patch(&format!("powers.{}.pace", power_of(head)), "PerSecond(1)")
}

/// How many attacks came in each step of a film.
fn attacks_by_step(report: &Value) -> Vec<f64> {
    let so_far: Vec<_> = frames(report)
        .iter()
        .map(|frame| number(&mount_in(frame)["attacks"]))
        .collect();
    so_far.windows(2).map(|step| step[1] - step[0]).collect()
}

/// The directions in which the first attack of a head that faces +x goes, in whole degrees.
fn ways(head: &str, what: &str, property: &str) -> Vec<i32> {
    let report = once_a_second(head)
        .with(property)
        .patch(&format!("heads.{head}.turn_speed"), 0)
        .run(1.1);
    let way = |thing: &Value| {
        degrees(if what == "shots" {
            at(thing)
        } else {
            place(&thing["aim"])
        })
        .round() as i32
    };
    let mut ways: Vec<_> = list(&report["end"][what])
        .iter()
        .map(|thing| way(thing).rem_euclid(360))
        .collect();
    ways.sort();
    ways
}

#[test]
fn rapid_fire_attacks_in_bursts_with_a_pause_and_delivers_its_shown_rate() {
    for head in KINDS {
        let trial = once_a_second(head)
            .with("rapid_fire")
            .patch("modules.rapid_fire.kit.stats", "[]");
        let report = trial.film(0.9, 1.0, 11.0);
        assert_eq!(
            attacks_by_step(&report),
            [5.0, 0.0, 0.0, 0.0, 0.0].repeat(2),
            "{head}"
        );
    }
}

#[test]
fn spin_up_climbs_while_it_keeps_firing() {
    for head in KINDS {
        let steps = attacks_by_step(&once_a_second(head).with("spin_up").film(0.1, 4.0, 8.2));
        assert_eq!(steps, [6.0, 8.0], "{head}");
    }
}

#[test]
fn spin_up_runs_down_when_the_tower_rests() {
    let report = Trial::aimed("gun")
        .with("spin_up")
        .enemy((4.0, 0.0), "still: true, health: 200")
        .film(5.0, 99.0, 12.0);
    assert_eq!(
        (
            number(&mount_in(&frames(&report)[0])["attack_rate"]),
            tower(&report, "attack_rate")
        ),
        (4.0, 2.0)
    );
}

#[test]
fn funnel_makes_two_attacks_a_few_degrees_apart() {
    for (head, what) in IN_THE_AIR {
        assert_eq!(ways(head, what, "funnel"), [4, 356], "{head}");
    }
    for head in ["laser", "pulse"] {
        assert_eq!(
            hits(
                &Trial::aimed(head)
                    .with("funnel")
                    .dummies(&[(3.0, 0.0)])
                    .run(1.5),
                0
            ),
            2.0,
            "{head}"
        );
    }
}

#[test]
fn bidirectional_adds_a_muzzle_opposite() {
    for (head, what) in IN_THE_AIR {
        assert_eq!(ways(head, what, "bidirectional"), [0, 180], "{head}");
    }
}

#[test]
fn the_nearer_of_two_muzzles_turns_to_the_target() {
    for head in ["gun", "laser", "mortar", "tentacle"] {
        let report = Trial::aimed(head)
            .with("bidirectional")
            .dummies(&[(-4.0, -3.0)])
            .run(3.0);
        assert_near(number(&mount(&report)["angle"]), degrees((4.0, 3.0)), 0.01);
        assert_more(harm(&report, 0), 0.0);
    }
}

#[test]
fn omni_attacks_eight_ways() {
    for (head, what) in IN_THE_AIR {
        assert_eq!(
            ways(head, what, "omni"),
            [0, 45, 90, 135, 180, 225, 270, 315],
            "{head}"
        );
    }
}

#[test]
fn each_way_of_omni_is_weaker() {
    let report = Trial::aimed("laser")
        .with("omni")
        .dummies(&[(4.0, 0.0), (-4.0, 4.0)])
        .run(1.5);
    assert!((0.1..DAMAGE).contains(&harm(&report, 0)));
    assert_eq!(harm(&report, 1), harm(&report, 0));
}
