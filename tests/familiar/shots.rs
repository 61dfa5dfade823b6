//! Towers that shoot.

use crate::*;

#[test]
fn a_piercing_shot_hits_one_more_enemy() {
    let struck = |report: Value| {
        hits(list(&report["frames"][0]["enemies"]))
            .iter()
            .filter(|&&hits| hits > 0.0)
            .count()
    };
    assert_eq!(struck(shown("piercing_shot")), 2);
    assert_eq!(struck(without("piercing_shot", "pierce")), 1);
}

#[test]
fn a_returning_shot_comes_back_and_hits_again() {
    let (report, control) = (
        shown("there_and_back"),
        without("there_and_back", "returning"),
    );
    let comes_back = |report| seen(report, "shots").any(|shot| point(&shot["velocity"]).0 < 0.0);
    assert!(comes_back(&report) && !comes_back(&control));
    assert_near(hits_an_attack(&report), 2.0 * hits_an_attack(&control), 0.1);
}

#[test]
fn omni_fires_eight_ways() {
    let report = shown("eight_ways");
    assert_eq!(
        ways(seen(&report, "shots").map(|shot| point(&shot["velocity"]))),
        8
    );
    assert!(all_hit(enemies(&report)));
}

#[test]
fn slowing_shots_make_enemies_crawl() {
    let (report, control) = (shown("sticky_shots"), without("sticky_shots", "slow"));
    let strides = strides_while(&report, "slowed");
    let free_stride = gap(
        &control["frames"][0]["enemies"][0],
        &control["frames"][1]["enemies"][0],
    );
    assert!(
        !strides.is_empty() && strides.iter().all(|&stride| stride < free_stride * 0.85),
        "{strides:?}"
    );
}

#[test]
fn rapid_fire_shoots_in_bursts_with_pauses() {
    let fired = |report: Value| -> Vec<f64> {
        let attacks = |frame: &Value| {
            list(&frame["structures"])
                .iter()
                .map(|each| number(&each["attacks"]))
                .sum::<f64>()
        };
        frames(&report)
            .windows(3)
            .map(|span| attacks(&span[2]) - attacks(&span[0]))
            .collect()
    };
    let (bursts, steady) = (
        fired(shown("bursts")),
        fired(without("bursts", "rapid_fire")),
    );
    assert!(
        bursts.contains(&0.0) && bursts.iter().any(|&shots| shots >= 4.0),
        "{bursts:?}"
    );
    assert!(
        steady.iter().all(|shots| (1.0..4.0).contains(shots)),
        "{steady:?}"
    );
}

#[test]
fn a_long_shot_picks_the_strongest_from_across_the_field() {
    let report = shown("long_shot");
    let early = list(&report["frames"][0]["enemies"]);
    assert_eq!(hits(&early[..2]), [0.0, 0.0]);
    assert!(all_hit(&early[2..]) && gap(&early[2], &report["towers"][0]) > 18.0);
}

#[test]
fn homing_shots_hit_what_straight_ones_miss() {
    let (homing, straight) = (shown("seeking_shots"), without("seeking_shots", "homing"));
    assert!(hits_an_attack(&homing) > 0.8 && hits_an_attack(&straight) < 0.5);
}

#[test]
fn a_bidirectional_tower_hits_both_sides_at_once() {
    assert!(all_hit(list(&shown("broadsides")["frames"][0]["enemies"])));
    assert_eq!(
        without("broadsides", "bidirectional")["frames"][0]["enemies"][1]["hits_taken"],
        0
    );
}

#[test]
fn a_manual_gun_follows_the_cursor_and_spins_up() {
    let report = shown("cursor_aim");
    let before_the_move = hits(list(&report["frames"][1]["enemies"]));
    assert!(before_the_move[0] > 0.0 && before_the_move[1] == 0.0);
    assert!(all_hit(enemies(&report)));
    assert!(
        of_tower(&report, 0, "attacks")
            > 1.3 * of_tower(&without("cursor_aim", "spin_up"), 0, "attacks")
    );
}

#[test]
fn a_grand_base_uses_three_attacks() {
    let report = shown("many_attacks");
    let mounts = list(&report["towers"][0]["mounts"]);
    assert_eq!(
        mounts
            .iter()
            .map(|mount| &mount["power"])
            .collect::<Vec<_>>(),
        ["gun", "flamethrower", "head_tesla"]
    );
    assert!(mounts.iter().all(|mount| number(&mount["attacks"]) > 0.0));
}

#[test]
fn attack_rate_modules_turn_a_gun_into_a_stream() {
    let (report, control) = (
        shown("bullet_stream"),
        without("bullet_stream", "attack_rate"),
    );
    assert!(of_tower(&report, 0, "attack_rate") > 2.0 * of_tower(&control, 0, "attack_rate"));
    assert!(of_tower(&report, 0, "kills") > of_tower(&control, 0, "kills"));
}

#[test]
fn only_the_tower_with_a_detector_aims_at_the_cloaked() {
    let report = shown("unmasking");
    assert!(of_tower(&report, 0, "kills") > 0.0);
    assert_eq!(of_tower(&report, 1, "attacks"), 0.0);
    assert_eq!(
        of_tower(&without("unmasking", "detector"), 0, "attacks"),
        0.0
    );
}

#[test]
fn a_scattergun_hits_a_whole_rank_with_each_shot() {
    let report = shown("fan_of_pellets");
    assert!(all_hit(list(&report["frames"][0]["enemies"])) && hits_an_attack(&report) > 4.0);
}

#[test]
fn a_targeted_gun_rests_until_enemies_come_and_damage_improves_its_rounds() {
    let report = shown("sentinel");
    let attacks = |frame: &Value| {
        list(&frame["structures"])
            .iter()
            .map(|each| number(&each["attacks"]))
            .sum::<f64>()
    };
    assert_eq!(attacks(&report["frames"][0]), 0.0);
    assert_eq!(attacks(&report["frames"][1]), attacks(&report["end"]));
    assert_eq!(report["enemies"]["alive"], 0);
    assert!(hits(enemies(&report))[0] < hits(enemies(&without("sentinel", "damage")))[0]);
}

#[test]
fn a_beam_holds_on_a_fast_enemy_without_leading_it() {
    let report = shown("held_beam");
    assert!(hits_an_attack(&report) > 0.9 && of_tower(&report, 0, "attack_rate") >= 8.0);
    assert!(hits_an_attack(&changed("held_beam", "\"beam\"", "\"gun\"")) < 0.7);
}

#[test]
fn homing_rockets_bring_down_flyers() {
    let (homing, straight) = (shown("guided_rockets"), without("guided_rockets", "homing"));
    assert!(all_hit(enemies(&homing)));
    assert!(of_tower(&homing, 0, "kills") > of_tower(&straight, 0, "kills"));
}

#[test]
fn one_ray_goes_through_a_whole_column() {
    let report = shown("through_the_line");
    assert_eq!(hits(enemies(&report)), [of_tower(&report, 0, "attacks"); 5]);
    assert!(all_hit(enemies(&report)));
}
