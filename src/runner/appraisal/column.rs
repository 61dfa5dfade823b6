//! A tower against a column that marches past it, outside the aura.

use super::ground::TrialGround;
use crate::base::{Stream, TICKS_PER_SECOND, Vec2};
use crate::sim::{EnemySpec, MAP_MIDDLE};

const SECONDS: u32 = 40;
const GROUP_SIZE: u32 = 8;
const ENEMY_HEALTH: f32 = 40.0;
const TICKS_BETWEEN_GROUPS: u32 = 2 * TICKS_PER_SECOND;
/// They come from this far east of the tower, and leave the trial this far west of it.
const COURSE: f32 = 18.0;
/// A group sets off up to this far north or south of the tower.
const SPREAD: f32 = 4.0;

/// Means by the second.
#[derive(Clone, Copy, Default)]
pub struct Showing {
    pub dealt: f64,
    /// What the tower lost, less what it regained, in percent of its health.
    pub suffered: f64,
}

pub fn march(ground: &mut TrialGround, seed: u64) -> Showing {
    let middle = MAP_MIDDLE.centre();
    let shape = ground.world.rules().trees.root;
    let specimen = EnemySpec {
        health: Some(ENEMY_HEALTH),
        ..EnemySpec::default()
    };
    let mut rolls = Stream::new(seed, "appraisal");
    let mut suffered = 0.0;
    for _ in 0..SECONDS * TICKS_PER_SECOND {
        if ground.world.now().every(TICKS_BETWEEN_GROUPS, 0) {
            let at = middle + Vec2::new(COURSE, rolls.between(-SPREAD, SPREAD));
            ground
                .world
                .stage()
                .enemies(shape, at, GROUP_SIZE, &specimen);
        }
        ground.step();
        if let Some(tower) = ground.world.bodies().get(ground.tower) {
            suffered += f64::from(0.5 - tower.health_share()) * 100.0;
        }
        ground.dismiss(|body| body.pos.x < middle.x - COURSE);
    }
    Showing {
        dealt: ground.world.tally().taken_by_horde / f64::from(SECONDS),
        suffered: suffered / f64::from(SECONDS),
    }
}
