//! Whom a tower aims at, and whom it hurts.

use crate::rule_tests::harness::*;

fn unaimed_gun() -> Arena {
    frozen().unaimed("gun")
}

fn aimed_gun() -> Arena {
    frozen().aimed("gun")
}

#[test]
fn an_unaimed_gun_turns_steadily_and_hurts_a_player_in_its_sweep() {
    let mut game = unaimed_gun()
        .patch("powers.gun.pace", "PerSecond(20)")
        .bystander((0, 3))
        .start();
    let first_angle = game.run_to(0.2).tower(0).mount().angle;
    assert_more(first_angle, 0);
    assert_near(
        game.run_to(0.6).tower(0).mount().angle,
        3.0 * first_angle,
        0.01,
    );
    assert_near(game.run_to(10).tower(0).attacks(), 200, 0.01);
    assert_more(game.player().damage_taken, 0);
}

#[test]
fn targeting_one_rests_until_an_enemy_is_in_range() {
    let game = unaimed_gun()
        .with("targeting_1")
        .bystander((0, 3))
        .put(dummy((12, 0)))
        .run(3);
    assert_eq!(game.tower(0).attacks(), 0);
}

#[test]
fn targeting_one_aims_at_a_nearer_player() {
    let arena = unaimed_gun().with("targeting_1").put(dummy((5, 0)));
    let nearer = arena.clone().bystander((0, 3)).run(3);
    assert_more(nearer.player().damage_taken, 0);
    assert_eq!(nearer.hurt(), [false]);
    let further = arena.bystander((0, 7)).run(3);
    assert_eq!(further.player().damage_taken, 0.0);
    assert_eq!(further.hurt(), [true]);
}

#[test]
fn targeting_two_never_aims_at_a_player_even_beside_targeting_one() {
    let game = aimed_gun()
        .with("targeting_1")
        .bystander((0, 3))
        .put(dummy((5, 0)))
        .run(3);
    assert_eq!(game.player().damage_taken, 0.0);
    assert_eq!(game.hurt(), [true]);
}

#[test]
fn targeting_two_still_hurts_a_player_in_the_way() {
    let game = aimed_gun().bystander((3, 0)).put(dummy((5, 0))).run(3);
    assert_more(game.player().damage_taken, 0);
}

#[test]
fn targeting_three_spares_players_from_shots_and_procs_from_level_fifteen() {
    let at_level = |level| {
        unaimed_gun()
            .first_tower(|tower| tower.level(level))
            .with("targeting_3")
            .always("blast")
            .bystander((4, 0))
            .put(dummy((5, 0)))
            .run(3)
    };
    assert_more(at_level(14).player().damage_taken, 0);
    let seasoned = at_level(15);
    assert_eq!(seasoned.player().damage_taken, 0.0);
    assert_more(seasoned.procs("blast"), 0);
}

#[test]
fn no_tower_aims_at_your_structures() {
    let game = unaimed_gun()
        .with("targeting_1")
        .put(tower((0, 3)))
        .put(wall((-3, 0)))
        .put(dummy((7, 0)))
        .run(2);
    assert_eq!(game.tower(0).mount().target, Some(game.enemy(0).id));
}

#[test]
fn every_head_and_its_procs_pass_over_your_structures() {
    for (head, _, range) in HEADS.into_iter().filter(|(head, ..)| *head != "mint") {
        let game = today()
            .aimed(head)
            .always("blast")
            .put(wall((2, -1)).to((2, 2)))
            .put(tower((3, 2)))
            .put(dummy((range * 0.8, 0)))
            .run(6);
        assert_eq!(game.hurt(), [true], "{head}");
        assert_eq!(hits(&game.frame().structures), [0; 8], "{head}");
    }
}

#[test]
fn the_aura_doubles_the_attack_rate() {
    let attacks = |gap| unaimed_gun().orb_at((0, gap)).run(10.1).tower(0).attacks();
    assert_eq!(attacks(5.5), 40);
    assert_eq!(attacks(7.5), 20);
}

#[test]
fn the_aura_gives_homing() {
    let arena = unaimed_gun()
        .patch("heads.gun.turn_speed", 0)
        .put(dummy((6, 1.5)));
    assert_eq!(arena.run(3).hurt(), [false]);
    assert_eq!(arena.orb_at((-4, 0)).run(3).hurt(), [true]);
}

#[test]
fn a_head_turns_at_its_speed_then_snaps_and_only_then_fires() {
    let mut game = aimed_gun()
        .patch("heads.gun.turn_speed", 30)
        .patch("heads.gun.snap", 30)
        .put(dummy((0, 5)))
        .start();
    let before = game.run_to(1.9).tower(0).mount();
    assert_near(before.angle, 57, 0.02);
    assert_eq!(before.attacks, 0);
    let after = game.run_to(2.1).tower(0).mount();
    assert_near(after.angle, 90, 0.001);
    assert_eq!(after.attacks, 1);
}

