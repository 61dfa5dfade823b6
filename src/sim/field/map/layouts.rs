//! The shapes of the lands: canyons, isles, geodes, and the patches that lie in any of them.

use crate::base::{Stream, Tile, Vec2, math};
use crate::content::Land;
use crate::sim::model::terrain::{Ground, MAP_MIDDLE, MAP_SIDE, MAP_TILES, Terrain};
use std::f32::consts::TAU;

/// Closer centres would leave no room between them, and take long to lay out.
const LEAST_SPACING: f32 = 12.0;
/// A centre strays from its place in the grid by up to this share of the spacing.
const STRAY: f32 = 0.16;
/// Outlines waver by up to this many tiles, in waves about this long.
const WAVER: f32 = 1.6;
const WAVE: i32 = 6;
/// Nothing lies this near to the start, whatever the layout.
const HEARTH: f32 = 4.0;
const PATCH_RADIUS: (f32, f32) = (1.6, 3.4);
/// Of each kind of patch, this many lie within reach of a first base.
const PATCHES_AT_HOME: usize = 3;
const SHALLOWS: f32 = 1.5;
/// A geode's ring has this many places for a facet, and a facet is this many tiles to each side of its middle.
const FACETS: usize = 9;
const FACET_REACH: (usize, usize) = (1, 2);

/// A map in the making.
pub struct Sketch<'a> {
    pub terrain: &'a mut Terrain,
    rolls: Stream,
    /// The room round the start, where the layout leaves a choice.
    clearing: f32,
    /// Heights at the corners of a coarse grid, from which outlines take their waver.
    heights: Vec<f32>,
}

/// Points that cover the map, one of them at the start.
struct Centres {
    spacing: f32,
    /// They run this many steps each way from the start.
    reach: i32,
    points: Vec<Vec2>,
}

impl Centres {
    fn new(rolls: &mut Stream, spacing: f32) -> Centres {
        let spacing = spacing.max(LEAST_SPACING);
        let reach = (MAP_SIDE as f32 / 2.0 / spacing) as i32 + 1;
        let mut points = Vec::new();
        for cell in Tile::new(0, 0).around(reach) {
            let mut stray = || rolls.between(-STRAY, STRAY);
            let stray = match (cell.x, cell.y) {
                (0, 0) => Vec2::ZERO,
                _ => Vec2::new(stray(), stray()),
            };
            // Every other row is shifted, so that the cells are six-sided and not square.
            let shift = if cell.y % 2 == 0 { 0.0 } else { 0.5 };
            let place = Vec2::new(cell.x as f32 + shift, cell.y as f32) + stray;
            points.push(MAP_MIDDLE.centre() + place * spacing);
        }
        Centres {
            spacing,
            reach,
            points,
        }
    }

    /// The nearest centre, and the next nearest.
    fn nearest_two(&self, point: Vec2) -> (Vec2, Vec2) {
        let cell = ((point - MAP_MIDDLE.centre()) * (1.0 / self.spacing)).tile();
        let side = 2 * self.reach + 1;
        let far = Vec2::new(1e6, 1e6);
        let mut best = (far, far);
        for cell in cell.offset(-1, -1).block(4, 4) {
            if cell.x.abs() > self.reach || cell.y.abs() > self.reach {
                continue;
            }
            let centre = self.points[((cell.y + self.reach) * side + cell.x + self.reach) as usize];
            if centre.distance(point) < best.0.distance(point) {
                best = (centre, best.0);
            } else if centre.distance(point) < best.1.distance(point) {
                best.1 = centre;
            }
        }
        best
    }
}

/// How far a point is from the straight way between two centres.
fn off_the_way(point: Vec2, (from, to): (Vec2, Vec2)) -> f32 {
    (point - from).dot((to - from).unit().perpendicular()).abs()
}

/// How far a point is from the line halfway between two centres.
fn from_the_border(point: Vec2, (from, to): (Vec2, Vec2)) -> f32 {
    (point - from.lerp(to, 0.5)).dot((to - from).unit()).abs()
}

