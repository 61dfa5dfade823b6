//! Which part of the map is on the screen.

use crate::base::{Tile, Vec2};
use crate::client::art::Rect;
use crate::sim::{MAP_MIDDLE, MAP_SIDE};

/// Tiles from the top of the window to the bottom, at the usual zoom.
const USUAL_HEIGHT: f32 = 27.0;

/// The HUD is deeper below than above, so the middle of the field is this share of the height above the window's.
const LIFT: f32 = 0.05;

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
    /// In pixels: the corner and the size of what it fills.
    origin: Vec2,
    size: Vec2,
    /// In pixels, from the middle of that to where `centre` is shown.
    offset: Vec2,
    shake: Vec2,
}

impl Default for Camera {
    fn default() -> Camera {
        Camera {
            centre: MAP_MIDDLE.centre(),
            zoom: 1.0,
            tile: 30.0,
            origin: Vec2::ZERO,
            size: Vec2::ZERO,
            offset: Vec2::ZERO,
            shake: Vec2::ZERO,
        }
    }
}

impl Camera {
    /// One that fills only a part of the canvas.
    pub(super) fn within(frame: Rect, centre: Vec2, tile: f32) -> Camera {
        Camera {
            centre,
            tile,
            origin: frame.at(0.0, 0.0),
            size: Vec2::new(frame.w, frame.h),
            ..Camera::default()
        }
    }

    pub(super) fn fit(&mut self, size: Vec2, shake: Vec2) {
        self.size = size;
        self.offset = Vec2::new(0.0, (-size.y * LIFT).round());
        self.shake = shake;
        self.tile = (size.y / USUAL_HEIGHT * self.zoom).max(1.0);
    }

    pub fn zoom_by(&mut self, notches: f32) {
        self.zoom = (self.zoom * ZOOM_A_NOTCH.powf(notches)).clamp(LEAST_ZOOM, MOST_ZOOM);
    }

    /// Eases after a place, or jumps if it is far off.
    pub(super) fn follow(&mut self, wanted: Vec2, dt: f32) {
        self.centre = if self.centre.is_within(JUMP_TILES, wanted) {
            self.centre.lerp(wanted, 1.0 - (-dt * FOLLOW_RATE).exp())
        } else {
            wanted
        };
    }

    /// The pixel at which `centre` is shown.
    pub fn middle(&self) -> Vec2 {
        self.origin + self.size * 0.5 + self.offset
    }

    pub fn to_screen(&self, pos: Vec2) -> Vec2 {
        (pos - self.centre + self.shake) * self.tile + self.middle()
    }

    pub fn to_world(&self, pixel: Vec2) -> Vec2 {
        (pixel - self.middle()) * (1.0 / self.tile) + self.centre
    }

    /// Whether anything within `reach` of a place is on the screen.
    pub fn sees(&self, pos: Vec2, reach: f32) -> bool {
        let offset = pos - self.centre + self.offset * (1.0 / self.tile);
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
