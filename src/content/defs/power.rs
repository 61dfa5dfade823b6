//! Powers: the one definition behind a head's attack, a weapon, a scroll, a proc's blast and a boss's move.

use crate::base::Id;
use crate::content::{
    Actions, Amount, Appearance, Category, Count, Degrees, Element, Factor, Gear, Look, Number,
    OrbColour, Period, Positive, Seconds, Several, Share, Sound, Speed, Tag, Tiles, WeaponClass,
};
use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Power {
    pub name: String,
    /// One sentence without numbers. The numbers are described from the data.
    #[serde(default)]
    pub about: String,
    #[serde(default)]
    pub icon: Option<Id<Look>>,
    #[serde(default)]
    pub pace: Pace,
    /// How far it is aimed, and how far shots, rays and blades go. 8 if left out.
    #[serde(default = "Power::usual_range")]
    pub range: Tiles,
    #[serde(default)]
    pub casting: Casting,
    pub delivery: Delivery,
    #[serde(default)]
    pub pattern: Pattern,
    /// Firing properties that it always has, such as `Homing`. On a head, targeting tags count too.
    #[serde(default)]
    pub steering: Vec<Tag>,
    #[serde(default)]
    pub whom: Whom,
    /// If any are listed, it touches only these.
    #[serde(default)]
    pub only: Vec<Category>,
    /// An area touches only the body nearest to its centre.
    #[serde(default)]
    pub single: bool,
    /// When an action casts it, its range and area grow and shrink with the orb's aura. They are written for a full light.
    #[serde(default)]
    pub scales_with_aura: bool,
    /// min(1, 2 ÷ hits a second) if left out.
    #[serde(default)]
    pub proc_coefficient: Option<Share>,
    #[serde(default)]
    pub damage: Option<Damage>,
    /// Run once, where it starts.
    #[serde(default)]
    pub on_cast: Actions,
    /// Run for each body that it touches.
    #[serde(default)]
    pub on_hit: Actions,
    /// Run where a shot strikes rock or a structure.
    #[serde(default)]
    pub on_wall: Actions,
    /// Run where each shot or hazard ends, for whatever reason.
    #[serde(default)]
    pub on_end: Actions,
    #[serde(default)]
    pub look: Appearance,
    #[serde(default)]
    pub sound: Option<Id<Sound>>,
}

impl Power {
    fn usual_range() -> Tiles {
        Tiles(8.0)
    }
}

/// How often it can be used. Once a second if left out.
#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
pub enum Pace {
    PerSecond(Positive),
    Cooldown(Period),
    /// A cooldown that nothing shortens. It runs whether or not there is a target.
    Steady(Period),
}

impl Default for Pace {
    fn default() -> Pace {
        Pace::Cooldown(Period(1.0))
    }
}

impl Pace {
    pub fn per_second(self) -> f32 {
        match self {
            Pace::PerSecond(rate) => rate.0,
            Pace::Cooldown(period) | Pace::Steady(period) => 1.0 / period.0,
        }
    }
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct Casting {
    pub pose: Pose,
    /// The caster does not turn to the target: it goes the way the caster last moved.
    pub keep_facing: bool,
    /// A player's aim snaps to a foe within this angle.
    pub aim_assist: Degrees,
    /// Nothing nearer than this can be aimed at.
    pub dead_zone: Tiles,
    /// It is announced on the ground for this long first.
    pub windup: Seconds,
    /// What a player pays.
    pub costs: Vec<Cost>,
    pub needs: Vec<Need>,
    /// The weapon's own attack goes off alongside.
    pub with_weapon: bool,
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Deserialize, JsonSchema)]
pub enum Pose {
    Swing,
    #[default]
    Shoot,
    Cast,
    Block,
    Instant,
}

#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
pub enum Cost {
    Energy(Factor),
    /// Refused if it would kill.
    Health(Factor),
    /// Paid even if it kills.
    Lifeblood(Factor),
    Orbs(OrbColour, Several),
    Clay(Several),
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize, JsonSchema)]
pub enum Need {
    Weapon(WeaponClass),
    /// No rock between the caster and the place.
    LineOfSight,
    /// Open ground with no structure at the place.
    EmptyTile,
    /// A foe at the place.
    Target,
    /// This gear is worn. It is not used up.
    Wears(Id<Gear>),
}

