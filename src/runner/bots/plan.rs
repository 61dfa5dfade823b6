//! The builder's ground plan: blocks of four towers round one large targeting module, with lanes of shared modules.
//!
//! ```text
//! ...........
//! .AABB.AABB.
//! .AABB.AABB.
//! ..TT...TT..
//! ..TT...TT..
//! .CCDD.CCDD.
//! .CCDD.CCDD.
//! .....o.....   the orb, and the same again below
//! ```

use super::{Bot, View};
use crate::base::Tile;
use crate::content::{Machine, Process};
use crate::sim::{MAP_MIDDLE, Placement};

const BLOCK: (i32, i32) = (5, 7);
const TOWERS: [(i32, i32); 4] = [(3, 5), (1, 5), (3, 1), (1, 1)];
const TARGETING: (i32, i32) = (2, 3);
/// In the order of building. Only a sprawler goes past the first four.
const BLOCKS: [(i32, i32); 8] = [
    (-1, -1),
    (0, 0),
    (0, -1),
    (-1, 0),
    (1, -1),
    (-2, 0),
    (1, 0),
    (-2, -1),
];

pub(super) fn upright(at: Tile) -> Placement {
    Placement { at, turned: false }
}

/// Whether a tile is kept for neither a tower, a targeting module nor the orb.
pub(super) fn is_lane(tile: Tile) -> bool {
    let (x, y) = (
        (tile.x - MAP_MIDDLE.x).rem_euclid(BLOCK.0),
        (tile.y - MAP_MIDDLE.y).rem_euclid(BLOCK.1),
    );
    let covers =
        |&(left, top): &(i32, i32)| (left..left + 2).contains(&x) && (top..top + 2).contains(&y);
    tile != MAP_MIDDLE && !TOWERS.iter().chain([&TARGETING]).any(covers)
}

impl View<'_> {
    fn blocks(&self) -> impl Iterator<Item = Tile> + Clone + use<> {
        let count = if self.bot == Bot::Sprawler {
            BLOCKS.len()
        } else {
            4
        };
        BLOCKS[..count]
            .iter()
            .map(|(x, y)| MAP_MIDDLE.offset(x * BLOCK.0, y * BLOCK.1))
    }

    /// Block by block, and in each the nearest to the orb first.
    pub(super) fn tower_lots(&self) -> impl Iterator<Item = Tile> + use<> {
        self.blocks().flat_map(|corner| {
            let mut lots = TOWERS.map(|(x, y)| corner.offset(x, y));
            lots.sort_by_key(|lot| lot.offset(1, 1).corner().distance(MAP_MIDDLE.centre()) as u32);
            lots
        })
    }

    /// Those of blocks that have a tower.
    pub(super) fn targeting_lots(&self) -> impl Iterator<Item = Tile> {
        let is_begun = |corner: &Tile| {
            TOWERS
                .iter()
                .any(|&(x, y)| self.world.structure_at(corner.offset(x, y)).is_some())
        };
        self.blocks()
            .filter(is_begun)
            .map(|corner| corner.offset(TARGETING.0, TARGETING.1))
    }

    pub(super) fn free_lanes(&self) -> Vec<Tile> {
        let tiles = self
            .blocks()
            .flat_map(|corner| corner.block(BLOCK.0 + 1, BLOCK.1 + 1));
        let mut lanes: Vec<_> = tiles
            .filter(|&tile| is_lane(tile) && self.world.obstacles().occupant(tile).is_none())
            .collect();
        lanes.sort();
        lanes.dedup();
        lanes
    }

    /// A machine that drains stands clear of the modules, and one that must be attended stands against them.
    pub(super) fn machine_lots(&self, machine: &Machine) -> impl Iterator<Item = Tile> + use<> {
        let edge = self
            .blocks()
            .map(|corner| corner.x - MAP_MIDDLE.x)
            .max()
            .unwrap_or(0)
            + BLOCK.0;
        let x = if matches!(machine.process, Process::Attended) {
            -edge - 2
        } else {
            edge + 3
        };
        [0, -2, 2].into_iter().map(move |y| MAP_MIDDLE.offset(x, y))
    }
}
