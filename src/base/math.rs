//! Maths that gives the same bits on every platform, which std's transcendental functions do not.

/// Things set down this many radians apart never line up.
pub const GOLDEN_ANGLE: f32 = 2.4;

pub use libm::{atan2f as atan2, cbrtf as cbrt, cosf as cos, log2f as log2, sinf as sin};
use std::f32::consts::{PI, TAU};

/// The ceiling of every quantity. Products of two such numbers still fit in an `f32`.
pub const HUGE: f32 = 1e18;

/// Keeps a number finite, so that round 1,000 saturates instead of overflowing.
pub fn saturate(value: f32) -> f32 {
    if value.is_nan() {
        0.0
    } else {
        value.clamp(-HUGE, HUGE)
    }
}

pub fn pow(base: f32, exponent: f32) -> f32 {
    saturate(libm::powf(base, exponent))
}

/// `value`, or `floor` if that is greater. Unlike `f32::max`, the sign of a zero is the same everywhere.
pub fn at_least(value: f32, floor: f32) -> f32 {
    if value > floor { value } else { floor }
}

/// `value`, or `ceiling` if that is less.
pub fn at_most(value: f32, ceiling: f32) -> f32 {
    if value < ceiling { value } else { ceiling }
}

/// The same direction, between −π and π.
pub fn wrap(angle: f32) -> f32 {
    angle - TAU * libm::floorf((angle + PI) / TAU)
}

/// Turns `from` toward `to` the short way round, by at most `limit`.
pub fn turn_toward(from: f32, to: f32, limit: f32) -> f32 {
    wrap(from + wrap(to - from).clamp(-limit, limit))
}

pub fn lerp(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// FNV-1a: a small hash that is ours, so no library update can change it.
#[derive(Clone, Copy)]
pub struct Fnv(pub u64);

impl Default for Fnv {
    fn default() -> Self {
        Fnv(0xcbf2_9ce4_8422_2325)
    }
}

impl Fnv {
    pub fn of(text: &str) -> u64 {
        let mut hash = Fnv::default();
        for byte in text.bytes() {
            hash.add(byte.into());
        }
        hash.0
    }

    pub fn add(&mut self, word: u64) {
        self.0 = (self.0 ^ word).wrapping_mul(0x0100_0000_01b3);
    }
}