#[test]
fn each_priority_picks_its_own_enemy() {
    let priorities = [
        Priority::Nearest,
        Priority::NearestOrb,
        Priority::Strongest,
        Priority::Weakest,
        Priority::Flyers,
    ];
    for (index, priority) in priorities.into_iter().enumerate() {
        let game = aimed_gun()
            .first_tower(|tower| tower.priority(priority))
            .put(dummy((3, 0)).health(500))
            .put(dummy((0, 6)).health(500))
            .put(dummy((-5, 0)).health(900))
            .put(dummy((0, -5)).health(200))
            .put(dummy((5, -5)).health(500).adjectives(&["flying"]))
            .run(2);
        let mut expected = [false; 5];
        expected[index] = true;
        assert_eq!(game.hurt(), expected, "{priority:?}");
    }
}

#[test]
fn setting_a_priority_needs_targeting_two() {
    let order = Order::Prioritise(tile(0, 0), Priority::Weakest);
    let mut crude = unaimed_gun().with("targeting_1").start();
    assert_eq!(crude.order(order.clone()), Err(Refusal::NeedsTargeting));
    let mut game = aimed_gun()
        .put(dummy((3, 0)))
        .put(dummy((0, 6)).health(99))
        .start();
    assert_eq!(game.must(order).run_to(2).hurt(), [false, true]);
}

#[test]
fn range_stops_at_twenty_four_tiles() {
    let game = aimed_gun()
        .patch("powers.gun.range", 60)
        .put(dummy((26, 0)))
        .run(2);
    assert_eq!(game.tower(0).mount().range, 24.0);
    assert_eq!(game.tower(0).attacks(), 0);
}

#[test]
fn crossfire_is_capped_for_a_hit_and_for_a_second() {
    let arena = unaimed_gun()
        .patch("heads.gun.turn_speed", 0)
        .patch("heads.gun.damage", 5000)
        .patch("difficulties.normal.crossfire_a_hit", 0.06)
        .patch("difficulties.normal.crossfire_a_second", 0.25)
        .bystander((3, 0));
    let share_lost = |game: Game| game.player().damage_taken / game.player().max_health;
    assert_near(share_lost(arena.run(0.9)), 0.06, 0.001);
    let hail = arena.patch("powers.gun.pace", "PerSecond(60)");
    assert_near(share_lost(hail.run(1)), 0.25, 0.001);
    assert_near(share_lost(hail.run(2)), 0.5, 0.001);
}

#[test]
fn your_own_areas_wear_the_dropped_orb_to_three_quarters_and_no_further() {
    let arena = frozen().unaimed("pulse").patch("heads.pulse.damage", 70);
    let dropped = arena.clone().orb_at((2.5, 0)).run(20).orb();
    assert_near(dropped.health, dropped.max_health * 0.75, 0.001);
    let carried = arena.player_at((2.5, 0)).run(2).orb();
    assert_eq!(carried.damage_taken, 0.0);
}

#[test]
fn a_manual_tower_fires_at_the_cursor() {
    let mut game = aimed_gun()
        .with("manual")
        .dummies([(3, 0), (0, -6)])
        .start();
    game.steer(keys().aim((0, -10))).run_to(3);
    assert_eq!(game.hurt(), [false, true]);
}

#[test]
fn a_sector_keeps_to_its_arc_and_hits_harder() {
    let game = today()
        .aimed("gun")
        .with("sector")
        .first_tower(|tower| tower.aim((1, 9)))
        .dummies([(3, 0), (2, 6)])
        .run(3);
    assert_eq!(game.hurt(), [false, true]);
    let inside = game.enemy(1);
    assert_more(inside.damage_taken / inside.hits_taken as f32, DAMAGE);
}

#[test]
fn a_sector_holds_unaimed_and_random_fire_within_its_arc() {
    let sector = unaimed_gun()
        .with("sector")
        .first_tower(|tower| tower.aim((1, 9)));
    for arena in [sector.clone(), sector.with("random")] {
        let shots = shots_in(&arena.start().film(1, 0.2, 8));
        assert!(shots.len() > 10);
        for shot in shots {
            assert!((44.0..136.0).contains(&degrees(shot.velocity)), "{shot:?}");
        }
    }
}

#[test]
fn artillery_fires_slowly_and_far_but_not_close_by() {
    let game = today()
        .aimed("gun")
        .with("artillery")
        .dummies([(0, 3), (11, 0)])
        .run(4);
    assert_eq!(game.hurt(), [false, true]);
    assert_more(2, game.tower(0).mount().rate);
}

#[test]
fn only_a_detector_aims_at_a_cloaked_enemy() {
    let cloaked = dummy((5, 0))
        .health(999)
        .adjectives(&["tricky"])
        .upgrades(&["cloak"]);
    let arena = aimed_gun().put(cloaked);
    assert_eq!(arena.run(3).tower(0).attacks(), 0);
    assert_eq!(arena.with("detector").run(3).hurt(), [true]);
}
