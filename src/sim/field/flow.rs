//! A flow field: for every tile of a window, the next step toward a goal. It can be built a few cells at a time.

use crate::base::Tile;
use crate::sim::model::terrain::{MAP_SIDE, Terrain};
use serde::{Deserialize, Serialize};

const STEPS: [(i32, i32); 8] = [
    (1, 0),
    (-1, 0),
    (0, 1),
    (0, -1),
    (1, 1),
    (-1, 1),
    (1, -1),
    (-1, -1),
];
/// The cost of a step along an axis.
pub const TILE_COST: u32 = 5;
const DIAGONAL_COST: u32 = 7;
pub const MAX_TOLL: u16 = 2_000;
/// More than the dearest step, so that the ring of buckets never laps itself.
const BUCKETS: usize = 2_048;
const SOLID: u16 = u16::MAX;
/// Marks a toll that is a structure, whose corners cannot be cut.
const BUILT: u16 = 1 << 14;
const ARRIVED: u8 = STEPS.len() as u8;
const NO_STEP: u8 = u8::MAX;

/// All that a field is made from besides the terrain. Saves hold this, and the field is built again from it.
#[derive(Default, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Survey {
    pub goal: Tile,
    /// The window reaches this far from the goal.
    pub rings: u8,
    /// The cost of breaking through each tile that has a structure on it.
    pub structures: Vec<(Tile, u16)>,
    /// The cost of each tile within a circle: its centre, radius and toll.
    pub dangers: Vec<(Tile, u8, u16)>,
    /// The cost of a tile that has something solid beside it, for those who are wider than a tile.
    pub squeeze: u16,
}

#[derive(Default, Clone)]
pub struct Flow {
    corner: Tile,
    width: i32,
    height: i32,
    tolls: Vec<u16>,
    costs: Vec<u32>,
    steps: Vec<u8>,
    buckets: Vec<Vec<u32>>,
    waiting: usize,
    frontier: u32,
}

impl Flow {
    /// Starts afresh, keeping the memory of the last build.
    pub fn begin(&mut self, terrain: &Terrain, survey: &Survey) {
        let goal = Terrain::clamp(survey.goal.centre()).tile();
        let rings = i32::from(survey.rings) + 1;
        self.corner = Tile::new((goal.x - rings).max(0), (goal.y - rings).max(0));
        self.width = (goal.x + rings).min(MAP_SIDE - 1) - self.corner.x + 1;
        self.height = (goal.y + rings).min(MAP_SIDE - 1) - self.corner.y + 1;
        self.tolls.clear();
        for y in 0..self.height {
            // The window's own edge is solid, which spares every step a bounds check.
            let inner = |x: i32| x > 0 && y > 0 && x < self.width - 1 && y < self.height - 1;
            let row = (0..self.width).map(|x| {
                if inner(x) && terrain.is_open(self.corner.offset(x, y)) {
                    0
                } else {
                    SOLID
                }
            });
            self.tolls.extend(row);
        }
        self.levy_tolls(survey);
        self.costs.clear();
        self.costs.resize(self.tolls.len(), u32::MAX);
        self.steps.clear();
        self.steps.resize(self.tolls.len(), NO_STEP);
        if self.waiting > 0 || self.buckets.is_empty() {
            self.buckets = vec![Vec::new(); BUCKETS];
        }
        self.waiting = 0;
        self.frontier = 0;
        if let Some(cell) = self.cell(goal) {
            self.costs[cell] = 0;
            self.steps[cell] = ARRIVED;
            self.buckets[0].push(cell as u32);
            self.waiting = 1;
        }
    }

