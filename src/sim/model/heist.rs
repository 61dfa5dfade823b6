//! A thief at work: what it is after, and then what it is running off with.

use crate::base::{BodyId, Id, Ticks, Vec2};
use crate::content::{Content, Gear, Part};
use crate::sim::model::loot::Thing;
use crate::sim::model::structure::Structure;
use crate::sim::model::tree::TreeId;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Heist {
    pub thief: BodyId,
    pub tree: TreeId,
    /// Where it broke from the crowd. It runs back that way.
    pub came_from: Vec2,
    pub stage: HeistStage,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum HeistStage {
    Sneaking(Quarry),
    Fleeing {
        stolen: Stolen,
        since: Ticks,
        rift: Vec2,
    },
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Quarry {
    pub kind: QuarryKind,
    pub pos: Vec2,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum QuarryKind {
    Module,
    Prize,
    Blue,
}

/// All that is needed to give it back.
#[derive(Clone, Serialize, Deserialize)]
pub enum Stolen {
    Module(Box<Structure>),
    Prize(Thing),
    Blue(u32),
}

/// What was stolen, as far as is needed to name it.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Swag {
    Part(Part),
    Gear(Id<Gear>),
    Blue(u32),
}

impl Stolen {
    pub fn swag(&self) -> Swag {
        match self {
            Stolen::Module(structure) => Swag::Part(structure.card.part),
            Stolen::Prize(Thing::Card(card)) => Swag::Part(card.part),
            Stolen::Prize(Thing::Gear(item)) => Swag::Gear(item.gear),
            Stolen::Blue(count) => Swag::Blue(*count),
        }
    }
}

impl Swag {
    pub fn name(self, content: &Content) -> String {
        match self {
            Swag::Part(part) => content.part(part).name.into(),
            Swag::Gear(gear) => content[gear].name.clone(),
            Swag::Blue(count) => content.text.fill("thief.blue", &[&count]),
        }
    }
}
