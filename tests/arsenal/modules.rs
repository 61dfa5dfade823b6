//! Stat modules, and the formulas by which modules and power feed a tower.

use crate::trial::*;

/// A gun whose damage modules add exactly 2.
fn gun() -> Trial {
    Trial::unaimed("gun").patch("modules.damage.kit.stats", "[Add(Damage, 2)]")
}

#[track_caller]
fn assert_damage(trial: Trial, expected: f64) {
    assert_near(tower(&trial.run(0.0), "damage"), expected, 1e-4);
}

#[test]
fn a_damage_module_adds_and_a_multiplier_multiplies() {
    let gain = |module, natural: f64| {
        let trial = Trial::aimed("gun")
            .with(module)
            .patch("heads.gun.damage", natural);
        harm(&trial.dummies(&[(4.0, 0.0)]).run(0.9), 0) - natural
    };
    let (added, multiplied) = (gain("damage", 10.0), gain("damage_multiplier", 10.0));
    assert_more(added.min(multiplied), 0.0);
    assert_near(gain("damage", 100.0), added, 0.001);
    assert_near(gain("damage_multiplier", 100.0), multiplied * 10.0, 0.001);
}

#[test]
fn an_attack_rate_module_makes_more_attacks() {
    assert_more(tower(&gun().with("attack_rate").run(20.1), "attacks"), 40.0);
}

#[test]
fn an_attack_speed_module_hastens_shots_and_blades() {
    let speed = |trial: Trial| length(point(&trial.run(0.6)["end"]["shots"][0]["velocity"]));
    assert_more(speed(gun().with("attack_speed")), speed(gun()) * 1.01);
    let lasts = |trial: Trial| seen(&trial.film(1.0, 0.02, 1.9), "hazards").len() as f64;
    assert_more(
        lasts(Trial::unaimed("sword")),
        lasts(Trial::unaimed("sword").with("attack_speed")),
    );
}

#[test]
fn a_proc_chance_module_makes_procs_likelier() {
    let trial = Trial::aimed("gun")
        .with("blast")
        .patch("modules.blast.kit.triggers.0.chance", 0.4);
    let procs = |trial: Trial| {
        number(
            &trial
                .enemy((4.0, 0.0), "still: true, health: 1e6")
                .run(200.0)["procs"]["blast"],
        )
    };
    assert_more(
        procs(trial.clone().with("proc_chance").with("proc_chance")),
        procs(trial) * 1.1,
    );
}

#[test]
fn a_regen_module_mends_the_tower() {
    let health = |trial: Trial| tower(&trial.tower("health: 0.5").run(3.0), "health");
    assert_more(health(gun().with("regen")), health(gun()));
}

#[test]
fn a_turn_speed_module_turns_the_head_sooner() {
    let angle = |trial: Trial| number(&mount(&trial.dummies(&[(-5.0, 1.0)]).run(0.2))["angle"]);
    assert_more(
        angle(Trial::aimed("gun").with("turn_speed")),
        angle(Trial::aimed("gun")),
    );
}

#[test]
fn a_range_module_reaches_further() {
    let trial = Trial::aimed("gun").dummies(&[(8.6, 0.0)]);
    assert_eq!(
        (
            hurt(&trial.run(2.0))[0],
            hurt(&trial.with("range").run(2.0))[0]
        ),
        (false, true)
    );
}

#[test]
fn a_health_module_raises_the_greatest_health() {
    assert_more(
        tower(&gun().with("health").run(0.0), "max_health"),
        tower(&gun().run(0.0), "max_health"),
    );
}

#[test]
fn a_pierce_module_carries_a_shot_through_one_more_body() {
    let report = Trial::aimed("gun")
        .with("pierce")
        .dummies(&[(3.0, 0.0), (4.0, 0.0), (5.0, 0.0)])
        .run(2.0);
    assert_eq!(hurt(&report), [true, true, false]);
}

