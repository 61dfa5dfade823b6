//! Whom a tower aims at, and whom it hurts.

use crate::trial::*;

#[test]
fn an_unaimed_gun_turns_steadily_and_hurts_a_player_in_its_sweep() {
    let report = Trial::unaimed("gun")
        .patch("powers.gun.pace", "PerSecond(20)")
        .bystander((0.0, 3.0))
        .film(0.2, 0.2, 10.0);
    let angle = |frame: usize| number(&mount_in(&frames(&report)[frame])["angle"]);
    assert_more(angle(0), 0.0);
    assert_near(angle(2), 3.0 * angle(0), 0.01);
    assert_near(tower(&report, "attacks"), 200.0, 0.01);
    assert_more(player_harm(&report), 0.0);
}

#[test]
fn targeting_one_rests_until_an_enemy_is_in_range() {
    let report = Trial::unaimed("gun")
        .with("targeting_1")
        .bystander((0.0, 3.0))
        .dummies(&[(12.0, 0.0)])
        .run(3.0);
    assert_eq!(tower(&report, "attacks"), 0.0);
}

#[test]
fn targeting_one_aims_at_a_nearer_player() {
    let trial = Trial::unaimed("gun")
        .with("targeting_1")
        .dummies(&[(5.0, 0.0)]);
    let (nearer, further) = (
        trial.clone().bystander((0.0, 3.0)).run(3.0),
        trial.bystander((0.0, 7.0)).run(3.0),
    );
    assert_eq!(
        (player_harm(&nearer) > 0.0, harm(&nearer, 0) > 0.0),
        (true, false)
    );
    assert_eq!(
        (player_harm(&further) > 0.0, harm(&further, 0) > 0.0),
        (false, true)
    );
}

#[test]
fn targeting_two_never_aims_at_a_player_even_beside_targeting_one() {
    let report = Trial::aimed("gun")
        .with("targeting_1")
        .bystander((0.0, 3.0))
        .dummies(&[(5.0, 0.0)])
        .run(3.0);
    assert_eq!(player_harm(&report), 0.0);
    assert_more(harm(&report, 0), 0.0);
}

#[test]
fn targeting_two_still_hurts_a_player_in_the_way() {
    assert_more(
        player_harm(
            &Trial::aimed("gun")
                .bystander((3.0, 0.0))
                .dummies(&[(5.0, 0.0)])
                .run(3.0),
        ),
        0.0,
    );
}

#[test]
fn targeting_three_spares_players_from_shots_and_procs_from_level_fifteen() {
    let trial = Trial::unaimed("gun")
        .with("targeting_3")
        .always("blast")
        .bystander((4.0, 0.0))
        .dummies(&[(5.0, 0.0)]);
    assert_more(player_harm(&trial.clone().tower("level: 14").run(3.0)), 0.0);
    let seasoned = trial.tower("level: 15").run(3.0);
    assert_eq!(player_harm(&seasoned), 0.0);
    assert_more(number(&seasoned["procs"]["blast"]), 0.0);
}

#[test]
fn no_tower_aims_at_your_structures() {
    let trial = Trial::unaimed("gun")
        .with("targeting_1")
        .another_tower("at: (0, 3)")
        .field("walls: [(at: (-3, 0))]");
    let report = trial.dummies(&[(7.0, 0.0)]).run(2.0);
    assert_eq!(mount(&report)["target"], enemy(&report, 0)["id"]);
}

#[test]
fn every_head_and_its_procs_pass_over_your_structures() {
    for (head, _, range) in HEADS.into_iter().filter(|(head, ..)| *head != "mint") {
        let trial = Trial::aimed(head)
            .always("blast")
            .field("walls: [(at: (2, -1), to: (2, 2))]");
        let report = trial
            .another_tower("at: (3, 2)")
            .dummies(&[(range * 0.8, 0.0)])
            .run(6.0);
        assert!(hurt(&report)[0], "{head}");
        assert!(
            list(&report["end"]["structures"])
                .iter()
                .all(|each| each["hits_taken"] == 0),
            "{head}"
        );
        assert_eq!(list(&report["end"]["structures"]).len(), 8, "{head}");
    }
}

#[test]
fn the_aura_doubles_the_attack_rate() {
    let attacks = |orb: Point| {
        tower(
            &Trial::unaimed("gun")
                .field(&format!("orb: {}", spot(orb)))
                .run(10.1),
            "attacks",
        )
    };
    assert_eq!((attacks((0.0, 5.5)), attacks((0.0, 7.5))), (40.0, 20.0));
}

#[test]
fn the_aura_gives_homing() {
    let trial = Trial::unaimed("gun")
        .patch("heads.gun.turn_speed", 0)
        .dummies(&[(6.0, 1.5)]);
    assert_eq!(harm(&trial.run(3.0), 0), 0.0);
    assert_more(harm(&trial.field("orb: (-3, 1)").run(3.0), 0), 0.0);
}

#[test]
fn a_head_turns_at_its_speed_then_snaps_and_only_then_fires() {
    let trial = Trial::aimed("gun")
        .patch("heads.gun.turn_speed", 30)
        .patch("heads.gun.snap", 30);
    let report = trial.dummies(&[(0.0, 5.0)]).film(1.9, 0.2, 2.2);
    let (before, after) = (mount_in(&frames(&report)[0]), mount_in(&frames(&report)[1]));
    assert_near(number(&before["angle"]), 57.0, 0.02);
    assert_near(number(&after["angle"]), 90.0, 0.001);
    assert_eq!(
        (number(&before["attacks"]), number(&after["attacks"])),
        (0.0, 1.0)
    );
}

