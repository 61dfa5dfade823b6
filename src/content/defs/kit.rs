//! Kits: the one bundle of effects that modules, boons, runes, gear, mutations, upgrades and statuses all are.

use crate::base::Id;
use crate::base::math;
use crate::content::defs::open::open_enum;
use crate::content::{
    Actions, Amount, Condition, CustomElement, CustomStat, CustomTag, Element, Factor, Look,
    Number, Period, Power, Seconds, Several, Share,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Stat modifiers, tags, triggers and powers. Detaching a kit undoes it exactly.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct Kit {
    pub stats: Vec<Modifier>,
    pub tags: Vec<Tag>,
    pub triggers: Vec<Trigger>,
    /// Further attacks, which towers, enemies and summons use by themselves.
    pub powers: Vec<Id<Power>>,
}

impl Kit {
    pub fn is_empty(&self) -> bool {
        self.stats.is_empty()
            && self.tags.is_empty()
            && self.triggers.is_empty()
            && self.powers.is_empty()
    }
}

/// A stat is (its natural value + every `Add`) × (1 + every `Percent` ÷ 100) × every `Times`.
#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
pub enum Modifier {
    Add(Stat, Number),
    Percent(Stat, Number),
    Times(Stat, Factor),
}

impl Modifier {
    /// The same modifier, counted `strength` times. A multiplier under 1 compounds, so it never turns negative.
    pub fn scaled(self, strength: f32) -> Modifier {
        let times = |value: f32| math::saturate(value * strength);
        match self {
            _ if strength == 1.0 => self,
            Modifier::Add(stat, value) => Modifier::Add(stat, Number(times(value.0))),
            Modifier::Percent(stat, value) => Modifier::Percent(stat, Number(times(value.0))),
            Modifier::Times(stat, by) if by.0 < 1.0 => {
                Modifier::Times(stat, Factor(math::pow(by.0, strength)))
            }
            Modifier::Times(stat, by) => Modifier::Times(stat, Factor(1.0 + times(by.0 - 1.0))),
        }
    }

    pub fn stat(self) -> Stat {
        let (Modifier::Add(stat, _) | Modifier::Percent(stat, _) | Modifier::Times(stat, _)) = self;
        stat
    }
}

open_enum! {
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
pub enum Stat {
    /// What `Base` amounts scale with. Multipliers of it also scale `Melee`, `Ranged` and `Magic`.
    Damage,
    /// Attacks a second.
    AttackRate,
    /// How fast a shot or blade travels. Naturally 1.
    AttackSpeed,
    /// Multiplies the chance of every trigger that is not certain. Naturally 1.
    ProcChance,
    /// Health regained a second.
    Regen,
    /// Degrees a second.
    TurnSpeed,
    Range,
    /// Greatest health.
    Health,
    /// Further bodies that a shot passes through.
    Pierce,
    /// Multiplies the radius of areas. Naturally 1.
    Area,
    /// From 0 to 1.
    CritChance,
    /// What a critical hit multiplies by.
    CritDamage,
    /// Naturally 1. A hit lands with the chance accuracy − dodge.
    Accuracy,
    /// From 0 to 1. Areas cannot be dodged.
    Dodge,
    /// Taken off every hit, down to a least share of it.
    Armour,
    /// Multiplies incoming damage. Naturally 1.
    DamageTaken,
    /// Walking speed in tiles a second.
    Speed,
    /// The damage of a melee weapon. Weapons `Add` it.
    Melee,
    Ranged,
    Magic,
    /// Greatest energy.
    Energy,
    EnergyRegen,
    DashCharges,
    /// Seconds to refill one dash.
    DashRecharge,
    /// Seconds of invulnerability from the start of a dash.
    DashShield,
    /// Seconds between specials.
    SpecialCooldown,
    /// Multiplies the damage of the weapon's attack. Naturally 1.
    AttackDamage,
    SpecialDamage,
    DashDamage,
    PickupRadius,
    /// Naturally 1. The rules cap the bonus.
    GatherSpeed,
    BuildRange,
    /// The share of that element's damage that is ignored. Below 0 it is a weakness.
    ResistPhysical,
    ResistFire,
    ResistElectric,
    ResistPoison,
    ResistLight,
    /// Multiplies the orbs that an enemy drops. Naturally 1.
    Loot,
    /// Multiplies the size of a tree's groups. Naturally 1.
    GroupSize,
    /// Within this many tiles, cloaked enemies are shown to everyone.
    Radar,
    /// On the orb: multiplies how fast its light burns down. Naturally 1.
    LightBurn,
    /// On the orb: the radius of its aura.
    Aura,
    /// The share of an area's damage that is ignored.
    ResistAreas,
    /// The share of the damage of procs that is ignored.
    ResistProcs;
    /// The share of the damage of a mod's element that is ignored.
    Resist(Id<CustomElement>),
    /// A mod's own stat, for its amounts, conditions and scripts to read. Naturally 0.
    Custom(Id<CustomStat>),
    /// Multiplies every amount of one power when the bearer uses it. Naturally 1.
    Strength(Id<Power>),
}
}

impl Stat {
    /// The stats that hold an id share the last bit.
    #[inline]
    pub fn bit(self) -> u64 {
        1 << self.place().unwrap_or(63)
    }

    /// Whether players read it as a percentage. A mod's own stat never is one.
    pub fn is_share(self) -> bool {
        let is_resistance = Element::ALL
            .iter()
            .any(|element| element.resistance() == self);
        is_resistance
            || matches!(
                self,
                Stat::CritChance
                    | Stat::CritDamage
                    | Stat::Accuracy
                    | Stat::Dodge
                    | Stat::GatherSpeed
                    | Stat::ProcChance
                    | Stat::Area
                    | Stat::AttackSpeed
                    | Stat::ResistAreas
                    | Stat::ResistProcs
                    | Stat::Resist(_)
                    | Stat::Strength(_)
            )
    }
}

open_enum! {
/// Something that is on or off: a second copy adds nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Tag {
    /// Wakes while an enemy is in range and aims at the nearest creature, players included.
    Targeting1,
    /// Never aims at a player.
    Targeting2,
    /// Attacks and procs spare players, once the tower's level is high enough.
    Targeting3,
    Homing,
    Predictive,
    /// Fires without pause in random directions.
    Random,
    Returning,
    /// Shots spiral outward.
    Polar,
    /// Shots circle their owner and never leave.
    Orbiting,
    /// The same number of attacks, in bursts.
    RapidFire,
    SpinUp,
    Funnel,
    Bidirectional,
    Omni,
    /// Aims at its builder's cursor.
    Manual,
    /// Keeps to a fixed arc.
    Sector,
    /// Has a dead zone.
    Artillery,
    /// Can aim at cloaked enemies.
    Detector,
    /// Crosses structures, rock and chasms. Hazards on the ground miss it.
    Flying,
    /// Towers cannot aim at it without a detector or radar.
    Cloaked,
    /// Neither moves nor attacks.
    Stunned,
    /// Moves the wrong way.
    Reversed,
    /// Wanders and strikes at random.
    Confused,
    /// Fights for the other side.
    Turncoat,
    /// Its attacks heal what they hit.
    Pacified,
    /// Healing hurts it.
    Blighted,
    Invulnerable,
    /// Hits on it set off `Block` triggers.
    Blocking,
    /// Outranks every other target, for towers and enemies.
    Decoy,
    /// Enemies nearby walk to it instead of the orb.
    Lure,
    /// Cannot be pushed or pulled.
    Steadfast,
    /// Its own side never aims at it or hits it.
    Spared,
    /// Takes the least defended way and goes for modules that many towers share.
    Wary,
    /// Turns aside to wreck towers.
    Wrecker,
    /// Gathers out of range, then comes as one mass.
    Gathering,
    /// Weaves and sidesteps shots.
    Weaving,
    /// Nothing aims at it, touches it or hurts it.
    Warded,
    /// Its targeting does not fail in the dark.
    NightSight;
    /// A mod's own tag, for its conditions and scripts to ask about.
    Custom(Id<CustomTag>),
    /// That status cannot be applied to it.
    ImmuneTo(Id<Status>),
    /// It uses the second power wherever it would use the first. A head or a creature keeps the pace and range of the first.
    Replaces(Id<Power>, Id<Power>),
}
}

