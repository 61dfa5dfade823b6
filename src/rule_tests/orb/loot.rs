//! Loot as the light's fuel: who draws it in, what it gives, overcharge, and gems.

use super::*;
use crate::sim::{EnemySpec, MAP_MIDDLE};

/// One gem lies at (0, 0) after a second, with `count` tenths of a light if that is less than a whole one.
fn after_kills(arena: Arena, count: usize) -> Game {
    let game = arena.put_all(vec![doomed((0, 0)); count]).run(1);
    assert_eq!(game.kills(), count as u64);
    game
}

#[test]
fn the_carrier_draws_loot_in_from_afar_and_another_player_only_from_underfoot() {
    let game = living()
        .put(player().at((0, 0)).no_orbs())
        .put(player().at((20, 0)).no_orbs())
        .loot(OrbColour::Grey, 1, (4.8, 0))
        .loot(OrbColour::Grey, 10, (-5.3, 0))
        .loot(OrbColour::Grey, 100, (20.9, 0))
        .loot(OrbColour::Grey, 1000, (18.5, 0))
        .run(2);
    let taken: Vec<_> = game.players().iter().map(|each| each.orbs.grey).collect();
    assert_eq!(taken, [1, 100]);
}

#[test]
fn what_enemies_drop_feeds_the_light_and_is_still_yours_to_spend() {
    let mut game = after_kills(living().light(0.5).put(player().no_orbs()), 3);
    let before = game.orb().light;
    game.move_player(0, (0, 0)).wait_ticks(1);
    assert_near(game.orb().light - before, 0.3, 0.01);
    assert_eq!(game.player().orbs.grey, 3);
}

#[test]
fn other_orbs_give_no_light() {
    let game = living()
        .light(0)
        .put(player().at((0, 0)).no_orbs())
        .loot(OrbColour::Grey, 50, (1, 0))
        .run(1);
    assert_eq!(game.player().orbs.grey, 50);
    assert_eq!(game.orb().light, 0.0);
}

#[test]
fn loot_taken_without_the_orb_gives_no_light() {
    let pair = [player().no_orbs(), player().no_orbs()];
    let mut game = after_kills(living().light(0).put_all(pair), 3);
    game.move_player(1, (0, 0)).wait(0.5);
    assert_eq!(game.players()[1].orbs.grey, 3);
    assert_eq!(game.orb().light, 0.0);
}

#[test]
fn a_gem_that_both_could_take_goes_to_the_carrier() {
    let pair = [player().no_orbs(), player().no_orbs()];
    let mut game = after_kills(living().light(0).put_all(pair), 3);
    game.must(Order::ToggleOrb);
    assert_eq!(game.order_by(1, Order::ToggleOrb), Ok(()));
    game.move_player(0, (0, 0)).move_player(1, (2, 0)).wait(0.5);
    assert_eq!(game.players()[1].orbs.grey, 3);
    assert_more(game.orb().light, 0.25);
}

#[test]
fn half_a_minute_of_drops_fills_the_light_for_a_weak_build_and_a_strong_one() {
    for kills_at_once in [1, 5] {
        let mut game = living().start();
        let mut light_before = 0.0;
        for second in 0..120 {
            if second == 90 {
                light_before = light_lying(&game);
            }
            game.stage(|world| {
                let spec = EnemySpec {
                    health: Some(0.01),
                    still: true,
                    ..Default::default()
                };
                let at = MAP_MIDDLE.corner();
                for body in world
                    .stage()
                    .enemies(id("circle"), at, kills_at_once, &spec)
                {
                    world.stage().status(body, id("burning"), 1.0);
                }
            });
            game.wait(1);
        }
        assert_near(light_lying(&game) - light_before, 1, 0.1);
    }
}

#[test]
fn the_first_loot_taken_in_the_dark_restores_a_quarter() {
    let mut game = after_kills(living().light(0), 1);
    game.move_player(0, (0, 0)).wait_ticks(1);
    assert_eq!(game.orb().light, 0.25);
    assert_eq!(game.count(|event| *event == Event::Rekindled), 1);
}

#[test]
fn past_full_it_overcharges_into_a_wider_aura_that_fades() {
    let mut game = after_kills(living(), 9);
    game.move_player(0, (0, 0)).wait_ticks(1);
    assert_eq!(game.orb().light, 1.5);
    assert_near(game.orb().aura, 10, 0.001);
    assert_eq!(game.count(|event| *event == Event::Overcharged), 1);
    assert_near(game.wait(5).orb().aura, 8, 0.01);
    assert_near(game.wait(5).orb().light, 1, 0.01);
    assert_near(game.wait(2).orb().light, 0.9, 0.01);
}

#[test]
fn loot_of_one_colour_gathers_into_gems_and_loses_nothing() {
    let game = living()
        .put_all([(0.0, 0), (1.0, 0), (1.9, 0), (9.0, 0)].map(doomed))
        .loot(OrbColour::Red, 5, (1, 0))
        .run(1.5);
    let mut counts: Vec<_> = game.frame().loot.iter().map(|gem| gem.count).collect();
    counts.sort();
    assert_eq!(counts, [1, 3, 5]);
    assert_near(light_lying(&game), 0.4, 0.001);
}
