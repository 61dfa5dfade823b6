//! The simulation's only clock: a count of whole ticks.

use serde::{Deserialize, Serialize};
use std::ops::{Add, Sub};

pub const TICKS_PER_SECOND: u32 = 60;
/// The length of one tick, in seconds.
pub const DT: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// A moment since the run began, or a length of time.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Ticks(pub u32);

impl Ticks {
    pub const NEVER: Ticks = Ticks(u32::MAX);

    pub fn from_seconds(seconds: f32) -> Ticks {
        Ticks((seconds * TICKS_PER_SECOND as f32 + 0.5) as u32)
    }

    pub fn seconds(self) -> f32 {
        self.0 as f32 / TICKS_PER_SECOND as f32
    }

    /// True once in every `period` ticks. Different `phase`s spread a crowd's work over the period.
    pub fn every(self, period: u32, phase: u32) -> bool {
        self.0.wrapping_add(phase).is_multiple_of(period.max(1))
    }
}

impl Add for Ticks {
    type Output = Ticks;
    fn add(self, other: Ticks) -> Ticks {
        Ticks(self.0.saturating_add(other.0))
    }
}

impl Sub for Ticks {
    type Output = Ticks;
    fn sub(self, other: Ticks) -> Ticks {
        Ticks(self.0.saturating_sub(other.0))
    }
}
