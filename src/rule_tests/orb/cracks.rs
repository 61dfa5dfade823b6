//! The orb cracks before it breaks.

use super::*;
use crate::sim::Credit;

/// A little longer than the shelter after a crack.
const SHELTER: f64 = 2.5;

fn last_crack(game: &Game) -> (Option<PlayerId>, bool, Credit) {
    let crack = game.world().tally().cracks.last().expect("a crack");
    (crack.victim, crack.own_side, crack.credit)
}

fn until_cracked(game: &mut Game) -> &mut Game {
    let before = cracks(game);
    for _ in 0..1200 {
        if cracks(game.wait_ticks(1)) > before {
            return game;
        }
    }
    panic!("the orb never cracked");
}

#[test]
fn a_death_becomes_a_flare_that_heals_fills_the_light_and_clears_the_field_without_loot() {
    let mut game = living()
        .light(0.3)
        .put(player().at((0, 0)).health(0.01).wears(&["padded_vest"]))
        .put(wall((-5, 5)).health(0.5))
        .put(enemy((1, 0)).count(5))
        .put(dummy((50, 50)))
        .start();
    let worn = game.player().wears.clone();
    until_cracked(&mut game);
    assert_eq!(game.outcome(), None);
    assert_eq!(game.player().health, game.player().max_health);
    assert_eq!(game.player().wears, worn);
    assert_eq!(game.wall(0).health, game.wall(0).max_health);
    assert_eq!(game.orb().light, 1.0);
    assert!(game.orb().carried);
    let frame = game.wait(0.5).frame();
    assert_eq!(frame.horde, []);
    assert_eq!(frame.loot, []);
    assert_eq!(game.kills(), 0);
    assert_eq!(
        game.count(|event| matches!(event, Event::Banished { .. })),
        6
    );
}

#[test]
fn the_orb_cracks_instead_of_breaking_and_the_enemy_is_blamed() {
    let mut game = living()
        .patch("rules.orb.health", 3)
        .orb_at((0, 0))
        .put(enemy((1, 0)).count(5))
        .start();
    until_cracked(&mut game);
    assert_eq!(game.outcome(), None);
    assert_eq!(game.orb().health, 3.0);
    assert_eq!(
        last_crack(&game),
        (None, false, Credit::Shape(id("circle")))
    );
}

#[test]
fn the_blame_goes_to_the_side_that_did_most_harm_and_not_to_the_last_blow() {
    let mut game = living()
        .put(player().at((5, 1)))
        .orb_at((-30, 0))
        .put(tower((0, 0)).head("gun"))
        .put(module("targeting_1", (-1, 0)))
        .put(dummy((8, 1)))
        .run(2);
    assert_more(game.player().damage_taken, 10);
    game.move_player(0, (0, 30)).doom_player(0);
    until_cracked(&mut game);
    assert_eq!(
        last_crack(&game),
        (Some(PlayerId(0)), true, Credit::Head(id("gun")))
    );
}

#[test]
fn harm_of_more_than_five_seconds_ago_is_not_blamed() {
    let mut game = living()
        .put(player().at((5, 1)))
        .orb_at((-30, 0))
        .put(tower((0, 0)).head("gun"))
        .put(module("targeting_1", (-1, 0)))
        .put(dummy((8, 1)))
        .run(2);
    game.move_player(0, (0, 30)).wait(5).doom_player(0);
    until_cracked(&mut game);
    assert_eq!(last_crack(&game), (Some(PlayerId(0)), false, Credit::Decay));
}

#[test]
fn a_flare_spares_a_boss_but_dazes_it() {
    let mut game = living()
        .player_at((0, 0))
        .put(boss("unicorn", (9, 0)).health(0.5))
        .start();
    let boss = until_cracked(game.doom_player(0)).enemy(0);
    assert_eq!(boss.health, boss.max_health / 2.0);
    assert_at(game.wait(4.5).enemy(0).at, boss.at, 0.01);
    assert_eq!(game.player().health, game.player().max_health);
    assert_more(distance(game.wait(3).enemy(0).at, boss.at), 1);
}

#[test]
fn nothing_hurts_a_player_just_after_a_crack_even_if_they_dash() {
    let mut game = living().start();
    until_cracked(game.doom_player(0)).must(Order::Dash);
    assert_eq!(game.doom_player(0).wait(1.5).orb().cracks, 1);
    assert_eq!(game.wait(1).doom_player(0).wait(1).orb().cracks, 2);
}

#[test]
fn the_third_crack_ends_the_run() {
    let mut game = living().start();
    for _ in 0..2 {
        until_cracked(game.doom_player(0)).wait(SHELTER);
        assert_eq!(game.outcome(), None);
    }
    until_cracked(game.doom_player(0));
    assert_eq!(game.outcome(), Some(Outcome::PlayersDead));
    let fatal = game.count(|event| {
        matches!(
            event,
            Event::Cracked {
                number: 3,
                is_fatal: true,
                ..
            }
        )
    });
    assert_eq!(fatal, 1);
    assert_eq!(game.world().tally().cracks.len(), 3);
}

#[test]
fn a_crack_eases_the_director_and_no_enemy_comes_during_the_breather() {
    let mut game = living()
        .define("rules", "appetite", APPETITE)
        .with_director()
        .run(5);
    assert_ne!(game.frame().horde, []);
    let appetite = game.world().director().appetite;
    until_cracked(game.doom_player(0));
    assert_eq!(game.world().director().appetite, appetite / 2.0);
    assert_eq!(game.wait(19.9).frame().horde, []);
    assert_eq!(game.world().director().appetite, appetite / 2.0);
    assert_ne!(game.wait(10).frame().horde, []);
}

#[test]
fn of_two_players_only_the_last_one_standing_cracks_it_and_both_stand_again() {
    let mut game = living().put_all([player(), player().at((5, 0))]).start();
    game.doom_player(0).wait(1);
    assert!(!game.players()[0].alive);
    assert_eq!(game.orb().cracks, 0);

    until_cracked(game.doom_player(1));
    assert_eq!(last_crack(&game).0, Some(PlayerId(1)));
    assert!(
        game.players()
            .iter()
            .all(|each| each.health == each.max_health)
    );
    let risen_at = game.player().at;
    game.steer(keys().walk(1, 0)).wait(0.5).steer(keys());
    assert_more(distance(game.player().at, risen_at), 2);
}

#[test]
fn two_who_fall_together_cost_one_crack() {
    let mut game = living().put_all([player(), player()]).start();
    game.doom_player(0).doom_player(1).wait(1.5);
    assert_eq!(game.orb().cracks, 1);
    assert!(game.players().iter().all(|each| each.alive));
}
