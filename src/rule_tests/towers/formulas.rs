//! The formulas by which modules and power feed a tower.

use crate::rule_tests::harness::*;

/// A gun whose damage modules add exactly 2.
fn gun() -> Arena {
    frozen()
        .unaimed("gun")
        .patch("modules.damage.kit.stats", "[Add(Damage, 2)]")
}

#[track_caller]
fn assert_damage(arena: Arena, expected: f64) {
    assert_near(arena.start().tower(0).mount().damage, expected, 1e-4);
}

#[test]
fn one_module_feeds_two_towers_in_full() {
    let game = gun()
        .put(tower((3, 0)).head("gun"))
        .put(tower((6, 0)).head("gun"))
        .put(module("damage", (2, 0)))
        .start();
    let damages = [0, 1, 2].map(|index| game.tower(index).mount().damage);
    assert_eq!(damages, [12.0, 12.0, 10.0]);
}

#[test]
fn a_destroyed_module_feeds_no_more() {
    let mut game = gun().with("damage").bystander((-7, 0)).start();
    game.must(Order::Demolish(tile(-1, -1))).run_to(4);
    assert_eq!(game.tower(0).mount().damage, DAMAGE);
}

#[test]
fn power_eight_doubles_damage_health_and_rate() {
    let plain = gun().run(5.1).tower(0);
    let strong = gun().first_tower(|tower| tower.power(8)).run(5.1).tower(0);
    assert_near(strong.mount().damage, 2.0 * plain.mount().damage, 1e-4);
    assert_near(strong.max_health, 2.0 * plain.max_health, 1e-4);
    assert_near(strong.mount().rate, 2.0 * plain.mount().rate, 1e-4);
    assert_eq!(strong.attacks(), 2 * plain.attacks());
}

#[test]
fn a_stat_bonus_goes_with_the_square_root_of_its_power() {
    assert_damage(
        gun().put(module("damage", (2, 0)).power(9)),
        10.0 + 2.0 * 3.0,
    );
}

#[test]
fn modules_of_one_kind_diminish_from_the_strongest_down() {
    let arena = gun()
        .with("damage")
        .with("damage")
        .put(module("damage", (2, 0)).power(4));
    assert_damage(arena, 10.0 + 4.0 + 2.0 * 0.85 + 2.0 * 0.85 * 0.85);
}

#[test]
fn a_liked_module_counts_double_after_diminishing_returns() {
    let liking = gun()
        .first_tower(|tower| tower.likes(&["damage", "range"]))
        .with("damage");
    assert_damage(liking.clone(), 14.0);
    assert_damage(liking.with("damage"), 10.0 + 2.0 * (2.0 + 2.0 * 0.85));
}

#[test]
fn each_module_in_reach_lowers_the_disliked_stat() {
    let disliking = gun().first_tower(|tower| tower.dislikes(Stat::Damage));
    assert_damage(
        disliking.with("range").with("health").with("targeting_1"),
        9.1,
    );
}

#[test]
fn a_long_module_with_one_tile_in_reach_gives_half_and_proc_power_adds_stacks() {
    let arena = frozen()
        .aimed("gun")
        .certain("blast")
        .patch("modules.blast.size", "Long")
        .put(dummy((4, 0)));
    let added_by = |blast| arena.clone().put(blast).run(0.9).enemy(0).damage_taken - DAMAGE;
    let blast = module("blast", (2, 0));
    let whole = added_by(blast.clone());
    assert_more(whole, 0);
    assert_near(added_by(blast.clone().turned()), whole / 2.0, 0.001);
    assert_near(added_by(blast.power(3)), whole * 3.0, 0.001);
}

#[test]
fn an_exotic_module_is_on_or_off() {
    let arena = gun().patch("modules.funnel.kit.stats", "[Times(Damage, 0.8)]");
    assert_damage(arena.clone().put(module("funnel", (2, 0)).turned()), 10.0);
    assert_damage(
        arena.with("funnel").put(module("funnel", (2, 0)).power(9)),
        8.0,
    );
}

