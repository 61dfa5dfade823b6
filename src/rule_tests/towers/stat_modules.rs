//! What each stat module does.

use crate::rule_tests::harness::*;

fn gun() -> Arena {
    today().unaimed("gun")
}

#[test]
fn a_damage_module_adds_and_a_multiplier_multiplies() {
    let gain = |module, natural: f32| {
        let arena = today()
            .aimed("gun")
            .with(module)
            .patch("heads.gun.damage", natural);
        arena.put(dummy((4, 0))).run(0.9).enemy(0).damage_taken - natural
    };
    let added = gain("damage", 10.0);
    let multiplied = gain("damage_multiplier", 10.0);
    assert_more(added.min(multiplied), 0);
    assert_near(gain("damage", 100.0), added, 0.001);
    assert_near(gain("damage_multiplier", 100.0), multiplied * 10.0, 0.001);
}

#[test]
fn an_attack_rate_module_makes_more_attacks() {
    assert_more(gun().with("attack_rate").run(20.1).tower(0).attacks(), 40);
}

#[test]
fn an_attack_speed_module_hastens_shots_and_blades() {
    let speed = |arena: Arena| arena.run(0.6).frame().shots[0].velocity.length();
    assert_more(speed(gun().with("attack_speed")), speed(gun()) * 1.01);
    let swing_frames = |arena: Arena| hazards_in(&arena.start().film(1, 0.02, 1.9)).len();
    let sword = today().unaimed("sword");
    assert!(swing_frames(sword.clone().with("attack_speed")) < swing_frames(sword));
}

#[test]
fn a_proc_chance_module_makes_procs_likelier() {
    let arena = today()
        .aimed("gun")
        .with("blast")
        .patch("modules.blast.kit.triggers.0.chance", 0.4)
        .put(dummy((4, 0)).health(1e6));
    let plain = arena.run(200).procs("blast");
    let lucky = arena
        .with("proc_chance")
        .with("proc_chance")
        .run(200)
        .procs("blast");
    assert_more(plain, 0);
    assert_more(lucky, f64::from(plain) * 1.1);
}

#[test]
fn a_regen_module_mends_the_tower() {
    let damaged = gun().first_tower(|tower| tower.health(0.5));
    let left_alone = damaged.run(3).tower(0);
    assert_more(
        damaged.with("regen").run(3).tower(0).health,
        left_alone.health,
    );
}

#[test]
fn a_turn_speed_module_turns_the_head_sooner() {
    let arena = today().aimed("gun").put(dummy((-5, 1)));
    let angle = |arena: Arena| arena.run(0.2).tower(0).mount().angle;
    assert_more(angle(arena.clone().with("turn_speed")), angle(arena));
}

#[test]
fn a_range_module_reaches_further() {
    let arena = today().aimed("gun").put(dummy((8.6, 0)));
    assert_eq!(arena.run(2).hurt(), [false]);
    assert_eq!(arena.with("range").run(2).hurt(), [true]);
}

#[test]
fn a_health_module_raises_the_greatest_health() {
    let plain = gun().start().tower(0);
    assert_more(
        gun().with("health").start().tower(0).max_health,
        plain.max_health,
    );
}

#[test]
fn a_pierce_module_carries_a_shot_through_one_more_body() {
    let game = today()
        .aimed("gun")
        .with("pierce")
        .dummies([(3, 0), (4, 0), (5, 0)])
        .run(2);
    assert_eq!(game.hurt(), [true, true, false]);
}
