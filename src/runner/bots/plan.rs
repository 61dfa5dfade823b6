//! The builder's ground plan: blocks of four towers round one large targeting module, with lanes of shared modules.
//!
//! ```text
//! ...........
//! .AABB.AABB.
//! .AABB.AABB.
//! ..TT.o.TT..   the orb
//! ..TT...TT..
//! .CCDD.CCDD.
//! .CCDD.CCDD.
//! ...........
//! ```

use super::{Bot, View};
use crate::base::Tile;
use crate::content::{Machine, Process};
use crate::sim::{MAP_MIDDLE, Placement};

const BLOCK_WIDTH: i32 = 5;
const BLOCK_HEIGHT: i32 = 7;
/// The corner that the blocks are counted from.
const ORIGIN: Tile = Tile::new(MAP_MIDDLE.x, MAP_MIDDLE.y - 3);
/// The top-left tiles within a block.
const TOWERS: [Tile; 4] = [
    Tile::new(3, 1),
    Tile::new(1, 1),
    Tile::new(3, 5),
    Tile::new(1, 5),
];
const TARGETING: Tile = Tile::new(2, 3);
/// In the order of building. Only a sprawler goes past the first two.
const BLOCKS: [Tile; 4] = [
    Tile::new(-1, 0),
    Tile::new(0, 0),
    Tile::new(-1, -1),
    Tile::new(0, -1),
];

pub(super) fn upright(at: Tile) -> Placement {
    Placement { at, turned: false }
}

/// Whether a tile is kept for neither a tower, a targeting module nor the orb.
pub(super) fn is_lane(tile: Tile) -> bool {
    let x = (tile.x - ORIGIN.x).rem_euclid(BLOCK_WIDTH);
    let y = (tile.y - ORIGIN.y).rem_euclid(BLOCK_HEIGHT);
    let covers = |lot: &Tile| (lot.x..lot.x + 2).contains(&x) && (lot.y..lot.y + 2).contains(&y);
    tile != MAP_MIDDLE && !TOWERS.iter().chain([&TARGETING]).any(covers)
}

impl View<'_> {
    fn blocks(&self) -> impl Iterator<Item = Tile> + Clone + use<> {
        let count = if self.bot == Bot::Sprawler {
            BLOCKS.len()
        } else {
            2
        };
        BLOCKS[..count]
            .iter()
            .map(|block| ORIGIN.offset(block.x * BLOCK_WIDTH, block.y * BLOCK_HEIGHT))
    }

    /// Block by block, and in each two that can share a small module first.
    pub(super) fn tower_lots(&self) -> impl Iterator<Item = Tile> + use<> {
        self.blocks()
            .flat_map(|corner| TOWERS.map(|lot| corner.offset(lot.x, lot.y)))
    }

    /// Those of blocks that have a tower.
    pub(super) fn targeting_lots(&self) -> impl Iterator<Item = Tile> {
        let is_begun = |corner: &Tile| {
            TOWERS.iter().any(|lot| {
                self.world
                    .structure_at(corner.offset(lot.x, lot.y))
                    .is_some()
            })
        };
        self.blocks()
            .filter(is_begun)
            .map(|corner| corner.offset(TARGETING.x, TARGETING.y))
    }

    pub(super) fn free_lanes(&self) -> Vec<Tile> {
        let tiles = self
            .blocks()
            .flat_map(|corner| corner.block(BLOCK_WIDTH + 1, BLOCK_HEIGHT + 1));
        let mut lanes: Vec<_> = tiles
            .filter(|&tile| is_lane(tile) && self.world.obstacles().occupant(tile).is_none())
            .collect();
        lanes.sort();
        lanes.dedup();
        lanes
    }

    /// A machine that drains stands clear of the modules, and one that must be attended stands against them.
    pub(super) fn machine_lots(&self, machine: &Machine) -> impl Iterator<Item = Tile> + use<> {
        let x = if matches!(machine.process, Process::Attended) {
            -BLOCK_WIDTH - 2
        } else {
            BLOCK_WIDTH + 3
        };
        [0, -2, 2].into_iter().map(move |y| MAP_MIDDLE.offset(x, y))
    }
}
