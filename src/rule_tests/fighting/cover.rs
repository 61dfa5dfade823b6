//! What stops shots, births and flyers, and how often a shot hits.

use crate::base::Stream;
use crate::rule_tests::harness::*;

/// Rocks round the middle of the map that touch only at their corners.
fn diamond(mut arena: Arena, radius: i32) -> Arena {
    for x in -radius..=radius {
        let y = radius - x.abs();
        arena = arena.rock((x, y), (x, y)).rock((x, -y), (x, -y));
    }
    arena
}

#[test]
fn no_shot_or_ray_leaves_a_ring_of_rock_by_its_corners() {
    for seed in 0..6 {
        let mut rolls = Stream::new(seed, "cover");
        let head = ["gun", "laser"][seed as usize % 2];
        let outside = (0..24).map(|_| {
            let way = Vec2::from_angle(rolls.angle());
            let out = rolls.between(5.1, 6.5) / (way.x.abs() + way.y.abs());
            Vec2::splat(0.5) + way * out
        });
        let arena = frozen()
            .seed(seed)
            .put(tower((0, 0)).head(head).power(8))
            .put(module("targeting_2", (-1, 0)))
            .dummies(outside);
        assert_more(arena.run(3).damage_taken_by_horde(), 0);
        let covered = diamond(arena, 4).run(3);
        assert_eq!(covered.damage_taken_by_horde(), 0.0, "seed {seed}");
    }
}

#[test]
fn a_piercing_shot_hits_each_of_any_crowd_once() {
    for seed in 0..8 {
        let mut rolls = Stream::new(seed, "crowd");
        let count = 5 + rolls.below(30);
        let knot = (0..count).map(|_| Vec2::new(6.0, 1.0) + rolls.in_disc(0.1));
        let game = frozen()
            .put(tower((0, 0)).head("gun"))
            .put(module("targeting_2", (2, 0)))
            .put(module("pierce", (-1, 0)).power(100))
            .dummies(knot)
            .run(0.6);
        assert_eq!(game.tower(0).attacks(), 1);
        let hits = hits(&game.enemies());
        assert_eq!(hits.iter().max(), Some(&1), "seed {seed}");
        assert!(hits.iter().sum::<u32>() >= 5, "seed {seed}");
    }
}

#[test]
fn a_bouncing_shot_does_not_go_back_to_a_body() {
    let mut game = frozen()
        .orb_at((-30, 0))
        .put(player().at((0, 0)).wears(&["chakram"]))
        .dummies([(4, 0), (4, 2)])
        .start();
    game.steer(keys().aim((4, 0)).attack()).wait_ticks(1);
    game.steer(keys()).run_to(2);
    assert_eq!(hits(&game.enemies()), [1, 1]);
}

#[test]
fn a_group_is_not_born_through_a_wall() {
    let game = frozen()
        .put(wall((3, -9)).to((3, 9)))
        .put(enemy((2.5, 0)).count(60))
        .start();
    assert_more(3, greatest(game.enemies().iter().map(|enemy| enemy.at.x)));
}

/// A dragon that carried the orb has flown east for half a second, toward rock that starts at x = 2.
fn dragon_over_rock() -> Game {
    let scroll = Part::Scroll(id("dragon"));
    let mut game = frozen()
        .rock((2, -20), (8, 20))
        .put(player().at((0.5, 0.5)).cards(&[scroll]))
        .start();
    game.must(Order::Play(0, placement(0, 0)));
    game.steer(keys().walk(1, 0)).wait(0.5);
    game
}

#[test]
fn a_flying_form_crosses_rock_and_leaves_the_orb_at_its_edge() {
    let mut game = dragon_over_rock();
    game.wait(1);
    assert_more(game.player().at.x, 9);
    assert!(!game.orb().carried);
    assert_at(game.orb().at, (1.9, 0.5), 0.11);
}

#[test]
fn a_flight_that_ends_over_rock_lands_on_the_nearest_ground() {
    let mut game = dragon_over_rock();
    assert_more(game.player().at.x, 3);
    assert_eq!(game.order(Order::ToggleOrb), Err(Refusal::TooFar));
    game.must(Order::EndTransform);
    assert_at(game.player().at, (1.5, 0.5), 0.01);
    game.must(Order::ToggleOrb);
}

#[test]
fn swapping_walls_does_not_hold_a_boss() {
    let mut game = frozen()
        .patch("fixtures.wall.health", 300)
        .patch("rules.hero.kit.stats.9", "Add(BuildRange, 200)")
        .orb_at((-45, 0.5))
        .put(player().at((-60, 0.5)).orbs(Orbs::of(OrbColour::Grey, 900)))
        .put(wall((5, 14)))
        .put(boss("sun_eater", (8, 0)))
        .rock((5, -127), (5, -15))
        .rock((5, -13), (5, 13))
        .rock((5, 15), (5, 127))
        .start();
    let mut gap = 14;
    while game.enemy(0).at.x > 5.0 {
        assert_more(60, game.now().seconds());
        // Either may be refused once the boss has broken a wall.
        let _ = game.order(Order::Demolish(tile(5, gap)));
        gap = -gap;
        let _ = game
            .wait(2)
            .order(Order::Buy(Part::Fixture(id("wall")), placement(5, gap)));
        game.wait(2);
    }
    assert_more(game.now().seconds(), 12);
}
