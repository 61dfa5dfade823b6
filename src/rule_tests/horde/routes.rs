//! What must neither stall nor fool the horde.

use super::{Chase, pinned, with_gun};
use crate::rule_tests::harness::*;

fn field() -> Arena {
    pinned(frozen())
}

/// The orb in a ring of walls. The first, with this share of its health, is in the middle of the west side.
fn walled_in(west_health: f64) -> Arena {
    field().orb_at((0.5, 0.5)).put_all([
        wall((-3, 0)).health(west_health),
        wall((-3, -3)).to((3, -3)),
        wall((-3, 3)).to((3, 3)),
        wall((3, -2)).to((3, 2)),
        wall((-3, -2)).to((-3, -1)),
        wall((-3, 1)).to((-3, 2)),
    ])
}

fn broken_walls(game: &Game) -> Vec<usize> {
    let walls = game.walls();
    (0..walls.len())
        .filter(|&index| !walls[index].alive)
        .collect()
}

#[test]
fn a_walled_in_orb_gets_dug_out() {
    let game = walled_in(1.0)
        .put(enemy((14, 0)).count(8).health(900))
        .run(40);
    assert!(!broken_walls(&game).is_empty());
    assert_more(game.orb().damage_taken, 50);
}

#[test]
fn the_horde_breaks_the_cheapest_wall() {
    let game = walled_in(0.1)
        .put(enemy((14, 0)).count(3).health(900))
        .run(20);
    assert_eq!(broken_walls(&game), [0]);
    assert_more(game.orb().damage_taken, 0);
}

#[test]
fn an_octagon_at_a_one_tile_gap_does_not_jam_the_crowd_behind_it() {
    let game = field()
        .orb_at((-15, 0))
        .rock((5, -127), (7, -1))
        .rock((5, 1), (7, 127))
        .put(enemy((9, 0.5)).shape("octagon").level(12).count(2))
        .put(enemy((14, 0)).count(80))
        .run(25);
    let horde = game.frame().horde;
    assert_eq!(horde.len(), 82);
    for enemy in horde {
        assert!(enemy.at.x <= 5.0, "one is left behind at {:?}", enemy.at);
    }
}

#[test]
fn nobody_slips_between_or_sticks_at_walls_that_touch_at_corners() {
    let square = (-4..=4).flat_map(|x| (-4..=4).map(move |y| (x, y)));
    let diamond = square.filter(|&(x, y): &TileAt| x.abs() + y.abs() == 4);
    let arena = field()
        .orb_at((0.5, 0.5))
        .put_all(diamond.map(wall))
        .put(enemy((9, 9)).count(12).health(900));
    let chase = Chase::of(arena, 30);
    let breach = least(chase.game.walls().iter().filter_map(|wall| wall.died_at));
    for enemy in 0..12 {
        assert_more(chase.arrival(enemy, 2.2), breach);
    }
}

#[test]
fn rocks_that_touch_at_corners_are_walked_round() {
    let mut arena = field().orb_at((0.5, 0.5));
    for n in -6..=6 {
        arena = arena.rock((4 + n, 4 - n), (4 + n, 4 - n));
    }
    for adjective in ["relentless", "offensive", "tricky"] {
        let chase = Chase::of(
            arena.clone().put(enemy((8, 9)).adjectives(&[adjective])),
            14,
        );
        chase.arrival(0, 2.0);
        let walked: f32 = chase
            .track(0)
            .windows(2)
            .map(|pair| distance(pair[0].at, pair[1].at))
            .sum();
        assert!(walked > 16.0, "{adjective}");
    }
}

#[test]
fn two_routes_of_nearly_equal_length_cause_no_dithering() {
    let arena = field().rock((10, -8), (11, 8)).put(enemy((13, 0.5)));
    let standing = Chase::of(arena.clone().player_at((0.5, 0.5)), 12);
    // The orb's carrier steps to and fro across the line where the two ways are equal.
    let pacing = Chase::steered(arena.player_at((0.5, -0.8)), 12, |game, quarter| {
        let way = if quarter % 4 < 2 { 1 } else { -1 };
        game.steer(keys().walk(0, way));
    });
    for chase in [standing, pacing] {
        let past = chase.track(0).into_iter().find(|seen| seen.at.x < 10.0);
        assert_more(6, past.expect("it gets past the rock").seconds);
    }
}

