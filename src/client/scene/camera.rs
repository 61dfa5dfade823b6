//! Which part of the map is on the screen.

use crate::base::{Tile, Vec2};
use crate::sim::{Body, MAP_MIDDLE, MAP_SIDE};

/// Tiles from the top of the window to the bottom, at the usual zoom.
const USUAL_HEIGHT: f32 = 27.0;

const ZOOM_A_NOTCH: f32 = 1.12;
const LEAST_ZOOM: f32 = 0.4;
const MOST_ZOOM: f32 = 2.2;
/// The camera jumps to a body that is further off than this many tiles.
const JUMP_TILES: f32 = 25.0;
/// The gap to a body closes by this many factors of e a second.
const FOLLOW_RATE: f32 = 10.0;

pub struct Camera {
    pub centre: Vec2,
    zoom: f32,
    /// Pixels in a tile.
    pub tile: f32,
    size: Vec2,
    shake: Vec2,
}

impl Default for Camera {
    fn default() -> Camera {
        Camera {
            centre: MAP_MIDDLE.centre(),
            zoom: 1.0,
            tile: 30.0,
            size: Vec2::ZERO,
            shake: Vec2::ZERO,
        }
    }
}

impl Camera {
    pub(super) fn fit(&mut self, size: Vec2, shake: Vec2) {
        self.size = size;
        self.shake = shake;
        self.tile = (size.y / USUAL_HEIGHT * self.zoom).max(1.0);
    }

    pub fn zoom_by(&mut self, notches: f32) {
        self.zoom = (self.zoom * ZOOM_A_NOTCH.powf(notches)).clamp(LEAST_ZOOM, MOST_ZOOM);
    }

    /// Eases after a body, or jumps if it is far off.
    pub fn follow(&mut self, body: Body, lag: f32, dt: f32) {
        let wanted = body.pos - body.stride * lag;
        self.centre = if self.centre.is_within(JUMP_TILES, wanted) {
            self.centre.lerp(wanted, 1.0 - (-dt * FOLLOW_RATE).exp())
        } else {
            wanted
        };
    }

    pub fn to_screen(&self, pos: Vec2) -> Vec2 {
        (pos - self.centre + self.shake) * self.tile + self.size * 0.5
    }

    pub fn to_world(&self, pixel: Vec2) -> Vec2 {
        (pixel - self.size * 0.5) * (1.0 / self.tile) + self.centre
    }

    /// Whether anything within `reach` of a place is on the screen.
    pub fn sees(&self, pos: Vec2, reach: f32) -> bool {
        let offset = pos - self.centre;
        let half = self.size * (0.5 / self.tile);
        offset.x.abs() < half.x + reach && offset.y.abs() < half.y + reach
    }

    pub(super) fn visible_tiles(&self) -> (Tile, Tile) {
        let on_map = |pos: Vec2| {
            Tile::new(
                (pos.x as i32).clamp(0, MAP_SIDE - 1),
                (pos.y as i32).clamp(0, MAP_SIDE - 1),
            )
        };
        (
            on_map(self.to_world(Vec2::ZERO) - Vec2::splat(1.0)),
            on_map(self.to_world(self.size) + Vec2::splat(1.0)),
        )
    }
}
