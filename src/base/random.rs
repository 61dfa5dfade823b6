//! Seeded random streams, one for each purpose, so that one kind of roll never disturbs another.

use super::Vec2;
use super::math::Fnv;
use rand::RngCore;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};
use std::f32::consts::PI;

/// Every distribution is written here from raw bits: rand does not promise stable ones.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Stream(Pcg32);

impl Stream {
    pub fn new(seed: u64, purpose: &str) -> Stream {
        Stream::nth(seed, purpose, 0)
    }

    /// The `n`-th independent stream for a purpose.
    pub fn nth(seed: u64, purpose: &str, n: u64) -> Stream {
        let name = Fnv::of(purpose);
        Stream(Pcg32::new(
            scramble(scramble(seed) ^ scramble(name.wrapping_add(n))),
            name,
        ))
    }

    pub fn bits(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// From 0 up to, but never, 1.
    pub fn unit(&mut self) -> f32 {
        (self.bits() >> 8) as f32 / (1 << 24) as f32
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.unit()
    }

    pub fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.bits()) * count as u64) >> 32) as usize
    }

    /// Certain and impossible chances draw nothing.
    pub fn chance(&mut self, chance: f32) -> bool {
        chance >= 1.0 || (chance > 0.0 && self.unit() < chance)
    }

    /// Rounds up or down at random, so that the mean is `value`.
    pub fn whole(&mut self, value: f32) -> u32 {
        (value as u32).saturating_add(self.chance(value.fract()).into())
    }

    pub fn angle(&mut self) -> f32 {
        self.between(-PI, PI)
    }

    pub fn in_disc(&mut self, radius: f32) -> Vec2 {
        Vec2::from_angle(self.angle()) * (radius * self.unit().sqrt())
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    /// The index of one of `weights`, chosen in proportion.
    pub fn weighted(&mut self, weights: impl Iterator<Item = f32> + Clone) -> Option<usize> {
        let mut left = self.unit() * weights.clone().sum::<f32>();
        let mut chosen = None;
        for (index, weight) in weights.enumerate().filter(|&(_, weight)| weight > 0.0) {
            chosen = Some(index);
            left -= weight;
            if left < 0.0 {
                break;
            }
        }
        chosen
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// Spreads the bits, so that seeds 1 and 2 have nothing in common.
fn scramble(mut value: u64) -> u64 {
    for _ in 0..3 {
        value = (value ^ (value >> 31))
            .wrapping_add(1)
            .wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }
    value
}
