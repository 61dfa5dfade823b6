//! What every seed's map promises.

use super::CONTENT;
use crate::content::OrbColour;
use crate::sim::field::flow::{Flow, Survey};
use crate::sim::model::setup::Setup;
use crate::sim::model::site::{Site, SiteKind};
use crate::sim::model::terrain::{MAP_MIDDLE, Terrain};
use crate::sim::world::World;

/// Without a living orb, since the map's own altars are taken away where altars rise.
fn worlds() -> impl Iterator<Item = World> {
    let content = *CONTENT;
    (1..=20).map(move |seed| {
        let setup = Setup {
            living_orb: Some(false),
            ..Setup::new(content, seed)
        };
        World::new(content, setup)
    })
}

#[test]
fn every_site_is_there_and_can_be_walked_to() {
    for world in worlds() {
        let (rules, mut flow) = (&world.rules().map, Flow::default());
        flow.begin(
            world.terrain(),
            &Survey {
                goal: MAP_MIDDLE,
                rings: u8::MAX,
                ..Survey::default()
            },
        );
        flow.advance(u32::MAX);
        assert_eq!(
            world.sites().len() as u32,
            rules.altars.0 + rules.clay_pits.0 + rules.deposits.0
        );
        assert!(
            world
                .sites()
                .iter()
                .all(|site| flow.cost(site.pos.tile()).is_some())
        );
        // So no rift can open in a pocket either.
        assert!(
            Terrain::tiles().all(|tile| world.terrain().is_open(tile) == flow.cost(tile).is_some())
        );
    }
}

#[test]
fn the_start_is_open_ground_with_an_altar_and_every_colour_near_and_the_richest_far() {
    for world in worlds() {
        let away = |site: &Site| site.pos.distance(MAP_MIDDLE.centre());
        let near: Vec<_> = world
            .sites()
            .iter()
            .filter(|site| away(site) <= 25.0)
            .map(|site| site.kind)
            .collect();
        assert!(
            MAP_MIDDLE
                .around(6)
                .all(|tile| world.terrain().is_open(tile))
        );
        assert!(near.iter().any(|kind| matches!(kind, SiteKind::Altar(_))));
        assert!(
            OrbColour::ALL
                .iter()
                .all(|&colour| near.contains(&SiteKind::Deposit(colour)))
        );
        assert!(
            away(
                world
                    .sites()
                    .iter()
                    .max_by(|a, b| a.size.total_cmp(&b.size))
                    .unwrap()
            ) > 80.0
        );
    }
}

#[test]
fn rifts_are_announced_in_good_time_on_open_ground_at_their_distance() {
    for mut world in worlds().take(4) {
        let (rules, mut announced) = (&world.rules().enemies, 0);
        while world.round() == 1 {
            let now = world.now();
            world.step();
            for rift in &world.director().rifts {
                assert_eq!(
                    rift.pos.is_some(),
                    now + rules.rift_warning.ticks() >= rift.opens_at
                );
                if let Some(pos) = rift
                    .pos
                    .filter(|_| now + rules.rift_warning.ticks() == rift.opens_at)
                {
                    let away = pos.distance(world.gold_orb().pos);
                    assert!(
                        (rules.rift_distance.least.0..=rules.rift_distance.most.0).contains(&away),
                        "{away}"
                    );
                    assert!(world.terrain().is_open(pos.tile()));
                    announced += 1;
                }
            }
        }
        assert!(announced > 1);
    }
}
