//! Power, stability and repair, and how structures end and come back.

use super::pinned;
use crate::rule_tests::harness::*;

/// The player stands clear of any blast at (0, 0), and has these orbs and no cards.
fn yard(orbs: Orbs) -> Arena {
    pinned(frozen())
        .patch("rules.structures.empower_stability", 0.05)
        .patch("rules.structures.mend", "(0.1, 0.25)")
        .patch("rules.structures.spark_loss", 0.01)
        .patch("rules.structures.blast_radius", 2)
        .put(player().at((-6, 0)).orbs(orbs).cards(&[]))
}

fn poor_yard() -> Arena {
    yard(Orbs::default())
}

/// Lights the fuse of what stands at (0, 0), and lets time pass.
fn demolished(arena: Arena, seconds: impl Into<f64>) -> Game {
    let mut game = arena.start();
    game.must(Order::Demolish(tile(0, 0))).run_to(seconds);
    game
}

#[test]
fn a_walls_health_is_linear_in_its_power() {
    let game = poor_yard()
        .put_all([wall((0, 0)), wall((1, 0)).power(2.5), wall((2, 0)).power(8)])
        .run(0.1);
    let healths: Vec<_> = game.walls().iter().map(|wall| wall.max_health).collect();
    assert_eq!(healths, [100.0, 250.0, 800.0]);
}

#[test]
fn empowering_costs_twice_the_power_in_red_and_five_points_of_stability() {
    let mut game = yard(Orbs::of(OrbColour::Red, 13)).put(wall((0, 0))).start();
    let empower = Order::Empower(tile(0, 0));
    for _ in 0..3 {
        assert_eq!(game.order(empower.clone()), Ok(()));
    }
    assert_eq!(
        game.order(empower),
        Err(Refusal::TooPoor(OrbColour::Red, 8))
    );
    let wall = game.wait(0.1).wall(0);
    assert_eq!(game.player().orbs.red, 13 - 2 - 4 - 6);
    assert_eq!((wall.power, wall.health), (4.0, 400.0));
    assert_near(wall.stability, 0.85, 1e-4);
}

#[test]
fn mending_restores_stability_and_health_for_no_more_green_than_it_needs() {
    let mend = Order::Mend(tile(0, 0));
    let [mut rich, mut poor] = [10, 1].map(|green| {
        yard(Orbs::of(OrbColour::Green, green))
            .put(wall((0, 0)).stability(0.7).health(0.5))
            .start()
    });
    assert_eq!(
        rich.must(mend.clone()).order(mend.clone()),
        Err(Refusal::NothingToMend)
    );
    assert!(matches!(
        poor.must(mend.clone()).order(mend),
        Err(Refusal::TooPoor(..))
    ));
    assert_eq!(rich.player().orbs.green, 7);
    for (mut game, health, stability) in [(rich, 100, 1.0), (poor, 75, 0.8)] {
        let wall = game.wait(0.1).wall(0);
        assert_near(wall.health, health, 1e-4);
        assert_near(wall.stability, stability, 1e-4);
    }
}

#[test]
fn a_structure_is_repaired_only_after_three_unhurt_seconds() {
    let arena = yard(Orbs::of(OrbColour::Green, 5)).put_all([wall((0, 0)), wall((1, 0))]);
    let mut game = demolished(arena, 4.8);
    let mend = Order::Mend(tile(1, 0));
    assert_eq!(game.order(mend.clone()), Err(Refusal::JustHurt));
    assert_eq!(game.run_to(5.2).order(mend), Ok(()));
    assert_eq!(game.run_to(6).wall(1).health, 100.0);
}

#[test]
fn under_a_quarter_stability_a_structure_sparks_and_loses_health() {
    let game = poor_yard()
        .put(wall((0, 0)).stability(0.24))
        .put(wall((5, 0)).stability(0.26))
        .run(10);
    assert_near(game.wall(0).damage_taken, 10, 0.11);
    assert_eq!(game.wall(1).hits_taken, 0);
}

