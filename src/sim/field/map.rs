//! Makes a run's map from its seed.

mod layouts;

use crate::base::{Id, Stream, Tile, Vec2, math};
use crate::content::{Content, Land, Layout, MapRules, OrbColour};
use crate::sim::model::boon::gods_in_play;
use crate::sim::model::site::{Site, SiteKind};
use crate::sim::model::terrain::{Ground, MAP_MIDDLE, MAP_SIDE, MAP_TILES, Terrain};
use std::ops::RangeInclusive;

/// The places tried for each site.
const ATTEMPTS: usize = 200;
const LEAST_CLEARING: f32 = 3.0;
/// Sites keep this far from one another and from the map's edge, and far ones this far beyond the near ones.
const SITE_SPACING: f32 = 6.0;
/// A site has this many rings of open ground round it.
const SITE_ROOM: i32 = 2;
/// A near site lies at least this share of `nearby` from the start.
const NEAREST_SITE: f32 = 0.45;

/// A few overlapping blocks of one kind of ground.
struct Formation {
    ground: Ground,
    blocks: RangeInclusive<i32>,
    longest_side: i32,
    /// Its blocks run off one way, as a crack does.
    drifts: bool,
}

const CHASM: Formation = Formation {
    ground: Ground::Chasm,
    blocks: 4..=8,
    longest_side: 3,
    drifts: true,
};
const ROCK: Formation = Formation {
    ground: Ground::Rock,
    blocks: 1..=3,
    longest_side: 6,
    drifts: false,
};
const SHORTEST_SIDE: i32 = 2;

pub fn generate_map(content: &Content, land: Option<Id<Land>>, seed: u64) -> (Terrain, Vec<Site>) {
    let rules = &content.rules.map;
    let mut rolls = Stream::new(seed, "map");
    let mut terrain = Terrain::flat();
    let land = land.map(|land| &content[land]);
    let clearing = rules.clearing.0.max(LEAST_CLEARING);
    let mut sketch = layouts::Sketch::new(&mut terrain, seed, clearing);
    match land.map_or(&Layout::Scattered, |land| &land.layout) {
        Layout::Scattered => {
            for _ in 0..rules.chasms.0 {
                scatter(sketch.terrain, &mut rolls, rules, &CHASM);
            }
            for _ in 0..rules.rocks.0.min(MAP_TILES as u32) {
                scatter(sketch.terrain, &mut rolls, rules, &ROCK);
            }
        }
        Layout::Canyons {
            spacing,
            wall,
            pass,
        } => sketch.canyons(spacing.0, wall.0, pass.0),
        Layout::Isles {
            spacing,
            radius,
            bridge,
        } => sketch.isles(spacing.0, radius.0, bridge.0),
        Layout::Geodes { spacing, radius } => sketch.geodes(spacing.0, radius.0),
    }
    if let Some(land) = land {
        sketch.patches(land);
    }
    fill_pockets(&mut terrain);
    let sites = place_sites(content, &terrain, &mut rolls);
    (terrain, sites)
}

fn scatter(terrain: &mut Terrain, rolls: &mut Stream, rules: &MapRules, formation: &Formation) {
    let mut roll = |low: i32, high: i32| low + rolls.below((high - low + 1) as usize) as i32;
    let mut corner = Tile::new(roll(0, MAP_SIDE), roll(0, MAP_SIDE));
    let blocks = roll(*formation.blocks.start(), *formation.blocks.end());
    let drift = if formation.drifts {
        Tile::new(roll(-1, 1), roll(-1, 1))
    } else {
        Tile::new(0, 0)
    };
    let clearing = rules.clearing.0.max(LEAST_CLEARING);
    let wander = formation.longest_side / 3;
    for _ in 0..blocks {
        let width = roll(SHORTEST_SIDE, formation.longest_side);
        let height = roll(SHORTEST_SIDE, formation.longest_side);
        for tile in corner.block(width, height) {
            if !tile.centre().is_within(clearing, MAP_MIDDLE.centre()) {
                terrain.set(tile, formation.ground);
            }
        }
        corner = corner.offset(
            drift.x + roll(-wander, wander),
            drift.y + roll(-wander, wander),
        );
    }
}

/// Turns to rock whatever cannot be walked to, so that all open ground is connected.
fn fill_pockets(terrain: &mut Terrain) {
    let mut reached = vec![false; MAP_TILES];
    let mut frontier = vec![MAP_MIDDLE];
    while let Some(tile) = frontier.pop() {
        if terrain.is_open(tile) && !reached[Terrain::index(tile)] {
            reached[Terrain::index(tile)] = true;
            frontier.extend([(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(x, y)| tile.offset(x, y)));
        }
    }
    for tile in Terrain::tiles() {
        if terrain.is_open(tile) && !reached[Terrain::index(tile)] {
            terrain.set(tile, Ground::Rock);
        }
    }
}

/// Each site that the map should have, and whether it lies near the start, as the first of each kind does.
fn wanted_sites(content: &Content, rolls: &mut Stream) -> Vec<(SiteKind, bool)> {
    let rules = &content.rules.map;
    let mut gods = gods_in_play(content);
    rolls.shuffle(&mut gods);
    let mut wanted = Vec::new();
    for (&god, n) in gods.iter().cycle().zip(0..rules.altars.0) {
        wanted.push((SiteKind::Altar(god), n == 0));
    }
    for n in 0..rules.clay_pits.0 {
        wanted.push((SiteKind::Clay, n == 0));
    }
    for (&colour, n) in OrbColour::ALL
        .iter()
        .cycle()
        .zip(0..rules.deposits.0 as usize)
    {
        wanted.push((SiteKind::Deposit(colour), n < OrbColour::ALL.len()));
    }
    wanted
}

fn place_sites(content: &Content, terrain: &Terrain, rolls: &mut Stream) -> Vec<Site> {
    let rules = &content.rules.map;
    let middle = MAP_MIDDLE.centre();
    let edge = MAP_SIDE as f32 / 2.0 - SITE_SPACING;
    let mut sites: Vec<Site> = Vec::new();
    for (kind, is_near) in wanted_sites(content, rolls) {
        let (least, most) = if is_near {
            (rules.nearby.0 * NEAREST_SITE, rules.nearby.0)
        } else {
            (rules.nearby.0 + SITE_SPACING, edge)
        };
        let has_room = |tile: &Tile| {
            let is_apart = |site: &Site| !site.pos.is_within(SITE_SPACING, tile.centre());
            tile.around(SITE_ROOM)
                .all(|each| terrain.bears_structures(each))
                && sites.iter().all(is_apart)
        };
        let attempt =
            |_| (middle + Vec2::from_angle(rolls.angle()) * rolls.between(least, most)).tile();
        let Some(tile) = (0..ATTEMPTS).map(attempt).find(has_room) else {
            continue;
        };
        let pos = tile.centre();
        let size = match kind {
            SiteKind::Deposit(_) => math::lerp(
                rules.deposit_size.at_start.0,
                rules.deposit_size.at_edge.0,
                pos.distance(middle) / edge,
            ),
            SiteKind::Clay | SiteKind::Altar(_) => rules.clay_pit_size.0,
        };
        sites.push(Site::new(kind, pos, size));
    }
    sites
}