#[test]
fn one_module_feeds_two_towers_in_full() {
    let trial = gun()
        .another_tower(r#"at: (3, 0), head: "gun""#)
        .another_tower(r#"at: (6, 0), head: "gun""#);
    let report = trial.module(r#"at: (2, 0), id: "damage""#).run(0.0);
    assert_eq!(
        [0, 1, 2].map(|index| number(&report["towers"][index]["damage"])),
        [12.0, 12.0, 10.0]
    );
}

#[test]
fn a_destroyed_module_feeds_no_more() {
    let trial = gun()
        .with("damage")
        .bystander((-7.0, 0.0))
        .field("commands: [(at: 0, order: Demolish((-1, -1)))]");
    assert_eq!(tower(&trial.run(4.0), "damage"), DAMAGE);
}

#[test]
fn power_eight_doubles_damage_health_and_rate() {
    let (plain, strong) = (gun().run(5.1), gun().tower("power: 8").run(5.1));
    for figure in ["damage", "max_health", "attack_rate", "attacks"] {
        assert_near(tower(&strong, figure), 2.0 * tower(&plain, figure), 1e-4);
    }
}

#[test]
fn a_stat_bonus_goes_with_the_square_root_of_its_power() {
    assert_damage(
        gun().module(r#"at: (2, 0), id: "damage", power: 9"#),
        10.0 + 2.0 * 3.0,
    );
}

#[test]
fn modules_of_one_kind_diminish_from_the_strongest_down() {
    let trial = gun()
        .with("damage")
        .with("damage")
        .module(r#"at: (2, 0), id: "damage", power: 4"#);
    assert_damage(trial, 10.0 + 4.0 + 2.0 * 0.85 + 2.0 * 0.85 * 0.85);
}

#[test]
fn a_liked_module_counts_double_after_diminishing_returns() {
    let liking = gun().tower(r#"likes: ["damage", "range"]"#).with("damage");
    assert_damage(liking.clone(), 14.0);
    assert_damage(liking.with("damage"), 10.0 + 2.0 * (2.0 + 2.0 * 0.85));
}

#[test]
fn each_module_in_reach_lowers_the_disliked_stat() {
    assert_damage(
        gun()
            .tower("dislikes: Damage")
            .with("range")
            .with("health")
            .with("targeting_1"),
        9.1,
    );
}

#[test]
fn a_long_module_with_one_tile_in_reach_gives_half_and_proc_power_adds_stacks() {
    let blast = |fields: &str| {
        let trial = Trial::aimed("gun")
            .certain("blast")
            .patch("modules.blast.size", "Long");
        harm(
            &trial
                .module(&format!(r#"id: "blast", {fields}"#))
                .dummies(&[(4.0, 0.0)])
                .run(0.9),
            0,
        ) - DAMAGE
    };
    let whole = blast("at: (2, 0)");
    assert_more(whole, 0.0);
    assert_near(blast("at: (2, 0), turned: true"), whole / 2.0, 0.001);
    assert_near(blast("at: (2, 0), power: 3"), whole * 3.0, 0.001);
}

#[test]
fn an_exotic_module_is_on_or_off() {
    let funnel = gun().patch("modules.funnel.kit.stats", "[Times(Damage, 0.8)]");
    assert_damage(
        funnel
            .clone()
            .module(r#"at: (2, 0), id: "funnel", turned: true"#),
        10.0,
    );
    assert_damage(
        funnel
            .with("funnel")
            .module(r#"at: (2, 0), id: "funnel", power: 9"#),
        8.0,
    );
}

#[test]
fn a_head_on_the_ground_adds_an_attack_scaled_by_the_root_of_a_quarter_of_its_power() {
    let trial = Trial::aimed("gun")
        .module(r#"at: (0, 2), head: "laser""#)
        .module(r#"at: (0, -2), head: "laser", power: 16"#);
    let report = trial.dummies(&[(3.0, 0.0), (6.0, 0.0)]).run(4.1);
    let figures = |mount: &Value| (number(&mount["damage"]), number(&mount["attack_rate"]));
    let mounts: Vec<_> = list(&report["towers"][0]["mounts"])
        .iter()
        .map(figures)
        .collect();
    assert_eq!(mounts, [(10.0, 2.0), (20.0, 2.0), (5.0, 0.5)]);
    assert_eq!(harm(&report, 1), 8.0 * 20.0 + 2.0 * 5.0);
}

#[test]
fn a_proc_fires_about_as_often_on_a_flamethrower_as_on_a_gun() {
    let procs = |trial: Trial| {
        let trial = trial
            .with("slow")
            .patch("modules.slow.kit.triggers.0.chance", 0.5);
        number(
            &trial
                .enemy((2.5, 0.0), "still: true, health: 1e6")
                .run(400.0)["procs"]["slow"],
        )
    };
    let gun = procs(Trial::aimed("gun").patch("powers.gun.pace", "PerSecond(3)"));
    assert_near(gun, 400.0, 0.12);
    assert_near(procs(Trial::aimed("flamethrower")), gun, 0.15);
}

#[test]
fn the_shown_rate_is_delivered_also_above_sixty_a_second() {
    for rate in [3.3, 23.0, 47.0, 61.0, 217.0] {
        let trial = Trial::aimed("gun")
            .with("attack_rate")
            .patch("powers.gun.pace", format!("PerSecond({rate})"));
        let report = trial
            .enemy((2.0, 0.0), "still: true, health: 1e6")
            .run(30.0);
        assert_more(tower(&report, "attack_rate"), rate);
        assert_near(hits(&report, 0) / 30.0, tower(&report, "attack_rate"), 0.02);
    }
}

#[test]
fn every_head_delivers_its_shown_rate() {
    let trial = HEADS
        .iter()
        .zip(0..)
        .fold(Trial::empty(), |trial, ((head, ..), n)| {
            trial.another_tower(&format!(r#"at: ({}, 0), head: "{head}", power: 3"#, 4 * n))
        });
    for each in list(&trial.run(60.0)["towers"]) {
        assert_near(
            number(&each["attacks"]) / 60.0,
            number(&each["attack_rate"]),
            0.02,
        );
    }
}

#[test]
fn a_proc_on_the_owner_rolls_once_for_an_attack_of_several_shots() {
    let trial = Trial::aimed("gun")
        .patch("powers.gun.pattern.count", 3)
        .patch("powers.gun.proc_coefficient", 1);
    let report = trial.always("leech").dummies(&[(3.0, 0.0)]).run(4.9);
    assert_more(hits(&report, 0), 2.5 * tower(&report, "attacks"));
    assert_near(
        number(&report["procs"]["leech"]),
        tower(&report, "attacks"),
        0.11,
    );
}

#[test]
fn a_property_that_no_head_can_use_brings_no_drawback() {
    let damage = |head| {
        let trial = Trial::aimed(head)
            .with("polar")
            .patch("modules.polar.kit.stats", "[Times(Damage, 0.5)]");
        tower(&trial.run(0.1), "damage")
    };
    assert_eq!([damage("gun"), damage("pulse")], [DAMAGE / 2.0, DAMAGE]);
}

#[test]
fn a_heads_summons_keep_up_with_its_modules() {
    let dealt = |trial: Trial| harm(&trial.dummies(&[(4.0, 0.0)]).run(30.0), 0);
    let hasty = Trial::aimed("hangar").with("attack_rate").patch(
        "modules.attack_rate.kit.stats",
        "[Percent(AttackRate, 200)]",
    );
    assert_more(dealt(hasty), 2.5 * dealt(Trial::aimed("hangar")));
}
