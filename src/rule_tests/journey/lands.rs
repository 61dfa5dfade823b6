//! The rules of the ground, and what every land's generator must give.

use super::*;
use crate::base::Tile;
use crate::content::Part;
use crate::sim::{Ground, MAP_MIDDLE, Terrain};
use std::collections::BTreeSet;

#[test]
fn a_thicket_slows_enemies_far_more_than_either_player() {
    let walked = |ground| {
        let arena = today()
            .land("meadow")
            .ground(ground, (-20, -20), (40, 20))
            .orb_at((-15, 0));
        let arena = arena.put_all([player().at((0, 15)), player().at((0, -15))]);
        let mut game = arena.put(enemy((30, 0))).start();
        game.steer_by(0, keys().walk(1, 0))
            .steer_by(1, keys().walk(1, 0))
            .wait(2);
        let players = game.players();
        [30.0 - game.enemy(0).at.x, players[0].at.x, players[1].at.x]
    };
    let (open, thicket) = (walked(Ground::Open), walked(Ground::Mire));
    for (place, share) in [0.55, 0.95, 0.95].into_iter().enumerate() {
        assert_near(thicket[place] / open[place], share, 0.02);
    }
}

#[test]
fn a_tower_with_one_tile_on_a_ledge_reaches_farther() {
    let hits = |ground| {
        let arena = today().land("canyons").ground(ground, (0, 0), (0, 0));
        let arena = arena
            .put(tower((0, 0)).head("gun"))
            .put(module("targeting_1", (0, 2)));
        arena.put(dummy((9.7, 1))).run(4).hurt()[0]
    };
    assert_eq!([hits(Ground::Open), hits(Ground::Perch)], [false, true]);
}

#[test]
fn nobody_can_build_on_a_bridge() {
    let arena = today().land("isles").ground(Ground::Bridge, (2, 0), (2, 0));
    let mut game = arena
        .put_all([player().at((0, 0)), player().at((0, 1))])
        .start();
    let wall = |x| Order::Buy(Part::Fixture(id("wall")), placement(x, 0));
    for player in 0..2 {
        assert_eq!(game.order_by(player, wall(2)), Err(Refusal::Blocked));
    }
    assert_eq!(game.order(wall(3)), Ok(()));
}

#[test]
fn shots_and_rays_glance_off_a_mirror_but_not_off_rock() {
    for head in ["gun", "laser"] {
        let hits = |ground| {
            // The tower fires up and to the right, at a wall that runs above it.
            let arena = today().land("crystal").ground(ground, (-2, -2), (9, -2));
            let arena = arena
                .put(tower((0, 0)).head(head).aim((3, -1)))
                .put(module("manual", (0, 2)));
            // In the aura its shots would home.
            let arena = arena.player_at((-3, 4)).orb_at((-20, 4));
            let mut game = arena.put(dummy((5, 1))).start();
            // It fires as it turns, too.
            game.steer(keys().aim((3, -1))).wait(2);
            let before = game.world().tally().dealt_by_towers;
            game.wait(4);
            game.world().tally().dealt_by_towers > before
        };
        assert_eq!(
            [hits(Ground::Rock), hits(Ground::Mirror)],
            [false, true],
            "{head}"
        );
    }
}

fn walkable_from_the_start(terrain: &Terrain) -> BTreeSet<(i32, i32)> {
    let mut reached = BTreeSet::new();
    let mut edge = vec![MAP_MIDDLE];
    while let Some(tile) = edge.pop() {
        if Terrain::contains(tile) && terrain.is_open(tile) && reached.insert((tile.x, tile.y)) {
            edge.extend([(0, 1), (1, 0), (0, -1), (-1, 0)].map(|(x, y)| tile.offset(x, y)));
        }
    }
    reached
}

#[test]
fn on_every_land_there_is_room_to_build_and_a_way_to_every_site() {
    for land in content().lands.ids() {
        for seed in 1..=3 {
            let world = World::new(
                content(),
                Setup {
                    land: Some(land),
                    ..short_run(seed)
                },
            );
            let terrain = world.terrain();
            let room = MAP_MIDDLE
                .around(6)
                .filter(|&tile| terrain.bears_structures(tile));
            assert!(room.count() > 130, "{land}, seed {seed}");
            let walkable = walkable_from_the_start(terrain);
            assert!(world.sites().len() > 40, "{land}, seed {seed}");
            for site in world.sites() {
                let Tile { x, y } = site.pos.tile();
                assert!(walkable.contains(&(x, y)), "{land}, seed {seed}");
            }
        }
    }
}
