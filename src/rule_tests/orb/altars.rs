//! Altars rise and sink, and wake only to the orb.

use super::*;
use crate::sim::{MAP_MIDDLE, Setup, World};

/// The frozen Unicorn comes at the start of round 20.
const FIRST_BOSS: f32 = 285.0;

/// They rise after a second. Holding one takes 2.
fn with_altars() -> Arena {
    let rules = "(first: 1, every: 12, at_once: 2, lasts: 8, distance: (18, 24), clears: 6)";
    penniless(living())
        .define("rules", "altars", rules)
        .patch("rules.boons.altar_hold", 2)
        .put(tower((-1, -1)))
}

fn altars(game: &Game) -> Vec<(SiteKind, Vec2)> {
    let sites = game.world().sites().iter();
    sites
        .map(|site| (site.kind, site.pos - MAP_MIDDLE.corner()))
        .collect()
}

#[test]
fn two_of_different_gods_rise_announced_at_a_distance_from_home() {
    let mut game = with_altars().run(0.9);
    assert_eq!(altars(&game), []);
    let risen = altars(game.run_to(1.1));
    assert_eq!(risen.len(), 2);
    assert_ne!(risen[0].0, risen[1].0);
    for (_, at) in &risen {
        assert!((17.0..25.0).contains(&at.length()), "{at:?}");
    }
    assert_eq!(
        game.count(|event| matches!(event, Event::AltarRose { .. })),
        2
    );
}

#[test]
fn they_sink_when_their_time_is_up_and_others_rise_later() {
    let mut game = with_altars().start();
    for (seconds, standing) in [(8.9, 2), (9.1, 0), (12.9, 0), (13.1, 2)] {
        assert_eq!(altars(game.run_to(seconds)).len(), standing, "at {seconds}");
    }
    assert_eq!(game.count(|event| matches!(event, Event::AltarSank(_))), 2);
}

#[test]
fn the_map_then_has_no_altars_of_its_own() {
    let altars_on_the_map = |arena: Arena| {
        let world = World::new(arena.content(), Setup::new(arena.content(), 1));
        world.sites().iter().filter(|site| site.is_altar()).count()
    };
    assert_eq!(altars_on_the_map(frozen()), 12);
    assert_eq!(altars_on_the_map(with_altars()), 0);
}

#[test]
fn one_wakes_only_to_the_orb_and_answers_its_carrier() {
    let mut game = with_altars().put_all([player(), player()]).run(1.1);
    game.must(Order::ToggleOrb);
    assert_eq!(game.order_by(1, Order::ToggleOrb), Ok(()));
    let (_, at) = altars(&game)[0];
    game.move_player(0, at).wait(3);
    assert!(game.world().sites().iter().all(|site| !site.awake));

    game.move_player(1, at).wait(2.1);
    assert_eq!(game.players()[0].offer, None);
    assert_ne!(game.players()[1].offer, None);
}

#[test]
fn holding_one_fills_the_light_clears_the_ground_round_it_and_sinks_the_other() {
    let arena = with_altars().light(0.5);
    let (_, at) = altars(&arena.run(1.1))[0];
    let mut game = arena
        .dummies([at + Vec2::new(5.0, 0.0), at + Vec2::new(7.0, 0.0)])
        .run(1.1);
    game.move_player(0, at).wait(2.1);
    assert_more(game.orb().light, 0.99);
    assert!(!game.enemy(0).alive);
    assert!(game.enemy(1).alive);
    assert_eq!(game.frame().loot, []);
    assert_eq!(altars(&game), []);
}

#[test]
fn one_that_is_being_held_does_not_sink_under_its_holder() {
    let mut game = with_altars().run(8.5);
    let (_, at) = altars(&game)[0];
    assert_eq!(altars(game.move_player(0, at).wait(1)).len(), 1);
    assert_ne!(game.wait(1.1).player().offer, None);
}

#[test]
fn none_rises_while_a_boss_is_near_due_or_alive() {
    let mut game = with_altars().start();
    game.skip_to(FIRST_BOSS - 9.0).wait(10);
    assert_eq!(game.count(|event| matches!(event, Event::BossCame(_))), 1);
    assert_eq!(
        game.count(|event| matches!(event, Event::AltarRose { .. })),
        0
    );

    game.stage(|world| world.stage().dismiss(|_| true))
        .wait(0.1);
    assert_eq!(altars(&game).len(), 2);
}

#[test]
fn one_that_is_kept_waiting_sinks_when_a_boss_comes() {
    let mut game = with_altars().run(1.1);
    let (_, at) = altars(&game)[0];
    game.move_player(0, at)
        .wait(0.5)
        .skip_to(FIRST_BOSS)
        .wait(0.1);
    assert_eq!(altars(&game), []);
}
