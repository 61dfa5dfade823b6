//! No tower is ever safe, and none is unfair.

use super::*;

/// Whatever a head can strike with at once.
const SUDDEN: [&str; 7] = [
    "Ray(width: 0.4)",
    "Burst(radius: 4)",
    "Chain(jumps: 2, reach: 4)",
    "Dagger(speed: 30, width: 0.4)",
    "Sword(seconds: 0.2, arc: 90, width: 0.4)",
    "Tentacle(seconds: 0.2, width: 0.4)",
    r#"Repeater(power: "test:spike", count: 4, step: 1, delay: 0)"#,
];

/// Whatever is seen on its way, or in the lane that its head shows.
const TRAVELLING: [&str; 4] = [
    "Missile(speed: 8, radius: 0.2)",
    "Shell(speed: 60, radius: 1)",
    "Mine(trigger: 0.8, radius: 1, lifetime: 5)",
    "Field(radius: 0.8, lifetime: 2, every: 0.1, speed: 6)",
];

/// A tower with a head for each delivery, of which it has the `n`-th. It aims along +x at a dummy 3.5 tiles from its
/// centre, and attacks once. The orb is far away.
fn range(n: usize) -> Arena {
    let mut arena = living().define(
        "powers",
        "spike",
        r#"(name: "Spike", delivery: Burst(radius: 0.6), damage: ())"#,
    );
    for (n, delivery) in SUDDEN.iter().chain(&TRAVELLING).enumerate() {
        let power = format!(
            r#"(name: "P", pace: Cooldown(2), range: 4.5, delivery: {delivery}, damage: ())"#
        );
        let head = format!(
            r#"(name: "H", about: "", look: "gun", power: "test:p{n}", damage: 2, turn_speed: 900, snap: 5)"#
        );
        arena =
            arena
                .define("powers", &format!("p{n}"), power)
                .define("heads", &format!("h{n}"), head);
    }
    arena
        .orb_at((-40, 0))
        .put(tower((-1, -1)).head(&format!("test:h{n}")))
        .put(module("targeting_2", (-2, 0)))
        .put(dummy((3.5, 0)))
}

fn until_it_attacks(game: &mut Game) -> &mut Game {
    while game.tower(0).attacks() == 0 {
        assert!(
            game.wait_ticks(1).now().seconds() < 3.0,
            "it never attacked"
        );
    }
    game
}

#[test]
fn what_would_strike_a_player_at_once_is_announced_first_and_then_hurts() {
    for (n, delivery) in SUDDEN.iter().enumerate() {
        let mut game = range(n).player_at((3, 0)).start();
        // A bolt goes to the dummy, unless the player is the only one left in its ring.
        until_it_attacks(&mut game).stage(|world| world.stage().dismiss(|_| true));
        assert_ne!(game.frame().warnings, [], "{delivery}");
        assert_eq!(game.wait(0.45).player().damage_taken, 0.0, "{delivery}");
        assert!(game.wait(0.5).player().damage_taken > 0.0, "{delivery}");
    }
}

#[test]
fn with_no_player_near_nothing_waits() {
    for (n, delivery) in SUDDEN.iter().enumerate() {
        let mut game = range(n).start();
        until_it_attacks(&mut game).wait(0.3);
        assert_eq!(game.hurt(), [true], "{delivery}");
    }
}

#[test]
fn every_delivery_hurts_a_player_who_stands_and_misses_one_who_steps_aside() {
    for (n, delivery) in SUDDEN.iter().chain(&TRAVELLING).enumerate() {
        let pair = [player().at((3, 0)), player().at((3, 0))];
        let mut game = range(n).put_all(pair).start();
        until_it_attacks(&mut game).stage(|world| world.stage().dismiss(|_| true));
        // A ring is left outward, and a lane sideways.
        game.steer_by(1, keys().walk(1, 1)).wait(1.2);
        assert!(game.players()[0].damage_taken > 0.0, "{delivery}");
        assert_eq!(game.players()[1].damage_taken, 0.0, "{delivery}");
    }
}

#[test]
fn the_second_player_is_warned_as_the_first_is() {
    let mut game = range(0).put_all([player(), player().at((3, 0))]).start();
    assert_eq!(until_it_attacks(&mut game).frame().warnings.len(), 1);
}

#[test]
fn a_shell_lobbed_at_a_player_hangs_as_long_as_a_warning() {
    let mut game = range(SUDDEN.len() + 1).player_at((3, 0)).start();
    assert_eq!(
        until_it_attacks(&mut game).wait(0.45).player().damage_taken,
        0.0
    );
    assert_more(game.wait(0.1).player().damage_taken, 0);
}

