//! Telling one cast from another, and how much of a boss's health each has taken.

use crate::base::math;
use serde::{Deserialize, Serialize};

/// A cast is forgotten once so many others have hit the boss since it last did.
const CASTS_REMEMBERED: usize = 512;

/// Names one use of a power, with all of its pieces and whatever they set off.
#[derive(Debug, Default, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct CastId(u32);

impl CastId {
    /// Of harm that no cast did.
    pub const NONE: CastId = CastId(0);

    pub fn next(self) -> CastId {
        CastId(self.0.checked_add(1).unwrap_or(1))
    }
}

/// The share of a boss's health that each cast has taken, with the latest to hit last.
#[derive(Debug, Default, Clone, PartialEq, Serialize, Deserialize)]
pub struct CastLedger(Vec<(CastId, f32)>);

impl CastLedger {
    /// Books as much of a share as keeps its cast within the limit, and returns that much.
    pub fn allow(&mut self, cast: CastId, share: f32, limit: f32) -> f32 {
        if cast == CastId::NONE {
            return share.min(limit);
        }
        let taken = match self.0.iter().rposition(|&(each, _)| each == cast) {
            Some(place) => self.0.remove(place).1,
            None => 0.0,
        };
        if self.0.len() >= CASTS_REMEMBERED {
            self.0.remove(0);
        }
        self.0.push((cast, (taken + share).min(limit)));
        share.min(math::at_least(limit - taken, 0.0))
    }
}
