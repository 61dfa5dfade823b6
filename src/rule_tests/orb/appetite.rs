//! The director's appetite, and what counts as pressure.

use super::*;
use std::f32::consts::PI;

/// A round lasts two seconds, and the pressure is all of the last round's.
fn hungry() -> Arena {
    living()
        .define("rules", "appetite", APPETITE)
        .patch("rules.run.round", 2)
        .patch("rules.director.responsiveness", 1)
        .with_director()
}

/// Nothing is sent, and a crowd is no pressure.
fn quiet() -> Arena {
    penniless(hungry()).patch("difficulties.normal.crowd_weight", 0)
}

fn appetite(game: &Game) -> f32 {
    game.world().director().appetite
}

fn pressure(game: &Game) -> f32 {
    game.world().director().pressure
}

#[test]
fn it_grows_while_the_pressure_is_under_target_up_to_a_limit_for_the_round() {
    let mut game = quiet().run(0.1);
    assert_near(appetite(&game), 1.25, 0.001);
    assert_near(appetite(game.run_to(2.1)), 1.25 * 1.25, 0.001);
    assert_near(appetite(game.run_to(18.1)), 1.0 + 0.5 * 10.0, 0.001);
}

#[test]
fn it_falls_under_too_much_pressure_but_not_below_its_least() {
    let game = penniless(hungry()).put(dummy((0, 0)).count(200)).run(4.1);
    assert_near(appetite(&game), 0.3, 0.001);
}

#[test]
fn it_buys_more_bodies_and_not_tougher_ones() {
    let fifth_round = |arena: Arena| {
        let mut game = arena
            .patch("difficulties.normal.crowd_weight", 0)
            .patch("rules.trees.income", "(0.001, 0.001)")
            .run(10);
        let budget = game.world().director().rounds[4].budget;
        let horde = game.run_to(13).frame().horde;
        (
            budget,
            horde.len() as f32,
            greatest(horde.iter().map(|enemy| enemy.max_health)),
        )
    };
    let (budget, bodies, health) = fifth_round(hungry());
    let (plain_budget, plain_bodies, plain_health) =
        fifth_round(hungry().patch("rules.appetite.growth", 0));
    assert_near(budget / plain_budget, 1.25_f32.powi(5), 0.001);
    assert_more(bodies, plain_bodies * 1.5);
    assert_eq!(health, plain_health);
}

#[test]
fn an_attack_comes_from_several_sides() {
    let game = hungry().run(0.1);
    let rifts = &game.world().director().rifts;
    assert_near((rifts[1].bearing - rifts[0].bearing).abs(), PI, 0.001);
}

#[test]
fn harm_to_structures_is_pressure_by_what_they_cost() {
    let after_a_siege_of = |part: Part| {
        let rich = player().at((0, 0)).orbs(Orbs::from_fn(|_| 100));
        let mut game = quiet().put(rich).start();
        game.must(Order::Buy(part, placement(3, 0)));
        let (body, structure) = game.world().structures().next().unwrap();
        let built = body.id;
        let paid = structure.paid() as f32;
        let health = body.max_health;
        game.stage(|world| world.stage().status(built, id("burning"), 1.2));
        let pressure = pressure(game.run_to(2.1));
        let share_lost = 1.0 - game.frame().structures[0].health / health;
        assert_near(pressure, share_lost * paid / 100.0, 0.01);
        pressure / share_lost
    };
    let wall = after_a_siege_of(Part::Fixture(id("wall")));
    let machine = after_a_siege_of(Part::Fixture(id("green_machine")));
    assert_near(machine / wall, 25.0 / 2.0, 0.01);
}

#[test]
fn an_enemys_bite_is_pressure_and_your_own_fire_is_not() {
    let bitten = quiet().player_at((0, 0)).put(enemy((1, 0))).run(2.1);
    assert_more(pressure(&bitten), 0);

    let shot = quiet()
        .player_at((5, 1))
        .put(tower((0, 0)).head("gun"))
        .put(module("targeting_1", (-1, 0)))
        .put(dummy((8, 1)))
        .run(2.1);
    assert_more(shot.player().damage_taken, 0);
    assert_eq!(pressure(&shot), 0.0);
}
