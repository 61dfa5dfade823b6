//! The procs that deal damage. Each is tried on a gun whose first bullet lands before 0.9 seconds.

use crate::rule_tests::harness::*;

const TARGET: (f64, f64) = (4.0, 0.0);
const BESIDE: (f64, f64) = (4.0, 1.2);

fn once(proc: &str) -> Arena {
    today().aimed("gun").once(proc).put(dummy(TARGET))
}

/// The target's damage beyond that of the bullets, at a time when none is in flight.
fn extra(game: &Game) -> f32 {
    game.enemy(0).damage_taken - game.tower(0).attacks() as f32 * DAMAGE
}

#[test]
fn blast_explodes_on_hit() {
    let game = once("blast").dummies([BESIDE, (4.0, 6.0)]).run(0.9);
    assert_eq!(game.hurt(), [true, true, false]);
}

#[test]
fn ignite_keeps_burning() {
    let mut game = once("ignite").run(0.9);
    let at_first = extra(&game);
    game.run_to(2.4);
    assert_eq!(game.enemy(0).statuses["burning"], 1);
    assert_more(extra(&game), at_first);
}

#[test]
fn arc_jumps_on_from_neighbour_to_neighbour() {
    let game = once("arc")
        .dummies([(4, 2), (4, 4), (4, 6), (4, -9)])
        .run(0.9);
    assert_eq!(hits(&game.enemies()), [1, 1, 1, 1, 0]);
}

#[test]
fn time_bomb_explodes_after_a_delay() {
    let mut game = once("time_bomb").put(dummy(BESIDE)).run(1);
    assert_eq!(game.enemy(1).hits_taken, 0);
    assert_eq!(game.frame().warnings.len(), 1);
    assert_eq!(game.run_to(4).enemy(1).hits_taken, 1);
}

#[test]
fn laser_burst_sends_rays_to_the_neighbours_wherever_they_stand() {
    for neighbours in [[(5.5, 2.0), (4.0, -2.5)], [(3.5, 2.5), (6.0, -1.5)]] {
        let game = once("laser_burst")
            .dummies(neighbours)
            .put(dummy((4, 20)))
            .run(0.9);
        assert_eq!(game.hurt(), [true, true, true, false]);
        assert_eq!(game.enemy(0).hits_taken, 1);
    }
}

#[test]
fn cross_beam_sends_rays_in_four_directions() {
    let game = once("cross_beam")
        .dummies([(7, 0), (4, 3), (4, -3), (6, 2)])
        .bystander((-2, 0))
        .run(0.9);
    assert_eq!(game.hurt(), [true, true, true, true, false]);
    assert_more(game.player().damage_taken, 0);
}

#[test]
fn tesla_host_keeps_shocking_its_neighbours() {
    let game = once("tesla_host").put(dummy(BESIDE)).run(3.4);
    assert_more(game.enemy(1).hits_taken, 1);
    assert_eq!(extra(&game), 0.0);
}

#[test]
fn seekers_home_on_an_enemy_off_their_paths() {
    let mut game = once("seekers").put(dummy((6.5, 2.2))).run(0.75);
    assert!(game.frame().shots.len() > 1);
    assert_more(game.run_to(3).enemy(1).hits_taken, 1);
}

#[test]
fn twin_shot_flies_off_in_opposite_directions() {
    let game = once("twin_shot")
        .dummies([(4, 3), (4, -3), (7, 0)])
        .run(1.4);
    assert_eq!(game.hurt(), [true, true, true, false]);
}

#[test]
fn shrapnel_flies_when_the_target_dies_and_not_before() {
    let against = |health: u32| {
        today()
            .aimed("gun")
            .once("shrapnel")
            .put(dummy(TARGET).health(health))
    };
    for health in [5, 25] {
        let film = against(health).start().film(0, 1.0 / 30.0, 2);
        let burst = film.iter().find(|frame| frame.shots.len() > 3);
        assert_eq!(burst.expect("fragments").horde, []);
    }
    let neighbour = dummy((5, 1.2)).health(999).shape("octagon");
    assert_eq!(against(5).put(neighbour).run(0.95).hurt(), [true, true]);
}

#[test]
fn orbit_saw_circles_the_target_and_cuts_its_neighbours() {
    let mut game = once("orbit_saw").dummies([BESIDE, (4.0, -1.2)]).start();
    let saws = hazards_in(&game.film(1, 0.25, 3));
    for saw in &saws {
        assert_near(distance(saw.at, TARGET), distance(saws[0].at, TARGET), 0.01);
    }
    assert_more(distance(saws[0].at, saws[1].at), 0.5);
    assert_eq!(game.hurt(), [true; 3]);
}

