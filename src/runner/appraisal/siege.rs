//! Towers between the horde and the orb, where slowing, shoving and outlasting count as well as damage.

use super::ground::TrialGround;
use crate::base::{Id, Stream, TICKS_PER_SECOND, Vec2};
use crate::content::{Adjective, Content, Tag};
use crate::sim::{Body, EnemySpec};

const TICKS_BETWEEN_GROUPS: u32 = 2 * TICKS_PER_SECOND;
/// They set off this far from the orb, and have got through when they are this near to it.
const COURSE: f32 = 15.0;
const THROUGH: f32 = 1.5;
/// After the last group, the towers have this long to finish.
const LAST_TICKS: u32 = 5 * TICKS_PER_SECOND;
/// Groups that are too many or too few for any tower still tell one from another, so they grow slowly.
const GROWTH: f32 = 1.25;
const GROUPS: u32 = 21;

const WRECKERS: u32 = 5;
const WRECKER_LEVEL: u32 = 6;
const WRECKER_HEALTH: f32 = 1e9;
const LONGEST_STAND: u32 = 60 * TICKS_PER_SECOND;

/// Groups of every shape and adjective, from every side, each tougher than the last.
#[derive(Clone, Copy)]
pub struct Tide {
    pub group_size: u32,
    pub first_health: f32,
    /// What each group's health is, against the last one's.
    pub growth: f32,
}

pub struct Ebb {
    /// The health of the enemies that the towers can just keep from the orb.
    pub held: f64,
    /// The orbs dropped or minted, for each enemy kept off.
    pub earned: f64,
}

impl Tide {
    pub fn rising(group_size: u32, first_health: f32) -> Tide {
        Tide {
            group_size,
            first_health,
            growth: GROWTH,
        }
    }

    /// The orb must be set down. Structures are kept standing, so that only what they do to the horde is measured.
    pub fn roll_in(self, ground: &mut TrialGround, seed: u64) -> Ebb {
        let content = ground.world.content();
        let orb = ground.world.gold_orb().pos;
        let shapes: Vec<_> = content.shapes.ids().collect();
        // A wrecker would stop at a tower that cannot fall, and never get through.
        let adjectives = content
            .adjectives
            .ids_where(|adjective| !adjective.kit.tags.contains(&Tag::Wrecker));
        let mut rolls = Stream::new(seed, "tide");
        let mut specimen = EnemySpec {
            health: Some(self.first_health),
            ..EnemySpec::default()
        };
        let mut through = 0;
        let mut earned = 0;
        for tick in 0..GROUPS * TICKS_BETWEEN_GROUPS + LAST_TICKS {
            let group = tick / TICKS_BETWEEN_GROUPS;
            if tick.is_multiple_of(TICKS_BETWEEN_GROUPS) && group < GROUPS {
                let at = orb + Vec2::from_angle(rolls.angle()) * COURSE;
                let shape = rolls.pick(&shapes).unwrap_or(content.rules.trees.root);
                let kind = kind_with(content, rolls.pick(&adjectives), &specimen);
                ground
                    .world
                    .stage()
                    .enemies(shape, at, self.group_size, &kind);
                specimen.health = specimen.health.map(|health| health * self.growth);
            }
            ground.step();
            ground.keep_orb_whole();
            through += ground.dismiss(|body: Body| body.pos.is_within(THROUGH + body.reach, orb));
            earned += ground.sweep_up();
        }
        through += ground.dismiss(|_| true);
        let kept_off = f64::from((GROUPS * self.group_size).saturating_sub(through));
        let groups_kept_off = kept_off / f64::from(self.group_size);
        Ebb {
            held: f64::from(self.first_health) * f64::from(self.growth).powf(groups_kept_off),
            earned: f64::from(earned) / kept_off.max(1.0),
        }
    }
}

/// With one rank of each upgrade that only its adjective is offered, such as a cloak.
fn kind_with(content: &Content, adjective: Option<Id<Adjective>>, plain: &EnemySpec) -> EnemySpec {
    let is_its_own = |only: Option<Id<Adjective>>| only.is_some() && only == adjective;
    EnemySpec {
        adjectives: adjective.into_iter().collect(),
        upgrades: content
            .upgrades
            .ids_where(|upgrade| is_its_own(upgrade.only)),
        ..plain.clone()
    }
}

/// The seconds for which a tower stands against a few wreckers that cannot die, where only defence and control count.
pub fn stand(ground: &mut TrialGround) -> f64 {
    let content = ground.world.content();
    let mut adjectives = content
        .adjectives
        .ids_where(|adjective| adjective.kit.tags.contains(&Tag::Wrecker));
    adjectives.truncate(1);
    let wrecker = EnemySpec {
        health: Some(WRECKER_HEALTH),
        level: WRECKER_LEVEL,
        adjectives,
        ..EnemySpec::default()
    };
    let at = ground.world.bodies().body(ground.tower).pos + Vec2::new(0.0, 4.0);
    let shape = content.rules.trees.root;
    ground.world.stage().enemies(shape, at, WRECKERS, &wrecker);
    let mut ticks = 0;
    while ticks < LONGEST_STAND && ground.world.bodies().living(ground.tower).is_some() {
        ground.world.step();
        ground.world.clear_events();
        ground.keep_orb_whole();
        ticks += 1;
    }
    f64::from(ticks) / f64::from(TICKS_PER_SECOND)
}
