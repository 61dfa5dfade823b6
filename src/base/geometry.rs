//! Points and tiles. Lengths are in tiles, x runs right and y runs down.

use super::math;
use serde::{Deserialize, Serialize};
use std::ops::{Add, AddAssign, Mul, Sub};

#[derive(Debug, Default, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(from = "(f32, f32)", into = "(f32, f32)")]
pub struct Vec2 {
    pub x: f32,
    pub y: f32,
}

impl Vec2 {
    pub const ZERO: Vec2 = Vec2::new(0.0, 0.0);

    pub const fn new(x: f32, y: f32) -> Vec2 {
        Vec2 { x, y }
    }

    pub const fn splat(both: f32) -> Vec2 {
        Vec2::new(both, both)
    }

    pub fn from_angle(angle: f32) -> Vec2 {
        Vec2::new(math::cos(angle), math::sin(angle))
    }

    pub fn angle(self) -> f32 {
        math::atan2(self.y, self.x)
    }

    pub fn dot(self, other: Vec2) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn length_squared(self) -> f32 {
        self.dot(self)
    }

    pub fn length(self) -> f32 {
        self.length_squared().sqrt()
    }

    pub fn distance(self, other: Vec2) -> f32 {
        (other - self).length()
    }

    pub fn is_within(self, reach: f32, of: Vec2) -> bool {
        (of - self).length_squared() <= reach * reach
    }

    /// The same direction at length 1, or zero if there is no direction.
    pub fn unit(self) -> Vec2 {
        let length = self.length();
        if length > 1e-6 {
            self * (1.0 / length)
        } else {
            Vec2::ZERO
        }
    }

    pub fn capped(self, limit: f32) -> Vec2 {
        if self.length_squared() > limit * limit {
            self.unit() * limit
        } else {
            self
        }
    }

    /// A quarter turn clockwise.
    pub fn perpendicular(self) -> Vec2 {
        Vec2::new(-self.y, self.x)
    }

    /// Turned by the angle of the unit vector `direction`.
    pub fn turned_along(self, direction: Vec2) -> Vec2 {
        direction * self.x + direction.perpendicular() * self.y
    }

    pub fn lerp(self, to: Vec2, share: f32) -> Vec2 {
        self + (to - self) * share
    }

    /// How far along the segment its nearest point to `self` lies, from 0 to 1.
    pub fn share_along(self, from: Vec2, to: Vec2) -> f32 {
        let line = to - from;
        ((self - from).dot(line) / (line.length_squared() + 1e-12)).clamp(0.0, 1.0)
    }

    pub fn nearest_on(self, from: Vec2, to: Vec2) -> Vec2 {
        from.lerp(to, self.share_along(from, to))
    }

    /// The tile under a point of the map, whose coordinates are never negative.
    pub fn tile(self) -> Tile {
        Tile::new(self.x as i32, self.y as i32)
    }
}

impl From<(f32, f32)> for Vec2 {
    fn from((x, y): (f32, f32)) -> Vec2 {
        Vec2 { x, y }
    }
}

impl From<Vec2> for (f32, f32) {
    fn from(point: Vec2) -> (f32, f32) {
        (point.x, point.y)
    }
}

impl Add for Vec2 {
    type Output = Vec2;
    fn add(self, other: Vec2) -> Vec2 {
        Vec2::new(self.x + other.x, self.y + other.y)
    }
}

impl AddAssign for Vec2 {
    fn add_assign(&mut self, other: Vec2) {
        *self = *self + other;
    }
}

impl Sub for Vec2 {
    type Output = Vec2;
    fn sub(self, other: Vec2) -> Vec2 {
        Vec2::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Vec2 {
    type Output = Vec2;
    fn mul(self, factor: f32) -> Vec2 {
        Vec2::new(self.x * factor, self.y * factor)
    }
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "(i32, i32)", into = "(i32, i32)")]
pub struct Tile {
    pub x: i32,
    pub y: i32,
}

impl Tile {
    pub const fn new(x: i32, y: i32) -> Tile {
        Tile { x, y }
    }

    pub fn corner(self) -> Vec2 {
        Vec2::new(self.x as f32, self.y as f32)
    }

    pub fn centre(self) -> Vec2 {
        self.corner() + Vec2::splat(0.5)
    }

    pub fn offset(self, x: i32, y: i32) -> Tile {
        Tile::new(self.x.saturating_add(x), self.y.saturating_add(y))
    }

    /// The tiles of a rectangle with this top-left tile, row by row.
    pub fn block(self, width: i32, height: i32) -> impl Iterator<Item = Tile> + Clone {
        (0..height).flat_map(move |y| (0..width).map(move |x| self.offset(x, y)))
    }

    /// The square of tiles within `rings` of this one.
    pub fn around(self, rings: i32) -> impl Iterator<Item = Tile> + Clone {
        self.offset(-rings, -rings)
            .block(2 * rings + 1, 2 * rings + 1)
    }

    /// The distance in king's moves.
    pub fn rings_to(self, other: Tile) -> u32 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }
}

impl From<(i32, i32)> for Tile {
    fn from((x, y): (i32, i32)) -> Tile {
        Tile { x, y }
    }
}

impl From<Tile> for (i32, i32) {
    fn from(tile: Tile) -> (i32, i32) {
        (tile.x, tile.y)
    }
}
