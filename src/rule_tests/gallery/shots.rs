//! Towers that shoot.

use super::*;

fn attacks_so_far(frame: &Frame) -> u32 {
    frame.structures.iter().map(Seen::attacks).sum()
}

#[test]
fn a_piercing_shot_hits_one_more_enemy() {
    let struck = |show: Show| {
        show.film[0]
            .horde
            .iter()
            .filter(|enemy| enemy.hits_taken > 0)
            .count()
    };
    assert_eq!(struck(shown("piercing_shot")), 2);
    assert_eq!(struck(without("piercing_shot", "pierce")), 1);
}

#[test]
fn a_returning_shot_comes_back_and_hits_again() {
    let show = shown("there_and_back");
    let control = without("there_and_back", "returning");
    let comes_back = |film| shots_in(film).iter().any(|shot| shot.velocity.x < 0.0);
    assert!(comes_back(&show.film));
    assert!(!comes_back(&control.film));
    assert_near(show.hits_an_attack(), 2.0 * control.hits_an_attack(), 0.1);
}

#[test]
fn omni_fires_eight_ways() {
    let Show { game, film } = shown("eight_ways");
    assert_eq!(ways(shots_in(&film).iter().map(|shot| shot.velocity)), 8);
    assert!(all_hit(&game.enemies()));
}

#[test]
fn slowing_shots_make_enemies_crawl() {
    let strides = shown("sticky_shots").strides_while("slowed");
    let control = without("sticky_shots", "slow").film;
    let free_stride = distance(control[0].horde[0].at, control[1].horde[0].at);
    assert_more(free_stride * 0.85, greatest(strides));
}

#[test]
fn rapid_fire_shoots_in_bursts_with_pauses() {
    let fired = |show: Show| -> Vec<u32> {
        show.film
            .windows(3)
            .map(|span| attacks_so_far(&span[2]) - attacks_so_far(&span[0]))
            .collect()
    };
    let bursts = fired(shown("bursts"));
    assert!(bursts.contains(&0), "{bursts:?}");
    assert!(bursts.iter().any(|&shots| shots >= 4), "{bursts:?}");
    let steady = fired(without("bursts", "rapid_fire"));
    assert!(
        steady.iter().all(|shots| (1..4).contains(shots)),
        "{steady:?}"
    );
}

#[test]
fn a_long_shot_picks_the_strongest_from_across_the_field() {
    let show = shown("long_shot");
    let early = &show.film[0].horde;
    assert_eq!(hits(&early[..2]), [0, 0]);
    assert!(all_hit(&early[2..]));
    assert_more(distance(early[2].at, show.tower().at), 18);
}

#[test]
fn homing_shots_hit_what_straight_ones_miss() {
    assert_more(shown("seeking_shots").hits_an_attack(), 0.8);
    assert_more(0.5, without("seeking_shots", "homing").hits_an_attack());
}

#[test]
fn a_bidirectional_tower_hits_both_sides_at_once() {
    assert!(all_hit(&shown("broadsides").film[0].horde));
    let control = without("broadsides", "bidirectional");
    assert_eq!(control.film[0].horde[1].hits_taken, 0);
}

#[test]
fn a_manual_gun_follows_the_cursor_and_spins_up() {
    let show = shown("cursor_aim");
    let before_the_move = hits(&show.film[1].horde);
    assert_more(before_the_move[0], 0);
    assert_eq!(before_the_move[1], 0);
    assert!(all_hit(&show.game.enemies()));
    let control = without("cursor_aim", "spin_up");
    assert_more(
        show.tower().attacks(),
        1.3 * f64::from(control.tower().attacks()),
    );
}

#[test]
fn a_grand_base_uses_three_attacks() {
    let mounts = shown("many_attacks").tower().mounts;
    let powers: Vec<_> = mounts.iter().map(|mount| mount.power).collect();
    assert_eq!(powers, ["gun", "flamethrower", "head_tesla"]);
    assert!(mounts.iter().all(|mount| mount.attacks > 0));
}

#[test]
fn attack_rate_modules_turn_a_gun_into_a_stream() {
    let stream = shown("bullet_stream").tower();
    let plain = without("bullet_stream", "attack_rate").tower();
    assert_more(stream.mount().rate, 2.0 * plain.mount().rate);
    assert_more(stream.kills, plain.kills);
}

#[test]
fn only_the_tower_with_a_detector_aims_at_the_cloaked() {
    let game = shown("unmasking").game;
    assert_more(game.tower(0).kills, 0);
    assert_eq!(game.tower(1).attacks(), 0);
    assert_eq!(without("unmasking", "detector").tower().attacks(), 0);
}

#[test]
fn a_scattergun_hits_a_whole_rank_with_each_shot() {
    let show = shown("fan_of_pellets");
    assert!(all_hit(&show.film[0].horde));
    assert_more(show.hits_an_attack(), 4);
}

#[test]
fn a_targeted_gun_rests_until_enemies_come_and_damage_improves_its_rounds() {
    let Show { game, film } = shown("sentinel");
    assert_eq!(attacks_so_far(&film[0]), 0);
    assert_eq!(attacks_so_far(&film[1]), attacks_so_far(&game.frame()));
    assert_eq!(game.frame().horde, []);
    let control = without("sentinel", "damage").game;
    assert_more(control.enemy(0).hits_taken, game.enemy(0).hits_taken);
}

#[test]
fn a_beam_holds_on_a_fast_enemy_without_leading_it() {
    let show = shown("held_beam");
    assert_more(show.hits_an_attack(), 0.9);
    assert!(show.tower().mount().rate >= 7.0);
    assert_more(
        0.7,
        exhibit("held_beam")
            .with_head("gun")
            .show()
            .hits_an_attack(),
    );
}

#[test]
fn homing_rockets_bring_down_flyers() {
    let homing = shown("guided_rockets");
    let straight = without("guided_rockets", "homing");
    assert!(all_hit(&homing.game.enemies()));
    assert_more(homing.tower().kills, straight.tower().kills);
}

#[test]
fn one_ray_goes_through_a_whole_column() {
    let game = shown("through_the_line").game;
    assert_eq!(hits(&game.enemies()), [game.tower(0).attacks(); 5]);
    assert!(all_hit(&game.enemies()));
}