#[test]
fn swapping_walls_does_not_turn_the_horde_round_for_ever() {
    let arena = field()
        .patch("fixtures.wall.health", 300)
        .patch("rules.structures.fuse", 0.1)
        .patch(
            "rules.hero.kit.stats",
            "[Add(Health, 100), Add(BuildRange, 200)]",
        )
        .orb_at((0, 0.5))
        .put(player().orbs(Orbs::of(OrbColour::Grey, 900)))
        .put(wall((5, 14)))
        .put(enemy((7, 0)).count(10).health(900))
        .rock((5, -127), (5, -15))
        .rock((5, -13), (5, 13))
        .rock((5, 15), (5, 127));
    // Every four seconds, the gap that it is making for is closed, and the other is opened.
    let chase = Chase::steered(arena, 50, |game, quarter| {
        let swap = quarter / 16;
        if quarter % 16 != 8 || swap >= 12 {
            return;
        }
        let gap = if swap % 2 == 0 { -14 } else { 14 };
        let verdicts = game.orders([
            Order::Buy(Part::Fixture(id("wall")), placement(5, gap)),
            Order::Demolish(tile(5, -gap)),
        ]);
        if swap < 3 {
            assert_eq!(verdicts, [Ok(()); 2]);
        }
    });
    for enemy in 0..10 {
        assert!(
            (12.0..40.0).contains(&chase.arrival(enemy, 3.0)),
            "the trick works only for a while"
        );
    }
}

#[test]
fn an_orb_in_a_corner_of_the_map_is_reached() {
    for way in [-1, 1] {
        let mut game = field()
            .player_at((120 * way, 120 * way))
            .put(enemy((100 * way, 100 * way)).count(5))
            .start();
        game.steer(keys().walk(way, way)).run_to(3);
        game.must(Order::ToggleOrb)
            .steer(keys().walk(-way, 0))
            .run_to(16);
        let orb = game.orb();
        assert_more(orb.at.x.abs().min(orb.at.y.abs()), 126);
        assert_more(orb.damage_taken, 0);
    }
}

#[test]
fn an_orb_beside_a_chasm_is_reached_from_the_other_side() {
    for shape in ["circle", "octagon"] {
        let game = field()
            .orb_at((0.95, 0.5))
            .chasm((1, -10), (1, 10))
            .put(enemy((6, 0.5)).shape(shape))
            .run(20);
        assert!(game.orb().damage_taken > 0.0, "{shape}");
        assert!(game.enemy(0).at.x < 1.0, "{shape}");
    }
}

#[test]
fn a_detour_wider_than_the_near_field_is_walked_without_turning_back() {
    let arena = field()
        .orb_at((0, 0))
        .rock((4, -35), (5, 35))
        .put(enemy((8, 2)));
    assert_more(27, Chase::of(arena, 30).arrival(0, 2.0));
}

#[test]
fn an_enemy_knocked_into_rock_stays_out_of_it_and_walks_on() {
    let arena = with_gun(field())
        .patch("powers.gun.on_hit", "[Push(30)]")
        .orb_at((5, 25))
        .rock((7, -9), (12, 9))
        .put(enemy((4, 1)).health(9000));
    let chase = Chase::of(arena, 20);
    let track = chase.track(0);
    assert!(
        track.iter().any(|seen| seen.at.x > 6.3),
        "it was thrown against the rock"
    );
    let is_in_rock = |at: Vec2| (7.0..13.0).contains(&at.x) && (-9.0..10.0).contains(&at.y);
    assert!(!track.iter().any(|seen| is_in_rock(seen.at)));
    chase.arrival(0, 2.0);
}

#[test]
fn an_enemy_that_is_inside_rock_or_built_over_gets_out() {
    let arena = field()
        .orb_at((-12, 0))
        .player_at((0, 6))
        .rock((7, -4), (15, 4))
        .put_all([enemy((11, 0)), enemy((1, 1))]);
    let chase = Chase::steered(arena, 14, |game, quarter| {
        if quarter == 0 {
            game.must(Order::Buy(Part::Base(id("standard")), placement(0, 0)));
        }
    });
    assert_more(chase.arrival(0, 2.0), chase.arrival(1, 2.0));
}
