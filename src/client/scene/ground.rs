//! The ground: its grid, its rocks and chasms, and the shadows that the orb throws across it.

use crate::base::{Tile, Vec2};
use crate::client::art::{GROUND, Ink, Rect, WHITE};
use crate::client::scene::Painter;
use crate::sim::Ground;

const ROCK_FILL: Ink = Ink::hex(0x262c40);
const ROCK_EDGE: Ink = Ink::hex(0x566090);
const CHASM_FILL: Ink = Ink::hex(0x05060a);
const CHASM_EDGE: Ink = Ink::hex(0x3a3280);
/// From a tile to each of its neighbours.
const SIDES: [(i32, i32); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];
/// In auras. By then the pool of light has faded, and so the shadow ends unseen.
const SHADOW_LENGTH: f32 = 2.5;

impl Painter<'_> {
    pub(super) fn ground(&mut self) {
        let (first, last) = self.camera.visible_tiles();
        let terrain = self.world.terrain();
        let blocked = first
            .block(last.x - first.x + 1, last.y - first.y + 1)
            .filter(|&tile| !terrain.is_open(tile));
        self.pool_of_light();
        for tile in blocked.clone() {
            self.shadow(tile);
        }
        self.grid(first, last);
        self.darkness();
        self.stains();
        self.aura();
        for tile in blocked {
            self.terrain(tile);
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
    fn shadow(&mut self, tile: Tile) {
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
                self.canvas
                    .polygon([left, right, thrown(right), thrown(left)], GROUND.fade(0.8));
            }
        }
    }

    fn terrain(&mut self, tile: Tile) {
        let ground = self.world.terrain().at(tile);
        let pos = tile.centre();
        let (fill, edge) = match ground {
            Ground::Open => return,
            Ground::Rock => (
                ROCK_FILL.mix(CHASM_FILL, self.lighting.deepest() * 0.7),
                ROCK_EDGE,
            ),
            Ground::Chasm => (CHASM_FILL, CHASM_EDGE),
        };
        let rect = self.tile_rect(tile, (1, 1));
        let thick = self.hair() * 1.5;
        self.canvas.fill(rect, fill);
        let borders = [
            Rect { h: thick, ..rect },
            Rect {
                x: rect.right() - thick,
                w: thick,
                ..rect
            },
            Rect {
                y: rect.bottom() - thick,
                h: thick,
                ..rect
            },
            Rect { w: thick, ..rect },
        ];
        let to_orb = (self.orb_place() - rect.centre()).unit();
        for ((x, y), border) in SIDES.into_iter().zip(borders) {
            if self.world.terrain().at(tile.offset(x, y)) != ground {
                let shine = Vec2::new(x as f32, y as f32).dot(to_orb).max(0.0);
                self.canvas
                    .fill(border, self.lighting.warmed(edge, pos, 0.6, shine));
            }
        }
    }
}
