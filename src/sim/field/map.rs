//! Makes a run's map from its seed.

use crate::sim::prelude::*;

const ATTEMPTS: usize = 200;

pub fn generate_map(content: &Content, seed: u64) -> (Terrain, Vec<Site>) {
    let rules = &content.rules.map;
    let mut rolls = Stream::new(seed, "map");
    let mut terrain = Terrain::flat();
    for _ in 0..rules.chasms.0 {
        scatter(&mut terrain, &mut rolls, rules, Ground::Chasm);
    }
    for _ in 0..rules.rocks.0.min(MAP_TILES as u32) {
        scatter(&mut terrain, &mut rolls, rules, Ground::Rock);
    }
    fill_pockets(&mut terrain);
    let sites = place_sites(content, &terrain, &mut rolls);
    (terrain, sites)
}

/// Lays a few overlapping blocks: squat ones for rock, and a long crack for a chasm.
fn scatter(terrain: &mut Terrain, rolls: &mut Stream, rules: &MapRules, ground: Ground) {
    let mut roll = |low: i32, high: i32| low + rolls.below((high - low + 1) as usize) as i32;
    let mut corner = Tile::new(roll(0, MAP_SIDE), roll(0, MAP_SIDE));
    let (blocks, largest, drift) = match ground {
        Ground::Chasm => (roll(4, 8), 3, (roll(-1, 1), roll(-1, 1))),
        _ => (roll(1, 3), 6, (0, 0)),
    };
    let is_outside_clearing = |tile: &Tile| {
        !tile
            .centre()
            .is_within(rules.clearing.0.max(3.0), MAP_MIDDLE.centre())
    };
    for _ in 0..blocks {
        corner
            .block(roll(2, largest), roll(2, largest))
            .filter(is_outside_clearing)
            .for_each(|tile| terrain.set(tile, ground));
        let wander = largest / 3;
        corner = corner.offset(
            drift.0 + roll(-wander, wander),
            drift.1 + roll(-wander, wander),
        );
    }
}

/// Turns to rock whatever cannot be walked to, so that all open ground is connected.
fn fill_pockets(terrain: &mut Terrain) {
    let mut reached = vec![false; MAP_TILES];
    let mut frontier = vec![MAP_MIDDLE];
    while let Some(tile) = frontier.pop() {
        if terrain.is_open(tile) && !std::mem::replace(&mut reached[Terrain::index(tile)], true) {
            frontier.extend([(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(x, y)| tile.offset(x, y)));
        }
    }
    for tile in Terrain::tiles() {
        if terrain.is_open(tile) && !reached[Terrain::index(tile)] {
            terrain.set(tile, Ground::Rock);
        }
    }
}

fn place_sites(content: &Content, terrain: &Terrain, rolls: &mut Stream) -> Vec<Site> {
    let rules = &content.rules.map;
    let mut gods = gods_in_play(content);
    rolls.shuffle(&mut gods);
    // The first of each kind lies near the start.
    let altars = gods
        .iter()
        .cycle()
        .zip(0..rules.altars.0)
        .map(|(&god, n)| (SiteKind::Altar(god), n == 0));
    let pits = (0..rules.clay_pits.0).map(|n| (SiteKind::Clay, n == 0));
    let deposits = OrbColour::ALL
        .iter()
        .cycle()
        .zip(0..rules.deposits.0)
        .map(|(&colour, n)| (SiteKind::Deposit(colour), n < 6));
    let (middle, edge) = (MAP_MIDDLE.centre(), MAP_SIDE as f32 / 2.0 - 6.0);
    let mut sites: Vec<Site> = Vec::new();
    for (kind, nearby) in altars.chain(pits).chain(deposits) {
        let (least, most) = if nearby {
            (rules.nearby.0 * 0.45, rules.nearby.0)
        } else {
            (rules.nearby.0 + 6.0, edge)
        };
        let mut candidates = (0..ATTEMPTS).map(|_| {
            (middle + Vec2::from_angle(rolls.angle()) * rolls.between(least, most)).tile()
        });
        let has_room = |tile: &Tile| {
            tile.around(2).all(|each| terrain.is_open(each))
                && sites
                    .iter()
                    .all(|site| !site.pos.is_within(6.0, tile.centre()))
        };
        let Some(pos) = candidates.find(has_room).map(Tile::centre) else {
            continue;
        };
        let size = match kind {
            SiteKind::Deposit(_) => math::lerp(
                rules.deposit_size.0.0,
                rules.deposit_size.1.0,
                pos.distance(middle) / edge,
            ),
            _ => rules.clay_pit_size.0,
        };
        sites.push(Site::new(kind, pos, size));
    }
    sites
}