#[test]
fn bouncing_saw_ricochets_off_rock_and_from_body_to_body() {
    let arena = once("bouncing_saw").patch("powers.proc_bouncing_saw.pattern.spread", 0);
    let game = arena.clone().dummies([(7, 0), (7, 2)]).run(2.9);
    assert_eq!(game.enemy(2).hits_taken, 1);
    let film = arena.rock((8, -3), (8, 3)).start().film(0.7, 0.05, 1.4);
    assert!(shots_in(&film).iter().any(|shot| shot.velocity.x < 0.0));
}

#[test]
fn poison_trail_lies_behind_a_walker_and_hurts_those_who_follow() {
    let game = today()
        .aimed("laser")
        .once("poison_trail")
        .walker((4, -3))
        .put(enemy((4, -7)).health(999))
        .patch("powers.head_laser.range", 4.5)
        .patch("powers.head_laser.damage", "(amount: Flat(0.01))")
        .run(3);
    let patches = game.frame().hazards;
    let walker = game.enemy(0);
    assert!(patches.len() > 2);
    assert!(
        patches.iter().all(|patch| patch.at.y <= walker.at.y),
        "{patches:?}"
    );
    assert_more(game.enemy(1).damage_taken, 1);
}

#[test]
fn toxic_pool_hurts_what_stands_in_it_but_not_flyers() {
    let flyer = dummy((4, -1.2)).health(999).adjectives(&["flying"]);
    let game = once("toxic_pool").put(dummy(BESIDE)).put(flyer).run(3);
    assert_more(game.enemy(1).hits_taken, 2);
    assert_eq!(game.enemy(2).hits_taken, 0);
}

#[test]
fn contagion_poisons_whatever_touches_the_target() {
    let game = once("contagion").dummies([(4, 0.8), (4, -3.0)]).run(3);
    assert_more(game.enemy(1).statuses["poisoned"], 0);
    assert_eq!(game.hurt(), [true, true, false]);
}

#[test]
fn echo_stores_the_hits_then_deals_them_to_all_around() {
    let echo = |rate: u32| {
        let mut game = once("echo")
            .put(dummy(BESIDE))
            .patch("powers.gun.pace", format!("PerSecond({rate})"))
            .start();
        assert_eq!(game.run_to(1.5).enemy(1).hits_taken, 0);
        assert_eq!(game.run_to(8).enemy(1).hits_taken, 1);
        game.enemy(1).damage_taken
    };
    assert_near(echo(20), 2.0 * echo(10), 0.06);
}

#[test]
fn collapse_detonates_its_stacks_together_after_a_delay() {
    let single = once("collapse")
        .put(dummy(BESIDE))
        .run(6)
        .enemy(1)
        .damage_taken;
    let arena = today()
        .aimed("gun")
        .always("collapse")
        .dummies([TARGET, BESIDE]);
    let film = arena.start().film(0, 1.0 / 60.0, 4.5);
    let burst = film
        .iter()
        .position(|frame| frame.horde[1].hits_taken > 0)
        .expect("a detonation");
    let stacks = film[burst - 1].horde[0].statuses["collapsing"];
    assert_more(stacks, 2);
    assert_near(
        film[burst].horde[1].damage_taken,
        single * stacks as f32,
        0.001,
    );
}

/// What a proc has added by this time to a laser's first hit on an enemy that walks at this speed.
fn added_at_speed(proc: &str, speed: f64, seconds: f64) -> f32 {
    let arena = today()
        .aimed("laser")
        .once(proc)
        .patch("rules.enemies.speed", speed)
        .patch("heads.laser.snap", 180)
        .walker((4, -speed));
    extra(&arena.run(seconds))
}

#[test]
fn rupture_hurts_for_every_tile_moved() {
    let still = extra(&once("rupture").run(2.9));
    // Both walk for 1.9 seconds, and so pass 2 and 4 tiles.
    let slow = added_at_speed("rupture", 1.2, 2.9) - still;
    let fast = added_at_speed("rupture", 2.4, 2.9) - still;
    assert_more(slow, 0);
    assert_near(fast, 2.0 * slow, 0.01);
}

#[test]
fn friction_grows_with_the_speed_of_the_target() {
    assert_eq!(extra(&once("friction").run(0.9)), 0.0);
    let slow = added_at_speed("friction", 2.0, 1.9);
    assert_more(slow, 0);
    assert_near(added_at_speed("friction", 4.0, 1.9), 2.0 * slow, 0.05);
}

