//! What makes one land look unlike another: its rock and water, its patches, its litter and its landmarks.

use super::ground::SIDES;
use crate::base::{Tile, Vec2};
use crate::client::art::{BLACK, Ink, RIGHT, Rect, WHITE};
use crate::client::land_inks::LandInks;
use crate::client::scene::Painter;
use crate::sim::Ground;
use std::f32::consts::TAU;

/// The share of open tiles that have litter, and of water that glints.
const LITTERED: f32 = 0.055;
const GLINTING: f32 = 0.12;
/// Each square of so many tiles may have one landmark, of this radius.
const LANDMARK_EVERY: i32 = 17;
const LANDMARK_RADIUS: i32 = 3;
/// An outer corner is cut off this far along each side, in tiles.
const BEVEL: f32 = 0.36;

/// What a tile's luck is drawn for.
#[derive(Clone, Copy)]
enum Draw {
    Presence,
    Kind,
    Across,
    Down,
    Turn,
}

impl Painter<'_> {
    /// From 0 to 1, and always the same for a tile of a map.
    fn luck(&self, tile: Tile, draw: Draw) -> f32 {
        let place = (tile.x as u32 as u64) << 32 | (tile.y as u32 as u64) << 3 | draw as u64;
        let mut bits = place ^ self.world.setup().seed.rotate_left(17);
        for _ in 0..3 {
            bits = (bits ^ bits >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        }
        (bits >> 40) as f32 / (1 << 24) as f32
    }

    fn one_of<T: Copy>(&self, all: &[T], tile: Tile) -> Option<T> {
        all.get((self.luck(tile, Draw::Kind) * all.len() as f32) as usize)
            .copied()
    }

    /// Somewhere near the middle of a tile, on the screen.
    fn strewn_on(&self, tile: Tile) -> Vec2 {
        let stray = Vec2::new(self.luck(tile, Draw::Across), self.luck(tile, Draw::Down));
        self.at(tile.centre() + (stray - Vec2::new(0.5, 0.5)) * 0.35)
    }

    pub(super) fn landmarks(&mut self, first: Tile, last: Tile) {
        let Some(land) = self.world.land() else {
            return;
        };
        let square = |tile: Tile| Tile::new(tile.x / LANDMARK_EVERY, tile.y / LANDMARK_EVERY);
        let (from, to) = (square(first), square(last));
        for square in from.block(to.x - from.x + 1, to.y - from.y + 1) {
            let room = (LANDMARK_EVERY - 2 * LANDMARK_RADIUS) as f32;
            let inside = |draw| LANDMARK_RADIUS + (self.luck(square, draw) * room) as i32;
            let corner = Tile::new(square.x * LANDMARK_EVERY, square.y * LANDMARK_EVERY);
            let middle = corner.offset(inside(Draw::Across), inside(Draw::Down));
            let terrain = self.world.terrain();
            let is_clear = middle
                .around(LANDMARK_RADIUS - 1)
                .all(|tile| terrain.bears_structures(tile));
            if is_clear && let Some(look) = self.one_of(&land.landmarks, square) {
                let facing = Vec2::from_angle(self.luck(square, Draw::Turn) * TAU);
                let half = Vec2::new(1.0, 1.0) * self.px(LANDMARK_RADIUS as f32);
                let ink = self.canvas.ink_of(look).fade(0.16);
                self.canvas
                    .sprite(look, self.at(middle.centre()), half, facing, ink);
            }
        }
    }

    /// A tile that can be walked on.
    pub(super) fn footing(&mut self, tile: Tile, inks: &LandInks) {
        let Some(land) = self.world.land() else {
            return;
        };
        let ground = self.world.terrain().at(tile);
        let look = match ground {
            Ground::Mire => land.mire.as_ref().map(|mire| mire.look),
            Ground::Perch => land.perch.as_ref().map(|perch| perch.look),
            Ground::Open if self.luck(tile, Draw::Presence) < LITTERED => {
                self.one_of(&land.litter, tile)
            }
            _ => None,
        };
        match ground {
            Ground::Bridge => self.planks(tile, inks),
            Ground::Mire | Ground::Perch => self.slab(tile, inks.fill_of(ground)),
            _ => {}
        }
        if let Some(look) = look {
            let half = Vec2::new(1.0, 1.0) * self.px(0.32 + 0.14 * self.luck(tile, Draw::Turn));
            let ink = self.canvas.ink_of(look).fade(0.3);
            self.canvas
                .sprite(look, self.strewn_on(tile), half, RIGHT, ink);
        }
    }

    fn planks(&mut self, tile: Tile, inks: &LandInks) {
        let rect = self.tile_rect(tile, (1, 1));
        self.canvas.fill(rect, inks.chasm);
        let wood = inks
            .fill_of(Ground::Bridge)
            .mix(BLACK, 0.25 * self.luck(tile, Draw::Kind));
        for plank in 0..3 {
            let x = rect.x + rect.w * plank as f32 / 3.0;
            self.canvas
                .fill(Rect::new(x, rect.y, rect.w * 0.28, rect.h), wood);
        }
    }

    /// A tile that stops walkers.
    pub(super) fn obstacle(&mut self, tile: Tile, inks: &LandInks) {
        let ground = self.world.terrain().at(tile);
        let pos = tile.centre();
        let dusk = self.lighting.deepest() * 0.7;
        let (unevenness, edge) = match ground {
            Ground::Chasm => (0.0, inks.chasm_edge),
            _ => (0.16, inks.rock_edge),
        };
        let shade = dusk + (1.0 - dusk) * unevenness * self.luck(tile, Draw::Kind);
        self.slab(tile, inks.fill_of(ground).mix(BLACK, shade));

        let to_orb = (self.orb_place() - self.at(pos)).unit();
        let corners = self.outline_of(tile);
        for (place, (x, y)) in SIDES.into_iter().enumerate() {
            if self.world.terrain().at(tile.offset(x, y)) == ground {
                continue;
            }
            let shine = Vec2::new(x as f32, y as f32).dot(to_orb).max(0.0);
            let ink = self.lighting.warmed(edge, pos, 0.6, shine);
            let [from, to, round_the_corner] =
                [0, 1, 2].map(|step| corners[(2 * place + step) % 8]);
            self.canvas.line(from, to, self.hair() * 1.5, ink);
            if to != round_the_corner {
                self.canvas
                    .line(to, round_the_corner, self.hair() * 1.5, ink);
            }
        }
        self.glint(tile, ground, edge);
    }

    /// Water ripples, and crystal flashes.
    fn glint(&mut self, tile: Tile, ground: Ground, edge: Ink) {
        let swell = (self.canvas.seconds * 0.9 + self.luck(tile, Draw::Turn) * TAU).sin();
        let middle = self.strewn_on(tile);
        let (half, ink) = match ground {
            Ground::Mirror => (
                Vec2::new(0.2, -0.2),
                edge.mix(WHITE, 0.6).fade(0.5 + 0.3 * swell),
            ),
            Ground::Chasm if self.luck(tile, Draw::Presence) < GLINTING => (
                Vec2::new(0.2 + 0.08 * swell, 0.0),
                edge.fade(0.3 + 0.2 * swell),
            ),
            _ => return,
        };
        let half = half * self.px(1.0);
        self.canvas
            .line(middle - half, middle + half, self.hair() * 1.5, ink);
    }

    fn slab(&mut self, tile: Tile, ink: Ink) {
        let [a, b, c, d, e, f, g, h] = self.outline_of(tile);
        if b == c && d == e && f == g && h == a {
            return self.canvas.polygon([a, c, e, g], ink);
        }
        for quad in [[h, a, b, c], [h, c, d, g], [g, d, e, f]] {
            self.canvas.polygon(quad, ink);
        }
    }

    /// The two ends of each side, clockwise from the top. A corner that juts into other ground is cut off.
    fn outline_of(&self, tile: Tile) -> [Vec2; 8] {
        let terrain = self.world.terrain();
        let ground = terrain.at(tile);
        // Shallows run on under the water that they border.
        let is_bare = SIDES.map(|(x, y)| {
            let beside = terrain.at(tile.offset(x, y));
            beside != ground && (beside == Ground::Open || !terrain.is_open(tile))
        });
        std::array::from_fn(|end| {
            let side = end / 2;
            let neighbour = (side + if end % 2 == 0 { 3 } else { 1 }) % 4;
            let way = |side: usize| Vec2::new(SIDES[side].0 as f32, SIDES[side].1 as f32);
            let cut = if is_bare[side] && is_bare[neighbour] {
                BEVEL
            } else {
                0.0
            };
            self.at(tile.centre() + way(side) * 0.5 + way(neighbour) * (0.5 - cut))
        })
    }
}
