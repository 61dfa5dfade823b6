//! The firing properties that change where an attack goes.

use crate::rule_tests::harness::*;
use std::collections::BTreeSet;

/// A head that never turns, and so always fires toward +x.
fn fixed(head: &str) -> Arena {
    frozen()
        .unaimed(head)
        .patch(&format!("heads.{head}.turn_speed"), 0)
}

fn pivot(frame: &Frame) -> Vec2 {
    frame.tower_mount().pivot
}

#[test]
fn homing_shots_curve() {
    let arena = fixed("gun").put(dummy((6, 1.5)));
    assert_eq!(arena.run(2).hurt(), [false]);
    assert_eq!(arena.with("homing").run(2).hurt(), [true]);
}

#[test]
fn homing_shots_never_seek_a_player() {
    let game = fixed("gun").with("homing").bystander((6, 1.5)).run(2);
    assert_eq!(game.player().damage_taken, 0.0);
}

#[test]
fn homing_rays_bounce_on_to_other_enemies() {
    let arena = frozen().aimed("laser").dummies([(4, 0), (4, 3)]);
    assert_eq!(arena.run(1.5).hurt(), [true, false]);
    assert_eq!(arena.with("homing").run(1.5).hurt(), [true, true]);
}

#[test]
fn homing_areas_clouds_and_mines_drift_toward_an_enemy() {
    for (head, at) in [("pulse", (0, 4.8)), ("gas", (2, 4.0)), ("spikes", (3, 3.5))] {
        let arena = fixed(head).put(dummy(at));
        assert_eq!(arena.run(5).hurt(), [false], "{head}");
        assert_eq!(arena.with("homing").run(5).hurt(), [true], "{head}");
    }
}

#[test]
fn homing_shells_land_toward_an_enemy() {
    let arena = frozen()
        .unaimed("mortar")
        .first_tower(|tower| tower.aim((11, 1)))
        .put(dummy((10, 4)));
    assert_eq!(arena.run(4).hurt(), [false]);
    assert_eq!(arena.with("homing").run(4).hurt(), [true]);
}

#[test]
fn a_homing_blade_goes_out_to_an_enemy_and_home_when_there_is_none() {
    for head in ["dagger", "sword", "saber"] {
        let mut game = frozen()
            .aimed(head)
            .with("homing")
            .put(dummy((7, 0)).health(25))
            .start();
        let film = game.film(0, 0.1, 9);
        assert_more(greatest(film.iter().map(|frame| pivot(frame).x)), 2.5);
        assert!(!game.enemy(0).alive, "{head}");
        assert_at(pivot(&game.frame()), (0, 0), 0.01);
    }
}

#[test]
fn a_homing_dagger_stays_out_between_stabs() {
    let mut game = frozen()
        .aimed("dagger")
        .with("homing")
        .put(dummy((7, 0)))
        .start();
    let film = game.film(2, 0.05, 5);
    assert!(film.iter().all(|frame| pivot(frame).x > 3.0));
    assert!(hazards_in(&film).iter().all(|blade| blade.at.x > 3.0));
    assert_more(game.enemy(0).hits_taken, 2);
}

/// The joints of a tentacle 6 tiles long at full stretch, and the game once it has struck.
fn stretched(arena: Arena) -> (Vec<Vec2>, Game) {
    let mut game = arena
        .patch(
            "powers.head_tentacle.delivery",
            "Tentacle(seconds: 0.8, width: 0.4)",
        )
        .run(1.4);
    let joints = game.frame().hazards[0].joints.clone();
    game.run_to(1.9);
    (joints, game)
}

fn tentacle() -> Arena {
    frozen().aimed("tentacle")
}

#[test]
fn a_homing_tentacle_gives_half_its_length_to_each_of_two_enemies() {
    let (joints, game) = stretched(tentacle().with("homing").dummies([(3, 0.0), (3, 3.2)]));
    assert_at(joints[joints.len() / 2], (3, 0), 0.05);
    assert_at(joints[joints.len() - 1], (3, 3), 0.05);
    assert_eq!(game.hurt(), [true, true]);
}

#[test]
fn a_homing_tentacle_keeps_its_length_for_an_enemy_that_half_would_not_reach() {
    let game = tentacle().with("homing").dummies([(5, 0), (5, 4)]).run(1.9);
    assert_more(game.enemy(0).damage_taken, 0);
}

#[test]
fn a_returning_tentacle_loops_home() {
    let (joints, game) = stretched(tentacle().with("returning").put(dummy((3, 0))));
    assert_at(joints[joints.len() / 2], (3, 0), 0.05);
    assert_at(joints[joints.len() - 1], (0, 0), 0.05);
    assert!(joints.iter().any(|joint| joint.y > 0.5));
    assert!(joints.iter().any(|joint| joint.y < -0.5));
    assert_eq!(game.hurt(), [true]);
}

#[test]
fn a_returning_homing_tentacle_gives_a_third_each_to_two_enemies_and_home() {
    let arena = tentacle().with("returning").with("homing");
    let (joints, game) = stretched(arena.dummies([(2, 0.0), (2, 2.2)]));
    for (third, expected) in [(1, (2, 0)), (2, (2, 2)), (3, (0, 0))] {
        assert_at(joints[(joints.len() - 1) * third / 3], expected, 0.05);
    }
    assert_eq!(game.hurt(), [true, true]);
}

#[test]
fn returning_shots_and_rays_hit_again() {
    for (head, seconds) in [("gun", 0.95), ("laser", 1.5)] {
        let game = frozen()
            .aimed(head)
            .with("returning")
            .put(dummy((4, 0)))
            .run(seconds);
        assert_eq!(game.enemy(0).hits_taken, 2, "{head}");
    }
}

