//! What is chosen before a run: its mode, its keepers and its oaths.

use super::{Gear, Kit, Look, Part, Positive, Several, Speed, Tiles, Whole};
use crate::base::Id;
use schemars::JsonSchema;
use serde::Deserialize;
use serde::de::IgnoredAny;
use std::collections::BTreeMap;

/// Changes to the `rules`, for one run. Each key is a path such as `"director.k"`.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[expect(
    dead_code,
    reason = "the changes are made to the rules' text, and this only checks their shape"
)]
pub struct RuleChanges {
    /// New values, written as in a patch.
    #[serde(default)]
    #[schemars(with = "BTreeMap<String, String>")]
    pub set: BTreeMap<String, IgnoredAny>,
    /// Multipliers, which build on whatever mods have made of the number. A whole number stays whole.
    #[serde(default)]
    pub times: BTreeMap<String, Positive>,
}

/// How long a run is, and how fast it unfolds.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RunMode {
    pub name: String,
    pub about: String,
    pub look: Id<Look>,
    #[serde(default)]
    #[expect(dead_code, reason = "read from the text, in `rule_changes`")]
    pub changes: RuleChanges,
    /// The date chooses the seed, keeper, land and oaths, and the run is played by another mode's rules.
    #[serde(default)]
    pub daily: Option<Daily>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Daily {
    pub played_as: Id<RunMode>,
    /// How many oaths are sworn.
    pub oaths: Whole,
}

/// A character to play, with one rule of their own. It holds wherever the orb is living.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Keeper {
    pub name: String,
    /// Their rule, in a sentence or two.
    pub about: String,
    /// Their emblem and colour.
    pub look: Id<Look>,
    /// Instead of the rules'.
    #[serde(default)]
    pub starting_cards: Option<Vec<Part>>,
    /// Instead of the rules'.
    #[serde(default)]
    pub starting_gear: Option<Vec<Id<Gear>>>,
    /// Given to the player.
    #[serde(default)]
    pub kit: Kit,
    /// Given to every tower that the player builds.
    #[serde(default)]
    pub towers: Kit,
    /// Given to the gold orb.
    #[serde(default)]
    pub orb: Kit,
    /// They throw the orb to where they aim instead of dropping it, and call it back from as far.
    #[serde(default)]
    pub throws: Option<Throw>,
    /// They wear a copy of the head that they last put on a tower, with this multiple of its damage.
    #[serde(default)]
    pub wears_head: Option<Positive>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Throw {
    pub range: Tiles,
    pub speed: Speed,
}

/// A hardship that is sworn before a run.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Oath {
    pub name: String,
    pub about: String,
    pub look: Id<Look>,
    /// What it adds to the rank of a win.
    pub rank: Several,
    #[expect(dead_code, reason = "read from the text, in `rule_changes`")]
    pub changes: RuleChanges,
}