#[test]
fn each_priority_picks_its_own_enemy() {
    for (index, priority) in ["Nearest", "NearestOrb", "Strongest", "Weakest", "Flyers"]
        .into_iter()
        .enumerate()
    {
        let report = Trial::aimed("gun")
            .tower(&format!("priority: {priority}"))
            .enemy((3.0, 0.0), "still: true, health: 500")
            .enemy((0.0, 6.0), "still: true, health: 500")
            .enemy((-5.0, 0.0), "still: true, health: 900")
            .enemy((0.0, -5.0), "still: true, health: 200")
            .enemy(
                (5.0, -5.0),
                r#"still: true, health: 500, adjectives: ["flying"]"#,
            )
            .run(2.0);
        assert_eq!(
            hurt(&report),
            (0..5).map(|each| each == index).collect::<Vec<_>>(),
            "{priority}"
        );
    }
}

#[test]
fn setting_a_priority_needs_targeting_two() {
    let order = "commands: [(at: 0, order: Prioritise((0, 0), Weakest))]";
    assert_eq!(
        Trial::unaimed("gun")
            .with("targeting_1")
            .field(order)
            .run(0.1)["commands"][0],
        "needs_targeting"
    );
    let trial = Trial::aimed("gun")
        .field(order)
        .dummies(&[(3.0, 0.0)])
        .enemy((0.0, 6.0), "still: true, health: 99");
    assert_eq!(hurt(&trial.run(2.0)), [false, true]);
}

#[test]
fn range_stops_at_twenty_four_tiles() {
    let report = Trial::aimed("gun")
        .patch("powers.gun.range", 60)
        .dummies(&[(26.0, 0.0)])
        .run(2.0);
    assert_eq!(
        (tower(&report, "range"), tower(&report, "attacks")),
        (24.0, 0.0)
    );
}

#[test]
fn crossfire_is_capped_for_a_hit_and_for_a_second() {
    let trial = Trial::unaimed("gun")
        .patch("heads.gun.turn_speed", 0)
        .patch("heads.gun.damage", 5000)
        .patch("difficulties.normal.crossfire_a_hit", 0.06)
        .patch("difficulties.normal.crossfire_a_second", 0.25)
        .bystander((3.0, 0.0));
    let share = |report: Value| player_harm(&report) / number(&report["player"]["max_health"]);
    assert_near(share(trial.run(0.9)), 0.06, 0.001);
    let hail = trial.patch("powers.gun.pace", "PerSecond(60)");
    assert_near(share(hail.run(1.0)), 0.25, 0.001);
    assert_near(share(hail.run(2.0)), 0.5, 0.001);
}

#[test]
fn your_own_areas_wear_the_dropped_orb_to_three_quarters_and_no_further() {
    let trial = Trial::unaimed("pulse").patch("heads.pulse.damage", 70);
    let orb = &trial.clone().field("orb: (3.5, 1)").run(20.0)["orb"];
    assert_near(
        number(&orb["health"]),
        number(&orb["max_health"]) * 0.75,
        0.001,
    );
    assert_eq!(
        trial.player((2.5, 0.0)).run(2.0)["orb"]["damage_taken"],
        0.0
    );
}

#[test]
fn a_manual_tower_fires_at_the_cursor() {
    let trial = Trial::aimed("gun")
        .with("manual")
        .dummies(&[(3.0, 0.0), (0.0, -6.0)]);
    assert_eq!(
        hurt(&trial.field("commands: [(at: 0, aim: (1, -9))]").run(3.0)),
        [false, true]
    );
}

#[test]
fn a_sector_keeps_to_its_arc_and_hits_harder() {
    let trial = Trial::aimed("gun")
        .with("sector")
        .tower("aim: (1, 9)")
        .dummies(&[(3.0, 0.0), (2.0, 6.0)]);
    let report = trial.run(3.0);
    assert_eq!(hurt(&report), [false, true]);
    assert_more(harm(&report, 1) / hits(&report, 1), DAMAGE);
}

#[test]
fn a_sector_holds_unaimed_and_random_fire_within_its_arc() {
    let trial = Trial::unaimed("gun").with("sector").tower("aim: (1, 9)");
    for trial in [trial.clone(), trial.with("random")] {
        let report = trial.film(1.0, 0.2, 8.0);
        let angles: Vec<_> = seen(&report, "shots")
            .iter()
            .map(|shot| degrees(point(&shot["velocity"])))
            .collect();
        assert!(
            angles.len() > 10 && angles.iter().all(|angle| (44.0..136.0).contains(angle)),
            "{angles:?}"
        );
    }
}

#[test]
fn artillery_fires_slowly_and_far_but_not_close_by() {
    let report = Trial::aimed("gun")
        .with("artillery")
        .dummies(&[(0.0, 3.0), (15.0, 0.0)])
        .run(4.0);
    assert_eq!(hurt(&report), [false, true]);
    assert_more(2.0, tower(&report, "attack_rate"));
}

#[test]
fn only_a_detector_aims_at_a_cloaked_enemy() {
    let cloaked = r#"still: true, health: 999, adjectives: ["tricky"], upgrades: ["cloak"]"#;
    let trial = Trial::aimed("gun").enemy((5.0, 0.0), cloaked);
    assert_eq!(tower(&trial.run(3.0), "attacks"), 0.0);
    assert_more(harm(&trial.with("detector").run(3.0), 0), 0.0);
}
