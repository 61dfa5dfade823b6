//! The ground, which never changes during a run.

use crate::base::{Tile, Vec2};

pub const MAP_SIDE: i32 = 256;
pub const MAP_TILES: usize = (MAP_SIDE * MAP_SIDE) as usize;
/// Where players start, and the origin of a scenario's coordinates.
pub const MAP_MIDDLE: Tile = Tile::new(MAP_SIDE / 2, MAP_SIDE / 2);

#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Ground {
    Open,
    /// Stops walkers and shots.
    Rock,
    /// Stops walkers.
    Chasm,
    /// Stops walkers. Shots and rays glance off it.
    Mirror,
    /// Slows walkers, as the land says.
    Mire,
    /// Favours towers, as the land says.
    Perch,
    /// Bears no structure.
    Bridge,
}

impl Ground {
    /// Each is stored as its place here, so a new kind goes last, here and in the enum.
    const STORED: [Ground; 7] = [
        Ground::Open,
        Ground::Rock,
        Ground::Chasm,
        Ground::Mirror,
        Ground::Mire,
        Ground::Perch,
        Ground::Bridge,
    ];
}

#[derive(Default, Clone)]
pub struct Terrain(Vec<Ground>);

impl Terrain {
    /// Open ground inside a rim of rock, which is what keeps everything on the map.
    pub fn flat() -> Terrain {
        Terrain(
            Terrain::tiles()
                .map(|tile| {
                    if Terrain::is_inland(tile) {
                        Ground::Open
                    } else {
                        Ground::Rock
                    }
                })
                .collect(),
        )
    }

    pub fn tiles() -> impl Iterator<Item = Tile> + Clone {
        Tile::new(0, 0).block(MAP_SIDE, MAP_SIDE)
    }

    #[inline]
    pub fn contains(tile: Tile) -> bool {
        (tile.x as u32) < MAP_SIDE as u32 && (tile.y as u32) < MAP_SIDE as u32
    }

    fn is_inland(tile: Tile) -> bool {
        (1..MAP_SIDE - 1).contains(&tile.x) && (1..MAP_SIDE - 1).contains(&tile.y)
    }

    /// Tiles off the map share the index of a corner of the rim.
    #[inline]
    pub fn index(tile: Tile) -> usize {
        if Terrain::contains(tile) {
            (tile.y * MAP_SIDE + tile.x) as usize
        } else {
            0
        }
    }

    /// The nearest point inside the rim.
    #[inline]
    pub fn clamp(point: Vec2) -> Vec2 {
        let inside = |value: f32| value.clamp(1.01, MAP_SIDE as f32 - 1.01);
        Vec2::new(inside(point.x), inside(point.y))
    }

    #[inline]
    pub fn at(&self, tile: Tile) -> Ground {
        self.0[Terrain::index(tile)]
    }

    /// It can be walked on.
    pub fn is_open(&self, tile: Tile) -> bool {
        !matches!(self.at(tile), Ground::Rock | Ground::Chasm | Ground::Mirror)
    }

    pub fn bears_structures(&self, tile: Tile) -> bool {
        self.is_open(tile) && self.at(tile) != Ground::Bridge
    }

    pub fn set(&mut self, tile: Tile, ground: Ground) {
        if Terrain::is_inland(tile) {
            self.0[Terrain::index(tile)] = ground;
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.iter().map(|&ground| ground as u8).collect()
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Terrain> {
        let mut terrain = Terrain::flat();
        for (tile, &byte) in Terrain::tiles().zip(bytes) {
            terrain.set(tile, *Ground::STORED.get(usize::from(byte))?);
        }
        (bytes.len() == MAP_TILES).then_some(terrain)
    }
}

/// Where a line runs into a tile.
#[derive(Clone, Copy)]
pub struct Stop {
    /// The last point before that tile, or the start of a line that starts in it.
    pub at: Vec2,
    pub tile: Tile,
    /// It met the tile's left or right side, and not its top or bottom.
    pub is_upright: bool,
}

impl Stop {
    /// A direction as it is after glancing off this side.
    pub fn reflect(self, direction: Vec2) -> Vec2 {
        if self.is_upright {
            Vec2::new(-direction.x, direction.y)
        } else {
            Vec2::new(direction.x, -direction.y)
        }
    }
}

/// The first tile of a line that `stops` it. The line goes from tile to tile by their sides, as a walker does, so it
/// never slips between two corners.
pub fn first_stop(from: Vec2, to: Vec2, stops: impl Fn(Tile) -> bool) -> Option<Stop> {
    /// A stop is at least this far inside the last open tile, so that rounding cannot put it in the next.
    const CLEARANCE: f32 = 0.01;
    let mut tile = from.tile();
    if stops(tile) {
        return Some(Stop {
            at: from,
            tile,
            is_upright: false,
        });
    }
    let last = to.tile();
    // No line on the map crosses more sides than this.
    for _ in 0..2 * MAP_SIDE {
        if tile == last {
            break;
        }
        let to_upright = share_to_side(from.x, to.x, tile.x, last.x);
        let to_level = share_to_side(from.y, to.y, tile.y, last.y);
        let is_upright = to_upright <= to_level;
        let next = if is_upright {
            tile.offset(last.x.cmp(&tile.x) as i32, 0)
        } else {
            tile.offset(0, last.y.cmp(&tile.y) as i32)
        };
        if stops(next) {
            let within = from.lerp(to, to_upright.min(to_level)) - tile.corner();
            let inside = |value: f32| value.clamp(CLEARANCE, 1.0 - CLEARANCE);
            return Some(Stop {
                at: tile.corner() + Vec2::new(inside(within.x), inside(within.y)),
                tile: next,
                is_upright,
            });
        }
        tile = next;
    }
    None
}

/// On one axis, the share of a line at which it leaves a row of tiles. It never leaves its `last` row.
#[inline]
fn share_to_side(from: f32, to: f32, row: i32, last: i32) -> f32 {
    if row == last {
        return f32::INFINITY;
    }
    let side = if row < last { row + 1 } else { row };
    (side as f32 - from) / (to - from)
}
