//! What a player works toward from run to run.

use super::{Factor, Keeper, Land, Look, Part, Positive, RunMode};
use crate::base::Id;
use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Feat {
    pub name: String,
    /// What to do. `{0}` stands for the goal.
    pub about: String,
    pub look: Id<Look>,
    pub measure: Measure,
    pub goal: Positive,
    /// Every run adds to it. Otherwise the best single run counts.
    #[serde(default)]
    pub adds_up: bool,
    /// A run counts only as long as these hold.
    #[serde(default)]
    pub within: Vec<Bound>,
    /// Whatever some feat unlocks is locked in the window until then.
    #[serde(default)]
    pub unlocks: Vec<Unlock>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub enum Bound {
    AtMost(Measure, Factor),
    AtLeast(Measure, Factor),
}

impl Bound {
    pub fn holds(&self, read: impl Fn(Measure) -> f32) -> bool {
        match *self {
            Bound::AtMost(measure, most) => read(measure) <= most.0,
            Bound::AtLeast(measure, least) => read(measure) >= least.0,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize, JsonSchema)]
pub enum Unlock {
    Keeper(Id<Keeper>),
    Land(Id<Land>),
    Mode(Id<RunMode>),
    /// Swearing oaths.
    Oaths,
    /// Every later run starts with this recipe in its book. It is never locked: a run can always find it.
    Recipe(Part),
}

/// A set puzzle. Time waits while the player builds, and then every enemy must be dead before the scenario's `seconds` are up.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Trial {
    pub name: String,
    /// The task, and a hint at the rule that it teaches.
    pub about: String,
    pub look: Id<Look>,
    /// A file in the same mod, such as `"scenarios/trials/pass.ron"`.
    pub scenario: String,
    /// Clearing it earns bronze. Gold needs silver too.
    pub silver: Medal,
    pub gold: Medal,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Medal {
    /// What to do. `{0}` stands for the bound's number.
    pub about: String,
    pub within: Bound,
}

impl Medal {
    pub fn task(&self) -> String {
        let (Bound::AtMost(_, number) | Bound::AtLeast(_, number)) = self.within;
        self.about.replace("{0}", &number.0.to_string())
    }
}

impl Feat {
    pub fn task(&self) -> String {
        self.about.replace("{0}", &self.goal.0.to_string())
    }
}

/// A figure that can be read from a run at any moment.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize, JsonSchema)]
pub enum Measure {
    Round,
    Seconds,
    /// 1 once the run is won.
    Wins,
    /// The sum of the oaths' ranks.
    Rank,
    Kills,
    Bosses,
    Altars,
    Prizes,
    Boons,
    Crafted,
    Cracks,
    /// The most enemies that were alive at once.
    Horde,
    /// Standing now.
    Towers,
    /// Walls, gates and machines standing now.
    Fixtures,
    /// The different heads on the towers standing now.
    KindsOfHead,
    /// The highest of the towers standing now.
    TowerLevel,
    /// The most modules that feed one tower.
    ModulesOnATower,
    Procs,
    /// The cards that players hold.
    CardsHeld,
    /// The damage that players have taken from their own side.
    OwnFire,
    /// The damage that the orb has taken.
    OrbHarm,
    /// The percentage of all damage that players have dealt themselves.
    ByHand,
    /// How far from the start the orb has been, in tiles.
    Farthest,
    SecondsCarried,
    SecondsDark,
    SecondsOvercharged,
}

/// What a run's score is made of.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ScoreRules {
    /// Points for each unit of a measure.
    pub points: Vec<ScoreLine>,
    /// Each rank of the oaths adds this share of the points.
    pub a_rank: Factor,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ScoreLine {
    pub measure: Measure,
    pub each: super::Number,
}