#[test]
fn point_blank_doubles_damage_close_to_the_tower() {
    let game = today()
        .aimed("laser")
        .with("point_blank")
        .dummies([(2, 0), (8, 0)])
        .run(1.5);
    assert_eq!(game.enemy(0).damage_taken, 2.0 * DAMAGE);
    assert_eq!(game.enemy(1).damage_taken, DAMAGE);
}

#[test]
fn overkill_deals_five_times_the_damage() {
    assert_eq!(
        once("overkill").run(0.9).enemy(0).damage_taken,
        5.0 * DAMAGE
    );
}

#[test]
fn halve_removes_half_of_what_remains_once_a_body() {
    let game = today()
        .aimed("gun")
        .always("halve")
        .put(dummy(TARGET).health(1010))
        .run(1.9);
    assert_eq!(game.enemy(0).health, 500.0 - 2.0 * DAMAGE);
}

#[test]
fn gamble_kills_the_healthy_and_shields_the_wounded_for_five_seconds() {
    let mut game = today()
        .aimed("laser")
        .always("gamble")
        .put(dummy((6, 0)))
        .put(dummy(TARGET).health(1000).wounded(0.6))
        .run(5.9);
    assert!(!game.enemy(0).alive);
    assert_eq!(game.enemy(1).hits_taken, 1);
    assert_more(game.run_to(7.5).enemy(1).hits_taken, 1);
}

#[test]
fn gamble_halve_and_changes_of_side_or_shape_never_touch_players_or_bosses() {
    let game = today()
        .aimed("laser")
        .always("gamble")
        .always("halve")
        .always("turncoat")
        .always("polymorph")
        .patch("heads.laser.damage", 1)
        .patch("heads.laser.snap", 180)
        .patch("powers.head_laser.pace", "PerSecond(20)")
        .patch("difficulties.normal.crossfire_a_hit", 0.04)
        .patch("difficulties.normal.crossfire_a_second", 0.15)
        .bystander((3, 0))
        .put(boss("unicorn", (8, 0)))
        .run(0.12);
    assert_eq!(game.player().damage_taken, 2.0);
    assert_eq!(game.player().side, Side::Keepers);
    assert_eq!(game.enemy(0).hits_taken, 2);
    assert_eq!(game.enemy(0).side, Side::Horde);
}

#[test]
fn procs_set_off_other_procs_but_each_only_once_in_a_chain() {
    let game = frozen()
        .aimed("gun")
        .always("blast")
        .always("overkill")
        .dummies([TARGET, BESIDE])
        .run(0.9);
    assert_eq!(game.procs("blast"), 1);
    assert_eq!(game.procs("overkill"), 3);
}

#[test]
fn total_procs_scale_with_the_hit_and_base_procs_with_the_damage_stat() {
    let total = "blast arc time_bomb knockback laser_burst cross_beam tesla_host seekers twin_shot orbit_saw bouncing_saw \
        overkill";
    let base = "ignite pull repel black_hole poison_trail toxic_pool contagion stun slow sluggish reverse turncoat gild \
        collapse rupture frenzy echo";
    let doubled = total.split(' ').map(|proc| (proc, 2.0));
    let unchanged = base.split(' ').map(|proc| (proc, 1.0));
    let procs: Vec<_> = doubled.chain(unchanged).collect();

    // Each proc has a tower of its own, which fires one bullet.
    let mut arena = today()
        .tower_trial()
        .patch("powers.gun.pace", "Cooldown(10)")
        .player_at((0, 100));
    for (n, &(proc, _)) in (0..).zip(&procs) {
        let x = n % 6 * 30 - 90;
        let y = n / 6 * 30 - 90;
        let crowd = [TARGET, BESIDE, (5.0, 0.7), (5.2, 0.0), (5.0, -0.7)];
        arena = arena
            .small(proc)
            .certain(proc)
            .patch(&format!("modules.{proc}.kit.triggers.0.cooldown"), 1000)
            .put(tower((x, y)).head("gun"))
            .put(module("targeting_2", (x - 1, y)))
            .put(module(proc, (x - 1, y + 1)))
            .dummies(crowd.map(|at| (x, y).vec2() + at.vec2()));
    }
    let with_bullets_of = |factor: u32| {
        let damage = format!("(amount: Base({factor}))");
        arena
            .clone()
            .patch("powers.gun.damage", damage)
            .run(16)
            .towers()
    };
    let plain_towers = with_bullets_of(1);
    let strong_towers = with_bullets_of(2);
    for (index, (proc, factor)) in procs.into_iter().enumerate() {
        let single = plain_towers[index].damage_dealt - DAMAGE;
        let double = strong_towers[index].damage_dealt - 2.0 * DAMAGE;
        assert!(
            single > 0.1 && (double / single - factor).abs() < 0.02,
            "{proc}: {single}, then {double}"
        );
    }
}
