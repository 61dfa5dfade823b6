//! Tries one tower against the same marching column every time, to show what each part is worth.

use crate::base::{Id, PlayerId, Stream, TICKS_PER_SECOND, Vec2};
use crate::content::{Content, Head, Module, Part, Tag};
use crate::sim::{Card, EnemySpec, MAP_MIDDLE, Mode, Placement, Refusal, Setup, Structure, World};

const SEEDS: [u64; 3] = [1, 2, 3];
const SECONDS: u32 = 40;
/// So many enemies, each with so much health, set off once in so many ticks.
const COLUMN: (u32, f32, u32) = (8, 40.0, 2 * TICKS_PER_SECOND);
/// They come from this far east of the tower, and leave the trial this far west of it.
const COURSE: f32 = 18.0;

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
    let share = f64::from(SECONDS) * SEEDS.len() as f64;
    SEEDS.into_iter().try_fold(Showing::default(), |sum, seed| {
        let Showing { dealt, suffered } = trial(content, seed, head, module)?;
        Ok(Showing {
            dealt: sum.dealt + dealt / share,
            suffered: sum.suffered + suffered / share,
        })
    })
}

fn trial(
    content: &'static Content,
    seed: u64,
    head: Id<Head>,
    module: Option<Id<Module>>,
) -> Result<Showing, Refusal> {
    let setup = Setup {
        mode: Mode::BARE,
        ..Setup::new(content, seed)
    };
    let (mut world, middle) = (World::new(content, setup), MAP_MIDDLE.centre());
    let player = world.players()[0].body;
    world.stage().body(player).pos = middle - Vec2::new(3.0 * COURSE, 0.0);

    let plan = |part, at| {
        Structure::new(
            content,
            Card::plain(content, part),
            Placement { at, turned: false },
            PlayerId(0),
        )
    };
    let mut tower = plan(Part::Base(content.rules.run.plain_base), MAP_MIDDLE);
    tower
        .tower
        .iter_mut()
        .for_each(|tower| tower.heads[0] = Some(Card::plain(content, Part::Head(head))));
    let beside = MAP_MIDDLE.offset(tower.size.0.into(), 0);
    let tower = world.stage().structure(tower)?;
    let targeting = content
        .modules
        .ids_where(|module| module.kit.tags.contains(&Tag::Targeting2))
        .first()
        .copied();
    for (module, at) in [(targeting, MAP_MIDDLE.offset(-1, 0)), (module, beside)] {
        module
            .map(|module| world.stage().structure(plan(Part::Module(module), at)))
            .transpose()?;
    }

    let (mut rolls, mut suffered) = (Stream::new(seed, "appraisal"), 0.0);
    let specimen = EnemySpec {
        health: Some(COLUMN.1),
        ..EnemySpec::default()
    };
    for _ in 0..SECONDS * TICKS_PER_SECOND {
        if world.now().every(COLUMN.2, 0) {
            let at = middle + Vec2::new(COURSE, rolls.between(-4.0, 4.0));
            world
                .stage()
                .enemies(content.rules.trees.root, at, COLUMN.0, &specimen);
        }
        // Every structure starts each tick at half health, so that none falls and healing shows.
        world
            .crowds()
            .structures
            .clone()
            .into_iter()
            .for_each(|id| world.stage().body(id).health = world.bodies()[id].max_health / 2.0);
        world.step();
        world.clear_events();
        suffered += world
            .bodies()
            .get(tower)
            .map_or(0.0, |tower| f64::from(0.5 - tower.health_share()) * 100.0);
        world.stage().dismiss(|body| body.pos.x < middle.x - COURSE);
    }
    Ok(Showing {
        dealt: world.tally().taken_by_horde,
        suffered,
    })
}
