//! The jobs that a boss gives the players, which no tower can do for them.

use crate::base::Id;
use crate::content::{Boss, DistanceRange, Look, Power, Seconds, Several, Share, Tiles};
use schemars::JsonSchema;
use serde::Deserialize;

/// When its boss's health falls to `at`, the boss is warded until the players have done this.
///
/// Tasks need `rules.bosses`, and hold in a run, the sandbox, and a scenario with `light` or the director. A boss that
/// has any also makes an entrance, leaps after the orb rather than fall behind, and takes a moment to die.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Task {
    pub boss: Id<Boss>,
    /// A share of the boss's health, which nothing takes it below until this is done.
    pub at: Share,
    pub goal: Goal,
    /// One line that tells the players what to do.
    pub says: String,
    /// Drawn in each ring.
    pub look: Id<Look>,
    /// How many rings there are in all.
    #[serde(default)]
    pub times: Several,
    /// How many of them lie on the ground together.
    #[serde(default)]
    pub at_once: Several,
    /// How long the goal must be met in each ring. An instant if left out.
    #[serde(default)]
    pub seconds: Seconds,
    pub radius: Tiles,
    /// How far beyond the outermost tower a ring is laid, or for `Sweep` how far from the boss.
    #[serde(default = "Task::usual_distance")]
    pub distance: DistanceRange,
    /// After each ring but the last, the boss is thrown this far from the nearest player.
    #[serde(default)]
    pub recoil: Tiles,
    /// The share of its health that the boss loses when this is done.
    #[serde(default)]
    pub toll: Share,
    /// The boss's moves meanwhile. Those of its phase if left out.
    #[serde(default)]
    pub moves: Vec<Id<Power>>,
    /// Meanwhile, in place of the boss's own.
    #[serde(default)]
    pub keeps_away: Option<Tiles>,
}

impl Task {
    fn usual_distance() -> DistanceRange {
        DistanceRange {
            least: Tiles(3.0),
            most: Tiles(6.0),
        }
    }
}

/// What must happen in a task's ring.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize, JsonSchema)]
pub enum Goal {
    /// The boss crosses it in a `Rush`, which ends there.
    Lure,
    /// A player is in it. It is round the boss, which flees.
    Chase,
    /// A player takes up what lies in it, and brings that to the boss.
    Fetch,
    /// The orb is carried into it.
    Sweep,
    /// The orb is carried in it, and is not dark. It is round the boss, which flees.
    Shine,
    /// A player stands in it.
    Hold,
    /// The orb is set down in it, and the boss has come to it.
    Bait,
    /// A player stands in it. It is behind the boss, as seen from the orb.
    Flank,
}

impl Goal {
    /// Whether its ring is round the boss, which keeps away from the players.
    pub fn is_pursuit(self) -> bool {
        matches!(self, Goal::Chase | Goal::Shine)
    }
}