    fn levy_tolls(&mut self, survey: &Survey) {
        for &(tile, toll) in &survey.structures {
            self.levy(tile, toll, BUILT);
        }
        for &(centre, radius, toll) in &survey.dangers {
            for tile in centre.around(radius.into()) {
                if tile.centre().is_within(radius.into(), centre.centre()) {
                    self.levy(tile, toll, 0);
                }
            }
        }
        if survey.squeeze > 0 {
            let width = self.width as usize;
            for cell in width..self.tolls.len() - width {
                let is_tight = [cell - 1, cell + 1, cell - width, cell + width]
                    .iter()
                    .any(|&beside| self.tolls[beside] >= BUILT);
                if is_tight && self.tolls[cell] < BUILT {
                    self.tolls[cell] = self.tolls[cell]
                        .saturating_add(survey.squeeze)
                        .min(MAX_TOLL);
                }
            }
        }
    }

    fn levy(&mut self, tile: Tile, more: u16, mark: u16) {
        let Some(cell) = self.cell(tile) else { return };
        let toll = self.tolls[cell];
        if toll != SOLID {
            let cost = (toll & !BUILT).saturating_add(more).min(MAX_TOLL);
            self.tolls[cell] = cost | (toll & BUILT) | mark;
        }
    }

    #[inline]
    fn cell(&self, tile: Tile) -> Option<usize> {
        let x = tile.x.wrapping_sub(self.corner.x);
        let y = tile.y.wrapping_sub(self.corner.y);
        ((x as u32) < self.width as u32 && (y as u32) < self.height as u32)
            .then(|| (y * self.width + x) as usize)
    }

    /// Dijkstra's search with a bucket queue, for at most `budget` cells. Returns whether the field is complete.
    pub fn advance(&mut self, mut budget: u32) -> bool {
        while self.waiting > 0 && budget > 0 {
            let Some(cell) = self.buckets[self.frontier as usize % BUCKETS].pop() else {
                self.frontier += 1;
                continue;
            };
            self.waiting -= 1;
            if self.costs[cell as usize] == self.frontier && self.tolls[cell as usize] != SOLID {
                self.spread_from(cell as usize);
                budget -= 1;
            }
        }
        self.waiting == 0
    }

    fn spread_from(&mut self, cell: usize) {
        let width = self.width as usize;
        let rows = [cell - width, cell, cell + width];
        // Read once, as a block of three by three, they need no more checks of bounds.
        let tolls = rows.map(|middle| {
            let row = &self.tolls[middle - 1..middle + 2];
            [row[0], row[1], row[2]]
        });
        let toll_at = |x: i32, y: i32| tolls[(y + 1) as usize][(x + 1) as usize];
        let entering = self.frontier + u32::from(toll_at(0, 0) & !BUILT);
        for (step, (x, y)) in (0..).zip(STEPS) {
            let from = rows[(y + 1) as usize].wrapping_add_signed(x as isize);
            let diagonal = x != 0 && y != 0;
            let cost = entering + if diagonal { DIAGONAL_COST } else { TILE_COST };
            let cuts_corner = diagonal & (toll_at(x, 0).max(toll_at(0, y)) >= BUILT);
            if (cost < self.costs[from]) & (toll_at(x, y) != SOLID) & !cuts_corner {
                self.costs[from] = cost;
                self.steps[from] = step;
                self.buckets[cost as usize % BUCKETS].push(from as u32);
                self.waiting += 1;
            }
        }
    }

    #[inline]
    pub fn covers(&self, tile: Tile) -> bool {
        self.cell(tile)
            .is_some_and(|cell| self.steps[cell] != NO_STEP)
    }

    /// The tile to go to from this one.
    #[inline]
    pub fn next(&self, tile: Tile) -> Option<Tile> {
        let (x, y) = STEPS.get(usize::from(self.steps[self.cell(tile)?]))?;
        Some(Tile::new(tile.x - x, tile.y - y))
    }

    /// The cost of the whole way from this tile.
    pub fn cost(&self, tile: Tile) -> Option<u32> {
        Some(self.costs[self.cell(tile)?]).filter(|&cost| cost != u32::MAX)
    }
}
