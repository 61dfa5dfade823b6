//! Everything that a player can do, as small values that are the same live, from a bot and from a replay.

use crate::base::{Id, PlayerId, Tile, Vec2};
use crate::content::{Boon, Boss, Gear, GearSlot, Orbs, Part, Rune, Shape};
use crate::sim::model::is_default;
use crate::sim::model::setup::PlayerSetup;
use crate::sim::model::structure::Priority;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Command {
    pub player: PlayerId,
    pub order: Order,
}

/// A point of the map in sixteenths of a tile, so that input has no floats in it.
#[derive(Debug, Default, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Spot(pub i16, pub i16);

impl Spot {
    const FINENESS: f32 = 16.0;

    pub fn near(point: Vec2) -> Spot {
        Spot(
            (point.x * Spot::FINENESS).round() as i16,
            (point.y * Spot::FINENESS).round() as i16,
        )
    }

    pub fn point(self) -> Vec2 {
        Vec2::new(self.0.into(), self.1.into()) * (1.0 / Spot::FINENESS)
    }
}

/// What a player is holding down. It stays in force until the next `Steer`.
#[derive(Debug, Default, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Controls {
    /// Only its direction counts.
    #[serde(skip_serializing_if = "is_default")]
    pub walk: (i8, i8),
    pub aim: Spot,
    #[serde(skip_serializing_if = "is_default")]
    pub attack: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub special: bool,
}

/// Where a structure goes: its top-left tile, and whether it lies on its side.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Placement {
    pub at: Tile,
    #[serde(default)]
    pub turned: bool,
}

/// A piece of a player's gear.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum GearPlace {
    Bag(usize),
    Worn(GearSlot),
}

/// Structures are named by any tile that they stand on, and cards by their slot in the deck.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Order {
    Steer(Controls),
    Dash,
    /// Drops the gold orb, or takes it.
    ToggleOrb,
    Recall(Tile),
    EndTransform,

    Play(usize, Placement),
    Buy(Part, Placement),
    Demolish(Tile),
    Rebuild(Tile),
    RebuildNearby,
    Empower(Tile),
    Mend(Tile),
    LevelUp(Tile),
    Widen(Tile),
    AcceptMutation(Tile),
    RefuseMutation(Tile),
    Prioritise(Tile, Priority),
    /// Sets the spot that a tower shells, or the middle of its arc.
    AimTower(Tile, Option<Spot>),
    /// Starts a machine on this many orbs.
    Load(Tile, u32),

    Craft(Orbs),
    SalvageCard(usize),
    DropCard(usize),

    Wear(usize),
    TakeOff(GearSlot),
    DropGear(GearPlace),
    SalvageGear(GearPlace),
    SalvageWorseGear(bool),
    Engrave(GearPlace, Id<Rune>),

    Choose(usize),
    Reroll,
    RankUp(Id<Boon>),
    /// Plays on after winning.
    GoOn,
    Sandbox(SandboxOrder),

    /// Throws the orb to the teammate nearest to the cursor.
    PassOrb,
    /// Shows the others a place.
    Ping(Spot),
    /// Only a host gives these, whichever player they are given for.
    Seat(SeatOrder),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum SeatOrder {
    Add(Box<PlayerSetup>),
    Leave(PlayerId),
    Return(PlayerId),
}

/// What a player may ask for in the sandbox.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum SandboxOrder {
    Card {
        part: Part,
        power: u8,
        placement: Placement,
    },
    Enemies {
        shape: Id<Shape>,
        count: u8,
        round: u16,
        at: Spot,
    },
    /// An enemy that stands still and cannot be killed.
    Dummy(Spot),
    Boss(Id<Boss>, Spot),
    Gear(Id<Gear>),
    Boon(Id<Boon>),
    ClearEnemies,
}

impl Controls {
    pub fn heading(&self) -> Vec2 {
        let (x, y) = self.walk;
        Vec2::new(x.into(), y.into()).unit()
    }
}