#[test]
fn demolition_lights_a_fuse_and_the_blast_hurts_all_sides() {
    let mut game = pinned(frozen())
        .player_at((-1, 0))
        .put_all([wall((0, 0)), wall((0, 1)), wall((0, 5))])
        .put(dummy((2, 0)).health(90))
        .start();
    assert_eq!(game.order(Order::Demolish(tile(0, 0))), Ok(()));
    assert_eq!(
        game.order(Order::Demolish(tile(0, 0))),
        Err(Refusal::AlreadyLit)
    );
    game.run_to(3);
    assert_near(game.wall(0).died_at.expect("a blast"), 2, 0.02);
    assert_more(game.player().damage_taken, 0);
    assert_more(game.enemy(0).damage_taken, 0);
    assert_eq!(game.wall(1).damage_taken, 14.0);
    assert_eq!(game.wall(2).damage_taken, 0.0);
}

#[test]
fn a_blast_grows_with_two_less_the_stability() {
    let [stable, shaky] = [1.0, 0.5].map(|stability| {
        let arena = poor_yard()
            .put(wall((0, 0)).stability(stability))
            .put(dummy((2, 0)).health(90));
        demolished(arena, 3).enemy(0).damage_taken
    });
    assert_near(shaky, 1.5 * stable, 1e-4);
}

#[test]
fn only_a_battered_row_goes_up_in_a_chain() {
    let [sound, battered] = [1.0, 0.1].map(|health| {
        let row = wall((0, 0)).to((19, 0)).health(health);
        demolished(poor_yard().put(row), 3).frame()
    });
    assert_eq!(sound.ghosts, 1);
    assert_eq!(battered.ghosts, 20);
}

#[test]
fn a_ruin_drops_blue_by_its_power_but_at_most_half_of_its_price() {
    let blue = |arena| demolished(arena, 3).frame().lying(OrbColour::Blue);
    let from_towers = [1, 3, 8].map(|power| blue(poor_yard().put(tower((0, 0)).power(power))));
    assert_eq!(from_towers, [2, 6, 16]);
    assert_eq!(blue(poor_yard().put(wall((0, 0)))), 1);
}

#[test]
fn a_ghost_is_rebuilt_with_its_head_from_orbs() {
    let plenty = Orbs {
        grey: 90,
        red: 9,
        blue: 9,
        ..Orbs::default()
    };
    let [mut rich, mut poor] = [plenty, Orbs::default()].map(|orbs| {
        let mut game = yard(orbs).put(tower((0, 0)).head("laser")).start();
        assert_eq!(
            game.order(Order::Rebuild(tile(0, 0))),
            Err(Refusal::NoGhost)
        );
        game.must(Order::Demolish(tile(0, 0))).run_to(2.5);
        game
    });
    assert_eq!(rich.order(Order::Rebuild(tile(1, 1))), Ok(()));
    let end = rich.run_to(3).frame();
    assert_eq!(end.structures[0].mount().power, "head_laser");
    assert_more(9, rich.player().orbs.red);
    assert_eq!(end.ghosts, 0);

    assert!(matches!(
        poor.order(Order::Rebuild(tile(1, 1))),
        Err(Refusal::TooPoor(..))
    ));
    assert_eq!(poor.run_to(3).frame().ghosts, 1);
}

#[test]
fn a_ghost_is_rebuilt_from_a_matching_card_before_orbs() {
    let builder = player()
        .at((-6, 0))
        .orbs(Orbs::of(OrbColour::Grey, 50))
        .cards(&[Part::Head(id("gun")), Part::Module(id("damage"))]);
    let arena = pinned(frozen()).put(builder).put(module("damage", (0, 0)));
    let mut game = demolished(arena, 2.5);
    game.must(Order::Rebuild(tile(0, 0))).run_to(3);
    assert_eq!(game.frame().structures[0].part, "damage");
    assert_eq!(game.player().cards.len(), 1);
    assert_eq!(game.player().orbs.grey, 50);
}

#[test]
fn one_order_rebuilds_every_ghost_in_reach() {
    let row = wall((0, 0)).to((5, 0)).health(0.1);
    let mut game = demolished(yard(Orbs::of(OrbColour::Grey, 90)).put(row), 2.5);
    let end = game.must(Order::RebuildNearby).run_to(3).frame();
    assert_eq!(end.structures.len(), 3);
    assert_eq!(end.ghosts, 3);
}
