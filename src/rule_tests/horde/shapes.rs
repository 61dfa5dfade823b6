//! The trait of each shape, against a circle.

use super::{Chase, pinned, with_gun};
use crate::rule_tests::harness::*;
use crate::runner::scenario::EnemyEntry;

fn field() -> Arena {
    pinned(today())
}

fn walker(shape: &str) -> Chase {
    Chase::of(
        field().orb_at((0, 0)).put(enemy((15.5, 0.5)).shape(shape)),
        10,
    )
}

/// It stands still where a gun can reach it.
fn target(shape: &str) -> EnemyEntry {
    dummy((6, 1)).shape(shape).health(9000)
}

fn shot_at(target: EnemyEntry) -> Game {
    with_gun(field()).put(target).run(10)
}

#[test]
fn a_circle_walks_to_the_orb_and_bites_it() {
    let circle = walker("circle");
    assert_near(circle.arrival(0, 3.5), 4, 0.1);
    // The aura doubles its 1.5 a second, for the five seconds that are left.
    assert_near(circle.game.orb().damage_taken, 15, 0.15);
}

#[test]
fn a_square_is_tougher() {
    let [circle, square] = ["circle", "square"].map(|shape| walker(shape).game.enemy(0));
    assert_more(square.max_health, 1.3 * circle.max_health);
}

#[test]
fn a_rectangle_is_tough_and_fast() {
    let [circle, rectangle] = ["circle", "rectangle"].map(walker);
    assert_more(
        rectangle.game.enemy(0).max_health,
        1.3 * circle.game.enemy(0).max_health,
    );
    assert_more(circle.arrival(0, 2.0), rectangle.arrival(0, 2.0));
}

#[test]
fn an_octagon_is_very_tough_and_big() {
    let [circle, octagon] = ["circle", "octagon"].map(|shape| walker(shape).game);
    assert_more(
        octagon.enemy(0).max_health,
        4.0 * circle.enemy(0).max_health,
    );
    assert_more(octagon.enemy(0).radius, 2.0 * circle.enemy(0).radius);
    assert_more(octagon.orb().damage_taken, 0);
}

#[test]
fn a_triangle_is_fast_and_fierce() {
    let [circle, triangle] = ["circle", "triangle"].map(walker);
    let bite = |chase: &Chase| chase.game.enemy(0).mount().damage;
    assert_more(circle.arrival(0, 2.0), triangle.arrival(0, 2.0));
    assert_more(bite(&triangle), bite(&circle));
}

#[test]
fn a_hemisphere_is_weak_from_behind() {
    let harm = |target| shot_at(target).enemy(0).damage_taken;
    let plain = harm(target("circle"));
    let front = harm(target("hemisphere").facing(180));
    let back = harm(target("hemisphere").facing(0));
    assert_more(front, 0);
    assert_more(plain, front);
    assert_more(back, 1.5 * plain);
}

#[test]
fn a_quatrefoil_regenerates() {
    let game = field()
        .put(dummy((0, 0)).shape("quatrefoil").health(100).wounded(0.5))
        .put(dummy((5, 0)).health(100).wounded(0.5))
        .run(3);
    assert_more(game.enemy(0).health, 60);
    assert_near(game.enemy(1).health, 50, 1e-4);
}

#[test]
fn a_diamond_splits_into_two_triangles() {
    let game = with_gun(field())
        .patch("rules.enemies.health", 1000)
        .put(target("diamond").health(1))
        .run(2);
    let shapes: Vec<_> = game.frame().horde.iter().map(|enemy| enemy.shape).collect();
    assert_eq!(shapes, [Some("triangle"); 2]);
}

#[test]
fn a_curvilinear_hastens_its_neighbours_but_not_itself() {
    let game = field()
        .orb_at((0, 0))
        .put(enemy((30, 0)))
        .put(enemy((29, 1)).shape("curvilinear"))
        .put(enemy((29, -1)).shape("curvilinear"))
        .put(enemy((-30, 0)))
        .run(6);
    let speeds: Vec<_> = game.frame().horde.iter().map(|enemy| enemy.speed).collect();
    assert_more(speeds[0], 3);
    assert_eq!(speeds[1..], [3.0; 3]);
}

#[test]
fn stars_are_hurt_only_as_their_weak_spots_spin_past() {
    let [circle, star, four_star] =
        ["circle", "star", "four_star"].map(|shape| shot_at(target(shape)));
    let hits = |game: &Game| game.enemy(0).hits_taken;
    assert_more(hits(&star), 0);
    assert_more(hits(&four_star), hits(&star));
    assert_more(hits(&circle), hits(&four_star));
    let glanced = star.count(|event| {
        matches!(
            event,
            Event::Missed {
                why: Miss::Glanced,
                ..
            }
        )
    });
    assert_eq!(glanced + hits(&star), hits(&circle));
}

#[test]
fn homing_seeks_a_stars_weak_spot() {
    let [plain, homing] = ["(tags: [])", "(tags: [Homing])"].map(|kit| {
        let arena = with_gun(field()).patch("bases.standard.kit", kit);
        arena.put(target("star")).run(30).enemy(0).hits_taken
    });
    assert_more(homing, 1.3 * f64::from(plain));
}

#[test]
fn an_area_attack_that_covers_a_star_always_hurts_it() {
    let [circle, star] = ["circle", "star"].map(|shape| {
        field()
            .put(tower((0, 0)).head("pulse"))
            .put(dummy((2.6, 1)).shape(shape).health(9000))
            .run(8)
            .enemy(0)
    });
    assert_more(star.hits_taken, 0);
    assert_eq!(star.hits_taken, circle.hits_taken);
}

#[test]
fn a_four_star_makes_four_attacks_at_once() {
    let mut game = field()
        .orb_at((0, 0))
        .put(enemy((6, 0)).shape("four_star"))
        .start();
    let film = game.film(0, 0.05, 1.99);
    assert_eq!(film.iter().map(|frame| frame.shots.len()).max(), Some(4));
    assert_more(game.run_to(2).orb().damage_taken, 0);
}

#[test]
fn strength_gives_a_size_class() {
    let enemies = pinned(frozen())
        .put(enemy((0, 0)))
        .put(enemy((9, 0)).upgrades(&["health"; 12]))
        .put(enemy((-9, 0)).level(9))
        .run(0.1)
        .enemies();
    for strong in &enemies[1..] {
        assert_more(strong.size_class, enemies[0].size_class);
        assert_more(strong.radius, enemies[0].radius);
    }
}

/// Looking at a number that is not finite fails the test.
#[test]
fn a_level_100_enemy_has_finite_numbers() {
    let game = with_gun(field())
        .orb_at((6, 6))
        .put(enemy((6, 1)).shape("octagon").level(100))
        .run(5);
    assert_more(game.enemy(0).health, 1e6);
    assert_more(3, game.enemy(0).radius);
    assert_eq!(game.orb().health, 0.0);
    assert_eq!(game.outcome(), Some(Outcome::OrbDestroyed));
}
