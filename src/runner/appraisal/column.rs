//! One head and at most one module against a marching column: what each part is worth by itself.

use super::ground::{TrialGround, plain_base, plain_structure};
use crate::base::{Id, Stream, TICKS_PER_SECOND, Vec2};
use crate::content::{Content, Head, Module, Part};
use crate::sim::{EnemySpec, MAP_MIDDLE, Refusal};

const SEEDS: [u64; 3] = [1, 2, 3];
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

/// A head of power 1 with Targeting II and perhaps one module of power 1, outside the aura.
pub fn appraise(
    content: &'static Content,
    head: Id<Head>,
    module: Option<Id<Module>>,
) -> Result<Showing, Refusal> {
    let seconds = f64::from(SECONDS) * SEEDS.len() as f64;
    let mut mean = Showing::default();
    for seed in SEEDS {
        let total = trial(content, seed, head, module)?;
        mean.dealt += total.dealt / seconds;
        mean.suffered += total.suffered / seconds;
    }
    Ok(mean)
}

fn trial(
    content: &'static Content,
    seed: u64,
    head: Id<Head>,
    module: Option<Id<Module>>,
) -> Result<Showing, Refusal> {
    let mut ground = TrialGround::new(content, seed, head, MAP_MIDDLE.offset(-1, 0))?;
    if let Some(module) = module {
        let (width, _) = plain_base(content).size;
        let beside = MAP_MIDDLE.offset(width.into(), 0);
        let module = plain_structure(content, Part::Module(module), beside);
        ground.world.stage().structure(module)?;
    }

    let middle = MAP_MIDDLE.centre();
    let shape = content.rules.trees.root;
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
        ground
            .world
            .stage()
            .dismiss(|body| body.pos.x < middle.x - COURSE);
    }
    Ok(Showing {
        dealt: ground.world.tally().taken_by_horde,
        suffered,
    })
}
