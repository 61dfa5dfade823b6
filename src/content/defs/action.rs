//! What triggers and powers do, and the conditions that they ask first.

use crate::base::Id;
use crate::content::defs::open::open_enum;
use crate::content::{
    AssetFile, Boon, Coordinate, Creature, CustomElement, Factor, Gear, God, Number, OrbColour,
    Positive, Power, Seconds, Several, Shape, Share, Stat, Status, Tag, Tiles,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

pub type Actions = Vec<Action>;

/// Every action has an owner, a place and usually a target.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub enum Action {
    /// Damages the target, ignoring armour. It sets off no procs.
    Hurt(Amount, Element),
    /// Heals a creature or repairs a structure.
    Heal(Who, Amount),
    /// Gives the owner energy.
    Energy(Number),
    /// Applies a status.
    Apply {
        status: Id<Status>,
        seconds: Seconds,
        #[serde(default)]
        to: Who,
        #[serde(default)]
        stacks: Several,
        #[serde(default = "Factor::one")]
        magnitude: Factor,
    },
    /// Ends a status.
    Cleanse(Who, Id<Status>),
    /// Uses a power, free of cost, at the target. Its `pattern.from` says where it starts.
    Cast(Id<Power>),
    /// Moves the target this many tiles away from the attack's centre, or toward it if negative.
    Push(Coordinate),
    /// Sets down creatures that fight for the owner.
    Summon {
        creature: Id<Creature>,
        #[serde(default)]
        count: Several,
        /// For good if left out.
        #[serde(default)]
        seconds: Option<Seconds>,
        #[serde(default)]
        limit: Limit,
    },
    /// An enemy or boss brings forth enemies of a shape.
    Brood(Id<Shape>, Several),
    /// A player takes a creature's look, speed, kit and attack.
    Transform {
        creature: Id<Creature>,
        seconds: Seconds,
        /// The player may end it early.
        #[serde(default)]
        by_choice: bool,
    },
    /// The target becomes an enemy of another shape. Never a player or boss.
    Polymorph,
    /// Removes this share of the health that the target has left: 1 kills. Never a player or boss.
    Cull(Share),
    /// Ends every cooldown.
    Reload(Who),
    /// Moves the owner to the place.
    Teleport,
    /// The owner's allies within this distance turn on the target.
    Alarm(Tiles),
    /// Drops orbs beside the owner. Each further structure that does so yields a share of the last.
    Mint(OrbColour, Several),
    /// The owner takes the target, if it is a module, and drops it as a card on dying.
    Steal,
    /// Offers the owner boons.
    Offer {
        #[serde(default)]
        god: Option<Id<God>>,
        #[serde(default)]
        count: Option<Several>,
    },
    /// Gives the owner a boon.
    Grant(Id<Boon>),
    If {
        when: Vec<Condition>,
        then: Actions,
        #[serde(default)]
        otherwise: Actions,
    },
    /// Calls a script's function.
    Script(Id<Script>),
    /// Adds this share of a full light to the orb, or takes it if negative.
    Light(Number),
    /// Ends the owner's `Transform`.
    EndForm,
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Deserialize, JsonSchema)]
pub enum Who {
    #[default]
    Target,
    Owner,
}

/// A number, and what it is a multiple of.
#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
pub enum Amount {
    Flat(Factor),
    /// The owner's damage stat.
    Base(Factor),
    /// The hit that set this off.
    Total(Factor),
    /// The hit that set this off, for each tile a second that the target is moving.
    TotalPerSpeed(Factor),
    Melee(Factor),
    Ranged(Factor),
    Magic(Factor),
    /// The greatest health of the body that it is done to.
    MaxHealth(Factor),
    /// Any stat of the owner's, as it stands.
    Stat(Stat, Factor),
}

open_enum! {
#[derive(
    Debug, Default, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
pub enum Element {
    #[default]
    Physical,
    Fire,
    Electric,
    Poison,
    Light;
    /// One of the `elements` that a mod adds.
    Custom(Id<CustomElement>),
}
}

