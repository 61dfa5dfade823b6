//! Statuses that overlap, end, or find nothing to hold.

use crate::rule_tests::harness::*;

#[test]
fn a_weaker_slow_from_a_stronger_tower_does_not_replace_a_strong_one() {
    let alone = frozen()
        .put(tower((0, 0)).head("gun"))
        .put(module("targeting_2", (-1, 0)))
        .put(module("slow", (0, -1)).power(4))
        .put(dummy((3, 4)).health(1_000_000));
    let both = alone
        .clone()
        .put(tower((0, 6)).head("dagger").power(8))
        .put(module("targeting_2", (-1, 7)))
        .put(module("slow", (0, 8)));
    let slowest = alone.run(30).enemy(0).speed;
    assert_more(1, slowest);
    assert_near(both.run(30).enemy(0).speed, slowest, 0.01);
}

#[test]
fn a_boss_takes_up_its_pace_when_a_status_ends() {
    let mut game = frozen()
        .player_at((-7, 0))
        .orb_at((-3, 8))
        .put(tower((0, 0)).head("gun"))
        .put(module("targeting_2", (-1, 0)))
        .put(module("sluggish", (0, -1)).power(4))
        .put(module("proc_chance", (-1, 1)).power(60))
        .put(boss("tortoise", (9, 1)))
        .run(5);
    assert!(game.enemy(0).has("drowsy"));
    game.must(Order::Demolish(tile(0, 0))).run_to(13);
    assert!(!game.enemy(0).has("drowsy"));
    let before = game.casts("tortoise_bombard");
    assert_more(game.run_to(26).casts("tortoise_bombard"), before);
}

#[test]
fn a_shielded_dash_takes_no_status_and_shields_only_the_dasher() {
    let dasher = player().at((3.5, -1.2));
    let mut game = frozen()
        .orb_at((-30, 0))
        .put(dasher.clone().boons(&["step_between"]))
        .put(dasher)
        .put(tower((0, 0)).head("flamethrower"))
        .put(module("targeting_2", (-1, 0)))
        .put(dummy((4.8, 1)))
        .run(1);
    for player in 0..2 {
        game.steer_by(player, keys().walk(0, 1));
        assert_eq!(game.order_by(player, Order::Dash), Ok(()));
    }
    let players = game.run_to(1.4).players();
    assert!(players[0].statuses.is_empty());
    assert_eq!(players[0].damage_taken, 0.0);
    assert!(players[1].has("burning"));
}