#[test]
fn a_head_on_the_ground_adds_an_attack_scaled_by_the_root_of_a_quarter_of_its_power() {
    let game = frozen()
        .aimed("gun")
        .put(ground_head("laser", (0, 2)))
        .put(ground_head("laser", (0, -2)).power(16))
        .dummies([(3, 0), (6, 0)])
        .run(4.1);
    let mounts = game.tower(0).mounts;
    let figures: Vec<_> = mounts
        .iter()
        .map(|mount| (mount.damage, mount.rate))
        .collect();
    assert_eq!(figures, [(10.0, 2.0), (20.0, 2.0), (5.0, 0.5)]);
    assert_eq!(game.enemy(1).damage_taken, 8.0 * 20.0 + 2.0 * 5.0);
}

#[test]
fn a_proc_fires_about_as_often_on_a_flamethrower_as_on_a_gun() {
    let procs = |arena: Arena| {
        arena
            .with("slow")
            .patch("modules.slow.kit.triggers.0.chance", 0.5)
            .put(dummy((2.5, 0)).health(1e6))
            .run(400)
            .procs("slow")
    };
    let gun = procs(
        frozen()
            .aimed("gun")
            .patch("powers.gun.pace", "PerSecond(3)"),
    );
    assert_near(gun, 400, 0.12);
    assert_near(procs(frozen().aimed("flamethrower")), gun, 0.15);
}

#[test]
fn the_shown_rate_is_delivered_also_above_sixty_a_second() {
    for rate in [3.3, 23.0, 47.0, 61.0, 217.0] {
        let game = frozen()
            .aimed("gun")
            .with("attack_rate")
            .patch("powers.gun.pace", format!("PerSecond({rate})"))
            .put(dummy((2, 0)).health(1e6))
            .run(30);
        let shown = game.tower(0).mount().rate;
        assert_more(shown, rate);
        assert_near(game.enemy(0).hits_taken, 30.0 * shown, 0.02);
    }
}

#[test]
fn every_head_delivers_its_shown_rate() {
    let row = (0..)
        .zip(HEADS)
        .map(|(n, (head, ..))| tower((4 * n, 0)).head(head).power(3));
    for tower in today().tower_trial().put_all(row).run(60).towers() {
        assert_near(tower.attacks(), 60.0 * tower.mount().rate, 0.02);
    }
}

#[test]
fn a_proc_on_the_owner_rolls_once_for_an_attack_of_several_shots() {
    let game = frozen()
        .aimed("gun")
        .patch("powers.gun.pattern.count", 3)
        .patch("powers.gun.proc_coefficient", 1)
        .always("leech")
        .put(dummy((3, 0)))
        .run(4.9);
    let attacks = f64::from(game.tower(0).attacks());
    assert_more(game.enemy(0).hits_taken, 2.5 * attacks);
    assert_near(game.procs("leech"), attacks, 0.11);
}

#[test]
fn a_property_that_no_head_can_use_brings_no_drawback() {
    let damage = |head| {
        let arena = frozen()
            .aimed(head)
            .with("polar")
            .patch("modules.polar.kit.stats", "[Times(Damage, 0.5)]");
        arena.run(0.1).tower(0).mount().damage
    };
    assert_eq!(damage("gun"), DAMAGE / 2.0);
    assert_eq!(damage("pulse"), DAMAGE);
}

#[test]
fn a_heads_summons_keep_up_with_its_modules() {
    let dealt = |arena: Arena| arena.put(dummy((4, 0))).run(30).enemy(0).damage_taken;
    let hasty = frozen().aimed("hangar").with("attack_rate").patch(
        "modules.attack_rate.kit.stats",
        "[Percent(AttackRate, 200)]",
    );
    assert_more(dealt(hasty), 2.5 * dealt(frozen().aimed("hangar")));
}
