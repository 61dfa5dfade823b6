//! The firing properties that change where an attack goes.

use crate::trial::*;

/// A head that never turns, and so always fires toward +x.
fn fixed(head: &str) -> Trial {
    Trial::unaimed(head).patch(&format!("heads.{head}.turn_speed"), 0)
}

/// Who is hurt without a property, and who with it.
fn without_and_with(trial: Trial, property: &str, seconds: f64) -> [Vec<bool>; 2] {
    [
        hurt(&trial.run(seconds)),
        hurt(&trial.with(property).run(seconds)),
    ]
}

fn pivot(frame: &Value) -> Point {
    point(&mount_in(frame)["pivot"])
}

#[test]
fn homing_shots_curve() {
    assert_eq!(
        without_and_with(fixed("gun").dummies(&[(6.0, 1.5)]), "homing", 2.0),
        [[false], [true]]
    );
}

#[test]
fn homing_shots_never_seek_a_player() {
    assert_eq!(
        player_harm(&fixed("gun").with("homing").bystander((6.0, 1.5)).run(2.0)),
        0.0
    );
}

#[test]
fn homing_rays_bounce_on_to_other_enemies() {
    let trial = Trial::aimed("laser").dummies(&[(4.0, 0.0), (4.0, 3.0)]);
    assert_eq!(
        without_and_with(trial, "homing", 1.5),
        [[true, false], [true, true]]
    );
}

#[test]
fn homing_areas_clouds_and_mines_drift_toward_an_enemy() {
    for (head, enemy) in [
        ("pulse", (0.0, 4.8)),
        ("gas", (2.0, 4.0)),
        ("spikes", (3.0, 3.5)),
    ] {
        assert_eq!(
            without_and_with(fixed(head).dummies(&[enemy]), "homing", 5.0),
            [[false], [true]],
            "{head}"
        );
    }
}

#[test]
fn homing_shells_land_toward_an_enemy() {
    let trial = Trial::unaimed("mortar")
        .tower("aim: (11, 1)")
        .dummies(&[(10.0, 4.0)]);
    assert_eq!(without_and_with(trial, "homing", 4.0), [[false], [true]]);
}

#[test]
fn a_homing_blade_goes_out_to_an_enemy_and_home_when_there_is_none() {
    for head in ["dagger", "sword", "saber"] {
        let report = Trial::aimed(head)
            .with("homing")
            .enemy((7.0, 0.0), "still: true, health: 25")
            .film(0.0, 0.1, 9.0);
        assert_more(
            frames(&report)
                .iter()
                .map(|frame| pivot(frame).0)
                .fold(0.0, f64::max),
            2.5,
        );
        assert_eq!(enemy(&report, 0)["alive"], false, "{head}");
        assert_at(pivot(&report["end"]), (0.0, 0.0), 0.01);
    }
}

#[test]
fn a_homing_dagger_stays_out_between_stabs() {
    let report = Trial::aimed("dagger")
        .with("homing")
        .dummies(&[(7.0, 0.0)])
        .film(2.0, 0.05, 5.0);
    assert!(frames(&report).iter().all(|frame| pivot(frame).0 > 3.0));
    assert!(
        seen(&report, "hazards")
            .iter()
            .all(|blade| at(blade).0 > 3.0)
    );
    assert_more(hits(&report, 0), 2.0);
}

/// The joints of a tentacle 6 tiles long, at full stretch.
fn stretched(trial: Trial) -> (Vec<Point>, Value) {
    let trial = trial.patch(
        "powers.head_tentacle.delivery",
        "Tentacle(seconds: 0.8, width: 0.4)",
    );
    let report = trial.film(1.4, 9.0, 1.9);
    (joints(seen(&report, "hazards")[0]), report)
}

#[test]
fn a_homing_tentacle_gives_half_its_length_to_each_of_two_enemies() {
    let (joints, report) = stretched(
        Trial::aimed("tentacle")
            .with("homing")
            .dummies(&[(3.0, 0.0), (3.0, 3.2)]),
    );
    assert_at(joints[joints.len() / 2], (3.0, 0.0), 0.05);
    assert_at(joints[joints.len() - 1], (3.0, 3.0), 0.05);
    assert_eq!(hurt(&report), [true, true]);
}