#[test]
fn a_bolts_jumps_pass_a_player_by() {
    let mut game = range(2).player_at((6.5, 0)).put(dummy((6.5, 2))).start();
    until_it_attacks(&mut game).wait(1);
    assert_eq!(game.hurt(), [true, true]);
    assert_eq!(game.player().damage_taken, 0.0);
}

#[test]
fn homing_does_not_move_a_burst_on_to_a_player_outside_its_ring() {
    let mut game = range(1).orb_at((0, -5)).player_at((5.8, 0)).start();
    until_it_attacks(&mut game).wait(1);
    assert_eq!(game.hurt(), [true]);
    assert_eq!(game.player().damage_taken, 0.0);
}

#[test]
fn a_head_that_fires_at_random_announces_the_shots_that_come_a_players_way() {
    let mut game = living()
        .orb_at((-40, 0))
        .player_at((2, 0))
        .put(tower((-1, -1)).head("gun").mutations(&["berserk"]))
        .start();
    let mut first_warning = None;
    while game.player().damage_taken == 0.0 {
        assert!(game.wait_ticks(1).now().seconds() < 30.0, "it never hit");
        if !game.frame().warnings.is_empty() {
            first_warning.get_or_insert(game.now());
        }
    }
    assert!(game.now() - first_warning.unwrap() >= Ticks::from_seconds(0.5));
}

#[test]
fn a_procs_blast_is_announced_and_hurts_even_under_targeting_3() {
    let mut game = veteran()
        .patch("modules.blast.size", "Small")
        .patch("modules.blast.kit.triggers.0.chance", 1)
        .put(module("blast", (-2, -1)))
        .player_at((6, 1.5))
        .start();
    while game.frame().warnings.is_empty() {
        assert!(
            game.wait_ticks(1).now().seconds() < 3.0,
            "nothing was announced"
        );
    }
    assert_eq!(game.wait(0.45).player().damage_taken, 0.0);
    assert_more(game.wait(0.1).player().damage_taken, 0);
}

#[test]
fn a_homing_shot_flies_straight_near_a_player() {
    let sideways_speed = |player_at: (i32, i32)| {
        let mut game = living()
            .patch("rules.towers.unaimed_turn", 0)
            .orb_at((-3, 0))
            .player_at(player_at)
            .put(tower((-1, -1)).head("gun"))
            .put(dummy((4, 3)))
            .start();
        let shots = shots_in(&game.film(0, 0.02, 1));
        let near = shots.iter().filter(|shot| shot.at.x < 3.0);
        greatest(near.map(|shot| shot.velocity.y.abs()))
    };
    assert_more(sideways_speed((0, 40)), 1);
    assert_eq!(sideways_speed((2, 1)), 0.0);
}

/// A gun with Targeting III that aims along +x at a dummy 6 tiles off.
fn veteran() -> Arena {
    living()
        .patch("modules.targeting_3.size", "Small")
        .orb_at((-40, 0))
        .put(tower((-1, -1)).head("gun").level(15))
        .put(module("targeting_3", (-2, 0)))
        .put(dummy((6, 0)))
}

#[test]
fn targeting_3_holds_its_fire_while_any_player_is_in_its_line() {
    let mut game = veteran().put_all([player(), player().at((3, 0))]).run(2);
    assert_eq!(game.tower(0).attacks(), 0);
    game.move_player(1, (3, 2)).wait(1);
    assert_eq!(game.hurt(), [true]);
    assert_eq!(game.players()[1].damage_taken, 0.0);
}

#[test]
fn a_shot_of_targeting_3_hurts_whoever_steps_in_front_of_it() {
    let mut game = veteran().start();
    until_it_attacks(&mut game).move_player(0, (4, 0)).wait(0.5);
    assert_eq!(game.player().hits_taken, 1);
}

#[test]
fn a_stronger_tower_hurts_more_up_to_the_limit_for_a_second() {
    // The frozen limits are 4 of a player's 100 health in a hit, and 15 in a second.
    for (damage, hurts) in [(2, 2), (4, 4), (64, 8), (100_000, 15)] {
        let mut game = living()
            .patch("heads.gun.damage", damage)
            .patch("powers.gun.pace", "Cooldown(2)")
            .patch("rules.towers.unaimed_turn", 0)
            .orb_at((-40, 0))
            .player_at((4, 0))
            .put(tower((-1, -1)).head("gun"))
            .start();
        until_it_attacks(&mut game).wait(0.5);
        assert_near(game.player().damage_taken, hurts, 0.001);
    }
}

#[test]
fn a_difficulty_with_a_limit_of_nothing_makes_own_fire_harmless() {
    let mut game = veteran()
        .patch("difficulties.normal.crossfire_a_hit", 0)
        .start();
    until_it_attacks(&mut game).move_player(0, (4, 0)).wait(0.5);
    assert_eq!(game.hurt(), [false], "the player stopped the shot");
    assert_eq!(game.player().damage_taken, 0.0);
}
