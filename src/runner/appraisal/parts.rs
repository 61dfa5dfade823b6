//! One head and at most one module, put through every trial: what each part is good for.

use super::column::{Showing, march};
use super::ground::{TrialGround, plain_base, plain_structure};
use super::siege::{Tide, stand};
use crate::base::{Id, Tile, Vec2};
use crate::content::{Content, Head, Module, ModuleKind, Part};
use crate::sim::{Card, MAP_MIDDLE, Placement, Refusal, Structure, sets_off_procs};

const SEEDS: [u64; 3] = [1, 2, 3];
/// A late tower's power, and its modules'.
const LATE_TOWER: f32 = 27.0;
const LATE_MODULE: f32 = 8.0;
/// The orb lies this far from the tower's middle.
const ORB: Vec2 = Vec2::new(0.0, 2.5);

/// Means over the seeds.
#[derive(Clone, Copy, Default)]
pub struct Appraisal {
    pub column: Showing,
    /// The health of the enemies that it can just keep from the orb: alone, and late in a run.
    pub held: f64,
    pub held_late: f64,
    /// The seconds for which it stands against wreckers.
    pub stood: f64,
    /// Orbs for each enemy.
    pub earned: f64,
}

pub fn appraise(
    content: &'static Content,
    head: Id<Head>,
    module: Option<Id<Module>>,
) -> Result<Appraisal, Refusal> {
    let mut mean = Appraisal::default();
    let share = 1.0 / SEEDS.len() as f64;
    for seed in SEEDS {
        let column = march(&mut early_ground(content, seed, head, module)?, seed);
        mean.column.dealt += column.dealt * share;
        mean.column.suffered += column.suffered * share;

        let mut ground = by_the_orb(early_ground(content, seed, head, module)?);
        let early = Tide::rising(6, 1.0).roll_in(&mut ground, seed);
        mean.held += early.held * share;
        mean.earned += early.earned * share;

        let mut ground = by_the_orb(late_ground(content, seed, head, module)?);
        mean.held_late += Tide::rising(16, 10.0).roll_in(&mut ground, seed).held * share;

        mean.stood += stand(&mut early_ground(content, seed, head, module)?) * share;
    }
    Ok(mean)
}

fn by_the_orb(mut ground: TrialGround) -> TrialGround {
    let at = ground.world.bodies().body(ground.tower).pos + ORB;
    ground.world.stage().gold_orb(Some(at));
    ground
}

/// The tile east of the tower, where the module on trial stands.
fn beside_tower(content: &Content) -> Tile {
    let (width, _) = plain_base(content).size;
    MAP_MIDDLE.offset(width.into(), 0)
}

fn early_ground(
    content: &'static Content,
    seed: u64,
    head: Id<Head>,
    module: Option<Id<Module>>,
) -> Result<TrialGround, Refusal> {
    let mut ground = TrialGround::new(content, seed, head, MAP_MIDDLE.offset(-1, 0))?;
    if let Some(module) = module {
        let module = plain_structure(content, Part::Module(module), beside_tower(content));
        ground.world.stage().structure(module)?;
    }
    Ok(ground)
}

/// A strong tower with a proc that the module touches, and a plain neighbour for it to help.
fn late_ground(
    content: &'static Content,
    seed: u64,
    head: Id<Head>,
    module: Option<Id<Module>>,
) -> Result<TrialGround, Refusal> {
    let mut ground = TrialGround::empty(content, seed);
    ground.tower = ground.add_tower(head, LATE_TOWER, MAP_MIDDLE)?;
    ground.add_targeting(MAP_MIDDLE.offset(-1, 0))?;
    let mut wares = content.rules.run.build_bar.iter();
    if let Some(plain_head) = wares.find_map(|ware| Card::plain(content, ware.part).head()) {
        let (width, _) = plain_base(content).size;
        ground.add_tower(
            plain_head,
            LATE_TOWER,
            MAP_MIDDLE.offset(-1 - i32::from(width), 0),
        )?;
    }

    let beside = beside_tower(content);
    let above = Placement {
        at: beside.offset(-1, -1),
        turned: true,
    };
    let in_place = Placement {
        at: beside,
        turned: false,
    };
    for (module, placement) in [(commonest_chain_proc(content), above), (module, in_place)] {
        if let Some(module) = module {
            let card = Card {
                power: LATE_MODULE,
                ..Card::plain(content, Part::Module(module))
            };
            let builder = ground.world.players()[0].id;
            let structure = Structure::new(content, card, placement, builder);
            ground.world.stage().structure(structure)?;
        }
    }
    Ok(ground)
}

fn commonest_chain_proc(content: &Content) -> Option<Id<Module>> {
    let weight = |&id: &Id<Module>| {
        let recipe = content[id].recipe.as_ref();
        recipe.map_or(0.0, |recipe| recipe.weight.0)
    };
    content
        .modules
        .ids()
        .filter(|&id| content[id].kind == ModuleKind::Proc && sets_off_procs(content, id))
        .max_by(|a, b| weight(a).total_cmp(&weight(b)))
}