#[test]
fn a_homing_tentacle_keeps_its_length_for_an_enemy_that_half_would_not_reach() {
    assert!(
        hurt(
            &Trial::aimed("tentacle")
                .with("homing")
                .dummies(&[(5.0, 0.0), (5.0, 4.0)])
                .run(1.9)
        )[0]
    );
}

#[test]
fn a_returning_tentacle_loops_home() {
    let (joints, report) = stretched(
        Trial::aimed("tentacle")
            .with("returning")
            .dummies(&[(3.0, 0.0)]),
    );
    assert_at(joints[joints.len() / 2], (3.0, 0.0), 0.05);
    assert_at(joints[joints.len() - 1], (0.0, 0.0), 0.05);
    assert!(
        joints.iter().any(|joint| joint.1 > 0.5)
            && joints.iter().any(|joint| joint.1 < -0.5)
            && hurt(&report)[0]
    );
}

#[test]
fn a_returning_homing_tentacle_gives_a_third_each_to_two_enemies_and_home() {
    let trial = Trial::aimed("tentacle")
        .with("returning")
        .with("homing")
        .dummies(&[(2.0, 0.0), (2.0, 2.2)]);
    let (joints, report) = stretched(trial);
    for (third, expected) in [(1, (2.0, 0.0)), (2, (2.0, 2.0)), (3, (0.0, 0.0))] {
        assert_at(joints[(joints.len() - 1) * third / 3], expected, 0.05);
    }
    assert_eq!(hurt(&report), [true, true]);
}

#[test]
fn returning_shots_and_rays_hit_again() {
    for (head, seconds) in [("gun", 0.95), ("laser", 1.5)] {
        assert_eq!(
            hits(
                &Trial::aimed(head)
                    .with("returning")
                    .dummies(&[(4.0, 0.0)])
                    .run(seconds),
                0
            ),
            2.0,
            "{head}"
        );
    }
}

#[test]
fn a_returning_rocket_still_blasts_its_target() {
    assert_eq!(
        hurt(
            &Trial::aimed("rocket")
                .with("returning")
                .dummies(&[(6.0, 0.0), (6.0, 1.0)])
                .run(3.0)
        ),
        [true, true]
    );
}

#[test]
fn polar_shots_spiral_outward() {
    let report = fixed("gun")
        .with("polar")
        .patch("powers.gun.pace", "Cooldown(5)")
        .film(5.2, 0.05, 7.0);
    let path: Vec<_> = seen(&report, "shots").into_iter().map(at).collect();
    assert!(
        path.windows(2)
            .all(|step| length(step[1]) > length(step[0]))
    );
    let turned: f64 = path
        .windows(2)
        .map(|step| (degrees(step[1]) - degrees(step[0])).rem_euclid(360.0))
        .sum();
    assert!((180.0..720.0).contains(&turned), "{turned}");
}

#[test]
fn polar_rays_spiral_outward() {
    let trial = fixed("laser")
        .patch("rules.properties.polar_turn", 360)
        .dummies(&[(8.0, 0.0), (0.0, 5.0), (-9.9, 0.0)]);
    assert_eq!(
        without_and_with(trial, "polar", 1.5),
        [[true, false, false], [false, true, true]]
    );
}

#[test]
fn returning_and_polar_change_nothing_for_shells_and_blades() {
    for head in ["mortar", "sword"] {
        let hazards = |trial: Trial| trial.run(1.2)["end"]["hazards"].clone();
        let plain = hazards(fixed(head));
        assert_eq!(
            (
                list(&plain).len(),
                hazards(fixed(head).with("returning").with("polar"))
            ),
            (1, plain.clone())
        );
    }
}

