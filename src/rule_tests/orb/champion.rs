//! The hero matters: the attack that fires by itself, the mark, growth, the plough, and boons for the base.

use super::*;

const CHAMPION: &str =
    "(kit: (), each_round: (stats: [Percent(Damage, 10), Percent(Health, 5)]), mark_lasts: 1)";

fn champion() -> Arena {
    living()
        .define("rules", "champion", CHAMPION)
        .append("rules.hero.kit.stats", "[Add(CritChance, -0.05)]")
}

#[test]
fn each_players_attack_fires_by_itself_at_the_nearest_enemy_in_range() {
    let game = champion()
        .put_all([player().at((0, 0)), player().at((40, 0))])
        .dummies([(0, 3), (-5, 0), (43, 0), (20, 0)])
        .run(2);
    assert_eq!(game.hurt(), [true, false, true, false]);
}

#[test]
fn it_waits_while_no_enemy_is_in_sight() {
    let game = champion()
        .player_at((0, 0))
        .rock((2, -3), (2, 3))
        .dummies([(4, 0), (-30, 0)])
        .run(2);
    assert_eq!(game.casts("sling_stone"), 0);
}

#[test]
fn it_goes_where_it_is_aimed_while_the_button_is_held() {
    let mut game = champion()
        .player_at((0, 0))
        .dummies([(0, 3), (-5, 0)])
        .start();
    game.steer(keys().aim((-5, 0)).attack()).run_to(2);
    assert_eq!(game.hurt(), [false, true]);
}

#[test]
fn it_prefers_a_boss_and_marks_it() {
    let game = champion()
        .player_at((0, 0))
        .put(dummy((0, 2)))
        .put(boss("tortoise", (-6, 0)))
        .run(0.9);
    assert_eq!(game.hurt(), [false, true]);
    let mark = game.world().player(PlayerId(0)).marked(game.now());
    assert_eq!(mark, Some(game.enemy(1).id));
}

#[test]
fn it_spends_nothing_but_energy_unasked() {
    let arena = champion()
        .patch("powers.sling_stone.casting", "(costs: [Orbs(Grey, 1)])")
        .player_at((0, 0))
        .put(dummy((3, 0)));
    assert_eq!(arena.run(2).hurt(), [false]);
    assert_eq!(
        arena
            .start()
            .steer(keys().aim((3, 0)).attack())
            .run_to(2)
            .hurt(),
        [true]
    );
}

#[test]
fn towers_turn_on_what_a_player_aims_at_for_a_while() {
    let mut game = champion()
        .put_all([player(), player().at((0, 12))])
        .put(tower((-1, -1)).head("gun"))
        .put(module("targeting_2", (-2, 0)))
        .dummies([(3, 0), (0, 6)])
        .run(1);
    let target = |game: &Game| game.tower(0).mount().target.unwrap();
    assert_eq!(target(&game), game.enemy(0).id);
    game.steer_by(1, keys().aim((0, 6)).attack()).wait(1);
    assert_eq!(target(&game), game.enemy(1).id);
    game.steer_by(1, keys()).wait(1.2);
    assert_eq!(target(&game), game.enemy(0).id);
}

#[test]
fn players_keep_up_with_the_rounds() {
    let in_round = |round: f32| {
        let mut game = penniless(champion())
            .put_all([player(), player().at((0, 0))])
            .put(dummy((3, 0)))
            .start();
        game.skip_to((round - 1.0) * 15.0).wait(2);
        let dummy = game.enemy(0);
        (
            dummy.damage_taken / dummy.hits_taken as f32,
            game.players()[1].max_health,
        )
    };
    let (first_hit, first_health) = in_round(1.0);
    let (later_hit, later_health) = in_round(11.0);
    assert_near(later_hit, first_hit * 2.0, 0.001);
    assert_eq!(first_health, 100.0);
    assert_near(later_health, 150, 0.001);
}

#[test]
fn a_dash_with_the_orb_ploughs_through_a_crowd_and_one_without_does_not() {
    let mut game = today()
        .light(1)
        .patch("powers.sling_stone.range", 0)
        .put_all([player().at((0, 0)), player().at((0, 20))])
        .dummies([(2.5, 0.6), (2.5, 20.6)])
        .run(0.1);
    for player in [0, 1] {
        game.steer_by(player, keys().walk(1, 0)).wait_ticks(1);
        assert_eq!(game.order_by(player, Order::Dash), Ok(()));
        game.steer_by(player, keys());
    }
    game.wait(0.6);
    assert_eq!(game.hurt(), [true, false]);
    assert_more(distance(game.enemy(0).at, (2.5, 0.6)), 1);
}

#[test]
fn every_offer_has_a_boon_for_the_towers_or_the_orb() {
    let offers_without = |arena: Arena| {
        let mut count = 0;
        for seed in 1..=40 {
            let pair = [player().offers(1), player().offers(1)];
            let game = arena.clone().seed(seed).put_all(pair).start();
            for player in game.players() {
                let mut choices = player
                    .offer
                    .iter()
                    .flatten()
                    .map(|each| &game.content()[each.boon]);
                count +=
                    u32::from(choices.all(|boon| boon.towers.is_empty() && boon.orb.is_empty()));
            }
        }
        count
    };
    assert_more(offers_without(frozen()), 0);
    assert_eq!(
        offers_without(frozen().patch("rules.boons.always_for_the_base", true)),
        0
    );
}