impl Sketch<'_> {
    const HEIGHTS_A_SIDE: i32 = MAP_SIDE / WAVE + 2;

    pub fn new(terrain: &mut Terrain, seed: u64, clearing: f32) -> Sketch<'_> {
        let mut rolls = Stream::new(seed, "land");
        let count = Self::HEIGHTS_A_SIDE * Self::HEIGHTS_A_SIDE;
        let heights = (0..count).map(|_| rolls.between(-1.0, 1.0)).collect();
        Sketch {
            terrain,
            rolls,
            clearing,
            heights,
        }
    }

    fn waver(&self, tile: Tile) -> f32 {
        let height = |right: i32, down: i32| {
            let row = tile.y / WAVE + down;
            self.heights[(row * Self::HEIGHTS_A_SIDE + tile.x / WAVE + right) as usize]
        };
        let share = |place: i32| (place % WAVE) as f32 / WAVE as f32;
        let row = |down| math::lerp(height(0, down), height(1, down), share(tile.x));
        math::lerp(row(0), row(1), share(tile.y)) * WAVER
    }

    fn lay(&mut self, tile: Tile, ground: Ground) {
        if !tile.centre().is_within(HEARTH, MAP_MIDDLE.centre()) {
            self.terrain.set(tile, ground);
        }
    }

    pub fn canyons(&mut self, spacing: f32, wall: f32, pass: f32) {
        let centres = Centres::new(&mut self.rolls, spacing);
        for tile in Terrain::tiles() {
            let pair = centres.nearest_two(tile.centre());
            let is_wall = from_the_border(tile.centre(), pair) < wall / 2.0 + self.waver(tile);
            if is_wall && off_the_way(tile.centre(), pair) > pass / 2.0 {
                self.lay(tile, Ground::Rock);
            }
        }
    }

    pub fn isles(&mut self, spacing: f32, radius: f32, bridge: f32) {
        let centres = Centres::new(&mut self.rolls, spacing);
        for tile in Terrain::tiles() {
            let pair = centres.nearest_two(tile.centre());
            let offshore = tile.centre().distance(pair.0) - radius - self.waver(tile);
            let ground = if offshore < 0.0 {
                Ground::Open
            } else if off_the_way(tile.centre(), pair) < bridge / 2.0 {
                Ground::Bridge
            } else if offshore < SHALLOWS {
                Ground::Mire
            } else {
                Ground::Chasm
            };
            self.lay(tile, ground);
        }
    }

    pub fn geodes(&mut self, spacing: f32, radius: f32) {
        for centre in Centres::new(&mut self.rolls, spacing).points {
            let turn = self.rolls.angle();
            for place in 0..FACETS {
                let outward = Vec2::from_angle(turn + TAU * place as f32 / FACETS as f32);
                let middle = (centre + outward * (radius * self.rolls.between(0.85, 1.15))).tile();
                let (least, most) = FACET_REACH;
                let reach = (least + self.rolls.below(most - least + 1)) as i32;
                // A facet faces the middle of its ring as nearly as the grid allows.
                let is_upright = outward.x.abs() > outward.y.abs();
                for along in -reach..=reach {
                    let (x, y) = if is_upright { (0, along) } else { (along, 0) };
                    self.lay(middle.offset(x, y), Ground::Mirror);
                }
            }
        }
    }

    pub fn patches(&mut self, land: &Land) {
        if let Some(mire) = &land.mire {
            self.strew(Ground::Mire, mire.patches.0, 1.0);
        }
        if let Some(perch) = &land.perch {
            // A perch lies nearer home and is smaller, so that towers have to vie for it.
            self.strew(Ground::Perch, perch.patches.0, 0.6);
        }
    }

    fn strew(&mut self, ground: Ground, count: u32, size: f32) {
        let turn = self.rolls.angle();
        for patch in 0..(count as usize).min(MAP_TILES / 16) {
            let radius = self.rolls.between(PATCH_RADIUS.0, PATCH_RADIUS.1) * size;
            let middle = if patch < PATCHES_AT_HOME {
                let way = Vec2::from_angle(turn + TAU * patch as f32 / PATCHES_AT_HOME as f32);
                MAP_MIDDLE.centre() + way * (self.clearing * size * 0.75)
            } else {
                let mut anywhere = || self.rolls.between(0.0, MAP_SIDE as f32);
                Vec2::new(anywhere(), anywhere())
            };
            for tile in middle.tile().around(radius as i32 + 2) {
                if Terrain::contains(tile)
                    && self.terrain.at(tile) == Ground::Open
                    && tile.centre().distance(middle) < radius + self.waver(tile) * size * 0.5
                {
                    self.lay(tile, ground);
                }
            }
        }
    }
}
