//! The firing properties that change when and how many ways a head fires. They are the same for every kind of head.

use crate::rule_tests::harness::*;

/// A shot, a ray, an area, a shell, a blade and the tentacle.
const KINDS: [&str; 6] = ["gun", "laser", "pulse", "mortar", "dagger", "tentacle"];

/// The kinds that leave something in the air.
const IN_THE_AIR: [&str; 6] = ["gun", "gas", "mortar", "dagger", "saber", "tentacle"];

fn once_a_second(head: &str) -> Arena {
    frozen()
        .unaimed(head)
        .patch(&format!("powers.{}.pace", power_of(head)), "PerSecond(1)")
}

/// How many attacks came between each frame and the next.
fn attacks_by_step(film: &[Frame]) -> Vec<u32> {
    film.windows(2)
        .map(|step| step[1].tower_mount().attacks - step[0].tower_mount().attacks)
        .collect()
}

/// The directions in which the first attack of a head that faces +x goes, in whole degrees.
fn ways(head: &str, property: &str) -> Vec<i32> {
    let frame = once_a_second(head)
        .with(property)
        .patch(&format!("heads.{head}.turn_speed"), 0)
        .run(1.1)
        .frame();
    let way = |toward: Vec2| (degrees(toward).round() as i32).rem_euclid(360);
    let mut ways: Vec<_> = if head == "gun" {
        frame.shots.iter().map(|shot| way(shot.at)).collect()
    } else {
        frame.hazards.iter().map(|hazard| way(hazard.aim)).collect()
    };
    ways.sort();
    ways
}

#[test]
fn rapid_fire_attacks_in_bursts_with_a_pause_and_delivers_its_shown_rate() {
    for head in KINDS {
        let arena = once_a_second(head)
            .with("rapid_fire")
            .patch("modules.rapid_fire.kit.stats", "[]");
        let film = arena.start().film(0.9, 1.0, 11);
        assert_eq!(attacks_by_step(&film), [5, 0, 0, 0, 0].repeat(2), "{head}");
    }
}

#[test]
fn spin_up_climbs_while_it_keeps_firing() {
    for head in KINDS {
        let film = once_a_second(head)
            .with("spin_up")
            .start()
            .film(0.1, 4.0, 8.2);
        assert_eq!(attacks_by_step(&film), [6, 8], "{head}");
    }
}

#[test]
fn spin_up_runs_down_when_the_tower_rests() {
    let mut game = frozen()
        .aimed("gun")
        .with("spin_up")
        .put(dummy((4, 0)).health(200))
        .start();
    assert_eq!(game.run_to(5).tower(0).mount().rate, 4.0);
    assert_eq!(game.run_to(12).tower(0).mount().rate, 2.0);
}

#[test]
fn funnel_makes_two_attacks_a_few_degrees_apart() {
    for head in IN_THE_AIR {
        assert_eq!(ways(head, "funnel"), [4, 356], "{head}");
    }
    for head in ["laser", "pulse"] {
        let game = frozen()
            .aimed(head)
            .with("funnel")
            .put(dummy((3, 0)))
            .run(1.5);
        assert_eq!(game.enemy(0).hits_taken, 2, "{head}");
    }
}

#[test]
fn bidirectional_adds_a_muzzle_opposite() {
    for head in IN_THE_AIR {
        assert_eq!(ways(head, "bidirectional"), [0, 180], "{head}");
    }
}

#[test]
fn the_nearer_of_two_muzzles_turns_to_the_target() {
    for head in ["gun", "laser", "mortar", "tentacle"] {
        let game = frozen()
            .aimed(head)
            .with("bidirectional")
            .put(dummy((-4, -3)))
            .run(3);
        assert_near(game.tower(0).mount().angle, degrees((4, 3)), 0.01);
        assert_eq!(game.hurt(), [true], "{head}");
    }
}

#[test]
fn omni_attacks_eight_ways() {
    for head in IN_THE_AIR {
        assert_eq!(
            ways(head, "omni"),
            [0, 45, 90, 135, 180, 225, 270, 315],
            "{head}"
        );
    }
}

#[test]
fn each_way_of_omni_is_weaker() {
    let game = today()
        .aimed("laser")
        .with("omni")
        .dummies([(4, 0), (-4, 4)])
        .run(1.5);
    assert!((0.1..DAMAGE).contains(&game.enemy(0).damage_taken));
    assert_eq!(game.enemy(1).damage_taken, game.enemy(0).damage_taken);
}