#[test]
fn a_returning_rocket_still_blasts_its_target() {
    let game = frozen()
        .aimed("rocket")
        .with("returning")
        .dummies([(6, 0), (6, 1)])
        .run(3);
    assert_eq!(game.hurt(), [true, true]);
}

#[test]
fn polar_shots_spiral_outward() {
    let arena = fixed("gun")
        .with("polar")
        .patch("powers.gun.pace", "Cooldown(5)");
    let path = shots_in(&arena.start().film(5.2, 0.05, 7));
    let mut turned = 0.0;
    for step in path.windows(2) {
        assert_more(step[1].at.length(), step[0].at.length());
        turned += (degrees(step[1].at) - degrees(step[0].at)).rem_euclid(360.0);
    }
    assert!((180.0..720.0).contains(&turned), "{turned}");
}

#[test]
fn polar_rays_spiral_outward() {
    let arena = fixed("laser")
        .patch("rules.properties.polar_turn", 360)
        .dummies([(8.0, 0), (0.0, 5), (-9.9, 0)]);
    assert_eq!(arena.run(1.5).hurt(), [true, false, false]);
    assert_eq!(arena.with("polar").run(1.5).hurt(), [false, true, true]);
}

#[test]
fn returning_and_polar_change_nothing_for_shells_and_blades() {
    for head in ["mortar", "sword"] {
        let plain = fixed(head).run(1.2).frame();
        let twisted = fixed(head).with("returning").with("polar").run(1.2).frame();
        assert_eq!(plain.hazards.len(), 1);
        assert_eq!(twisted.hazards, plain.hazards);
    }
}

#[test]
fn predictive_shots_and_shells_meet_a_runner() {
    for (head, lane) in [("gun", 6), ("mortar", 11)] {
        let arena = frozen()
            .aimed(head)
            .patch("rules.enemies.speed", 5)
            .walker((lane, -12));
        let plain = arena.run(7).enemy(0).hits_taken;
        let leading = arena.with("predictive").run(7).enemy(0).hits_taken;
        assert!(leading >= plain + 3, "{head}: {plain}, then {leading}");
    }
}

#[test]
fn predictive_mines_clouds_and_blades_go_where_the_target_will_be() {
    for head in ["spikes", "gas", "dagger", "sword", "saber", "tentacle"] {
        let arena = frozen()
            .aimed(head)
            .patch(&format!("heads.{head}.snap"), 180)
            .walker((3, -3));
        let angle = |arena: Arena| arena.run(0.9).tower(0).mount().angle;
        assert_more(angle(arena.clone().with("predictive")), angle(arena) + 5.0);
    }
}

#[test]
fn only_a_predictive_sword_keeps_moving_while_it_swings() {
    let moved = |arena: Arena| {
        let film = arena
            .with("homing")
            .walker((6, -4))
            .start()
            .film(0, 0.05, 3);
        let is_swinging = |frame: &Frame| !frame.hazards.is_empty();
        let swings = film.windows(3).filter(|step| step.iter().all(is_swinging));
        greatest(swings.map(|step| distance(pivot(&step[0]), pivot(&step[1]))))
    };
    assert_eq!(moved(frozen().aimed("sword")), 0.0);
    assert_more(moved(frozen().aimed("sword").with("predictive")), 0.05);
}

/// How many of the four quarters round the tower hold one of these points.
fn quarters(points: impl Iterator<Item = Vec2>) -> usize {
    let quarters: BTreeSet<_> = points.map(|at| (at.x > 0.0, at.y > 0.0)).collect();
    quarters.len()
}

#[test]
fn random_shots_come_much_faster_without_pause_in_all_directions() {
    let mut game = fixed("gun").with("targeting_2").with("random").start();
    let shots = shots_in(&game.film(1, 0.2, 10));
    assert_more(game.tower(0).attacks(), 30);
    assert_eq!(quarters(shots.iter().map(|shot| shot.at)), 4);
}

#[test]
fn random_areas_start_at_a_random_place_nearby() {
    let arena = frozen()
        .unaimed("pulse")
        .dummies([(5, 0), (-5, 0), (15, 0)]);
    assert_eq!(arena.run(20).hurt(), [false; 3]);
    assert_eq!(arena.with("random").run(20).hurt(), [true, true, false]);
}

#[test]
fn random_clouds_mines_shells_and_blades_go_anywhere() {
    for head in ["gas", "spikes", "mortar", "dagger", "sword", "tentacle"] {
        let mut game = fixed(head).with("targeting_2").with("random").start();
        let hazards = hazards_in(&game.film(1, 0.25, 12));
        assert_eq!(
            quarters(hazards.iter().map(|hazard| hazard.at)),
            4,
            "{head}"
        );
    }
}

#[test]
fn a_random_saber_spins_and_with_homing_circles_the_edge_of_its_range() {
    let saber = frozen().aimed("saber").with("random");
    let surrounded = saber.clone().dummies([(3, 0), (-3, 0), (0, 3), (0, -3)]);
    assert_eq!(surrounded.run(4).hurt(), [true; 4]);
    let film = saber.with("homing").start().film(2, 0.5, 14);
    for frame in &film {
        assert_near(pivot(frame).length(), 4, 0.02);
    }
    assert_eq!(quarters(film.iter().map(pivot)), 4);
}

#[test]
fn rock_stops_the_bounce_of_a_homing_ray() {
    let game = frozen()
        .aimed("laser")
        .with("homing")
        .rock((3, 3), (8, 3))
        .dummies([(4, 0), (4, 4)])
        .run(1.5);
    assert_eq!(game.hurt(), [true, false]);
}
