//! The ground: its floor, its grid, and the shadows that the orb throws across it.

use crate::base::{Tile, Vec2};
use crate::client::art::{Rect, WHITE};
use crate::client::land_inks::LandInks;
use crate::client::scene::Painter;
use crate::sim::Ground;

/// From a tile to each of its neighbours.
pub(super) const SIDES: [(i32, i32); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];
/// In auras. By then the pool of light has faded, and so the shadow ends unseen.
const SHADOW_LENGTH: f32 = 2.5;

impl Painter<'_> {
    pub(super) fn ground(&mut self) {
        let (first, last) = self.camera.visible_tiles();
        let terrain = self.world.terrain();
        let inks = LandInks::of(self.world);
        let tiles = first.block(last.x - first.x + 1, last.y - first.y + 1);
        let blocked = tiles.clone().filter(|&tile| !terrain.is_open(tile));
        let window = self.canvas.size;
        self.canvas
            .fill(Rect::new(0.0, 0.0, window.x, window.y), inks.floor);
        self.landmarks(first, last);
        for tile in tiles.filter(|&tile| terrain.is_open(tile)) {
            self.footing(tile, &inks);
        }
        self.pool_of_light();
        for tile in blocked.clone() {
            self.shadow(tile, &inks);
        }
        self.grid(first, last);
        self.darkness();
        self.stains();
        self.aura();
        for tile in blocked {
            self.obstacle(tile, &inks);
        }
    }

    fn grid(&mut self, first: Tile, last: Tile) {
        let near = self.at(first.corner());
        let far = self.at(last.offset(1, 1).corner());
        let grid_ink = |line: i32| WHITE.fade(if line % 8 == 0 { 0.05 } else { 0.02 });
        for x in first.x..=last.x {
            let left = self.at(Tile::new(x, 0).corner()).x;
            self.canvas
                .fill(Rect::new(left, near.y, 1.0, far.y - near.y), grid_ink(x));
        }
        for y in first.y..=last.y {
            let top = self.at(Tile::new(0, y).corner()).y;
            self.canvas
                .fill(Rect::new(near.x, top, far.x - near.x, 1.0), grid_ink(y));
        }
    }

    /// Behind each side of a rock that faces away from the orb.
    fn shadow(&mut self, tile: Tile, inks: &LandInks) {
        let terrain = self.world.terrain();
        if terrain.at(tile) != Ground::Rock {
            return;
        }
        let orb = self.orb_place();
        let length = self.px(self.lighting.aura * SHADOW_LENGTH);
        for (x, y) in SIDES {
            let outward = Vec2::new(x as f32, y as f32) * self.px(0.5);
            let middle = self.at(tile.centre()) + outward;
            let is_bare = terrain.at(tile.offset(x, y)) != Ground::Rock;
            if is_bare && outward.dot(middle - orb) > 0.0 && middle.is_within(length, orb) {
                let left = middle - outward.perpendicular();
                let right = middle + outward.perpendicular();
                let thrown = |corner: Vec2| corner + (corner - orb).unit() * length;
                self.canvas.polygon(
                    [left, right, thrown(right), thrown(left)],
                    inks.floor.fade(0.8),
                );
            }
        }
    }
}
