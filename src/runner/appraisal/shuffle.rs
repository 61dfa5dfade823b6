//! How much a base owes to where its modules stand: what it deals as built, and with them shuffled.

use super::ground::TrialGround;
use super::siege::Tide;
use crate::base::{Stream, Vec2};
use crate::content::{Content, Tag};
use crate::sim::{Mover, Refusal, Structure, World};

const SHUFFLES: u64 = 6;
const GROUP_SIZE: u32 = 40;
/// The tide that finds its strength starts at this health, and doubles.
const FIRST_HEALTH: f32 = 10.0;
/// It is then measured against enemies this many times as tough as those that it can just hold, so that few hits are
/// wasted.
const TOO_TOUGH: f32 = 3.0;

/// Damage dealt to the same enemies.
pub struct Shuffling {
    pub as_built: f64,
    /// The mean with modules of one size changing places at random.
    pub shuffled: f64,
    /// The same, but with targeting modules left where they are.
    pub shuffled_but_targeting: f64,
}

/// Sets a world's structures on an empty field, without their builders' boons, with the orb among them.
pub fn shuffle_base(world: &World) -> Result<Shuffling, Refusal> {
    let content = world.content();
    let built: Vec<_> = world.structures().map(|(_, each)| each.clone()).collect();
    let rising = Tide {
        group_size: GROUP_SIZE,
        first_health: FIRST_HEALTH,
        growth: 2.0,
    };
    let held = rising
        .roll_in(&mut ground_with(content, &built, world.home())?, 0)
        .held;
    let level = Tide {
        first_health: held as f32 * TOO_TOUGH,
        growth: 1.0,
        ..rising
    };
    let mean_dealt = |arrange: &dyn Fn(&mut Stream) -> Vec<Structure>| {
        let mut sum = 0.0;
        for seed in 1..=SHUFFLES {
            let structures = arrange(&mut Stream::new(seed, "shuffle"));
            let mut ground = ground_with(content, &structures, world.home())?;
            level.roll_in(&mut ground, seed);
            sum += ground.world.tally().taken_by_horde;
        }
        Ok(sum / SHUFFLES as f64)
    };
    let is_not_targeting = |module: &Structure| !gives_targeting(content, module);
    Ok(Shuffling {
        as_built: mean_dealt(&|_| built.clone())?,
        shuffled: mean_dealt(&|rolls| shuffled(&built, |_| true, rolls))?,
        shuffled_but_targeting: mean_dealt(&|rolls| shuffled(&built, is_not_targeting, rolls))?,
    })
}

fn gives_targeting(content: &Content, module: &Structure) -> bool {
    let tiers = [Tag::Targeting1, Tag::Targeting2, Tag::Targeting3];
    let tags = module.card.module().map(|id| &content[id].kit.tags);
    tags.is_some_and(|tags| tiers.iter().any(|tier| tags.contains(tier)))
}

fn ground_with(
    content: &'static Content,
    structures: &[Structure],
    middle: Vec2,
) -> Result<TrialGround, Refusal> {
    let mut ground = TrialGround::empty(content, 1);
    let builder = ground.world.players()[0].id;
    for structure in structures {
        ground.world.stage().structure(Structure {
            builder,
            explodes_at: None,
            batch: None,
            ..structure.clone()
        })?;
    }
    let obstacles = ground.world.obstacles();
    let room = obstacles.nearest_room(middle, Mover::Walker);
    ground.world.stage().gold_orb(Some(room));
    Ok(ground)
}

fn shuffled(
    structures: &[Structure],
    moves: impl Fn(&Structure) -> bool,
    rolls: &mut Stream,
) -> Vec<Structure> {
    let mut result = structures.to_vec();
    let mut places: Vec<_> = (0..structures.len())
        .filter(|&place| structures[place].is_module() && moves(&structures[place]))
        .collect();
    let size_of = |&place: &usize| structures[place].tiles().count();
    places.sort_by_key(size_of);
    for alike in places.chunk_by(|a, b| size_of(a) == size_of(b)) {
        let mut cards: Vec<_> = alike.iter().map(|&place| &structures[place].card).collect();
        rolls.shuffle(&mut cards);
        for (&place, card) in alike.iter().zip(cards) {
            result[place].card = card.clone();
        }
    }
    result
}