impl Element {
    pub fn resistance(self) -> Stat {
        match self {
            Element::Physical => Stat::ResistPhysical,
            Element::Fire => Stat::ResistFire,
            Element::Electric => Stat::ResistElectric,
            Element::Poison => Stat::ResistPoison,
            Element::Light => Stat::ResistLight,
            Element::Custom(id) => Stat::Resist(id),
        }
    }
}

/// How many of one creature an owner may have at once. At the limit, no more come.
#[derive(Debug, Default, Clone, Copy, Deserialize, JsonSchema)]
pub enum Limit {
    #[default]
    Unlimited,
    Fixed(Several),
    /// So many for every so much of a stat, and never fewer than that many.
    Per(Several, Positive, Stat),
}

#[derive(Debug, Deserialize, JsonSchema)]
pub enum Condition {
    /// It comes from the player's attack, special or dash.
    From(Move),
    /// Health is under this share.
    Below(Who, Share),
    /// The target is this near to the owner.
    Within(Tiles),
    Has(Who, Id<Status>),
    /// The target is of this category.
    Is(Category),
    /// The owner has this boon.
    Owns(Id<Boon>),
    /// The owner carries the gold orb.
    CarryingOrb,
    InAura(Who),
    Not(Box<Condition>),
    /// A script's function returns true.
    Script(Id<Script>),
    /// The orb's light is under this share.
    LightBelow(Share),
    /// The orb's light is past full.
    Overcharged,
    Tagged(Who, Tag),
    /// A stat is this much or more.
    AtLeast(Who, Stat, Number),
    /// The owner wears this gear.
    Wears(Id<Gear>),
    /// It comes from this power.
    Using(Id<Power>),
}

/// One of the three things that a player does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Move {
    Attack,
    Special,
    Dash,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize, JsonSchema)]
pub enum Category {
    Player,
    /// An enemy that is no boss.
    Enemy,
    Boss,
    Summon,
    Flyer,
    Tower,
    Module,
    /// Any structure.
    Structure,
    /// The gold orb.
    Orb,
    /// A creature that this power summoned.
    SummonedBy(Id<Power>),
}

/// A function in a Rhai file, for what data cannot say.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Script {
    pub file: Id<AssetFile>,
    /// It has no parameters, and finds everything in `this`.
    pub function: String,
    /// What `this.argument("name")` gives, as in `{"radius": 3, "power": "nova"}`. Several entries may share a function.
    #[serde(default)]
    pub arguments: BTreeMap<String, Argument>,
    /// Also call it at each of these.
    #[serde(default)]
    pub hook: Option<Hook>,
    /// Hooks of higher priority run first.
    #[serde(default)]
    pub priority: Number,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize, JsonSchema)]
pub enum Hook {
    /// A hit is about to take health.
    Hit,
    /// A player is about to be offered boons.
    Offer,
    /// A player is about to gain a boon.
    Acquire,
    /// A trigger on `Hit` is about to fire.
    Proc,
    /// A round begins. It is called once for each living player.
    Round,
    /// The director is about to spend a round's budget.
    Director,
    /// A player has built a structure, fitted a head or fused a card.
    Build,
    /// A player has crafted a card, and is about to hold it.
    Craft,
    /// A dead enemy is about to drop its loot.
    Loot,
    /// The orb is about to crack.
    Crack,
}

/// A number, a string, `true` or `false`.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(
    untagged,
    expecting = "an argument is a number, a string, `true` or `false`"
)]
pub enum Argument {
    Flag(bool),
    Whole(i64),
    Decimal(Number),
    Text(String),
}

impl Amount {
    pub fn factor(self) -> f32 {
        let (Amount::Flat(factor)
        | Amount::Base(factor)
        | Amount::Total(factor)
        | Amount::TotalPerSpeed(factor)
        | Amount::Melee(factor)
        | Amount::Ranged(factor)
        | Amount::Magic(factor)
        | Amount::Stat(_, factor)
        | Amount::MaxHealth(factor)) = self;
        factor.0
    }
}