/// How a power reaches what it touches.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub enum Delivery {
    /// Touches the target at once, or the caster if it starts at the caster and is for `Allies`.
    Direct,
    /// A shot. Rock stops it, and structures stop the enemy's.
    Missile {
        speed: Speed,
        radius: Tiles,
        #[serde(default)]
        pierce: Count,
        /// The time to fly its range if left out.
        #[serde(default)]
        lifetime: Option<Seconds>,
        /// It glances off bodies and rock instead of passing through or stopping.
        #[serde(default)]
        ricochet: bool,
    },
    /// An instant line through everything, as far as the range or rock.
    Ray { width: Tiles },
    /// An instant area.
    Burst {
        /// The range if left out.
        #[serde(default)]
        radius: Option<Tiles>,
        /// A cone this wide instead of a circle.
        #[serde(default)]
        arc: Option<Degrees>,
    },
    /// Flies over everything and bursts where it was aimed.
    Shell { speed: Speed, radius: Tiles },
    /// An area that stays, and touches what is inside it again and again.
    Field {
        radius: Tiles,
        lifetime: Seconds,
        every: Period,
        /// It sets off at this speed and slows to a stop.
        #[serde(default)]
        speed: Speed,
        /// Its radius grows by this much over its life.
        #[serde(default)]
        growth: Tiles,
        /// Its damage fades to nothing over its life.
        #[serde(default)]
        fades: bool,
        /// It drags creatures, shots and orbs to its centre at this speed.
        #[serde(default)]
        pull: Speed,
        /// It moves with the body that it started on, circling it at this distance.
        #[serde(default)]
        follows: Option<Tiles>,
        /// It touches each body only the first time that it finds it inside.
        #[serde(default)]
        once: bool,
    },
    /// Is thrown toward the target, waits, and bursts when stepped on.
    Mine {
        trigger: Tiles,
        radius: Tiles,
        lifetime: Seconds,
    },
    /// A bolt to the target that jumps on, never back.
    Chain {
        jumps: Count,
        /// The length of one jump.
        reach: Tiles,
        /// How many bolts start, each at another creature in range.
        #[serde(default)]
        bolts: Several,
    },
    /// A line of another power's hazards, one after another.
    Repeater {
        power: Id<Power>,
        count: Several,
        step: Tiles,
        delay: Seconds,
    },
    /// A blade that stabs out and comes back.
    Dagger { speed: Speed, width: Tiles },
    /// A hand that moves half a blade out, then swings. The blade is two thirds of the range.
    Sword {
        seconds: Period,
        arc: Degrees,
        width: Tiles,
    },
    /// A blade as long as the range that turns with its head and cuts what it crosses.
    Saber { width: Tiles },
    /// A limb that reaches out and draws back. Its whole length hurts.
    Tentacle { seconds: Period, width: Tiles },
    /// The caster charges the length of the range, through structures, hitting what it touches.
    Rush { speed: Speed, radius: Tiles },
}

/// Where, how many and in what spread.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct Pattern {
    pub from: Origin,
    pub count: Several,
    pub angle_between: Degrees,
    /// Turns the whole pattern.
    pub turn: Degrees,
    /// Each goes off at a random angle within this cone.
    pub spread: Degrees,
    /// Each is up to this share faster or slower.
    pub speed_spread: Share,
    pub delay_between: Seconds,
    /// Each is aimed at a random place this near to the target.
    pub scatter: Tiles,
}

impl Pattern {
    /// How far the `n`-th piece is turned, before any random spread.
    pub fn turn_of(&self, n: u32) -> f32 {
        let from_middle = n as f32 - (self.count.0 - 1) as f32 / 2.0;
        self.turn.radians() + self.angle_between.radians() * from_middle
    }
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Deserialize, JsonSchema)]
pub enum Origin {
    #[default]
    Caster,
    /// The target, or the place aimed at. Shots, rays and bolts that start here skip the target itself.
    Target,
    ArmsLength,
    /// The gold orb.
    Orb,
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Deserialize, JsonSchema)]
pub enum Whom {
    /// The other side. A tower's attacks hit players too.
    #[default]
    Foes,
    /// Every creature but the caster, and the other side's structures.
    Everyone,
    /// The caster's side, structures and the caster included.
    Allies,
    /// It is only a show.
    Nobody,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct Damage {
    /// `Base(1)` if left out.
    pub amount: Amount,
    pub element: Element,
    /// Changes the amount.
    pub adjust: Option<Adjust>,
    pub accuracy: Option<Adjust>,
    pub crit_chance: Option<Adjust>,
    /// Added to the critical chance against the slowed or held.
    pub crit_on_slowed: Share,
    pub ignore_armour: bool,
    pub ignore_dodge: bool,
    /// The share of the damage that heals the owner.
    pub steal_health: Share,
    /// The share of the damage that the owner gains as energy, and a player hit loses.
    pub steal_energy: Share,
}

impl Default for Damage {
    fn default() -> Damage {
        Damage {
            amount: Amount::Base(Factor(1.0)),
            element: Element::Physical,
            adjust: None,
            accuracy: None,
            crit_chance: None,
            crit_on_slowed: Share(0.0),
            ignore_armour: false,
            ignore_dodge: false,
            steal_health: Share(0.0),
            steal_energy: Share(0.0),
        }
    }
}

#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
pub enum Adjust {
    Times(Factor),
    Add(Number),
    Set(Factor),
    /// Set to a random value in a range.
    Between(Factor, Factor),
}
