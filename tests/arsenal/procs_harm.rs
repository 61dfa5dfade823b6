//! The procs that deal damage. Each is tried on a gun whose first bullet lands before 0.9 seconds.

use crate::trial::*;

const TARGET: Point = (4.0, 0.0);
const BESIDE: Point = (4.0, 1.2);

fn once(id: &str) -> Trial {
    Trial::aimed("gun").once(id).dummies(&[TARGET])
}

/// The target's damage beyond that of the bullets, at a time when none is in flight.
fn extra(report: &Value) -> f64 {
    harm(report, 0) - tower(report, "attacks") * DAMAGE
}

fn hits_in(report: &Value, frame: usize, index: usize) -> f64 {
    number(&frames(report)[frame]["enemies"][index]["hits_taken"])
}

#[test]
fn blast_explodes_on_hit() {
    assert_eq!(
        hurt(&once("blast").dummies(&[BESIDE, (4.0, 6.0)]).run(0.9)),
        [true, true, false]
    );
}

#[test]
fn ignite_keeps_burning() {
    let report = once("ignite").run(2.4);
    assert_eq!(enemy(&report, 0)["statuses"]["burning"], 1);
    assert_more(extra(&report), extra(&once("ignite").run(0.9)));
}

#[test]
fn arc_jumps_on_from_neighbour_to_neighbour() {
    let report = once("arc")
        .dummies(&[(4.0, 2.0), (4.0, 4.0), (4.0, 6.0), (4.0, -9.0)])
        .run(0.9);
    assert_eq!(
        [0, 1, 2, 3, 4].map(|index| hits(&report, index)),
        [1.0, 1.0, 1.0, 1.0, 0.0]
    );
}

#[test]
fn time_bomb_explodes_after_a_delay() {
    let report = once("time_bomb").dummies(&[BESIDE]).film(1.0, 9.0, 4.0);
    assert_eq!(
        (
            hits_in(&report, 0, 1),
            seen(&report, "warnings").len(),
            hits(&report, 1)
        ),
        (0.0, 1, 1.0)
    );
}

#[test]
fn laser_burst_sends_rays_to_the_neighbours_wherever_they_stand() {
    for neighbours in [[(5.5, 2.0), (4.0, -2.5)], [(3.5, 2.5), (6.0, -1.5)]] {
        let report = once("laser_burst")
            .dummies(&neighbours)
            .dummies(&[(4.0, 20.0)])
            .run(0.9);
        assert_eq!(
            (hurt(&report), hits(&report, 0)),
            (vec![true, true, true, false], 1.0)
        );
    }
}

#[test]
fn cross_beam_sends_rays_in_four_directions() {
    let report = once("cross_beam")
        .dummies(&[(7.0, 0.0), (4.0, 3.0), (4.0, -3.0), (6.0, 2.0)])
        .bystander((-2.0, 0.0));
    let report = report.run(0.9);
    assert_eq!(hurt(&report), [true, true, true, true, false]);
    assert_more(player_harm(&report), 0.0);
}

#[test]
fn tesla_host_keeps_shocking_its_neighbours() {
    let report = once("tesla_host").dummies(&[BESIDE]).run(3.4);
    assert_more(hits(&report, 1), 1.0);
    assert_eq!(extra(&report), 0.0);
}

#[test]
fn seekers_home_on_an_enemy_off_their_paths() {
    let report = once("seekers").dummies(&[(6.5, 2.2)]).film(0.75, 9.0, 3.0);
    assert_more(seen(&report, "shots").len() as f64, 1.0);
    assert_more(hits(&report, 1), 1.0);
}

#[test]
fn twin_shot_flies_off_in_opposite_directions() {
    assert_eq!(
        hurt(
            &once("twin_shot")
                .dummies(&[(4.0, 3.0), (4.0, -3.0), (7.0, 0.0)])
                .run(1.4)
        ),
        [true, true, true, false]
    );
}