#[test]
fn predictive_shots_and_shells_meet_a_runner() {
    for (head, side) in [("gun", 6.0), ("mortar", 11.0)] {
        let trial = Trial::aimed(head)
            .patch("rules.enemies.speed", 5)
            .walker((side, -12.0));
        let (plain, leading) = (
            hits(&trial.run(7.0), 0),
            hits(&trial.with("predictive").run(7.0), 0),
        );
        assert!(leading >= plain + 3.0, "{head}: {plain}, then {leading}");
    }
}

#[test]
fn predictive_mines_clouds_and_blades_go_where_the_target_will_be() {
    for head in ["spikes", "gas", "dagger", "sword", "saber", "tentacle"] {
        let trial = Trial::aimed(head)
            .patch(&format!("heads.{head}.snap"), 180)
            .walker((3.0, -3.0));
        let angle = |trial: Trial| number(&mount(&trial.run(0.9))["angle"]);
        assert_more(angle(trial.clone().with("predictive")), angle(trial) + 5.0);
    }
}

#[test]
fn only_a_predictive_sword_keeps_moving_while_it_swings() {
    let moved = |trial: Trial| {
        let report = trial
            .with("homing")
            .walker((6.0, -4.0))
            .film(0.0, 0.05, 3.0);
        let swings = |frame: &Value| !list(&frame["hazards"]).is_empty();
        let steps = frames(&report)
            .windows(3)
            .filter(|step| step.iter().all(swings));
        steps
            .map(|step| distance(pivot(&step[0]), pivot(&step[1])))
            .reduce(f64::max)
            .expect("a swing")
    };
    assert_eq!(moved(Trial::aimed("sword")), 0.0);
    assert_more(moved(Trial::aimed("sword").with("predictive")), 0.05);
}

fn quarters(points: impl Iterator<Item = Point>) -> usize {
    points
        .map(|(x, y)| (x > 0.0, y > 0.0))
        .collect::<std::collections::BTreeSet<_>>()
        .len()
}

#[test]
fn random_shots_come_much_faster_without_pause_in_all_directions() {
    let report = fixed("gun")
        .with("targeting_2")
        .with("random")
        .film(1.0, 0.2, 10.0);
    assert_more(tower(&report, "attacks"), 30.0);
    assert_eq!(quarters(seen(&report, "shots").into_iter().map(at)), 4);
}

#[test]
fn random_areas_start_at_a_random_place_nearby() {
    let trial = Trial::unaimed("pulse").dummies(&[(5.0, 0.0), (-5.0, 0.0), (15.0, 0.0)]);
    assert_eq!(
        without_and_with(trial, "random", 20.0),
        [[false; 3], [true, true, false]]
    );
}

#[test]
fn random_clouds_mines_shells_and_blades_go_anywhere() {
    for head in ["gas", "spikes", "mortar", "dagger", "sword", "tentacle"] {
        let report = fixed(head)
            .with("targeting_2")
            .with("random")
            .film(1.0, 0.25, 12.0);
        assert_eq!(
            quarters(seen(&report, "hazards").into_iter().map(at)),
            4,
            "{head}"
        );
    }
}

#[test]
fn a_random_saber_spins_and_with_homing_circles_the_edge_of_its_range() {
    let trial = Trial::aimed("saber").with("random");
    assert_eq!(
        hurt(
            &trial
                .clone()
                .dummies(&[(3.0, 0.0), (-3.0, 0.0), (0.0, 3.0), (0.0, -3.0)])
                .run(4.0)
        ),
        [true; 4]
    );
    let report = trial.with("homing").film(2.0, 0.5, 14.0);
    frames(&report)
        .iter()
        .for_each(|frame| assert_near(length(pivot(frame)), 4.0, 0.02));
    assert_eq!(quarters(frames(&report).iter().map(pivot)), 4);
}

#[test]
fn rock_stops_the_bounce_of_a_homing_ray() {
    let trial = Trial::aimed("laser")
        .with("homing")
        .field("rocks: [((3, 3), (8, 3))]");
    assert_eq!(
        hurt(&trial.dummies(&[(4.0, 0.0), (4.0, 4.0)]).run(1.5)),
        [true, false]
    );
}