/// When something happens, and the conditions hold, and the chance comes up, the actions run.
///
/// A trigger in a status belongs to whoever applied the status, and its target is the bearer.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Trigger {
    pub on: Moment,
    #[serde(default)]
    pub when: Vec<Condition>,
    /// Certain if left out. On `Hit`, a chance under 1 is multiplied by the attack's proc coefficient.
    #[serde(default = "Share::all")]
    pub chance: Share,
    /// The least time between two firings.
    #[serde(default)]
    pub cooldown: Seconds,
    #[serde(default)]
    pub once: Option<Once>,
    /// What more power in a proc module does.
    #[serde(default)]
    pub stacks: StackEffect,
    pub then: Actions,
}

impl Trigger {
    /// Its chance and the strength of its actions, with this many stacks.
    pub fn stacked(&self, stacks: f32) -> (f32, f32) {
        match self.stacks {
            StackEffect::Strength => (self.chance.0, stacks),
            StackEffect::Chance => (1.0 - math::pow(1.0 - self.chance.0, stacks), 1.0),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize, JsonSchema)]
pub enum Moment {
    /// The owner's attack damaged the target.
    Hit,
    /// The owner killed the target.
    Kill,
    /// The owner attacked: a head fired, or a player used the weapon's attack.
    Attack,
    Special,
    /// A dash starts.
    Dash,
    DashEnd,
    /// The bearer was hit. Outside a status, the target is the attacker.
    Hurt,
    /// The bearer was hit while `Blocking`.
    Block,
    /// The bearer fell under half health.
    HalfHealth,
    /// The bearer was hit after some quiet seconds.
    JoinCombat,
    Death,
    /// Again and again, this many seconds apart.
    Every(Period),
    /// The bearer of a status has moved another tile.
    Moved,
    /// A status ran out, or its bearer died.
    Expire,
    /// The owner was offered boons.
    Offered,
    /// The owner gained a boon.
    Acquired,
    /// Another of the owner's triggers fired on a hit.
    Proc,
    /// A shot or an announced attack that could have hit the player has just missed.
    NearMiss,
    /// The player, carrying the orb, has swept up much light without a pause.
    Sweep,
    /// The orb cracked, and the run goes on.
    Crack,
    /// The player's own side hurt them.
    Crossfire,
    /// The orb that the player threw has come down, at the place.
    Landing,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize, JsonSchema)]
pub enum Once {
    /// Rolled only for the first body that an attack hits.
    PerAttack,
    /// Rolled only once in the life of each target.
    PerBody,
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Deserialize, JsonSchema)]
pub enum StackEffect {
    /// Each stack adds the amounts again. This is the default.
    #[default]
    Strength,
    /// Each stack is another roll.
    Chance,
}

/// A kit on a timer.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Status {
    pub name: String,
    /// Drawn on the bearer.
    pub look: Id<Look>,
    /// Stats and amounts count once for each stack, times the magnitude.
    #[serde(default)]
    pub kit: Kit,
    /// Applying it again adds stacks up to this many.
    #[serde(default)]
    pub max_stacks: Several,
    /// Applying it again does not restart the clock.
    #[serde(default)]
    pub fixed_time: bool,
    /// It takes control away. A player or boss is then immune to such statuses for a while.
    #[serde(default)]
    pub control: bool,
    /// `Total` in its triggers is the damage that the bearer has taken since it began.
    #[serde(default)]
    pub stores_hits: bool,
    /// A shield: it takes this much damage in the bearer's place, and then ends. Applying it again fills it up.
    #[serde(default)]
    pub absorbs: Option<Amount>,
}
