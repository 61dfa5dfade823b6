//! The enemy: shapes, the trees that they grow in, bosses, and summoned creatures of either side.

use crate::base::Id;
use crate::content::{
    Degrees, Element, Factor, Kit, Look, Positive, Power, Rune, Several, Share, Speed, Tiles,
};
use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Shape {
    pub name: String,
    pub about: String,
    pub look: Id<Look>,
    /// Half its width at the smallest size class.
    pub radius: Tiles,
    /// Its length, as a multiple of its width.
    #[serde(default = "Positive::one")]
    pub length: Positive,
    /// How often its tree sends it, against its other shapes.
    #[serde(default = "Positive::one")]
    pub weight: Positive,
    /// Its stats and attacks. Each attack delivers the enemy's damage a second, whatever its pace.
    pub kit: Kit,
    #[serde(default)]
    pub weak_spots: Option<WeakSpots>,
    /// It spins this many degrees a second instead of facing where it goes.
    #[serde(default)]
    pub spin: Degrees,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct WeakSpots {
    /// Where they are, from its front.
    pub at: Vec<Degrees>,
    pub width: Degrees,
    /// Multiplies hits on one.
    pub inside: Factor,
    /// Multiplies every other hit.
    pub outside: Factor,
}

/// The name, colour and mark of a tree.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Lineage {
    pub name: String,
    /// Its colour, and a small mark that its enemies wear.
    pub look: Id<Look>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Adjective {
    pub name: String,
    pub about: String,
    /// Multiplies the pressure of these kinds of upgrade when its tree chooses.
    pub favours: Vec<(UpgradeKind, Positive)>,
    /// Given to every enemy of the tree.
    #[serde(default)]
    pub kit: Kit,
    /// It is never rolled. The first tree has it, and so does any whose adjectives favour nothing on offer.
    #[serde(default)]
    pub fallback: bool,
    /// Its tree attacks from the side on which enemies have been getting furthest. It needs `rules.counters`.
    #[serde(default)]
    pub probes: bool,
    /// Drawn on each enemy of the tree, at twice its size and in its colour.
    #[serde(default)]
    pub look: Option<Id<Look>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize, JsonSchema)]
pub enum UpgradeKind {
    Cluster,
    Speed,
    Health,
    Shape,
    Attack,
    Damage,
    AttackRate,
    Proc,
    Property,
    Evasion,
    Flight,
    /// Favoured only if it answers what has been killing the enemy.
    Counter,
}

/// Something about how an enemy died. One death has several.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize, JsonSchema)]
pub enum Cause {
    Physical,
    Fire,
    Electric,
    Poison,
    Light,
    SmallHits,
    HeavyHits,
    /// Whatever can be dodged: shots, rays and blades.
    Shots,
    Areas,
    Procs,
    /// Its killer was far off.
    Afar,
    /// Its killer was close by.
    Near,
}

impl Cause {
    pub const ALL: [Cause; 12] = [
        Self::Physical,
        Self::Fire,
        Self::Electric,
        Self::Poison,
        Self::Light,
        Self::SmallHits,
        Self::HeavyHits,
        Self::Shots,
        Self::Areas,
        Self::Procs,
        Self::Afar,
        Self::Near,
    ];
}

impl Element {
    /// Trees do not learn from a mod's element.
    pub fn cause(self) -> Option<Cause> {
        match self {
            Element::Physical => Some(Cause::Physical),
            Element::Fire => Some(Cause::Fire),
            Element::Electric => Some(Cause::Electric),
            Element::Poison => Some(Cause::Poison),
            Element::Light => Some(Cause::Light),
            Element::Custom(_) => None,
        }
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Upgrade {
    pub name: String,
    pub kind: UpgradeKind,
    pub cost: Positive,
    pub pressure: Positive,
    /// How many times it can be bought. Each rank gives the kit's stats again.
    #[serde(default)]
    pub ranks: Several,
    /// The upgrade that it branches from.
    #[serde(default)]
    pub after: Option<Id<Upgrade>>,
    /// Only trees with this adjective are offered it.
    #[serde(default)]
    pub only: Option<Id<Adjective>>,
    /// The share of trees that are ever offered it.
    #[serde(default = "Share::all")]
    pub offered: Share,
    /// The tree may now send this shape.
    #[serde(default)]
    pub shape: Option<Id<Shape>>,
    /// It answers this element.
    #[serde(default)]
    pub counters: Option<Element>,
    /// Or it answers this. See `rules.counters`.
    #[serde(default)]
    pub answers: Option<Cause>,
    /// Drawn on each enemy that has it, at twice its size and in the look's own colour.
    #[serde(default)]
    pub look: Option<Id<Look>>,
    #[serde(default)]
    pub kit: Kit,
}

impl Upgrade {
    pub fn answered(&self) -> Option<Cause> {
        self.answers.or(self.counters.and_then(Element::cause))
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Boss {
    pub name: String,
    pub about: String,
    pub look: Id<Look>,
    /// It comes in this round of every run. If left out, a seed may draw it for one of `rules.bosses.rounds`.
    #[serde(default)]
    pub round: Option<Several>,
    /// The round that a drawn boss's health and damage are written for. They are scaled to the round that it comes in.
    #[serde(default)]
    pub par: Option<Several>,
    /// It is drawn only for the last round.
    #[serde(default)]
    pub finale: bool,
    /// Multiplies the director's budget in the round that it comes and while it lives, besides `rules.bosses.escort`.
    #[serde(default = "Factor::one")]
    pub escort: Factor,
    /// A multiple of an ordinary enemy's health in its round.
    pub health: Positive,
    /// What `Base` amounts in its moves scale with.
    pub damage: Factor,
    pub speed: Speed,
    pub radius: Tiles,
    /// It comes no nearer to the orb than this.
    #[serde(default)]
    pub keeps_away: Tiles,
    #[serde(default)]
    pub kit: Kit,
    pub phases: Vec<Phase>,
    pub rune: Id<Rune>,
}

impl Boss {
    /// The round that it is made for when no director sends it.
    pub fn usual_round(&self) -> u32 {
        self.round.or(self.par).map_or(1, |round| round.0)
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Phase {
    /// It begins when the boss's health is at or under this share.
    pub from: Share,
    /// Used in turn, each at the nearest foe that it can touch. The boss stands still through a windup, then waits out the move's pace.
    pub moves: Vec<Id<Power>>,
    #[serde(default)]
    pub kit: Kit,
}

/// Something summoned, or turned into.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Creature {
    pub name: String,
    pub look: Id<Look>,
    pub radius: Tiles,
    pub health: Positive,
    /// Its damage stat, as a multiple of its summoner's.
    #[serde(default = "Factor::one")]
    pub damage: Factor,
    #[serde(default)]
    pub speed: Speed,
    #[serde(default)]
    pub gait: Gait,
    /// Its stats and attacks. A tower's summons also carry the tower's procs.
    #[serde(default)]
    pub kit: Kit,
}

#[derive(Debug, Default, Clone, Copy, Deserialize, JsonSchema)]
pub enum Gait {
    #[default]
    Still,
    /// Chases foes within this distance of its owner, and returns when there are none.
    Hunt(Tiles),
    /// Circles its owner at this distance, and fires the way it faces whenever a foe is in range.
    Circle(Tiles),
    /// Goes to its player's cursor.
    Cursor,
    /// Stays near its player.
    Follow,
}
