//! What has been killing enemies lately, and where. The trees buy their answers by it.

use crate::base::Vec2;
use crate::content::Cause;
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;

const SIDES: usize = 8;
/// Each side is reckoned to have had this many deaths at no distance, so that one that is seldom tried looks weak.
const BENEFIT_OF_THE_DOUBT: f32 = 3.0;

#[derive(Default, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Losses {
    deaths: f32,
    by_cause: [f32; Cause::ALL.len()],
}

impl Losses {
    pub fn note(&mut self, causes: impl Iterator<Item = Cause>) {
        self.deaths += 1.0;
        for cause in causes {
            self.by_cause[cause as usize] += 1.0;
        }
    }

    pub fn fade(&mut self, kept: f32) {
        self.deaths *= kept;
        for count in &mut self.by_cause {
            *count *= kept;
        }
    }

    /// The share of the deaths that had this cause. It sinks when there have been next to none.
    pub fn share(&self, cause: Cause) -> f32 {
        self.by_cause[cause as usize] / self.deaths.max(1.0)
    }
}

/// How far from the towers enemies have been dying, on each side of them.
#[derive(Default, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fronts {
    /// The middle of the towers when the round began.
    pub home: Vec2,
    sides: [Front; SIDES],
}

#[derive(Default, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Front {
    deaths: f32,
    distances: f32,
}

impl Fronts {
    pub fn note(&mut self, at: Vec2) {
        let line = at - self.home;
        let side = (line.angle() / TAU * SIDES as f32).round() as i32;
        let front = &mut self.sides[side.rem_euclid(SIDES as i32) as usize];
        front.deaths += 1.0;
        front.distances += line.length();
    }

    pub fn fade(&mut self, kept: f32) {
        for front in &mut self.sides {
            front.deaths *= kept;
            front.distances *= kept;
        }
    }

    /// The bearing on which enemies get nearest before they die.
    pub fn weak_side(&self) -> f32 {
        let held_at = |side: usize| {
            let front = self.sides[side];
            front.distances / (front.deaths + BENEFIT_OF_THE_DOUBT)
        };
        let weakest = (0..SIDES).min_by(|&a, &b| held_at(a).total_cmp(&held_at(b)));
        TAU * weakest.unwrap_or(0) as f32 / SIDES as f32
    }
}
