//! What a player builds with: bases, heads, modules, fixtures, scrolls, and what changes and holds them.

use crate::base::Id;
use crate::base::Tile;
use crate::base::{Ticks, math};
use crate::content::{
    Degrees, Factor, Kit, Look, OrbColour, Period, Point, Positive, Power, Recipe, Seconds,
    Several, Share, Tiles,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Anything that can be on a card.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
pub enum Part {
    Base(Id<Base>),
    Head(Id<Head>),
    Module(Id<Module>),
    Fixture(Id<Fixture>),
    Scroll(Id<Scroll>),
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Base {
    pub name: String,
    pub about: String,
    /// The sentence on its card, with a `{name}` for each figure. Without one, the card is described from its data.
    #[serde(default)]
    pub says: String,
    pub look: Id<Look>,
    pub plan: Plan,
    /// Where the heads stand, in tiles from the middle of the footprint.
    pub sockets: Vec<Point>,
    pub health: Positive,
    #[serde(default)]
    pub kit: Kit,
    #[serde(default)]
    pub recipe: Option<Recipe>,
}

/// Rows of tiles: `#` is the footprint, a rectangle; `+` is in reach; `.` is neither.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(try_from = "Vec<String>")]
pub struct Plan {
    pub size: (i32, i32),
    /// Counted from the footprint's top-left tile.
    #[schemars(skip)]
    pub reach: Vec<Tile>,
}

impl TryFrom<Vec<String>> for Plan {
    type Error = &'static str;

    fn try_from(rows: Vec<String>) -> Result<Plan, &'static str> {
        if rows.len() > 16
            || rows
                .iter()
                .any(|row| row.len() > 16 || row.chars().any(|mark| !"#+.".contains(mark)))
        {
            return Err("a plan is at most 16 rows of at most 16 of the marks # + and .");
        }
        let marked = |mark: char| -> Vec<Tile> {
            let in_row = |(row, y): (&String, i32)| {
                row.match_indices(mark)
                    .map(|(x, _)| Tile::new(x as i32, y))
                    .collect::<Vec<_>>()
            };
            rows.iter().zip(0..).flat_map(in_row).collect()
        };
        let footprint = marked('#');
        let (Some(&first), Some(&last)) = (footprint.first(), footprint.last()) else {
            return Err("a plan needs at least one # for its footprint");
        };
        let size = (last.x - first.x + 1, last.y - first.y + 1);
        if !first.block(size.0, size.1).eq(footprint) {
            return Err("the # marks of a plan must form a rectangle");
        }
        Ok(Plan {
            size,
            reach: marked('+')
                .iter()
                .map(|tile| tile.offset(-first.x, -first.y))
                .collect(),
        })
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Head {
    pub name: String,
    pub about: String,
    /// The sentence on its card, with a `{name}` for each figure. Without one, the card is described from its data.
    #[serde(default)]
    pub says: String,
    /// Its icon, and the turret that turns on the base.
    pub look: Id<Look>,
    /// Its attack, which gives its rate and range.
    pub power: Id<Power>,
    pub damage: Factor,
    /// Degrees a second, with targeting.
    pub turn_speed: Degrees,
    /// It snaps at once to a target within this angle.
    pub snap: Degrees,
    /// Given to the whole tower.
    #[serde(default)]
    pub kit: Kit,
    #[serde(default)]
    pub recipe: Option<Recipe>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Module {
    pub name: String,
    pub about: String,
    /// The sentence on its card, with a `{name}` for each figure. Without one, the card is described from its data.
    #[serde(default)]
    pub says: String,
    pub look: Id<Look>,
    pub kind: ModuleKind,
    #[serde(default)]
    pub size: ModuleSize,
    /// Given to every tower that reaches it.
    pub kit: Kit,
    #[serde(default)]
    pub recipe: Option<Recipe>,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize, JsonSchema)]
pub enum ModuleKind {
    /// Its bonus goes with the square root of its power, and each further copy counts less.
    Stat,
    /// On or off. The number is its tier of rarity.
    Exotic(Several),
    /// Its power adds stacks.
    Proc,
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Deserialize, JsonSchema)]
pub enum ModuleSize {
    /// 1×1.
    #[default]
    Small,
    /// 1×2.
    Long,
    /// 2×2.
    Large,
}

/// A 1×1 wall or gate, or a 2×2 machine.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Fixture {
    pub name: String,
    pub about: String,
    /// The sentence on its card, with a `{name}` for each figure. Without one, the card is described from its data.
    #[serde(default)]
    pub says: String,
    pub look: Id<Look>,
    /// At power 1. It is linear in power.
    pub health: Positive,
    /// Players walk through it.
    #[serde(default)]
    pub passable: bool,
    #[serde(default)]
    pub machine: Option<Machine>,
}

/// Turns grey orbs into another colour.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Machine {
    pub makes: OrbColour,
    pub grey_each: Several,
    pub seconds: Period,
    pub radius: Tiles,
    pub process: Process,
}

impl Machine {
    pub fn time_for(&self, count: u32) -> Ticks {
        match self.process {
            Process::Drain(_) => {
                Ticks::from_seconds(self.seconds.0 * math::log2(count as f32 + 1.0))
            }
            Process::Attended => self.seconds.ticks(),
        }
    }

    pub fn price_of(&self, count: u32) -> u32 {
        count.saturating_mul(self.grey_each.0)
    }
}

#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
pub enum Process {
    /// Takes `seconds` × log₂(n + 1). Everything in its radius loses this much health a second for each thing there.
    Drain(Factor),
    /// Takes `seconds` for any number, and starts again whenever no player is in its radius.
    Attended,
}

/// A card that casts a power once. The card's power multiplies the amounts.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Scroll {
    pub name: String,
    pub about: String,
    /// The sentence on its card, with a `{name}` for each figure. Without one, the card is described from its data.
    #[serde(default)]
    pub says: String,
    pub look: Id<Look>,
    pub power: Id<Power>,
    #[serde(default)]
    pub recipe: Option<Recipe>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Mutation {
    pub name: String,
    pub about: String,
    /// The sentence on its card, with a `{name}` for each figure. Without one, the card is described from its data.
    #[serde(default)]
    pub says: String,
    pub look: Id<Look>,
    /// It comes from a close mix at the forge, not from a tower's levels.
    #[serde(default)]
    pub crafted: bool,
    /// Given to the tower. On a module, to every tower that it serves.
    pub gain: Kit,
    /// Scales with 2 − stability.
    #[serde(default)]
    pub cost: Kit,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Deck {
    pub name: String,
    pub about: String,
    pub structure: DeckStructure,
    /// The share of a stack's, tree's or heap's bonus that other cards pay, in orbs' worth of their power above 1:
    /// the card beneath, the card at each level, or the top card. What they cannot pay for is not gained.
    #[serde(default)]
    pub toll: Share,
}

#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub enum DeckStructure {
    /// Any of its slots.
    Array { slots: Several },
    /// The newest card. One played while `fresh` gains this share of power.
    Stack { fresh: Seconds, bonus: Factor },
    /// The oldest card. Cards gain stability as they wait.
    Queue { stability_a_second: Share },
    /// Any slot, set by the card's name. Equal cards merge, adding this share of the weaker.
    HashMap { slots: Several, merge: Share },
    /// The leaves of a search tree by name. Each level of depth adds this share of power.
    Tree {
        depth_bonus: Factor,
        /// Only so many levels count, from the card upward. All do if left out.
        #[serde(default)]
        levels: Option<Several>,
    },
    /// The most powerful card. Crafts cost this share less.
    Heap { discount: Share },
}
