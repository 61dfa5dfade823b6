//! The ground, which never changes during a run.

use crate::base::{Tile, Vec2};

pub const MAP_SIDE: i32 = 256;
pub const MAP_TILES: usize = (MAP_SIDE * MAP_SIDE) as usize;
/// Where players start, and the origin of a scenario's coordinates.
pub const MAP_MIDDLE: Tile = Tile::new(MAP_SIDE / 2, MAP_SIDE / 2);

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Ground {
    Open,
    /// Stops walkers and shots.
    Rock,
    /// Stops walkers.
    Chasm,
}

impl Ground {
    /// Each is stored as its place here, so a new kind goes last, here and in the enum.
    const STORED: [Ground; 3] = [Ground::Open, Ground::Rock, Ground::Chasm];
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

    pub fn is_open(&self, tile: Tile) -> bool {
        self.at(tile) == Ground::Open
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

/// The first point of a line whose tile `stops` it, to the nearest quarter tile.
pub fn first_stop(from: Vec2, to: Vec2, stops: impl Fn(Tile) -> bool) -> Option<Vec2> {
    let steps = (from.distance(to) * 4.0).min(4.0 * MAP_SIDE as f32) as u32 + 1;
    (1..=steps)
        .map(|step| from.lerp(to, step as f32 / steps as f32))
        .find(|point| stops(point.tile()))
}
