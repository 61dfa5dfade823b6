//! One tower and its modules against a crowd that stands still and cannot die, so that no strength is lost as overkill.

use super::combination::lay_out;
use super::ground::{TrialGround, plain_base};
use crate::base::{Id, TICKS_PER_SECOND, Vec2};
use crate::content::{Content, Head};
use crate::sim::{Card, EnemySpec, MAP_MIDDLE};

const CROWD_SIZE: u32 = 10;
const ENEMY_HEALTH: f32 = 1e15;
/// Only what takes a share of a body's health comes near this, and a crowd that cannot die gives it no fair measure.
const BEYOND_MEASURE: f64 = 1e11;
/// How far the crowd stands from the tower's middle, unless the head cannot reach that far or that near.
const DISTANCE: f32 = 3.5;

#[derive(Clone, Copy)]
pub struct CrowdTrial {
    pub content: &'static Content,
    pub head: Id<Head>,
    pub seconds: u32,
}

impl CrowdTrial {
    /// Damage a second with these modules, at level 1. There is none if they do not fit or cannot be measured.
    pub fn dealt(self, modules: &[Card], seed: u64) -> Option<f64> {
        let content = self.content;
        let corner = MAP_MIDDLE.offset(-1, -1);
        let modules = lay_out(content, modules, corner)?;
        let mut ground = TrialGround::new(content, seed, self.head, corner).ok()?;
        for module in modules {
            ground.world.stage().structure(module).ok()?;
        }
        let specimen = EnemySpec {
            health: Some(ENEMY_HEALTH),
            still: true,
            ..EnemySpec::default()
        };
        let at = plain_base(content).centre() + Vec2::new(self.distance(), 0.0);
        ground
            .world
            .stage()
            .enemies(content.rules.trees.root, at, CROWD_SIZE, &specimen);
        ground.world.stage().settle();

        for _ in 0..self.seconds * TICKS_PER_SECOND {
            ground.step();
            // Levels would bring mutations, which are luck and no part of the price.
            ground.world.stage().forget_progress(ground.tower);
            if ground.world.tally().taken_by_horde > BEYOND_MEASURE {
                return None;
            }
        }
        Some(ground.world.tally().taken_by_horde / f64::from(self.seconds))
    }

    fn distance(self) -> f32 {
        let power = &self.content[self.content[self.head].power];
        DISTANCE
            .min(power.range.0)
            .max(power.casting.dead_zone.0 + 2.0)
    }
}
