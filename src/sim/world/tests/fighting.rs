//! Rules of the fight that must hold over random fields, statuses and orders.

use super::CONTENT;
use super::random_orders::RandomOrders;
use crate::base::{Id, Stream, Ticks, Tile, Vec2};
use crate::content::Part;
use crate::sim::model::body::{Body, Side};
use crate::sim::model::command::Order;
use crate::sim::model::setup::{Mode, Setup};
use crate::sim::model::source::{Credit, Source};
use crate::sim::model::status::ActiveStatus;
use crate::sim::model::structure::Structure;
use crate::sim::model::terrain::{MAP_MIDDLE, first_stop};
use crate::sim::world::World;
use std::collections::BTreeSet;

#[test]
fn a_line_gets_only_where_a_walker_could() {
    const RINGS: i32 = 4;
    let mut clear_lines = 0;
    for seed in 0..200 {
        let mut rolls = Stream::new(seed, "rocks");
        let open: BTreeSet<Tile> = MAP_MIDDLE
            .around(RINGS)
            .filter(|&tile| tile == MAP_MIDDLE || rolls.chance(0.55))
            .collect();
        let mut walkable = BTreeSet::new();
        let mut frontier = vec![MAP_MIDDLE];
        while let Some(tile) = frontier.pop() {
            if open.contains(&tile) && walkable.insert(tile) {
                frontier.extend([(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(x, y)| tile.offset(x, y)));
            }
        }
        // Lines between centres pass exactly through corners.
        for tile in MAP_MIDDLE.around(RINGS) {
            for jitter in [Vec2::ZERO, rolls.in_disc(0.49)] {
                let from = MAP_MIDDLE.centre() + jitter;
                let stop = first_stop(from, tile.centre(), |each| !open.contains(&each));
                let end = stop.map_or(tile, |stop| stop.at.tile());
                assert!(walkable.contains(&end), "seed {seed}: {from:?} to {tile:?}");
                clear_lines += u32::from(stop.is_none());
            }
        }
    }
    assert!(clear_lines > 2_000, "only {clear_lines} lines were clear");
}

#[test]
fn a_status_is_as_strong_as_its_strongest_application_that_still_lasts() {
    for seed in 0..10 {
        let mut rolls = Stream::new(seed, "statuses");
        let mut world = World::new(
            *CONTENT,
            Setup {
                mode: Mode::BARE,
                ..Setup::new(*CONTENT, seed)
            },
        );
        let bearer = world.players()[0].body;
        let mut lasting: Vec<(f32, Ticks)> = Vec::new();
        for tick in 0..200 {
            if tick < 140 && rolls.chance(0.15) {
                let time = Ticks(1 + rolls.below(50) as u32);
                let source = Source {
                    base: rolls.between(1.0, 100.0),
                    strength: 1.0 + rolls.below(5) as f32,
                    ..Source::of_nature(Credit::Decay, Side::Horde)
                };
                lasting.push((source.strength, world.now() + time));
                world.combat().apply_status(
                    bearer,
                    ActiveStatus::new(Id::new("slowed"), time, 1, source),
                );
            }
            lasting.retain(|&(_, ends)| world.now() < ends);
            let strongest = lasting
                .iter()
                .map(|&(strength, _)| strength)
                .reduce(f32::max);
            let body = world.bodies().body(bearer);
            let found = body.statuses().first().map(ActiveStatus::strength);
            assert_eq!(found, strongest, "seed {seed}, tick {tick}");
            assert_eq!(body.speed < body.usual_speed(), strongest.is_some());
            world.step();
        }
    }
}

#[test]
fn a_status_shows_its_true_age_in_every_tick_however_seldom_it_is_looked_at() {
    let setup = Setup {
        mode: Mode::BARE,
        ..Setup::new(*CONTENT, 1)
    };
    let mut world = World::new(*CONTENT, setup);
    let bearer = world.players()[0].body;
    let lasts = Ticks(700);
    let source = Source::of_nature(Credit::Decay, Side::Horde);
    let slowed = ActiveStatus::new(Id::new("slowed"), lasts, 1, source);
    world.combat().apply_status(bearer, slowed);
    for age in (0..lasts.0).map(Ticks) {
        let statuses = world.bodies().body(bearer).timed_statuses();
        assert_eq!((statuses[0].age, statuses[0].left), (age, lasts - age));
        world.step();
    }
    assert!(world.bodies().body(bearer).statuses().is_empty());
}

fn parts_and_powers(structure: &Structure) -> Vec<(Part, f32)> {
    structure
        .cards()
        .map(|card| (card.part, card.power))
        .collect()
}

#[test]
fn random_orders_rebuild_ghosts_as_they_were_and_leave_nothing_astray() {
    let mut rebuilt = 0;
    for seed in 0..16 {
        let mut orders = RandomOrders::new(seed);
        let mut world = orders.world();
        for turn in 0..80 {
            let mut command = orders.command(&world);
            if turn % 10 == 0
                && let Some(ghost) = world.ghosts().get(turn / 10 % 2)
            {
                command.order = Order::Rebuild(ghost.at);
            }
            let player = command.player;
            if let Order::Rebuild(tile) = command.order
                && world.check(player, &command.order).is_ok()
            {
                let lost = parts_and_powers(world.ghost_at(tile).unwrap());
                let price = world.rebuild_price(player, tile).unwrap();
                let before = world.player(player).orbs;
                world.apply(&command).unwrap();
                assert_eq!(parts_and_powers(world.structure_at(tile).unwrap().1), lost);
                if !world.context().is_sandbox() {
                    assert_eq!(world.player(player).orbs.plus(price), before);
                }
                rebuilt += 1;
            } else {
                // Most random orders are refused.
                let _ = world.apply(&command);
            }
            world.step();
            assert_nothing_astray(&world, seed);
        }
    }
    assert!(rebuilt >= 5, "only {rebuilt} ghosts were rebuilt");
}

fn assert_nothing_astray(world: &World, seed: u64) {
    assert!(
        world.field.terrain.is_open(world.gold_orb().pos.tile()),
        "seed {seed}"
    );
    for shot in world.shots() {
        let once_each = BTreeSet::from_iter(&shot.passed);
        assert_eq!(once_each.len(), shot.passed.len(), "seed {seed}");
    }
    for summon in world.bodies().iter().filter_map(Body::summon) {
        let has_maker = world.bodies().get(summon.master.owner).is_some();
        assert!(has_maker || summon.is_orphan, "seed {seed}");
    }
}