#[test]
fn shrapnel_flies_when_the_target_dies_and_not_before() {
    let burst = |health: u32| {
        let trial = Trial::aimed("gun")
            .once("shrapnel")
            .enemy(TARGET, &format!("still: true, health: {health}"));
        let report = trial.film(0.0, 1.0 / 30.0, 2.0);
        let first = frames(&report)
            .iter()
            .find(|frame| list(&frame["shots"]).len() > 3)
            .expect("fragments");
        list(&first["enemies"]).is_empty()
    };
    assert!(burst(5) && burst(25));
    let trial = Trial::aimed("gun")
        .once("shrapnel")
        .enemy(TARGET, "still: true, health: 5");
    assert_eq!(
        hurt(
            &trial
                .enemy((5.0, 1.2), r#"still: true, health: 999, shape: "octagon""#)
                .run(0.95)
        ),
        [true, true]
    );
}

#[test]
fn orbit_saw_circles_the_target_and_cuts_its_neighbours() {
    let report = once("orbit_saw")
        .dummies(&[BESIDE, (4.0, -1.2)])
        .film(1.0, 0.25, 3.0);
    let saws = seen(&report, "hazards");
    saws.iter().for_each(|saw| {
        assert_near(
            distance(at(saw), TARGET),
            distance(at(saws[0]), TARGET),
            0.01,
        )
    });
    assert_more(distance(at(saws[0]), at(saws[1])), 0.5);
    assert_eq!(hurt(&report), [true; 3]);
}

#[test]
fn bouncing_saw_ricochets_off_rock_and_from_body_to_body() {
    let trial = once("bouncing_saw").patch("powers.proc_bouncing_saw.pattern.spread", 0);
    let report = trial.clone().dummies(&[(7.0, 0.0), (7.0, 2.0)]).run(2.9);
    assert_more(hits(&report, 2), 1.0);
    let report = trial
        .field("rocks: [((8, -3), (8, 3))]")
        .film(0.7, 0.05, 1.4);
    assert!(
        seen(&report, "shots")
            .iter()
            .any(|shot| point(&shot["velocity"]).0 < 0.0)
    );
}

#[test]
fn poison_trail_lies_behind_a_walker_and_hurts_those_who_follow() {
    let report = Trial::aimed("laser")
        .once("poison_trail")
        .walker((4.0, -3.0))
        .enemy((4.0, -7.0), "health: 999");
    let report = report
        .patch("powers.head_laser.range", 4.5)
        .patch("powers.head_laser.damage", "(amount: Flat(0.01))");
    let report = report.run(3.0);
    let patches: Vec<_> = list(&report["end"]["hazards"]).iter().map(at).collect();
    assert!(
        patches.len() > 2
            && patches
                .iter()
                .all(|patch| patch.1 <= at(enemy(&report, 0)).1),
        "{patches:?}"
    );
    assert_more(harm(&report, 1), 1.0);
}

#[test]
fn toxic_pool_hurts_what_stands_in_it_but_not_flyers() {
    let flyer = r#"still: true, health: 999, adjectives: ["flying"]"#;
    let report = once("toxic_pool")
        .dummies(&[BESIDE])
        .enemy((4.0, -1.2), flyer)
        .run(3.0);
    assert_more(hits(&report, 1), 2.0);
    assert_eq!(hits(&report, 2), 0.0);
}

#[test]
fn contagion_poisons_whatever_touches_the_target() {
    let report = once("contagion")
        .dummies(&[(4.0, 0.8), (4.0, -3.0)])
        .run(3.0);
    assert_more(number(&enemy(&report, 1)["statuses"]["poisoned"]), 0.0);
    assert_eq!(hurt(&report), [true, true, false]);
}

#[test]
fn echo_stores_the_hits_then_deals_them_to_all_around() {
    let echo = |rate: u32| {
        let trial = once("echo")
            .dummies(&[BESIDE])
            .patch("powers.gun.pace", format!("PerSecond({rate})"));
        let report = trial.film(1.5, 9.0, 8.0);
        assert_eq!((hits_in(&report, 0, 1), hits(&report, 1)), (0.0, 1.0));
        harm(&report, 1)
    };
    assert_near(echo(20), 2.0 * echo(10), 0.06);
}

#[test]
fn collapse_detonates_its_stacks_together_after_a_delay() {
    let single = harm(&once("collapse").dummies(&[BESIDE]).run(6.0), 1);
    let report = Trial::aimed("gun")
        .always("collapse")
        .dummies(&[TARGET, BESIDE])
        .film(0.0, 1.0 / 60.0, 4.5);
    let burst = (0..frames(&report).len())
        .find(|&frame| hits_in(&report, frame, 1) > 0.0)
        .expect("a detonation");
    let stacks = number(&frames(&report)[burst - 1]["enemies"][0]["statuses"]["collapsing"]);
    assert_more(stacks, 2.0);
    assert_near(
        number(&frames(&report)[burst]["enemies"][1]["damage_taken"]),
        single * stacks,
        0.001,
    );
}

/// What a proc adds to a laser's first hit on an enemy that walks at this speed.
fn added_at_speed(id: &str, speed: f64) -> f64 {
    let trial = Trial::aimed("laser")
        .once(id)
        .patch("rules.enemies.speed", speed)
        .walker((4.0, -speed));
    let report = trial
        .patch("heads.laser.snap", 180)
        .run(1.9 + if id == "rupture" { 1.0 } else { 0.0 });
    extra(&report)
}

#[test]
fn rupture_hurts_for_every_tile_moved() {
    let still = extra(&once("rupture").run(2.9));
    // Both walk for 1.9 seconds, and so pass 2 and 4 tiles.
    let (slow, fast) = (
        added_at_speed("rupture", 1.2) - still,
        added_at_speed("rupture", 2.4) - still,
    );
    assert_more(slow, 0.0);
    assert_near(fast, 2.0 * slow, 0.01);
}

#[test]
fn friction_grows_with_the_speed_of_the_target() {
    assert_eq!(extra(&once("friction").run(0.9)), 0.0);
    let slow = added_at_speed("friction", 2.0);
    assert_more(slow, 0.0);
    assert_near(added_at_speed("friction", 4.0), 2.0 * slow, 0.05);
}

#[test]
fn point_blank_doubles_damage_close_to_the_tower() {
    let report = Trial::aimed("laser")
        .with("point_blank")
        .dummies(&[(2.0, 0.0), (8.0, 0.0)])
        .run(1.5);
    assert_eq!((harm(&report, 0), harm(&report, 1)), (2.0 * DAMAGE, DAMAGE));
}

#[test]
fn overkill_deals_five_times_the_damage() {
    assert_eq!(harm(&once("overkill").run(0.9), 0), 5.0 * DAMAGE);
}

#[test]
fn halve_removes_half_of_what_remains_once_a_body() {
    let report = Trial::aimed("gun")
        .always("halve")
        .enemy(TARGET, "still: true, health: 1010")
        .run(1.9);
    assert_eq!(enemy(&report, 0)["health"], 500.0 - 2.0 * DAMAGE);
}

#[test]
fn gamble_kills_the_healthy_and_shields_the_wounded_for_five_seconds() {
    let trial = Trial::aimed("laser")
        .always("gamble")
        .dummies(&[(6.0, 0.0)]);
    let report = trial
        .enemy(TARGET, "still: true, health: 1000, wounded: 0.6")
        .film(5.9, 9.0, 7.5);
    assert_eq!(enemy(&report, 0)["alive"], false);
    assert_eq!(hits_in(&report, 0, 0), 1.0);
    assert_more(hits(&report, 1), 1.0);
}

#[test]
fn gamble_halve_and_changes_of_side_or_shape_never_touch_players_or_bosses() {
    let trial = ["gamble", "halve", "turncoat", "polymorph"]
        .into_iter()
        .fold(Trial::aimed("laser"), Trial::always);
    let trial = trial
        .patch("heads.laser.damage", 1)
        .patch("heads.laser.snap", 180)
        .patch("powers.head_laser.pace", "PerSecond(20)");
    let report = trial
        .bystander((3.0, 0.0))
        .field(r#"bosses: [(id: "unicorn", at: (9, 1))]"#)
        .run(0.12);
    assert_eq!(
        (player_harm(&report), &report["player"]["side"]),
        (2.0, &"keepers".into())
    );
    assert_eq!(
        (hits(&report, 0), &enemy(&report, 0)["side"]),
        (2.0, &"horde".into())
    );
}

#[test]
fn procs_set_off_other_procs_but_each_only_once_in_a_chain() {
    let report = Trial::aimed("gun")
        .always("blast")
        .always("overkill")
        .dummies(&[TARGET, BESIDE])
        .run(0.9);
    assert_eq!(
        (
            number(&report["procs"]["blast"]),
            number(&report["procs"]["overkill"])
        ),
        (1.0, 3.0)
    );
}

#[test]
fn total_procs_scale_with_the_hit_and_base_procs_with_the_damage_stat() {
    let total = "blast arc time_bomb knockback laser_burst cross_beam tesla_host seekers twin_shot orbit_saw bouncing_saw \
        overkill";
    let base = "ignite pull repel black_hole poison_trail toxic_pool contagion stun slow sluggish reverse turncoat gild \
        collapse rupture frenzy echo";
    let procs: Vec<_> = total
        .split(' ')
        .map(|id| (id, 2.0))
        .chain(base.split(' ').map(|id| (id, 1.0)))
        .zip(0..)
        .collect();
    // Each proc has a tower of its own, which fires one bullet.
    let mut trial = Trial::empty()
        .patch("powers.gun.pace", "Cooldown(10)")
        .player((0.0, 100.0));
    for &((id, _), n) in &procs {
        let (x, y) = (n % 6 * 30 - 90, n / 6 * 30 - 90);
        let near = |(right, down): Point| (f64::from(x) + right, f64::from(y) + down);
        trial = (trial
            .small(id)
            .certain(id)
            .patch(&format!("modules.{id}.kit.triggers.0.cooldown"), 1000))
        .another_tower(&format!(r#"at: ({x}, {y}), head: "gun""#))
        .module(&format!(r#"at: ({}, {y}), id: "targeting_2""#, x - 1))
        .module(&format!(r#"at: ({}, {}), id: "{id}""#, x - 1, y + 1))
        .dummies(&[TARGET, BESIDE, (5.0, 0.7), (5.2, 0.0), (5.0, -0.7)].map(near));
    }
    let with_bullets_of = |factor: u32| {
        trial
            .clone()
            .patch("powers.gun.damage", format!("(amount: Base({factor}))"))
            .run(16.0)
    };
    let (single, double) = (with_bullets_of(1), with_bullets_of(2));
    for ((id, factor), n) in procs {
        let dealt = |report: &Value| number(&report["towers"][n as usize]["damage_dealt"]);
        let (single, double) = (dealt(&single) - DAMAGE, dealt(&double) - 2.0 * DAMAGE);
        assert!(
            single > 0.1 && (double / single - factor).abs() < 0.02,
            "{id}: {single}, then {double}"
        );
    }
}
